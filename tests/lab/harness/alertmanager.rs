//! A single Alertmanager.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::{Process, free_port, run, scratch, succeeds};

pub struct Alertmanager {
    pub url: String,
    process: Process,
    dir: TempDir,
}

impl Alertmanager {
    /// One that notifies nobody.
    pub fn start() -> Self {
        Self::start_on("127.0.0.1")
    }

    pub fn start_on(address: &str) -> Self {
        Self::new(address, "{route: {receiver: nobody}, receivers: [{name: nobody}]}")
    }

    pub fn with_config(config: &str) -> Self {
        Self::new("127.0.0.1", config)
    }

    fn new(address: &str, config: &str) -> Self {
        let dir = scratch();
        fs::write(dir.path().join("config.yaml"), config).unwrap();
        let url = format!("http://{address}:{}", free_port());
        Self { process: launch(&dir, &url), url, dir }
    }

    /// It forgets every alert.
    pub fn restart(&mut self) {
        self.process.stop();
        self.process = launch(&self.dir, &self.url);
    }

    pub fn active(&self) -> Vec<Value> {
        serde_json::from_str(&run(&mut get(&self.url, "/api/v2/alerts"))).unwrap()
    }
}

fn get(url: &str, path: &str) -> Command {
    let mut curl = Command::new("curl");
    curl.args(["--silent", "--show-error", "--fail"]).arg(format!("{url}{path}"));
    curl
}

fn launch(dir: &TempDir, url: &str) -> Process {
    let mut command = Command::new("prometheus-alertmanager");
    command.args(["--config.file=config.yaml", "--storage.path=data", "--cluster.listen-address="]);
    command.arg(url.replace("http://", "--web.listen-address=")).current_dir(dir);
    let mut process = Process::spawn(&mut command, &dir.path().join("alertmanager.log"));
    process.wait_until("Alertmanager", || succeeds(&mut get(url, "/-/ready")));
    process
}
