//! Why a delivery failed, and whether to try again.

use std::error::Error;
use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};

use crate::text::{clip, printable};

const LONGEST_RETRY_AFTER: Duration = Duration::from_hours(1);
const MAX_REASON_BYTES: usize = 512;

/// The text holds no secret, since it is logged and shown.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// It may pass, or an operator may fix it, so the alerts stay queued.
    #[error("{}", shown(reason))]
    Retry { reason: String, after: Duration },
    /// Either the receiver or the alert may be at fault. The alerts stay queued until it is clear which.
    #[error("{}", shown(.0))]
    Ambiguous(String),
    /// The receiver will never take these alerts.
    #[error("{}", shown(.0))]
    Refused(String),
}

fn shown(reason: &str) -> String {
    clip(&printable(reason), MAX_REASON_BYTES).into_owned()
}

impl Failure {
    pub fn retry(reason: impl Into<String>) -> Self {
        Self::Retry { reason: reason.into(), after: Duration::ZERO }
    }

    /// Only an answer that blames the request's body is final. Wrong credentials or a wrong path can be put right.
    pub fn of_status(status: StatusCode, after: Duration, reason: String) -> Self {
        match status.as_u16() {
            400 | 406 | 409 | 410 | 413 | 415 | 422 => Self::Refused(reason),
            // A firewall answers 403 to a body that it dislikes, and log text can look like an attack.
            403 | 500 if after.is_zero() => Self::Ambiguous(reason),
            _ => Self::Retry { reason, after: after.min(LONGEST_RETRY_AFTER) },
        }
    }
}

/// The pause that a response asks for, in seconds or as a date.
pub fn retry_after(headers: &HeaderMap, now: SystemTime) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let seconds = value.parse().ok().map(Duration::from_secs);
    seconds.or_else(|| httpdate::parse_http_date(value).ok()?.duration_since(now).ok())
}

/// The innermost cause, which is the one that says what happened.
pub fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let now = httpdate::parse_http_date("Sun, 06 Nov 1994 08:49:37 GMT").unwrap();
        for (value, seconds) in [
            ("7", Some(7)),
            ("Sun, 06 Nov 1994 08:50:07 GMT", Some(30)),
            ("Sun, 06 Nov 1994 08:00:00 GMT", None),
            ("-1", None),
        ] {
            let headers = HeaderMap::from_iter([(RETRY_AFTER, value.parse().unwrap())]);
            assert_eq!(retry_after(&headers, now), seconds.map(Duration::from_secs), "{value}");
        }
    }
}
