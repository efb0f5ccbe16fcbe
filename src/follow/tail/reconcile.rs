//! Holds a survey against the followed files: which have been renamed, which are copies of one, and which are new.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::time::Instant;

use flate2::read::MultiGzDecoder;
use foldhash::HashMap;

use super::file::{Followed, Identity, Packing, Turn, open};
use super::mark::{Edges, Mark};
use super::survey::Found;
use super::{Reader, Tailer, rotation};
use crate::follow::Start;
use crate::time::{Period, Time};

/// How a copy's content relates to what was read of the original.
#[derive(Clone, Copy)]
enum Likeness {
    /// It holds all of that, and maybe more.
    Whole,
    /// It was taken before the last of that was written.
    Start,
}

impl<S> Tailer<S> {
    pub(super) fn reconcile(&mut self, reader: &mut impl Reader<Stream = S>) {
        let began = Instant::now();
        let mut survey = self.survey();
        // A file may have come between listing a folder and starting to watch it.
        if self.watch.cover(&survey.folders) {
            self.watch.request_survey();
        }
        let unwanted: Vec<u64> = self
            .files
            .iter()
            .filter(|(_, file)| self.source_of(&file.log).is_none())
            .map(|(number, _)| *number)
            .collect();
        unwanted.into_iter().for_each(|number| self.forget(number, reader));

        let (strangers, missing) = self.recognise(survey.files);
        for files in strangers.into_values() {
            let source = files.first().map(|found| found.source);
            if let Some((source, error)) = source.zip(self.admit(files).err()) {
                survey.faults.insert(source, format!("cannot read a rotated file: {error}"));
            }
        }
        self.report_missing(&missing);

        let now = Time::now();
        let globs = self.sources.iter().flat_map(|source| &source.patterns).map(|pattern| pattern.as_str());
        self.first_starts =
            globs.map(|glob| (glob.to_owned(), self.first_starts.get(glob).copied().unwrap_or(now))).collect();
        for (index, source) in self.sources.iter_mut().enumerate() {
            let failing_file = || {
                self.files
                    .values()
                    .any(|file| file.source == index && file.fault.is_some() && file.gone_since.is_none())
            };
            match survey.faults.get(&index) {
                Some(fault) => source.health.fail(fault),
                None if failing_file() => {}
                None => source.health.recover(),
            }
        }
        self.watch.surveyed(began);
    }

    /// Updates the files that are known by inode. Returns the others by log, and the files that have newly gone.
    fn recognise(&mut self, found: Vec<Found>) -> (BTreeMap<PathBuf, Vec<Found>>, Vec<u64>) {
        let mut known: HashMap<Identity, u64> =
            self.files.iter().filter_map(|(number, file)| Some((file.identity?, *number))).collect();
        let mut missing: BTreeSet<u64> = self.files.keys().copied().collect();
        let mut strangers = BTreeMap::<_, Vec<_>>::new();
        let mut seen = foldhash::HashSet::default();
        // Hard links, and several symbolic links to one file, count once.
        for found in found.into_iter().filter(|found| seen.insert(found.identity)) {
            match known.remove(&found.identity).or_else(|| known.remove(&found.identity.as_stored())) {
                Some(number) => {
                    missing.remove(&number);
                    self.place(number, found);
                }
                None => strangers.entry(found.log.real.clone()).or_default().push(found),
            }
        }
        let sources: Vec<_> =
            missing.iter().map(|number| self.files.get(number).and_then(|file| self.source_of(&file.log))).collect();
        let mut newly_gone = Vec::new();
        for (number, source) in missing.into_iter().zip(sources) {
            let Some(file) = self.files.get_mut(&number) else { continue };
            file.source = source.unwrap_or_default();
            // Where the folder cannot be read, nothing is known to be gone.
            let is_hidden = file.path.try_exists().is_err();
            if file.gone_since.is_none() && !is_hidden {
                file.gone_since = Some(Instant::now());
                newly_gone.push(number);
                self.ready.insert(number);
            }
        }
        (strangers, newly_gone)
    }

    fn place(&mut self, number: u64, found: Found) {
        let Some(file) = self.files.get_mut(&number) else { return };
        if file.path != found.path || file.log != found.log {
            self.unsaved.insert(number);
        }
        if file.version != Some(found.version) || file.unread() > 0 || file.packing == Packing::Gzip {
            self.ready.insert(number);
        }
        (file.identity, file.source, file.gone_since) = (Some(found.identity), found.source, None);
        (file.path, file.log, file.version) = (found.path, found.log, Some(found.version));
    }

    /// Takes in one log's unknown files.
    fn admit(&mut self, found: Vec<Found>) -> io::Result<()> {
        let (rotated, current): (Vec<_>, Vec<_>) = found.into_iter().partition(Found::is_rotated);
        let outcome = self.admit_rotated(rotated);
        current.into_iter().for_each(|found| self.add(found));
        outcome
    }

    fn admit_rotated(&mut self, mut rotated: Vec<Found>) -> io::Result<()> {
        rotated.retain(|found| !is_being_copied(found));
        rotated.sort_by_cached_key(|found| rotation::age(&found.path.to_string_lossy()));
        let Some(log) = rotated.first().map(|found| found.log.real.clone()) else { return Ok(()) };
        // Only now, so that whatever made a copy differ from its original has already happened.
        for file in self
            .files
            .values_mut()
            .filter(|file| file.log.real == log && file.packing == Packing::Plain && file.gone_since.is_none())
        {
            let was_open = file.is_open();
            if matches!(file.prepare(), Ok(Err(Turn::Moved))) {
                self.watch.request_survey();
            }
            if !was_open {
                file.close();
            }
        }
        for likeness in [Likeness::Whole, Likeness::Start] {
            for found in std::mem::take(&mut rotated) {
                match self.original_of(&found, likeness) {
                    Ok(Some((number, mark))) => self.adopt(number, mark, found),
                    Ok(None) => rotated.push(found),
                    // It has been rotated again since the survey.
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {
                        self.watch.request_survey();
                        return Ok(());
                    }
                    Err(error) => return Err(error),
                }
            }
        }
        rotated.into_iter().for_each(|found| self.add(found));
        Ok(())
    }

    /// The gone file of the same log that `found` is a copy of, and the place in `found` up to which it has been read.
    fn original_of(&self, found: &Found, likeness: Likeness) -> io::Result<Option<(u64, Mark)>> {
        let gone = self.files.iter().filter(|(_, file)| file.log.real == found.log.real && file.gone_since.is_some());
        let mut gone: Vec<_> = gone.filter_map(|(number, file)| Some((file.known_content()?, number, file))).collect();
        gone.sort_by_key(|(known, ..)| std::cmp::Reverse(known.offset));
        for (known, number, file) in gone {
            let could_be_short = file.identity.is_none() || file.is_open();
            let Some(mark) = mark_in(found, &known)? else { continue };
            let is_copy = match likeness {
                Likeness::Whole => known.fits(&mark),
                Likeness::Start => could_be_short && mark.offset < known.offset && known.starts_like(&mark),
            };
            if is_copy {
                return Ok(Some((*number, if mark.offset < file.mark.offset { mark } else { file.mark.clone() })));
            }
        }
        Ok(None)
    }

    fn adopt(&mut self, number: u64, mark: Mark, found: Found) {
        let Some(file) = self.files.get_mut(&number) else { return };
        // Its writer may still have the deleted original open, so that is followed for as long as it can be.
        if found.is_gzip() && file.is_open() && !file.has_more() {
            return self.insert(found, Packing::Finished, Mark::default());
        }
        file.close();
        file.was_copied = file.identity.is_none() && mark.offset == file.mark.offset;
        (file.mark, file.packing) = (mark, if found.is_gzip() { Packing::Gzip } else { Packing::Plain });
        self.unsaved.insert(number);
        self.place(number, found);
    }

    fn add(&mut self, found: Found) {
        match (self.is_history(&found), found.is_gzip()) {
            (true, true) => self.insert(found, Packing::Finished, Mark::default()),
            (false, true) => self.insert(found, Packing::Gzip, Mark::default()),
            (false, false) => self.insert(found, Packing::Plain, Mark::default()),
            (true, false) => {
                let size = found.version.size;
                let edges = open(&found.path).and_then(|file| Edges::of_file(&file, size)).ok().flatten();
                self.insert(found, Packing::Plain, edges.map_or(Mark::unchecked(size), |edges| edges.mark()));
            }
        }
    }

    /// Whether what a new file already holds is from before sigtail's time.
    fn is_history(&self, found: &Found) -> bool {
        /// File times come from a coarser clock.
        const TICK: Period = Period::micros(20_000);
        let Some(source) = self.sources.get(found.source) else { return false };
        let first_start =
            source.pattern_for(&found.log.matched).and_then(|pattern| self.first_starts.get(pattern.as_str()));
        match (first_start, source.start) {
            // The clock has been set back since, so a file's time says nothing.
            (Some(first_start), _) if *first_start > Time::now() => false,
            (Some(first_start), _) => found.is_rotated() && found.modified < *first_start - TICK,
            (None, Start::End) => true,
            (None, Start::Beginning) => {
                let as_matched = found.log.matched.with_file_name(found.path.file_name().unwrap_or_default());
                found.is_rotated() && source.pattern_for(&as_matched).is_none()
            }
        }
    }

    fn insert(&mut self, found: Found, packing: Packing, mark: Mark) {
        let number = self.next_number;
        self.next_number += 1;
        self.files.insert(
            number,
            Box::new(Followed::new(found.log.clone(), found.path.clone(), Some(found.identity), packing, mark)),
        );
        self.unsaved.insert(number);
        self.place(number, found);
    }

    /// A log's current file that vanished while sigtail was down may have grown first.
    fn report_missing(&mut self, missing: &[u64]) {
        for file in missing.iter().filter_map(|number| self.files.get(number)) {
            let went_unseen = file.gone_since.is_some() && file.version.is_none() && file.identity.is_some();
            if let Some(source) =
                self.sources.get_mut(file.source).filter(|_| went_unseen && file.path == file.log.real)
            {
                source.health.lose(format!(
                    "{} was removed while sigtail was down, maybe with unread lines",
                    file.path.display()
                ));
            }
        }
    }
}

/// Whether a rotated file is so far the same as the start of its log, which `copytruncate` has yet to empty.
fn is_being_copied(found: &Found) -> bool {
    let edges = |path| Edges::of_file(&open(path).ok()?, found.version.size).ok().flatten();
    !found.is_gzip() && edges(&found.log.real).is_some_and(|original| edges(&found.path) == Some(original))
}

/// The mark of `found` at the same offset as `wanted`, or at its end if it is shorter. `None` if it starts otherwise.
fn mark_in(found: &Found, wanted: &Mark) -> io::Result<Option<Mark>> {
    const START_BYTES: u64 = 1024;
    let file = open(&found.path)?;
    if Identity::of(&file.metadata()?) != found.identity {
        return Err(io::ErrorKind::NotFound.into());
    }
    if !found.is_gzip() {
        return Ok(Edges::of_file(&file, wanted.offset.min(found.version.size))?.map(|edges| edges.mark()));
    }
    let unpacked = |offset| {
        io::Seek::rewind(&mut &file)?;
        Edges::of_stream(&mut MultiGzDecoder::new(&file), offset).map(|edges| edges.mark())
    };
    let Ok(start) = unpacked(wanted.offset.min(START_BYTES)) else { return Ok(None) };
    if start.offset < START_BYTES {
        return Ok(Some(start));
    }
    if !wanted.starts_like(&start) {
        return Ok(None);
    }
    // gzip ends with the unpacked size, which in the usual case spares unpacking it all.
    let mut size = [0; 4];
    file.read_exact_at(&mut size, found.version.size.saturating_sub(4))?;
    Ok(if u64::from(u32::from_le_bytes(size)) == wanted.offset {
        Some(wanted.clone())
    } else {
        unpacked(wanted.offset).ok()
    })
}
