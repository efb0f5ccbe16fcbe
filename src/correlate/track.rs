//! Where one key stands, and when its time is up.

use super::episode::Episode;
use super::placed::ClockTime;
use super::threshold::Window;
use crate::signature::Signature;
use crate::time::Time;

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

    pub fn last_heard(&self) -> ClockTime {
        match self {
            Self::Counting(window) => window.last_heard,
            Self::Waiting { episode, .. } | Self::Open(episode) => episode.tally.last_heard,
        }
    }

    pub fn is_due(&self, rule: &Signature, now: Option<Time>) -> bool {
        let due = match self {
            Self::Counting(window) => Some(window.last_heard.time + rule.within),
            Self::Waiting { met, .. } => Some(*met + rule.within),
            Self::Open(episode) => episode.quiet_at(rule),
        };
        due.zip(now).is_some_and(|(due, now)| now > due)
    }
}
