//! Stretches of time, in whole microseconds.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use jiff::SpanRelativeTo;
use jiff::fmt::friendly::SpanParser;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A length of time, written as Go writes it (`500ms`, `1m30.5s`), with `d` for days.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Period(i64);

const SECOND: i64 = 1_000_000;

impl Period {
    pub const ZERO: Self = Self(0);

    pub const fn micros(micros: i64) -> Self {
        Self(micros)
    }

    pub const fn seconds(seconds: i64) -> Self {
        Self(seconds.saturating_mul(SECOND))
    }

    pub const fn minutes(minutes: i64) -> Self {
        Self::seconds(minutes.saturating_mul(60))
    }

    pub const fn days(days: i64) -> Self {
        Self::seconds(days.saturating_mul(86_400))
    }

    pub const fn as_micros(self) -> i64 {
        self.0
    }

    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// A negative period becomes zero.
    pub fn duration(self) -> std::time::Duration {
        std::time::Duration::from_micros(self.0.try_into().unwrap_or(0))
    }
}

impl From<std::time::Duration> for Period {
    fn from(duration: std::time::Duration) -> Self {
        Self(duration.as_micros().try_into().unwrap_or(i64::MAX))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a duration; write a number and a unit, such as 500ms, 30s, 5m, 1h30m or 2d")]
pub struct BadPeriod(String);

impl FromStr for Period {
    type Err = BadPeriod;

    fn from_str(text: &str) -> Result<Self, BadPeriod> {
        // Go reads a bare 0, and nothing else without a unit.
        let span = SpanParser::new().parse_span(if text.trim() == "0" { "0s" } else { text.trim() });
        let duration = span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours())).ok();
        let nanos = duration.map(|duration| duration.as_nanos()).filter(|nanos| *nanos >= 0);
        let micros = nanos.and_then(|nanos| ((nanos + 500) / 1000).try_into().ok());
        micros.map(Self).ok_or_else(|| BadPeriod(text.to_owned()))
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNITS: [(i64, &str); 6] =
            [(86_400 * SECOND, "d"), (3600 * SECOND, "h"), (60 * SECOND, "m"), (SECOND, "s"), (1000, "ms"), (1, "us")];
        match self.0 {
            0 => return f.write_str("0s"),
            ..0 => f.write_str("-")?,
            _ => {}
        }
        let mut rest = self.abs().0;
        for (size, unit) in UNITS {
            if rest >= size {
                write!(f, "{}{unit}", rest / size)?;
                rest %= size;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Period {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { serializer.serialize_i64(self.0) }
    }
}

impl<'de> Deserialize<'de> for Period {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
        } else {
            i64::deserialize(deserializer).map(Self)
        }
    }
}

impl JsonSchema for Period {
    fn schema_name() -> Cow<'static, str> {
        "Duration".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "description": "A duration such as 500ms, 30s, 5m, 1h30m or 2d."})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_parse_as_go_writes_them() {
        for (text, micros) in [
            ("0", 0),
            ("500ms", 500_000),
            ("1m30.5s", 90_500_000),
            ("12µs", 12),
            ("100.123756ms", 100_124),
            ("5 min", 300_000_000),
            ("2d", 172_800_000_000),
        ] {
            assert_eq!(text.parse(), Ok(Period::micros(micros)), "{text}");
        }
        for text in ["", "5", "m", "-5m", "5x", "1.2.3s", "1 month"] {
            assert!(text.parse::<Period>().is_err(), "{text}");
        }
    }
}
