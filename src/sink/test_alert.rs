//! One marked test alert to every sink, past all filters and queues.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, timeout_at};

use super::config::SinkConfig;
use super::receiver::{Environment, Network};
use super::route;
use super::running::StartError;
use crate::alert::{Alert, FORMAT_VERSION};
use crate::outbox::Body;
use crate::severity::Severity;
use crate::time::Time;

/// How one route fared.
#[derive(serde::Serialize)]
pub struct TestResult {
    pub name: String,
    pub error: Option<String>,
}

/// Tries every sink once, all at the same time.
pub async fn send_test(
    configs: &[SinkConfig],
    host: &str,
    labels: &BTreeMap<String, String>,
) -> Result<Vec<TestResult>, StartError> {
    let body = Body::of(&test_alert(host, labels));
    let abort = watch::Sender::new(());
    let mut pending = Vec::new();
    for route in route::routes(configs)? {
        let network = Network::new(Handle::current(), route.policy.timeout, abort.subscribe());
        let mut receiver = route.target.open(Environment { host, network, stdout_closed: Arc::default() });
        let (report, outcome) = oneshot::channel();
        let body = body.clone();
        std::thread::Builder::new().spawn(move || report.send(receiver.test(body)))?;
        // Twice the timeout, so that a request's own error comes first.
        pending.push((route.name, Instant::now() + 2 * route.policy.timeout, outcome));
    }
    let mut results = Vec::new();
    for (name, deadline, outcome) in pending {
        let error = match timeout_at(deadline, outcome).await {
            Ok(Ok(outcome)) => outcome.err().map(|failure| failure.to_string()),
            _ => Some("the write is blocked".to_owned()),
        };
        results.push(TestResult { name, error });
    }
    Ok(results)
}

fn test_alert(host: &str, labels: &BTreeMap<String, String>) -> Alert {
    let now = Some(Time::now());
    Alert {
        version: FORMAT_VERSION,
        id: format!("{:016x}", fastrand::u64(..)),
        signature: "sigtail-test".into(),
        title: "Test alert from sigtail".into(),
        severity: Severity::Info,
        tags: vec!["test".into()],
        host: Some(host.into()),
        count: 1,
        first_seen: now,
        last_seen: now,
        labels: labels.clone(),
        cause: Some("Someone ran `sigtail check --send-test`.".into()),
        remedy: Some("Nothing is wrong.".into()),
        ..Alert::default()
    }
}
