//! One route's queue, as the committing thread and the route's worker share it.
//!
//! The store is never called with the queue locked, so the status can always be read at once.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::admission::{Admission, Policy};
use super::backlog::{Backlog, Head};
use super::health::{SinkHealth, SinkStatus};
use crate::alert::Alert;
use crate::outbox::{Body, Changes, Entry, SavedEntry, Store, StoreError};
use crate::sink::receiver::Failure;
use crate::sync::lock;
use crate::time::Time;

pub struct Queue {
    pub(super) name: String,
    store: Arc<dyn Store>,
    state: Mutex<State>,
    /// Holds a token when there may be new work.
    pub(super) wake_up: (Sender<()>, Receiver<()>),
    /// Holds a token while a worker runs. After a reload the new worker waits for it, so two never send at once.
    pub(super) worker_slot: (Sender<()>, Receiver<()>),
}

struct State {
    admission: Admission,
    backlog: Backlog,
    health: SinkHealth,
    /// Until when the receiver has asked to be left alone. It is kept here so that it outlasts a reload.
    not_before: Option<Instant>,
}

/// What a worker should do next.
pub enum Work {
    Entries(Vec<Entry>),
    Summary(Box<Alert>),
    /// Nothing, until the worker is woken or this much time has passed.
    Wait(Option<Duration>),
}

impl Queue {
    pub(super) fn load(name: &str, policy: Policy, store: Arc<dyn Store>) -> Result<Self, StoreError> {
        let saved = store.load(name)?;
        let now = Time::now();
        let is_held = |entry: &SavedEntry| policy.hold_left(entry.held_since, now).is_some();
        let floor = saved.announced.iter().map(|(_, announcement)| announcement.number).max().unwrap_or(0);
        let backlog = Backlog::resume(&saved.entries, is_held, floor);
        let state = State {
            admission: Admission::resume(policy, saved.announced),
            backlog,
            health: SinkHealth::new(name),
            not_before: None,
        };
        Ok(Self {
            name: name.to_owned(),
            store,
            state: Mutex::new(state),
            wake_up: bounded(1),
            worker_slot: bounded(1),
        })
    }

    pub(super) fn configure(&self, policy: &Policy, open: &[Alert]) {
        let admission = &mut lock(&self.state).admission;
        admission.policy = policy.clone();
        if policy.refresh.is_some() {
            admission.adopt(open);
        }
    }

    pub(super) fn set_silenced(&self, ids: &HashSet<String>) {
        lock(&self.state).admission.silenced.clone_from(ids);
    }

    /// Queues the alerts that this route wants, and returns all that is not yet saved.
    pub(super) fn offer(&self, alerts: &[(&Alert, Body)]) -> Option<Changes> {
        let State { admission, backlog, health, .. } = &mut *lock(&self.state);
        let now = Time::now();
        for (alert, body) in alerts {
            admission.offer(alert, body, now, backlog);
        }
        health.dropped(backlog.shorten(admission.policy.max_backlog, admission.policy.max_bytes));
        let ((added, withdrawn), announced) = (backlog.unsaved(), admission.unsaved());
        let changed = !(added.is_empty() && withdrawn.is_empty() && announced.is_empty());
        changed.then(|| Changes { route: self.name.clone(), added, withdrawn, done: backlog.done(), announced })
    }

    pub(super) fn mark_saved(&self) {
        let State { admission, backlog, .. } = &mut *lock(&self.state);
        admission.mark_saved();
        backlog.mark_saved();
    }

    pub(super) fn release(&self) {
        let State { admission, backlog, health, .. } = &mut *lock(&self.state);
        health.dropped(backlog.release(admission.policy.max_unsaved_bytes));
        self.wake_up.0.try_send(()).ok();
    }

    /// Up to `limit` entries that are due, else a summary. When `draining`, summaries do not wait.
    pub(super) fn next(&self, limit: usize, draining: bool) -> Result<Work, StoreError> {
        let mut entries = self.head(limit)?;
        let State { admission, backlog, .. } = &mut *lock(&self.state);
        let now = Time::now();
        let found = entries.len();
        entries.retain(|entry| backlog.wants(entry.number));
        if entries.is_empty() && found > 0 {
            return Ok(Work::Wait(Some(Duration::ZERO)));
        }
        let hold_left = |entry: &Entry| admission.policy.hold_left(entry.held_since, now);
        let hold = entries.first().and_then(hold_left);
        entries.truncate(entries.iter().take_while(|entry| hold_left(entry).is_none()).count());
        if let Some(last) = entries.last() {
            backlog.take(last.number);
            return Ok(Work::Entries(entries));
        }
        Ok(match admission.limiter.next_summary(now) {
            Some((summary, wait)) if wait.is_none() || draining => Work::Summary(Box::new(summary)),
            summary => Work::Wait(summary.and_then(|(_, wait)| wait).into_iter().chain(hold).min()),
        })
    }

    /// Up to `limit` entries that are due, without taking them.
    pub(super) fn peek(&self, limit: usize) -> Result<Vec<Entry>, StoreError> {
        let mut entries = self.head(limit)?;
        let State { admission, backlog, .. } = &*lock(&self.state);
        let now = Time::now();
        entries.retain(|entry| backlog.wants(entry.number));
        entries.truncate(
            entries.iter().take_while(|entry| admission.policy.hold_left(entry.held_since, now).is_none()).count(),
        );
        Ok(entries)
    }

    /// Takes one entry out of turn. False if it has been withdrawn or dropped since it was read.
    pub(super) fn take(&self, number: i64) -> bool {
        let backlog = &mut lock(&self.state).backlog;
        backlog.take(number);
        backlog.wants(number)
    }

    pub(super) fn remove(&self, number: i64) {
        lock(&self.state).backlog.remove(number);
    }

    pub(super) fn pause_asked_for(&self) -> Duration {
        lock(&self.state).not_before.map_or(Duration::ZERO, |time| time.saturating_duration_since(Instant::now()))
    }

    pub(super) fn is_refreshed(&self) -> bool {
        lock(&self.state).admission.policy.refresh.is_some()
    }

    pub(super) fn update(&self, alert: &Alert, body: &Body) {
        lock(&self.state).admission.update(alert, body);
    }

    fn head(&self, limit: usize) -> Result<Vec<Entry>, StoreError> {
        loop {
            let (after, through) = match lock(&self.state).backlog.head(limit) {
                Head::Memory(entries) => return Ok(entries),
                Head::Store { after, through } => (after, through),
            };
            let mut entries = self.store.read(&self.name, after, limit)?;
            entries.retain(|entry| entry.number <= through);
            if !entries.is_empty() {
                return Ok(entries);
            }
            self.finish(through);
        }
    }

    /// Runs one attempt to deliver this many alerts, and records how it went.
    pub(super) fn attempt(&self, alerts: usize, send: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
        lock(&self.state).health.begin();
        let outcome = send();
        let State { backlog, health, not_before, .. } = &mut *lock(&self.state);
        if let Err(Failure::Retry { after, .. }) = &outcome {
            *not_before = Instant::now().checked_add(*after);
        }
        if alerts == 0 && outcome.is_ok() && backlog.len() > 0 {
            // It may have sent nothing at all, so the waiting alerts will tell whether the receiver is up.
            health.end_without_verdict();
        } else {
            health.end(alerts as u64, &outcome);
        }
        outcome
    }

    pub(super) fn finish(&self, through: i64) {
        lock(&self.state).backlog.finish(through);
    }

    pub(super) fn summarised(&self, summary: &Alert) {
        lock(&self.state).admission.limiter.summarised(summary);
    }

    pub(super) fn firing(&self) -> Vec<Body> {
        let state = lock(&self.state);
        state.admission.firing(&state.backlog)
    }

    /// Deletes what is done from the store. If that fails, the route's next commit deletes it.
    pub(super) fn trim(&self) {
        let done = lock(&self.state).backlog.done();
        if let Err(error) = self.store.trim(&self.name, done) {
            tracing::debug!("cannot trim the outbox of sink {}: {error}", self.name);
        }
    }

    pub fn status(&self) -> SinkStatus {
        let State { admission, backlog, health, .. } = &*lock(&self.state);
        SinkStatus {
            backlog: backlog.len(),
            held_back: admission.limiter.held_back,
            ..health.status(admission.policy.timeout)
        }
    }
}
