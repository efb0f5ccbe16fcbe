//! How the other threads reach the service's: they ask questions, give orders, and wake it to notice either.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::silences::{NewSilence, Silence};
use super::status::Status;
use crate::alert::Alert;

/// Questions that may wait for the pipeline; more are not answered.
const MAX_QUESTIONS: usize = 64;
const ANSWER_WITHIN: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
pub enum Request {
    Status,
    OpenAlerts,
    /// The resolved ones that are remembered, then the open ones.
    AllAlerts,
    Resolve(String),
    Silences,
    Silence(NewSilence),
    EndSilence(String),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Status(Box<Status>),
    Alerts(Vec<Alert>),
    Silences(Vec<Silence>),
    /// Why a request cannot be carried out, and the cure.
    Refused(String),
}

/// The service's end of a [`Handle`].
pub struct Inbox {
    questions: Receiver<(Request, oneshot::Sender<Reply>)>,
    orders: Arc<Orders>,
    wake_ups: Receiver<()>,
}

pub fn connect() -> (Handle, Inbox) {
    let ((ask, questions), (wake, wake_ups)) =
        (crossbeam_channel::bounded(MAX_QUESTIONS), crossbeam_channel::bounded(1));
    let orders = Arc::<Orders>::default();
    (Handle { questions: ask, orders: orders.clone(), wake_ups: wake }, Inbox { questions, orders, wake_ups })
}

impl Inbox {
    pub fn must_stop(&self) -> bool {
        self.orders.stop.load(Ordering::Relaxed)
    }

    /// True once for each order to reload.
    pub fn take_reload(&self) -> bool {
        self.orders.reload.swap(false, Ordering::Relaxed)
    }

    pub fn next_question(&self) -> Option<(Request, oneshot::Sender<Reply>)> {
        self.questions.try_recv().ok()
    }

    /// True if it was woken before the time was up.
    pub fn wait(&self, limit: Duration) -> bool {
        self.wake_ups.recv_timeout(limit).is_ok()
    }
}

/// Reaches the service from any thread.
#[derive(Clone)]
pub struct Handle {
    questions: Sender<(Request, oneshot::Sender<Reply>)>,
    orders: Arc<Orders>,
    wake_ups: Sender<()>,
}

#[derive(Default)]
struct Orders {
    reload: AtomicBool,
    stop: AtomicBool,
}

impl Handle {
    pub async fn ask(&self, request: Request) -> Option<Reply> {
        let (reply, answer) = oneshot::channel();
        self.questions.try_send((request, reply)).ok()?;
        self.wake();
        tokio::time::timeout(ANSWER_WITHIN, answer).await.ok()?.ok()
    }

    pub async fn status(&self) -> Option<Status> {
        if let Reply::Status(status) = self.ask(Request::Status).await? { Some(*status) } else { None }
    }

    pub fn reload(&self) {
        self.orders.reload.store(true, Ordering::Relaxed);
        self.wake();
    }

    pub fn stop(&self) {
        self.orders.stop.store(true, Ordering::Relaxed);
        self.wake();
    }

    pub fn wake(&self) {
        // If the channel is full, a wake-up is already on its way.
        let _ = self.wake_ups.try_send(());
    }
}
