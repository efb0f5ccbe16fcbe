//! What the correlator remembers.
//!
//! Log text is nearly all of it and never changes, so each [`Message`] has a row of its own and the rest refers to it
//! by number. What does change is then small: a new line for an open alert rewrites one [`Track`] of a few hundred bytes.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::Context;
use crate::alert::Resolution;
use crate::severity::Severity;
use crate::time::Time;

/// Counts a signature's messages from 1, in the order of their arrival.
pub type MessageNumber = u64;
pub type Captures = Vec<(CompactString, CompactString)>;
pub type Key = Vec<Option<CompactString>>;

/// All of one signature but its messages. Each item is a row.
#[derive(Debug, Default)]
pub struct Signature {
    pub hosts: Vec<Host>,
    pub tracks: Vec<Track>,
}

/// What a signature remembers of a host, whatever the key.
#[derive(Debug, Serialize, Deserialize)]
pub struct Host {
    pub host: Option<CompactString>,
    /// For each step of `all` or `sequence`, the messages that may yet complete the rule.
    pub steps: Vec<Vec<MessageNumber>>,
    /// The recent messages that matched `without`.
    pub vetoes: Vec<MessageNumber>,
    /// Episodes that ended lately, and may yet turn out to be a cause or a symptom.
    pub ended: Vec<Episode>,
}

/// Where one key of a signature stands on one host.
#[derive(Debug, Serialize, Deserialize)]
pub struct Track {
    pub host: Option<CompactString>,
    pub key: Key,
    pub stage: Stage,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// `absent`: the next message is due one window after `since`.
    Expecting {
        last: MessageNumber,
        since: Time,
    },
    Counting(Window),
    /// The rule was met at `met`, and `without` must stay away.
    Waiting {
        episode: Episode,
        met: Time,
    },
    Open(Episode),
}

/// The messages that have not yet been enough for `count` or `for`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Window {
    pub recent: Vec<Counted>,
    pub run: Option<Tally>,
    pub last_heard: ClockTime,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Counted {
    Message(MessageNumber),
    Time(ClockTime),
}

/// A clock, and a time on it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ClockTime(pub u64, pub Time);

#[derive(Debug, Serialize, Deserialize)]
pub struct Episode {
    pub id: String,
    pub key: Key,
    pub tally: Tally,
    pub cause: Option<Cause>,
    pub end: Option<(Time, Resolution)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Tally {
    pub count: u64,
    /// Hashes of the values that `distinct` has counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<u64>,
    pub captures: Captures,
    pub first: MessageNumber,
    pub latest: MessageNumber,
    pub samples: Vec<MessageNumber>,
    pub last_heard: ClockTime,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Cause {
    pub signature: String,
    pub severity: Severity,
    pub start: Time,
}

/// A message that a signature matched, already cut and masked. The daemon gives every message a time.
#[derive(Debug, Serialize, Deserialize)]
pub struct Message {
    pub time: Time,
    pub clock: u64,
    pub host: Option<CompactString>,
    pub source: String,
    pub line: Option<u64>,
    pub context: Context,
    pub matches: Vec<(Role, Captures)>,
    pub text: String,
    #[serde(default)]
    pub counts_as: CountsAs,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CountsAs {
    #[default]
    Messages,
    /// The hash of the value that `distinct` counts, if it has one.
    Value(Option<u64>),
}

/// Which matcher of the signature matched.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Step(u8),
    Without,
    Recovery,
}
