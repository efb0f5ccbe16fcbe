//! Starting, watching and stopping the sinks.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::{Notify, watch};

use super::config::SinkConfig;
use super::delivery::{Queue, Queues, SinkStatus, Worker};
use super::receiver::{Environment, Network};
use super::route::{self, ConfigError};
use crate::alert::Alert;
use crate::outbox::StoreError;

/// The running sinks. Dropping this stops them without draining.
pub struct Sinks {
    monitor: Monitor,
    /// Nothing is sent on these two. Dropping the first asks the workers to drain; the second cuts them short.
    drain: crossbeam_channel::Sender<()>,
    abort: watch::Sender<()>,
    /// Each worker holds a receiver until it ends.
    alive: watch::Sender<()>,
}

/// A cheap view of the running sinks. It goes stale when they are started anew.
#[derive(Clone, Default)]
pub struct Monitor {
    queues: Arc<[Arc<Queue>]>,
    stdout_closed: Arc<Notify>,
}

/// Why the sinks did not start. A receiver that is down, or a missing secret, shows in the status instead.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("cannot read the outbox: {0}")]
    Store(#[from] StoreError),
    #[error("cannot start a thread for a sink: {0}")]
    Thread(#[from] std::io::Error),
}

/// Starts delivering, from any thread. The backlog of a sink that is no longer configured is dropped with a warning.
///
/// `host` names the Node. `open` is every alert that is firing; no commit may come between listing them and this call.
pub fn start(
    configs: &[SinkConfig],
    host: &str,
    queues: &Queues,
    open: &[Alert],
    runtime: &Handle,
) -> Result<Sinks, StartError> {
    let routes = route::routes(configs)?;
    let configured = queues.configure(&routes, open)?;
    let (drain, draining) = crossbeam_channel::bounded(0);
    let monitor = Monitor { queues: configured.into(), stdout_closed: Arc::default() };
    let sinks = Sinks { monitor, drain, abort: watch::Sender::new(()), alive: watch::Sender::new(()) };
    for (route, queue) in routes.into_iter().zip(sinks.monitor.queues.iter()) {
        let network = Network::new(runtime.clone(), route.policy.timeout, sinks.abort.subscribe());
        let stdout_closed = sinks.monitor.stdout_closed.clone();
        let receiver = route.target.open(Environment { host, network, stdout_closed });
        let worker = Worker::new(queue.clone(), receiver, &route.policy, draining.clone(), sinks.abort.subscribe());
        let alive = sinks.alive.subscribe();
        std::thread::Builder::new().name(format!("sink {}", route.name)).spawn(move || {
            worker.run();
            drop(alive);
        })?;
    }
    Ok(sinks)
}

impl Sinks {
    pub fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }

    /// Asks the sinks that are up to drain, at once. The future gives them `time_limit`; what is left stays queued.
    ///
    /// New sinks can be started without waiting for it, since each waits for the one that it replaces.
    pub fn shutdown(self, time_limit: Duration) -> impl Future<Output = ()> {
        /// Long enough for a worker to note how far it got. One that is stuck in a write is left behind.
        const TIME_TO_SAVE: Duration = Duration::from_millis(200);
        let Self { drain, abort, alive, .. } = self;
        drop(drain);
        async move {
            if tokio::time::timeout(time_limit, alive.closed()).await.is_err() {
                drop(abort);
                tokio::time::timeout(TIME_TO_SAVE, alive.closed()).await.ok();
            }
        }
    }
}

impl Monitor {
    /// One entry for each route, in the order of the config. Touches no database.
    pub fn status(&self) -> Vec<SinkStatus> {
        self.queues.iter().map(|queue| queue.status()).collect()
    }

    /// Completes once a `stdout` sink has found its pipe closed.
    pub async fn stdout_closed(&self) {
        self.stdout_closed.notified().await;
    }
}
