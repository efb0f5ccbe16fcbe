//! Supplies the year and zone that a stamp lacks.

use std::cell::Cell;

use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use super::stamp::{PLACEHOLDER_YEAR, Stamp, civil};
use crate::time::{Period, Time};

const QUARTER_HOUR: i64 = Period::minutes(15).as_micros();

/// A stamp that has a year, and perhaps a zone. Stamps that lack them are taken to lie near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Anchor {
    pub time: Time,
    pub offset: Option<i32>,
}

impl Anchor {
    pub fn of(stamp: Stamp) -> Option<Self> {
        match stamp {
            Stamp::Exact { time, offset } => Some(Self { time, offset }),
            Stamp::Local(time) => Some(Self { time, offset: None }),
            Stamp::Yearless(_) | Stamp::Uptime(_) => None,
        }
    }

    /// What a line's second stamp tells of its first, if both are of the same moment: the year, and if the second is
    /// exact, the zone in which the first was written.
    pub fn between(first: Stamp, second: Stamp) -> Option<Self> {
        /// How long a line may take from its program to the log.
        const DELAY: i64 = Period::seconds(30).as_micros();
        const FURTHEST_ZONE: i64 = Period::minutes(14 * 60).as_micros();
        let time = Self::of(second)?.time;
        let clock = match first {
            Stamp::Yearless(clock) => in_year(utc(clock), utc(time).year())?,
            Stamp::Local(clock) => clock,
            Stamp::Exact { .. } | Stamp::Uptime(_) => return None,
        };
        let ahead = (clock - time).as_micros();
        let offset = (ahead + QUARTER_HOUR / 2).div_euclid(QUARTER_HOUR) * QUARTER_HOUR;
        let is_exact = matches!(second, Stamp::Exact { .. });
        (offset.abs() <= FURTHEST_ZONE && (ahead - offset).abs() <= DELAY)
            .then(|| Self { time, offset: i32::try_from(offset / 1_000_000).ok().filter(|_| is_exact) })
    }

    pub fn zone(self) -> Option<TimeZone> {
        Offset::from_seconds(self.offset?).ok().map(TimeZone::fixed)
    }
}

/// A zone, and the twelve months in which a stamp with no year falls. That keeps a log in order across New Year.
#[derive(Clone, Debug)]
pub struct Calendar {
    zone: TimeZone,
    /// The start of the twelve months: its year, and its place in the placeholder year.
    first_year: i16,
    first_day: Time,
    /// The latest quarter of an hour that was looked up, and what to add to a stamp in it. No zone changes within one.
    latest: Cell<(i64, Period)>,
}

impl Calendar {
    /// For the twelve months from `start`.
    pub fn starting(start: Time, zone: TimeZone) -> Self {
        let start = utc(Time::from_micros(start.as_micros() / QUARTER_HOUR * QUARTER_HOUR));
        Self {
            zone,
            first_year: start.year(),
            first_day: in_year(start, PLACEHOLDER_YEAR).unwrap_or_default(),
            latest: Cell::default(),
        }
    }

    /// For a log that was written no later than `end`, give or take a zone.
    pub fn ending(end: Time, zone: TimeZone) -> Self {
        Self::starting(end - Period::days(363), zone)
    }

    /// For a log that was written within six months of `middle`.
    pub fn around(middle: Time, zone: TimeZone) -> Self {
        Self::starting(middle - Period::days(183), zone)
    }

    /// The time that a stamp means; none for one that counts from the boot.
    pub fn time(&self, stamp: Stamp) -> Option<Time> {
        let (written, quarter) = match stamp {
            Stamp::Exact { time, .. } => return Some(time),
            Stamp::Uptime(_) => return None,
            Stamp::Local(clock) => (clock, 1 + clock.as_micros() / QUARTER_HOUR),
            Stamp::Yearless(clock) => (clock, -1 - clock.as_micros() / QUARTER_HOUR),
        };
        if self.latest.get().0 != quarter {
            let year = self.first_year + i16::from(written < self.first_day);
            let clock = if stamp.has_year() { written } else { in_year(utc(written), year)? };
            self.latest.set((quarter, Time::from(self.zone.to_timestamp(utc(clock)).ok()?) - written));
        }
        Some(written + self.latest.get().1)
    }
}

fn utc(time: Time) -> DateTime {
    Offset::UTC.to_datetime(time.timestamp())
}

/// The same day and clock in another year, where 29 February may become 1 March.
fn in_year(clock: DateTime, year: i16) -> Option<Time> {
    let micros = clock.time().duration_since(jiff::civil::Time::midnight()).as_micros();
    civil(year.into(), clock.month().into(), clock.day().into(), micros.try_into().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::stamp::yearless;

    fn time(text: &str) -> Time {
        text.parse::<jiff::Timestamp>().unwrap().into()
    }

    #[test]
    fn a_log_across_new_year_stays_in_order() {
        let calendar = Calendar::ending(time("2026-01-02T00:00:00Z"), TimeZone::UTC);
        assert_eq!(calendar.time(yearless(12, 31, 0).unwrap()), Some(time("2025-12-31T00:00:00Z")));
        assert_eq!(calendar.time(yearless(1, 1, 0).unwrap()), Some(time("2026-01-01T00:00:00Z")));
    }

    #[test]
    fn the_zone_applies_only_to_stamps_without_one() {
        let calendar = Calendar::around(time("2024-03-01T00:00:00Z"), TimeZone::fixed(jiff::tz::offset(2)));
        assert_eq!(calendar.time(yearless(2, 29, 0).unwrap()), Some(time("2024-02-28T22:00:00Z")));
        assert_eq!(calendar.time(Stamp::epoch(5)), Some(Time::from_micros(5)));
    }
}
