//! Runs the pipeline on its thread, and between its turns reloads, answers questions and stops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};
use tokio::sync::{oneshot, watch};

use super::config::Config;
use super::control::{Reply, Request};
use super::folders::FolderWatch;
use super::pipeline::Pipeline;
use super::settings::Invocation;
use super::status::Status;
use super::{Error, systemd};
use crate::alert::State;
use crate::follow::Wake;
use crate::sink::{self, Monitor, SinkConfig, Sinks};
use crate::state::Store;

/// Questions that may wait for the pipeline; more are not answered.
const MAX_QUESTIONS: usize = 64;
const ANSWER_WITHIN: Duration = Duration::from_secs(10);
const START_WITHIN: Duration = Duration::from_secs(10);
const READ_ON_STOP: Duration = Duration::from_secs(1);
const DRAIN_WITHIN: Duration = Duration::from_secs(3);
/// Turns are at least this far apart while there is no backlog, so that a busy writer is read in batches.
const BATCHING: Duration = Duration::from_millis(5);

/// Reaches the service from any thread.
#[derive(Clone)]
pub struct Handle {
    questions: Sender<(Request, oneshot::Sender<Reply>)>,
    orders: Arc<Orders>,
    bell: Sender<()>,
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
        self.ring();
        tokio::time::timeout(ANSWER_WITHIN, answer).await.ok()?.ok()
    }

    pub async fn status(&self) -> Option<Status> {
        if let Reply::Status(status) = self.ask(Request::Status).await? { Some(status) } else { None }
    }

    pub fn reload(&self) {
        self.orders.reload.store(true, Ordering::Relaxed);
        self.ring();
    }

    pub fn stop(&self) {
        self.orders.stop.store(true, Ordering::Relaxed);
        self.ring();
    }

    fn ring(&self) {
        // If the bell is full, it has been rung already.
        let _ = self.bell.try_send(());
    }
}

pub struct Service {
    invocation: Invocation,
    pipeline: Pipeline,
    folders: FolderWatch,
    sinks: Option<Sinks>,
    monitor: watch::Sender<Monitor>,
    runtime: tokio::runtime::Handle,
    reloads: u64,
    reload_fault: Option<String>,
    questions: Receiver<(Request, oneshot::Sender<Reply>)>,
    orders: Arc<Orders>,
    bell: Receiver<()>,
}

impl Service {
    /// Loads everything and starts the sinks. Nothing is read until [`Self::run`].
    pub fn new(
        invocation: Invocation,
        config: Config,
        runtime: tokio::runtime::Handle,
    ) -> Result<(Self, Handle), Error> {
        let ((ask, questions), (ring, bell)) =
            (crossbeam_channel::bounded(MAX_QUESTIONS), crossbeam_channel::bounded(1));
        let handle = Handle { questions: ask, orders: Arc::default(), bell: ring };
        let ringer = handle.clone();
        let wake: Wake = Arc::new(move || ringer.ring());

        let folders = FolderWatch::new(&invocation.selection(&config).paths);
        let searcher = invocation.searcher(&config)?;
        let store = Store::open(&config.state_folder())?;
        let pipeline = Pipeline::restore(config, searcher, store, wake);
        let (monitor, orders) = (watch::Sender::default(), handle.orders.clone());
        let mut service = Self {
            invocation,
            pipeline,
            folders,
            sinks: None,
            monitor,
            runtime,
            reloads: 0,
            reload_fault: None,
            questions,
            orders,
            bell,
        };
        service.start_sinks(&service.pipeline.config.sinks_or_default())?;
        Ok((service, handle))
    }

    /// Changes whenever the sinks are started anew.
    pub fn monitor(&self) -> watch::Receiver<Monitor> {
        self.monitor.subscribe()
    }

    /// `last_act` runs while the state folder is still locked.
    pub fn run(mut self, last_act: impl FnOnce()) {
        self.start();
        while !self.orders.stop.load(Ordering::Relaxed) {
            let began = Instant::now();
            if self.orders.reload.swap(false, Ordering::Relaxed) {
                systemd::reloading(|| self.reload(Self::reload_all));
            } else if self.folders.has_changed(|| self.invocation.selection(&self.pipeline.config).paths) {
                self.reload(Self::reload_signatures);
            }
            let patience = self.pipeline.turn();
            while let Ok((request, reply)) = self.questions.try_recv() {
                // The asker may have given up.
                let _ = reply.send(self.answer(request));
            }
            if !patience.is_zero() && self.bell.recv_timeout(patience).is_ok() {
                std::thread::sleep(BATCHING.saturating_sub(began.elapsed()));
            }
        }
        systemd::stopping();
        self.pipeline.finish(READ_ON_STOP);
        self.stop_sinks();
        last_act();
        tracing::info!("stopped");
    }

    /// Says that it is ready only once every position is stored, so that no crash can lose what is written after.
    fn start(&mut self) {
        let began = Instant::now();
        self.pipeline.follow();
        self.pipeline.turn();
        while self.pipeline.sources_are_starting()
            && began.elapsed() < START_WITHIN
            && !self.orders.stop.load(Ordering::Relaxed)
        {
            _ = self.bell.recv_timeout(Duration::from_millis(50));
            self.pipeline.turn();
        }
        self.pipeline.commit();
        let status = self.pipeline.status();
        let names: Vec<_> = status.sources.iter().map(|source| source.name.as_str()).collect();
        tracing::info!("ready: following {} with {} signatures", names.join(", "), status.signatures);
        systemd::ready();
    }

    fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Status => {
                let (sinks, reload_fault) = (self.monitor.borrow().status(), self.reload_fault.clone());
                Reply::Status(Status { sinks, reloads: self.reloads, reload_fault, ..self.pipeline.status() })
            }
            Request::OpenAlerts => Reply::Alerts(self.pipeline.open_alerts()),
            Request::AllAlerts => {
                Reply::Alerts([self.pipeline.store().alerts(State::Resolved), self.pipeline.open_alerts()].concat())
            }
            Request::Resolve(id) => Reply::Alerts(self.pipeline.resolve(&id)),
        }
    }

    fn reload(&mut self, how: fn(&mut Self) -> Result<(), Error>) {
        self.reload_fault = how(self).err().map(|error| error.to_string());
        self.reloads += 1;
        self.pipeline.commit();
        match &self.reload_fault {
            Some(fault) => tracing::error!("reload refused, so the last good settings stay:\n{fault}"),
            None => tracing::info!("reloaded: {} signatures", self.pipeline.status().signatures),
        }
    }

    fn reload_signatures(&mut self) -> Result<(), Error> {
        self.folders = FolderWatch::new(&self.invocation.selection(&self.pipeline.config).paths);
        self.pipeline.set_searcher(self.invocation.searcher(&self.pipeline.config)?);
        Ok(())
    }

    fn reload_all(&mut self) -> Result<(), Error> {
        let config = super::usable_config(&self.invocation)?;
        let folders = FolderWatch::new(&self.invocation.selection(&config).paths);
        let searcher = self.invocation.searcher(&config)?;
        let old = &self.pipeline.config;
        if (&config.host, &config.state_dir, &config.http, config.max_open_files)
            != (&old.host, &old.state_dir, &old.http, old.max_open_files)
        {
            tracing::warn!(
                "a change to `host`, `state_dir`, `http` or `max_open_files` takes effect only after a restart"
            );
        }
        let (old_sinks, new_sinks) = (old.sinks_or_default(), config.sinks_or_default());
        // Started anew even if unchanged, so that they read their credentials again.
        self.pipeline.commit();
        self.stop_sinks();
        if let Err(error) = self.start_sinks(&new_sinks) {
            self.start_sinks(&old_sinks)?;
            return Err(error);
        }
        (self.pipeline.config, self.folders) = (config, folders);
        self.pipeline.set_searcher(searcher);
        self.pipeline.follow();
        Ok(())
    }

    fn start_sinks(&mut self, configs: &[SinkConfig]) -> Result<(), Error> {
        let store = self.pipeline.store();
        let sinks = sink::start(
            configs,
            self.pipeline.host(),
            store.outbox().queues(),
            &store.alerts(State::Firing),
            &self.runtime,
        )?;
        self.monitor.send_replace(sinks.monitor());
        self.sinks = Some(sinks);
        Ok(())
    }

    fn stop_sinks(&mut self) {
        if let Some(sinks) = self.sinks.take() {
            self.runtime.block_on(sinks.shutdown(DRAIN_WITHIN));
        }
    }
}
