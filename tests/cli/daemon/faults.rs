//! Faults that need no privilege to cause. Those that need mounts or namespaces are in the lab tests.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use super::{cri, source, started};
use crate::support::node::Node;
use crate::support::{SIGTAIL, eventually};

/// sigtail bound by file modes, which root is not.
fn unprivileged() -> Command {
    if !rustix::process::geteuid().is_root() {
        return Command::new(SIGTAIL);
    }
    let mut setpriv = Command::new("setpriv");
    setpriv.args(["--inh-caps=-all", "--bounding-set=-all", SIGTAIL]);
    setpriv
}

fn set_mode(node: &Node, name: &str, mode: u32) {
    fs::set_permissions(node.path(name), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn an_unreadable_file_is_an_alert_until_it_can_be_read_in_full() {
    let mut node = Node::new(json!([{"type": "stdout"}]));
    node.config["unreadable_after"] = json!("100ms");
    node.start_with(unprivileged());
    node.write("replacement", "disk sda has failed\n");
    set_mode(&node, "replacement", 0o000);
    fs::rename(node.path("replacement"), node.path("node.log")).unwrap();
    node.expect_disks(&[""]);
    assert!(node.status()["ready"] == false && source(&node)["fault"].as_str().unwrap().contains("Permission denied"));
    set_mode(&node, "node.log", 0o600);
    node.expect_disks(&["", "sda", " resolved"]);
    assert_eq!(node.status()["ready"], true);
}

#[test]
fn a_heartbeat_is_not_missed_while_its_source_is_unreadable() {
    let mut node = Node::new(json!([{"type": "stdout"}]));
    let other = json!({"type": "file", "paths": [node.path("other.log")]});
    node.config["sources"].as_array_mut().unwrap().push(other);
    node.config["unreadable_after"] = json!("1h");
    node.signatures =
        json!([{"id": "silent", "absent": {"regex": r"(?<disk>\S+) is alive"}, "key": ["disk"], "within": "1h"}]);
    node.start_with(unprivileged());
    node.log("sda is alive");
    eventually("the heartbeat", || source(&node)["lines"] == 1);
    node.write("replacement", "something else\n");
    set_mode(&node, "replacement", 0o000);
    fs::rename(node.path("replacement"), node.path("node.log")).unwrap();
    eventually("the fault", || !source(&node)["fault"].is_null());

    // The heartbeat of the source that can be read came later, and is missed all the same.
    node.signatures[0]["within"] = json!("200ms");
    node.reload();
    node.write("other.log", "sdb is alive\n");
    node.expect_disks(&["sdb"]);
    set_mode(&node, "node.log", 0o600);
    node.expect_disks(&["sdb", "sda"]);
}

#[test]
fn a_state_folder_that_is_read_only_at_first_stops_no_alert_and_is_used_once_it_can_be() {
    let mut node = Node::new(json!([{"type": "stdout"}]));
    fs::create_dir(node.path("state")).unwrap();
    set_mode(&node, "state", 0o500);
    node.start_with(unprivileged());
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    assert!(node.stderr().contains("state is kept in memory"));

    set_mode(&node, "state", 0o700);
    eventually("the control socket", || node.status()["ready"] == true);
    node.kill();
    node.log("disk sda is back again");
    node.start();
    node.expect_disks(&["sda", "sda resolved"]);
    assert_eq!(node.printed().len(), 2);
}

#[test]
fn a_first_start_on_a_full_disk_begins_to_save_once_there_is_room() {
    let mut node = Node::new(json!([{"type": "stdout"}]));
    node.start_on_a_full_disk();
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    assert!(node.status()["state_fault"].as_str().unwrap().contains("kept in memory"));

    node.make_room();
    node.kill();
    node.log("disk sda is back again");
    node.start();
    node.expect_disks(&["sda", "sda resolved"]);
    assert_eq!(node.printed().len(), 2);
}

#[test]
fn with_few_descriptors_every_file_is_still_read() {
    let mut node = Node::new(json!([{"type": "stdout"}]));
    node.config["sources"][0]["paths"] = json!([node.path("logs/*/*.log")]);
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"ulimit -n 26 && exec "$0" "$@""#, SIGTAIL]);
    node.start_with(limited);
    for round in 1..=2 {
        (0..100)
            .for_each(|file| node.write(&format!("logs/{file}/0.log"), &format!("disk sd{round}-{file} has failed\n")));
        eventually("every alert", || node.printed().len() == round * 100);
    }
}

#[test]
fn a_stamp_far_in_the_future_ends_nothing_and_blocks_nothing() {
    let node = started(|node| node.signatures[0]["resolve"] = json!({"after": "1h"}));
    node.log("disk sda has failed\n2099-01-01T00:00:00Z disk sda has failed\n2099-01-01T00:00:00Z disk sdb has failed");
    node.expect_disks(&["sda", "sdb"]);
    assert!(node.open_alerts().iter().all(|alert| alert["last_seen"].as_str() < Some("2099")));
}

#[test]
fn a_log_whose_clock_steps_back_still_counts_and_resolves() {
    let node = started(|node| {
        node.signatures[0]["count"] = json!(2);
        node.signatures[0]["resolve"] = json!({"after": "1m"});
    });
    let failure = cri("stdout F", "disk sda has failed");
    node.write(
        "node.log",
        &[failure.replace("T10:", "T12:"), failure.repeat(2), cri("stdout F", "fine").replace(":00:", ":05:")].concat(),
    );
    node.expect_disks(&["sda", "sda resolved"]);
}

#[test]
fn a_million_keys_fill_no_table_and_hide_no_other_failure() {
    let node = started(|_| {});
    node.fail_disks(0..1_000_000);
    node.log("the controller has reset");
    // Each wait has its own deadline, since an unoptimised build takes a while over this.
    (1..=10)
        .for_each(|part| eventually("a tenth of the log", || source(&node)["lines"].as_u64() >= Some(part * 100_000)));
    eventually("the other failure", || node.printed().iter().any(|alert| alert["signature"] == "controller-reset"));
    let counts: Vec<_> = node.open_alerts().iter().map(|alert| alert["count"].as_u64().unwrap()).collect();
    assert_eq!(
        (counts.len(), counts.iter().sum::<u64>(), &node.status()["overflow"]),
        (1002, 1_000_001, &json!(999_000))
    );
}
