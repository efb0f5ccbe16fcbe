//! Each source's idea of the time: that of its latest line, and once it has caught up, running on with the wall clock.
//!
//! So an old log is followed to the same findings as it is replayed to, and a step of the system clock ends nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use crate::correlate::ClockId;
use crate::time::{Period, Time};

/// How long windows wait for another source that has a backlog.
const MAX_HOLD: Duration = Duration::from_secs(5);
/// How much later than a file the journal may show a line, which every window allows for.
const LATENCY: Period = Period::seconds(1);

#[derive(Default)]
pub struct Clocks {
    readings: BTreeMap<ClockId, (Time, Instant)>,
    /// `None` is a source that has not been heard from yet, which holds every clock still.
    behind: BTreeSet<Option<ClockId>>,
    behind_since: Option<Instant>,
}

impl Clocks {
    /// Each clock is as far from the wall clock as it was when it was saved, so it has run on while sigtail was down.
    pub fn from_stored(leads: &[(u64, i64)]) -> Self {
        let reading = |&(clock, lead)| (ClockId(clock), (Time::now() + Period::micros(lead), Instant::now()));
        Self { readings: leads.iter().map(reading).collect(), ..Self::default() }
    }

    pub fn to_stored(&self) -> Vec<(u64, i64)> {
        self.readings.keys().map(|&clock| (clock.0, (self.reading(clock) - Time::now()).as_micros())).collect()
    }

    /// Forgets the clocks that nothing is waiting on.
    pub fn keep_only(&mut self, in_use: &BTreeSet<ClockId>) {
        self.readings.retain(|clock_id, _| in_use.contains(clock_id));
    }

    pub fn set(&mut self, clock_id: ClockId, time: Time) {
        self.readings.insert(clock_id, (time, Instant::now()));
    }

    pub fn set_behind(&mut self, behind: BTreeSet<Option<ClockId>>) {
        self.behind_since = if behind.is_empty() { None } else { self.behind_since.or(Some(Instant::now())) };
        self.behind = behind;
    }

    /// Whether every source has caught up, or has had its time to.
    pub fn have_settled(&self) -> bool {
        self.behind_since.is_none_or(|since| since.elapsed() > MAX_HOLD)
    }

    /// `None` while another source may yet bring a line from before this time.
    pub fn now(&self, clock_id: ClockId) -> Option<Time> {
        let waits = !self.have_settled() && self.behind.iter().any(|other| *other != Some(clock_id));
        (!waits).then(|| self.reading(clock_id) - LATENCY)
    }

    fn reading(&self, clock_id: ClockId) -> Time {
        match self.readings.get(&clock_id) {
            Some((time, _)) if self.behind.contains(&Some(clock_id)) => *time,
            Some((time, at)) => *time + at.elapsed().into(),
            None => Time::now(),
        }
    }
}
