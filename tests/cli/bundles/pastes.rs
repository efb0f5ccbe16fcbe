//! One incident in the forms in which people paste and export it.

use serde_json::{Value, json};

use super::{Replay, scratch};

const SECONDS: [u64; 4] = [10, 20, 30, 40];

fn klog(second: u64) -> String {
    format!("E0302 10:00:{second}.000000 70 disks.go:1] \"disk sda has failed\"")
}

fn iso(second: u64) -> String {
    format!("2026-03-02T10:00:{second}.000Z")
}

fn epoch(second: u64) -> u64 {
    1_772_445_600 + second
}

fn lines(line: impl Fn(u64) -> String) -> String {
    SECONDS.map(|second| line(second) + "\n").concat()
}

fn newest_first(line: impl Fn(u64) -> String) -> String {
    lines(|second| line(50 - second))
}

fn rows(row: impl Fn(u64) -> Value) -> Value {
    SECONDS.into_iter().rev().map(row).collect()
}

#[test]
fn every_form_gives_the_same_finding_alone_and_in_a_folder() {
    let syslog = |second| format!("Mar 02 10:00:{second} n1 kubelet[70]: {}", klog(second));
    let entry = |second| json!({"__REALTIME_TIMESTAMP": format!("{}000000", epoch(second)), "_HOSTNAME": "n1", "MESSAGE": klog(second)});
    let cloud = |second| json!({"insertId": "a", "textPayload": klog(second), "resource": {"labels": {"node_name": "n1"}}, "timestamp": iso(second)});
    let forms = [
        ("plain.log", lines(syslog), "n1"),
        ("reversed.log", newest_first(syslog), "n1"),
        ("indented.log", lines(|second| format!("    {}", syslog(second))), "n1"),
        ("grep.log", lines(|second| format!("syslog.1:{second}:{}", syslog(second))), "n1"),
        ("returns.log", lines(syslog).replace('\n', "\r"), "n1"),
        ("tag.log", lines(|second| format!("kubelet[70]: {}", klog(second))), "null"),
        ("stern.log", lines(|second| format!("web-0 app {}", klog(second))), "web-0"),
        ("prefix.log", lines(|second| format!("[pod/web-0/app] {} {}", iso(second), klog(second))), "web-0"),
        ("compose.log", lines(|second| format!("server-1  | {}", klog(second))), "server-1"),
        ("talosctl.log", lines(|second| format!("10.1.0.7: {}", klog(second))), "10.1.0.7"),
        ("monotonic.log", lines(|second| format!("[  9{second}.000000] n1 kubelet[70]: {}", klog(second))), "n1"),
        (
            "verbose.log",
            lines(|second| format!("Mon 2026-03-02 10:00:{second}.000000 UTC [s=1]\n    _HOSTNAME=n1\n    MESSAGE={}", klog(second))),
            "n1",
        ),
        ("pretty.json", lines(|second| format!("{:#}", entry(second))), "n1"),
        ("sse.txt", lines(|second| format!("data: {}\n", entry(second))), "n1"),
        ("cloud.json", format!("{:#}", rows(cloud)), "n1"),
        ("cloud.jsonl", newest_first(|second| cloud(second).to_string()), "n1"),
        ("aws.json", format!("{:#}", json!({"events": rows(|second| json!({"timestamp": epoch(second) * 1000, "message": klog(second)}))})), "null"),
        ("loki.json", rows(|second| json!({"line": klog(second), "timestamp": format!("{}000000000", epoch(second)), "fields": {"node": "n1"}})).to_string(), "n1"),
        (
            "loki.txt",
            "Common labels: {\"node\":\"n1\"}\n\n".to_owned() + &newest_first(|second| format!("{}000\t{}\t{}", epoch(second), iso(second), klog(second))),
            "n1",
        ),
        (
            "kibana.csv",
            "@timestamp,host.name,message\n".to_owned()
                + &newest_first(|second| format!("\"Mar 2, 2026 @ 10:00:{second}.000\",n1,\"{}\"", klog(second).replace('"', "\"\""))),
            "n1",
        ),
    ];
    let case = scratch();
    for (number, (name, text, place)) in forms.iter().enumerate() {
        case.write(&format!("{number}/{name}"), text);
        for path in [format!("{number}"), format!("{number}/{name}")] {
            let report = case.replay(&format!("-o json --year 2026 --timezone UTC {path}")).json();
            let found = &report["findings"][0];
            let named = Some(&found["host"]).filter(|host| host.is_string()).unwrap_or(&found["evidence"][0]["pod"]);
            assert_eq!(
                json!([
                    found["count"],
                    found["first_seen"],
                    named.as_str().unwrap_or("null"),
                    report["inputs"]["last_time"]
                ]),
                json!([4, "2026-03-02T10:00:10.000000Z", place, "2026-03-02T10:00:40.000000Z"]),
                "{path} as {name}"
            );
        }
    }
}

#[test]
fn rules_scripts_and_comments_that_quote_a_failure_are_no_failure() {
    let case = scratch();
    let rules = json!({"data": {"groups": [{"rules": [{"annotations": {"message": "disk sda has failed"}}]}]}});
    case.write("in/rules.json", rules.to_string()).write("in/rules.txt", format!("{rules:#}"));
    case.write(
        "in/operator.log",
        r#"I0302 10:00:01.000000 1 a.go:1] applied "set -e\n# if disk sdb has failed\ngrep 'disk sdc has failed'""#,
    );
    for path in ["in", "in/rules.json"] {
        assert_eq!(case.replay(&format!("-o json {path}")).disks(), [""; 0]);
    }
    assert_eq!(case.pipe("-o json -", rules.to_string().as_bytes()).disks(), [""; 0]);
}

#[test]
fn from_rules_out_a_crash_that_names_another_program() {
    let case = scratch();
    case.write(
        "signatures.yaml",
        "{id: crash, title: Crash, match: {contains: 'panic: runtime error', from: {container: 'etcd*'}}}",
    );
    let findings = |package: &str| {
        let trace = format!(
            "panic: runtime error: nil map\n\ngoroutine 1 [running]:\n{package}.Run(0x1)\n\t/src/a.go:1 +0x1\n"
        );
        case.pipe("-o json -", trace.as_bytes()).json()["findings"].as_array().unwrap().len()
    };
    assert_eq!(["go.etcd.io/etcd/server/v3/etcdmain", "github.com/shop/cart", "main"].map(findings), [1, 0, 1]);
}
