//! Follows the journal through the host's own `journalctl`, and starts that again whenever it ends.
//!
//! On a node that has no journal, the [kernel's messages](kmsg) take its place.

mod backend;
mod journalctl;
mod kmsg;

use std::io;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};

pub use self::backend::Backend;
use self::journalctl::{ChildSlot, stop};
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
    /// Why `journalctl` sees no journal or only part of one, or `None` if it sees all.
    Access(Option<String>),
    Ended(String),
}

/// How an attempt's threads reach the [`Journal`]. Both methods fail once it has dropped the attempt.
#[derive(Clone)]
struct Link {
    sender: Sender<Message>,
    wake: Wake,
    dropped: Receiver<()>,
}

impl Link {
    fn send(&self, message: Message) -> io::Result<()> {
        let sent = self.sender.send(message);
        (self.wake)();
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn sleep(&self, time: Duration) -> io::Result<()> {
        match self.dropped.recv_timeout(time) {
            Err(error) if error.is_timeout() => Ok(()),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}

pub struct Journal {
    backend: Backend,
    wake: Wake,
    pub health: SourceHealth,
    attempt: Option<Attempt>,
    retry_at: Instant,
    retry_after: Duration,
}

struct Attempt {
    messages: Receiver<Message>,
    /// Nothing is sent on it. Dropping it ends the attempt's threads.
    _wanted: Sender<()>,
    children: [ChildSlot; 2],
    following_since: Option<Instant>,
    first_output_at: Option<Instant>,
    /// Whether all of the journal can be read.
    is_whole: bool,
}

impl Drop for Attempt {
    fn drop(&mut self) {
        self.children.iter().for_each(|child| _ = stop(child));
    }
}

impl Journal {
    pub fn new(name: &str, backend: Backend, wake: Wake) -> Self {
        let (health, retry_at) = (SourceHealth::new(name), Instant::now());
        Self { backend, wake, health, attempt: None, retry_at, retry_after: FIRST_RETRY }
    }

    pub fn backend(&self) -> &Backend {
        &self.backend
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
                if attempt.is_whole && attempt.following_since.is_some_and(|since| since.elapsed() > SETTLED) {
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
                    }
                    return Some(output);
                }
                Message::Gap(gap) => self.health.lose(gap),
                Message::Access(fault) => {
                    attempt.is_whole = fault.is_none();
                    fault.iter().for_each(|fault| self.health.fail(fault));
                }
                Message::Ended(reason) => self.fail(&reason),
            }
        }
    }

    fn start(&mut self, position: Position) {
        let (sender, messages) = crossbeam_channel::bounded(MAX_CHUNKS);
        let (_wanted, dropped) = crossbeam_channel::bounded(0);
        let link = Link { sender, wake: self.wake.clone(), dropped };
        let (backend, children) = (self.backend.clone(), <[ChildSlot; 2]>::default());
        let (following_since, first_output_at, is_whole) = (None, None, true);
        self.attempt =
            Some(Attempt { messages, _wanted, children: children.clone(), following_since, first_output_at, is_whole });
        let follow = move || {
            let ending = match backend {
                Backend::Journalctl(command) => journalctl::follow(command, children, position, &link),
                Backend::Kmsg(device) => kmsg::follow(&device, position, &link),
            };
            link.send(Message::Ended(ending.unwrap_or_else(|error| error.to_string())))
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
