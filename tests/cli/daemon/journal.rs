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
