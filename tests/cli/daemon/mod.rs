//! `sigtail run`, and the commands that ask it.

mod facts;
mod faults;
mod following;
mod journal;
mod losses;
mod operating;
mod restarts;
mod rules;
mod silences;
mod subjects;
mod upgrades;

use serde_json::{Value, json};

use crate::support::node::Node;

/// A running daemon that prints its alerts, after `adjust` has changed its settings.
fn started(adjust: impl FnOnce(&mut Node)) -> Node {
    let mut node = Node::new(json!([{"type": "stdout"}]));
    adjust(&mut node);
    node.start();
    node
}

/// A line as the kubelet's runtime writes it.
fn cri(tag: &str, text: &str) -> String {
    format!("2026-03-02T10:00:01Z {tag} {text}\n")
}

fn source(node: &Node) -> Value {
    node.status()["sources"][0].clone()
}
