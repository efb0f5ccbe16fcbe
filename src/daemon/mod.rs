//! `sigtail run`: follows the sources and sends alerts.
//!
//! One thread runs the [pipeline], which owns all state and shares only the database and the queues, with the
//! sinks. tokio, on the main thread, takes signals,
//! serves the control socket and HTTP, and carries the sinks' requests.

mod blind_spots;
mod clocks;
mod config;
pub mod control;
#[cfg(test)]
mod delivery_tests;
mod error;
mod handle;
mod http;
mod intake;
mod metrics;
mod node_pods;
mod own_alerts;
mod pipeline;
mod service;
mod settings;
mod signature_files;
mod silences;
mod sources;
mod status;
mod systemd;

use std::io;

use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{oneshot, watch};

pub use self::config::{Config, Glob, SourceConfig};
pub use self::error::Error;
use self::service::Service;
pub use self::settings::Invocation;
pub use self::silences::{NewSilence, Silence};
pub use self::status::Status;
use crate::sink::Monitor;

/// Returns after SIGTERM or SIGINT, or when standard output is a sink and has been closed.
pub fn run(invocation: Invocation) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(supervise(invocation));
    // A name look-up that hangs must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

async fn supervise(invocation: Invocation) -> Result<(), Error> {
    let (mut hangup, mut terminate, mut interrupt) =
        (signal(SignalKind::hangup())?, signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let config = invocation.config_to_run()?;
    let (folder, address) = (config.state_folder(), config.http.as_ref().map(|http| http.listen));
    let (service, handle) = Service::new(invocation, config, tokio::runtime::Handle::current())?;

    if let Some(address) = address {
        let listener = http::listen(address).map_err(|error| Error::Listen(address, error))?;
        tracing::info!("serving metrics on http://{}/metrics", listener.local_addr()?);
        tokio::spawn(http::serve(listener, handle.clone()));
    }
    let listener = control::bind(&folder).inspect_err(|error| {
        tracing::warn!("`sigtail status` will not work until {} takes a socket: {error}", folder.display());
    });
    tokio::spawn(control::serve(listener.ok(), folder.clone(), handle.clone()));
    tokio::spawn(systemd::feed_watchdog(handle.clone()));

    let mut output_closed = std::pin::pin!(stdout_closed(service.monitor()));
    let (running, mut stopped) = oneshot::channel::<()>();
    std::thread::Builder::new().name("pipeline".into()).spawn(move || {
        service.run(|| control::unbind(&folder));
        drop(running);
    })?;
    loop {
        tokio::select! {
            _ = hangup.recv() => handle.reload(),
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
            () = &mut output_closed => break,
            _ = &mut stopped => return Err(io::Error::other("the pipeline has died").into()),
        }
    }
    handle.stop();
    _ = stopped.await;
    Ok(())
}

async fn stdout_closed(mut monitors: watch::Receiver<Monitor>) {
    loop {
        let monitor = monitors.borrow_and_update().clone();
        tokio::select! {
            () = monitor.stdout_closed() => return,
            Ok(()) = monitors.changed() => {}
        }
    }
}
