//! A hit that has been placed in time and on a host.

use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::alert::Evidence;
use crate::search::{Captures, Hit};
use crate::time::Time;

/// Unknown hosts equal each other.
pub type Host = Option<CompactString>;

/// One value for each name in a signature's `key`.
pub type Key = SmallVec<[Option<CompactString>; 2]>;

/// A clock that windows are measured on: a host's logs in replay, one source in the daemon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ClockId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Logged(Time),
    /// The log gave no time. This one only orders the message, and is never shown.
    Assumed(Time),
}

impl Moment {
    pub fn time(self) -> Time {
        let (Self::Logged(time) | Self::Assumed(time)) = self;
        time
    }

    pub fn logged(self) -> Option<Time> {
        matches!(self, Self::Logged(_)).then(|| self.time())
    }

    /// Another time that is as well known as this one.
    pub fn moved_to(self, time: Time) -> Self {
        match self {
            Self::Logged(_) => Self::Logged(time),
            Self::Assumed(_) => Self::Assumed(time),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlacedHit {
    pub at: Moment,
    #[serde(rename = "lane")]
    pub clock_id: ClockId,
    pub host: Host,
    pub source: Arc<str>,
    pub hit: Hit,
    /// Orders the hits of one instant.
    pub(super) arrival: u64,
}

pub(super) type Seen = Arc<PlacedHit>;

impl PlacedHit {
    pub fn new(at: Moment, clock_id: ClockId, host: Host, source: Arc<str>, hit: Hit) -> Self {
        Self { at, clock_id, host, source, hit, arrival: 0 }
    }

    pub fn time(&self) -> Time {
        self.at.time()
    }

    pub(super) fn order(&self) -> (Time, u64) {
        (self.time(), self.arrival)
    }

    /// The capture of this name, or else that part of the context.
    pub(super) fn lookup<'a>(&'a self, captures: &'a Captures, name: &str) -> Option<&'a CompactString> {
        let in_context = || if name == "host" { self.host.as_ref() } else { self.hit.context.get(name) };
        captured(captures, name).or_else(in_context)
    }

    pub(super) fn key(&self, names: &[String], captures: &Captures) -> Key {
        names.iter().map(|name| self.lookup(captures, name).cloned()).collect()
    }

    pub(super) fn evidence(&self) -> Evidence {
        let context = &self.hit.context;
        let name = |name: &Option<CompactString>| name.as_deref().map(str::to_owned);
        Evidence {
            source: self.source.to_string(),
            line: self.hit.line,
            time: self.at.logged(),
            component: name(&context.component),
            namespace: name(&context.namespace),
            pod: name(&context.pod),
            container: name(&context.container),
            text: self.hit.text.clone(),
            surroundings: self.hit.surroundings.clone(),
        }
    }
}

pub(super) fn captured<'a>(captures: &'a Captures, name: &str) -> Option<&'a CompactString> {
    captures.iter().find(|(known, _)| known == name).map(|(_, value)| value)
}

/// A name that both capture, with different values.
pub(super) fn disagreement<'a>(these: &'a Captures, those: &Captures) -> Option<&'a CompactString> {
    these.iter().find(|(name, value)| captured(those, name).is_some_and(|other| other != value)).map(|(name, _)| name)
}

/// Whether the keys are equal wherever both are known.
pub(super) fn keys_agree(this: &Key, that: &Key) -> bool {
    this.iter().zip(that).all(|(one, other)| one.is_none() || other.is_none() || one == other)
}

pub(super) fn add_missing(captures: &mut Captures, more: &Captures) {
    for capture in more {
        if captured(captures, &capture.0).is_none() {
            captures.push(capture.clone());
        }
    }
}
