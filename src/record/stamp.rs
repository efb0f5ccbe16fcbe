//! Time stamps as logs write them, which is often without a year or a zone.

use serde::{Deserialize, Serialize};

use super::cursor::{Cursor, value};
use crate::stored;
use crate::time::{Period, Time};

/// Stands in for a missing year. It is a leap year, so every date exists in it.
pub const PLACEHOLDER_YEAR: i16 = 2000;

/// What a line says about its time. A [`Calendar`](super::Calendar) supplies the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stamp {
    /// `offset` is the zone in which it was written, in seconds east of UTC; a count from the epoch has none.
    Exact { time: Time, offset: Option<i32> },
    /// A wall-clock reading, held as if it were UTC.
    Local(Time),
    /// A wall-clock reading, held as if it were UTC in [`PLACEHOLDER_YEAR`].
    Yearless(Time),
    /// Counted from the boot.
    Uptime(Period),
}

/// Only stamps of one kind can be compared without a calendar.
pub type StampKind = std::mem::Discriminant<Stamp>;

impl Stamp {
    #[inline]
    pub fn kind(self) -> StampKind {
        std::mem::discriminant(&self)
    }

    /// Microseconds, for comparing with another stamp of the same kind.
    #[inline]
    pub fn value(self) -> i64 {
        match self {
            Self::Exact { time, .. } | Self::Local(time) | Self::Yearless(time) => time.as_micros(),
            Self::Uptime(uptime) => uptime.as_micros(),
        }
    }

    pub fn since(self, earlier: Self) -> Option<Period> {
        (self.kind() == earlier.kind()).then(|| Period::micros(self.value() - earlier.value()))
    }

    pub fn uptime(self) -> Option<Period> {
        if let Self::Uptime(uptime) = self { Some(uptime) } else { None }
    }

    /// A time as it stands in a field of its own: in ISO form, as a count from the epoch, or as Kibana and
    /// Azure write it.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let in_words = |format| {
            let clock = jiff::civil::DateTime::strptime(format, text).ok()?;
            Some(Self::Local(jiff::tz::Offset::UTC.to_timestamp(clock).ok()?.into()))
        };
        // With AM or PM, the month comes first. Without, `3/2/2026` could be either of two days, and is not read.
        const FORMATS: [&str; 3] = ["%b %d, %Y @ %H:%M:%S%.f", "%m/%d/%Y, %I:%M:%S%.f %p", "%m/%d/%Y %I:%M:%S%.f %p"];
        let plain = iso(&mut Cursor(text.as_bytes())).or_else(|| epoch_number(text.as_bytes()));
        plain.or_else(|| FORMATS.into_iter().find_map(in_words))
    }

    pub fn epoch(micros: i64) -> Self {
        Self::Exact { time: Time::from_micros(micros), offset: None }
    }

    pub fn has_year(self) -> bool {
        matches!(self, Self::Exact { .. } | Self::Local(_))
    }

    /// A wall-clock reading in a zone that may be unknown.
    pub(super) fn zoned(clock: Time, offset: Option<i32>) -> Self {
        match offset {
            Some(seconds) => Self::Exact { time: clock - Period::seconds(seconds.into()), offset },
            None => Self::Local(clock),
        }
    }
}

/// The wall-clock reading as if it were UTC. Days are counted in 400-year eras that start in March.
#[inline(always)]
pub fn civil(year: i64, month: i64, day: i64, micros_of_day: i64) -> Option<Time> {
    if !(1..=12).contains(&month) || !(1..=31).contains(&day) || !(1970..9999).contains(&year) {
        return None;
    }
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469;
    Some(Time::from_micros(days * 86_400_000_000 + micros_of_day))
}

pub fn yearless(month: i64, day: i64, micros_of_day: i64) -> Option<Stamp> {
    civil(PLACEHOLDER_YEAR.into(), month, day, micros_of_day).map(Stamp::Yearless)
}

pub fn month(name: &[u8]) -> Option<i64> {
    const MONTHS: [&[u8; 3]; 12] =
        [b"jan", b"feb", b"mar", b"apr", b"may", b"jun", b"jul", b"aug", b"sep", b"oct", b"nov", b"dec"];
    let name = <[u8; 3]>::try_from(name).ok()?.map(|byte| byte | 0x20);
    (1..).zip(MONTHS).find_map(|(number, month)| (*month == name).then_some(number))
}

/// `.123456789` or `,123` in microseconds; zero if there is none.
#[inline(always)]
pub fn fraction(cursor: &mut Cursor) -> i64 {
    const SCALE: [i64; 7] = [0, 100_000, 10_000, 1000, 100, 10, 1];
    let [b'.' | b',', rest @ ..] = cursor.0 else { return 0 };
    let mut after = Cursor(rest);
    // The usual case, with a length that the compiler knows.
    if let Some(micros) = after.digits::<6>() {
        after.run(6, |byte| byte.is_ascii_digit());
        *cursor = after;
        return micros;
    }
    let digits = after.run(5, |byte| byte.is_ascii_digit());
    if !digits.is_empty() {
        *cursor = after;
    }
    value(digits) * SCALE[digits.len()]
}

/// `hh:mm:ss[.fraction]` in microseconds since midnight.
#[inline(always)]
pub fn clock(cursor: &mut Cursor) -> Option<i64> {
    let text = cursor.shaped(b"00:00:00")?;
    let (hour, minute, second) = (value(&text[..2]), value(&text[3..5]), value(&text[6..]));
    (hour < 24 && minute < 60 && second <= 60)
        .then(|| ((hour * 60 + minute) * 60 + second) * 1_000_000 + fraction(cursor))
}

/// `Z`, `+02`, `+0200` or `+02:00`. The cursor moves only on success.
#[inline(always)]
pub fn offset(cursor: &mut Cursor) -> Option<i32> {
    let mut ahead = *cursor;
    let sign = match ahead.byte()? {
        b'Z' => 0,
        b'+' => 1,
        b'-' => -1,
        _ => return None,
    };
    let mut minutes = 0;
    if sign != 0 {
        minutes = ahead.digits::<2>().filter(|hours| *hours < 24)? * 60;
        let mut further = ahead;
        further.skip(b":");
        if let Some(more) = further.digits::<2>().filter(|more| *more < 60) {
            (minutes, ahead) = (minutes + more, further);
        }
    }
    *cursor = ahead;
    i32::try_from(sign * minutes * 60).ok()
}

/// A zone as `date` names it. Names that mean several zones, such as `CST` and `IST`, stay unknown.
pub fn named_offset(name: &[u8]) -> Option<i32> {
    let hours = match name {
        b"UTC" | b"GMT" | b"WET" => 0,
        b"CET" | b"WEST" => 1,
        b"CEST" | b"EET" | b"SAST" => 2,
        b"EEST" | b"MSK" => 3,
        b"HKT" | b"AWST" => 8,
        b"JST" | b"KST" => 9,
        b"AEST" => 10,
        b"AEDT" => 11,
        b"NZST" => 12,
        b"NZDT" => 13,
        b"EDT" => -4,
        b"EST" => -5,
        b"MDT" => -6,
        b"MST" | b"PDT" => -7,
        b"PST" => -8,
        _ => {
            let mut cursor = Cursor(name);
            return offset(&mut cursor).filter(|_| cursor.0.is_empty());
        }
    };
    Some(hours * 3600)
}

/// The same as a zone.
pub fn zone_named(name: &str) -> Option<jiff::tz::TimeZone> {
    jiff::tz::Offset::from_seconds(named_offset(name.as_bytes())?).ok().map(jiff::tz::TimeZone::fixed)
}

/// `2026-03-02T10:00:01.5`, also with a space for the `T` or slashes for the dashes.
#[inline(always)]
pub fn date_and_clock(cursor: &mut Cursor) -> Option<Time> {
    let text = cursor.shaped(b"0000-00-").or_else(|| cursor.shaped(b"0000/00/"))?;
    let (year, month, day) = (value(&text[..4]), value(&text[5..7]), cursor.digits::<2>()?);
    cursor.byte().filter(|byte| matches!(byte, b'T' | b' '))?;
    civil(year, month, day, clock(cursor)?)
}

/// A date and clock with the zone that follows, directly or as Go and `date` write it (` +0000`, ` UTC`).
pub fn iso(cursor: &mut Cursor) -> Option<Stamp> {
    let clock = date_and_clock(cursor)?;
    let zone = offset(cursor).or_else(|| {
        let mut ahead = *cursor;
        ahead.expect(b" ")?;
        named_offset(ahead.run(6, |byte| byte.is_ascii_alphanumeric() || b"+-:".contains(&byte)))
    });
    Some(Stamp::zoned(clock, zone))
}

/// Seconds, milliseconds, microseconds or nanoseconds since the epoch, told apart by their number of digits.
pub fn epoch_number(text: &[u8]) -> Option<Stamp> {
    let number: f64 = std::str::from_utf8(text).ok()?.parse().ok()?;
    let scale = [1e6, 1e3, 1.0, 1e-3].into_iter().find(|scale| (1e15..1e16).contains(&(number * scale)))?;
    Some(Stamp::epoch((number * scale).round() as i64))
}

impl Stamp {
    pub(super) fn to_stored(self) -> stored::Stamp {
        match self {
            Self::Exact { time, offset } => stored::Stamp::Exact { time, offset },
            Self::Local(time) => stored::Stamp::Local(time),
            Self::Yearless(time) => stored::Stamp::Yearless(time),
            Self::Uptime(period) => stored::Stamp::UptimeMicros(period.as_micros()),
        }
    }

    pub(super) fn from_stored(stamp: stored::Stamp) -> Self {
        match stamp {
            stored::Stamp::Exact { time, offset } => Self::Exact { time, offset },
            stored::Stamp::Local(time) => Self::Local(time),
            stored::Stamp::Yearless(time) => Self::Yearless(time),
            stored::Stamp::UptimeMicros(micros) => Self::Uptime(Period::micros(micros)),
        }
    }
}
