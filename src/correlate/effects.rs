//! The results of operations on a watch.

use super::episode::Episode;
use super::placed::Seen;
use super::{Decision, Outcome};

/// What an operation on a watch has to tell the correlator.
#[derive(Default)]
pub struct Effects {
    pub keeps_ended: bool,
    /// Episodes as they were when they fired or ended.
    pub changes: Vec<Episode>,
    pub overflow: u64,
    pub trace: Option<Vec<Decision>>,
}

impl Effects {
    pub fn decide(&mut self, message: &Seen, outcome: Outcome) {
        if let Some(trace) = &mut self.trace {
            trace.push(Decision { message: message.clone(), outcome });
        }
    }
}
