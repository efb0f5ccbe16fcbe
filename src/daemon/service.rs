//! Runs the pipeline on its thread, and between its polls reloads, answers questions and stops.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::config::Config;
use super::error::Error;
use super::handle::{self, Handle, Inbox, Reply, Request};
use super::pipeline::Pipeline;
use super::settings::Invocation;
use super::signature_files::SignatureFiles;
use super::status::Status;
use super::systemd;
use crate::alert::State;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::follow::Wake;
use crate::search::Searcher;
use crate::sink::{self, Monitor, SinkConfig, Sinks};
use crate::state::Store;

const START_WITHIN: Duration = Duration::from_secs(10);
const READ_ON_STOP: Duration = Duration::from_secs(1);
const DRAIN_WITHIN: Duration = Duration::from_secs(3);
/// Polls are at least this far apart while there is no backlog, so that a busy writer is read in batches.
const BATCHING: Duration = Duration::from_millis(5);

pub struct Service {
    invocation: Invocation,
    pipeline: Pipeline,
    signature_files: SignatureFiles,
    sinks: Option<Sinks>,
    monitor: watch::Sender<Monitor>,
    runtime: tokio::runtime::Handle,
    reloads: u64,
    /// What the signatures in force had to leave out.
    left_out: Diagnostics,
    /// Why the latest reload of everything was refused. Only another such reload puts that right.
    config_refusal: Option<String>,
    /// Why the signature files, as they are now, were refused.
    signatures_refusal: Option<String>,
    inbox: Inbox,
}

impl Service {
    /// Loads everything and starts the sinks. Nothing is read until [`Self::run`].
    pub fn new(
        invocation: Invocation,
        config: Config,
        runtime: tokio::runtime::Handle,
    ) -> Result<(Self, Handle), Error> {
        let (handle, inbox) = handle::connect();
        let waker = handle.clone();
        let wake: Wake = Arc::new(move || waker.wake());

        let signature_files = SignatureFiles::new(&invocation.selection(&config).paths);
        let (searcher, left_out) = invocation.searcher(&config)?;
        if left_out.errors() > 0 {
            tracing::error!("running without what is faulty here:\n{left_out}");
        }
        let store = Store::open(&config.state_folder())?;
        let mut pipeline = Pipeline::restore(config, searcher, store, wake);
        pipeline.review_signatures(&left_out);
        let monitor = watch::Sender::default();
        let mut service = Self {
            invocation,
            pipeline,
            signature_files,
            sinks: None,
            monitor,
            runtime,
            reloads: 0,
            left_out,
            config_refusal: None,
            signatures_refusal: None,
            inbox,
        };
        service.start_sinks(&service.pipeline.config.sinks_or_default())?;
        Ok((service, handle))
    }

    /// Changes whenever the sinks are started anew.
    pub fn monitor(&self) -> watch::Receiver<Monitor> {
        self.monitor.subscribe()
    }

    /// `before_unlocking` runs while the state folder is still locked.
    pub fn run(mut self, before_unlocking: impl FnOnce()) {
        self.start();
        while !self.inbox.must_stop() {
            let began = Instant::now();
            if self.inbox.take_reload() {
                systemd::reloading(|| self.config_refusal = self.reload(Self::reload_all));
            } else if self.signature_files.has_changed(|| self.invocation.selection(&self.pipeline.config).paths) {
                self.signatures_refusal = self.reload(Self::reload_signatures);
                // The file that has just been mended may be what the config was refused for.
                if self.signatures_refusal.is_none() && self.config_refusal.is_some() {
                    self.config_refusal = self.reload(Self::reload_all);
                }
            }
            let max_wait = self.pipeline.poll();
            while let Some((request, reply)) = self.inbox.next_question() {
                // The asker may have given up.
                let _ = reply.send(self.answer(request));
            }
            if !max_wait.is_zero() && self.inbox.wait(max_wait) {
                std::thread::sleep(BATCHING.saturating_sub(began.elapsed()));
            }
        }
        systemd::stopping();
        self.pipeline.finish(READ_ON_STOP);
        self.stop_sinks();
        before_unlocking();
        tracing::info!("stopped");
    }

    /// Says that it is ready only once every position is stored, so that no crash can lose what is written after.
    fn start(&mut self) {
        let began = Instant::now();
        self.pipeline.follow();
        self.pipeline.poll();
        while self.pipeline.sources_are_starting() && began.elapsed() < START_WITHIN && !self.inbox.must_stop() {
            self.inbox.wait(Duration::from_millis(50));
            self.pipeline.poll();
        }
        self.pipeline.commit();
        let status = self.pipeline.status();
        let names: Vec<_> = status.sources.iter().map(|source| source.name.as_str()).collect();
        tracing::info!("ready: following {} with {} signatures", names.join(", "), status.signatures);
        systemd::ready();
    }

    fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Status => Reply::Status(Box::new(Status {
                sinks: self.monitor.borrow().status(),
                reloads: self.reloads,
                reload_fault: self.config_refusal.clone().or(self.signatures_refusal.clone()),
                signatures_fault: (self.left_out.errors() > 0).then(|| self.left_out.to_string()),
                ..self.pipeline.status()
            })),
            Request::OpenAlerts => Reply::Alerts(self.pipeline.open_alerts()),
            Request::AllAlerts => {
                Reply::Alerts([self.pipeline.store().alerts(State::Resolved), self.pipeline.open_alerts()].concat())
            }
            Request::Resolve(id) => Reply::Alerts(self.pipeline.resolve(&id)),
            Request::Silences => Reply::Silences(self.pipeline.silences()),
            Request::Silence(new) => self.pipeline.silence(new).map_or_else(Reply::Refused, Reply::Silences),
            Request::EndSilence(id) => self.pipeline.end_silence(&id).map_or_else(Reply::Refused, Reply::Silences),
        }
    }

    /// Returns why it was refused.
    fn reload(&mut self, how: fn(&mut Self) -> Result<(), Error>) -> Option<String> {
        let refusal = how(self).err().map(|error| error.to_string());
        self.reloads += 1;
        self.pipeline.commit();
        match &refusal {
            Some(fault) => tracing::error!("reload refused, so the last good settings stay:\n{fault}"),
            None => tracing::info!("reloaded: {} signatures", self.pipeline.status().signatures),
        }
        refusal
    }

    fn reload_signatures(&mut self) -> Result<(), Error> {
        self.signature_files = SignatureFiles::new(&self.invocation.selection(&self.pipeline.config).paths);
        let (searcher, left_out) = self.searcher_no_worse(&self.pipeline.config)?;
        self.set_searcher(searcher, left_out);
        Ok(())
    }

    /// A new fault refuses the reload, since the signatures in force are better. One that they share must not, or a
    /// stale override would hold up every other change.
    fn searcher_no_worse(&self, config: &Config) -> Result<(Searcher, Diagnostics), Diagnostics> {
        let (searcher, faults) = self.invocation.searcher(config)?;
        let is_known = |new: &Diagnostic| {
            self.left_out.list().iter().any(|old| (old.file(), &old.message) == (new.file(), &new.message))
        };
        // A faulty file hides the faults of overrides, so mending it may bring one to light that was there all along.
        let is_uncovered = |new: &Diagnostic| {
            new.code == "unknown-id" && !self.left_out.list().iter().all(|old| old.code == "unknown-id")
        };
        let is_worse = faults.errors() > 0 && !faults.list().iter().all(|new| is_known(new) || is_uncovered(new));
        if is_worse { Err(faults) } else { Ok((searcher, faults)) }
    }

    fn set_searcher(&mut self, searcher: Searcher, left_out: Diagnostics) {
        self.pipeline.set_searcher(searcher);
        self.pipeline.review_signatures(&left_out);
        (self.left_out, self.signatures_refusal) = (left_out, None);
    }

    fn reload_all(&mut self) -> Result<(), Error> {
        let config = self.invocation.config_to_run()?;
        let signature_files = SignatureFiles::new(&self.invocation.selection(&config).paths);
        let (searcher, left_out) = self.searcher_no_worse(&config)?;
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
        if let Some(sinks) = self.sinks.take() {
            self.runtime.spawn(sinks.shutdown(DRAIN_WITHIN));
        }
        if let Err(error) = self.start_sinks(&new_sinks) {
            self.start_sinks(&old_sinks)?;
            return Err(error);
        }
        (self.pipeline.config, self.signature_files) = (config, signature_files);
        self.set_searcher(searcher, left_out);
        self.pipeline.follow();
        Ok(())
    }

    fn start_sinks(&mut self, configs: &[SinkConfig]) -> Result<(), Error> {
        let store = self.pipeline.store();
        let sinks = sink::start(
            configs,
            self.pipeline.host(),
            self.pipeline.queues(),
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
