//! One core/v1 Event for each alert: the kind that a kubelet's credentials and OpenShift 3.11 allow too.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Api, message, reason, stamp};
use crate::alert::{Alert, State};
use crate::severity::Severity;
use crate::sink::receiver::{Body, Failure, Firing, Receiver, parse, wording};
use crate::time::Time;

pub struct Events {
    pub api: Api,
    pub node: String,
}

impl Receiver for Events {
    fn prepare(&mut self) -> Result<(), Failure> {
        self.api.client().map(drop)
    }

    fn deliver(&mut self, alerts: &[Body], _: Firing) -> Result<(), Failure> {
        alerts.iter().try_for_each(|alert| self.api.create_event(&event(&parse(alert)?, &self.node, Time::now())))
    }
}

/// The subject and the labels. A name that the API server would reject, and the Event with it, is left out.
fn annotations(alert: &Alert) -> BTreeMap<String, &str> {
    let is_valid = |name: &str| {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        is_plain && name.len() <= 63 && !name.starts_with(['-', '_', '.']) && !name.ends_with(['-', '_', '.'])
    };
    let mut annotations = BTreeMap::new();
    for (name, value) in wording::subject_labels(alert) {
        annotations.insert(format!("sigtail/{name}"), value);
    }
    for (name, value) in alert.labels.iter().filter(|(name, _)| is_valid(name)) {
        annotations.insert(format!("sigtail/{name}"), value.as_str());
    }
    annotations
}

fn event(alert: &Alert, node: &str, now: Time) -> Value {
    // The name is the same whenever this is sent, so a second delivery makes no second Event.
    let identity = json!([node, alert.id, alert.state, alert.explained_by]).to_string();
    let calm = alert.state == State::Resolved || alert.severity == Severity::Info;
    json!({
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {
            "name": format!("sigtail.{:016x}", xxhash_rust::xxh3::xxh3_64(identity.as_bytes())),
            "annotations": annotations(alert),
        },
        // `kubectl describe node` takes the name for the UID, which saves the right to read Nodes.
        "involvedObject": {"apiVersion": "v1", "kind": "Node", "name": node, "uid": node},
        "type": if calm { "Normal" } else { "Warning" },
        "reason": reason(alert),
        "message": message(alert),
        "source": {"component": "sigtail", "host": node},
        "firstTimestamp": stamp(now),
        "lastTimestamp": stamp(now),
        "count": 1,
    })
}
