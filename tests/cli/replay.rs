//! `sigtail replay`: time, hosts, exit status, and results that depend on nothing else.

use std::fs::File;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{SIGTAIL, Scratch, repository};

const SIGNATURES: &str = "signatures:
  - {id: down, match: link is down, severity: error}
  - {id: flap, sequence: [link is down, link is up]}
  - {id: storm, match: packet dropped, count: 3, within: 1s, resolve: {after: 1s}}
";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("own.yaml", SIGNATURES);
    scratch
}

fn report(scratch: &Scratch, arguments: &str) -> Value {
    scratch.run(&format!("replay --no-builtin --signatures own.yaml --output json {arguments}")).exits(0).json()
}

fn column(alerts: &Value, field: &str) -> Value {
    alerts.as_array().unwrap().iter().map(|alert| alert[field].clone()).collect()
}

#[test]
fn the_sample_logs_show_their_failures() {
    let report =
        Scratch::new().run(&format!("replay --output json {}", repository("examples/logs").display())).exits(0).json();
    let expected = [
        "kubelet-cloud-address-hang",
        "apiserver-node-address-patch-order",
        "no-route-to-host",
        "sdn-no-allocated-subnet",
    ];
    assert_eq!(column(&report["findings"], "signature"), json!(expected));
    assert_eq!(column(&report["findings"], "state"), json!(["firing", "firing", "resolved", "firing"]));
}

#[test]
fn a_log_with_no_times_is_one_instant_with_null_times() {
    let scratch = scratch();
    let ran =
        scratch.run_with_input("replay --no-builtin --signatures own.yaml -o json", "packet dropped\nlink is down\n");
    let report = ran.exits(0).json();
    let finding = &report["findings"][0];
    assert_eq!(
        json!([finding["state"], finding["first_seen"], finding["host"], finding["evidence"][0]["line"]]),
        json!(["firing", null, null, 2])
    );
    assert_eq!(column(&report["near_misses"], "state"), json!(["pending"]));
}

#[test]
fn year_and_zone_come_from_flags_then_other_logs_then_the_file() {
    let scratch = scratch();
    scratch.write("a.log", "Dec 31 23:59:59 n1 net: link is down\nJan  1 00:00:01 n1 net: link is up\n");
    scratch.write("b.log", "2021-01-01T00:10:00+02:00 something else\n");
    let early_2019 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_547_000_000);
    File::options().write(true).open(scratch.path("a.log")).unwrap().set_modified(early_2019).unwrap();
    for (arguments, last_seen) in [
        ("a.log", "2019-01-01T00:00:01.000000Z"),
        ("a.log b.log", "2020-12-31T22:00:01.000000Z"),
        ("a.log b.log --year 2015 --timezone -01:00", "2016-01-01T01:00:01.000000Z"),
    ] {
        assert_eq!(report(&scratch, arguments)["findings"][1]["last_seen"], last_seen, "{arguments}");
    }
}

#[test]
fn only_a_hosts_own_logs_end_its_findings() {
    let scratch = scratch();
    scratch.write(
        "a.log",
        "Mar  2 10:00:00 n1 net: link is down\nMar  2 10:00:01 n2 net: link is down\nMar  2 11:00:00 n3 net: fine\n",
    );
    scratch.write("b.log", "Mar  2 10:30:00 n2.example.com cron: fine\n");
    let findings = &report(&scratch, "a.log b.log")["findings"];
    assert_eq!(
        json!([column(findings, "host"), column(findings, "state")]),
        json!([["n1", "n2.example.com"], ["firing", "resolved"]])
    );
}

#[test]
fn since_and_until_bound_the_messages_and_the_silence() {
    let scratch = scratch();
    scratch.write(
        "a.log",
        ["10:00", "10:01", "10:02", "12:00"].map(|time| format!("2026-03-02T{time}:00Z link is down\n")).concat(),
    );
    let findings = &report(&scratch, "a.log --since 2026-03-02T10:01 --until 2026-03-02T10:05:00Z")["findings"];
    assert_eq!(json!([column(findings, "count"), column(findings, "state")]), json!([[2], ["firing"]]));
}

#[test]
fn the_exit_status_tells_findings_from_unreadable_inputs() {
    let scratch = scratch();
    scratch.write("a.log", "link is down\n");
    let replay = |arguments| scratch.run(&format!("replay --no-builtin --signatures own.yaml a.log {arguments}"));
    assert_eq!(
        ["--fail-on critical", "--fail-on error", "--since soon"].map(|arguments| replay(arguments).status),
        [0, 1, 2]
    );
    let ran = replay("missing.log").exits(2);
    assert!(ran.stdout.contains("link is down") && ran.stderr.contains("missing.log"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Scratch::new()
        .command(SIGTAIL)
        .arg("replay")
        .arg(repository("examples/logs"))
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// The hits come to more than is held in memory, and the files interleave, each out of order within itself.
#[test]
fn spilling_and_threads_change_nothing() {
    let scratch = scratch();
    for (name, seconds) in [("logs/a.log", [0, 1, 2, 9]), ("logs/b.log", [2, 1, 20, 0])] {
        let line = |number: usize| {
            format!(
                "2026-03-02T10:00:{:02}.{number:06}Z packet dropped {name} {}\n",
                seconds[number % 4],
                "x".repeat(1500)
            )
        };
        scratch.write(name, (0..8000).map(line).collect::<String>());
    }
    let alone = report(&scratch, "logs --threads 1");
    assert_eq!(column(&alone["findings"], "count"), json!([2000, 12_000, 2000]));
    assert_eq!(report(&scratch, "logs --threads 4"), alone);
}

#[test]
fn a_klog_line_is_never_the_kernels() {
    let scratch = Scratch::new();
    scratch
        .write("own.yaml", "signatures:\n  - {id: down, match: {contains: link is down, from: {component: kernel}}}\n");
    scratch.write("bare.log", "eth0: link is down\n");
    scratch.write("quoted.log", "I0302 10:00:01.000001 1 monitor.go:7] watching for: link is down\n");
    assert_eq!(column(&report(&scratch, "bare.log")["findings"], "signature"), json!(["down"]));
    assert_eq!(report(&scratch, "quoted.log")["findings"], json!([]));
}

#[test]
fn a_log_never_fails_for_text_that_looks_like_an_object() {
    let scratch = scratch();
    let broken = r#"{"kind":"Pod","apiVersion":"v1","metadata":{"name":"a"} link is down "b": [}}"#;
    let long = "{\n  \"kind\": \"Pod\" \"x\": ] [,\n}";
    scratch.write("a.log", format!("2026-03-02T10:00:00Z start\n{broken}\n{long}\n2026-03-02T10:00:01Z end\n"));
    assert_eq!(column(&report(&scratch, "a.log")["findings"], "signature"), json!(["down"]));
}
