//! `count` and `for`: the messages of one key that have not yet been enough to fire.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::episode::Tally;
use super::placed::Seen;
use super::{ClockId, Outcome};
use crate::time::{Period, Time};

/// Room for messages of other clocks, whose clocks may be far from that of the newest message.
const SPARE: usize = 64;

#[derive(Clone, Copy)]
pub struct Threshold {
    pub count: usize,
    pub lasting: Option<Period>,
    pub within: Period,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Window {
    /// In order of time.
    recent: VecDeque<Counted>,
    /// With `for`: every message since the last gap.
    run: Option<Tally>,
    pub pulse: (ClockId, Time),
}

/// A message in a window.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Counted {
    /// With `for` the evidence comes from the run, and a window of hundreds need not hold or store their text.
    Beat(ClockId, Time),
    Message(Seen),
}

impl Counted {
    fn pulse(&self) -> (ClockId, Time) {
        match self {
            Self::Beat(clock_id, time) => (*clock_id, *time),
            Self::Message(seen) => (seen.clock_id, seen.time()),
        }
    }

    fn time(&self) -> Time {
        self.pulse().1
    }

    fn message(&self) -> Option<&Seen> {
        if let Self::Message(seen) = self { Some(seen) } else { None }
    }
}

impl Window {
    pub fn new(seen: &Seen) -> Self {
        Self { recent: VecDeque::new(), run: None, pulse: (seen.clock_id, seen.time()) }
    }

    /// The messages that meet the threshold, or how far they are from it. `missed` gets those that can no longer count.
    pub fn add(&mut self, threshold: Threshold, seen: &Seen, mut missed: impl FnMut(&Seen)) -> Result<Tally, Outcome> {
        let Threshold { count, lasting, within } = threshold;
        self.pulse = (seen.clock_id, seen.time());
        let stale = |old: &mut Counted| old.pulse().0 == seen.clock_id && (seen.time() - old.time()).abs() > within;
        let mut forget = |old: Counted| old.message().map(&mut missed);
        while let Some(old) = self.recent.pop_front_if(stale).or_else(|| self.recent.pop_back_if(stale)) {
            forget(old);
        }
        if self.recent.len() >= count + SPARE {
            self.recent.pop_front().and_then(forget);
        }
        let place = self.recent.partition_point(|old| old.time() <= seen.time());
        if lasting.is_none() {
            self.recent.insert(place, Counted::Message(seen.clone()));
        } else {
            self.recent.insert(place, Counted::Beat(seen.clock_id, seen.time()));
            match &mut self.run {
                Some(run) => run.add(seen),
                None => self.run = Some(Tally::new(seen)),
            }
        }

        let fullest = self.fullest_window(place, within);
        let lasted = self.run.as_ref().map_or(Period::ZERO, |run| run.latest.time() - run.first.time());
        let enough = fullest.len() >= count && lasting.is_none_or(|lasting| lasted >= lasting);
        let counted = || Tally::of(self.recent.range(fullest.clone()).filter_map(Counted::message));
        let tally = enough.then(|| self.run.clone().or_else(counted));
        tally.flatten().ok_or(Outcome::Counted { count: fullest.len(), lasted })
    }

    /// Of the windows that hold the message at `place`, the one with the most messages.
    fn fullest_window(&self, place: usize, within: Period) -> std::ops::Range<usize> {
        let time = self.recent[place].time();
        let ends = (place..self.recent.len()).take_while(|&end| self.recent[end].time() <= time + within);
        let window =
            |end: usize| self.recent.partition_point(|old| old.time() < self.recent[end].time() - within)..end + 1;
        ends.take(SPARE).map(window).max_by_key(ExactSizeIterator::len).unwrap_or(place..place + 1)
    }

    pub fn into_tally(self) -> Option<Tally> {
        self.run.or_else(|| Tally::of(self.recent.iter().filter_map(Counted::message)))
    }
}
