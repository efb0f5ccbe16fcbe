//! sigtail's own alert: a source has stayed unreadable, so silence from it means nothing.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::alert::{Alert, FORMAT_VERSION, Resolution, State};
use crate::follow::SourceHealth;
use crate::severity::Severity;
use crate::time::Time;

pub const SIGNATURE: &str = "sigtail-source-unreadable";

/// The open alerts, by source.
#[derive(Default)]
pub struct Blindness(BTreeMap<String, Alert>);

impl Blindness {
    pub fn restore(firing: &[Alert]) -> Self {
        let own = firing.iter().filter(|alert| alert.signature == SIGNATURE);
        Self(own.filter_map(|alert| Some((alert.captures.get("source")?.clone(), alert.clone()))).collect())
    }

    pub fn open(&self) -> impl Iterator<Item = &Alert> {
        self.0.values()
    }

    /// Fires and resolves as the sources now stand.
    pub fn review<'a>(
        &mut self,
        sources: impl Iterator<Item = &'a SourceHealth>,
        patience: Duration,
        host: &str,
    ) -> Vec<Alert> {
        let faulty: Vec<&SourceHealth> = sources.filter(|health| health.faulty_for().is_some()).collect();
        let mended = self.0.extract_if(.., |name, _| faulty.iter().all(|health| health.status.name != *name));
        let mut changes: Vec<Alert> = mended.map(|(_, alert)| resolved(alert, Resolution::Recovery)).collect();
        for health in faulty.into_iter().filter(|health| health.faulty_for() >= Some(patience)) {
            self.0.entry(health.status.name.clone()).or_insert_with(|| {
                let alert = alert(health, host);
                changes.push(alert.clone());
                alert
            });
        }
        changes
    }

    /// It fires again if the source is still unreadable.
    pub fn resolve(&mut self, id: &str) -> Option<Alert> {
        self.0.extract_if(.., |_, alert| alert.id == id).next().map(|(_, alert)| resolved(alert, Resolution::Manual))
    }
}

pub fn resolved(alert: Alert, how: Resolution) -> Alert {
    Alert { state: State::Resolved, resolved_at: Some(Time::now()), resolved_by: Some(how), ..alert }
}

fn alert(health: &SourceHealth, host: &str) -> Alert {
    let (source, now) = (&health.status.name, Time::now());
    Alert {
        version: FORMAT_VERSION,
        id: format!("{:016x}", xxhash_rust::xxh3::xxh3_64(format!("{SIGNATURE} {host} {source} {now}").as_bytes())),
        signature: SIGNATURE.to_owned(),
        title: format!("sigtail cannot read its source {source}"),
        severity: Severity::Error,
        tags: vec!["sigtail".to_owned()],
        host: Some(host.to_owned()),
        key: [("source".to_owned(), Some(source.clone()))].into(),
        captures: [("source".to_owned(), source.clone())].into(),
        count: 1,
        first_seen: Some(now),
        last_seen: Some(now),
        cause: Some(format!(
            "Failures in these logs are going unnoticed: {}.",
            health.status.fault.as_deref().unwrap_or_default()
        )),
        remedy: Some(
            "Run `sigtail status` on the node. Check that the service may read the path, and that journalctl works."
                .to_owned(),
        ),
        ..Alert::default()
    }
}
