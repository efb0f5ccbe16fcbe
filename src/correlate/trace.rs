//! The correlator's account of what it did with each message, for `sigtail explain`.

use std::sync::Arc;

use compact_str::CompactString;

use super::placed::PlacedHit;
use crate::alert::Resolution;
use crate::time::Period;

#[derive(Clone, Debug)]
pub struct Decision {
    /// The message that was decided on; for an alert that fires after a wait or ends, its latest.
    pub message: Arc<PlacedHit>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// It came this long after the boot.
    InGrace(Period),
    /// It is not enough yet: this many are in the window, and they have kept coming this long.
    Counted {
        count: usize,
        lasted: Period,
    },
    /// It lacks the value that `distinct` counts.
    NoValue,
    /// A reboot or a recovery came after it, so `count` and `for` start again.
    Restarted(Resolution),
    /// `absent` now waits for the next such message.
    Expected,
    Incomplete(Obstacle),
    /// The rule is met, and waits out `without`.
    Waiting,
    /// The rule was met, but this message matched `without`.
    Cancelled(Arc<PlacedHit>),
    /// The wait was cut short by a reboot or a recovery.
    Abandoned(Resolution),
    Fired,
    /// It was added to an alert that is open or waiting.
    Joined,
    Resolved(Resolution),
    /// There was no room for another key.
    Overflow,
}

/// Why the messages so far do not complete an `all` or a `sequence`, from the least telling reason to the most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Order,
    /// One message would have had to serve two steps.
    SameMessage,
    Apart(Period),
    /// Two steps captured different values under this name.
    Differs(CompactString),
    /// These steps, counted from 0, have no message in the window.
    Missing(Vec<usize>),
}
