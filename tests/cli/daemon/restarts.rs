//! What the state database carries across a stop and a crash.

use std::fs;

use serde_json::json;

use super::started;
use crate::support::eventually;

#[test]
fn windows_alerts_and_positions_survive_a_crash() {
    let mut node = started(|node| node.signatures[0]["count"] = json!(2));
    node.log("disk sda has failed\ndisk sdb has failed\ndisk sdb has failed");
    node.expect_disks(&["sdb"]);
    node.kill();
    node.log("disk sda has failed\ndisk sdb is back again");
    node.start();
    node.expect_disks(&["sdb", "sda", "sdb resolved"]);
    let printed = node.printed();
    assert_eq!(printed[0]["id"], printed[printed.len() - 1]["id"]);
}

#[test]
fn what_was_written_before_a_stop_is_still_reported() {
    let mut node = started(|_| {});
    node.log("disk sda has failed");
    node.stop();
    node.expect_disks(&["sda"]);
}

#[test]
fn an_alert_whose_signature_went_while_it_was_down_resolves() {
    let mut node = started(|_| {});
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    node.stop();
    node.signatures = json!([{"id": "other", "match": "something else"}]);
    node.start();
    node.expect_disks(&["sda", "sda resolved"]);
    assert_eq!(node.printed()[1]["resolved_by"], "reload");
}

#[test]
fn a_corrupt_database_is_set_aside() {
    let zeroed = |bytes: &mut [u8]| bytes.fill(0);
    let garbled = |bytes: &mut [u8]| bytes[4096..].fill(0xa5);
    for damage in [zeroed as fn(&mut [u8]), garbled] {
        let mut node = started(|_| {});
        node.stop();
        let mut bytes = fs::read(node.path("state/state.db")).unwrap();
        damage(&mut bytes);
        fs::write(node.path("state/state.db"), &bytes).unwrap();
        node.start();
        node.log("disk sda has failed");
        node.expect_disks(&["sda"]);
        assert!(node.stderr().contains("is corrupt") && node.status()["state_fault"].is_null());
        assert!(
            fs::read_dir(node.path("state"))
                .unwrap()
                .any(|file| fs::read(file.unwrap().path()).is_ok_and(|kept| kept == bytes))
        );
    }
}

#[test]
fn a_database_of_a_newer_format_is_refused_untouched() {
    let mut node = started(|_| {});
    node.stop();
    rusqlite::Connection::open(node.path("state/state.db")).unwrap().pragma_update(None, "user_version", 3).unwrap();
    let before = fs::read(node.path("state/state.db")).unwrap();
    assert!(node.run("run --config config.yaml").exits(2).stderr.contains("from a newer sigtail"));
    assert_eq!(fs::read(node.path("state/state.db")).unwrap(), before);
}

#[test]
fn a_second_daemon_on_the_same_state_is_refused() {
    let node = started(|_| {});
    assert!(node.run("run --config config.yaml").exits(2).stderr.contains("another sigtail is using"));
    assert_eq!(node.status()["ready"], true);
}

#[test]
fn an_open_alert_outlives_new_wording_and_thresholds_but_not_a_new_key() {
    let mut node = started(|_| {});
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    node.stop();
    node.signatures[0]["match"]["regex"] = json!(r"disk (?<disk>\S+) (?<how>has failed|is dead)");
    node.start();
    node.signatures[0]["count"] = json!(5);
    node.reload();
    eventually("the reload", || node.status()["reloads"].as_u64() > Some(0));
    node.log("disk sda is dead");
    eventually("the same alert to go on", || node.open_alerts().first().is_some_and(|alert| alert["count"] == 2));
    node.expect_disks(&["sda"]);

    node.signatures[0]["key"] = json!(["how"]);
    node.reload();
    node.expect_disks(&["sda", "sda resolved"]);
}

#[test]
fn a_commit_writes_only_what_has_changed() {
    let node = started(|_| {});
    node.fail_disks(0..500);
    eventually("the first alerts", || node.sink("stdout")["delivered"] == 500);
    let before = node.bytes_written();
    for round in 1..=20 {
        // The second line fires an alert, which has both committed at once.
        node.log(&format!("disk sd{round} has failed\ndisk new{round} has failed"));
        eventually("its alert", || node.printed().len() == 500 + round);
    }
    let written = node.bytes_written() - before;
    assert!((1..2_000_000).contains(&written), "{written} bytes");
}
