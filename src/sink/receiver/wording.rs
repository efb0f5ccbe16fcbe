//! An alert in words, for the receivers that people read.

use crate::alert::{Alert, Evidence, State};
use crate::own_output::PREFIX;
use crate::text::printable;

/// The whole alert on one line.
pub fn message(alert: &Alert) -> String {
    let key = key(alert).map(|key| format!(" {key}")).unwrap_or_default();
    let name = format!("{} [{}{key}].", alert.title.trim_end_matches('.'), alert.signature);
    let mut parts = Vec::new();
    if alert.state == State::Resolved {
        parts.push(format!("{}: {name}", resolved(alert)));
        parts.extend(subject(alert).map(|subject| format!("It hit {subject}.")));
    } else {
        parts.push(name);
        parts.extend(subject(alert).map(|subject| format!("Hits {subject}.")));
        parts.extend((alert.count > 1).then(|| format!("{}.", count(alert))));
        parts.extend(alert.explained_by.iter().map(|cause| format!("Explained by {cause}.")));
        parts.extend(alert.cause.iter().map(|cause| format!("Cause: {cause}")));
        parts.extend(alert.remedy.iter().map(|remedy| format!("Remedy: {remedy}")));
    }
    let words: Vec<_> = parts.iter().flat_map(|part| part.split_whitespace()).collect();
    format!("{PREFIX}{}", printable(&words.join(" ")))
}

pub fn resolved(alert: &Alert) -> String {
    alert.resolved_by.map_or_else(|| "Resolved".into(), |resolution| format!("Resolved ({})", resolution.as_str()))
}

pub fn count(alert: &Alert) -> String {
    if alert.count == 1 { "1 message".to_owned() } else { format!("{} messages", alert.count) }
}

pub fn subject(alert: &Alert) -> Option<String> {
    Some(printable(&alert.subject.as_ref()?.to_string()).into_owned())
}

/// The known parts of the subject, under the names that Prometheus's labels have.
pub fn subject_labels(alert: &Alert) -> impl Iterator<Item = (&'static str, &str)> {
    let parts = alert
        .subject
        .iter()
        .flat_map(|it| [("namespace", &it.namespace), ("pod", &it.pod), ("container", &it.container)]);
    parts.filter_map(|(name, value)| Some((name, value.as_deref()?)))
}

/// The known parts of the key, as `name=value`.
pub fn key(alert: &Alert) -> Option<String> {
    let pairs: Vec<_> =
        alert.key.iter().filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?))).collect();
    (!pairs.is_empty()).then(|| printable(&pairs.join(" ")).into_owned())
}

/// One message and where it was found, on one line.
pub fn evidence(evidence: &Evidence) -> String {
    let line = evidence.line.map(|line| format!(":{line}")).unwrap_or_default();
    printable(&format!("{}{line}: {}", evidence.source, evidence.text)).into_owned()
}
