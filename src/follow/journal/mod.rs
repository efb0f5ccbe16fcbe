//! Follows the journal through the host's own `journalctl`, and starts that again whenever it ends.

mod run;

use std::process::Child;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossbeam_channel::Receiver;
use serde::{Deserialize, Serialize};

use self::run::{Run, end};
use super::{Health, Start, Wake};
use crate::time::Time;

const CHUNK_BYTES: usize = 64 << 10;
/// Chunks that wait to be read; with more, `journalctl` waits.
const MAX_CHUNKS: usize = 16;
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LAST_RETRY: Duration = Duration::from_secs(30);
/// A `journalctl` that has run this long is working, even if the journal is silent.
const SETTLED: Duration = Duration::from_secs(2);
/// Where reading goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub fn cursor(&self) -> Option<&str> {
        if let Self::After { cursor, .. } = self { Some(cursor) } else { None }
    }
}

impl From<Start> for Position {
    fn from(start: Start) -> Self {
        if start == Start::End { Self::End } else { Self::Beginning }
    }
}

pub enum News {
    /// The export starts again after this position. It may repeat the entry at the position itself.
    Started(Position),
    Bytes(Vec<u8>),
}

enum Message {
    News(News),
    Gap(String),
    /// It runs, but says that it sees no journal or only part of one.
    Blind(Sight, String),
    Ended(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Whole,
    /// This ends with the first entry.
    NoJournalYet,
    /// It lacks a permission.
    Partial,
}

pub struct Journal {
    command: Arc<[String]>,
    wake: Wake,
    pub health: Health,
    attempt: Option<Attempt>,
    retry_at: Instant,
    retry_after: Duration,
}

struct Attempt {
    messages: Receiver<Message>,
    child: Arc<Mutex<Option<Child>>>,
    following_since: Option<Instant>,
    heard_since: Option<Instant>,
    sight: Sight,
}

impl Drop for Attempt {
    fn drop(&mut self) {
        end(&self.child);
    }
}

impl Journal {
    pub fn new(name: &str, command: Vec<String>, wake: Wake) -> Self {
        let (health, retry_at) = (Health::new(name), Instant::now());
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
        self.attempt.as_ref().is_some_and(|attempt| match attempt.heard_since {
            Some(since) => since.elapsed() < SETTLED / 4,
            None => attempt.following_since.is_none_or(|since| since.elapsed() < SETTLED),
        })
    }

    pub fn is_behind(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !attempt.messages.is_empty())
    }

    /// The next thing that has arrived. `position` is where to resume, if `journalctl` must be started.
    pub fn next(&mut self, position: &Position) -> Option<News> {
        if self.attempt.is_none() && Instant::now() >= self.retry_at {
            self.start(position.clone());
        }
        loop {
            let attempt = self.attempt.as_mut()?;
            self.health.status.lag_bytes = (attempt.messages.len().saturating_sub(1) * CHUNK_BYTES) as u64;
            let Ok(message) = attempt.messages.try_recv() else {
                if attempt.sight == Sight::Whole
                    && attempt.following_since.is_some_and(|since| since.elapsed() > SETTLED)
                {
                    self.retry_after = FIRST_RETRY;
                    self.health.recover();
                }
                return None;
            };
            match message {
                Message::News(news) => {
                    attempt.following_since.get_or_insert_with(Instant::now);
                    if matches!(news, News::Bytes(_)) {
                        attempt.heard_since.get_or_insert_with(Instant::now);
                        if attempt.sight == Sight::NoJournalYet {
                            attempt.sight = Sight::Whole;
                        }
                    }
                    return Some(news);
                }
                Message::Gap(gap) => self.health.lose(gap),
                Message::Blind(sight, complaint) => {
                    attempt.sight = sight;
                    self.health.fail(&complaint);
                }
                Message::Ended(reason) => self.fail(&reason),
            }
        }
    }

    fn start(&mut self, position: Position) {
        let (sender, messages) = crossbeam_channel::bounded(MAX_CHUNKS);
        let child = Arc::default();
        let run = Run { command: self.command.clone(), child: Arc::clone(&child), sender, wake: self.wake.clone() };
        self.attempt = Some(Attempt { messages, child, following_since: None, heard_since: None, sight: Sight::Whole });
        let follow = move || run.send(Message::Ended(run.follow(position).unwrap_or_else(|error| error.to_string())));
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
