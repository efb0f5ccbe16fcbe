//! Tells systemd how the daemon stands. Without systemd, none of this does anything.

use sd_notify::NotifyState;

use super::handle::Handle;

fn notify(states: &[NotifyState]) {
    if let Err(error) = sd_notify::notify(states) {
        tracing::warn!("cannot reach systemd: {error}");
    }
}

pub fn ready() {
    notify(&[NotifyState::Ready]);
}

pub fn stopping() {
    notify(&[NotifyState::Stopping]);
}

/// systemd is told that the daemon is ready again whether or not the reload was refused.
pub fn reloading(reload: impl FnOnce()) {
    notify(&[NotifyState::Reloading].into_iter().chain(NotifyState::monotonic_usec_now()).collect::<Vec<_>>());
    reload();
    ready();
}

/// Feeds the watchdog only when the pipeline has answered, which it does between two polls.
pub async fn feed_watchdog(service: Handle) {
    let Some(limit) = sd_notify::watchdog_enabled() else { return };
    loop {
        if service.status().await.is_some() {
            notify(&[NotifyState::Watchdog]);
        }
        tokio::time::sleep(limit / 3).await;
    }
}
