//! The live sources together: setting them up from the config, polling them, and saving their positions.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::config::{Config, Glob, SourceConfig};
use super::intake::{Intake, Stream};
use crate::follow::journal::{Backend, Journal, Output, Position};
use crate::follow::tail::{self, FollowedFile, Limits, Tailer};
use crate::follow::{SourceHealth, Wake};
use crate::mask::Masker;
use crate::state::{self, ONLY, Store, Writer};
use crate::stored;
use crate::time::Time;

const DEFAULT_OPEN_FILES: usize = 512;
const LINGER: Duration = Duration::from_secs(60);
/// Chunks of the journal that are read in one poll, so that a busy journal does not hold up the files.
const JOURNAL_CHUNKS: usize = 16;

pub struct Sources {
    tailer: Tailer<Stream>,
    journals: BTreeMap<String, FollowedJournal>,
    /// Positions from the last run, until their source is set up.
    resumable: BTreeMap<String, JournalState>,
    wake: Wake,
    /// Something other than a file's position has changed since the last save.
    changed: bool,
    tidied_at: Instant,
}

struct FollowedJournal {
    journal: Journal,
    state: JournalState,
}

struct JournalState {
    position: Position,
    stream: Stream,
}

impl Sources {
    pub fn restore(store: &Store, config: &Config, wake: Wake) -> Self {
        let file = |(number, mut file): (String, stored::File)| {
            let stream = file.stream.take().map(Stream::from_stored);
            Some((number.parse().ok()?, FollowedFile::from_stored(file, stream)))
        };
        let journal = |(name, stored::Journal { position, stream })| {
            (name, JournalState { position: Position::from_stored(position), stream: Stream::from_stored(stream) })
        };
        let files = store.rows().into_iter().filter_map(file);
        let stored::FirstStarts(first_starts) = store.only().unwrap_or_default();
        let wanted = config.max_open_files.map_or(DEFAULT_OPEN_FILES, usize::from);
        let limits = Limits { open_files: wanted.min(descriptor_limit() / 2).max(1), linger: LINGER };
        let tailer = Tailer::new(limits, first_starts, files.collect(), Some(wake.clone()));
        let (journals, resumable) = (BTreeMap::new(), store.rows().into_iter().map(journal).collect());
        Self { tailer, journals, resumable, wake, changed: true, tidied_at: Instant::now() }
    }

    pub fn follow(&mut self, config: &Config, intake: &mut Intake) {
        let mut running = std::mem::take(&mut self.journals);
        let mut files = Vec::new();
        for (name, source) in config.named_sources() {
            match source {
                SourceConfig::File { paths, exclude, start, .. } => {
                    let patterns = |globs: &[Glob]| globs.iter().map(|glob| glob.0.clone()).collect();
                    files.push(tail::Source {
                        patterns: patterns(paths),
                        exclude: patterns(exclude),
                        start: *start,
                        health: SourceHealth::new(&name),
                    });
                }
                SourceConfig::Journal { command, start, .. } => {
                    let backend = Backend::for_command(command);
                    if let Some(path) = backend.copy_in_file() {
                        let patterns = Vec::from_iter(tail::Pattern::new(&globset::escape(&path.to_string_lossy())));
                        let (exclude, health) = (Vec::new(), SourceHealth::new(&name));
                        files.push(tail::Source { patterns, exclude, start: *start, health });
                        continue;
                    }
                    let (journal, state) = running.remove(&name).map(|old| (old.journal, old.state)).unzip();
                    let journal = journal.filter(|journal| *journal.backend() == backend);
                    let journal = journal.unwrap_or_else(|| Journal::new(&name, backend, self.wake.clone()));
                    let fresh = || JournalState { position: (*start).into(), stream: intake.journal_stream(&name) };
                    let state = state.or(self.resumable.remove(&name)).unwrap_or_else(fresh);
                    self.journals.insert(name, FollowedJournal { journal, state });
                }
            }
        }
        let own_files = config.sinks.iter().filter_map(|sink| sink.written_path()).map(Into::into).collect();
        intake.pods.look_where(config);
        self.tailer.follow(files, own_files, intake);
        self.changed = true;
    }

    /// Reads what has arrived, a bounded amount from each source, and tells the clocks which sources have more.
    pub fn poll(&mut self, intake: &mut Intake) {
        self.tailer.poll(intake);
        for followed in self.journals.values_mut() {
            self.changed |= followed.poll(intake);
        }
        if self.tidied_at.elapsed() >= Duration::from_millis(500) {
            self.tidied_at = Instant::now();
            intake.pods.refresh();
            intake.begin_review_of_unfinished();
            self.tailer.visit_streams(|stream, health| intake.review_unfinished(stream, health));
            for followed in self.journals.values_mut() {
                self.changed |= intake.review_unfinished(&mut followed.state.stream, &mut followed.journal.health);
            }
        }
        let journals = self.journals.values().filter_map(|FollowedJournal { journal, state }| {
            if journal.is_warming_up() { Some(None) } else { journal.is_behind().then_some(Some(&state.stream)) }
        });
        intake.clocks.set_behind(
            self.tailer.behind().chain(journals).map(|stream| stream.map(|stream| stream.clock_id)).collect(),
        );
    }

    /// For the last poll, which must not depend on events that are still on their way.
    pub fn look_again(&mut self) {
        self.tailer.look_again();
    }

    /// Whether a journal has yet to find its place, so that a line written now might be missed.
    pub fn are_starting(&self) -> bool {
        self.journals.values().any(|each| each.journal.is_starting())
    }

    pub fn max_wait(&self) -> Duration {
        if self.journals.values().any(|each| each.journal.is_behind()) {
            Duration::ZERO
        } else {
            self.tailer.max_wait()
        }
    }

    pub fn health(&self) -> impl Iterator<Item = &SourceHealth> {
        self.journals.values().map(|each| &each.journal.health).chain(self.tailer.health())
    }

    pub fn measure_lag(&mut self) {
        self.tailer.measure_lag();
    }

    pub fn have_unsaved(&self) -> bool {
        self.changed || self.tailer.unsaved().next().is_some()
    }

    pub fn save(&self, writer: &Writer, masker: &Masker) -> Result<(), state::Error> {
        for (number, file) in self.tailer.unsaved() {
            match file {
                Some(file) => {
                    let stream = file.stream.as_ref().map(|stream| stream.to_stored(masker));
                    writer.put(&number.to_string(), &stored::File { stream, ..file.to_stored() })?;
                }
                None => writer.remove::<stored::File>(&number.to_string())?,
            }
        }
        if self.changed {
            writer.put(ONLY, &stored::FirstStarts(self.tailer.first_starts().clone()))?;
            writer.keep_only::<stored::Journal>(&Vec::from_iter(self.journals.keys().map(String::as_str)))?;
            for (name, FollowedJournal { state: JournalState { position, stream }, .. }) in &self.journals {
                writer
                    .put(name, &stored::Journal { position: position.to_stored(), stream: stream.to_stored(masker) })?;
            }
        }
        Ok(())
    }

    pub fn mark_saved(&mut self) {
        self.changed = false;
        self.tailer.mark_saved();
    }
}

impl FollowedJournal {
    /// True if anything came.
    fn poll(&mut self, intake: &mut Intake) -> bool {
        let JournalState { position, stream } = &mut self.state;
        for chunks in 0..JOURNAL_CHUNKS {
            match self.journal.next(position) {
                None => return chunks > 0,
                Some(Output::Started(start)) => {
                    stream.scanner.decoder.restart_export(start.cursor());
                    *position = start;
                }
                Some(Output::Bytes(bytes)) => {
                    // Reading from memory cannot fail.
                    let _ = intake.feed(stream, &mut bytes.as_slice(), &mut self.journal.health);
                    if let Some(cursor) =
                        stream.scanner.decoder.cursor().filter(|cursor| Some(*cursor) != position.cursor())
                    {
                        *position = Position::After { cursor: cursor.to_owned(), read_at: Time::now() };
                    }
                }
            }
        }
        true
    }
}

/// Raises the limit on descriptors as far as it may go, and returns it.
fn descriptor_limit() -> usize {
    let limit = getrlimit(Resource::Nofile);
    let raised = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    (if raised.is_ok() { limit.maximum } else { limit.current })
        .and_then(|limit| limit.try_into().ok())
        .unwrap_or(usize::MAX)
}
