//! The sources on this machine: a file, standard input and the journal.

use std::fs::Metadata;
use std::io;
use std::path::PathBuf;

use super::budget::Budget;
use super::journal;
use super::peek::Peeked;
use super::source::{BytesRead, Input, Options, Source};
use super::visitor::{Form, Visitor};
use super::walker::{Chosen, Item, Walker};
use crate::record::STANDARD_INPUT;
use crate::time::Time;

pub struct File {
    name: String,
    path: PathBuf,
    chosen: Chosen,
    /// Both are unknown for a pipe.
    size: Option<u64>,
    modified: Option<Time>,
}

impl File {
    pub fn new(path: PathBuf, metadata: &Metadata, chosen: Chosen) -> Self {
        let regular = Some(metadata).filter(|metadata| metadata.is_file());
        let modified = regular.and_then(|file| Time::from_system(file.modified().ok()?));
        Self { name: path.to_string_lossy().into(), path, chosen, size: regular.map(Metadata::len), modified }
    }
}

impl Source for File {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> Option<u64> {
        self.size
    }

    fn read(&self, options: &Options, progress: &BytesRead, visitor: &mut dyn Visitor) {
        let absolute = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        let item = Item::new(&self.name, &absolute.to_string_lossy(), self.modified, self.chosen);
        let budget = Budget::new(options.max_expansion, progress);
        Walker::new(options, &budget, visitor).attempt(&item, |walker| walker.file(&item, &self.path, self.size));
    }
}

pub struct StandardInput;

impl Source for StandardInput {
    fn name(&self) -> &str {
        STANDARD_INPUT
    }

    fn read(&self, options: &Options, progress: &BytesRead, visitor: &mut dyn Visitor) {
        let item = Item::new(self.name(), "", None, Chosen::ByName);
        let budget = Budget::new(options.max_expansion, progress);
        let stream = Peeked::new(budget.count(io::stdin()));
        Walker::new(options, &budget, visitor).attempt(&item, |walker| walker.outermost(&item, stream, None));
    }
}

pub fn host_journal() -> Input {
    Input::new(HostJournal)
}

struct HostJournal;

impl Source for HostJournal {
    fn name(&self) -> &str {
        "journal"
    }

    fn read(&self, options: &Options, progress: &BytesRead, visitor: &mut dyn Visitor) {
        let item = Item::new(self.name(), "", None, Chosen::ByName);
        let budget = Budget::new(options.max_expansion, progress);
        Walker::new(options, &budget, visitor).attempt(&item, |walker| {
            journal::export(None, |entries| walker.hand_over(&item, Form::Journal, &mut budget.count(entries)))?;
            journal::check_host_journal()
        });
    }
}
