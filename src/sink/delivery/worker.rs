//! The thread that carries one route's alerts to its receiver.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{TryRecvError, at, never, select};
use tokio::sync::watch;

use super::admission::Policy;
use super::queue::{Queue, Work};
use super::stuck::{LOOK_AHEAD, Stuck};
use crate::outbox::{Body, Entry};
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
    stuck: Option<Stuck>,
}

struct MustRetry;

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
        Self {
            queue,
            receiver,
            refresh_every,
            drain,
            abort,
            prepared: false,
            pause,
            refresh_at,
            trim_at: None,
            stuck: None,
        }
    }

    pub fn run(mut self) {
        if self.wait_for_slot() {
            let may_begin = self.sleep(self.queue.pause_asked_for());
            while may_begin && self.abort.has_changed().is_ok() && self.work_or_wait() {}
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
            Err(MustRetry) => return self.back_off(),
        }
        true
    }

    /// Does one piece of work.
    fn step(&mut self, draining: bool) -> Result<Step, MustRetry> {
        let (queue, receiver) = (&self.queue, &mut self.receiver);
        let firing = || queue.firing();
        if !self.prepared {
            unless_retry(queue.attempt(0, || receiver.prepare()))?;
            self.prepared = true;
        }
        let batch_size = if self.stuck.is_some() { 1 } else { receiver.batch_size() };
        let work = queue.next(batch_size, draining).or_else(|error| {
            let unreadable = || Err(Failure::retry(format!("cannot read the outbox: {error}")));
            unless_retry(queue.attempt(0, unreadable)).map(|()| Work::Wait(None))
        })?;
        if is_due(self.refresh_at) {
            match queue.attempt(0, || receiver.refresh(&firing)) {
                // One of the firing alerts may be the cause, which must not hold up the queue.
                Err(Failure::Ambiguous(_)) => {}
                outcome => unless_retry(outcome)?,
            }
            self.refresh_at = self.refresh_every.map(|every| Instant::now() + every);
        }
        match work {
            Work::Entries(entries) => self.deliver(&entries)?,
            Work::Summary(summary) => {
                unless_retry(queue.attempt(1, || receiver.deliver(&[Body::of(&summary)], &firing)))?;
                queue.summarised(&summary);
            }
            Work::Wait(Some(Duration::ZERO)) => {}
            Work::Wait(wait) => return Ok(Step::Idle(wait.and_then(|wait| Instant::now().checked_add(wait)))),
        }
        Ok(Step::Again)
    }

    /// Sends entries from the head of the queue.
    fn deliver(&mut self, entries: &[Entry]) -> Result<(), MustRetry> {
        let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return Ok(()) };
        self.stuck.take_if(|stuck| stuck.number != first.number);
        let is_last_try = self.stuck.as_ref().is_some_and(Stuck::is_to_blame);
        let outcome = self.send(entries, is_last_try);
        if let Err(Failure::Ambiguous(_)) = outcome {
            self.stuck.get_or_insert_with(|| Stuck::new(first.number)).failed();
            self.send_later_ones_ahead();
        }
        unless_retry(outcome)?;
        self.stuck = None;
        self.queue.finish(last.number);
        self.trim_at.get_or_insert_with(|| Instant::now() + TRIM_DELAY);
        Ok(())
    }

    fn send(&mut self, entries: &[Entry], is_last_try: bool) -> Result<(), Failure> {
        let bodies: Vec<_> = entries.iter().map(|entry| entry.body.clone()).collect();
        self.queue.attempt(bodies.len(), || match self.receiver.deliver(&bodies, &|| self.queue.firing()) {
            Err(Failure::Ambiguous(reason)) if is_last_try => {
                Err(Failure::Refused(format!("{reason} every time, while it takes other alerts")))
            }
            outcome => outcome,
        })
    }

    fn send_later_ones_ahead(&mut self) {
        /// Keeps down the requests to a receiver that fails on everything.
        const MAX_FAILURES: usize = 3;
        let Some(mut stuck) = self.stuck.take_if(|stuck| stuck.may_be_overtaken()) else { return };
        let mut failures = 0;
        // If the store cannot be read, the next step reports it.
        for entry in stuck.overtakers(self.queue.peek(LOOK_AHEAD).unwrap_or_default()) {
            if failures == MAX_FAILURES || self.abort.has_changed().is_err() || !self.queue.take(entry.number) {
                break;
            }
            match self.send(std::slice::from_ref(&entry), false) {
                Ok(()) => {
                    stuck.overtaken();
                    self.pause = FIRST_PAUSE;
                    self.queue.remove(entry.number);
                }
                Err(Failure::Refused(_)) => self.queue.remove(entry.number),
                Err(Failure::Ambiguous(_)) => {
                    stuck.failed_too(entry.number);
                    failures += 1;
                }
                Err(Failure::Retry { .. }) => break,
            }
        }
        self.stuck = Some(stuck);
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
    fn back_off(&mut self) -> bool {
        self.trim();
        // The jitter keeps the nodes of a cluster from all coming back at once.
        let pause = self.queue.pause_asked_for() + self.pause.mul_f64(0.5 + fastrand::f64() / 2.0);
        self.pause = (self.pause * 2).min(LONGEST_PAUSE);
        self.sleep(pause)
    }

    /// False if the sink was stopped before the time was over.
    fn sleep(&self, time: Duration) -> bool {
        time.is_zero() || self.drain.recv_timeout(time).is_err_and(|error| error.is_timeout())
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
fn unless_retry(outcome: Result<(), Failure>) -> Result<(), MustRetry> {
    match outcome {
        Ok(()) | Err(Failure::Refused(_)) => Ok(()),
        Err(Failure::Retry { .. } | Failure::Ambiguous(_)) => Err(MustRetry),
    }
}
