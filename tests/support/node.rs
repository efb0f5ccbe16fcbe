//! A daemon that watches one log for failing disks, for tests of what it does with its alerts.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use rustix::process::{Pid, Resource, Signal, getrlimit, kill_process, prlimit};
use serde_json::{Value, json};

use super::{Ran, SIGTAIL, Scratch, eventually};

/// Changes to the public fields take effect at the next start or reload.
pub struct Node {
    pub config: Value,
    pub signatures: Value,
    /// The daemon gets no other variable but `PATH`, so it finds no proxy and no cluster.
    pub env: Vec<(&'static str, String)>,
    daemon: Option<Child>,
    dir: Scratch,
}

impl Node {
    pub fn new(sinks: Value) -> Self {
        let dir = Scratch::new();
        let config = json!({
            "host": "n1",
            "state_dir": dir.path("state"),
            "signatures": {"builtin": false, "paths": [dir.path("signatures.yaml")]},
            "sources": [{"type": "file", "paths": [dir.path("node.log")], "start": "beginning"}],
            "sinks": sinks,
        });
        let signatures = json!([
            {
                "id": "disk-failed", "title": "Disk {disk} failed", "severity": "error", "tags": ["storage"],
                "match": {"regex": r"disk (?<disk>\S+) has failed"}, "key": ["disk"], "remedy": "Replace {disk}.",
                "resolve": {"after": "never", "match": {"regex": r"disk (?<disk>\S+) is back again"}},
                "condition": "DiskFailed",
            },
            {"id": "controller-reset", "severity": "critical", "match": "the controller has reset", "explains": ["disk-failed"]},
        ]);
        Self { config, signatures, env: Vec::new(), daemon: None, dir }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path(name)
    }

    pub fn log(&self, lines: &str) {
        self.write("node.log", &format!("{lines}\n"));
    }

    /// Appends to a file.
    pub fn write(&self, name: &str, text: &str) {
        self.append(name).write_all(text.as_bytes()).unwrap();
    }

    /// Logs the failure of `sd0`, `sd1` and so on.
    pub fn fail_disks(&self, numbers: Range<usize>) {
        self.log(&Vec::from_iter(numbers.map(|number| format!("disk sd{number} has failed"))).join("\n"));
    }

    pub fn start(&mut self) {
        self.start_with(Command::new(SIGTAIL));
    }

    /// `sigtail` must end by executing the binary.
    pub fn start_with(&mut self, sigtail: Command) {
        self.launch(sigtail, self.append("stdout").into());
    }

    /// A limit on the size of files stands in for the disk. It leaves room for a few alerts, but not for a database.
    pub fn start_on_a_full_disk(&mut self) {
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"trap '' XFSZ && ulimit -S -f 8 && exec "$0" "$@""#, SIGTAIL]);
        self.start_with(limited);
    }

    /// Lifts that limit, and waits until the state is being saved.
    pub fn make_room(&self) {
        let daemon = Pid::from_child(self.daemon.as_ref().unwrap());
        prlimit(Some(daemon), Resource::Fsize, getrlimit(Resource::Fsize)).unwrap();
        eventually("the state to be saved", || self.status()["state_fault"].is_null());
    }

    pub fn start_piped(&mut self) -> ChildStdout {
        self.launch(Command::new(SIGTAIL), Stdio::piped());
        self.daemon.as_mut().unwrap().stdout.take().unwrap()
    }

    pub fn reload(&self) {
        self.write_files();
        self.signal(Signal::HUP);
    }

    /// Sends SIGTERM and expects a clean exit.
    pub fn stop(&mut self) {
        self.signal(Signal::TERM);
        let daemon = self.daemon.as_mut().unwrap();
        eventually("the daemon to exit", || daemon.try_wait().unwrap().is_some());
        assert!(daemon.wait().unwrap().success());
    }

    pub fn kill(&mut self) {
        if let Some(mut daemon) = self.daemon.take() {
            daemon.kill().ok();
            daemon.wait().ok();
        }
    }

    /// The alerts on standard output, of all runs.
    pub fn printed(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.path("stdout")).unwrap();
        text.split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap_or_default()
    }

    /// One sink's part of `sigtail status`, or null.
    pub fn sink(&self, name: &str) -> Value {
        self.status()["sinks"]
            .as_array()
            .into_iter()
            .flatten()
            .find(|sink| sink["name"] == name)
            .cloned()
            .unwrap_or_default()
    }

    /// The exit code and all output of `sigtail check --send-test`.
    pub fn send_test(&self) -> (i32, String) {
        self.write_files();
        let ran = Ran::of(self.command(Command::new(SIGTAIL), "check").arg("--send-test"));
        (ran.status, ran.stdout + &ran.stderr)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.dir.run(arguments)
    }

    pub fn open_alerts(&self) -> Vec<Value> {
        self.run("alerts --output json --state-dir state").exits(0).json()["alerts"].as_array().unwrap().clone()
    }

    /// Waits for these alerts, as [`disks`] names them, and sees that no other is on its way. One that is sent again
    /// after a crash counts once.
    #[track_caller]
    pub fn expect_disks(&self, expected: &[&str]) {
        let distinct = || {
            let mut seen = HashSet::new();
            let first_sent = |alert: &Value| seen.insert(json!([alert["id"], alert["state"]]).to_string());
            Vec::from_iter(self.printed().into_iter().filter(first_sent))
        };
        eventually(&format!("{expected:?}"), || distinct().len() >= expected.len());
        self.settle();
        assert_eq!(disks(&distinct()), expected);
    }

    /// Waits until all that can be read has been, and its alerts are printed. A daemon that has stopped is settled.
    pub fn settle(&self) {
        let all = |list: &Value, holds: fn(&Value) -> bool| list.as_array().into_iter().flatten().all(holds);
        eventually("the sources to be read", || {
            all(&self.status()["sources"], |source| source["lag_bytes"] == 0 || !source["fault"].is_null())
        });
        // Whatever it finds to resolve, this commits the alerts that were waiting for a batch.
        self.run("resolve nothing --state-dir state");
        eventually("the alerts to be printed", || self.sink("stdout")["backlog"].as_u64().unwrap_or(0) == 0);
    }

    /// All that the daemon has written so far, to files and pipes alike.
    pub fn bytes_written(&self) -> u64 {
        let counters = fs::read_to_string(format!("/proc/{}/io", self.daemon.as_ref().unwrap().id())).unwrap();
        counters.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap().parse().unwrap()
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.dir.run("status --output json --state-dir state").stdout).unwrap_or_default()
    }

    /// Starts the daemon without waiting for it.
    pub fn spawn(&mut self, sigtail: Command, stdout: Stdio) {
        self.write_files();
        self.append("node.log");
        let mut run = self.command(sigtail, "run");
        self.daemon = Some(run.stdin(Stdio::null()).stdout(stdout).stderr(self.append("stderr")).spawn().unwrap());
    }

    fn launch(&mut self, sigtail: Command, stdout: Stdio) {
        let starts = |node: &Self| node.stderr().matches("sigtail: ready").count();
        let before = starts(self);
        self.spawn(sigtail, stdout);
        eventually("the daemon to start", || {
            assert_eq!(self.daemon.as_mut().unwrap().try_wait().unwrap(), None);
            starts(self) > before
        });
    }

    fn command(&self, mut sigtail: Command, verb: &str) -> Command {
        sigtail.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).envs(self.env.clone());
        sigtail.args([verb, "--config"]).arg(self.path("config.yaml"));
        sigtail
    }

    fn write_files(&self) {
        for (name, value) in
            [("config.yaml", &self.config), ("signatures.yaml", &json!({"signatures": self.signatures}))]
        {
            let text = value.to_string();
            if fs::read_to_string(self.path(name)).ok().as_ref() != Some(&text) {
                fs::write(self.path(name), text).unwrap();
            }
        }
    }

    pub fn append(&self, name: &str) -> File {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        File::options().append(true).create(true).open(self.path(name)).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.daemon.as_ref().unwrap().id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(self.daemon.as_ref().unwrap()), signal).unwrap();
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("--- the daemon's log\n{}", self.stderr());
        }
    }
}

/// Each alert as `sda` or `sda resolved`.
pub fn disks(alerts: &[Value]) -> Vec<String> {
    let word = |alert: &Value| {
        let state = if alert["state"] == "resolved" { " resolved" } else { "" };
        format!("{}{state}", alert["key"]["disk"].as_str().unwrap_or_default())
    };
    alerts.iter().map(word).collect()
}
