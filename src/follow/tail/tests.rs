//! The tailer on real files. Cases that also need the decoder or the database are in the daemon's own tests.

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

impl Consumer for Lines {
    type Stream = String;

    fn begin(&mut self, _: &Log, _: Option<u64>) -> String {
        String::new()
    }

    fn hand_over(&mut self, earlier: &mut String, later: &mut String, how: Rotation) {
        if how == Rotation::Copied {
            *later = std::mem::take(earlier);
        }
    }

    fn read(&mut self, partial: &mut String, _: &Path, bytes: &mut dyn Read, _: &mut SourceHealth) -> io::Result<()> {
        bytes.read_to_string(partial)?;
        let whole: String = partial.drain(..partial.rfind('\n').map_or(0, |at| at + 1)).collect();
        self.0.extend(whole.lines().map(|line| line.trim_start_matches('\0').to_owned()));
        Ok(())
    }

    fn end(&mut self, _: String) {}
}

struct Fixture {
    folder: tempfile::TempDir,
    glob: &'static str,
    limits: Limits,
    tailer: Tailer<String>,
    /// What a database would hold.
    saved: BTreeMap<u64, (String, Option<String>)>,
    lines: Lines,
}

impl Fixture {
    fn new(glob: &'static str) -> Self {
        Self::with(glob, Limits { open_files: 100, linger: Duration::from_secs(60) })
    }

    fn with(glob: &'static str, limits: Limits) -> Self {
        let tailer = Tailer::new(limits, FirstStarts::new(), BTreeMap::new(), None);
        let mut fixture = Self {
            folder: tempfile::tempdir().unwrap(),
            glob,
            limits,
            tailer,
            saved: BTreeMap::new(),
            lines: Lines::default(),
        };
        fixture.follow(Start::End);
        fixture
    }

    fn follow(&mut self, start: Start) {
        let patterns = vec![Pattern::new(self.path(self.glob).to_str().unwrap()).unwrap()];
        self.tailer.follow(
            vec![Source { patterns, exclude: Vec::new(), start, health: SourceHealth::new("test") }],
            Vec::new(),
            &mut self.lines,
        );
    }

    /// Stops, lets `while_down` happen, and starts from what was saved.
    fn restart(&mut self, while_down: impl FnOnce(&Self)) {
        for (number, file) in self.tailer.unsaved() {
            match file {
                Some(file) => {
                    self.saved.insert(number, (serde_json::to_string(&file.to_stored()).unwrap(), file.stream.clone()))
                }
                None => self.saved.remove(&number),
            };
        }
        let restored = |(file, stream): &(String, Option<String>)| {
            FollowedFile::from_stored(serde_json::from_str(file).unwrap(), stream.clone())
        };
        let files = self.saved.iter().map(|(number, saved)| (*number, restored(saved))).collect();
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
        let mut fixture = Fixture::new("nothing");
        fixture.append("a.log.1", "rotated\n");
        fixture.append("a.log", "old\n");
        fixture.glob = "**/*.log";
        fixture.follow(start);
        fixture.append("a.log", "new\n");
        fixture.restart(|fixture| fixture.append("new/folder/b.log", "later\n"));
        fixture.reads(expected);
    }
}

#[test]
fn a_reused_inode_is_read_from_zero() {
    let mut fixture = Fixture::new("*.log");
    fixture.append("a.log", "one\n");
    fixture.reads(&["one"]);
    // The same inode for certain, under another name and with other content.
    fixture.restart(|fixture| {
        fixture.rename("a.log", "b.log");
        fs::write(fixture.path("b.log"), "two\nthree\n").unwrap();
    });
    fixture.reads(&["two", "three"]);
}

#[test]
fn the_device_number_is_no_part_of_a_stored_position() {
    let mut fixture = Fixture::new("*.log");
    fixture.append("a.log", "one\n");
    fixture.reads(&["one"]);
    fixture.restart(|fixture| {
        assert!(fixture.saved.values().all(|(file, _)| file.contains("inode") && !file.contains("device")))
    });
    fixture.reads(&[]);
}

#[test]
fn small_files_and_identical_headers_are_all_read() {
    let mut fixture = Fixture::new("*.log");
    let header = "h".repeat(5000);
    ["a.log", "b.log"].into_iter().for_each(|name| fixture.append(name, &format!("{header}\n")));
    fixture.append("c.log", "x\n");
    fixture.reads(&[&header, &header, "x"]);
    fixture.restart(|fixture| {
        ["a.log", "b.log", "c.log"].into_iter().for_each(|name| fixture.append(name, &format!("{name}\n")))
    });
    fixture.reads(&["a.log", "b.log", "c.log"]);
}

#[test]
fn a_position_does_not_depend_on_the_limits() {
    let mut fixture = Fixture::new("*.log");
    fixture.append("a.log", "one\n");
    fixture.reads(&["one"]);
    fixture.limits = Limits { open_files: 1, linger: Duration::ZERO };
    fixture.restart(|fixture| fixture.append("a.log", "two\n"));
    fixture.reads(&["two"]);
}

#[test]
fn copytruncate_reads_the_rest_from_the_copy() {
    let mut fixture = Fixture::new("a.log");
    fixture.append("a.log", "one\n");
    fixture.reads(&["one"]);
    fixture.append("a.log", "two\nthr");
    fixture.copy_and_truncate("a.log", "a.log.1");
    fixture.append("a.log", "ee\n");
    fixture.reads(&["two", "three"]);
}

#[test]
fn a_copy_is_not_read_again_whether_seen_early_or_taken_early() {
    let mut fixture = Fixture::new("a.log*");
    fixture.append("a.log", "a first line of some length\n");
    fs::copy(fixture.path("a.log"), fixture.path("a.log.1")).unwrap();
    fixture.append("a.log", "after the copy\n");
    fixture.reads(&["a first line of some length", "after the copy"]);
    fs::write(fixture.path("a.log"), "new\n").unwrap();
    fixture.reads(&["new"]);
}

#[test]
fn a_hole_is_skipped() {
    let mut fixture = Fixture::new("a.log");
    let writer = File::create(fixture.path("a.log")).unwrap();
    writer.write_all_at(b"one\n", 0).unwrap();
    fixture.reads(&["one"]);
    writer.set_len(0).unwrap();
    writer.write_all_at(b"two\n", 1 << 36).unwrap();
    fixture.reads(&["two"]);
}

#[test]
fn a_file_that_was_emptied_and_has_regrown_is_read_from_zero() {
    let mut fixture = Fixture::new("a.log");
    let header = "h".repeat(5000);
    fixture.append("a.log", &format!("{header}\none\n"));
    fixture.reads(&[&header, "one"]);
    fixture.restart(|fixture| fs::write(fixture.path("a.log"), format!("{header}\ntwo\nthree\n")).unwrap());
    fixture.reads(&[&header, "two", "three"]);
}

#[test]
fn a_renamed_file_is_drained_and_never_read_again() {
    for glob in ["a.log", "a.log*"] {
        let mut fixture = Fixture::new(glob);
        let mut writer = fixture.open("a.log");
        writeln!(writer, "one").unwrap();
        fixture.reads(&["one"]);
        fixture.rename("a.log", "a.log.1");
        fixture.append("a.log", "new\n");
        fixture.reads(&["new"]);
        writeln!(writer, "late").unwrap();
        fixture.reads(&["late"]);
        fixture.restart(|_| {});
        fixture.remove("a.log.1");
        fixture.reads(&[]);
        fixture.append("a.log", "still\n");
        fixture.reads(&["still"]);
    }
}

#[test]
fn a_deleted_file_is_drained_or_closed_by_its_deadline_and_counted() {
    let mut fixture = Fixture::with("*.log", Limits { open_files: 100, linger: Duration::ZERO });
    ["short.log", "long.log"].into_iter().for_each(|name| fixture.append(name, "one\n"));
    fixture.reads(&["one", "one"]);
    fixture.append("short.log", "two\n");
    fixture.append("long.log", &"flood\n".repeat(TURN_BYTES as usize));
    ["short.log", "long.log"].into_iter().for_each(|name| fixture.remove(name));
    fixture.catch_up();
    assert!(fixture.lines.0.contains(&"two".to_owned()));
    assert_eq!((fixture.losses(), fixture.tailer.files.values().any(|file| file.is_open())), (1, false));
}

#[test]
fn a_flood_does_not_hold_up_other_files() {
    let mut fixture = Fixture::new("*.log");
    fixture.append("a.log", &"flood\n".repeat(TURN_BYTES as usize));
    fixture.append("b.log", "urgent\n");
    fixture.tailer.look_again();
    fixture.tailer.poll(&mut fixture.lines);
    assert_eq!((fixture.lines.0.last().unwrap().as_str(), fixture.tailer.behind().count()), ("urgent", 1));
}

#[test]
fn rotations_are_read_after_the_clock_was_set_back() {
    let mut fixture = Fixture::new("a.log");
    fixture.append("a.log", "one\n");
    fixture.reads(&["one"]);
    fixture.tailer.first_starts.values_mut().for_each(|start| *start = *start + crate::time::Period::days(1));
    fixture.restart(|fixture| {
        fixture.rename("a.log", "a.log.2");
        fixture.append("a.log.1", "two\n");
        fixture.append("a.log", "three\n");
    });
    fixture.reads(&["two", "three"]);
}

#[test]
fn kubelet_rotation_behind_a_link_while_down() {
    let mut fixture = Fixture::new("containers/*.log");
    fixture.append("pods/app/0.log", "one\n");
    fs::create_dir(fixture.path("containers")).unwrap();
    symlink(fixture.path("pods/app/0.log"), fixture.path("containers/app.log")).unwrap();
    fixture.reads(&["one"]);
    fixture.restart(|fixture| {
        for (number, line) in (1..).zip(["two\n", "three\n", "four\n"]) {
            fixture.append("pods/app/0.log", line);
            if number > 1 {
                fixture.compress(&format!("pods/app/0.log.20260302-10000{}", number - 1));
            }
            fixture.rename("pods/app/0.log", &format!("pods/app/0.log.20260302-10000{number}"));
        }
        fixture.append("pods/app/0.log", "five\n");
    });
    fixture.reads(&["two", "three", "four", "five"]);
    assert_eq!(fixture.losses(), 0);
}

#[test]
fn more_files_than_may_be_open_are_all_read() {
    let mut fixture = Fixture::with("*.log", Limits { open_files: 2, linger: Duration::from_secs(60) });
    for round in ["one", "two"] {
        (0..10).for_each(|number| fixture.append(&format!("{number}.log"), &format!("{round}\n")));
        fixture.reads(&[round; 10]);
        assert_eq!(fixture.tailer.files.values().filter(|file| file.is_open()).count(), 2);
    }
}

#[test]
fn a_log_that_went_while_down_is_reported() {
    let mut fixture = Fixture::new("a.log");
    fixture.append("a.log", "one\n");
    fixture.reads(&["one"]);
    fixture.restart(|fixture| fixture.remove("a.log"));
    assert_eq!(fixture.losses(), 1);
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
    fn act(&mut self, fixture: &Fixture, action: Action) {
        let next_name = format!("a.log.{}", 20_260_301 + self.rotations);
        match action {
            Action::Write(lines) => (0..=lines).for_each(|line| self.write(if line == lines { 0 } else { usize::MAX })),
            Action::WriteHalf => self.write(7),
            Action::Rename | Action::CopyTruncate if self.renamed.is_some() => {}
            Action::Rename => {
                fixture.rename("a.log", &next_name);
                (self.renamed, self.rotations) = (Some(next_name), self.rotations + 1);
            }
            Action::Reopen => {
                self.write(0);
                self.plain.extend(self.renamed.take());
                self.file = fixture.open("a.log");
            }
            Action::CopyTruncate => {
                // A line that is cut by a copy is joined only if sigtail has seen its start; see docs/limits.md.
                self.write(0);
                fixture.copy_and_truncate("a.log", &next_name);
                self.rotations += 1;
                self.plain.push(next_name);
            }
            Action::CompressOldest if !self.plain.is_empty() => fixture.compress(&self.plain.remove(0)),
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
        let mut fixture = Fixture::with(if wide { "a.log*" } else { "a.log" }, Limits { open_files, linger: Duration::from_secs(60) });
        let (rest_of_line, written, plain) = Default::default();
        let mut writer = Writer { file: fixture.open("a.log"), renamed: None, rest_of_line, written, rotations: 0, plain };
        fixture.catch_up();
        for stretch in actions.split(|action| matches!(action, Action::Poll)) {
            let (up, down) = stretch.split_at(stretch.iter().position(|action| matches!(action, Action::Stop)).unwrap_or(stretch.len()));
            up.iter().for_each(|action| writer.act(&fixture, *action));
            if !down.is_empty() {
                fixture.restart(|fixture| down.iter().for_each(|action| writer.act(fixture, *action)));
            }
            fixture.tailer.look_again();
            fixture.tailer.poll(&mut fixture.lines);
        }
        writer.write(0);
        fixture.catch_up();
        fixture.lines.0.sort();
        prop_assert_eq!(fixture.lines.0, writer.written);
    }
}
