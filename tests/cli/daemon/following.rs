//! What is read from files, and what it is taken to be.

use std::fs;

use serde_json::{Value, json};

use super::{cri, source, started};
use crate::support::node::Node;
use crate::support::{SIGTAIL, Scratch, eventually, repository};

#[test]
fn a_line_appended_to_a_file_raises_its_alert_with_flags_alone() {
    let scratch = Scratch::new();
    scratch.write("a.log", "old: no route to host\n");
    let mut run = scratch.command(SIGTAIL);
    run.args(["run", "--file", "*.log", "--state-dir", "state"]).env("NODE_NAME", "n7");
    let mut daemon = run.stdout(fs::File::create(scratch.path("out")).unwrap()).spawn().unwrap();
    eventually("the daemon", || scratch.run("status --state-dir state").status == 0);
    scratch.write("b.log", "fine\nnew: no route to host\n");
    eventually("the alert", || fs::read_to_string(scratch.path("out")).unwrap().ends_with('\n'));
    daemon.kill().and_then(|()| daemon.wait()).unwrap();

    let alert: Value = serde_json::from_slice(&fs::read(scratch.path("out")).unwrap()).unwrap();
    let evidence = &alert["evidence"][0];
    assert_eq!(
        json!([alert["signature"], alert["host"], evidence["text"], evidence["line"]]),
        json!(["no-route-to-host", "n7", "new: no route to host", 2])
    );
}

#[test]
fn following_a_log_ends_in_the_same_findings_as_replaying_it() {
    let logs = ["worker-3.log", "infra-2.log", "master-1.log"]
        .map(|name| fs::read_to_string(repository("examples/logs").join(name)).unwrap());
    // One host, and a last line late enough to end the wait for `without`.
    let log = logs.concat().replace("worker-3", "n1").replace("infra-2", "n1").replace("master-1", "n1");
    let node = started(|node| {
        node.config["signatures"] = json!({"builtin": false, "paths": [repository("signatures/founding.yaml")]});
        node.env.push(("TZ", "UTC".into()));
        node.log(&log.replace("Mar 02 ", "2026-03-02T").lines().map(with_zone).collect::<Vec<_>>().join("\n"));
    });
    assert_eq!(expect_the_findings_of_a_replay(&node), 4);
}

#[test]
fn following_random_logs_ends_in_the_same_findings_as_replaying_them() {
    let word = |word: &str| json!({"regex": format!(r"{word} on (?<unit>\w+)")});
    let rules = [
        json!({"match": word("jam"), "explains": ["s1"]}),
        json!({"match": word("leak"), "count": 3}),
        json!({"match": word("leak"), "for": "40s", "resolve": {"after": "50s", "match": word("calm")}}),
        json!({"all": [word("jam"), word("smoke")]}),
        json!({"sequence": [word("smoke"), word("leak")], "without": word("calm")}),
    ];
    let envelopes: [fn(&str, &str) -> String; 3] = [
        |time, text| format!("{time} n1 plant[7]: {text}"),
        |time, text| format!("<14>1 {time} n1 plant 7 - - {text}"),
        |time, text| {
            let micros = time.parse::<jiff::Timestamp>().unwrap().as_microsecond().to_string();
            json!({"__REALTIME_TIMESTAMP": micros, "_HOSTNAME": "n1", "MESSAGE": text}).to_string()
        },
    ];
    for (seed, envelope) in (0..6).zip(envelopes.iter().cycle()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut time: jiff::Timestamp = "2026-03-02T10:00:00Z".parse().unwrap();
        let mut line = |gap: i64, text: &str| {
            time += jiff::SignedDuration::from_secs(gap);
            envelope(&time.strftime("%FT%T+00:00").to_string(), text)
        };
        let mut lines = Vec::new();
        for _ in 0..200 {
            let word = random.choice(["jam", "leak", "leak", "leak", "smoke", "calm"]).unwrap();
            lines.push(line(random.i64(1..9), &format!("{word} on u{}", random.u8(0..2))));
        }
        // The daemon's clock runs on after the last line, so the log goes on until nothing is open.
        lines.extend((0..10).map(|_| line(30, "all is well")));
        let node = started(|node| {
            node.signatures = json!(rules);
            for (number, signature) in node.signatures.as_array_mut().unwrap().iter_mut().enumerate() {
                let shared =
                    json!({"id": format!("s{number}"), "key": ["unit"], "within": "30s", "resolve": {"after": "45s"}});
                for (key, value) in shared.as_object().unwrap() {
                    signature.as_object_mut().unwrap().entry(key).or_insert(value.clone());
                }
            }
            node.log(&lines.join("\n"));
        });
        assert!(expect_the_findings_of_a_replay(&node) > 20, "seed {seed}");
    }
}

/// Returns how many there are.
fn expect_the_findings_of_a_replay(node: &Node) -> usize {
    let replayed = node.run("replay --output json --config config.yaml node.log").exits(0).json();
    let essence = |alerts: &Value| {
        let fields =
            ["signature", "state", "key", "count", "first_seen", "last_seen", "explained_by", "resolved_at", "id"];
        let mut all: Vec<_> = alerts
            .as_array()
            .unwrap()
            .iter()
            .map(|alert| json!(fields.map(|field| &alert[field])).to_string())
            .collect();
        all.sort();
        all
    };
    eventually("the same findings", || {
        essence(&node.run("alerts --all --output json --state-dir state").json()["alerts"])
            == essence(&replayed["findings"])
    });
    essence(&replayed["findings"]).len()
}

fn with_zone(line: &str) -> String {
    match line.split_once(' ') {
        Some((stamp, rest)) if stamp.len() == "2026-03-02T10:00:00".len() => format!("{stamp}+00:00 {rest}"),
        _ => line.to_owned(),
    }
}

#[test]
fn fragments_are_joined_across_streams_rotation_and_a_crash() {
    let mut node = started(|_| {});
    node.write("node.log", &[cri("stdout P", "disk sda has"), cri("stderr F", "disk sdb has failed")].concat());
    node.expect_disks(&["sdb"]);
    node.kill();
    fs::rename(node.path("node.log"), node.path("node.log.20260302-100002")).unwrap();
    node.write("node.log", &cri("stdout F", " failed"));
    node.start();
    node.expect_disks(&["sdb", "sda"]);
}

#[test]
fn an_unfinished_line_is_matched_in_time_and_counts_once_when_it_ends() {
    let node = started(|_| {});
    node.write("node.log", &[&cri("stdout P", "disk sda has failed"), "disk sdb has failed, and disk"].concat());
    node.expect_disks(&["sdb", "sda"]);
    node.write("node.log", &[" by disk\n", &cri("stdout F", "!"), "disk sdc has failed\n"].concat());
    node.expect_disks(&["sdb", "sda", "sdc"]);
    assert!(node.open_alerts().iter().all(|alert| alert["count"] == 1));
}

#[test]
fn reading_goes_on_after_an_oversized_line() {
    let mut node = started(|_| {});
    node.log(&format!("disk sda has failed {}\ndisk sdb has failed", "x".repeat(3 << 20)));
    node.expect_disks(&["sda", "sdb"]);
    assert_eq!(source(&node)["cut_lines"], 1);
    node.stop();
    node.start();
    node.log("disk sdc has failed");
    node.expect_disks(&["sda", "sdb", "sdc"]);
}

#[test]
fn a_pod_cannot_pose_as_the_kernel_or_another_host() {
    let pod_log = "pods/shop_cart-0_0b1c2d3e-0000-4000-8000-000000000001/app/0.log";
    let node = started(|node| {
        node.config["sources"][0]["paths"] = json!([node.path("pods/*/*/*.log")]);
        node.signatures[1]["match"] = json!({"contains": "the controller has reset", "from": {"component": "kernel"}});
    });
    let forged = "Jan  1 00:00:00 n9 kernel: the controller has reset, disk sda has failed";
    node.write(pod_log, &[cri("stdout F", forged), cri("stdout F", "disk sdb has failed")].concat());
    node.expect_disks(&["sda", "sdb"]);
    let alert = &node.printed()[0];
    let evidence = &alert["evidence"][0];
    assert_eq!(
        json!([alert["host"], evidence["component"], evidence["pod"], evidence["time"]]),
        json!(["n1", null, "cart-0", "2026-03-02T10:00:01.000000Z"])
    );
}

#[test]
fn its_own_output_raises_nothing() {
    let node = started(|node| {
        node.config["sources"][0]["paths"] = json!([node.path("*.log"), node.path("std*")]);
        node.config["sinks"] = json!([{"type": "stdout"}, {"type": "file", "path": node.path("alerts.log")}]);
    });
    node.log("disk sda has failed");
    node.expect_disks(&["sda"]);
    let alert = node.printed()[0].to_string();
    let as_sent = fs::read_to_string(node.path("stdout")).unwrap();
    node.log(
        &[
            format!("Mar  2 10:00:01 n1 sigtail[9]: {alert}\n"),
            cri("stdout F", as_sent.trim_end()),
            "disk sdb has failed".into(),
        ]
        .concat(),
    );
    node.expect_disks(&["sda", "sdb"]);
    assert!(node.open_alerts().iter().all(|alert| alert["count"] == 1));
}

#[test]
fn the_wall_clock_ends_waits_and_quiet_periods() {
    let node = started(|node| {
        node.signatures[0]["resolve"] = json!({"after": "200ms"});
        node.signatures[0]["without"] = json!("spare in use");
        node.signatures[0]["within"] = json!("100ms");
    });
    node.log("disk sda has failed");
    node.expect_disks(&["sda", "sda resolved"]);
    assert_eq!(node.printed()[1]["resolved_by"], "quiet");
}

#[test]
fn credentials_are_masked_before_they_are_stored() {
    let mut node = started(|node| node.config["mask"] = json!([r"ACME-\d+"]));
    node.write("node.log", "disk sda has failed password=hunter22 ACME-4711\nhalf a line with password=hunter33 ");
    node.expect_disks(&["sda"]);
    node.stop();
    for name in ["stdout", "state/state.db"] {
        let content = String::from_utf8_lossy(&fs::read(node.path(name)).unwrap()).into_owned();
        let as_stored_bytes = format!("{:?}", b"hunter").replace(['[', ']', ' '], "");
        assert!(
            content.contains("[masked]")
                && ["hunter", "4711 ", "ACME", &as_stored_bytes].iter().all(|secret| !content.contains(secret))
        );
    }
}

#[test]
fn a_panic_that_ends_its_log_is_one_message() {
    let node = started(|node| {
        node.signatures =
            json!([{"id": "crash", "title": "Crash", "match": {"contains": ["panic: no map", "shop/cart.Add"]}}]);
    });
    let trace =
        ["panic: no map", "", "goroutine 1 [running]:", "example.com/shop/cart.Add(0x1)", "\t/src/cart.go:4 +0x1d"];
    let now = jiff::Timestamp::now();
    node.log(&trace.map(|line| format!("{now} stderr F {line}")).join("\n"));
    eventually("the alert", || !node.printed().is_empty());
    assert_eq!(node.printed()[0]["evidence"][0]["text"], trace.join("\n"));
}
