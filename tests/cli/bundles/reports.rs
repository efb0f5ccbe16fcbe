//! The reports for people.

use serde_json::json;

use super::{Replay, failure, scratch};

const INCIDENT: &str = "\
2026-03-02T09:00:00+00:00 n2 kernel: disk sdc has failed
2026-03-02T09:59:00+00:00 n2 kernel: the fan is running slowly
2026-03-02T10:00:00+00:00 n1 kernel: the controller has reset
2026-03-02T10:00:01+00:00 n1 kernel: disk sda has failed
2026-03-02T10:00:02+00:00 n1 kernel: disk sdb has failed
";

#[test]
fn text_opens_with_a_verdict_and_folds_symptoms_under_their_cause() {
    let expected = "\
Failing: The controller reset, on n1.
Since 2026-03-02 10:00:00 UTC; logged by kernel; 2 other findings follow from it; 1 problem besides.

CRITICAL  The controller reset  [controller-reset]
  Where   n1, in kernel
  When    2026-03-02 10:00:00 UTC; 1 message
  Status  It shows no sign of recovery and explains 2 findings.
  Log     the controller has reset
          standard input:3
  Led to  Disk sda failed  [disk-failed] 2x

Also going on (1; --verbose says more)
  warning  Mar 02 09:59  A fan is slow  [fan-slow], suspected 1x on n2

Over (1; --verbose says more)
  error    Mar 02 09:00  Disk sdc failed  [disk-failed] 1x on n2

  Read    1 file, 5 lines, 296 bytes, 2026-03-02 09:00:00 to 10:00:02 UTC
  Hosts   n1, n2
";
    let case = scratch();
    assert_eq!(case.pipe("-", INCIDENT.as_bytes()).stdout, expected);
    assert!(case.pipe("--verbose -", INCIDENT.as_bytes()).stdout.contains("Remedy  Run `replace sdc`."));
}

#[test]
fn text_names_the_key_of_each_episode() {
    let report = scratch().pipe("-", (failure("sda") + &failure("sdb")).as_bytes()).stdout;
    assert!(report.contains("  For     disk=sda, disk=sdb\n"), "{report}");
}

#[test]
fn every_format_tells_the_same_problems_in_the_same_order() {
    let log = INCIDENT.replace("09:00:00", "09:58:00");
    for format in ["text", "markdown", "html", "json"] {
        let report = scratch().pipe(&format!("-o {format} -"), log.as_bytes()).stdout;
        assert!(report.contains("Failing: The controller reset, on n1."), "{report}");
        let places =
            ["The controller reset", "Disk sdc failed", "A fan is slow"].map(|title| report.find(title).unwrap());
        assert!(places.is_sorted(), "{format}: {places:?}");
    }
}

#[test]
fn text_fits_in_sixty_lines_and_in_twenty_when_all_is_over() {
    let case = scratch();
    let kinds = [("09", "critical", 1), ("10", "error", 1), ("10", "info", 1), ("10", "error", 2)];
    let (mut signatures, mut lines) = (Vec::new(), Vec::new());
    for (number, (hour, severity, count)) in kinds.into_iter().cycle().take(200).enumerate() {
        let message = format!("trouble number {number} here");
        lines.push(format!("2026-03-02T{hour}:00:00+00:00 host{number:03} kernel: {message}\n"));
        lines.push(format!("2026-03-02T10:00:01+00:00 host{number:03} kernel: all is well\n"));
        let remedy = "Do this and that. ".repeat(20);
        signatures.push(json!({"id": format!("s{number}"), "severity": severity, "count": count, "match": message, "remedy": remedy}));
    }
    lines.sort();
    case.write("signatures.yaml", json!({ "signatures": signatures }).to_string());
    let report = case.pipe("-", lines.concat().as_bytes()).stdout;
    assert!(report.starts_with("Failing: ") && report.lines().count() <= 60, "{report}");
    assert!(["Also going on", "Over", "Known to be harmless"].iter().all(|title| report.contains(title)), "{report}");

    lines.extend((0..200).map(|number| format!("2026-03-02T12:00:00+00:00 host{number:03} kernel: all is well\n")));
    let report = case.pipe("-", lines.concat().as_bytes()).stdout;
    assert!(report.starts_with("No known failure is going on; 100 problems ended earlier."), "{report}");
    assert!(report.lines().count() <= 20, "{report}");
}

#[test]
fn an_empty_result_says_what_was_covered_and_claims_no_more() {
    let case = scratch();
    case.write("in/a.log", "2026-03-02T10:00:00+00:00 n1 kernel: all is well\n");
    case.write("in/pod.yaml", "kind: Pod\n");
    let report = case.replay("in").stdout;
    for part in
        ["No known failure found.\n", "1 file, 1 line", "2026-03-02 10:00:00 UTC", "1 file skipped", "Hosts   n1"]
    {
        assert!(report.contains(part), "{report}");
    }
    assert!(case.replay("-").stdout.starts_with("Nothing to diagnose"));
    let filtered = case.pipe("--min-severity critical -", failure("a").as_bytes()).stdout;
    assert!(filtered.contains("below --min-severity") && filtered.contains("1 finding left out"), "{filtered}");
}

#[test]
fn symptoms_stand_alone_when_their_cause_is_filtered_out() {
    let case = scratch();
    let signatures = json!({"signatures": [
        {"id": "hen", "severity": "error", "match": "a hen has appeared", "explains": ["egg"]},
        {"id": "egg", "severity": "critical", "match": "an egg has appeared"},
    ]});
    case.write("signatures.yaml", signatures.to_string());
    let report = case.pipe("--min-severity critical -", b"a hen has appeared\nan egg has appeared\n").stdout;
    assert!(report.contains("CRITICAL") && report.contains("[egg]") && !report.contains("[hen]"), "{report}");
}

#[test]
fn markup_and_escapes_stay_text() {
    let case = scratch();
    let disk = "<img/src=x>[a](b)`|\u{9b}\u{202e}";
    case.write("in/<i>\x1b[2J\n# x.log", format!("ERROR <script>```\x07\n{}", failure(disk)));
    let report = |format| case.replay(&format!("--unknown --verbose -o {format} in")).stdout;
    for format in ["text", "markdown", "html", "json", "jsonl"] {
        assert!(!report(format).contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{format}");
    }
    let (html, markdown) = (report("html"), report("markdown"));
    assert!(!html.contains("<img") && !html.contains("<i>") && html.matches("<script").count() == 2);
    assert!(markdown.contains(r"## ERROR: Disk &lt;img/src=x&gt;\[a\](b)'\|"), "{markdown}");
    assert!(markdown.contains("````text\nERROR <script>```") && !markdown.contains("\n# x"), "{markdown}");
    assert_eq!(case.replay("-o json in").json()["findings"][0]["key"]["disk"], disk);
}

#[test]
fn a_page_stays_small_keeps_evidence_for_every_host_and_counts_what_it_leaves_out() {
    let case = scratch();
    let line = |number: usize| {
        let (host, padding) = (number / 60, "<and so on> ".repeat(100));
        format!("2026-03-02T10:00:00+00:00 n{host} kernel: disk d{number} has failed on n{host}: {padding}\n")
    };
    case.write("in/a.log", (0..1800).map(line).collect::<String>());
    let page = case.replay("-o html in").stdout;
    assert!(page.len() < 1_500_000, "{}", page.len());
    assert!((0..30).all(|host| page.contains(&format!("has failed on n{host}: "))));

    let (data, _) = page.split_once(r#"id="report">"#).unwrap().1.split_once("</script>").unwrap();
    let cause = &serde_json::from_str::<serde_json::Value>(data).unwrap()["problems"][0]["chain"][0];
    assert_eq!(cause["left_out"], 1800 - cause["episodes"].as_array().unwrap().len());
}

#[test]
fn unknown_errors_are_grouped_counted_and_masked() {
    let case = scratch();
    let line = |level, message: String| format!("{level}0302 10:00:00.000001 7 a.go:1] {message}\n");
    for file in 0..4 {
        let lost = (0..5).map(|peer| line('E', format!("lost peer 10.0.{file}.{peer}"))).collect::<String>();
        let others = line('E', "disk a has failed".into()) + &line('I', "lost nothing".into());
        case.write(&format!("in/{file}.log"), lost + &others + &line('E', "refused with password=opensesame".into()));
    }
    let outcome = case.replay("--unknown -o json --threads 1 in");
    let unknown = outcome.json()["unknown"].as_array().unwrap().clone();
    let counts: Vec<_> = unknown.iter().map(|each| format!("{} {}", each["count"], each["template"])).collect();
    assert_eq!(counts, [r#"20 "lost peer <*>""#, r#"4 "refused with password=[masked]""#]);
    assert!(!outcome.stdout.contains("opensesame"));
    assert_eq!(case.replay("--unknown -o json --threads 4 in").stdout, outcome.stdout);
}
