//! Opening one input layer by layer, down to its logs.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::atomic::Ordering;

use tempfile::NamedTempFile;

use super::budget::Budget;
use super::compression::ReadAhead;
use super::content::{Content, Peeked};
use super::listing::Origin;
use super::names;
use super::{Form, Input, Log, Note, Options, Visitor, journal, manifest};
use crate::layout;
use crate::time::Time;

/// Each archive and each compression is a level.
const MAX_NESTING: u8 = 8;
/// Below this size, a thread for unpacking costs more than it saves.
const READ_AHEAD_BYTES: u64 = 64 << 10;

/// A manifest that is also read as a log is searched for pods only this far, since that takes a copy.
const KEPT_MANIFEST_BYTES: u64 = 16 << 20;

/// Hands every log in `input` to `visitor`, and tells it of whatever else is there.
pub fn walk(input: &Input, options: &Options, visitor: &mut dyn Visitor) {
    let budget = Budget::new(options.max_expansion, &input.consumed);
    let mut walker = Walker { options, budget: &budget, visitor, failures: 0 };
    let mut item =
        Item { name: input.name.clone(), path: String::new(), modified: input.modified, named: true, depth: 0 };
    let outcome = match &input.origin {
        Origin::Journal => {
            journal::export(None, |entries| walker.hand_over(&item, Form::Journal, &mut budget.count(entries)))
        }
        Origin::Stdin => walker.outermost(&item, Peeked::new(budget.count(io::stdin())), input.size()),
        Origin::Named(path) | Origin::Found(path) => {
            item.path = std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into();
            item.named = matches!(input.origin, Origin::Named(_));
            walker.file(&item, path, input.size())
        }
    };
    walker.settle(&item, outcome);
    input.consumed.fetch_max(input.size().unwrap_or(0), Ordering::Relaxed);
}

/// A file, or a member of an archive.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// The name from the root of the file system, for the layout that the folders above may show.
    path: String,
    modified: Option<Time>,
    named: bool,
    depth: u8,
}

impl Item {
    pub fn member(&self, name: &str, modified: Option<Time>) -> Self {
        let name = name.trim_start_matches("./").trim_start_matches('/');
        Self {
            name: format!("{}/{name}", self.name),
            path: format!("{}/{name}", self.path),
            modified: modified.or(self.modified),
            named: false,
            depth: self.depth,
        }
    }

    fn inside(&self) -> io::Result<Self> {
        if self.depth == MAX_NESTING {
            return Err(io::Error::other(format!("nested more than {MAX_NESTING} levels deep; unpack it first")));
        }
        Ok(Self { depth: self.depth + 1, ..self.clone() })
    }
}

pub struct Walker<'a> {
    options: &'a Options,
    pub budget: &'a Budget<'a>,
    pub visitor: &'a mut dyn Visitor,
    pub failures: u64,
}

impl Walker<'_> {
    pub fn settle(&mut self, item: &Item, outcome: io::Result<()>) {
        if let Err(error) = outcome {
            self.failures += 1;
            self.visitor.note(Note::failed(&item.name, &error));
        }
    }

    fn file(&mut self, item: &Item, path: &Path, size: Option<u64>) -> io::Result<()> {
        if self.skips_unopened(item) {
            return Ok(());
        }
        // Saves opening most of a must-gather, and keeps away from the files in /proc that block.
        if size == Some(0) && !item.named {
            return self.log(item, &mut io::empty());
        }
        let mut file = File::open(path)?;
        let stream = Peeked::new(self.budget.count(&file));
        match Content::of(stream.head()) {
            Content::Zip if size.is_some() => self.zip(&item.inside()?, self.budget.count(&file)),
            Content::Journal if size.is_some() => {
                file.rewind()?;
                self.journal(item, file)
            }
            _ => self.outermost(item, stream, size),
        }
    }

    fn outermost(&mut self, item: &Item, stream: Peeked<impl Read + Send>, size: Option<u64>) -> io::Result<()> {
        match Content::of(stream.head()) {
            Content::Compressed(format) if size.is_none_or(|size| size >= READ_AHEAD_BYTES) => {
                std::thread::scope(|scope| {
                    let unpacked = ReadAhead::spawn(scope, move || format.decoder(stream))?;
                    self.stream(&item.inside()?, &mut self.budget.meter(unpacked))
                })
            }
            _ => self.peeked(item, stream),
        }
    }

    pub fn member(&mut self, item: &Item, stream: &mut dyn Read) -> io::Result<()> {
        if self.skips_unopened(item) { Ok(()) } else { self.stream(item, stream) }
    }

    fn stream(&mut self, item: &Item, stream: &mut dyn Read) -> io::Result<()> {
        self.peeked(item, Peeked::new(stream))
    }

    fn peeked(&mut self, item: &Item, mut stream: Peeked<impl Read>) -> io::Result<()> {
        match Content::of(stream.head()) {
            Content::Compressed(format) => {
                self.stream(&item.inside()?, &mut self.budget.meter(format.decoder(stream)?))
            }
            Content::Tar => self.tar(&item.inside()?, &mut stream),
            Content::Zip => self.spooled(&item.inside()?, &mut stream, |walker, item, file| walker.zip(item, file)),
            Content::Journal => self.spooled(item, &mut stream, Self::journal),
            Content::Unsupported(format) => {
                Err(io::Error::other(format!("{format} is not supported; unpack it first")))
            }
            Content::Plain => self.plain(item, stream),
        }
    }

    /// Copies a stream to a private file for a reader that must seek, which gets as much of it as was sound.
    fn spooled(
        &mut self,
        item: &Item,
        stream: &mut dyn Read,
        read: fn(&mut Self, &Item, File) -> io::Result<()>,
    ) -> io::Result<()> {
        // With a name, because journalctl refuses a deleted file.
        let mut spool = NamedTempFile::with_prefix("sigtail-")?;
        let copied = io::copy(stream, &mut spool);
        let outcome = if self.budget.is_spent() { Ok(()) } else { read(self, item, spool.reopen()?) };
        copied.and(outcome)
    }

    fn journal(&mut self, item: &Item, file: File) -> io::Result<()> {
        journal::export(Some(file), |entries| self.hand_over(item, Form::Journal, &mut self.budget.meter(entries)))
    }

    fn plain(&mut self, item: &Item, mut stream: Peeked<impl Read>) -> io::Result<()> {
        let judged = || names::by_path(&item.path).or_else(|| names::by_content(&item.path, stream.head()));
        let Some(kind) = (!item.named).then(judged).flatten() else { return self.log(item, &mut stream) };
        let search = manifest::Syntax::of(kind, &item.path);
        if self.options.all_files {
            let mut start = Vec::new();
            let outcome = stream.by_ref().take(search.map_or(0, |_| KEPT_MANIFEST_BYTES)).read_to_end(&mut start);
            search.map_or(Ok(()), |syntax| syntax.search(&mut Peeked::new(&*start), self.visitor))?;
            return self.log(item, &mut start.chain(stream)).and(outcome.map(drop));
        }
        self.visitor.note(Note::skipped(&item.name, kind.reason()));
        match search {
            Some(syntax) => syntax.search(&mut stream, self.visitor),
            None => stream.close(),
        }
    }

    fn skips_unopened(&mut self, item: &Item) -> bool {
        let kind = if item.named || self.options.all_files { None } else { names::by_path(&item.path) };
        let kind = kind.filter(|&kind| manifest::Syntax::of(kind, &item.path).is_none());
        kind.inspect(|kind| self.visitor.note(Note::skipped(&item.name, kind.reason()))).is_some()
    }

    fn log(&mut self, item: &Item, bytes: &mut dyn Read) -> io::Result<()> {
        self.hand_over(item, Form::Text, bytes)
    }

    fn hand_over(&mut self, item: &Item, form: Form, bytes: &mut dyn Read) -> io::Result<()> {
        let log = Log { name: item.name.clone(), context: layout::context(&item.path), modified: item.modified, form };
        self.visitor.log(log, bytes)
    }
}
