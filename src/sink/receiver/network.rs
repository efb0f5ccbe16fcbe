//! Lets a route's thread wait for a request that runs on the daemon's runtime.

use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::{oneshot, watch};

use super::Failure;
use crate::time::Period;

pub struct Network {
    runtime: Handle,
    timeout: Duration,
    abort: watch::Receiver<()>,
}

impl Network {
    /// Requests are cut short once the sender of `abort` is dropped.
    pub fn new(runtime: Handle, timeout: Duration, abort: watch::Receiver<()>) -> Self {
        Self { runtime, timeout, abort }
    }

    pub(super) fn timeout(&self) -> Duration {
        self.timeout
    }

    /// Builds a client on this thread, where reading its files holds up nobody else.
    pub(super) fn build<T>(&self, client: impl FnOnce() -> T) -> T {
        #[expect(deprecated, reason = "rustls discourages ring only because it has no post-quantum key exchange")]
        let provider = rustls::crypto::ring::default_provider();
        // This fails only if a provider is installed already.
        provider.install_default().ok();
        let _context = self.runtime.enter();
        client()
    }

    // The request is spawned. With `block_on`, its timers would panic if the runtime shut down in the meantime.
    pub(super) fn run<T: Send + 'static>(
        &self,
        request: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, Failure> {
        let (timeout, mut abort) = (self.timeout, self.abort.clone());
        let (reply, answer) = oneshot::channel();
        self.runtime.spawn(async move {
            tokio::select! {
                outcome = tokio::time::timeout(timeout, request) => drop(reply.send(outcome)),
                _ = abort.changed() => {}
            }
        });
        let outcome = answer.blocking_recv().map_err(|_| Failure::retry("no answer before the sink was stopped"))?;
        outcome.map_err(|_| Failure::retry(format!("no answer within {}", Period::from(timeout))))
    }
}
