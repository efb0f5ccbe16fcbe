//! `sigtail replay` on folders and archives, and the reports that it makes of them.

mod damage;
mod inputs;
mod layouts;
mod pack;
mod pastes;
mod reports;
mod times;

use std::io::Write;

use serde_json::Value;

use crate::support::{Ran, SIGTAIL, Scratch};

const SIGNATURES: &str = r"
signatures:
  - id: disk-failed
    title: Disk {disk} failed
    severity: error
    match: {regex: 'disk (?<disk>\S+) has failed'}
    key: [disk]
    cause: It is worn out.
    remedy: Run `replace {disk}`.
    references: [https://example.com/disk]
  - id: controller-reset
    title: The controller reset
    severity: critical
    match: the controller has reset
    explains: [disk-failed]
  - {id: fan-slow, title: A fan is slow, match: the fan is running slowly, count: 3}
";

/// A scratch folder with these signatures.
fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("signatures.yaml", SIGNATURES);
    scratch
}

trait Replay {
    /// Through a real pipe, which cannot seek, and with a `PATH` on which there is no journalctl.
    fn pipe(&self, arguments: &str, input: &[u8]) -> Ran;

    fn replay(&self, arguments: &str) -> Ran {
        self.pipe(arguments, &[])
    }
}

impl Replay for Scratch {
    fn pipe(&self, arguments: &str, input: &[u8]) -> Ran {
        let (reader, mut writer) = std::io::pipe().unwrap();
        let input = input.to_vec();
        std::thread::spawn(move || writer.write_all(&input));
        let mut command = self.command(SIGTAIL);
        command.args(["replay", "--no-builtin", "--signatures", "signatures.yaml"]).args(arguments.split(' '));
        Ran::of(command.env("PATH", self.path(".")).stdin(reader))
    }
}

impl Ran {
    /// The disk and host of each finding, sorted.
    fn disks(&self) -> Vec<String> {
        let disk = |each: &Value| format!("{} {}", each["key"]["disk"], each["host"]).replace('"', "");
        let mut disks: Vec<_> = self.json()["findings"].as_array().unwrap().iter().map(disk).collect();
        disks.sort();
        disks
    }

    /// `source: reason` for each entry of `inputs.skipped` or `inputs.errors`.
    fn listed(&self, list: &str) -> Vec<String> {
        let entry =
            |each: &Value| format!("{}: {}", each["source"].as_str().unwrap(), each["reason"].as_str().unwrap());
        self.json()["inputs"][list].as_array().unwrap().iter().map(entry).collect()
    }
}

fn failure(disk: &str) -> String {
    format!("2026-03-02T10:00:00Z disk {disk} has failed\n")
}

/// Lines that match nothing and compress badly.
fn chatter(lines: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    (0..lines).map(|_| format!("2026-03-02T10:00:01Z request {:x} done\n", random.u128(..))).collect()
}
