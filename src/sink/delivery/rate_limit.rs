//! The rate limit for receivers that people read, and the summary of what it held back. No I/O and no clock.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::alert::Alert;
use crate::sink::config::RateLimit;
use crate::time::Time;

#[derive(Default)]
pub struct RateLimiter {
    /// By signature.
    windows: BTreeMap<String, Window>,
    /// By signature; `count` is how many alerts each stands for.
    summaries: BTreeMap<String, (Window, Alert)>,
    pub held_back: u64,
}

#[derive(Clone, Copy)]
struct Window {
    start: Time,
    end: Time,
    admitted: u32,
}

impl Window {
    /// `None` once it is over, or the clock was set back to before it.
    fn left(self, now: Time) -> Option<Duration> {
        (self.start..self.end).contains(&now).then(|| (self.end - now).duration())
    }
}

impl RateLimiter {
    pub fn admit(&mut self, alert: &Alert, limit: RateLimit, now: Time) -> bool {
        let fresh = Window { start: now, end: now + limit.per, admitted: 0 };
        let window = self.windows.entry(alert.signature.clone()).or_insert(fresh);
        if window.left(now).is_none() {
            *window = fresh;
        }
        if window.admitted < limit.burst.get() {
            window.admitted += 1;
            return true;
        }
        self.held_back += 1;
        self.summaries.entry(alert.signature.clone()).or_insert_with(|| (*window, blank_summary(alert))).1.count += 1;
        false
    }

    /// The summary that is due first, and how long it still has to wait.
    pub fn next_summary(&self, now: Time) -> Option<(Alert, Option<Duration>)> {
        let (window, summary) = self.summaries.values().min_by_key(|(window, _)| window.left(now))?;
        let Alert { count, signature, .. } = summary;
        let title = match count {
            1 => format!("1 more alert of {signature} was held back"),
            _ => format!("{count} more alerts of {signature} were held back"),
        };
        Some((Alert { title, ..summary.clone() }, window.left(now)))
    }

    /// Alerts that were held back while the summary was on its way go into the next one.
    pub fn summarised(&mut self, sent: &Alert) {
        let Some((_, rest)) = self.summaries.remove(&sent.signature) else { return };
        if let Some(window) = self.windows.get(&sent.signature).filter(|_| rest.count > sent.count) {
            let next = Alert { count: rest.count - sent.count, ..blank_summary(&rest) };
            self.summaries.insert(rest.signature, (*window, next));
        }
    }
}

fn blank_summary(alert: &Alert) -> Alert {
    Alert {
        version: alert.version,
        id: format!("{:016x}", fastrand::u64(..)),
        signature: alert.signature.clone(),
        severity: alert.severity,
        host: alert.host.clone(),
        labels: alert.labels.clone(),
        remedy: Some("Run `sigtail alerts` on the node to list them.".into()),
        ..Alert::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::Period;

    #[test]
    fn a_storm_is_cut_to_its_burst_and_summed_up() {
        let (mut limiter, limit, start) = (RateLimiter::default(), RateLimit::default(), Time::default());
        let of = |signature: &str| Alert { signature: signature.into(), ..Alert::default() };
        assert_eq!((0..50).filter(|_| limiter.admit(&of("storm"), limit, start)).count(), 20);
        assert!(limiter.admit(&of("other"), limit, start));
        assert_eq!(limiter.next_summary(start).unwrap().1, Some(Duration::from_mins(1)));

        let later = start + Period::minutes(1);
        let (summary, wait) = limiter.next_summary(later).unwrap();
        assert_eq!((summary.title.as_str(), wait), ("30 more alerts of storm were held back", None));
        limiter.summarised(&summary);
        assert!(limiter.next_summary(later).is_none());
        assert!(limiter.admit(&of("storm"), limit, later));
    }
}
