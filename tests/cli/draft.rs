//! `draft`.

use serde_json::{Value, json};

use crate::support::{Ran, Scratch};

const SAMPLE: &str = r#"Mar  2 10:00:01 alpha agent[811]: E0302 10:00:01.000001  811 sync.go:12] "Lease is lost" err="alpha cannot renew: dial tcp 192.0.2.7:8200: store is sealed after 1.5s" pod="shop/web-0""#;

fn request(status: u16) -> String {
    format!(
        r#"192.0.2.1 - - [02/Mar/2026:10:00:00 +0000] "GET /cart HTTP/1.1" {status} 17 "-" "Mozilla/5.0 (Windows NT 10.0)""#
    )
}

/// Drafts into `s.yaml`, which must then pass a strict check.
fn draft(scratch: &Scratch, flags: &str, samples: &str) -> Ran {
    let ran = scratch.run_with_input(&format!("draft --id mine {flags}"), samples);
    scratch.write("s.yaml", &ran.stdout).run("check --strict s.yaml").exits(0);
    ran
}

fn finding(scratch: &Scratch, log: &str) -> Option<Value> {
    scratch.run_with_input("replay --no-builtin --signatures s.yaml -o json", log).json()["findings"].get(0).cloned()
}

#[test]
fn it_fires_with_other_hosts_addresses_and_times() {
    let scratch = Scratch::new();
    draft(&scratch, "", SAMPLE).exits(0);
    let other = r#"E1130 23:59:00.5 1 lease.go:9] "Lease is lost" err="b.example cannot renew: dial tcp [fd00::1]:443: store is sealed after 2m3s" pod="a/b""#;
    assert_eq!(
        finding(&scratch, other).unwrap()["captures"],
        json!({"address": "[fd00::1]:443", "duration": "2m3s", "name": "b.example", "pod": "a/b"})
    );
    assert_eq!(finding(&scratch, &other.replace("store is sealed", "connection refused")), None);
}

#[test]
fn words_in_which_samples_differ_are_variable() {
    let scratch = Scratch::new();
    draft(&scratch, "", "the ledger of alice is out of balance\nthe ledger of bob is out of balance\n").exits(0);
    assert_eq!(
        finding(&scratch, "the ledger of carol is out of balance").unwrap()["captures"],
        json!({"name": "carol"})
    );
}

#[test]
fn different_lines_are_alternatives_or_steps() {
    let (scratch, first, second) = (Scratch::new(), "the leader has gone away\n", "refusing to write a block\n");
    draft(&scratch, "", &[first, second].concat()).exits(0);
    assert!(finding(&scratch, second).is_some());
    draft(&scratch, "--rule sequence", &[first, second].concat()).exits(0);
    assert!(
        finding(&scratch, &[first, second].concat()).is_some()
            && finding(&scratch, &[second, first].concat()).is_none()
    );
}

#[test]
fn against_narrows_the_draft_or_says_that_it_cannot() {
    let (scratch, routine) = (Scratch::new(), "opening the ledger for writing\n");
    let [failure, twin] = ["Corrupted", "Finished"].map(|state| format!("closing the ledger 7 {state}\n"));
    scratch.write("ok.log", [routine, &twin].concat());
    let ran = draft(&scratch, "--against ok.log", &[routine, &failure].concat()).exits(0);
    assert!(ran.stderr.contains("line 1 is left out: it is in the healthy log too"), "{ran:?}");
    assert!(finding(&scratch, &failure).is_some() && finding(&scratch, &[routine, &twin].concat()).is_none());
    assert!(draft(&scratch, "--against ok.log", &twin).exits(1).stderr.contains("as at ok.log:2"));
}

#[test]
fn it_names_the_signature_that_already_knows_the_line() {
    let ran = draft(&Scratch::new(), "", "Could not find an allocated subnet for node: n1, Waiting...").exits(0);
    assert!(ran.stderr.contains("`sdn-no-allocated-subnet` already knows"), "{ran:?}");
}

#[test]
fn credentials_and_terminal_codes_stay_out_of_the_file() {
    let ran =
        draft(&Scratch::new(), "", "\x1b[31mlogin was refused for password=hunter2hunter2 \x1b]0;x\x07 by the store")
            .exits(0);
    assert!(!ran.stdout.contains("hunter2") && !ran.stdout.contains(['\x1b', '\x07']), "{ran:?}");
}

#[test]
fn a_sample_can_be_named_by_its_place() {
    let scratch = Scratch::new();
    draft(scratch.write("logs/a.log", format!("something else\n{SAMPLE}\n")), "logs/a.log:2", "").exits(0);
    assert!(finding(&scratch, SAMPLE).is_some() && finding(&scratch, "something else").is_none());
    assert!(scratch.run("draft logs/a.log:3").exits(2).stderr.contains("no such line"));
}

#[test]
fn samples_with_nothing_to_match_are_refused() {
    for samples in ["", "10.0.0.1 ok 200\n", &request(200)] {
        assert!(Scratch::new().run_with_input("draft", samples).exits(2).stderr.contains("no fixed text"));
    }
}

#[test]
fn a_failed_request_keeps_its_status() {
    let scratch = Scratch::new();
    let as_json =
        |status: u16| format!(r#"{{"level":"info","msg":"request was served","status":{status},"bytes":503}}"#);
    for line in [&request as &dyn Fn(u16) -> String, &as_json] {
        draft(&scratch, "", &line(503)).exits(0);
        assert!(
            finding(&scratch, &line(503).replace("Mozilla", "curl")).is_some()
                && finding(&scratch, &line(200)).is_none()
        );
    }
}

#[test]
fn a_short_error_is_tied_to_its_writer() {
    let (scratch, line) = (Scratch::new(), "Mar  2 10:00:01 n1 ledger[8]: the sums differ");
    draft(&scratch, "--severity error", line).exits(0);
    assert!(finding(&scratch, line).is_some() && finding(&scratch, &line.replace("ledger", "shop")).is_none());
    let ran = scratch.run_with_input("draft --severity error", "the sums differ").exits(0);
    assert!(ran.stderr.contains("name the writer with `from`"), "{ran:?}");
}

#[test]
fn it_drafts_heartbeats_counts_and_labels() {
    let scratch = Scratch::new();
    draft(&scratch, "--rule absent --within 1h --label team=data", "the nightly export has finished").exits(0);
    let gap = |hour| format!("2026-03-02T10:00:00Z the nightly export has finished\n2026-03-02T{hour}:30:00Z idle\n");
    assert_eq!(
        (finding(&scratch, &gap(10)), &finding(&scratch, &gap(11)).unwrap()["labels"]),
        (None, &json!({"team": "data"}))
    );

    let refused = |last: &[u8]| last.iter().map(|n| format!("login refused from 192.0.2.{n}\n")).collect::<String>();
    draft(&scratch, "--count 400 --within 20m", &refused(&[1])).exits(0);
    draft(&scratch, "--count 3 --distinct address", &refused(&[1, 2, 3])).exits(0);
    assert!(finding(&scratch, &refused(&[4, 5, 6])).is_some() && finding(&scratch, &refused(&[4, 5, 4])).is_none());
    let ran = scratch.run_with_input("draft --count 3 --distinct client", refused(&[1, 2, 3])).exits(2);
    assert!(ran.stderr.contains("the draft captures: address"), "{ran:?}");
}
