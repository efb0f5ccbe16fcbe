//! Where one key stands, and when its time is up.

use serde::{Deserialize, Serialize};

use super::ClockId;
use super::episode::Episode;
use super::threshold::Window;
use crate::signature::Signature;
use crate::time::Time;

#[derive(Serialize, Deserialize)]
pub enum Track {
    Counting(Window),
    /// The rule was met at `met`, and `without` must stay away for a window.
    Waiting {
        episode: Episode,
        met: Time,
    },
    Open(Episode),
}

impl Track {
    pub fn episode(&self) -> Option<&Episode> {
        match self {
            Self::Counting(_) => None,
            Self::Waiting { episode, .. } | Self::Open(episode) => Some(episode),
        }
    }

    pub fn pulse(&self) -> (ClockId, Time) {
        match self {
            Self::Counting(window) => window.pulse,
            Self::Waiting { episode, .. } | Self::Open(episode) => episode.tally.pulse,
        }
    }

    pub fn is_due(&self, rule: &Signature, now: Option<Time>) -> bool {
        let due = match self {
            Self::Counting(window) => Some(window.pulse.1 + rule.within),
            Self::Waiting { met, .. } => Some(*met + rule.within),
            Self::Open(episode) => episode.quiet_at(rule),
        };
        due.zip(now).is_some_and(|(due, now)| now > due)
    }
}
