//! Follows the files that match some globs, through rotation, truncation and restarts.
//!
//! A *log* is a path that a glob matches, with the rotations of it in the same folder. A *file* is known by its inode
//! and a [fingerprint] of its content, never by its name. [watcher] says when to look, [listing] finds the logs' files,
//! [reconcile] works out which are new and which are renamed, copied or compressed, and this file reads them in turns.
//! The [opener] holds on to files that may not live until the next listing.

mod compression;
mod file;
mod fingerprint;
mod listing;
mod losses;
mod opener;
mod pattern;
mod reconcile;
mod rotation;
#[cfg(test)]
mod tests;
mod watcher;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use self::file::FollowedFile;
use self::file::{Packing, ReadOutcome};
pub use self::pattern::Pattern;
use self::watcher::ChangeWatcher;
use super::{SourceHealth, Start, Wake};
use crate::time::Time;

/// What one file may read before the others have had their turn.
const TURN_BYTES: u64 = 512 << 10;

pub struct Source {
    pub patterns: Vec<Pattern>,
    pub exclude: Vec<Pattern>,
    pub start: Start,
    pub health: SourceHealth,
}

/// Turns the bytes of each file into whatever the caller wants, with a `Stream` that is stored beside the position.
pub trait Consumer {
    type Stream;

    /// `lines_before` is how many lines were passed over, if they were few enough to count.
    fn begin(&mut self, log: &Log, lines_before: Option<u64>) -> Self::Stream;

    /// A file takes over from the one before it in its log, which has been read to its end.
    fn hand_over(&mut self, earlier: &mut Self::Stream, later: &mut Self::Stream, how: Rotation);

    /// Must read `bytes` to their end or their first error.
    fn read(
        &mut self,
        stream: &mut Self::Stream,
        name: &Path,
        bytes: &mut dyn Read,
        health: &mut SourceHealth,
    ) -> io::Result<()>;

    /// The file is gone for good.
    fn end(&mut self, stream: Self::Stream);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// The writer opened a new file, which it does between lines.
    Reopened,
    /// The file was copied and emptied under the writer, maybe in the middle of a line.
    Copied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    /// As the glob found it.
    pub matched: PathBuf,
    /// With symbolic links followed.
    pub real: PathBuf,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub open_files: usize,
    /// How long a file that has been deleted or moved away stays open, read or not.
    pub linger: Duration,
}

/// When each glob was first followed. `start` applies only to the files that it matched then.
pub type FirstStarts = BTreeMap<String, Time>;

pub struct Tailer<S> {
    sources: Vec<Source>,
    /// Files that sigtail itself writes.
    own_files: Vec<PathBuf>,
    limits: Limits,
    first_starts: FirstStarts,
    /// Numbered in the order of discovery, so a log's older files come first. Boxed, because a B-tree also allocates
    /// room for values that it does not hold.
    files: BTreeMap<u64, Box<FollowedFile<S>>>,
    next_number: u64,
    /// Files that may have something to read.
    ready: BTreeSet<u64>,
    /// Files that have changed or gone since [`Self::mark_saved`].
    unsaved: BTreeSet<u64>,
    watcher: ChangeWatcher,
}

impl<S> Tailer<S> {
    /// With no `wake`, changes are found by polling alone.
    pub fn new(
        limits: Limits,
        first_starts: FirstStarts,
        files: BTreeMap<u64, FollowedFile<S>>,
        wake: Option<Wake>,
    ) -> Self {
        Self {
            sources: Vec::new(),
            own_files: Vec::new(),
            limits,
            first_starts,
            next_number: files.keys().last().map_or(0, |last| last + 1),
            ready: files.keys().copied().collect(),
            files: files.into_iter().map(|(number, file)| (number, Box::new(file))).collect(),
            unsaved: BTreeSet::new(),
            watcher: ChangeWatcher::new(wake, limits.open_files / 4),
        }
    }

    /// Sets what to follow. Whatever is written after this returns will be read.
    pub fn follow(
        &mut self,
        mut sources: Vec<Source>,
        own_files: Vec<PathBuf>,
        consumer: &mut impl Consumer<Stream = S>,
    ) {
        for source in &mut sources {
            if let Some(same) = self.sources.iter_mut().find(|old| old.health.status.name == source.health.status.name)
            {
                source.health = std::mem::take(&mut same.health);
            }
        }
        (self.sources, self.own_files) = (sources, own_files);
        self.reconcile(consumer);
    }

    /// Reads each file that has changed, up to [`TURN_BYTES`] of it.
    pub fn poll(&mut self, consumer: &mut impl Consumer<Stream = S>) {
        let changes = self.watcher.take_changes();
        if changes.listing || changes.check_all {
            self.spare_descriptors();
        }
        if changes.check_all && self.health().any(|health| health.faulty_for().is_some()) {
            self.watcher.request_listing();
        }
        if changes.listing {
            self.reconcile(consumer);
        }
        if changes.check_all || !changes.written.is_empty() {
            let has_changed = |file: &FollowedFile<S>| {
                changes.written.contains(file.path.as_os_str()) || (changes.check_all && file.looks_changed())
            };
            self.ready.extend(self.files.iter().filter(|(_, file)| has_changed(file)).map(|(number, _)| number));
        }
        for number in std::mem::take(&mut self.ready) {
            self.take_turn(number, consumer);
        }
        if changes.check_all {
            self.expire_gone_files(consumer);
        }
    }

    /// How long [`Self::poll`] can wait, unless woken.
    pub fn max_wait(&self) -> Duration {
        if self.ready.is_empty() { self.watcher.max_wait() } else { Duration::ZERO }
    }

    /// Makes the next poll look at everything, as after an inotify overflow.
    pub fn look_again(&mut self) {
        self.watcher.force_listing();
    }

    /// The streams of the files that have more to read.
    pub fn behind(&self) -> impl Iterator<Item = Option<&S>> {
        self.ready.iter().filter_map(|number| self.files.get(number)).map(|file| file.stream.as_ref())
    }

    /// Shows every stream to `visit`, which says whether it changed it.
    pub fn visit_streams(&mut self, mut visit: impl FnMut(&mut S, &mut SourceHealth) -> bool) {
        for (number, file) in &mut self.files {
            if let Some((stream, source)) = file.stream.as_mut().zip(self.sources.get_mut(file.source))
                && visit(stream, &mut source.health)
            {
                self.unsaved.insert(*number);
            }
        }
    }

    pub fn health(&self) -> impl Iterator<Item = &SourceHealth> {
        self.sources.iter().map(|source| &source.health)
    }

    /// Brings the counts of files and unread bytes up to date.
    pub fn measure_lag(&mut self) {
        for (index, source) in self.sources.iter_mut().enumerate() {
            let files = || self.files.values().filter(|file| file.source == index && file.gone_since.is_none());
            source.health.status.files = files().count() as u64;
            source.health.status.lag_bytes = files().map(|file| file.unread()).sum();
        }
    }

    pub fn first_starts(&self) -> &FirstStarts {
        &self.first_starts
    }

    /// `None` is a file that is no longer followed.
    pub fn unsaved(&self) -> impl Iterator<Item = (u64, Option<&FollowedFile<S>>)> {
        self.unsaved.iter().map(|number| (*number, self.files.get(number).map(Box::as_ref)))
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    fn take_turn(&mut self, number: u64, consumer: &mut impl Consumer<Stream = S>) {
        let Some(mut file) = self.files.remove(&number) else { return };
        let outcome = self.read(number, &mut file, consumer);
        if file.fault.take().is_some() && outcome.is_ok() {
            self.watcher.request_listing();
        }
        match outcome {
            Ok(ReadOutcome::Idle) => {}
            Ok(ReadOutcome::Read) => _ = self.unsaved.insert(number),
            Ok(ReadOutcome::More) => {
                self.unsaved.insert(number);
                self.ready.insert(number);
            }
            Ok(ReadOutcome::Moved) => {
                self.unsaved.insert(number);
                self.watcher.request_listing();
            }
            Err(error) if file.packing == Packing::Finished => {
                let loss = format!("the rest of {} cannot be unpacked: {error}", file.path.display());
                self.unsaved.insert(number);
                self.sources.get_mut(file.source).into_iter().for_each(|source| source.health.lose(loss.clone()));
            }
            Err(error) => {
                let fault = format!("cannot read {}: {error}", file.path.display());
                self.unsaved.insert(number);
                self.sources.get_mut(file.source).into_iter().for_each(|source| source.health.fail(&fault));
                file.fault = Some(fault);
                file.close();
                self.spare_descriptors();
            }
        }
        self.files.insert(number, file);
    }

    fn read(
        &mut self,
        number: u64,
        file: &mut FollowedFile<S>,
        consumer: &mut impl Consumer<Stream = S>,
    ) -> io::Result<ReadOutcome> {
        if file.packing == Packing::Compressed && !file.is_open() && file.has_more() {
            // Unpacking can take 64 MiB, so it is done for one file at a time, and not begun for a file that must wait.
            let must_wait = file.stream.is_none() && self.earlier_files_have_more(number, &file.log);
            if must_wait || self.files.values().any(|other| other.is_being_unpacked()) {
                return Ok(ReadOutcome::More);
            }
        }
        if !file.is_open() && self.open_files() >= self.limits.open_files {
            self.close_idlest();
        }
        let sample = match file.prepare()? {
            Ok(sample) => sample,
            Err(outcome) => return Ok(outcome),
        };
        if file.stream.is_none() {
            if self.earlier_files_have_more(number, &file.log) {
                file.put_back(sample);
                return Ok(ReadOutcome::More);
            }
            let mut stream = consumer.begin(&file.log, file.lines_before());
            let earlier = self
                .files
                .range_mut(..number)
                .rfind(|(_, other)| other.log.real == file.log.real && other.stream.is_some());
            if let Some((earlier_number, earlier)) = earlier
                && let FollowedFile { stream: Some(earlier), was_copied, .. } = &mut **earlier
            {
                consumer.hand_over(
                    earlier,
                    &mut stream,
                    if *was_copied { Rotation::Copied } else { Rotation::Reopened },
                );
                self.unsaved.insert(*earlier_number);
            }
            file.stream = Some(stream);
        }
        let Some(Source { health, .. }) = self.sources.get_mut(file.source) else { return Ok(ReadOutcome::Idle) };
        file.read(sample, TURN_BYTES, |stream, name, bytes| consumer.read(stream, name, bytes, health))
    }

    /// A message can start in one file and end in the next, so a log's files begin in order.
    fn earlier_files_have_more(&mut self, number: u64, log: &Log) -> bool {
        let earlier =
            self.files.range(..number).filter(|(_, other)| other.log.real == log.real && other.fault.is_none());
        let unread: Vec<u64> = earlier.filter(|(_, other)| other.has_more()).map(|(number, _)| *number).collect();
        self.ready.extend(&unread);
        !unread.is_empty()
    }

    /// If descriptors are running out, keeps fewer files open from now on, so that folders can still be listed.
    fn spare_descriptors(&mut self) {
        const SPARE: usize = 6;
        let obtainable =
            std::iter::repeat_with(|| std::fs::File::open("/")).take(SPARE).flatten().collect::<Vec<_>>().len();
        if obtainable < SPARE {
            (obtainable..SPARE).for_each(|_| self.close_idlest());
            self.limits.open_files = self.open_files().max(1);
        }
    }

    fn open_files(&self) -> usize {
        self.files.values().filter(|file| file.is_open()).count()
    }

    /// A file that has lost its name could not be opened again, so it is closed last.
    fn close_idlest(&mut self) {
        let open = self.files.values_mut().filter(|file| file.is_open());
        if let Some(idlest) = open.min_by_key(|file| (file.gone_since.is_some(), file.read_at)) {
            idlest.close();
        }
    }

    /// Closes the files that were deleted or moved away a while ago, and later forgets them.
    fn expire_gone_files(&mut self, consumer: &mut impl Consumer<Stream = S>) {
        /// How long a file that is gone is remembered, in case it turns up copied or compressed.
        const MEMORY: Duration = Duration::from_secs(600);
        const MAX_GONE: usize = 1000;
        let mut gone: Vec<(Instant, u64)> = Vec::new();
        for (number, file) in &mut self.files {
            let Some(since) = file.gone_since else { continue };
            if since.elapsed() >= self.limits.linger
                && let Some(loss) = file.give_up()
            {
                self.unsaved.insert(*number);
                self.sources.get_mut(file.source).into_iter().for_each(|source| source.health.lose(loss.clone()));
            }
            gone.extend((!file.is_open()).then_some((since, *number)));
        }
        gone.sort();
        let surplus = gone.len().saturating_sub(MAX_GONE);
        for (index, (since, number)) in gone.into_iter().enumerate() {
            if index < surplus || since.elapsed() > MEMORY {
                self.forget(number, consumer);
            }
        }
    }

    fn forget(&mut self, number: u64, consumer: &mut impl Consumer<Stream = S>) {
        self.files.remove(&number).and_then(|file| file.stream).into_iter().for_each(|stream| consumer.end(stream));
        self.unsaved.insert(number);
    }
}
