//! The results of operations on a host's state.

use super::episode::{Episode, Tally};
use super::near_misses::NearMisses;
use super::placed::{Key, Moment, SharedHit};
use super::trace::{Decision, Outcome};
use crate::alert::Resolution;
use crate::signature::Signature;

/// What an operation on a host's state has to tell the correlator.
#[derive(Default)]
pub struct Effects {
    /// Whether the signature is a cause or a symptom, so that its ended episodes may still be needed.
    pub keeps_ended: bool,
    /// Episodes as they were when they fired or ended.
    pub changes: Vec<Episode>,
    pub overflow: u64,
    pub trace: Option<Vec<Decision>>,
    /// Kept only for a replay.
    pub near_misses: Option<NearMisses>,
}

impl Effects {
    /// These messages can no longer make the rule fire. `end` is the recovery or reboot that is the reason, if any.
    pub fn miss(
        &mut self,
        rule: &Signature,
        key: &Key,
        tally: impl FnOnce() -> Option<Tally>,
        end: Option<(Moment, Resolution)>,
    ) {
        if let Some(near_misses) = &mut self.near_misses
            && let Some(tally) = tally()
        {
            near_misses.add(rule, key, tally, end);
        }
    }

    pub fn decide(&mut self, message: &SharedHit, outcome: Outcome) {
        if let Some(trace) = &mut self.trace {
            trace.push(Decision { message: message.clone(), outcome });
        }
    }
}
