//! The parts that measure `sigtail replay`.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::corpus::{STORM, storm_line};
use crate::measure::{Cost, agree, command, in_turn, is_installed, output, percentile};
use crate::targets::Target::{AtLeast, AtMost};
use crate::{Bench, Outcome, hyperscan};

impl Bench {
    /// With the built-in catalogue, or else with these signatures alone.
    pub fn replay(&self, input: &Path, threads: u8, signatures: Option<&Path>) -> Command {
        let mut replay = command(&self.args.sigtail, ["replay", "--threads", &threads.to_string()]);
        if let Some(signatures) = signatures {
            replay.args(["--no-builtin", "--signatures"]).arg(signatures);
        }
        replay.arg(input);
        replay
    }

    pub fn time<const N: usize>(&self, commands: [(&str, Command); N]) -> Outcome<[Cost; N]> {
        in_turn(self.args.runs, &self.corpus.path("output"), commands, || Ok(()))
    }

    /// The number that a command of the latest [`Self::time`] printed first.
    fn printed_number(&self, index: usize) -> Outcome<u64> {
        let printed = fs::read_to_string(self.corpus.path("output").with_extension(index.to_string()))?;
        Ok(printed.split_whitespace().next().unwrap_or_default().parse()?)
    }

    pub fn matches(&self, input: &Path, signatures: &Path) -> Outcome<u64> {
        let report: Value =
            serde_json::from_str(&output(self.replay(input, 2, Some(signatures)).args(["--output", "json"]))?)?;
        Ok(total_count(report["findings"].as_array().into_iter().flatten()))
    }
}

pub fn total_count<'a>(alerts: impl Iterator<Item = &'a Value>) -> u64 {
    alerts.filter_map(|alert| alert["count"].as_u64()).sum()
}

pub fn search(bench: &Bench) -> Outcome {
    let Bench { corpus, table, .. } = bench;
    let (all, folder) = (corpus.path("all.log"), &corpus.folder);
    println!("Searching with the whole catalogue");
    let (mut peer, mut scans) = (hyperscan::scan(corpus)?, Vec::new());
    let commands = [
        ("one file, 1 thread", bench.replay(&all, 1, None)),
        ("one file, 2 threads", bench.replay(&all, 2, None)),
        ("wc -l", command("wc", ["-l".as_ref(), all.as_path()])),
        ("folder, 1 thread", bench.replay(folder, 1, None)),
        ("folder, 2 threads", bench.replay(folder, 2, None)),
        ("a file of one line", bench.replay(&corpus.write_lines("one.log", (0..1).map(storm_line))?, 2, None)),
    ];
    let [one, two, wc, folder_one, folder_two, line] =
        in_turn(bench.args.runs, &corpus.path("output"), commands, || {
            if let Some(peer) = &mut peer {
                scans.push(output(peer)?.trim().parse()?);
            }
            Ok(())
        })?;
    if !scans.is_empty() {
        let work = "One file and one thread, against Hyperscan's scan alone";
        table.add_ratio(work, AtLeast(3.0), "times as fast", percentile(scans, 50), one.wall);
    }
    table.add_ratio("The same against `wc -l`", AtMost(12.0), "times the time", one.wall, wc.wall);
    for (input, one, two) in [("one file", one, two), ("folders", folder_one, folder_two)] {
        table.add_ratio(
            &format!("Two threads against one, on {input}"),
            AtLeast(1.6),
            "times as fast",
            one.wall,
            two.wall,
        );
    }
    table.add("Start to exit on one line", AtMost(15.0), "ms", line.wall * 1000.0, "");
    Ok(())
}

/// `rg` needs minutes for thousands of regexes, so it gets what it is good at.
pub fn phrases(bench: &Bench) -> Outcome {
    let Bench { corpus, .. } = bench;
    let all = corpus.path("all.log");
    let rg = |patterns: &Path| command("rg", ["--text".as_ref(), "-c".as_ref(), "-f".as_ref(), patterns, &all]);
    println!("Searching for 150 plain phrases, on which the tools must agree");
    if !is_installed("rg") {
        return Ok(());
    }
    let phrases = &corpus.plain_phrases()[..150];
    let signatures = corpus.write_signatures("plain.yaml", [json!(phrases)])?;
    let patterns = corpus.write_lines("plain", phrases.iter().map(ToString::to_string))?;
    let [ours, theirs, wc] = bench.time([
        ("sigtail, 1 thread", bench.replay(&all, 1, Some(&signatures))),
        ("rg -c -f", rg(&patterns)),
        ("wc -l", command("wc", ["-l".as_ref(), all.as_path()])),
    ])?;
    println!("  {:.1} times faster than rg, {:.1} times wc", theirs.wall / ours.wall, ours.wall / wc.wall);
    agree("rg", bench.printed_number(1)?, bench.matches(&all, &signatures)?)
}

pub fn scale(bench: &Bench) -> Outcome {
    let Bench { corpus, .. } = bench;
    let (all, tenfold) = (corpus.path("all.log"), corpus.path("tenfold.log"));
    let mut file = File::create(&tenfold)?;
    (0..10).try_for_each(|_| io::copy(&mut File::open(&all)?, &mut file).map(drop))?;
    file.sync_all()?;
    let set = |count| {
        corpus.write_signatures(&format!("{count}.yaml"), corpus.crossed_phrases(count, 3).into_iter().map(Value::from))
    };
    println!("Scaling");
    let [few, many, once, ten] = bench.time([
        ("300 signatures", bench.replay(&all, 1, Some(&set(300)?))),
        ("3,000 signatures", bench.replay(&all, 1, Some(&set(3000)?))),
        ("the input", bench.replay(&all, 1, None)),
        ("ten times the input", bench.replay(&tenfold, 1, None)),
    ])?;
    println!(
        "  ten times the signatures: {:.2} times the time; the input: {:.1}, and {:.2} times the memory",
        many.wall / few.wall,
        ten.wall / once.wall,
        ten.mebibytes / once.mebibytes
    );
    Ok(fs::remove_file(tenfold)?)
}

pub fn packed(bench: &Bench) -> Outcome {
    println!("Compressed bundles");
    for (tool, level, ending) in
        [("gzip", "-6", "gz"), ("xz", "-2", "xz")].into_iter().filter(|(tool, ..)| is_installed(tool))
    {
        let archive = bench.corpus.path(&format!("bundle.tar.{ending}"));
        output(
            command("tar", ["-I", &format!("{tool} {level}"), "-cf"])
                .arg(&archive)
                .arg("-C")
                .arg(&bench.corpus.folder)
                .arg("."),
        )?;
        let [ours, theirs] = bench.time([
            ("sigtail, 2 threads", bench.replay(&archive, 2, None)),
            (tool, command(tool, ["-dc".as_ref(), archive.as_path()])),
        ])?;
        let work = format!("A `.tar.{ending}` and two threads, against `{tool} -dc`");
        bench.table.add_ratio(&work, AtMost(1.0), "times the time", ours.wall, theirs.wall);
    }
    Ok(())
}

pub fn storm(bench: &Bench) -> Outcome {
    const LINES: usize = 1_000_000;
    let Bench { corpus, .. } = bench;
    let log = corpus.write_lines("storm.log", (0..LINES).map(storm_line))?;
    let plain = corpus.write_signatures("storm.yaml", [json!(STORM)])?;
    let capturing = corpus
        .write_signatures("captures.yaml", [json!({"contains": STORM, "capture": r"dial tcp (?<address>[\d.]+):"})])?;
    println!("A storm in which every line matches");
    let costs = bench.time([
        ("one signature", bench.replay(&log, 1, Some(&plain))),
        ("one signature with a capture", bench.replay(&log, 1, Some(&capturing))),
        ("the whole catalogue, with captures", bench.replay(&log, 1, None)),
    ])?;
    println!("  lines a CPU-second: {:.0?}", costs.map(|cost| LINES as f64 / cost.cpu));
    let work = "A storm in which every line matches";
    bench.table.add(work, AtLeast(1.0), "million lines a CPU-second", LINES as f64 / 1e6 / costs[2].cpu, "");
    agree("the lines written", LINES as u64, bench.matches(&log, &capturing)?)
}

pub fn hostile(bench: &Bench) -> Outcome {
    const BYTES: usize = 16 << 20;
    let Bench { corpus, .. } = bench;
    let phrases = corpus.plain_phrases();
    let ordinary = |number| storm_line(number).replace(STORM, "fine");
    let near = |number: usize| {
        Vec::from_iter(
            (0..5).map(|part| phrases[(number * 5 + part) % phrases.len()]).map(|phrase| &phrase[..phrase.len() - 1]),
        )
        .join("~")
    };
    let fragment = |number: usize| {
        format!("2026-03-02T10:00:00Z stdout {} a piece of a line", if number % 50 == 49 { "F" } else { "P" })
    };
    let long = |number| ordinary(number).repeat(20_000);
    type Line<'a> = &'a dyn Fn(usize) -> String;
    let cases: [(&str, Option<Value>, Line); 6] = [
        ("a literal of 3 bytes", Some(json!("oom")), &ordinary),
        ("a short literal in any case", Some(json!({"contains": "panic", "ignore_case": true})), &ordinary),
        ("a regex with no literal", Some(json!({"regex": r"[a-f]{12}\d{12}"})), &ordinary),
        ("near matches", None, &near),
        ("CRI fragments", None, &fragment),
        ("lines of 3 MB", None, &long),
    ];
    println!("What hurts a filter, with the whole catalogue, on about 16 and 64 MiB");
    for (name, matcher, line) in cases {
        let own = corpus.write_signatures("hostile.yaml", matcher)?;
        let replay = |times: usize| -> Outcome<Command> {
            let lines = (0..times * BYTES / (line(0).len() + 1)).map(line);
            let mut replay = bench.replay(&corpus.write_lines(&format!("hostile-{times}.log"), lines)?, 1, None);
            replay.arg("--signatures").arg(&own);
            Ok(replay)
        };
        let [small, large] = bench.time([(name, replay(1)?), ("  four times as much", replay(4)?)])?;
        println!("    {:.1} times the time", large.wall / small.wall);
    }
    Ok(())
}
