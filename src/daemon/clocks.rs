//! Each source's idea of the time: that of its latest line, and once it has caught up, running on with the wall clock.
//!
//! So an old log is followed to the same findings as it is replayed to.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use crate::correlate::ClockId;
use crate::time::{Period, Time};

/// How long windows wait for another source that has a backlog.
const MAX_HOLD: Duration = Duration::from_secs(5);
/// How much later than a file the journal may show a line, which every window allows for.
const LATENCY: Period = Period::seconds(1);
/// A smaller step is no more than windows allow for anyway, and may only be a pause between reading the two clocks.
const MIN_STEP: Period = Period::seconds(2);

#[derive(Default)]
pub struct Clocks {
    /// The system clock at the last look for a step.
    system: Option<(Time, Instant)>,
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

    /// By how much the system clock has been set since the last call. The logs' stamps will jump by as much, so every
    /// clock is moved along.
    pub fn take_step(&mut self, now: Time) -> Option<Period> {
        let (before, at) = self.system.replace((now, Instant::now()))?;
        let step = Some(now - (before + at.elapsed().into())).filter(|step| step.abs() >= MIN_STEP)?;
        self.readings.values_mut().for_each(|(time, _)| *time = *time + step);
        Some(step)
    }

    /// The time of its latest line, and all that has passed since.
    pub fn running(&self, clock_id: ClockId) -> Time {
        self.readings.get(&clock_id).map_or_else(Time::now, |(time, at)| *time + at.elapsed().into())
    }

    pub fn set(&mut self, clock_id: ClockId, time: Time) {
        self.readings.insert(clock_id, (time, Instant::now()));
    }

    pub fn set_behind(&mut self, behind: BTreeSet<Option<ClockId>>) {
        self.behind_since = if behind.is_empty() { None } else { self.behind_since.or(Some(Instant::now())) };
        self.behind = behind;
    }

    pub fn have_caught_up(&self) -> bool {
        self.behind.is_empty()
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
            _ => self.running(clock_id),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_of_the_system_clock_moves_every_clock_along() {
        let (mut clocks, start, hour) = (Clocks::default(), Time::now(), Period::minutes(60));
        clocks.set(ClockId(1), start);
        assert_eq!(clocks.take_step(start), None);
        let step = clocks.take_step(start + hour).unwrap();
        assert!((hour.as_micros() / 2..=hour.as_micros()).contains(&step.as_micros()));
        assert!(clocks.running(ClockId(1)) >= start + step);
    }
}
