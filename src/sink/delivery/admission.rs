//! Which alerts enter a route's queue. No I/O and no clock.
//!
//! The ids of the alerts that were let through are saved with the queue. So a receiver gets a
//! `resolved` exactly if it got the `firing`, whatever happens to the filters or the daemon in between.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::backlog::Backlog;
use super::identity::Identity;
use super::rate_limit::RateLimiter;
use crate::alert::{Alert, State};
use crate::outbox::{Announcement, Body};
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
    /// Its share of the bytes that all queues together may hold.
    pub max_bytes: u64,
    /// The same for memory, while the store cannot be written.
    pub max_unsaved_bytes: usize,
    /// Whether an open alert must keep its [`Identity`].
    pub keeps_identity: bool,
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
    identity: Option<Identity>,
}

pub struct Admission {
    pub policy: Policy,
    pub limiter: RateLimiter,
    /// The ids of silenced alerts. None of them is refreshed, so a receiver that already has one lets it lapse.
    pub silenced: HashSet<String>,
    announced: HashMap<String, Announced>,
    /// The ids whose entry in `announced` has changed, each with whether the store has a row for it.
    unsaved: HashMap<String, bool>,
}

impl Admission {
    pub fn resume(policy: Policy, announced: Vec<(String, Announcement)>) -> Self {
        let resumed = |(id, Announcement { number, identity })| {
            let identity = identity.and_then(|json| serde_json::from_str(&json).ok());
            (id, Announced { number, body: None, identity })
        };
        let announced = announced.into_iter().map(resumed).collect();
        Self { policy, limiter: RateLimiter::default(), silenced: HashSet::new(), announced, unsaved: HashMap::new() }
    }

    pub fn offer(&mut self, alert: &Alert, body: &Body, now: Time, backlog: &mut Backlog) {
        let Some(first) = self.announced.get(&alert.id).map(|announced| announced.number) else {
            if alert.state == State::Firing && self.policy.selects(alert) && self.within_rate(alert, now) {
                self.announce(alert, body, backlog.push(body.clone(), Some(now)));
            }
            return;
        };
        let body = &self.as_first_announced(alert).unwrap_or_else(|| body.clone());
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
            let is_wanted = self.policy.selects(alert) && !self.silenced.contains(&alert.id);
            if let Some(first) = first.or(is_wanted.then_some(0)) {
                self.announce(alert, &self.as_first_announced(alert).unwrap_or_else(|| Body::of(alert)), first);
            }
        }
    }

    /// Brings what is refreshed up to date with an open alert's count and evidence.
    pub fn update(&mut self, alert: &Alert, body: &Body) {
        let body = self.as_first_announced(alert).unwrap_or_else(|| body.clone());
        if let Some(kept) = self.announced.get_mut(&alert.id).and_then(|announced| announced.body.as_mut()) {
            *kept = body;
        }
    }

    /// The firing alerts that have left the queue, oldest first. Those still queued or on hold are not refreshed yet.
    pub fn firing(&self, backlog: &Backlog) -> Vec<Body> {
        let mut firing: Vec<_> = self.announced.iter().filter(|(_, it)| backlog.is_taken(it.number)).collect();
        firing.retain(|(id, _)| !self.silenced.contains(*id));
        firing.sort_unstable_by_key(|&(id, announced)| (announced.number, id));
        firing.into_iter().filter_map(|(_, announced)| announced.body.clone()).collect()
    }

    pub fn unsaved(&self) -> Vec<(String, Option<Announcement>)> {
        let announcement = |Announced { number, identity, .. }: &Announced| Announcement {
            number: *number,
            identity: identity.as_ref().and_then(|identity| serde_json::to_string(identity).ok()),
        };
        self.unsaved.keys().map(|id| (id.clone(), self.announced.get(id).map(announcement))).collect()
    }

    pub fn mark_saved(&mut self) {
        self.unsaved = HashMap::new();
    }

    fn within_rate(&mut self, alert: &Alert, now: Time) -> bool {
        self.policy.rate_limit.is_none_or(|limit| self.limiter.admit(alert, limit, now))
    }

    /// `None` if the alert can be sent as it is.
    fn as_first_announced(&self, alert: &Alert) -> Option<Body> {
        let identity = self.announced.get(&alert.id)?.identity.as_ref().filter(|_| self.policy.keeps_identity)?;
        Some(Body::of(&identity.restored_in(alert)?))
    }

    fn announce(&mut self, alert: &Alert, body: &Body, number: i64) {
        let was_announced = self.announced.contains_key(&alert.id);
        let announced =
            self.announced.entry(alert.id.clone()).or_insert(Announced { number, body: None, identity: None });
        announced.body = self.policy.refresh.map(|_| body.clone());
        let needs_identity = self.policy.keeps_identity && announced.identity.is_none();
        if needs_identity {
            announced.identity = Some(Identity::of(alert));
        }
        if needs_identity || !was_announced {
            self.unsaved.entry(alert.id.clone()).or_insert(was_announced);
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
