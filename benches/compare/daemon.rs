//! The parts that measure `sigtail run`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sigtail_language::signature::Definitions;

use crate::corpus::storm_line;
use crate::measure::{agree, command, is_installed, output, percentile};
use crate::replay::total_count;
use crate::targets::Target::AtMost;
use crate::{Bench, Outcome};

const FILES: usize = 500;

/// A process that is ended when this is dropped.
struct Running(Child);

impl Running {
    /// Of its threads, and not of its children.
    fn cpu(&self) -> Outcome<f64> {
        let mut nanoseconds = 0.0;
        for task in fs::read_dir(format!("/proc/{}/task", self.0.id()))? {
            nanoseconds += fs::read_to_string(task?.path().join("schedstat"))?
                .split(' ')
                .next()
                .unwrap_or_default()
                .parse::<f64>()?;
        }
        Ok(nanoseconds / 1e9)
    }

    /// All that it has written, to files and pipes alike.
    fn megabytes_written(&self) -> Outcome<f64> {
        let counters = fs::read_to_string(format!("/proc/{}/io", self.0.id()))?;
        Ok(counters.lines().find_map(|line| line.strip_prefix("wchar: ")).ok_or("no wchar")?.parse::<f64>()? / 1e6)
    }

    /// `VmRSS` for now, `VmHWM` for the most ever.
    fn mebibytes(&self, field: &str) -> Outcome<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find(|line| line.starts_with(field)).unwrap_or_default();
        Ok(line.split_whitespace().nth(1).unwrap_or_default().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Daemon<'a> {
    process: Running,
    sigtail: &'a Path,
    state: tempfile::TempDir,
}

impl<'a> Daemon<'a> {
    fn start(bench: &'a Bench, source: Value, signatures: Value, stdout: Stdio) -> Outcome<Self> {
        let (state, config) = (tempfile::tempdir()?, bench.corpus.path("config.yaml"));
        fs::write(
            &config,
            json!({"state_dir": state.path(), "sources": [source], "signatures": signatures}).to_string(),
        )?;
        let mut run = command(&bench.args.sigtail, ["run".as_ref(), "--config".as_ref(), config.as_path()]);
        let daemon = Self {
            process: Running(run.env("SIGTAIL_LOG", "error").stdout(stdout).spawn()?),
            sigtail: &bench.args.sigtail,
            state,
        };
        wait_until(|| daemon.ask("status").is_ok())?;
        Ok(daemon)
    }

    fn ask(&self, question: &str) -> Outcome<Value> {
        let answer =
            command(self.sigtail, [question, "--output", "json", "--state-dir"]).arg(self.state.path()).output()?;
        Ok(serde_json::from_slice(&answer.stdout)?)
    }

    fn wait_for_lines(&self, lines: usize) -> Outcome {
        wait_until(|| {
            self.ask("status").is_ok_and(|status| status["sources"][0]["lines"].as_u64() >= Some(lines as u64))
        })
    }
}

fn wait_until(mut condition: impl FnMut() -> bool) -> Outcome {
    let deadline = Instant::now() + Duration::from_secs(600);
    while !condition() {
        (Instant::now() < deadline).then_some(()).ok_or("gave up waiting")?;
        sleep(Duration::from_millis(100));
    }
    Ok(())
}

fn append(path: &Path, text: impl AsRef<[u8]>) -> Outcome {
    Ok(File::options().append(true).create(true).open(path)?.write_all(text.as_ref())?)
}

/// Every eighth line of the logs, so that the slower peers finish. A pod's fragments would be joined, so none is taken.
fn sample(bench: &Bench) -> Outcome<Vec<String>> {
    let lines = BufReader::new(File::open(bench.corpus.path("all.log"))?).split(b'\n').step_by(8);
    Ok(lines
        .filter_map(|line| String::from_utf8(line.ok()?).ok())
        .filter(|line| !line.ends_with("=<") && !line.contains(" P "))
        .collect())
}

pub fn follow(bench: &Bench) -> Outcome {
    let Bench { corpus, .. } = bench;
    let (lines, log, phrases) = (sample(bench)?, corpus.path("followed.log"), &corpus.plain_phrases()[..150]);
    let write = || {
        lines
            .chunks(250)
            .try_for_each(|batch| append(&log, batch.join("\n") + "\n").map(|()| sleep(Duration::from_millis(2))))
    };
    println!("Following a file with 150 plain phrases, as {} lines are written in batches", lines.len());
    File::create(&log)?;
    let signatures = corpus.write_signatures("follow.yaml", phrases.iter().map(|phrase| json!(phrase)))?;
    let daemon = Daemon::start(
        bench,
        json!({"type": "file", "paths": [log]}),
        json!({"builtin": false, "paths": [signatures]}),
        Stdio::null(),
    )?;
    let before = daemon.process.cpu()?;
    write().and_then(|()| daemon.wait_for_lines(lines.len()))?;
    let (ours, matches) =
        (daemon.process.cpu()? - before, total_count(daemon.ask("alerts")?["alerts"].as_array().into_iter().flatten()));
    println!(
        "  sigtail {ours:.3} CPU-s for {:.1} MB, {:.1} MiB",
        log.metadata()?.len() as f64 / 1e6,
        daemon.process.mebibytes("VmHWM")?
    );
    drop(daemon);

    if is_installed("sec") {
        let rule = |phrase: &&str| {
            format!("type=Single\ncontinue=TakeNext\nptype=SubStr\npattern={phrase}\ndesc=hit\naction=write - hit\n")
        };
        let rules = corpus.write_lines("rules.sec", phrases.iter().map(rule))?;
        let sec = command(
            "sec",
            [
                format!("--conf={}", rules.display()),
                format!("--input={}", log.display()),
                "--notail".into(),
                "--debug=1".into(),
            ],
        );
        let [theirs] = bench.time([("sec, reading the finished file", sec)])?;
        println!("  sigtail takes 1/{:.0} of sec's CPU", theirs.cpu / ours);
        agree("sec", fs::read_to_string(corpus.path("output.0"))?.lines().count() as u64, matches)?;
    }
    if is_installed("mtail") {
        File::create(&log)?;
        let (mtail, port) = start_mtail(bench, phrases, &log)?;
        let before = mtail.cpu()?;
        write().and_then(|()| wait_until(|| mtail_counter(port, "lines") >= Some(lines.len() as u64)))?;
        let theirs = mtail.cpu()? - before;
        println!(
            "  mtail {theirs:.3} CPU-s, {:.1} MiB; sigtail takes 1/{:.0} of that",
            mtail.mebibytes("VmHWM")?,
            theirs / ours
        );
        agree("mtail", mtail_counter(port, "hits").unwrap_or(0), matches)?;
    }
    Ok(())
}

fn start_mtail(bench: &Bench, phrases: &[&str], log: &Path) -> Outcome<(Running, u16)> {
    let rules = phrases.iter().map(|phrase| format!("/{phrase}/ {{\n  hits++\n}}"));
    let program =
        ["counter hits\ncounter lines".to_owned()].into_iter().chain(rules).chain(["/$/ {\n  lines++\n}".to_owned()]);
    let program = bench.corpus.write_lines("bench.mtail", program)?;
    let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
    let mut mtail = command("mtail", ["--address", "127.0.0.1", "--port", &port.to_string(), "--logtostderr"]);
    let mtail = Running(mtail.arg("--progs").arg(program).arg("--logs").arg(log).stderr(Stdio::null()).spawn()?);
    wait_until(|| mtail_counter(port, "log_count") == Some(1))?;
    Ok((mtail, port))
}

fn mtail_counter(port: u16, name: &str) -> Option<u64> {
    let (mut server, mut page) = (TcpStream::connect(("127.0.0.1", port)).ok()?, String::new());
    let (route, start) =
        if name == "log_count" { ("/debug/vars", format!("\"{name}\"")) } else { ("/metrics", format!("{name}{{")) };
    write!(server, "GET {route} HTTP/1.0\r\n\r\n").and_then(|()| server.read_to_string(&mut page)).ok()?;
    page.lines()
        .find(|line| line.starts_with(&start))?
        .rsplit(' ')
        .next()?
        .trim_end_matches(',')
        .parse::<f64>()
        .ok()
        .map(|count| count as u64)
}

pub fn journal(bench: &Bench) -> Outcome {
    const REMOTE: &str = "/lib/systemd/systemd-journal-remote";
    println!("Reading a journal with the whole catalogue");
    if !is_installed(REMOTE) {
        return Ok(());
    }
    let (lines, folder) = (sample(bench)?, bench.corpus.path("journal"));
    let messages = lines.iter().filter(|line| !line.contains(char::is_control)).cycle().take(300_000).enumerate();
    let entry = |(number, line)| {
        let place = format!(
            "__REALTIME_TIMESTAMP={}\n__MONOTONIC_TIMESTAMP={}\n_BOOT_ID={:032}",
            1_772_445_600_000_000 + number * 1000,
            number + 1,
            1
        );
        format!("{place}\n_HOSTNAME=n1\n_SYSTEMD_UNIT=kubelet.service\n_TRANSPORT=stdout\nMESSAGE={line} {number}\n")
    };
    fs::create_dir(&folder)?;
    let export = bench.corpus.write_lines("export", messages.map(entry))?;
    output(
        command(REMOTE, ["--compress=no", "-o"])
            .arg(folder.join("bench.journal"))
            .arg(export)
            .env("SYSTEMD_LOG_LEVEL", "err"),
    )?;
    let journalctl = ["journalctl".to_owned(), format!("--directory={}", folder.display())];
    let piped = command("sh", ["-c", r#""$0" "$1" --output=export | cat >/dev/null"#, &journalctl[0], &journalctl[1]]);
    let [theirs, piped] = bench.time([
        ("journalctl -o export", command(&journalctl[0], [&journalctl[1], "--output=export"])),
        ("the same, piped to cat", piped),
    ])?;
    let began = Instant::now();
    let daemon = Daemon::start(
        bench,
        json!({"type": "journal", "command": journalctl, "start": "beginning"}),
        json!({}),
        Stdio::null(),
    )?;
    daemon.wait_for_lines(300_000)?;
    let (wall, cpu) = (began.elapsed().as_secs_f64(), daemon.process.cpu()?);
    println!("  sigtail {wall:.3} s, {cpu:.3} CPU-s: {:.2} times the time of the pipe", wall / piped.wall);
    let work = "The daemon on a journal of 300,000 entries, against `journalctl -o export`";
    bench.table.add_ratio(work, AtMost(0.5), "times the CPU", cpu, theirs.cpu);
    Ok(())
}

/// A daemon with the whole catalogue, following pod logs that have each had a line.
fn on_a_node<'a>(bench: &'a Bench, signatures: Value, stdout: Stdio) -> Outcome<(Daemon<'a>, Vec<PathBuf>)> {
    let pods = tempfile::tempdir_in(bench.corpus.path(""))?.keep().join("pods");
    let logs = Vec::from_iter(
        (0..FILES).map(|pod| pods.join(format!("shop_cart-{pod}_0b1c2d3e-0000-4000-8000-{pod:012}/app/0.log"))),
    );
    logs.iter().filter_map(|log| log.parent()).try_for_each(fs::create_dir_all)?;
    logs.iter().try_for_each(|log| append(log, "2026-03-02T00:00:00Z stdout F started\n"))?;
    let daemon = Daemon::start(
        bench,
        json!({"type": "file", "paths": [pods.join("*/*/*.log")], "start": "beginning"}),
        signatures,
        stdout,
    )?;
    daemon.wait_for_lines(FILES)?;
    Ok((daemon, logs))
}

pub fn memory(bench: &Bench) -> Outcome {
    const SETTLE: Duration = Duration::from_secs(3);
    println!("The daemon's memory, with the whole catalogue");
    let (daemon, logs) = on_a_node(bench, json!({}), Stdio::null())?;
    let settled = || {
        sleep(SETTLE);
        daemon.process.mebibytes("VmRSS")
    };
    bench.table.add(&format!("The daemon, idle with {FILES} files"), AtMost(20.0), "MiB", settled()?, "");

    let definitions = Definitions::read(&[Path::new(env!("CARGO_MANIFEST_DIR")).join("signatures")]).valid;
    let examples = definitions.iter().flat_map(|each| each.signature.examples.iter());
    let lines = Vec::from_iter(examples.flat_map(|(_, example)| example.log.lines()));
    append(&logs[0], lines.join("\n") + "\n")?;
    daemon.wait_for_lines(FILES + lines.len())?;
    bench.table.add("The same after every example of the catalogue", AtMost(48.0), "MiB", settled()?, "");
    Ok(())
}

pub fn rest(bench: &Bench) -> Outcome {
    const REST: Duration = Duration::from_secs(60);
    println!("Following {FILES} files with the whole catalogue");
    let (daemon, _) = on_a_node(bench, json!({}), Stdio::null())?;
    let before = daemon.process.cpu()?;
    sleep(REST);
    println!("  at rest: {:.3}% of a core", (daemon.process.cpu()? - before) / REST.as_secs_f64() * 100.0);

    drop(daemon);

    let probe = bench.corpus.path("probe.yaml");
    fs::write(
        &probe,
        json!({"signatures": [{"id": "probe", "match": {"regex": r"latency probe number (?<n>\d+)"}, "key": ["n"]}]})
            .to_string(),
    )?;
    let (mut daemon, logs) = on_a_node(bench, json!({"paths": [probe]}), Stdio::piped())?;
    let mut alerts = BufReader::new(daemon.process.0.stdout.take().ok_or("no output")?).lines();
    let mut delays = Vec::new();
    for (number, log) in logs.iter().enumerate() {
        sleep(Duration::from_millis(20 + number as u64 % 17));
        let written = Instant::now();
        append(log, format!("latency probe number {number}\n"))?;
        alerts.next().ok_or("no alert")??;
        delays.push(written.elapsed().as_secs_f64() * 1000.0);
    }
    println!(
        "  from write to alert: median {:.1} ms, 99th percentile {:.1} ms",
        percentile(delays.clone(), 50),
        percentile(delays, 99)
    );
    Ok(())
}

/// The lines are more than a second apart, so that each has a commit of its own.
pub fn writes(bench: &Bench) -> Outcome {
    println!("Saving the state as 40 lines arrive, with 500 alerts open");
    let (log, signatures) = (bench.corpus.path("disks.log"), bench.corpus.path("disks.yaml"));
    fs::write(&signatures, r"{id: disk, match: {regex: 'disk (?<disk>\d+) has failed'}, key: [disk]}")?;
    let line = |disk: usize| format!("disk {disk} has failed{}\n", ", with the usual detail".repeat(8));
    fs::write(&log, (0..500).map(line).collect::<String>().repeat(10))?;
    let source = json!({"type": "file", "paths": [log], "start": "beginning"});
    let daemon = Daemon::start(bench, source, json!({"builtin": false, "paths": [signatures]}), Stdio::null())?;
    daemon.wait_for_lines(5000)?;
    sleep(Duration::from_secs(3));
    let before = daemon.process.megabytes_written()?;
    for disk in 0..40 {
        append(&log, line(disk))?;
        sleep(Duration::from_millis(1300));
    }
    println!("  {:.2} MB written", daemon.process.megabytes_written()? - before);
    Ok(())
}

/// Real lines and storm lines, about 20,000 a second, over files that are rotated all the while.
pub fn soak(bench: &Bench) -> Outcome {
    let lasting = Duration::from_secs(bench.args.soak_seconds);
    println!("A storm over {FILES} rotating files for {} s", lasting.as_secs());
    let (lines, (daemon, logs)) = (sample(bench)?, on_a_node(bench, json!({}), Stdio::null())?);
    let (began, mut written, mut readings) = (Instant::now(), FILES, Vec::new());
    for (round, batch) in lines.chunks_exact(100).cycle().enumerate().take_while(|_| began.elapsed() < lasting) {
        let (log, now) = (&logs[round % FILES], jiff::Timestamp::now());
        let both = |(line, number): (&String, usize)| {
            format!("{now} stdout F {line}\n{now} stderr F {}\n", storm_line(number))
        };
        append(log, batch.iter().zip(written..).map(both).collect::<String>())?;
        written += 2 * batch.len();
        if round % 97 == 0 {
            fs::rename(log, log.with_added_extension("20260302-100000"))?;
        }
        if began.elapsed() > lasting * (readings.len() as u32 + 1) / 11 {
            readings.push(daemon.process.mebibytes("VmRSS")?);
        }
        sleep(Duration::from_millis(10));
    }
    daemon.wait_for_lines(written)?;
    println!(
        "  {written} lines, all read; MiB over time {readings:.1?}, at most {:.1}",
        daemon.process.mebibytes("VmHWM")?
    );
    Ok(())
}
