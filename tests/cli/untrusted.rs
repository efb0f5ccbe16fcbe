//! What a log's text can and cannot do to those who read sigtail's output.

use std::fs;

use serde_json::json;

use crate::support::node::Node;
use crate::support::receiver::Receiver;
use crate::support::{Ran, Scratch, eventually};

/// Every made-up credential here holds this.
const SECRET: &str = "Zq7x2LV9";
const CREDENTIALS: &str =
    "X-Api-Key: aZq7x2LV9b DB_PASS=a&b/Zq7x2LV9 --creds bob:Zq7x2LV9 postgres://app:a%2FZq7x2LV9@db";

fn key_lines() -> String {
    let body = SECRET.repeat(8);
    format!("-----BEGIN PRIVATE KEY-----\n{body}\n{body}\n{SECRET}\n-----END PRIVATE KEY-----\n")
}

#[test]
fn no_command_prints_a_credential() {
    let scratch = Scratch::new();
    let hit = format!("the disk has failed for good, {CREDENTIALS}\n");
    let others = format!("error: the disk has faded for good, {CREDENTIALS}\n");
    scratch.write("a.log", [key_lines(), hit, others, key_lines()].concat());
    scratch.write(
        "own.yaml",
        "signatures: [{id: own, match: {regex: 'the disk has failed for good, (?<rest>.*)'}, cause: '{rest}'}]",
    );
    let own = "--no-builtin --signatures own.yaml";
    for command in [
        format!("replay {own} --verbose --unknown a.log"),
        format!("replay {own} --output json --unknown a.log"),
        format!("replay {own} --output html a.log"),
        format!("replay {own} --output markdown a.log"),
        format!("explain {own} own a.log"),
        "draft a.log".to_owned(),
    ] {
        let Ran { stdout, stderr, .. } = scratch.run(&command);
        assert!(
            stdout.contains("masked") && !(stdout.clone() + &stderr).contains(SECRET),
            "{command}\n{stdout}{stderr}"
        );
    }
}

#[test]
fn neither_sinks_nor_the_state_hold_a_credential_that_a_restart_cut_in_two() {
    let receiver = Receiver::start();
    let mut node = Node::new(json!([
        {"type": "stdout"},
        {"type": "webhook", "format": "slack", "url": receiver.url},
        {"type": "alertmanager", "urls": [receiver.url]},
    ]));
    node.start();
    node.write("node.log", &format!("disk sda has failed, {CREDENTIALS}\nvia https://bob:{SECRET}"));
    node.expect_disks(&["sda"]);
    node.stop();
    let stored_halfway = fs::read(node.path("state/state.db")).unwrap();
    node.start();
    node.log(&format!("{SECRET}@example.com disk sdb has failed"));
    node.expect_disks(&["sda", "sdb"]);
    eventually("the other sinks", || receiver.accepted().len() >= 4);
    node.stop();
    let sent = json!(receiver.accepted()).to_string().into_bytes();
    for bytes in
        [stored_halfway, sent, fs::read(node.path("stdout")).unwrap(), fs::read(node.path("state/state.db")).unwrap()]
    {
        let text = String::from_utf8_lossy(&bytes);
        assert!(text.contains("[masked]") && !text.contains(SECRET), "{text}");
    }
}

#[test]
fn a_shell_takes_what_the_log_put_in_a_remedy_as_one_word() {
    let scratch = Scratch::new();
    let remedy = r#"Run `printf '<%s>' {image} 'a {image}' "b {image}" node/{host}` on {host}."#;
    let signature = json!({"id": "own", "match": {"regex": "cannot pull the image (?<image>.+)"}, "remedy": remedy});
    scratch.write("own.yaml", json!({"signatures": [signature]}).to_string());
    for (image, word) in
        [("nginx; echo x", None), (r#"a' "$(echo x)" 'b"#, None), ("* > c", None), ("a`echo x`", Some("IMAGE"))]
    {
        let log = format!("cannot pull the image {image}\n");
        let report = scratch.run_with_input("replay --no-builtin --signatures own.yaml --output json -", log).json();
        let remedy = report["findings"][0]["remedy"].as_str().unwrap();
        let [_, command, " on the node."] = remedy.split('`').collect::<Vec<_>>()[..] else { panic!("{remedy}") };
        let word = word.unwrap_or(image);
        let printed = Ran::of(scratch.command("sh").args(["-c", command])).exits(0).stdout;
        assert_eq!(printed, format!("<{word}><a {word}><b {word}><node/NODE>"));
    }
}
