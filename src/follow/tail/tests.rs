//! The tailer on real files. Scenarios that also need the decoder or the database are in the daemon's own tests.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{FileExt, symlink};

use flate2::write::GzEncoder;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Collects whole lines; a stream is the line that has not ended yet.
#[derive(Default)]
struct Lines(Vec<String>);

impl Reader for Lines {
    type Stream = String;

    fn begin(&mut self, _: &Log, _: Option<u64>) -> String {
        String::new()
    }

    fn succeed(&mut self, earlier: &mut String, later: &mut String, how: Succession) {
        if how == Succession::Copied {
            *later = std::mem::take(earlier);
        }
    }

    fn read(&mut self, partial: &mut String, _: &Path, bytes: &mut dyn Read, _: &mut Health) -> io::Result<()> {
        bytes.read_to_string(partial)?;
        let whole: String = partial.drain(..partial.rfind('\n').map_or(0, |at| at + 1)).collect();
        self.0.extend(whole.lines().map(|line| line.trim_start_matches('\0').to_owned()));
        Ok(())
    }

    fn end(&mut self, _: String) {}
}

struct Bench {
    folder: tempfile::TempDir,
    glob: &'static str,
    limits: Limits,
    tailer: Tailer<String>,
    /// What a database would hold.
    saved: BTreeMap<u64, String>,
    lines: Lines,
}

impl Bench {
    fn new(glob: &'static str) -> Self {
        Self::with(glob, Limits { open_files: 100, linger: Duration::from_secs(60) })
    }

    fn with(glob: &'static str, limits: Limits) -> Self {
        let tailer = Tailer::new(limits, FirstStarts::new(), BTreeMap::new(), None);
        let mut bench = Self {
            folder: tempfile::tempdir().unwrap(),
            glob,
            limits,
            tailer,
            saved: BTreeMap::new(),
            lines: Lines::default(),
        };
        bench.follow(Start::End);
        bench
    }

    fn follow(&mut self, start: Start) {
        let patterns = vec![Pattern::new(self.path(self.glob).to_str().unwrap()).unwrap()];
        self.tailer.follow(
            vec![Source { patterns, exclude: Vec::new(), start, health: Health::new("test") }],
            Vec::new(),
            &mut self.lines,
        );
    }

    /// Stops, lets `while_down` happen, and starts from what was saved.
    fn restart(&mut self, while_down: impl FnOnce(&Self)) {
        for (number, file) in self.tailer.unsaved() {
            match file {
                Some(file) => self.saved.insert(number, serde_json::to_string(file).unwrap()),
                None => self.saved.remove(&number),
            };
        }
        let files = self.saved.iter().map(|(number, file)| (*number, serde_json::from_str(file).unwrap())).collect();
        self.tailer = Tailer::new(self.limits, self.tailer.first_starts().clone(), files, None);
        while_down(self);
        self.follow(Start::End);
    }

    fn catch_up(&mut self) {
        for _ in 0..3 {
            self.tailer.look_again();
            self.tailer.poll(&mut self.lines);
            while self.tailer.behind().next().is_some() {
                self.tailer.poll(&mut self.lines);
            }
        }
    }

    #[track_caller]
    fn reads(&mut self, expected: &[&str]) {
        self.catch_up();
        assert_eq!(std::mem::take(&mut self.lines.0), expected);
    }

    fn losses(&self) -> u64 {
        self.tailer.health().map(|health| health.status.lost).sum()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn open(&self, name: &str) -> File {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        File::options().append(true).create(true).open(self.path(name)).unwrap()
    }

    fn append(&self, name: &str, text: &str) {
        self.open(name).write_all(text.as_bytes()).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    fn copy_and_truncate(&self, name: &str, copy: &str) {
        fs::copy(self.path(name), self.path(copy)).unwrap();
        self.open(name).set_len(0).unwrap();
    }

    fn compress(&self, name: &str) {
        let mut packed = GzEncoder::new(self.open(&format!("{name}.gz")), flate2::Compression::fast());
        packed.write_all(&fs::read(self.path(name)).unwrap()).unwrap();
        packed.finish().unwrap();
        self.remove(name);
    }
}

#[test]
fn start_applies_only_to_what_is_there_the_first_time() {
    for (start, expected) in [(Start::End, &["new", "later"][..]), (Start::Beginning, &["old", "new", "later"])] {
        let mut bench = Bench::new("nothing");
        bench.append("a.log.1", "rotated\n");
        bench.append("a.log", "old\n");
        bench.glob = "**/*.log";
        bench.follow(start);
        bench.append("a.log", "new\n");
        bench.restart(|bench| bench.append("new/folder/b.log", "later\n"));
        bench.reads(expected);
    }
}

#[test]
fn scenario_1_a_reused_inode_is_read_from_zero() {
    let mut bench = Bench::new("*.log");
    bench.append("a.log", "one\n");
    bench.reads(&["one"]);
    // The same inode for certain, under another name and with other content.
    bench.restart(|bench| {
        bench.rename("a.log", "b.log");
        fs::write(bench.path("b.log"), "two\nthree\n").unwrap();
    });
    bench.reads(&["two", "three"]);
}

#[test]
fn scenario_2_the_device_number_is_no_part_of_a_stored_position() {
    let mut bench = Bench::new("*.log");
    bench.append("a.log", "one\n");
    bench.reads(&["one"]);
    bench.restart(|bench| assert!(bench.saved.values().all(|file| file.contains("inode") && !file.contains("device"))));
    bench.reads(&[]);
}

#[test]
fn scenarios_3_and_4_small_files_and_identical_headers_are_all_read() {
    let mut bench = Bench::new("*.log");
    let header = "h".repeat(5000);
    ["a.log", "b.log"].into_iter().for_each(|name| bench.append(name, &format!("{header}\n")));
    bench.append("c.log", "x\n");
    bench.reads(&[&header, &header, "x"]);
    bench.restart(|bench| {
        ["a.log", "b.log", "c.log"].into_iter().for_each(|name| bench.append(name, &format!("{name}\n")))
    });
    bench.reads(&["a.log", "b.log", "c.log"]);
}

#[test]
fn scenario_5_a_position_does_not_depend_on_the_limits() {
    let mut bench = Bench::new("*.log");
    bench.append("a.log", "one\n");
    bench.reads(&["one"]);
    bench.limits = Limits { open_files: 1, linger: Duration::ZERO };
    bench.restart(|bench| bench.append("a.log", "two\n"));
    bench.reads(&["two"]);
}

#[test]
fn scenario_6_copytruncate_reads_the_rest_from_the_copy() {
    let mut bench = Bench::new("a.log");
    bench.append("a.log", "one\n");
    bench.reads(&["one"]);
    bench.append("a.log", "two\nthr");
    bench.copy_and_truncate("a.log", "a.log.1");
    bench.append("a.log", "ee\n");
    bench.reads(&["two", "three"]);
}

#[test]
fn a_copy_is_not_read_again_whether_seen_early_or_taken_early() {
    let mut bench = Bench::new("a.log*");
    bench.append("a.log", "a first line of some length\n");
    fs::copy(bench.path("a.log"), bench.path("a.log.1")).unwrap();
    bench.append("a.log", "after the copy\n");
    bench.reads(&["a first line of some length", "after the copy"]);
    fs::write(bench.path("a.log"), "new\n").unwrap();
    bench.reads(&["new"]);
}

#[test]
fn scenario_7_a_hole_is_skipped() {
    let mut bench = Bench::new("a.log");
    let writer = File::create(bench.path("a.log")).unwrap();
    writer.write_all_at(b"one\n", 0).unwrap();
    bench.reads(&["one"]);
    writer.set_len(0).unwrap();
    writer.write_all_at(b"two\n", 1 << 36).unwrap();
    bench.reads(&["two"]);
}

#[test]
fn scenario_8_a_file_that_was_emptied_and_has_regrown_is_read_from_zero() {
    let mut bench = Bench::new("a.log");
    let header = "h".repeat(5000);
    bench.append("a.log", &format!("{header}\none\n"));
    bench.reads(&[&header, "one"]);
    bench.restart(|bench| fs::write(bench.path("a.log"), format!("{header}\ntwo\nthree\n")).unwrap());
    bench.reads(&[&header, "two", "three"]);
}

#[test]
fn scenarios_9_10_11_and_18_a_renamed_file_is_drained_and_never_read_again() {
    for glob in ["a.log", "a.log*"] {
        let mut bench = Bench::new(glob);
        let mut writer = bench.open("a.log");
        writeln!(writer, "one").unwrap();
        bench.reads(&["one"]);
        bench.rename("a.log", "a.log.1");
        bench.append("a.log", "new\n");
        bench.reads(&["new"]);
        writeln!(writer, "late").unwrap();
        bench.reads(&["late"]);
        bench.restart(|_| {});
        bench.remove("a.log.1");
        bench.reads(&[]);
        bench.append("a.log", "still\n");
        bench.reads(&["still"]);
    }
}

#[test]
fn scenario_12_a_deleted_file_is_drained_or_closed_by_its_deadline_and_counted() {
    let mut bench = Bench::with("*.log", Limits { open_files: 100, linger: Duration::ZERO });
    ["short.log", "long.log"].into_iter().for_each(|name| bench.append(name, "one\n"));
    bench.reads(&["one", "one"]);
    bench.append("short.log", "two\n");
    bench.append("long.log", &"flood\n".repeat(TURN_BYTES as usize));
    ["short.log", "long.log"].into_iter().for_each(|name| bench.remove(name));
    bench.catch_up();
    assert!(bench.lines.0.contains(&"two".to_owned()));
    assert_eq!((bench.losses(), bench.tailer.files.values().any(|file| file.is_open())), (1, false));
}

#[test]
fn scenario_13_a_flood_does_not_hold_up_other_files() {
    let mut bench = Bench::new("*.log");
    bench.append("a.log", &"flood\n".repeat(TURN_BYTES as usize));
    bench.append("b.log", "urgent\n");
    bench.tailer.look_again();
    bench.tailer.poll(&mut bench.lines);
    assert_eq!((bench.lines.0.last().unwrap().as_str(), bench.tailer.behind().count()), ("urgent", 1));
}

#[test]
fn rotations_are_read_after_the_clock_was_set_back() {
    let mut bench = Bench::new("a.log");
    bench.append("a.log", "one\n");
    bench.reads(&["one"]);
    bench.tailer.first_starts.values_mut().for_each(|start| *start = *start + crate::time::Period::days(1));
    bench.restart(|bench| {
        bench.rename("a.log", "a.log.2");
        bench.append("a.log.1", "two\n");
        bench.append("a.log", "three\n");
    });
    bench.reads(&["two", "three"]);
}

#[test]
fn scenario_16_kubelet_rotation_behind_a_link_while_down() {
    let mut bench = Bench::new("containers/*.log");
    bench.append("pods/app/0.log", "one\n");
    fs::create_dir(bench.path("containers")).unwrap();
    symlink(bench.path("pods/app/0.log"), bench.path("containers/app.log")).unwrap();
    bench.reads(&["one"]);
    bench.restart(|bench| {
        for (number, line) in (1..).zip(["two\n", "three\n", "four\n"]) {
            bench.append("pods/app/0.log", line);
            if number > 1 {
                bench.compress(&format!("pods/app/0.log.20260302-10000{}", number - 1));
            }
            bench.rename("pods/app/0.log", &format!("pods/app/0.log.20260302-10000{number}"));
        }
        bench.append("pods/app/0.log", "five\n");
    });
    bench.reads(&["two", "three", "four", "five"]);
    assert_eq!(bench.losses(), 0);
}

#[test]
fn more_files_than_may_be_open_are_all_read() {
    let mut bench = Bench::with("*.log", Limits { open_files: 2, linger: Duration::from_secs(60) });
    for round in ["one", "two"] {
        (0..10).for_each(|number| bench.append(&format!("{number}.log"), &format!("{round}\n")));
        bench.reads(&[round; 10]);
        assert_eq!(bench.tailer.files.values().filter(|file| file.is_open()).count(), 2);
    }
}

#[test]
fn a_log_that_went_while_down_is_reported() {
    let mut bench = Bench::new("a.log");
    bench.append("a.log", "one\n");
    bench.reads(&["one"]);
    bench.restart(|bench| bench.remove("a.log"));
    assert_eq!(bench.losses(), 1);
}

#[derive(Clone, Copy, Debug)]
enum Action {
    /// Ends the line that is half written, if any, and writes this many more.
    Write(usize),
    WriteHalf,
    /// The writer goes on with the renamed file until it reopens.
    Rename,
    Reopen,
    CopyTruncate,
    CompressOldest,
    Poll,
    /// The following actions up to the next poll happen while the tailer is down.
    Stop,
}

/// A program that logs numbered lines, and the rotations around it.
struct Writer {
    file: File,
    /// Where `file` is, if it has been renamed.
    renamed: Option<String>,
    rest_of_line: String,
    written: Vec<String>,
    rotations: usize,
    plain: Vec<String>,
}

impl Writer {
    fn act(&mut self, bench: &Bench, action: Action) {
        let next_name = format!("a.log.{}", 20_260_301 + self.rotations);
        match action {
            Action::Write(lines) => (0..=lines).for_each(|line| self.write(if line == lines { 0 } else { usize::MAX })),
            Action::WriteHalf => self.write(7),
            Action::Rename | Action::CopyTruncate if self.renamed.is_some() => {}
            Action::Rename => {
                bench.rename("a.log", &next_name);
                (self.renamed, self.rotations) = (Some(next_name), self.rotations + 1);
            }
            Action::Reopen => {
                self.write(0);
                self.plain.extend(self.renamed.take());
                self.file = bench.open("a.log");
            }
            Action::CopyTruncate => {
                // A line that is cut by a copy is joined only if sigtail has seen its start; see docs/limits.md.
                self.write(0);
                bench.copy_and_truncate("a.log", &next_name);
                self.rotations += 1;
                self.plain.push(next_name);
            }
            Action::CompressOldest if !self.plain.is_empty() => bench.compress(&self.plain.remove(0)),
            Action::CompressOldest | Action::Poll | Action::Stop => {}
        }
    }

    /// Ends the current line, and writes this many bytes of another.
    fn write(&mut self, bytes: usize) {
        self.file.write_all(std::mem::take(&mut self.rest_of_line).as_bytes()).unwrap();
        if bytes > 0 {
            let number = self.written.len();
            self.written.push(format!("{number:05} {}", "x".repeat(number * 37 % 300)));
            let mut line = format!("{}\n", self.written[number]);
            self.rest_of_line = line.split_off(bytes.min(line.len()));
            self.file.write_all(line.as_bytes()).unwrap();
        }
    }
}

fn action() -> impl Strategy<Value = Action> {
    let plain = [
        Action::WriteHalf,
        Action::Rename,
        Action::Reopen,
        Action::CopyTruncate,
        Action::CompressOldest,
        Action::Poll,
        Action::Poll,
        Action::Stop,
    ];
    prop_oneof![1 => (1..8_usize).prop_map(Action::Write), 3 => prop::sample::select(plain.to_vec())]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_line_is_read_exactly_once(actions in prop::collection::vec(action(), 0..40), wide: bool, open_files in 1..4_usize) {
        let mut bench = Bench::with(if wide { "a.log*" } else { "a.log" }, Limits { open_files, linger: Duration::from_secs(60) });
        let (rest_of_line, written, plain) = Default::default();
        let mut writer = Writer { file: bench.open("a.log"), renamed: None, rest_of_line, written, rotations: 0, plain };
        bench.catch_up();
        for stretch in actions.split(|action| matches!(action, Action::Poll)) {
            let (up, down) = stretch.split_at(stretch.iter().position(|action| matches!(action, Action::Stop)).unwrap_or(stretch.len()));
            up.iter().for_each(|action| writer.act(&bench, *action));
            if !down.is_empty() {
                bench.restart(|bench| down.iter().for_each(|action| writer.act(bench, *action)));
            }
            bench.tailer.look_again();
            bench.tailer.poll(&mut bench.lines);
        }
        writer.write(0);
        bench.catch_up();
        bench.lines.0.sort();
        prop_assert_eq!(bench.lines.0, writer.written);
    }
}
