//! How the journal source treats a `journalctl` that misbehaves. The lab tests use the real one.

use std::fs;

use serde_json::json;

use super::{source, started};
use crate::support::eventually;
use crate::support::node::Node;

/// Follows by printing `entries` and waiting for `quit`. Like RHEL 9's, it takes `--merge` only after `--boot=all`.
const JOURNALCTL: &str = r#"
    cd "$(dirname "$0")"
    echo "$*" >>calls
    case $* in
        *--follow*--boot=all*--merge*) ;;
        *--follow*) echo 'Using --boot or --list-boots with --merge is not supported.' >&2; exit 1 ;;
        *--cursor=*) all=$*; printf '__CURSOR=%s\n\n' "${all##*=}"; exit ;;
        *) printf '__CURSOR=c0\n\n'; exit ;;
    esac
    until [ -e entries ]; do sleep 0.05; done
    cat entries && rm entries
    until rm quit 2>/dev/null || [ ! -e calls ]; do sleep 0.05; done
    echo 'out of luck' >&2; exit 3"#;

fn offer(node: &Node, entries: &[(&str, &str)]) {
    let entry = |(cursor, disk): &(&str, &str)| format!("__CURSOR={cursor}\nMESSAGE=disk {disk} has failed\n\n");
    node.write(
        "next",
        &[entries.iter().map(entry).collect(), "__CURSOR=cut short\nMESSAGE=disk half".to_owned()].concat(),
    );
    fs::rename(node.path("next"), node.path("entries")).unwrap();
}

#[test]
fn a_dead_journalctl_is_started_again_at_its_cursor_with_the_flags_that_it_takes() {
    let mut node = started(|node| {
        node.write("journalctl", JOURNALCTL);
        node.config["sources"] = json!([{"type": "journal", "command": ["sh", node.path("journalctl")]}]);
    });
    offer(&node, &[("c0", "old"), ("c1", "sda")]);
    node.expect_disks(&["sda"]);
    node.write("quit", "");
    eventually("the fault", || node.stderr().contains("out of luck"));
    offer(&node, &[("c1", "sda"), ("c2", "sdb")]);
    node.expect_disks(&["sda", "sdb"]);
    assert!(
        fs::read_to_string(node.path("calls"))
            .unwrap()
            .ends_with("--follow --no-tail --boot=all --merge --cursor=c1\n")
    );
    assert!(node.open_alerts().iter().all(|alert| alert["count"] == 1));
    eventually("the recovery", || source(&node)["fault"].is_null());
    node.stop();
}

#[test]
fn a_missing_journalctl_raises_an_alert_and_fails_readiness() {
    let node = started(|node| {
        node.config["sources"] = json!([{"type": "journal", "command": [node.path("missing")]}]);
        node.config["unreadable_after"] = json!("100ms");
        node.config["http"] = json!({"listen": "127.0.0.1:0"});
    });
    node.expect_disks(&[""]);
    let alert = &node.printed()[0];
    assert_eq!(json!([alert["signature"], alert["key"]]), json!(["sigtail-source-unreadable", {"source": "journal"}]));
    assert!(
        super::operating::get(&node, "/readyz").contains(" 503 ")
            && super::operating::get(&node, "/healthz").contains(" 200 ")
    );
}

/// The pause is the test's input: a `journalctl` that is slow to come up with its backlog.
#[test]
fn a_quiet_period_does_not_end_before_the_backlog_has_been_heard() {
    let entry = |cursor: &str, second: u64| {
        format!("__CURSOR={cursor}\n__REALTIME_TIMESTAMP={second}000000\nMESSAGE=disk sda has failed\n\n")
    };
    let mut node = started(|node| {
        node.write("journalctl", &JOURNALCTL.replace("cat entries", "sleep 0.3; cat entries"));
        node.write("entries", &entry("c1", 1_772_445_600));
        node.config["sources"] = json!([{"type": "journal", "command": ["sh", node.path("journalctl")]}]);
        node.signatures[0]["resolve"] = json!({"after": "1h"});
    });
    node.expect_disks(&["sda"]);
    node.stop();
    // As if it had been down for years.
    let age = "UPDATE run SET value = json_set(value, '$.clock_leads[0][1]', 0)";
    assert_eq!(rusqlite::Connection::open(node.path("state/state.db")).unwrap().execute(age, []), Ok(1));
    node.write("entries", &entry("c2", 1_772_445_660));
    node.start();
    eventually("the second message", || source(&node)["lines"] == 1);
    assert_eq!(node.open_alerts()[0]["count"], 2);
}

/// As the real one does, it keeps its warning to itself with `--output=export`.
#[test]
fn a_journal_that_is_missing_or_partly_off_limits_is_a_fault_until_it_is_not() {
    for warning in ["No journal files were found.", "Hint: You are currently not seeing messages from the system."] {
        let node = started(|node| {
            let warns = "case $* in --output=short*) cat warning >&2; exit ;;";
            node.write("journalctl", &JOURNALCTL.replace("case $* in", warns));
            node.write("warning", warning);
            node.config["sources"] = json!([{"type": "journal", "command": ["sh", node.path("journalctl")]}]);
            node.config["unreadable_after"] = json!("100ms");
        });
        node.expect_disks(&[""]);
        assert!(node.status()["ready"] == false && source(&node)["fault"].as_str().unwrap().contains(&warning[..20]));
        fs::write(node.path("warning"), "").unwrap();
        node.expect_disks(&["", " resolved"]);
    }
}

fn without_journal(adjust: impl FnOnce(&Node)) -> Node {
    started(|node| {
        node.config["sources"] = json!([{"type": "journal", "command": ["chroot", node.path("host"), "journalctl"]}]);
        node.config["unreadable_after"] = json!("100ms");
        node.signatures[0]["match"]["from"] = json!({"component": "kernel"});
        adjust(node);
    })
}

#[test]
fn a_node_without_a_journal_has_its_kernel_read_from_kmsg() {
    let mut node = without_journal(|node| node.write("host/dev/kmsg", "3,7,1000,-;disk old has failed\n"));
    node.write("host/dev/kmsg", "3,8,2000,-;disk sda has failed\n DEVICE=b8:0\n11,9,3000,-;disk forged has failed\n");
    node.expect_disks(&["sda"]);
    node.stop();
    node.write("host/dev/kmsg", "3,12,4000,-;disk sdb has failed\n");
    node.start();
    node.expect_disks(&["sda", "sdb"]);
    assert_eq!(json!([node.status()["ready"], source(&node)["lost"], source(&node)["errors"]]), json!([true, 1, 0]));
    assert!(node.open_alerts().iter().all(|alert| alert["count"] == 1));
}

#[test]
fn on_talos_the_kernel_is_read_from_its_file() {
    let node = without_journal(|node| {
        ["host/dev/null", "host/var/log/kernel.log"].iter().for_each(|name| node.write(name, ""))
    });
    node.write("host/var/log/kernel.log", "kern:     err: [2026-03-02T10:00:01.5Z]: disk sda has failed\n");
    node.expect_disks(&["sda"]);
    assert_eq!(node.status()["ready"], true);
}
