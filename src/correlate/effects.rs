//! The results of operations on a host's state.

use super::episode::Episode;
use super::placed::SharedHit;
use super::trace::{Decision, Outcome};

/// What an operation on a host's state has to tell the correlator.
#[derive(Default)]
pub struct Effects {
    /// Whether the signature is a cause or a symptom, so that its ended episodes may still be needed.
    pub keeps_ended: bool,
    /// Episodes as they were when they fired or ended.
    pub changes: Vec<Episode>,
    pub overflow: u64,
    pub trace: Option<Vec<Decision>>,
}

impl Effects {
    pub fn decide(&mut self, message: &SharedHit, outcome: Outcome) {
        if let Some(trace) = &mut self.trace {
            trace.push(Decision { message: message.clone(), outcome });
        }
    }
}
