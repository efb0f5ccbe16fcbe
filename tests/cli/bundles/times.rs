//! The zone and year of stamps that have none, and how far a log reaches.

use serde_json::{Value, json};

use crate::support::{Ran, SIGTAIL, Scratch};

const SIGNATURES: &str =
    "{id: stall, title: Stall, severity: error, match: the disk has stalled, resolve: {after: 10m}}";
const STALL: &str = "Mar  2 04:59:55 n1 kernel: the disk has stalled\n";
const POD_LOG: (&str, &str) = ("n1/var/log/pods/shop_web-0_1a/app/0.log", "2026-03-02T10:00:00Z stdout F hello\n");

fn replay(files: &[(&str, &str)]) -> Value {
    let case = Scratch::new();
    case.write("signatures.yaml", SIGNATURES);
    files.iter().for_each(|(name, text)| _ = case.write(&format!("in/{name}"), text));
    let mut command = case.command(SIGTAIL);
    Ran::of(command.env("TZ", "UTC").args("replay --no-builtin --signatures signatures.yaml -o json in".split(' ')))
        .json()
}

/// The standing of the first problem, when it began, and the zone that was guessed.
fn outcome(files: &[(&str, &str)]) -> Value {
    let report = replay(files);
    let first_seen = report["findings"][0]["first_seen"].as_str().map(|time| &time[..19]);
    json!([report["problems"][0]["standing"], first_seen, report["inputs"]["guessed_zone"]["zone"]])
}

#[test]
fn the_zone_comes_from_whatever_the_node_states_or_implies() {
    let two_stamps = "Mar  2 04:00:00 n1 crio[9]: time=\"2026-03-02T09:00:00.2Z\" level=info\n";
    for telling in [
        ("n1/sos_commands/date/date", "Mon Mar  2 05:00:00 EST 2026\n"),
        ("n1/systeminfo/date", "Mon  2 Mar 05:00:00 -05 2026\n"),
        ("n1/sos_commands/systemd/timedatectl", "   Time zone: America/New_York (EST, -0500)\n"),
        ("n1/var/log/crio-journal", two_stamps),
        ("n1/var/log/secure", "2026-03-02T04:00:00-05:00 n1 sshd[9]: hello\n"),
    ] {
        let files = [("n1/var/log/messages", STALL), POD_LOG, telling];
        assert_eq!(outcome(&files), json!(["active", "2026-03-02T09:59:55", null]), "{telling:?}");
    }
}

#[test]
fn a_guessed_zone_is_reported_and_ends_nothing_that_a_zone_could_explain() {
    assert_eq!(outcome(&[("n1/var/log/messages", STALL), POD_LOG]), json!(["active", "2026-03-02T04:59:55", "UTC"]));
    let ahead = [
        ("n1/var/log/messages", "Mar  2 19:00:00 n1 cron[9]: hello\n"),
        (POD_LOG.0, "2026-03-02T10:00:00Z stdout F the disk has stalled\n"),
    ];
    assert_eq!(outcome(&ahead)[0], "active");
    let days_later = [("n1/var/log/messages", STALL), (POD_LOG.0, "2026-03-05T10:00:00Z stdout F hello\n")];
    assert_eq!(outcome(&days_later)[0], "over");
}

#[test]
fn a_reboot_in_a_guessed_zone_ends_nothing_in_a_known_one() {
    let boot = ("n1/var/log/messages", "Mar  2 18:00:00 n1 kernel: Linux version 6.1.0\n");
    assert_eq!(outcome(&[boot, (POD_LOG.0, "2026-03-02T10:00:00Z stdout F the disk has stalled\n")])[0], "active");
}

#[test]
fn the_year_comes_from_a_second_stamp_or_from_the_day_of_collection() {
    let podman = format!("Mar  2 04:00:00 n1 podman[9]: 2019-03-02 04:00:00.6 +0000 UTC m=+0.03 create\n{STALL}");
    assert_eq!(outcome(&[("boot.log", &podman)]), json!(["active", "2019-03-02T04:59:55", null]));
    let dated = [("n1/var/log/messages", STALL), ("n1/sos_commands/date/date", "Sat Mar  2 05:00:00 UTC 2019\n")];
    assert_eq!(outcome(&dated)[1], "2019-03-02T04:59:55");
}

#[test]
fn one_stray_stamp_ends_nothing_but_a_long_silence_does() {
    let standing = |later: &[&str]| {
        let later: String = later.iter().map(|time| format!("{time}:00Z hello\n")).collect();
        outcome(&[("a.log", &format!("2024-03-02T10:00:00Z the disk has stalled\n{later}"))])[0].clone()
    };
    assert_eq!(standing(&["2024-03-02T10:01", "2037-01-01T00:00"]), "active");
    assert_eq!(standing(&["2024-03-02T13:00", "2024-03-02T10:01", "2024-03-02T10:02"]), "active");
    assert_eq!(standing(&["2024-03-05T10:00"]), "over");
}

#[test]
fn one_last_line_days_after_a_busy_log_ends_nothing() {
    let standing = |later: &str| {
        let busy: String = (10..50).map(|second| format!("2024-03-02T10:00:{second}Z hello\n")).collect();
        outcome(&[("a.log", &format!("{busy}2024-03-02T10:01:00Z the disk has stalled\n{later}"))])[0].clone()
    };
    assert_eq!(standing("2024-03-05T10:00:00Z hello\n"), "active");
    assert_eq!(standing("I0305 10:00:00.000001 7 a.go:1] hello\n"), "active");
    assert_eq!(standing("2024-03-05T10:00:00Z hello\n2024-03-05T10:00:01Z hello\n"), "over");
    assert_eq!(standing("2024-03-02T20:00:00Z hello\n"), "over");
}

#[test]
fn talos_dates_its_kernels_lines() {
    let log = "kern:     err: [2026-02-08T13:00:00.5Z]: the disk has stalled\nkern:    info: [2026-02-11T13:00:00.5Z]: eth0: up\n";
    assert_eq!(outcome(&[("dmesg.log", log)]), json!(["over", "2026-02-08T13:00:00", null]));
}

#[test]
fn logs_that_were_joined_reach_as_far_as_the_latest() {
    let section = |pod, times: &[&str]| {
        let lines: String = times.iter().map(|time| format!("2025-01-03T{time}Z hello\n")).collect();
        format!(
            "==== START logs for container c of pod ns/{pod} ====\n{lines}==== END logs for container c of pod ns/{pod} ====\n"
        )
    };
    let inputs =
        &replay(&[("dump.txt", &(section("a", &["10:00:00", "23:00:00"]) + &section("b", &["09:00:10"])))])["inputs"];
    assert_eq!(
        [&inputs["first_time"], &inputs["last_time"]],
        ["2025-01-03T09:00:10.000000Z", "2025-01-03T23:00:00.000000Z"]
    );
}
