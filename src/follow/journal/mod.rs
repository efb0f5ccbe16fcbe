//! Follows the journal through the host's own `journalctl`, and starts that again whenever it ends.

mod journalctl;

use std::process::Child;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossbeam_channel::Receiver;

use self::journalctl::{Journalctl, stop};
use super::{SourceHealth, Start, Wake};
use crate::stored::JournalPosition;
use crate::time::Time;

const CHUNK_BYTES: usize = 64 << 10;
/// Chunks that wait to be read; with more, `journalctl` waits.
const MAX_CHUNKS: usize = 16;
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LAST_RETRY: Duration = Duration::from_secs(30);
/// A `journalctl` that has run this long is working, even if the journal is silent.
const SETTLED: Duration = Duration::from_secs(2);

/// Where reading goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Beginning,
    End,
    /// After the entry with this cursor, which was read at that time.
    After {
        cursor: String,
        read_at: Time,
    },
}

impl Position {
    pub fn to_stored(&self) -> JournalPosition {
        match self.clone() {
            Self::Beginning => JournalPosition::Beginning,
            Self::End => JournalPosition::End,
            Self::After { cursor, read_at } => JournalPosition::After { cursor, read_at },
        }
    }

    pub fn from_stored(position: JournalPosition) -> Self {
        match position {
            JournalPosition::Beginning => Self::Beginning,
            JournalPosition::End => Self::End,
            JournalPosition::After { cursor, read_at } => Self::After { cursor, read_at },
        }
    }

    pub fn cursor(&self) -> Option<&str> {
        if let Self::After { cursor, .. } = self { Some(cursor) } else { None }
    }
}

impl From<Start> for Position {
    fn from(start: Start) -> Self {
        if start == Start::End { Self::End } else { Self::Beginning }
    }
}

pub enum Output {
    /// The export starts again after this position. It may repeat the entry at the position itself.
    Started(Position),
    Bytes(Vec<u8>),
}

/// From the thread that runs `journalctl`.
enum Message {
    Output(Output),
    Gap(String),
    /// It runs, but says that it sees no journal or only part of one.
    Warning(Visibility, String),
    Ended(String),
}

/// How much of the journal `journalctl` can read.
#[derive(Clone, Copy, PartialEq)]
enum Visibility {
    Whole,
    /// There are no journal files. The first entry that arrives shows that there are now.
    NoJournalYet,
    /// It lacks a permission.
    Partial,
}

pub struct Journal {
    command: Arc<[String]>,
    wake: Wake,
    pub health: SourceHealth,
    attempt: Option<Attempt>,
    retry_at: Instant,
    retry_after: Duration,
}

struct Attempt {
    messages: Receiver<Message>,
    child: Arc<Mutex<Option<Child>>>,
    following_since: Option<Instant>,
    first_output_at: Option<Instant>,
    visibility: Visibility,
}

impl Drop for Attempt {
    fn drop(&mut self) {
        stop(&self.child);
    }
}

impl Journal {
    pub fn new(name: &str, command: Vec<String>, wake: Wake) -> Self {
        let (health, retry_at) = (SourceHealth::new(name), Instant::now());
        Self { command: command.into(), wake, health, attempt: None, retry_at, retry_after: FIRST_RETRY }
    }

    pub fn command(&self) -> &[String] {
        &self.command
    }

    /// Whether it has yet to find its place or fail for the first time.
    pub fn is_starting(&self) -> bool {
        self.health.status.errors == 0 && self.attempt.as_ref().is_none_or(|attempt| attempt.following_since.is_none())
    }

    /// Whether `journalctl` has only just started, so that its silence does not mean that there is no backlog.
    pub fn is_warming_up(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| match attempt.first_output_at {
            Some(since) => since.elapsed() < SETTLED / 4,
            None => attempt.following_since.is_none_or(|since| since.elapsed() < SETTLED),
        })
    }

    pub fn is_behind(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !attempt.messages.is_empty())
    }

    /// The next thing that has arrived. `position` is where to resume, if `journalctl` must be started.
    pub fn next(&mut self, position: &Position) -> Option<Output> {
        if self.attempt.is_none() && Instant::now() >= self.retry_at {
            self.start(position.clone());
        }
        loop {
            let attempt = self.attempt.as_mut()?;
            self.health.status.lag_bytes = (attempt.messages.len().saturating_sub(1) * CHUNK_BYTES) as u64;
            let Ok(message) = attempt.messages.try_recv() else {
                if attempt.visibility == Visibility::Whole
                    && attempt.following_since.is_some_and(|since| since.elapsed() > SETTLED)
                {
                    self.retry_after = FIRST_RETRY;
                    self.health.recover();
                }
                return None;
            };
            match message {
                Message::Output(output) => {
                    attempt.following_since.get_or_insert_with(Instant::now);
                    if matches!(output, Output::Bytes(_)) {
                        attempt.first_output_at.get_or_insert_with(Instant::now);
                        if attempt.visibility == Visibility::NoJournalYet {
                            attempt.visibility = Visibility::Whole;
                        }
                    }
                    return Some(output);
                }
                Message::Gap(gap) => self.health.lose(gap),
                Message::Warning(visibility, error_line) => {
                    attempt.visibility = visibility;
                    self.health.fail(&error_line);
                }
                Message::Ended(reason) => self.fail(&reason),
            }
        }
    }

    fn start(&mut self, position: Position) {
        let (sender, messages) = crossbeam_channel::bounded(MAX_CHUNKS);
        let child = Arc::default();
        let journalctl =
            Journalctl { command: self.command.clone(), child: Arc::clone(&child), sender, wake: self.wake.clone() };
        self.attempt = Some(Attempt {
            messages,
            child,
            following_since: None,
            first_output_at: None,
            visibility: Visibility::Whole,
        });
        let follow = move || {
            journalctl.send(Message::Ended(journalctl.follow(position).unwrap_or_else(|error| error.to_string())))
        };
        if let Err(error) = std::thread::Builder::new().name("journal".into()).spawn(follow) {
            self.fail(&format!("cannot start a thread: {error}"));
        }
    }

    fn fail(&mut self, reason: &str) {
        self.health.fail(reason);
        self.attempt = None;
        self.retry_at = Instant::now() + self.retry_after;
        self.retry_after = (self.retry_after * 2).min(LAST_RETRY);
    }
}
