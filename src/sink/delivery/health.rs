//! How a route is doing, and the log lines that say when that changes.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::sink::receiver::Failure;
use crate::time::Period;

/// A lasting fault is logged this often.
const REMINDER: Duration = Duration::from_mins(1);

/// How one route is doing. The counts start with the process.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SinkStatus {
    pub name: String,
    /// False while deliveries fail or hang.
    pub up: bool,
    /// Alerts that wait, including those on `hold`.
    pub backlog: u64,
    pub delivered: u64,
    /// Alerts lost to a full queue.
    pub dropped: u64,
    /// Alerts that the receiver rejected for good.
    pub refused: u64,
    /// Alerts that the rate limit replaced with a summary.
    pub held_back: u64,
    /// The latest fault, kept after recovery. It holds no secret.
    pub last_error: Option<String>,
}

pub struct SinkHealth {
    status: SinkStatus,
    busy_since: Option<Instant>,
    faults: Reminder,
    refusals: Reminder,
    drops: Reminder,
}

#[derive(Default)]
struct Reminder(Option<Instant>);

impl Reminder {
    fn is_due(&mut self) -> bool {
        let due = self.0.is_none_or(|last| last.elapsed() >= REMINDER);
        if due {
            self.0 = Some(Instant::now());
        }
        due
    }
}

impl SinkHealth {
    pub fn new(name: &str) -> Self {
        let status = SinkStatus { name: name.to_owned(), up: true, ..SinkStatus::default() };
        let [faults, refusals, drops] = Default::default();
        Self { status, busy_since: None, faults, refusals, drops }
    }

    pub fn begin(&mut self) {
        self.busy_since = Some(Instant::now());
    }

    pub fn end_without_verdict(&mut self) {
        self.busy_since = None;
    }

    /// Records how an attempt with this many alerts ended.
    pub fn end(&mut self, alerts: u64, outcome: &Result<(), Failure>) {
        self.end_without_verdict();
        let status = &mut self.status;
        let was_up = std::mem::replace(&mut status.up, matches!(outcome, Ok(()) | Err(Failure::Refused(_))));
        let Err(failure) = outcome else {
            status.delivered += alerts;
            if !was_up && self.faults.0.take().is_some() {
                tracing::info!("sink {} works again", status.name);
            }
            return;
        };
        status.last_error = Some(failure.to_string());
        if status.up {
            status.refused += alerts;
            if self.refusals.is_due() {
                tracing::warn!("sink {} refused an alert ({} so far): {failure}", status.name, status.refused);
            }
        } else if self.faults.is_due() {
            tracing::warn!("sink {} failed and will be tried again: {failure}", status.name);
        }
    }

    pub fn dropped(&mut self, alerts: u64) {
        self.status.dropped += alerts;
        if alerts > 0 && self.drops.is_due() {
            let SinkStatus { name, dropped, .. } = &self.status;
            tracing::warn!("the queue of sink {name} is full; its oldest alerts are dropped ({dropped} so far)");
        }
    }

    /// A write to a pipe or a file has no timeout, so one that is overdue is reported from here.
    pub fn status(&self, timeout: Duration) -> SinkStatus {
        let mut status = self.status.clone();
        if self.busy_since.is_some_and(|since| since.elapsed() > timeout) {
            status.up = false;
            status.last_error = Some(format!("blocked for more than {}", Period::from(timeout)));
        }
        status
    }
}
