//! Replay of binary journals, which it reads through journalctl.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Journald, run, scratch};

const SIGTAIL: &str = env!("CARGO_BIN_EXE_sigtail");

const SIGNATURES: &str = r"
signatures:
  - {id: disk, title: 'Disk {disk} failed', severity: error, match: {regex: 'disk (?<disk>\S+) has failed'}}
";

fn replay(mut command: Command, dir: &Path, format: &str) -> Command {
    fs::write(dir.join("signatures.yaml"), SIGNATURES).unwrap();
    command.args(["replay", "--no-builtin", "--output", format, "--signatures"]).arg(dir.join("signatures.yaml"));
    command
}

#[test]
fn a_binary_journal_is_read_live_from_a_folder_and_from_an_archive() {
    let (journald, dir) = (Journald::start(), scratch());
    journald.log("smartd", "disk sda has failed");
    run(journald.command("journalctl").arg("--sync"));
    let (archive, folder) = (dir.path().join("journal.tar.gz"), dir.path().join("[copy]"));
    run(journald.command("cp").args(["-r", "/var/log/journal"]).arg(&folder));
    run(Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(&folder).arg("."));

    for input in [Path::new("--journal"), &folder, &archive] {
        let findings = run(replay(journald.command(SIGTAIL), dir.path(), "jsonl").arg(input));
        let finding: Value = serde_json::from_str(&findings).unwrap();
        assert_eq!((&finding["title"], &finding["count"]), (&json!("Disk sda failed"), &json!(1)), "{input:?}");
        assert!(finding["host"].is_string() && finding["first_seen"].is_string());
        assert!(finding["evidence"][0]["line"].is_null());
    }
}

#[test]
fn a_corrupt_journal_is_an_error() {
    let dir = scratch();
    fs::write(dir.path().join("bad.journal"), "LPKSHHRH".repeat(100)).unwrap();
    let output =
        replay(Command::new(SIGTAIL), dir.path(), "text").arg(dir.path().join("bad.journal")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("bad.journal: journalctl"));
}
