//! The logs in files, folders, archives and binary journals, as streams.
//!
//! [`list`] finds the top-level inputs, and [`walk`] hands each log in one of them to a [`Visitor`].

mod budget;
mod compression;
mod content;
mod journal;
mod listing;
mod manifest;
mod names;
mod tar;
mod walker;
mod zip;

use std::io::{self, Read};

pub use listing::{Gauge, Input, Listing, list};
pub use walker::walk;

use crate::record::Context;
use crate::time::Time;

/// What standard input is called, on the command line and as a source. `from.path` takes it for an unknown path.
pub const STANDARD_INPUT: &str = "-";

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Also read what does not look like a log.
    pub all_files: bool,
    /// How many bytes one input may unpack to. By default, that depends on its size.
    pub max_expansion: Option<u64>,
}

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Not a log.
    Skipped { source: String, reason: String },
    /// Could not be read to its end.
    Failed { source: String, reason: String },
    /// A manifest says where a pod ran.
    Placed { namespace: String, pod: String, node: String },
}

pub trait Visitor {
    /// Reads one log. An error is taken to be the reader's, and comes back as [`Note::Failed`].
    fn log(&mut self, log: Log, bytes: &mut dyn Read) -> io::Result<()>;

    fn note(&mut self, note: Note);
}

impl Note {
    fn skipped(source: &str, reason: &str) -> Self {
        Self::Skipped { source: source.into(), reason: reason.into() }
    }

    fn failed(source: &str, error: &io::Error) -> Self {
        let reason = error.to_string();
        let reason = reason.split_once(" (os error ").map_or(&*reason, |(words, _)| words);
        Self::Failed { source: source.into(), reason: reason.into() }
    }
}
