//! What the state database carries across a stop, a crash and an upgrade.

use std::fs;

use serde_json::json;

use super::started;
use crate::support::node::Node;
use crate::support::repository;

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

/// `tests/fixtures/state-1/README.md` says how the database was made. It must never be made again.
#[test]
fn a_database_of_format_1_opens_and_resumes() {
    let fixture = repository("tests/fixtures/state-1");
    let mut node = Node::new(json!([{"type": "stdout", "name": "pager"}]));
    node.config["signatures"]["paths"] = json!([fixture.join("signatures.yaml")]);
    // The rotated copy is known by its content alone, as its inode is another than the stored one.
    node.write("node.log.1", &[&fs::read_to_string(fixture.join("node.log")).unwrap(), " has failed\n"].concat());
    node.log("2026-03-02T10:00:09Z stderr F the fan has stopped\n2026-03-02T10:00:09Z stderr F the rack is too hot");
    node.log("2026-03-02T10:00:10Z stderr F disk sda is back again");
    fs::create_dir(node.path("state")).unwrap();
    fs::write(node.path("state/state.db"), fs::read(fixture.join("state.db")).unwrap()).unwrap();
    let here = node.path("node.log").parent().unwrap().canonicalize().unwrap();
    let database = rusqlite::Connection::open(node.path("state/state.db")).unwrap();
    let relocate = "UPDATE entries SET value = replace(value, '/tmp/sigtail-state-1', ?)";
    database.execute(relocate, [here.to_str()]).unwrap();
    // Under the boot id that it was written with, the daemon would see a reboot and end the alerts.
    let this_boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap();
    let adopt = "UPDATE entries SET value = json_set(value, '$.boot_id', ?) WHERE kind = 'daemon' AND name = 'host'";
    assert_eq!(database.execute(adopt, [this_boot.trim()]).unwrap(), 1);
    drop(database);
    node.config["sources"][0]["paths"] = json!([here.join("node.log")]);
    node.start();

    crate::support::eventually("every alert", || node.printed().len() >= 5);
    let told: Vec<_> = node
        .printed()
        .iter()
        .map(|alert| json!([alert["signature"], alert["key"]["disk"], alert["state"], alert["count"]]))
        .collect();
    let expected = json!([
        ["disk-failed", "sda", "firing", 1],
        ["disk-failed", "sdb", "firing", 1],
        ["fan-stopped", null, "firing", 2],
        ["overheating", null, "firing", 2],
        ["disk-failed", "sda", "resolved", 1],
    ]);
    assert_eq!((json!(told), node.stderr().contains("warning")), (expected, false));
}
