use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::diagnosis::Health;
use crate::time::Time;

fn now() -> Time {
    "2026-03-02T12:00:00Z".parse::<jiff::Timestamp>().unwrap().into()
}

/// The objects of a text that comes so many lines at a time, and the lines that are left for the log.
fn sift_in(text: &str, lines: usize) -> (Found, Vec<String>) {
    let (mut sieve, mut rest) = (Sieve::new(Around::Log), Vec::new());
    for block in Vec::from_iter(text.lines().map(|line| format!("{line}\n"))).chunks(lines).map(<[_]>::concat) {
        rest.extend(sieve.sift(block.as_bytes()).unwrap_or_else(|| block.into_bytes()));
    }
    let rest = String::from_utf8(rest).unwrap();
    assert_eq!(rest.lines().count(), text.lines().count(), "every line keeps its number");
    (sieve.finish(), rest.lines().filter(|line| !line.is_empty()).map(String::from).collect())
}

fn snapshot(text: &str) -> Snapshot {
    Snapshot::new(&[&sift_in(text, usize::MAX).0], now(), true)
}

/// `object@node xCOUNT over SPAN: text`
fn said(text: &str) -> Vec<String> {
    let shown = |(_, each): (usize, Statement)| {
        let [name, node] = [each.about.name, each.node].map(Option::unwrap_or_default);
        format!("{name}@{node} x{} over {}s: {}", each.count, each.span.duration().as_secs(), each.text)
    };
    snapshot(text).statements.into_iter().map(shown).collect()
}

fn health(text: &str) -> Vec<Health> {
    snapshot(text).states.iter().map(|state| state.health).collect()
}

fn pod() -> serde_json::Value {
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": "cart", "namespace": "shop", "annotations": {"message": "SECRET", "applied": "status:\n  reason: SECRET"}},
        "spec": {"nodeName": "n1", "containers": [{"name": "app", "args": ["Warning  Failed  1m  kubelet  SECRET"]}]},
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": "2026-03-02T11:00:00Z"}],
            "containerStatuses": [{
                "name": "app", "restartCount": 2,
                "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 20s"}},
                "lastState": {"terminated": {"reason": "Error", "exitCode": 3, "message": "no \"db\": {\nspec: gone", "finishedAt": "2026-03-02T11:59:00Z"}},
            }],
        },
    })
}

const OF_POD: [&str; 2] = [
    "cart@n1 x1 over 0s: Container terminated Error, exit code 3: no \"db\": {\nspec: gone",
    "cart@n1 x1 over 3600s: Container waiting CrashLoopBackOff: back-off 20s",
];

fn forms(document: &serde_json::Value) -> [String; 3] {
    [format!("{document:#}"), document.to_string(), serde_yaml::to_string(document).unwrap()]
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\r\n")).collect()
}

#[test]
fn a_pod_says_the_same_however_it_is_written() {
    let mut bare = pod();
    bare.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
    for document in
        [pod(), json!({"apiVersion": "v1", "kind": "List", "items": [pod()]}), json!({"items": [bare]}), json!([pod()])]
    {
        for text in forms(&document) {
            for prefix in ["", "    ", "> ", "\t"] {
                assert_eq!(said(&prefixed(&text, prefix)), OF_POD, "{}", prefixed(&text, prefix));
            }
        }
    }
}

#[test]
fn kubectls_flow_style_is_read() {
    let text = "---\n{\n  apiVersion: \"v1\",\n  items: [{\n    kind: \"Pod\",\n    metadata: {\n      name: \"a\",\n    },\n    \
        status: {\n      phase: \"Failed\",\n      reason: \"Evicted\",\n    },\n  }],\n  kind: \"List\",\n}\n";
    assert_eq!(said(text), ["a@ x1 over 0s: Pod Evicted"]);
}

#[test]
fn the_lines_around_an_object_stay_a_log() {
    for text in forms(&pod()) {
        let (found, rest) =
            sift_in(&format!("error: before\n{text}\nerror: after\nE0302 10:00:00.0 1 a.go:1] later"), 1);
        assert_eq!(found.objects.len(), 1);
        assert_eq!(
            Vec::from_iter(rest.iter().filter(|line| *line != "{")),
            ["error: before", "error: after", "E0302 10:00:00.0 1 a.go:1] later"]
        );
    }
}

#[test]
fn what_only_looks_like_an_object_stays_a_log() {
    let text = r#"{"kind":"Event","apiVersion":"audit.k8s.io/v1","responseStatus":{"metadata":{},"code":500}}
{"kind":"retry","msg":"the disk is full"}
{"count":3,"message":"the disk is full"}
{"kind":"retry","msg":"cut sho
kind: the cluster could not be created
status:
  disk: full
Warning Evicted kubelet no age here
Name: a volume
Reason: unknown
==== START logs for container a of pod b/c ====
Warning  Failed  1m  kubelet  printed by a container
==== END logs for container a of pod b/c ===="#;
    assert_eq!(sift_in(text, usize::MAX), (Found::default(), text.lines().map(String::from).collect()));
}

#[test]
fn secrets_and_config_maps_say_nothing() {
    let data = json!({"message": "SECRET", "status": "Warning  Failed  1m  kubelet  SECRET\napiVersion: v1"});
    let described = "Name:  a\nNamespace:  b\nAnnotations:  note:\n     State: Waiting\n\nData\n====\nkey:\n----\nWarning  Failed  1m  kubelet  SECRET\n";
    let documents = ["Secret", "ConfigMap"]
        .map(|kind| forms(&json!({"apiVersion": "v1", "kind": kind, "metadata": {"name": "a"}, "data": data})));
    for text in documents.concat().iter().map(String::as_str).chain([described]) {
        let (found, rest) = sift_in(text, usize::MAX);
        assert!(found.is_empty() && !rest.concat().contains("SECRET"), "{text}");
    }
}

#[test]
fn events_of_both_groups_and_styles_agree() {
    let (about, first, last) =
        (json!({"kind": "Pod", "name": "cart"}), "2026-03-02T11:00:00Z", "2026-03-02T11:10:00.000000Z");
    let (source, series) =
        (json!({"component": "kubelet", "host": "n1"}), json!({"count": 7, "lastObservedTime": last}));
    let events = [
        json!({"involvedObject": about, "message": "no", "count": 7, "firstTimestamp": first, "lastTimestamp": last, "source": source}),
        json!({"regarding": about, "note": "no", "deprecatedCount": 7, "deprecatedFirstTimestamp": first, "deprecatedLastTimestamp": last, "deprecatedSource": source}),
        json!({"regarding": about, "note": "no", "eventTime": first, "series": series, "reportingController": "kubelet", "reportingInstance": "n1"}),
        json!({"involvedObject": about, "message": "(combined from similar events): no", "firstTimestamp": null, "eventTime": first, "series": series, "source": source}),
    ];
    for mut event in events {
        event["reason"] = "Failed".into();
        for text in forms(&json!({"items": [event]})) {
            assert_eq!(said(&text), ["cart@n1 x7 over 600s: Failed: no"], "{text}");
        }
    }
}

#[test]
fn an_operators_old_status_is_left_out() {
    let row =
        r#"Normal  OperatorStatusChanged  1m  dns  Degraded message changed from "no \"a\" to \\" to "All is well""#;
    assert_eq!(said(row), [r#"@ x1 over 0s: OperatorStatusChanged: Degraded message changed to "All is well""#]);
}

#[test]
fn every_table_of_events_is_read() {
    let tables = [
        "LAST SEEN          TYPE      REASON   OBJECT     MESSAGE\n1m (x7 over 11m)   Warning   Failed   Pod/cart   no such image",
        "shop   1m (x7 over 11m)   Warning   Failed   Pod/cart   no such image",
        "LAST SEEN   TYPE      REASON   OBJECT     SUBOBJECT   SOURCE    MESSAGE         FIRST SEEN   COUNT   NAME\n\
         1m          Warning   Failed   pod/cart               kubelet   no such image   11m          7       cart.17a",
        "LAST SEEN   FIRST SEEN   COUNT   NAME       KIND   SUBOBJECT   TYPE      REASON   SOURCE    MESSAGE\n\
         1m          11m          7       cart.17a   Pod                Warning   Failed   kubelet   no such image",
        "Name: cart\nNamespace: shop\nEvents:\nWarning Failed 1m (x7 over 11m) kubelet no such image",
        "Name:\tcart\nNamespace:\tshop\nEvents:\n\tWarning\tFailed\t1m (x7 over 11m)\tkubelet\tspec.containers{app}: no such image",
    ];
    for table in tables {
        assert_eq!(said(table), ["cart@ x7 over 600s: Failed: no such image"], "{table}");
    }
    assert_eq!(said("Warning  Failed  9s  kubelet, n1  no"), ["@n1 x1 over 0s: Failed: no"]);
    assert_eq!(said("Warning  Failed  <unknown>          no writer"), ["@ x1 over 0s: Failed: no writer"]);
}

#[test]
fn an_events_message_goes_on_until_a_log_line() {
    let text = "  Warning  FailedMount  2m  kubelet  mount failed\nOutput: access denied\nE0302 10:00:00.0 1 a.go:1] other\nmore";
    let (found, rest) = sift_in(text, usize::MAX);
    assert_eq!(
        (&*found.events[0].words.message, found.events[0].words.lines.clone()),
        ("mount failed\nOutput: access denied", 1..=2)
    );
    assert_eq!(rest.len(), 2);
}

const DESCRIBED: &str = "\
Name:         cart
Namespace:    shop
Node:         n1/10.0.0.1
Status:       Running
Containers:
  app:
    Args:
      State: Terminated
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       Error
      Message:      starting
E0302 11:00:00.000000 1 main.go:9] no database
      Exit Code:    3
      Finished:     Mon, 02 Mar 2026 12:59:00 +0100
    Ready:          False
    Restart Count:  2
Volumes:
  settings:
    Name:      other
Events:  <none>
";

#[test]
fn a_description_is_read_whole_indented_or_in_part() {
    let expected = |about: &str| {
        [
            format!(
                "{about} x1 over 0s: Container terminated Error, exit code 3: starting\nE0302 11:00:00.000000 1 main.go:9] no database"
            ),
            format!("{about} x1 over 60s: Container waiting CrashLoopBackOff"),
        ]
    };
    let flat = DESCRIBED
        .replace("State: Terminated", "-v")
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" ") + "\n")
        .collect();
    let [coloured, from_the_web] =
        [DESCRIBED.replace("Waiting", "\x1b[33mWaiting\x1b[0m"), DESCRIBED.replace("  ", " \u{a0}")];
    for text in
        [DESCRIBED.to_owned(), coloured, from_the_web, prefixed(DESCRIBED, "    "), prefixed(DESCRIBED, "> "), flat]
    {
        assert_eq!(said(&text), expected("cart@n1"), "{text}");
    }
    assert_eq!(said(&DESCRIBED[DESCRIBED.find("    State:   ").unwrap()..]), expected("@"));
}

#[test]
fn a_custom_resources_description_gives_its_bad_conditions() {
    let text = "Name:  dns\nNamespace:\nKind:  ClusterOperator\nSpec:\n  Message:  SECRET\nStatus:\n  Conditions:
    Last Transition Time:  2026-03-02T11:00:00Z\n    Message:  one\ntwo\n    Reason:  Broken\n    Status:  True\n    Type:  Degraded
    Message:  an old error\n    Status:  True\n    Type:  Available\n  Extension:  <nil>\nEvents:  <none>";
    assert_eq!(said(text), ["dns@ x1 over 3600s: ClusterOperator Degraded=True Broken: one\ntwo"]);
}

#[test]
fn a_custom_resource_may_keep_its_error_in_a_field_or_a_condition_of_its_own() {
    let condition = json!({"type": "Provisioned", "status": "False", "message": "no quota"});
    let status = json!({"attachError": {"message": "no disk"}, "conditions": [condition]});
    for text in forms(&json!({"apiVersion": "a/v1", "kind": "Disk", "metadata": {"name": "d"}, "status": status})) {
        assert_eq!(said(&text), ["d@ x1 over 0s: Disk Provisioned=False: no quota", "d@ x1 over 0s: Disk: no disk"]);
    }
}

#[test]
fn a_status_is_read_without_its_object_or_its_end() {
    let yaml =
        "    lastState:\n      terminated:\n        exitCode: 137\n        reason: OOMKilled\n    name: app\n...\n";
    let json =
        "\"lastState\": {\n  \"terminated\": {\n    \"exitCode\": 137,\n    \"reason\": \"OOMKilled\",\n    \"star";
    for text in [yaml, json] {
        assert_eq!(said(text), ["@ x1 over 0s: Container terminated OOMKilled, exit code 137"], "{text}");
    }
}

#[test]
fn a_pod_between_two_crashes_is_unwell_and_a_starting_one_has_no_state() {
    assert_eq!(health("a 1/1 Running 14 (40s ago) 1h"), [Health::Unwell]);
    assert_eq!(health("a 1/1 Running 14 (3d ago) 9d"), [Health::Well]);
    assert_eq!(health("a 0/1 Completed 0 1h"), [Health::Well]);
    assert_eq!((health("a 0/1 ContainerCreating 0 4s"), said("a 0/1 ContainerCreating 0 4s")), (vec![], vec![]));
    assert_eq!(said("a 0/1 Init:0/2 0 9m 10.0.0.4 n1"), ["a@n1 x1 over 540s: Container waiting PodInitializing"]);
}

#[test]
fn an_event_in_two_files_counts_once() {
    let event = json!({"involvedObject": {"kind": "Pod", "name": "a", "namespace": "b"}, "reason": "Failed", "message": "no", "lastTimestamp": "2026-03-02T11:59:01Z"});
    let [exact, printed] = [event.to_string(), "1m Warning Failed pod/a no".into()].map(|text| sift_in(&text, 1).0);
    let statements = Snapshot::new(&[&printed, &exact], now(), true).statements;
    assert_eq!(Vec::from_iter(statements.iter().map(|(file, _)| *file)), [1]);
}

#[test]
fn an_object_past_a_limit_is_refused_alone() {
    let large = json!({"status": {"message": "x".repeat(MAX_OBJECT_BYTES)}});
    let list = json!({"items": [large, pod()]});
    let deep = format!(
        "items:\n- status: {}\n- {}",
        "[".repeat(MAX_DEPTH + 1),
        prefixed(&forms(&pod())[2], "  ").trim_start()
    );
    for (text, refusal) in
        forms(&list).into_iter().map(|text| (text, "larger than 8 MiB")).chain([(deep, "nested more than 128")])
    {
        let found = sift_in(&text, usize::MAX).0;
        assert!(found.refusal().unwrap().contains(refusal), "{:?}", found.refusal());
        assert_eq!(found.objects.len(), 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn where_reads_end_changes_nothing(size in 1..40_usize) {
        let list = json!({"kind": "PodList", "metadata": {"continue": "next"}, "items": [pod(), pod()]});
        let text = [&forms(&list).join("\n"), DESCRIBED].concat();
        prop_assert_eq!(sift_in(&text, size), sift_in(&text, usize::MAX));

        let (mut reader, mut found) = (JsonReader::unnumbered(), Found::default());
        list.to_string().as_bytes().chunks(size).for_each(|bytes| reader.feed(bytes, &mut found));
        prop_assert_eq!(reader.finish(&mut found), Some("next".into()));
        prop_assert_eq!(found.objects.len(), 2);
    }

    #[test]
    fn a_text_that_is_cut_anywhere_never_gives_away_its_spec(form in 0..3_usize, share in 0.0..1.0) {
        let text = &forms(&pod())[form];
        prop_assert!(!said(&text[..(text.len() as f64 * share) as usize]).concat().contains("SECRET"));
    }
}
