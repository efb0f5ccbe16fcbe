//! How far each source has been read, and what was half read at that point.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::{Bytes, Context};
use crate::time::Time;

/// The daemon's last run. There is one.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub boot_id: Option<String>,
    pub saved_at: Time,
    /// For each source's clock, by how many microseconds it was ahead of the wall clock.
    pub clock_leads: Vec<(u64, i64)>,
}

/// When each glob was first followed. There is one.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct FirstStarts(pub BTreeMap<String, Time>);

/// A followed file.
#[derive(Debug, Serialize, Deserialize)]
pub struct File {
    /// The log that it belongs to, as the glob found it.
    pub log: Bytes,
    /// The same with symbolic links followed.
    pub real_log: Bytes,
    /// Where the file was last seen.
    pub path: Bytes,
    pub inode: Option<u64>,
    pub born: Option<Time>,
    pub packing: Packing,
    pub offset: u64,
    /// Hashes of the first 16, 32, … bytes.
    pub head_hashes: Vec<u64>,
    /// A hash of the bytes just before the offset.
    pub tail_hash: Option<u64>,
    pub was_copied: bool,
    /// It was seen to go, and was read to its end or counted as a loss then.
    #[serde(default)]
    pub is_gone: bool,
    pub stream: Option<Stream>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Packing {
    Plain,
    Compressed,
    /// A compressed file that needs no more reading.
    Finished,
}

/// A followed journal.
#[derive(Debug, Serialize, Deserialize)]
pub struct Journal {
    pub position: JournalPosition,
    pub stream: Stream,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JournalPosition {
    Beginning,
    End,
    After { cursor: String, read_at: Time },
}

/// What is carried from one read of a file or journal to the next.
#[derive(Debug, Serialize, Deserialize)]
pub struct Stream {
    /// What evidence calls the source.
    pub name: String,
    /// What `from.path` is held against.
    pub path: Option<String>,
    pub clock: u64,
    pub has_line_numbers: bool,
    /// The line and signature of each hit that was reported while its message was unfinished.
    pub reported: Vec<(Option<u64>, String)>,
    pub framer: Framer,
    pub decoder: Decoder,
}

/// The bytes after the last whole line.
#[derive(Debug, Serialize, Deserialize)]
pub struct Framer {
    pub encoding: Option<Encoding>,
    pub is_journal_export: Option<bool>,
    pub half_character: Bytes,
    pub half_line: Bytes,
    pub half_line_was_cut: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// What the lines so far mean for those to come.
#[derive(Debug, Serialize, Deserialize)]
pub struct Decoder {
    /// What the source's path says about the writer.
    pub origin: Context,
    pub previous: Head,
    /// A reboot marker that waits for the next line with a time.
    pub reboot: Option<Reboot>,
    /// The machine and boot of the latest journal entry.
    pub boot: Option<(Option<CompactString>, CompactString)>,
    pub cursor: Option<String>,
    /// Lines that the container runtime split, at most one for each of stdout and stderr.
    pub split_lines: Vec<Unfinished>,
    /// Messages of several lines.
    pub open_messages: Vec<Unfinished>,
    pub lines: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Reboot {
    pub host: Option<CompactString>,
    pub after: Option<Stamp>,
}

/// Everything about a message but its text.
#[derive(Debug, Serialize, Deserialize)]
pub struct Head {
    pub stamp: Option<Stamp>,
    pub uptime_micros: Option<i64>,
    pub context: Context,
    pub is_stderr: bool,
    pub line: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stamp {
    Exact { time: Time, offset: Option<i32> },
    Local(Time),
    Yearless(Time),
    UptimeMicros(i64),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Unfinished {
    pub head: Head,
    pub text: Bytes,
    /// From each offset in the text on, which line it comes from.
    pub breaks: Vec<(usize, u64)>,
    pub was_cut: bool,
    pub latest_line: u64,
}
