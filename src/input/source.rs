//! Somewhere to read logs from.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::format::Format;
use super::visitor::Visitor;

#[derive(Clone, Default)]
pub struct Options {
    /// Also read what does not look like a log.
    pub all_files: bool,
    /// How many bytes one input may unpack to. By default, that depends on its size.
    pub max_expansion: Option<u64>,
    /// Each is offered every file, in this order, before the file is read as a log or skipped.
    pub formats: Vec<Arc<dyn Format>>,
}

pub trait Source: Send + Sync {
    /// What reports call it.
    fn name(&self) -> &str;

    /// In bytes, if that is known before it is read.
    fn size(&self) -> Option<u64> {
        None
    }

    /// Hands each log to `visitor`, and tells it of what was skipped or could not be read.
    fn read(&self, options: &Options, progress: &BytesRead, visitor: &mut dyn Visitor);
}

/// A source, and how far the reading of it has come.
pub struct Input {
    source: Box<dyn Source>,
    progress: BytesRead,
}

impl Input {
    pub fn new(source: impl Source + 'static) -> Self {
        Self { source: Box::new(source), progress: BytesRead::default() }
    }

    pub fn name(&self) -> &str {
        self.source.name()
    }

    pub fn size(&self) -> Option<u64> {
        self.source.size()
    }

    pub fn progress(&self) -> BytesRead {
        self.progress.clone()
    }

    pub fn read(&self, options: &Options, visitor: &mut dyn Visitor) {
        self.source.read(options, &self.progress, visitor);
        // A file that was skipped unread is done too.
        self.progress.0.fetch_max(self.size().unwrap_or(0), Relaxed);
    }
}

/// A count that another thread can watch.
#[derive(Clone, Default)]
pub struct BytesRead(Arc<AtomicU64>);

impl BytesRead {
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    pub fn add(&self, bytes: u64) {
        self.0.fetch_add(bytes, Relaxed);
    }
}
