//! What reading an input yields: logs, and notes on everything else.

use std::io::{self, Read};

use jiff::tz::TimeZone;

use crate::objects::Found;
use crate::record::{Context, ExportedLine};
use crate::time::Time;

#[derive(Clone, Debug)]
pub struct Log {
    /// The path as it was given, continued through any archives: `bundle.tar.gz/nodes/n1/dmesg`.
    pub name: String,
    pub context: Context,
    pub modified: Option<Time>,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    /// A binary journal. Its bytes are `journalctl`'s export, whose line numbers mean nothing to a reader.
    Journal,
    /// Objects in JSON or YAML. Only the sections of a dump that hold a container's log are read as a log.
    Objects,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Not a log.
    Skipped { source: String, reason: String },
    /// Could not be read to its end.
    Failed { source: String, reason: String },
    /// A manifest says where a pod ran.
    Placed { namespace: String, pod: String, node: String },
    /// An address or another name of a node.
    Alias { alias: String, node: String },
    /// What the node is called whose files are in a folder. The folder is the start of their names.
    Node { folder: String, name: String },
    /// That node's zone, and the day on which its files were collected.
    Clock { folder: String, zone: Option<TimeZone>, day: Option<Time> },
}

/// Reads an export, and hands each of its lines to the function that it is given. `None` if there were none.
pub type ReadExport<'a> = dyn FnMut(&mut dyn FnMut(&ExportedLine)) -> Option<Size> + 'a;

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub bytes: u64,
    pub lines: u64,
}

pub trait Visitor {
    /// Reads one log. An error is taken to come from `bytes`, and is reported as [`Note::Failed`].
    fn log(&mut self, log: Log, bytes: &mut dyn Read) -> io::Result<()>;

    /// Takes objects that have been parsed already, from this many bytes.
    fn objects(&mut self, _log: Log, _found: Found, _bytes: u64) {}

    /// Takes a log that comes as rows and not as text.
    fn exported(&mut self, log: Log, read: &mut ReadExport);

    fn note(&mut self, note: Note);
}

impl Note {
    pub fn skipped(source: &str, reason: &str) -> Self {
        Self::Skipped { source: source.into(), reason: reason.into() }
    }

    pub fn failed(source: &str, error: &io::Error) -> Self {
        let reason = error.to_string();
        let reason = reason.split_once(" (os error ").map_or(&*reason, |(words, _)| words);
        Self::Failed { source: source.into(), reason: reason.into() }
    }
}
