//! Which alerts enter a route's queue. No I/O and no clock.
//!
//! The ids of the alerts that were let through are saved with the queue. So a receiver gets a
//! `resolved` exactly if it got the `firing`, whatever happens to the filters or the daemon in between.

use std::collections::HashMap;
use std::time::Duration;

use super::backlog::Backlog;
use super::rate_limit::RateLimiter;
use crate::alert::{Alert, State};
use crate::outbox::Body;
use crate::severity::Severity;
use crate::sink::config::RateLimit;
use crate::time::{Period, Time};

/// How one route is served.
#[derive(Clone)]
pub struct Policy {
    pub min_severity: Severity,
    pub tags: Vec<String>,
    pub needs_condition: bool,
    pub skip_explained: bool,
    pub hold: Period,
    pub rate_limit: Option<RateLimit>,
    pub max_backlog: u64,
    pub timeout: Duration,
    /// How often the receiver must be told again what is firing.
    pub refresh: Option<Duration>,
}

impl Policy {
    fn selects(&self, alert: &Alert) -> bool {
        alert.severity >= self.min_severity
            && (self.tags.is_empty() || self.tags.iter().any(|tag| alert.tags.contains(tag)))
            && (alert.condition.is_some() || !self.needs_condition)
            && !self.skips(alert)
    }

    fn skips(&self, alert: &Alert) -> bool {
        self.skip_explained && alert.explained_by.is_some()
    }

    /// What is left of a hold. If it seems to begin in the future, the clock was set back, and the hold ends at once.
    pub fn hold_left(&self, held_since: Option<Time>, now: Time) -> Option<Duration> {
        let end = held_since.filter(|&since| since <= now)? + self.hold;
        (end > now).then(|| (end - now).duration())
    }
}

/// An episode that was let through and has not resolved.
struct Announced {
    /// The number of its first entry.
    number: i64,
    /// Its latest state, kept only for receivers that are refreshed.
    body: Option<Body>,
}

pub struct Admission {
    pub policy: Policy,
    pub limiter: RateLimiter,
    announced: HashMap<String, Announced>,
    /// The ids whose entry in `announced` has changed, each with whether the store has a row for it.
    unsaved: HashMap<String, bool>,
}

impl Admission {
    pub fn resume(policy: Policy, announced: Vec<(String, i64)>) -> Self {
        let announced = announced.into_iter().map(|(id, number)| (id, Announced { number, body: None })).collect();
        Self { policy, limiter: RateLimiter::default(), announced, unsaved: HashMap::new() }
    }

    pub fn offer(&mut self, alert: &Alert, body: &Body, now: Time, backlog: &mut Backlog) {
        let Some(first) = self.announced.get(&alert.id).map(|announced| announced.number) else {
            if alert.state == State::Firing && self.policy.selects(alert) && self.within_rate(alert, now) {
                self.announce(alert, body, backlog.push(body.clone(), Some(now)));
            }
            return;
        };
        if self.policy.skips(alert) && backlog.withdraw(first) {
            self.forget(alert);
        } else if alert.state != State::Firing {
            backlog.push(body.clone(), None);
            self.forget(alert);
        } else if !self.policy.skip_explained {
            // An update tells of a new `explained_by`, which is no news to a sink that wants only causes.
            backlog.push(body.clone(), None);
            self.announce(alert, body, first);
        }
    }

    /// Takes note of what is firing, including what fired before the sink was added, so that it can be sent again.
    pub fn adopt(&mut self, open: &[Alert]) {
        for alert in open {
            let first = self.announced.get(&alert.id).map(|announced| announced.number);
            if let Some(first) = first.or(self.policy.selects(alert).then_some(0)) {
                self.announce(alert, &Body::of(alert), first);
            }
        }
    }

    /// The firing alerts that have left the queue, oldest first. Those still queued or on hold are not refreshed yet.
    pub fn firing(&self, backlog: &Backlog) -> Vec<Body> {
        let mut firing: Vec<_> = self.announced.iter().filter(|(_, it)| backlog.is_taken(it.number)).collect();
        firing.sort_unstable_by_key(|&(id, announced)| (announced.number, id));
        firing.into_iter().filter_map(|(_, announced)| announced.body.clone()).collect()
    }

    pub fn unsaved(&self) -> Vec<(String, Option<i64>)> {
        self.unsaved.keys().map(|id| (id.clone(), self.announced.get(id).map(|it| it.number))).collect()
    }

    pub fn mark_saved(&mut self) {
        self.unsaved = HashMap::new();
    }

    fn within_rate(&mut self, alert: &Alert, now: Time) -> bool {
        self.policy.rate_limit.is_none_or(|limit| self.limiter.admit(alert, limit, now))
    }

    fn announce(&mut self, alert: &Alert, body: &Body, number: i64) {
        let body = self.policy.refresh.map(|_| body.clone());
        if self.announced.insert(alert.id.clone(), Announced { number, body }).is_none() {
            self.unsaved.entry(alert.id.clone()).or_insert(false);
        }
    }

    fn forget(&mut self, alert: &Alert) {
        self.announced.remove(&alert.id);
        // An episode that began and ended between two saves leaves nothing behind, however long the disk stays full.
        if self.unsaved.remove(&alert.id) != Some(false) {
            self.unsaved.insert(alert.id.clone(), true);
        }
    }
}
