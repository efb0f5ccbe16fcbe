//! State that an earlier release stored. The README beside each fixture says how it was made.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use rusqlite::Connection;
use serde_json::json;

use crate::support::node::Node;
use crate::support::{SIGTAIL, eventually, repository};

/// A node whose state is a copy of this database, as if it had been written in this folder and during this boot.
fn node_with(database: &str, recorded_in: &str) -> Node {
    let mut node = Node::new(json!([{"type": "stdout", "name": "pager"}]));
    let database = repository(database);
    let here = node.path("").canonicalize().unwrap();
    node.config["signatures"]["paths"] = json!([database.with_file_name("signatures.yaml")]);
    node.config["sources"][0]["paths"] = json!([here.join("node.log")]);
    fs::create_dir(node.path("state")).unwrap();
    fs::write(node.path("state/state.db"), fs::read(database).unwrap()).unwrap();

    let database = open(&node);
    let (positions, run): (&[&str], _) = match format(&database) {
        1 => (&["entries"], "entries SET value = json_set(value, '$.boot_id', ?) WHERE name = 'host'"),
        _ => (&["files", "first_starts"], "run SET value = json_set(value, '$.boot_id', ?)"),
    };
    for table in positions {
        let relocate = format!("UPDATE {table} SET value = replace(value, ?, ?)");
        database.execute(&relocate, [recorded_in, here.to_str().unwrap()]).unwrap();
    }
    let this_boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap();
    assert_eq!(database.execute(&format!("UPDATE {run}"), [this_boot.trim()]).unwrap(), 1);
    node
}

fn open(node: &Node) -> Connection {
    Connection::open(node.path("state/state.db")).unwrap()
}

fn format(database: &Connection) -> i64 {
    database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Each alert that was sent, as `SIGNATURE KEY STATE COUNT`.
fn sent(node: &Node) -> Vec<String> {
    let line = |alert: &serde_json::Value| {
        let key = alert["key"].as_object().unwrap().values().map(|value| format!(" {}", value.as_str().unwrap()));
        let cause = alert["explained_by"].as_str().map(|cause| format!(" from {cause}")).unwrap_or_default();
        format!("{}{} {} {}{cause}", alert["signature"], String::from_iter(key), alert["state"], alert["count"])
            .replace('"', "")
    };
    node.printed().iter().map(line).collect()
}

#[test]
fn a_log_that_was_rotated_since_format_1_is_read_on() {
    let mut node = node_with("tests/fixtures/state-1/state.db", "/tmp/sigtail-state-1");
    // The rotated copy is known by its content alone, as its inode is another than the stored one.
    node.write("node.log.1", &fs::read_to_string(repository("tests/fixtures/state-1/node.log")).unwrap());
    node.write("node.log.1", " has failed\n");
    node.log("2026-03-02T10:00:09Z stderr F the fan has stopped\n2026-03-02T10:00:09Z stderr F the rack is too hot");
    node.log("2026-03-02T10:00:10Z stderr F disk sda is back again");
    node.start();
    eventually("every alert", || node.printed().len() >= 5);
    let expected = [
        "disk-failed sda firing 1",
        "disk-failed sdb firing 1",
        "fan-stopped firing 2",
        "overheating firing 2",
        "disk-failed sda resolved 1",
    ];
    assert_eq!(sent(&node), expected);
    assert!(!node.stderr().contains("warning"));
}

fn node_of_format(format: u8) -> Node {
    let mut node = node_with(&format!("tests/fixtures/states/format-{format}.db"), "/tmp/sigtail-states");
    let journal = json!({"type": "journal", "command": ["sh", repository("tests/fixtures/states/journalctl")]});
    node.config["sources"].as_array_mut().unwrap().push(journal);
    node.write("node.log", &fs::read_to_string(repository("tests/fixtures/states/node.log")).unwrap());
    node.log(
        " has failed
2026-03-02T10:00:12Z stdout F  has failed
2026-03-02T10:00:13Z stderr F feed b has no power
2026-03-02T10:00:14Z stderr F the fan has stopped
2026-03-02T10:00:15Z stderr F the rack is too hot
2026-03-02T10:00:16Z stderr F the controller has reset
2026-03-02T10:01:05Z stderr F the link is down
2026-03-02T10:01:06Z stderr F disk sda is back again",
    );
    // The log must be the very file that was followed, and not another with its name.
    let (log, database) = (fs::metadata(node.path("node.log")).unwrap(), open(&node));
    let born = log.created().ok().map(|time| jiff::Timestamp::try_from(time).unwrap().to_string());
    let adopt = match format {
        1 => "entries SET value = json_set(value, '$.identity.inode', ?, '$.identity.born', ?) WHERE kind = 'file'",
        _ => "files SET value = json_set(value, '$.inode', ?, '$.born', ?)",
    };
    assert_eq!(database.execute(&format!("UPDATE {adopt}"), (log.ino().cast_signed(), born)), Ok(1));
    node
}

/// Each of these alerts needs something from before the restart, and none that was stored comes twice.
fn expect_it_to_resume(mut node: Node) {
    node.start();
    let expected = [
        "controller-reset firing 1",
        "disk-failed sda firing 1",
        "disk-failed sda firing 1 from controller-reset",
        "disk-failed sda resolved 1 from controller-reset",
        "disk-failed sdb firing 1",
        "disk-failed sdb firing 1 from controller-reset",
        "disk-failed sdc firing 1",
        "disk-failed sdc firing 1 from controller-reset",
        "disk-failed sdj firing 1",
        "disk-failed sdj firing 1 from controller-reset",
        "disk-failed sdk firing 1 from controller-reset",
        "disk-failed sdz firing 1",
        "disk-failed sdz resolved 1",
        "fan-stopped firing 2",
        "link-flapping firing 2",
        "overheating firing 2",
        "power-lost a firing 1",
    ];
    eventually("every alert", || expected.iter().all(|alert| sent(&node).contains(&alert.to_string())));
    node.stop();
    let mut all = sent(&node);
    all.sort();
    // The journal may be read before the file, and so before the cause is known.
    all.retain(|alert| alert != "disk-failed sdk firing 1");
    assert_eq!(all, expected);
    assert!(!node.stderr().contains("damaged"));
    let resolved = open(&node).query_row(
        "SELECT count(*) FROM alerts WHERE NOT firing AND alert LIKE '%disk-failed%'",
        [],
        |row| row.get(0),
    );
    assert_eq!(resolved, Ok(2));
}

#[test]
fn a_database_of_format_1_opens_and_resumes() {
    expect_it_to_resume(node_of_format(1));
}

#[test]
fn a_database_of_format_2_opens_and_resumes() {
    expect_it_to_resume(node_of_format(2));
}

#[test]
fn format_2_also_keeps_distinct_values_expected_heartbeats_and_silences() {
    let mut node = node_of_format(2);
    node.config["signatures"]["paths"] = json!([repository("tests/fixtures/states/signatures-2.yaml")]);
    node.config["signatures"]["overrides"] = json!({"battery-silent": {"within": "1ms"}});
    node.start();
    let has_sent = |alert: &str| sent(&node).iter().any(|each| each == alert);
    eventually("the alerts", || has_sent("many-disks firing 4") && has_sent("battery-silent firing 1"));
    assert!(!has_sent("silenced firing 1"));
    node.run("silence --end silenced --state-dir state").exits(0);
    eventually("the silenced alert", || has_sent("silenced firing 1"));
}

#[test]
fn a_disk_too_full_for_the_migration_loses_nothing() {
    let mut node = node_of_format(1);
    node.config["sinks"][0]["hold"] = json!("36500d");
    node.start_on_a_full_disk();
    assert!(node.stderr().contains("kept in memory"));
    node.make_room();
    node.kill();
    node.config["sinks"][0]["hold"] = json!("0s");
    expect_it_to_resume(node);
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    let mut node = node_of_format(1);
    // So many signatures that the migration spills into the write-ahead log long before it commits.
    let pad = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
        INSERT INTO entries SELECT kind, 'gone-' || i, value FROM n, entries WHERE name = 'disk-failed'";
    open(&node).execute(pad, []).unwrap();
    let count = |node: &Node| open(node).query_row("SELECT count(*) FROM entries", [], |row| row.get::<_, i64>(0));
    let before = count(&node).unwrap();

    node.spawn(Command::new(SIGTAIL), Stdio::from(node.append("stdout")));
    eventually("the migration to begin", || {
        fs::metadata(node.path("state/state.db-wal")).is_ok_and(|log| log.len() > 0)
    });
    node.kill();
    // On a busy machine the kill may come too late, and then the migration must be whole.
    assert_eq!(count(&node).ok(), (format(&open(&node)) == 1).then_some(before));
    expect_it_to_resume(node);
}
