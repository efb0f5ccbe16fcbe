//! `sigtail silence`

use serde_json::{Value, json};

use super::operating::get;
use super::started;
use crate::support::eventually;
use crate::support::node::Node;
use crate::support::receiver::Receiver;

#[track_caller]
fn silence(node: &Node, arguments: &str) -> String {
    node.run(&format!("silence {arguments} --state-dir state")).exits(0).stdout
}

fn await_open(node: &Node, count: usize) {
    eventually("the open alerts", || node.open_alerts().len() == count);
}

#[test]
fn a_silence_holds_across_a_crash_and_what_still_fires_is_sent_at_its_end() {
    let mut node = started(|node| node.config["http"] = json!({"listen": "127.0.0.1:0"}));
    assert!(silence(&node, "disk-* --for 2h --reason swapping").contains("with 0 open alerts: swapping"));
    node.log("disk sda has failed\ndisk sdb has failed\ndisk sdb is back again");
    await_open(&node, 1);
    node.expect_disks(&[]);
    node.kill();
    node.start();
    node.log("disk sdc has failed");
    await_open(&node, 2);
    node.expect_disks(&[]);

    let listed = &node.status()["silences"][0];
    assert_eq!(
        json!([listed["id"], listed["reason"], listed["alerts"].as_array().unwrap().len()]),
        json!(["disk-*", "swapping", 2])
    );
    assert!(node.run("status --state-dir state").stdout.contains("disk-* is silenced until"));
    assert!(node.run("alerts --state-dir state").stdout.contains(", silenced until 2"));
    let page = get(&node, "/metrics");
    assert!(
        page.contains("sigtail_silences 1\n")
            && page.contains(r#"silenced{signature="disk-failed",severity="error"} 2"#)
    );

    silence(&node, "--end disk-*");
    node.expect_disks(&["sda", "sdc"]);
    assert_eq!(silence(&node, "--list"), "No silences.\n");
}

#[test]
fn a_silence_ends_by_itself_also_while_the_daemon_is_down() {
    let mut node = started(|_| {});
    silence(&node, "disk-failed --for 1h");
    node.log("disk sda has failed");
    await_open(&node, 1);
    silence(&node, "disk-failed --for 200ms");
    node.expect_disks(&["sda"]);

    silence(&node, "disk-failed --for 1h");
    node.log("disk sda is back again\ndisk sdb has failed");
    node.expect_disks(&["sda", "sda resolved"]);
    node.stop();
    let age = "UPDATE silences SET value = json_set(value, '$.until', '2020-01-01T00:00:00Z')";
    assert_eq!(rusqlite::Connection::open(node.path("state/state.db")).unwrap().execute(age, []), Ok(1));
    node.start();
    node.expect_disks(&["sda", "sda resolved", "sdb"]);
}

#[test]
fn a_silence_covers_the_symptoms_of_what_it_names() {
    let node = started(|node| node.signatures.as_array_mut().unwrap().push(json!({"id": "fan", "match": "the fan"})));
    silence(&node, "controller-reset --for 1h");
    node.log("the controller has reset\ndisk sda has failed\nthe fan has stopped");
    node.expect_disks(&[""]);
    silence(&node, "--end controller-reset");
    node.expect_disks(&["", "", "sda"]);
    let signatures = Vec::from_iter(node.printed().iter().map(|alert| alert["signature"].clone()));
    assert_eq!(signatures, ["fan", "controller-reset", "disk-failed"]);
}

#[test]
fn a_symptom_stays_silenced_when_its_cause_resolves_first() {
    let node = started(|_| {});
    node.log("the controller has reset");
    node.expect_disks(&[""]);
    let id = node.printed()[0]["id"].as_str().unwrap().to_owned();
    silence(&node, &format!("{id} --for 1h"));
    node.log("disk sda has failed");
    await_open(&node, 2);
    node.run(&format!("resolve {id} --state-dir state")).exits(0);
    node.expect_disks(&["", " resolved"]);
    silence(&node, &format!("--end {id}"));
    node.expect_disks(&["", " resolved", "sda"]);
}

#[test]
fn alertmanager_is_not_reminded_of_one_silenced_alert_even_after_a_restart() {
    let alertmanager = Receiver::start();
    let mut node = Node::new(json!([{"type": "alertmanager", "urls": [&alertmanager.url], "resend": "50ms"}]));
    node.start();
    node.log("disk sda has failed\ndisk sdb has failed");
    let reminded_of = |disks: &[&str]| {
        let from = alertmanager.accepted().len();
        let is_just = |batch: &Value| {
            ["sda", "sdb", "sdc"].iter().all(|disk| batch.to_string().contains(disk) == disks.contains(disk))
        };
        eventually("three reminders in a row", || {
            alertmanager.accepted()[from..].iter().rev().take_while(|batch| is_just(batch)).count() >= 3
        });
    };
    reminded_of(&["sda", "sdb"]);
    let id = node.open_alerts()[0]["id"].as_str().unwrap().to_owned();
    silence(&node, &format!("{id} --for 1h"));
    reminded_of(&["sdb"]);
    node.stop();
    node.start();
    reminded_of(&["sdb"]);
    silence(&node, &format!("--end {id}"));
    reminded_of(&["sda", "sdb"]);
}

#[test]
fn a_silence_that_would_do_nothing_is_refused() {
    let node = started(|_| {});
    for (arguments, complaint) in [
        ("disk-faild --for 1h", "is no signature and no open alert"),
        ("disk-[ --for 1h", "not a valid glob"),
        ("disk-failed --for 0s", "--for"),
        ("disk-failed", "--for"),
        ("--end disk-failed", "no silence has the id"),
    ] {
        let said = node.run(&format!("silence {arguments} --state-dir state")).exits(2).stderr;
        assert!(said.contains(complaint), "{said}");
    }
}
