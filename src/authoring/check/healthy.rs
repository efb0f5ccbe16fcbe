//! What signatures say about a log in which nothing is wrong.

use serde::Serialize;

use crate::alert::{Alert, State};
use crate::diagnostic::Diagnostics;
use crate::report::Report;
use crate::severity::Severity;
use crate::signature::Definition;

#[derive(Debug, Serialize)]
pub struct Hits {
    pub signature: String,
    /// In alerts and in near misses.
    pub messages: u64,
    pub alerts: usize,
    /// Of the alerts, those that had not resolved when the log ended.
    pub firing: usize,
    /// The source and line of one of the messages.
    pub sample: Option<String>,
}

impl Hits {
    pub fn of(id: &str, report: &Report) -> Self {
        let alerts: Vec<&Alert> =
            report.findings.iter().chain(&report.near_misses).filter(|alert| alert.signature == id).collect();
        let evidence = alerts.iter().flat_map(|alert| &alert.evidence).next();
        Self {
            signature: id.to_owned(),
            messages: alerts.iter().map(|alert| alert.count).sum(),
            alerts: alerts.iter().filter(|alert| alert.state != State::Pending).count(),
            firing: alerts.iter().filter(|alert| alert.state == State::Firing).count(),
            sample: evidence.map(|evidence| format!("{}:{}", evidence.source, evidence.line.unwrap_or(1))),
        }
    }
}

/// The hits of each signature, most first, and a warning for each that raises an alarm.
pub fn against(definitions: &[Definition], report: &Report, diagnostics: &mut Diagnostics) -> Vec<Hits> {
    let mut all = Vec::new();
    for definition in definitions {
        let hits = Hits::of(&definition.signature.id, report);
        if hits.alerts > 0 && definition.signature.severity > Severity::Info {
            let message = format!(
                "`{}` fires on the healthy log, as at {}",
                hits.signature,
                hits.sample.as_deref().unwrap_or("?")
            );
            let help = "narrow it with `unless`, or let start-up noise pass with `count`, `for` or `grace`";
            diagnostics.push(definition.fault_at_id("fires-on-healthy", message).help(help).warning());
        }
        all.push(hits);
    }
    diagnostics.sort();
    all.sort_by_key(|hits| std::cmp::Reverse(hits.messages));
    all
}
