//! The thread that carries one route's alerts to its receiver.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{TryRecvError, at, never, select};
use tokio::sync::watch;

use super::admission::Policy;
use super::queue::{Queue, Work};
use crate::outbox::Body;
use crate::sink::receiver::{Failure, Receiver};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// Delivered entries are deleted together, this long after the first. A crash sends those few again.
const TRIM_DELAY: Duration = Duration::from_millis(200);

pub struct Worker {
    queue: Arc<Queue>,
    receiver: Box<dyn Receiver>,
    refresh_every: Option<Duration>,
    drain: crossbeam_channel::Receiver<()>,
    abort: watch::Receiver<()>,
    prepared: bool,
    pause: Duration,
    refresh_at: Option<Instant>,
    trim_at: Option<Instant>,
}

enum Step {
    Again,
    Idle(Option<Instant>),
}

impl Worker {
    pub fn new(
        queue: Arc<Queue>,
        receiver: Box<dyn Receiver>,
        policy: &Policy,
        drain: crossbeam_channel::Receiver<()>,
        abort: watch::Receiver<()>,
    ) -> Self {
        let (refresh_every, refresh_at) = (policy.refresh, policy.refresh.map(|_| Instant::now()));
        let pause = FIRST_PAUSE;
        Self { queue, receiver, refresh_every, drain, abort, prepared: false, pause, refresh_at, trim_at: None }
    }

    pub fn run(mut self) {
        if self.wait_for_slot() {
            while self.abort.has_changed().is_ok() && self.work_or_wait() {}
            self.queue.trim();
            self.queue.worker_slot.1.try_recv().ok();
        }
    }

    fn wait_for_slot(&self) -> bool {
        let worker_slot = &self.queue.worker_slot.0;
        worker_slot.try_send(()).is_ok()
            || select! {
                send(worker_slot, ()) -> _ => true,
                recv(self.drain) -> _ => false,
            }
    }

    /// Returns whether to go on.
    fn work_or_wait(&mut self) -> bool {
        if is_due(self.trim_at) {
            self.trim();
        }
        // Read before the step, so that whatever was committed before the request to drain is seen.
        let draining = self.drain.try_recv() == Err(TryRecvError::Disconnected);
        match self.step(draining) {
            Ok(Step::Again) => self.pause = FIRST_PAUSE,
            Ok(Step::Idle(_)) if draining => return false,
            Ok(Step::Idle(until)) => self.idle(until),
            Err(asked) => return self.back_off(asked),
        }
        true
    }

    /// Does one piece of work. An error holds the least pause that the receiver asked for.
    fn step(&mut self, draining: bool) -> Result<Step, Duration> {
        let (queue, receiver) = (&self.queue, &mut self.receiver);
        let firing = || queue.firing();
        if !self.prepared {
            unless_retry(queue.attempt(0, || receiver.prepare()))?;
            self.prepared = true;
        }
        let work = queue.next(receiver.batch_size(), draining).or_else(|error| {
            let unreadable = || Err(Failure::retry(format!("cannot read the outbox: {error}")));
            unless_retry(queue.attempt(0, unreadable)).map(|()| Work::Wait(None))
        })?;
        if is_due(self.refresh_at) {
            unless_retry(queue.attempt(0, || receiver.refresh(&firing)))?;
            self.refresh_at = self.refresh_every.map(|every| Instant::now() + every);
        }
        match work {
            Work::Entries(entries) => {
                let last = entries.last().map_or(0, |entry| entry.number);
                let bodies: Vec<_> = entries.into_iter().map(|entry| entry.body).collect();
                unless_retry(queue.attempt(bodies.len(), || receiver.deliver(&bodies, &firing)))?;
                queue.finish(last);
                self.trim_at.get_or_insert_with(|| Instant::now() + TRIM_DELAY);
            }
            Work::Summary(summary) => {
                unless_retry(queue.attempt(1, || receiver.deliver(&[Body::of(&summary)], &firing)))?;
                queue.summarised(&summary);
            }
            Work::Wait(Some(Duration::ZERO)) => {}
            Work::Wait(wait) => return Ok(Step::Idle(wait.and_then(|wait| Instant::now().checked_add(wait)))),
        }
        Ok(Step::Again)
    }

    fn idle(&self, until: Option<Instant>) {
        let alarm = [until, self.refresh_at, self.trim_at].into_iter().flatten().min().map_or_else(never, at);
        select! {
            recv(self.queue.wake_up.1) -> _ => {}
            recv(self.drain) -> _ => {}
            recv(alarm) -> _ => {}
        }
    }

    /// Returns whether to go on: a receiver that is down is not drained.
    fn back_off(&mut self, asked: Duration) -> bool {
        self.trim();
        // The jitter keeps the nodes of a cluster from all coming back at once.
        let pause = asked + self.pause.mul_f64(0.5 + fastrand::f64() / 2.0);
        self.pause = (self.pause * 2).min(LONGEST_PAUSE);
        self.drain.recv_timeout(pause).is_err_and(|error| error.is_timeout())
    }

    fn trim(&mut self) {
        if self.trim_at.take().is_some() {
            self.queue.trim();
        }
    }
}

fn is_due(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time <= Instant::now())
}

/// An alert that was refused for good leaves the queue like one that was delivered.
fn unless_retry(outcome: Result<(), Failure>) -> Result<(), Duration> {
    match outcome {
        Ok(()) | Err(Failure::Refused(_)) => Ok(()),
        Err(Failure::Retry { after, .. }) => Err(after),
    }
}
