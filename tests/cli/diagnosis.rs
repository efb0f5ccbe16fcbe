//! What `replay` says first: the verdict, the problems, separate runs and unknown messages.

use serde_json::{Value, json};

use crate::support::{Ran, Scratch};

const SIGNATURES: &str = "
- {id: vault-sealed, title: The vault is sealed, match: the vault is sealed, severity: error, for: 2m}
- {id: pump-dry, title: The pump runs dry, match: the pump runs dry, severity: error}
- {id: valve-stuck, match: valve stuck, severity: error}
- {id: job-failed, match: job has failed, severity: error, tags: [symptom]}
- {id: dust, match: dust on the lens, key: [pod]}
";

fn replay(files: &[(&str, &str)], arguments: &str) -> Ran {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, text)| _ = scratch.write(name, text));
    scratch.write("own.yaml", SIGNATURES).run(&format!("replay --no-builtin --signatures own.yaml {arguments}"))
}

fn line(time: &str, host: &str, message: &str) -> String {
    format!("2026-03-02T{time}+00:00 {host} app[1]: {message}\n")
}

fn problems(report: &Value) -> Value {
    report["problems"].as_array().unwrap().iter().map(|each| json!([each["signature"], each["standing"]])).collect()
}

#[test]
fn a_log_that_ends_too_soon_gives_a_suspect_and_what_would_settle_it() {
    let log = ["10:00:00", "10:00:50", "10:01:47"].map(|time| line(time, "n1", "the vault is sealed")).concat();
    let text = replay(&[("a.log", &log)], "a.log --fail-on warning").exits(0).stdout;
    assert!(text.starts_with("Suspected: The vault is sealed, on n1.\n"), "{text}");
    assert!(text.contains("Seen for 1m47s until the log ends. It is a failure if it lasts 2m"), "{text}");

    let report = replay(&[("a.log", &log)], "a.log -o json").json();
    assert_eq!(report["verdict"]["status"], "suspect");
    assert_eq!(report["problems"][0]["findings"], json!([report["near_misses"][0]["id"]]));

    let longer = log + &line("11:00:00", "n1", "fine");
    let report = replay(&[("a.log", &longer)], "a.log -o json").json();
    assert_eq!(json!([report["verdict"]["status"], report["problems"]]), json!(["clear", []]));
}

#[test]
fn the_specific_error_comes_before_the_wrapper_that_quotes_it() {
    let padding = "step=unpack ".repeat(60);
    let log = line("10:00:00", "n1", &format!("job has failed: {padding} the pump runs dry: {padding}"));
    let report = replay(&[("a.log", &log)], "a.log -o json").json();
    assert_eq!(problems(&report), json!([["pump-dry", "active"]]));
    assert_eq!(report["findings"][1]["explained_by"], "pump-dry");
    let text = replay(&[("a.log", &log)], "a.log").stdout;
    assert!(
        text.lines().any(|line| line.starts_with("  Log") && line.contains("the pump runs dry") && line.len() < 350)
    );
}

#[test]
fn a_later_run_does_not_resolve_an_earlier_one() {
    let (failed, fine) = (line("05:00:00", "ci-node", "the pump runs dry"), line("09:00:00", "ci-node", "fine"));
    let jobs = [("ci/7/node/journal.log", &*failed), ("ci/8/node/journal.log", &*fine)];
    for paths in ["ci/7 ci/8", "ci/8 ci/7", "ci"] {
        let report = replay(&jobs, &format!("{paths} --fail-on error -o json")).exits(1).json();
        assert_eq!((problems(&report), &report["inputs"]["runs"]), (json!([["pump-dry", "active"]]), &json!(2)));
    }
    let numbered = [("job-7.log", &*failed), ("job-8.log", &*fine)];
    assert_eq!(problems(&replay(&numbered, "job-7.log job-8.log -o json").json()), json!([["pump-dry", "active"]]));
    let rotated = [("var/app.log.1", &*failed), ("var/app.log", &*fine)];
    assert_eq!(problems(&replay(&rotated, "var -o json").json()), json!([["pump-dry", "over"]]));
}

#[test]
fn the_bundles_of_several_nodes_and_two_copies_of_one_are_one_run() {
    let log = |host| line("10:00:00", host, "the pump runs dry") + &line("10:01:00", host, "fine");
    let (first, second) = (log("n1"), log("n2"));
    let bundles = [("a/messages", &*first), ("b/messages", &*second), ("a-again/messages", &*first)];
    let report = replay(&bundles, "a b a-again -o json").json();
    assert_eq!(json!([report["inputs"]["runs"], report["findings"].as_array().unwrap().len()]), json!([1, 2]));
}

#[test]
fn two_pods_that_say_the_same_are_two_findings() {
    let said = "2026-03-02T10:00:00Z stdout F dust on the lens\n";
    let pods = [("pods/shop_cam-a_1/cam/0.log", said), ("pods/shop_cam-b_2/cam/0.log", said)];
    let text = replay(&pods, "pods").stdout;
    assert!(
        text.contains("2 messages in 2 episodes") && text.contains("shop/cam-a") && text.contains("shop/cam-b"),
        "{text}"
    );
}

#[test]
fn a_crash_is_over_once_the_next_start_has_stayed_up() {
    let crashed = "2026-03-02T10:00:00Z stderr F the pump runs dry\n";
    for (until, standing) in [("10:01:00", "active"), ("10:05:00", "over")] {
        let next = ["10:00:10", until].map(|time| format!("2026-03-02T{time}Z stdout F pumping\n")).concat();
        let logs = [("pods/shop_pump_1/pump/0.log", crashed), ("pods/shop_pump_1/pump/1.log", &next)];
        assert_eq!(problems(&replay(&logs, "pods -o json").json()), json!([["pump-dry", standing]]));
    }
}

#[test]
fn a_burst_that_its_log_has_left_far_behind_is_no_suspect() {
    let start = line("09:00:00", "n1", "starting") + &line("10:00:00", "n1", "the vault is sealed").repeat(9);
    let log = start + &line("10:00:02", "n1", "ready").repeat(250);
    assert_eq!(problems(&replay(&[("a.log", &log)], "a.log -o json").json()), json!([]));
}

#[test]
fn each_tabulates_problems_by_input() {
    let (dry, stuck) = (line("10:00:00", "n1", "the pump runs dry"), line("10:00:00", "n1", "valve stuck"));
    let jobs = [("1.log", &*dry), ("2.log", &*stuck), ("3.log", &*dry), ("4.log", "fine\n")];
    let text = replay(&jobs, "--each 1.log 2.log 3.log 4.log --fail-on error").exits(1).stdout;
    assert!(text.starts_with("Failing: 3 of 4 inputs. Most common, in 2: The pump runs dry."), "{text}");
    assert!(text.contains("[pump-dry]  active in #1, #3"), "{text}");
    let all = replay(&jobs, "--each 1.log 2.log -o json").json();
    assert_eq!(all["problems"][1]["inputs"], json!([{"input": "2.log", "standing": "active", "rank": 1}]));
    assert_eq!(all["reports"][1]["verdict"]["status"], "failing");
}

#[test]
fn with_no_known_cause_the_fatal_message_is_shown_and_not_the_most_frequent() {
    let noise = "E0302 10:00:00.000001 1 cache.go:9] the cache is cold\n".repeat(300);
    let log = noise + "F0302 10:00:01.000001 1 main.go:4] no licence in /etc/app, token=opensesame\n";
    let scratch = Scratch::new();
    scratch.write("own.yaml", SIGNATURES).write("a.log", &log);
    for path in ["a.log", "-"] {
        let ran = scratch.run_with_input(&format!("replay --no-builtin --signatures own.yaml -o json {path}"), &log);
        let first = &ran.json()["leads"][0];
        assert_eq!(json!([first["kind"], first["line"]]), json!(["fatal", 301]));
        assert!(!ran.stdout.contains("opensesame"));
    }
    let known = log + &line("10:00:02", "n1", "the pump runs dry");
    assert_eq!(replay(&[("a.log", &known)], "a.log -o json").json()["leads"], Value::Null);
}

#[test]
fn the_crashes_of_other_languages_are_fatal_too() {
    for crash in [
        "thread 'main' panicked at src/main.rs:10:5:\nno pump\n",
        "Unhandled exception. System.IO.IOException: no pump\n",
    ] {
        assert_eq!(replay(&[("a.log", crash)], "a.log -o json").json()["leads"][0]["kind"], "fatal", "{crash}");
    }
}

#[test]
fn an_old_event_that_is_pasted_alone_is_not_dismissed() {
    let pasted = "  Warning  Failed  48m  kubelet  the pump runs dry\n";
    assert_eq!(problems(&replay(&[("a.txt", pasted)], "a.txt -o json").json()), json!([["pump-dry", "suspected"]]));
}

#[test]
fn a_report_says_that_it_was_limited_in_time() {
    let text =
        replay(&[("a.log", &line("10:00:00", "n1", "the pump runs dry"))], "a.log --since 2026-03-02T11:00").stdout;
    assert!(text.contains("Only messages from 2026-03-02 11:00:00 UTC were counted."), "{text}");
}

#[test]
fn the_only_critical_among_five_thousand_hosts_comes_first() {
    let signatures: Vec<_> =
        (0..5).map(|number| json!({"id": format!("w{number}"), "match": "a mild warning"})).collect();
    let scratch = Scratch::new();
    scratch
        .write("own.yaml", json!(signatures).to_string())
        .write("fire.yaml", "{id: fire, match: the rack is on fire, severity: critical}");
    let warnings = (0..5000).map(|host| line("10:00:00", &format!("n{host}"), "a mild warning"));
    scratch.write("a.log", warnings.chain([line("10:00:01", "last", "the rack is on fire")]).collect::<String>());
    let text = scratch.run("replay --no-builtin --signatures own.yaml --signatures fire.yaml a.log").stdout;
    assert!(text.starts_with("Failing: fire, on last."), "{text}");
}
