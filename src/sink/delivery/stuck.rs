//! An alert on which the receiver keeps failing must not block those behind it. No I/O and no clock.
//!
//! HTTP 500 can mean that the receiver is broken, or that it chokes on this one alert. To tell which, later alerts are
//! sent ahead. Only if the receiver takes one of those, and still fails on this one, is it given up.

use std::collections::HashSet;

use crate::outbox::Entry;

/// Enough for a short fault to pass with all alerts still in order.
const FAILURES_BEFORE_OVERTAKING: u32 = 6;
const FAILURES_AFTER_BEING_OVERTAKEN: u32 = 4;
/// How far into the queue later alerts are looked for.
pub const LOOK_AHEAD: usize = 256;

/// The entry at the head of the queue, while it fails.
pub struct Stuck {
    pub number: i64,
    failures: u32,
    failures_when_overtaken: Option<u32>,
    /// Later entries that have failed too. The others are tried first.
    also_failed: HashSet<i64>,
}

impl Stuck {
    pub fn new(number: i64) -> Self {
        Self { number, failures: 0, failures_when_overtaken: None, also_failed: HashSet::new() }
    }

    pub fn failed(&mut self) {
        self.failures += 1;
    }

    pub fn is_to_blame(&self) -> bool {
        self.failures_when_overtaken.is_some_and(|then| self.failures >= then + FAILURES_AFTER_BEING_OVERTAKEN)
    }

    pub fn may_be_overtaken(&self) -> bool {
        self.failures >= FAILURES_BEFORE_OVERTAKING
    }

    /// Of the entries from the head on, those that may go ahead. One alert's own entries always stay in order.
    pub fn overtakers(&mut self, mut entries: Vec<Entry>) -> Vec<Entry> {
        let mut ids = HashSet::new();
        entries.retain(|entry| ids.insert(entry.body.id()) && entry.number > self.number);
        if entries.iter().all(|entry| self.also_failed.contains(&entry.number)) {
            self.also_failed.clear();
        }
        entries.retain(|entry| !self.also_failed.contains(&entry.number));
        entries
    }

    pub fn overtaken(&mut self) {
        self.failures_when_overtaken.get_or_insert(self.failures);
    }

    pub fn failed_too(&mut self, number: i64) {
        self.also_failed.insert(number);
    }
}
