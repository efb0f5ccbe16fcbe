//! The words in which `kubectl` prints ages, counts and names.

use compact_str::CompactString;

use crate::objects::model::{Reference, When, given};
use crate::time::Period;

/// Tables print a kind in lower case.
const KINDS: &str = "Pod Node Deployment ReplicaSet StatefulSet DaemonSet Job CronJob ReplicationController Service \
    Endpoints EndpointSlice Ingress PersistentVolume PersistentVolumeClaim HorizontalPodAutoscaler PodDisruptionBudget \
    Namespace ConfigMap Secret Lease Certificate Machine MachineConfigPool ClusterOperator ClusterVersion APIService";

/// An age such as `45s`, `6h1m` or `2y14d`.
pub fn period(mut text: &str) -> Option<Period> {
    let mut seconds = None;
    while !text.is_empty() {
        let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let unit = match rest.as_bytes().first()? {
            b's' => 1,
            b'm' => 60,
            b'h' => 3600,
            b'd' => 86_400,
            b'y' => 365 * 86_400,
            _ => return None,
        };
        // Five digits keep the sum far from overflowing, and `kubectl` prints at most three.
        let number: i64 = number.parse().ok().filter(|_| number.len() <= 5)?;
        seconds = Some(seconds.unwrap_or(0_i64).saturating_add(number * unit));
        text = &rest[1..];
    }
    // A time that was never set is printed as 292 years ago.
    seconds.filter(|&seconds| seconds < 50 * 365 * 86_400).map(Period::seconds)
}

pub fn age(text: &str) -> Option<When> {
    period(text).map(When::Ago)
}

/// When and how often an Event happened: `4m`, or `4m (x310 over 6h)`.
#[derive(Debug, PartialEq)]
pub struct Seen {
    pub last: Option<When>,
    pub first: Option<When>,
    pub count: u64,
}

impl Seen {
    pub fn parse(text: &str) -> Option<Self> {
        // `<invalid>` is what a clock that runs ahead gives.
        let known = |text| age(text).map(Some).or(matches!(text, "<unknown>" | "<invalid>" | "292y").then_some(None));
        let Some((last, series)) = text.split_once(" (x") else {
            return known(text).map(|last| Self { last, first: last, count: 1 });
        };
        let (count, first) = series.strip_suffix(')')?.split_once(" over ")?;
        Some(Self { last: known(last)?, first: known(first)?, count: count.parse::<u64>().ok()?.max(1) })
    }
}

/// `pod/web-0`, `Pod/web-0` or `deployment.apps/web`.
pub fn reference(text: &str, namespace: &str) -> Option<Reference> {
    let (kind, name) = text.split_once('/')?;
    let kind = self::kind(kind.split('.').next()?)?;
    Some(Reference { namespace: given(namespace).filter(|_| kind != "Node"), kind: Some(kind), name: given(name) })
}

pub fn kind(text: &str) -> Option<CompactString> {
    let known = KINDS.split_ascii_whitespace().find(|kind| kind.eq_ignore_ascii_case(text));
    let is_word =
        text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_word.then(|| known.unwrap_or(text).into())
}

/// Whether the text could be the name of an object.
pub fn is_name(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-.:".contains(&byte);
    text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text.bytes().all(is_allowed)
}

/// Splits off the first cell of a row whose columns may no longer line up. A cell is one word, but for a date, a
/// remark in brackets such as `(2m ago)`, and the host in `kubelet, n1`.
pub fn cell(row: &str) -> (&str, &str) {
    let word_end = |from: usize| {
        let start = row.len() - row[from..].trim_start().len();
        row[start..].find(char::is_whitespace).map_or(row.len(), |length| start + length)
    };
    let mut end = word_end(0);
    if matches!(&row[..end], "Mon," | "Tue," | "Wed," | "Thu," | "Fri," | "Sat," | "Sun,") {
        end = (0..5).fold(end, |end, _| word_end(end));
    } else if row[..end].ends_with(',') {
        end = word_end(end);
    } else if row[end..].starts_with(" (")
        && let Some(length) = row[end..].find(')').filter(|&length| length < 32)
        && !row[end..].starts_with(" (combined")
    {
        end += length + 1;
    }
    (&row[..end], row[end..].trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ages_are_read_in_every_unit() {
        assert_eq!(period("6h1m"), Some(Period::minutes(361)));
        assert_eq!(period("2y14d"), Some(Period::days(744)));
        assert_eq!(["", "5", "m", "5ms", "1.5h", "292y"].map(period), [None; 6]);
    }

    #[test]
    fn a_series_has_its_count_and_both_ages() {
        let seen = Seen { last: age("2m13s"), first: age("6h1m"), count: 1420 };
        assert_eq!(Seen::parse("2m13s (x1420 over 6h1m)"), Some(seen));
        assert_eq!(Seen::parse("<unknown>"), Some(Seen { last: None, first: None, count: 1 }));
    }
}
