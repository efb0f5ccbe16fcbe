//! Following a real journald.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::{Journald, eventually, run};
use crate::support::SIGTAIL;
use crate::support::node::{Node, disks};

fn following(journald: &Journald) -> Node {
    let mut node = Node::new(json!([{"type": "stdout"}, {"type": "journal"}]));
    node.config["sources"] = json!([{"type": "journal"}]);
    node.signatures[0]["resolve"] = json!({"after": "reboot"});
    node.start_with(journald.command(SIGTAIL));
    node
}

#[test]
fn the_last_lines_before_a_crash_are_diagnosed_on_the_next_boot() {
    let mut journald = Journald::start();
    journald.log("app", "disk old has failed");
    let mut node = following(&journald);
    journald.log("kernel", "disk sda has failed");
    node.expect_disks(&["sda"]);
    assert_eq!(node.printed()[0]["evidence"][0]["component"], json!(null), "a tag alone does not make the kernel");

    node.kill();
    journald.log("app", "disk sdb has failed");
    journald.reboot();
    journald.log("app", "disk sdc has failed");
    node.start_with(journald.command(SIGTAIL));
    // The daemon and the journal each notice the reboot, and either may be first.
    let expected = BTreeSet::from(["sda", "sdb", "sda resolved", "sdb resolved", "sdc"].map(String::from));
    eventually("every alert", || BTreeSet::from_iter(disks(&node.printed())) == expected);
    assert!(node.printed().iter().any(|alert| alert["resolved_by"] == "reboot"));
    assert!(node.open_alerts().iter().all(|alert| alert["count"] == 1), "its own entries were matched");
}

#[test]
fn a_journal_that_is_missing_or_off_limits_is_a_fault() {
    let journald = Journald::start();
    journald.log("app", "all is well");
    let as_nobody = json!(["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "journalctl"]);
    for (command, fault) in
        [(json!(["journalctl", "--directory=/run/systemd"]), "No journal files"), (as_nobody, "systemd-journal")]
    {
        let mut node = Node::new(json!([{"type": "stdout"}]));
        node.config["sources"] = json!([{"type": "journal", "command": command}]);
        node.config["unreadable_after"] = json!("3s");
        node.start_with(journald.command(SIGTAIL));
        eventually("the alert", || {
            node.printed().iter().any(|alert| alert["signature"] == "sigtail-source-unreadable")
        });
        assert!(node.stderr().contains(fault) && node.status()["ready"] == false);
    }
}

#[test]
fn reading_goes_on_after_a_vacuumed_garbage_or_future_cursor() {
    const FUTURE: &str =
        "s=11111111111111111111111111111111;i=1;b=22222222222222222222222222222222;m=1;t=f000000000000;x=1";
    for cursor in [None, Some("garbage"), Some(FUTURE)] {
        let journald = Journald::start();
        let mut node = following(&journald);
        journald.log("app", "disk sda has failed");
        node.expect_disks(&["sda"]);
        node.stop();
        match cursor {
            None => _ = run(journald.command("journalctl").args(["--rotate", "--vacuum-size=1"])),
            Some(cursor) => {
                let spoil = "UPDATE journals SET value = json_set(value, '$.position.after.cursor', ?)";
                assert_eq!(
                    rusqlite::Connection::open(node.path("state/state.db")).unwrap().execute(spoil, [cursor]),
                    Ok(1)
                );
            }
        }
        journald.log("app", "disk sdb has failed");
        node.start_with(journald.command(SIGTAIL));
        journald.log("app", "disk sdc has failed");
        node.expect_disks(&["sda", "sdb", "sdc"]);
        eventually("the gap to be told", || node.status()["sources"][0]["lost"] == 1);
    }
}
