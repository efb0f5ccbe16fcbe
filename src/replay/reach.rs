//! How far a log reaches in time. Its lines may be in any order, and one of its stamps may be wrong.

use crate::record::{Calendar, Span, Stamp};
use crate::time::{Period, Time};

/// A log that goes on after a stamp this far ahead of all its others did not really get there.
const LEAP: Period = Period::minutes(60);
/// A log's last line may follow a long silence, but not one as long as this.
const LONGEST_SILENCE: Period = Period::days(30);
/// In a log of [`MANY_LINES`], one line is not believed after a silence that is longer than this, and also as long as
/// [`MISSED_LINES`] of its lines usually take.
const ODD_SILENCE: Period = Period::days(1);
const MANY_LINES: u64 = 20;
const MISSED_LINES: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub start: Time,
    pub end: Time,
    /// Where it would end without its latest line, if it has another.
    pub end_of_others: Option<Time>,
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
        let [.., before, latest] = *times else {
            return Some(Self { start, end: start, end_of_others: (!span.is_single).then_some(start), stray: None });
        };
        let is_shared = time(span.latest[0]) == Some(latest);
        let is_alone = !is_shared && latest - before > LEAP;
        let is_at_an_end = latest == last || (latest == first && last == start);
        let is_impossible = latest - before > LONGEST_SILENCE || (before <= written_by && latest > written_by);
        Some(Self {
            start,
            end: if is_alone && (is_impossible || !is_at_an_end) { before } else { latest },
            end_of_others: Some(if is_shared { latest } else { before }),
            stray: (is_alone && is_impossible).then_some(latest),
        })
    }
}

/// Takes back the end of a log of this many `lines`, if one line alone puts it far beyond the log's own rhythm. That
/// line keeps its time, which may be right, but is no proof that anything has stopped.
pub fn doubt_lone_end(reaches: &mut [&mut Reach], lines: u64) {
    reaches.sort_by_key(|reach| reach.end);
    let Some(start) = reaches.iter().map(|reach| reach.start).min() else { return };
    let Some((latest, others)) = reaches.split_last_mut() else { return };
    let Some(before) = latest.end_of_others.max(others.last().map(|reach| reach.end)) else { return };
    let silence = latest.end - before;
    let usual_gap = || (before - start).as_micros() / i64::try_from(lines).unwrap_or(i64::MAX);
    if lines >= MANY_LINES && silence > ODD_SILENCE && silence.as_micros() / MISSED_LINES > usual_gap() {
        latest.end = latest.end_of_others.unwrap_or(before);
    }
}
