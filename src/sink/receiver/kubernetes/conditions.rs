//! Node conditions that are true exactly while an alert that names them is firing.
//!
//! Each pass compares the Node with what is firing, so it also clears what an earlier run left raised.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Api, message, reason, stamp};
use crate::alert::Alert;
use crate::own_output::PREFIX;
use crate::sink::receiver::{Body, Failure, Firing, Receiver, parse};
use crate::time::Time;

/// Kubernetes acts on these, so they are never raised, even on a Node that lacks them.
const RESERVED: [&str; 6] =
    ["Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable", "OutOfDisk"];

pub struct Conditions {
    api: Api,
    node: String,
    /// Whether the Node is known to have none of our conditions raised.
    all_clear: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Condition {
    #[serde(rename = "type")]
    name: String,
    status: String,
    message: String,
}

impl Condition {
    fn is_ours(&self) -> bool {
        self.message.starts_with(PREFIX)
    }

    fn is_raised(&self) -> bool {
        self.status == "True"
    }
}

impl Conditions {
    pub fn new(api: Api, node: String) -> Self {
        Self { api, node, all_clear: false }
    }

    /// An empty patch changes nothing and returns the Node, which saves the right to read Nodes.
    fn current(&mut self) -> Result<Vec<Condition>, Failure> {
        let node = self.api.patch_status(&self.node, &json!({}))?;
        Ok(Vec::deserialize(&node["status"]["conditions"]).unwrap_or_default())
    }

    /// Returns the wanted conditions that belong to someone else.
    fn reconcile(&mut self, firing: Firing) -> Result<Vec<String>, Failure> {
        let mut wanted = BTreeMap::new();
        for alert in firing().iter().filter_map(|body| parse(body).ok()) {
            if let Some(name) = alert.condition.clone() {
                wanted.entry(name).or_insert(alert);
            }
        }
        if wanted.is_empty() && self.all_clear {
            return Ok(Vec::new());
        }
        self.all_clear = false;
        let current = self.current()?;
        let foreign = wanted.extract_if(.., |name, _| is_foreign(name, &current)).map(|(name, _)| name).collect();
        let changes = changes(&wanted, &current, Time::now());
        if !changes.is_empty() {
            self.api.patch_status(&self.node, &json!({"status": {"conditions": changes}}))?;
        }
        self.all_clear = wanted.is_empty();
        Ok(foreign)
    }
}

impl Receiver for Conditions {
    fn deliver(&mut self, alerts: &[Body], firing: Firing) -> Result<(), Failure> {
        let foreign = self.reconcile(firing)?;
        let mut named = alerts.iter().filter_map(|body| parse(body).ok()?.condition);
        named.find(|name| foreign.contains(name)).map_or(Ok(()), |name| {
            Err(Failure::Refused(format!("the condition {name} belongs to another component; choose another name")))
        })
    }

    fn batch_size(&self) -> usize {
        256
    }

    fn refresh(&mut self, firing: Firing) -> Result<(), Failure> {
        self.reconcile(firing).map(drop)
    }

    /// A test must not mark the Node, so it only proves the right to.
    fn test(&mut self, _: Body) -> Result<(), Failure> {
        self.current().map(drop)
    }
}

fn is_foreign(name: &str, current: &[Condition]) -> bool {
    RESERVED.contains(&name) || current.iter().any(|condition| condition.name == name && !condition.is_ours())
}

fn changes(wanted: &BTreeMap<String, Alert>, current: &[Condition], now: Time) -> Vec<Value> {
    let change = |name: &str, status: &str, reason: String, message: String| {
        let mut change = json!({"type": name, "status": status, "reason": reason, "message": message, "lastHeartbeatTime": stamp(now)});
        if !current.iter().any(|condition| condition.name == name && condition.status == status) {
            change["lastTransitionTime"] = stamp(now).into();
        }
        change
    };
    let raised = wanted.iter().map(|(name, alert)| change(name, "True", reason(alert), message(alert)));
    let stale = current.iter().filter(|it| it.is_ours() && it.is_raised() && !wanted.contains_key(&it.name));
    let cleared = stale.map(|it| change(&it.name, "False", "Resolved".into(), format!("{PREFIX}no alert is firing")));
    raised.chain(cleared).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_conditions_change() {
        let raised =
            |name: &str, message: &str| Condition { name: name.into(), status: "True".into(), message: message.into() };
        let current = [raised("Theirs", "disk is slow"), raised("Stale", "sigtail: x"), raised("Still", "sigtail: x")];
        assert_eq!(
            ["Ready", "Theirs", "Stale", "New"].map(|name| is_foreign(name, &current)),
            [true, true, false, false]
        );

        let wanted = ["New", "Still"].map(|name| (name.to_owned(), Alert::default())).into();
        let seen: Vec<_> = changes(&wanted, &current, Time::default())
            .iter()
            .map(|it| json!([it["type"], it["status"], it["lastTransitionTime"]]))
            .collect();
        let now = "1970-01-01T00:00:00Z";
        assert_eq!(json!(seen), json!([["New", "True", now], ["Still", "True", null], ["Stale", "False", now]]));
    }
}
