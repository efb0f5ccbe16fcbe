//! A kind of file that is not read as a plain log.

use std::io::{self, Read};

use super::names::NotLog;
use super::visitor::{Log, Visitor};

pub trait Format: Send + Sync {
    /// Whether to open a file although its path says that it is no log. Most of a bundle's files are never opened.
    fn wants_opened(&self, path: &str, kind: NotLog) -> bool;

    /// Whether this format reads the file, which starts with `head`.
    fn claims(&self, file: &PlainFile, head: &[u8]) -> bool;

    /// The bytes are as they were saved, with any byte order mark. What is a log among them goes to `visitor`.
    fn read(&self, file: PlainFile, bytes: &mut dyn Read, visitor: &mut dyn Visitor) -> io::Result<()>;
}

/// A file or member of an archive, with all compression undone.
pub struct PlainFile<'a> {
    /// From the root of the file system, through any archives. Empty for standard input.
    pub path: &'a str,
    /// What it would be if it were read as a log.
    pub log: Log,
    /// What it is instead of a log. Always `None` for a file that was named on the command line.
    pub not_log: Option<NotLog>,
    /// Whether `--all-files` asks for it to be read as a log even so.
    pub all_files: bool,
}
