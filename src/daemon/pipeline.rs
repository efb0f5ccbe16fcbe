//! The one thread that reads, correlates and commits.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::blind::{self, Blindness};
use super::clocks::{Clocks, SavedClocks};
use super::config::Config;
use super::intake::Intake;
use super::sources::Sources;
use super::status::{Firing, Status};
use crate::alert::{Alert, Resolution, State};
use crate::correlate::{self, Correlator, Moment};
use crate::follow::Wake;
use crate::search::Searcher;
use crate::state::{Kind, Store};
use crate::time::Time;

const MAX_TRACKS: usize = 2000;
const CHECKPOINT_EVERY: Duration = Duration::from_secs(1);
/// This many waiting alerts are committed however recent the last commit was.
const MAX_BATCH: usize = 500;
const TICK: Duration = Duration::from_millis(250);
const RESTING_TICK: Duration = Duration::from_secs(1);
const UNREADABLE_AFTER: Duration = Duration::from_secs(15);
const HOST: &str = "host";

pub struct Pipeline {
    pub config: Config,
    host: String,
    store: Store,
    intake: Intake,
    sources: Sources,
    blindness: Blindness,
    /// Not yet committed.
    alerts: Vec<Alert>,
    /// The boot that has happened since the last run. It takes effect when the lines from before it have been read.
    reboot: Option<Time>,
    boot_id: Option<String>,
    /// The stored windows are of another catalogue, and must all be replaced.
    windows_are_stale: bool,
    advanced_at: Instant,
    committed_at: Instant,
    /// In a storm, committing takes at most a fifth of the time. Waiting for the disk earns no rest.
    rest_until: Instant,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedHost {
    boot_id: Option<String>,
    saved_at: Time,
    clocks: SavedClocks,
}

#[derive(Serialize, Deserialize)]
struct Windows<S> {
    rule_hash: u64,
    state: S,
}

impl Pipeline {
    pub fn restore(config: Config, searcher: Searcher, store: Store, wake: Wake) -> Self {
        let (host, boot_id, boot_time) = (config.host_name(), crate::host::boot_id(), crate::host::boot_time());
        let saved: Option<SavedHost> = store.entry(Kind::Daemon, HOST);
        let reboot = saved.as_ref().filter(|saved| saved.boot_id != boot_id).map(|saved| boot_time.max(saved.saved_at));
        let mut correlator = Correlator::new(searcher.catalogue().clone(), MAX_TRACKS);
        for (id, windows) in store.entries::<Windows<correlate::State>>(Kind::Signature) {
            correlator.restore(&id, windows.rule_hash, windows.state);
        }
        correlator.set_boot_time(Some(host.as_str().into()), boot_time);
        let firing = store.alerts(State::Firing);
        let now = Instant::now();
        let mut pipeline = Self {
            sources: Sources::restore(&store, &config, wake),
            intake: Intake::new(searcher, correlator, Clocks::restore(&saved.unwrap_or_default().clocks), &host),
            blindness: Blindness::restore(&firing),
            alerts: Vec::new(),
            windows_are_stale: true,
            advanced_at: now,
            committed_at: now,
            rest_until: now,
            config,
            host,
            store,
            reboot,
            boot_id,
        };
        pipeline.resolve_orphans(firing);
        pipeline
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Follows the config's sources from now on.
    pub fn follow(&mut self) {
        self.sources.follow(&self.config, &mut self.intake);
    }

    pub fn sources_are_starting(&self) -> bool {
        self.sources.are_starting()
    }

    pub fn set_searcher(&mut self, searcher: Searcher) {
        self.collect();
        let before = self.open_alerts();
        self.intake.correlator.reload(searcher.catalogue().clone());
        self.intake.searcher = searcher;
        self.windows_are_stale = true;
        self.resolve_orphans(before);
    }

    /// Does one round of work, and returns how long the next can wait unless something wakes it.
    pub fn turn(&mut self) -> Duration {
        self.sources.poll(&mut self.intake);
        let Intake { correlator, clocks, host, .. } = &mut self.intake;
        if let Some(boot) = self.reboot.take_if(|_| clocks.have_settled()) {
            correlator.reboot(host, Moment::Logged(boot), None);
        }
        if self.reboot.is_none() && self.advanced_at.elapsed() >= TICK / 5 {
            self.advanced_at = Instant::now();
            correlator.advance(|clock_id| clocks.now(clock_id));
        }
        if !self.sources.are_starting() {
            let patience = self.config.unreadable_after.map_or(UNREADABLE_AFTER, |period| period.duration());
            self.alerts.extend(self.blindness.review(self.sources.health(), patience, &self.host));
        }
        self.collect();

        let rest = self.rest_until.saturating_duration_since(Instant::now());
        let checkpoint_is_due = self.committed_at.elapsed() >= CHECKPOINT_EVERY && self.has_unsaved();
        if self.alerts.len() >= MAX_BATCH || (rest.is_zero() && (!self.alerts.is_empty() || checkpoint_is_due)) {
            self.commit();
        }
        let tick = if self.intake.correlator.tracks() > 0 { TICK } else { RESTING_TICK };
        self.sources.patience().min(if self.alerts.is_empty() { tick } else { rest })
    }

    /// Reads what was written up to now, for as long as `patience` allows, and commits.
    pub fn finish(&mut self, patience: Duration) {
        let began = Instant::now();
        self.sources.look_again();
        self.turn();
        while self.sources.patience().is_zero() && began.elapsed() < patience {
            self.turn();
        }
        self.commit();
    }

    pub fn commit(&mut self) {
        let cpu_before = crate::host::thread_cpu_time();
        self.collect();
        let alerts = std::mem::take(&mut self.alerts).into_iter().map(|alert| self.labelled(alert)).collect();
        let Intake { correlator, clocks, searcher, .. } = &mut self.intake;
        let clocks = clocks.save(&correlator.clocks_in_use());
        let is_saved = self.store.commit(alerts, |writer| {
            self.sources.save(writer, searcher.masker())?;
            if self.windows_are_stale {
                writer.clear(Kind::Signature)?;
            }
            for (signature, state) in correlator.unsaved() {
                writer.put(Kind::Signature, &signature.id, &Windows { rule_hash: signature.rule_hash(), state })?;
            }
            // Until the reboot has taken effect, another restart must find it again.
            let boot_id = self.boot_id.clone().filter(|_| self.reboot.is_none());
            writer.put(
                Kind::Daemon,
                HOST,
                &SavedHost { boot_id, saved_at: self.reboot.unwrap_or_else(Time::now), clocks },
            )
        });
        if is_saved {
            self.sources.mark_saved();
            correlator.mark_saved();
            self.windows_are_stale = false;
        }
        self.committed_at = Instant::now();
        self.rest_until =
            self.committed_at + (crate::host::thread_cpu_time().saturating_sub(cpu_before) * 4).min(CHECKPOINT_EVERY);
    }

    pub fn open_alerts(&self) -> Vec<Alert> {
        let open = self.intake.correlator.open_alerts().chain(self.blindness.open().cloned());
        open.map(|alert| self.labelled(alert)).collect()
    }

    /// Ends the open alert with this id, or else all those of the signature with this id. Returns them.
    pub fn resolve(&mut self, wanted: &str) -> Vec<Alert> {
        self.collect();
        let before = self.alerts.len();
        for alert in self.open_alerts().iter().filter(|alert| alert.id == wanted || alert.signature == wanted) {
            self.intake.correlator.resolve(&alert.id, Time::now());
            self.alerts.extend(self.blindness.resolve(&alert.id));
        }
        self.collect();
        let resolved = self.alerts[before..].iter().map(|alert| self.labelled(alert.clone())).collect();
        self.commit();
        resolved
    }

    /// All but what is known only of sinks and reloads.
    pub fn status(&mut self) -> Status {
        self.sources.measure_lag();
        let mut firing = BTreeMap::new();
        let matched =
            self.intake.correlator.open_ids().map(|(_, signature)| (signature.id.as_str(), signature.severity));
        for kind in matched.chain(self.blindness.open().map(|alert| (alert.signature.as_str(), alert.severity))) {
            *firing.entry(kind).or_insert(0) += 1;
        }
        Status {
            host: self.host.clone(),
            ready: self.blindness.open().next().is_none(),
            signatures: self.intake.searcher.catalogue().signatures().len(),
            firing: firing
                .into_iter()
                .map(|((signature, severity), count)| Firing { signature: signature.to_owned(), severity, count })
                .collect(),
            overflow: self.intake.correlator.overflow(),
            state_fault: self.store.fault().map(str::to_owned),
            sources: self.sources.health().map(|health| health.status.clone()).collect(),
            ..Status::new()
        }
    }

    fn collect(&mut self) {
        self.alerts.extend(self.intake.correlator.take_alerts());
    }

    fn labelled(&self, alert: Alert) -> Alert {
        Alert { labels: self.config.labels.clone(), ..alert }
    }

    fn has_unsaved(&self) -> bool {
        self.sources.have_unsaved() || self.intake.correlator.unsaved().next().is_some() || self.store.is_retrying()
    }

    /// Resolves the alerts that were firing and that nothing holds open any more.
    fn resolve_orphans(&mut self, firing: Vec<Alert>) {
        let held = self.intake.correlator.open_ids().map(|(id, _)| id);
        let held: HashSet<&str> = held.chain(self.blindness.open().map(|alert| alert.id.as_str())).collect();
        let orphans = firing.into_iter().filter(|alert| !held.contains(alert.id.as_str()));
        self.alerts.extend(orphans.map(|alert| blind::resolved(alert, Resolution::Reload)));
    }
}
