//! sigtail's alerts about itself. Each says that failures may be going unnoticed, so that its silence means nothing.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::alert::{Alert, FORMAT_VERSION, Resolution, State};
use crate::diagnostic::Diagnostics;
use crate::follow::SourceHealth;
use crate::severity::Severity;
use crate::text::clip;
use crate::time::Time;
use crate::words::count;

const SOURCE_UNREADABLE: &str = "sigtail-source-unreadable";
const SIGNATURES_FAULTY: &str = "sigtail-signatures-faulty";
pub const SIGNATURES: [&str; 2] = [SOURCE_UNREADABLE, SIGNATURES_FAULTY];

pub struct OwnAlerts {
    host: String,
    /// By source.
    unreadable: BTreeMap<String, Alert>,
    faulty_signatures: Option<Alert>,
}

impl OwnAlerts {
    pub fn restore(host: &str, firing: &[Alert]) -> Self {
        let of = |signature| firing.iter().filter(move |alert| alert.signature == signature).cloned();
        let unreadable = of(SOURCE_UNREADABLE).filter_map(|alert| Some((alert.captures.get("source")?.clone(), alert)));
        Self {
            host: host.to_owned(),
            unreadable: unreadable.collect(),
            faulty_signatures: of(SIGNATURES_FAULTY).next(),
        }
    }

    pub fn open(&self) -> impl Iterator<Item = &Alert> {
        self.unreadable.values().chain(&self.faulty_signatures)
    }

    pub fn has_unreadable_source(&self) -> bool {
        !self.unreadable.is_empty()
    }

    /// Fires and resolves as the sources now stand.
    pub fn review_sources<'a>(
        &mut self,
        sources: impl Iterator<Item = &'a SourceHealth>,
        patience: Duration,
    ) -> Vec<Alert> {
        let faulty: Vec<&SourceHealth> = sources.filter(|health| health.faulty_for().is_some()).collect();
        let mended = self.unreadable.extract_if(.., |name, _| faulty.iter().all(|health| health.status.name != *name));
        let mut changes: Vec<Alert> = mended.map(|(_, alert)| resolved(alert, Resolution::Recovery)).collect();
        for health in faulty.into_iter().filter(|health| health.faulty_for() >= Some(patience)) {
            self.unreadable.entry(health.status.name.clone()).or_insert_with(|| {
                let alert = unreadable(health, &self.host);
                changes.push(alert.clone());
                alert
            });
        }
        changes
    }

    /// Fires or resolves by what had to be left out of the signatures that are now in force.
    pub fn review_signatures(&mut self, faults: &Diagnostics) -> Option<Alert> {
        let Some(new) = faulty_signatures(faults, &self.host) else {
            return self.faulty_signatures.take().map(|alert| resolved(alert, Resolution::Recovery));
        };
        match &mut self.faulty_signatures {
            Some(open) => {
                (open.title, open.cause) = (new.title, new.cause);
                None
            }
            none => Some(none.insert(new).clone()),
        }
    }

    /// It fires again at its next review, if the fault is still there.
    pub fn resolve(&mut self, id: &str) -> Option<Alert> {
        let unreadable = self.unreadable.extract_if(.., |_, alert| alert.id == id).next().map(|(_, alert)| alert);
        let alert = unreadable.or_else(|| self.faulty_signatures.take_if(|alert| alert.id == id))?;
        Some(resolved(alert, Resolution::Manual))
    }
}

pub fn resolved(alert: Alert, how: Resolution) -> Alert {
    Alert { state: State::Resolved, resolved_at: Some(Time::now()), resolved_by: Some(how), ..alert }
}

fn unreadable(health: &SourceHealth, host: &str) -> Alert {
    let (source, fault) = (&health.status.name, health.status.fault.as_deref().unwrap_or_default());
    let remedy =
        "Run `sigtail status` on the node. Check that the service may read the path, and that journalctl works.";
    Alert {
        title: format!("sigtail cannot read its source {source}"),
        key: [("source".to_owned(), Some(source.clone()))].into(),
        captures: [("source".to_owned(), source.clone())].into(),
        cause: Some(format!("Failures in these logs are going unnoticed: {fault}.")),
        remedy: Some(remedy.to_owned()),
        ..firing(SOURCE_UNREADABLE, host, source)
    }
}

fn faulty_signatures(faults: &Diagnostics, host: &str) -> Option<Alert> {
    let first = faults.list().first().filter(|_| faults.errors() > 0)?;
    let first = format!("{}: {}", first.file(), clip(&first.message, 300));
    let remedy = "Run `sigtail status` on the node, or `sigtail check --config` with its config, to see each fault and its \
        cure. A mended signature file is picked up by itself; after mending the config, reload sigtail.";
    Some(Alert {
        title: format!("sigtail's signatures and overrides have {}", count(faults.errors(), "fault")),
        cause: Some(format!(
            "What is faulty has been left out, and the rest is running. The first fault is in {first}."
        )),
        remedy: Some(remedy.to_owned()),
        ..firing(SIGNATURES_FAULTY, host, "")
    })
}

fn firing(signature: &str, host: &str, key: &str) -> Alert {
    let now = Time::now();
    Alert {
        version: FORMAT_VERSION,
        id: format!("{:016x}", xxhash_rust::xxh3::xxh3_64(format!("{signature} {host} {key} {now}").as_bytes())),
        signature: signature.to_owned(),
        severity: Severity::Error,
        tags: vec!["sigtail".to_owned()],
        host: Some(host.to_owned()),
        count: 1,
        first_seen: Some(now),
        last_seen: Some(now),
        ..Alert::default()
    }
}
