//! How far a log reaches in time. Its lines may be in any order, and one of its stamps may be wrong.

use crate::record::{Calendar, Span, Stamp};
use crate::time::{Period, Time};

/// A log that goes on after a stamp this far ahead of all its others did not really get there.
const LEAP: Period = Period::minutes(60);
/// A log's last line may follow a long silence, but not one as long as this.
const LONGEST_SILENCE: Period = Period::days(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub start: Time,
    pub end: Time,
    /// A stamp so far beyond the end that it cannot be right.
    pub stray: Option<Time>,
}

impl Reach {
    /// `written_by` is the latest that any line can be from. `None` for stamps that count from the boot.
    pub fn of(span: &Span, calendar: &Calendar, written_by: Time) -> Option<Self> {
        let time = |stamp: Stamp| calendar.time(stamp);
        let (first, earliest, last) = (time(span.first)?, time(span.earliest)?, time(span.last[1])?);
        // Around New Year the stamp with the highest value is not the latest, so all that were kept are compared.
        let mut times = vec![first, earliest, last, time(span.last[0])?, time(span.latest[0])?, time(span.latest[1])?];
        times.sort();
        times.dedup();
        let start = times[0];
        let [.., before, latest] = *times else { return Some(Self { start, end: start, stray: None }) };
        let is_alone = time(span.latest[0]) != Some(latest) && latest - before > LEAP;
        let is_at_an_end = latest == last || (latest == first && last == start);
        let is_impossible = latest - before > LONGEST_SILENCE || (before <= written_by && latest > written_by);
        Some(Self {
            start,
            end: if is_alone && (is_impossible || !is_at_an_end) { before } else { latest },
            stray: (is_alone && is_impossible).then_some(latest),
        })
    }
}
