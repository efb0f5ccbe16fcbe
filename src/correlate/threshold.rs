//! `count` and `for`: the messages of one key that have not yet been enough to fire.

use std::collections::VecDeque;

use super::episode::Tally;
use super::placed::{ClockTime, CountsAs, SharedHit};
use super::trace::Outcome;
use crate::search::Repeats;
use crate::time::{Period, Time};

/// Room for messages on other clocks. Those may be far from the clock of the newest message, so it cannot age them.
const SPARE: usize = 64;

#[derive(Clone, Copy)]
pub struct Threshold {
    pub count: usize,
    pub lasting: Option<Period>,
    pub within: Period,
}

impl Threshold {
    /// How many of the messages that a hit stands for fall within one window.
    fn most_in_a_window(self, message: &SharedHit) -> usize {
        let Some(Repeats { count, span }) = message.hit.repeats else { return 1 };
        // A state that has held for long enough would have been logged as often as any rule asks.
        if count <= 1 {
            return if span >= self.lasting.unwrap_or(self.within) { self.count } else { 1 };
        }
        let share = (self.within.as_micros() as f64 / span.as_micros() as f64).min(1.0);
        1_usize.saturating_add(((count - 1) as f64 * share) as usize)
    }

    /// Since when the messages that a hit stands for have come with no gap longer than the window.
    fn unbroken_since(self, message: &SharedHit) -> Time {
        let is_sparse = message.count() > 1 && self.most_in_a_window(message) == 1;
        if is_sparse { message.time() } else { message.start() }
    }
}

#[derive(Clone, Debug)]
pub struct Window {
    /// In order of time.
    pub recent: VecDeque<Counted>,
    /// With `for`: every message since the last gap.
    pub run: Option<Tally>,
    pub last_heard: ClockTime,
}

/// A message in a window.
#[derive(Clone, Debug)]
pub enum Counted {
    /// With `for` the evidence comes from the run, and a window of hundreds need not hold or store their text.
    Time(ClockTime),
    Message(SharedHit),
}

impl Counted {
    fn clock_time(&self) -> ClockTime {
        match self {
            Self::Time(time) => *time,
            Self::Message(message) => message.clock_time(),
        }
    }

    fn time(&self) -> Time {
        self.clock_time().time
    }

    pub fn message(&self) -> Option<&SharedHit> {
        if let Self::Message(message) = self { Some(message) } else { None }
    }
}

impl Window {
    pub fn new(message: &SharedHit) -> Self {
        Self { recent: VecDeque::new(), run: None, last_heard: message.clock_time() }
    }

    /// The messages that meet the threshold, or how far they are from it. `missed` gets those that can no longer count.
    pub fn add(
        &mut self,
        threshold: Threshold,
        message: &SharedHit,
        mut missed: impl FnMut(&SharedHit),
    ) -> Result<Tally, Outcome> {
        let Threshold { count, lasting, within } = threshold;
        self.last_heard = message.clock_time();
        let stale = |old: &mut Counted| {
            old.clock_time().clock == message.clock_id && (message.time() - old.time()).abs() > within
        };
        let mut forget = |old: Counted| old.message().filter(|_| lasting.is_none()).map(&mut missed);
        while let Some(old) = self.recent.pop_front_if(stale).or_else(|| self.recent.pop_back_if(stale)) {
            forget(old);
        }
        let is_distinct = message.counts_as != CountsAs::Messages;
        if is_distinct {
            // Only the latest message with each value is kept, so the window's length is the number of values.
            self.recent.retain(|old| old.message().is_none_or(|old| old.counts_as != message.counts_as));
        }
        if self.recent.len() >= count + SPARE {
            self.recent.pop_front().and_then(forget);
        }
        let place = self.recent.partition_point(|old| old.time() <= message.time());
        let is_needed = lasting.is_none() || is_distinct;
        let counted = if is_needed { Counted::Message(message.clone()) } else { Counted::Time(message.clock_time()) };
        self.recent.insert(place, counted);
        if lasting.is_some() {
            match &mut self.run {
                Some(run) => run.add(message),
                None => self.run = Some(Tally::new(message)),
            }
        }

        let fullest = self.fullest_window(place, within);
        let count_now =
            (fullest.len() - 1).saturating_add(if is_distinct { 1 } else { threshold.most_in_a_window(message) });
        let since =
            self.run.as_ref().map(|run| threshold.unbroken_since(&run.first).min(threshold.unbroken_since(message)));
        let lasted = self.run.as_ref().zip(since).map_or(Period::ZERO, |(run, since)| run.latest.time() - since);
        let enough = count_now >= count && lasting.is_none_or(|lasting| lasted >= lasting);
        let counted = || Tally::of(self.recent.range(fullest.clone()).filter_map(Counted::message));
        let tally = enough.then(|| self.run.clone().or_else(counted));
        tally.flatten().ok_or(Outcome::Counted { count: count_now, lasted })
    }

    /// Of the windows that hold the message at `place`, the one with the most messages.
    fn fullest_window(&self, place: usize, within: Period) -> std::ops::Range<usize> {
        let time = self.recent[place].time();
        let ends = (place..self.recent.len()).take_while(|&end| self.recent[end].time() <= time + within);
        let window =
            |end: usize| self.recent.partition_point(|old| old.time() < self.recent[end].time() - within)..end + 1;
        ends.take(SPARE).map(window).max_by_key(ExactSizeIterator::len).unwrap_or(place..place + 1)
    }

    pub fn latest(&self) -> Option<&SharedHit> {
        self.run.as_ref().map(|run| &run.latest).or_else(|| self.recent.back()?.message())
    }

    pub fn into_tally(self) -> Option<Tally> {
        self.run.or_else(|| Tally::of(self.recent.iter().filter_map(Counted::message)))
    }
}
