//! The rules that depend on time passing, as the daemon sees it pass.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{source, started};
use crate::support::eventually;
use crate::support::node::Node;

/// A line whose stamp is so many minutes from now.
fn at(minutes: i64, text: &str) -> String {
    format!("{} stdout F {text}", Timestamp::now() + SignedDuration::from_mins(minutes))
}

fn heartbeat(within: &str) -> Value {
    json!([{"id": "silent", "absent": {"regex": r"disk (?<disk>\S+) is alive"}, "key": ["disk"], "within": within}])
}

fn await_lines(node: &Node, lines: u64) {
    eventually("the lines", || source(node)["lines"] == lines);
}

#[test]
fn a_heartbeat_that_stops_is_an_alert_until_it_returns() {
    let node = started(|node| node.signatures = heartbeat("1h"));
    node.log(&[at(-200, "disk sda is alive"), at(-200, "disk sdb is alive"), at(-150, "disk sdb is alive")].join("\n"));
    node.log(&at(-120, "something else"));
    node.expect_disks(&["sda"]);
    node.log(&at(-119, "disk sda is alive"));
    node.expect_disks(&["sda", "sda resolved"]);
}

#[test]
fn a_heartbeat_is_still_expected_after_a_restart() {
    let mut node = started(|node| node.signatures = heartbeat("1h"));
    node.log("disk sda is alive");
    await_lines(&node, 1);
    node.stop();
    node.signatures = heartbeat("200ms");
    node.start();
    node.expect_disks(&["sda"]);
}

#[test]
fn a_heartbeat_is_not_missed_because_sigtail_was_down() {
    let mut node = started(|node| node.signatures = heartbeat("1h"));
    node.log(&[at(-300, "disk sda is alive"), at(-300, "disk sdb is alive")].join("\n"));
    await_lines(&node, 2);
    node.stop();
    // As if it had stopped five hours ago, just after reading those.
    let age = "UPDATE run SET value = json_set(value, '$.clock_leads[0][1]', 0, '$.saved_at', ?)";
    let stopped = (Timestamp::now() - SignedDuration::from_hours(5)).to_string();
    assert_eq!(rusqlite::Connection::open(node.path("state/state.db")).unwrap().execute(age, [stopped]), Ok(1));
    node.log(&[at(-100, "disk sda is alive"), at(-90, "something else")].join("\n"));
    node.start();
    await_lines(&node, 2);
    node.expect_disks(&[]);
    // The wait began again when the backlog had been read, so by the log's own clock it is up 30 minutes before now.
    node.log(&[at(-50, "disk sda is alive"), at(-20, "something else")].join("\n"));
    node.expect_disks(&["sdb"]);
}

#[test]
fn distinct_values_are_counted_across_a_restart() {
    let mut node = started(|node| {
        let refused = json!({"regex": r"refused (?<client>\w+)"});
        node.signatures =
            json!([{"id": "refusals", "title": "{count} clients", "match": refused, "count": 3, "distinct": "client"}]);
    });
    node.log("refused ann\nrefused ann\nrefused bob\nrefused bob");
    await_lines(&node, 4);
    node.expect_disks(&[]);
    node.stop();
    node.log("refused ann\nrefused cy\nrefused cy\nrefused di");
    node.start();
    node.expect_disks(&[""]);
    assert_eq!([&node.printed()[0]["title"], &node.open_alerts()[0]["title"]], ["3 clients", "4 clients"]);
}

#[test]
fn a_recovery_restarts_for() {
    let node = started(|node| node.signatures[0]["for"] = json!("3m"));
    let lines = [
        (-9, "sda has failed"),
        (-9, "sdb has failed"),
        (-8, "sda is back again"),
        (-5, "sda has failed"),
        (-5, "sdb has failed"),
    ];
    node.log(&lines.map(|(minutes, text)| at(minutes, &format!("disk {text}"))).join("\n"));
    node.expect_disks(&["sdb"]);
}

#[test]
fn a_failure_that_returns_after_months_is_sent_although_its_alert_never_resolved() {
    let node = started(|node| node.signatures[0]["key"] = json!([]));
    node.log(&[at(-90 * 24 * 60, "disk sda has failed"), at(0, "disk sdb has failed")].join("\n"));
    node.expect_disks(&["", " resolved", ""]);
    let printed = node.printed();
    assert_eq!([&printed[1]["resolved_by"], &printed[2]["title"]], ["superseded", "Disk sdb failed"]);
}

#[test]
fn a_worker_that_only_saw_that_etcd_was_full_does_not_stay_critical() {
    let node = started(|node| node.config["signatures"] = json!({}));
    node.log(&[at(-120, "cannot save: etcdserver: mvcc: database space exceeded"), at(-60, "all is well")].join("\n"));
    node.expect_disks(&["", " resolved"]);
    assert_eq!(node.printed()[1]["signature"], "etcd-database-full");
}

#[test]
fn stamps_that_jump_into_the_future_end_no_alert() {
    // A log that is being written now, and an old one that is being caught up with.
    for start in [0, -5000] {
        let node = started(|node| node.signatures[0]["resolve"] = json!({"after": "10m"}));
        node.log(&at(start, "disk sda has failed"));
        node.expect_disks(&["sda"]);
        node.log(&at(60, "something else"));
        await_lines(&node, 2);
        node.log(&[at(60, "disk sda has failed"), at(start, "disk sdb has failed")].join("\n"));
        node.expect_disks(&["sda", "sdb"]);
        assert_eq!(node.open_alerts()[0]["count"], 2);
    }
}

/// Makes the system clock of a process an hour fast from when the file `$STEPPED` exists.
#[cfg(target_env = "gnu")]
const FAST_CLOCK: &str = r#"
    #include <stdlib.h>
    #include <sys/syscall.h>
    #include <time.h>
    #include <unistd.h>
    int clock_gettime(clockid_t clock, struct timespec *time) {
        int outcome = syscall(SYS_clock_gettime, clock, time);
        if (clock == CLOCK_REALTIME && access(getenv("STEPPED"), F_OK) == 0) time->tv_sec += 3600;
        return outcome;
    }"#;

/// A static binary takes no preloaded library.
#[cfg(target_env = "gnu")]
#[test]
fn a_step_of_the_system_clock_ends_no_alert() {
    let node = started(|node| {
        node.signatures[0]["resolve"] = json!({"after": "10m"});
        node.write("clock.c", FAST_CLOCK);
        let mut compile = std::process::Command::new("cc");
        compile.args(["-shared", "-fPIC", "-o"]).args([node.path("clock.so"), node.path("clock.c")]);
        assert!(compile.status().unwrap().success());
        let path = |name| node.path(name).display().to_string();
        node.env = vec![("LD_PRELOAD", path("clock.so")), ("STEPPED", path("stepped"))];
    });
    node.log(&at(0, "disk sda has failed"));
    node.expect_disks(&["sda"]);
    node.write("stepped", "");
    eventually("the step to be noticed", || node.stderr().contains("the system clock has been set"));
    node.log(&[at(60, "disk sda has failed"), at(60, "disk sdb has failed")].join("\n"));
    node.expect_disks(&["sda", "sdb"]);
    let alert = &node.open_alerts()[0];
    let last_seen: Timestamp = alert["last_seen"].as_str().unwrap().parse().unwrap();
    assert!(alert["count"] == 2 && last_seen > Timestamp::now() + SignedDuration::from_mins(30));
}
