//! `explain`.

use crate::support::Scratch;

/// Each line of the log is given one minute after the last.
fn explain(rule: &str, lines: &[&str]) -> String {
    let stamped = |(minute, line)| format!("2026-03-02T10:{minute:02}:00+00:00 n1 app[1]: {line}\n");
    let log: String = lines.iter().enumerate().map(stamped).collect();
    let scratch = Scratch::new();
    scratch.write("s.yaml", format!("{{id: x, {rule}}}")).write("a.log", log);
    scratch.run("explain x a.log --no-builtin --signatures s.yaml").exits(0).stdout
}

#[test]
fn the_verdict_says_what_the_rule_lacked() {
    let steps = r"[{regex: 'add (?<address>\S+)'}, {regex: 'drop (?<address>\S+)'}]";
    for (rule, lines, verdict) in [
        ("match: lost, count: 3", &["lost", "lost"][..], "2 of 3 lines within 5m"),
        ("match: lost, for: 5m", &["lost", "lost"], "kept coming for 1m of 5m"),
        ("match: lost, without: found", &["lost", "other", "found"], "cancelled by line 3, which matches `without`"),
        (&format!("all: {steps}"), &["add a"], "no line for step 2 within 5m"),
        (&format!("all: {steps}"), &["add a", "drop b"], "address differs between the steps"),
        (&format!("sequence: {steps}"), &["drop a", "add a"], "every step has a line, but not in order"),
        ("match: lost", &[], "no line matches the rule"),
    ] {
        assert_eq!(explain(rule, lines).lines().next(), Some(&*format!("x did not fire: {verdict}")));
    }
}

#[test]
fn the_part_that_failed_is_named_for_the_closest_line() {
    for (matcher, reason) in [
        (
            "[unrelated words, disk flush needed]",
            "after `disk flush` the phrase has `needed`, but the message goes on with `took 2s`",
        ),
        ("Disk Flush", "`Disk Flush` is there in another case"),
        (
            r"{regex: 'flush took \d+ms'}",
            r"as far as `flush took \d+`, then wants `ms`, but the message goes on with `s`",
        ),
        (r"{regex: 'took (?<t>\S+)', where: {t: '> 5s'}}", "`where` wants `t > 5s` and `t` is `2s`"),
        (
            "{contains: disk flush, fields: {level: error}}",
            "`fields` wants `level: error`, but the message has no such field",
        ),
        ("{contains: disk flush, unless: took}", "so does `unless`"),
        ("{contains: disk flush, from: {component: kernel}}", "`from` does not admit component app"),
    ] {
        let text = explain(&format!("match: {matcher}"), &["noise", "disk flush took 2s", "more noise"]);
        assert!(text.contains("a.log:2 does not match") && text.contains(reason), "{text}");
    }
}

#[test]
fn a_match_is_shown_decoded_with_its_context() {
    let text = explain(r#"match: {regex: 'node "(?<node>\w+)" is lost'}"#, &[r#"node \"n2\" is lost"#]);
    let expected = r#"x fired: 1 alert, 1 still firing
Of 1 line, `match` matched 1.

a.log:1 matches `match`
  message   node "n2" is lost
  time      2026-03-02T10:00:00.000000Z
  context   host=n1 component=app
  captures  node=n2
  → fired
"#;
    assert_eq!(text, expected);
}

#[test]
fn the_config_gives_its_overrides_and_masks() {
    let scratch = Scratch::new();
    scratch.write("s.yaml", "[{id: x, match: {contains: slow, fields: {site: north}}}, {id: y, match: other}]");
    scratch.write(
        "c.yaml",
        "mask: 'ACME-\\d+'\nsignatures: {paths: s.yaml, overrides: {x: {count: 2}, y: {enabled: no}}}",
    );
    let ran = scratch
        .write("a.log", "slow site=north ACME-1\nslow site=ACME-2\n")
        .run("explain x a.log --config c.yaml")
        .exits(0);
    assert!(
        ran.stdout.contains("1 of 2 lines")
            && ran.stdout.contains("but it is `[masked]`")
            && !ran.stdout.contains("ACME"),
        "{ran:?}"
    );
    assert!(scratch.run("explain y a.log --config c.yaml").exits(2).stderr.contains("turns `y` off"));
}
