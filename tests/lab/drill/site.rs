//! The node of a drill, and what sigtail says on it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::harness::{KubeNode, run};

/// The pod's own log would not do: it stands still while containerd is down.
const ALERTS: &str = "/var/lib/sigtail/alerts.jsonl";

pub struct Site {
    node: KubeNode,
    functions: String,
    binary: PathBuf,
    /// In place of the built-in ones.
    signatures: Option<PathBuf>,
}

/// The time from one fault to its end.
pub struct Round<'a> {
    site: &'a Site,
    /// Where its logs are kept.
    folder: PathBuf,
    began: jiff::Timestamp,
    earlier_alerts: usize,
}

#[derive(Clone, Deserialize)]
pub struct Alert {
    pub id: String,
    pub signature: String,
    state: String,
}

fn option(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

impl Site {
    pub fn start(functions: &str) -> Self {
        let (binary, signatures) = (option("DRILL_BINARY").unwrap(), option("DRILL_SIGNATURES"));
        let node = KubeNode::boot(&binary);
        fs::copy(&binary, node.stage().join("sigtail")).unwrap();
        // This is the level from which Alertmanager, Slack and Events get alerts by default.
        let mut values = json!({"sinks": [{"type": "file", "path": ALERTS, "min_severity": "warning"}]});
        if let Some(folder) = &signatures {
            run(Command::new("cp").arg("-r").arg(folder).arg(node.stage().join("signatures")));
            values["config"] = json!({"signatures": {"builtin": false, "paths": ["/host/stage/signatures"]}});
        }
        node.install_chart(&values);
        Self { binary: node.stage().join("sigtail"), node, functions: functions.into(), signatures }
    }

    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        self.node.sh(&format!("{}\n{script}", self.functions))
    }

    pub fn begin(&self, name: &str) -> Round<'_> {
        let folder = option("DRILL_OUTPUT").unwrap().join(name);
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(folder.join("logs")).unwrap();
        Round { site: self, folder, began: jiff::Timestamp::now(), earlier_alerts: self.alert_lines().len() }
    }

    pub fn count_events(&self) -> usize {
        self.sh("kubectl get events --field-selector source=sigtail --output name").lines().count()
    }

    fn alert_lines(&self) -> Vec<String> {
        let text = self.node.sh(&format!("cat {ALERTS} 2>/dev/null || true"));
        text.split_inclusive('\n').filter(|line| line.ends_with('\n')).map(String::from).collect()
    }
}

impl Round<'_> {
    /// Those that have fired in this round, in order.
    pub fn alerts(&self) -> Vec<Alert> {
        self.sent().filter(|alert| alert.state == "firing").collect()
    }

    pub fn has_resolved(&self, fired: &Alert) -> bool {
        self.sent().any(|alert| alert.id == fired.id && alert.state == "resolved")
    }

    fn sent(&self) -> impl Iterator<Item = Alert> {
        self.site.alert_lines().into_iter().skip(self.earlier_alerts).map(|line| serde_json::from_str(&line).unwrap())
    }

    /// What `replay` answers for this round's journal and pod logs, and the pods and nodes if the API server gives them.
    pub fn first_problem(&self) -> Option<String> {
        let logs = self.folder.join("logs");
        fs::write(logs.join("journal.export"), self.journal("export")).unwrap();
        self.site.sh("rm -rf /stage/logs; mkdir -p /stage/logs/var/log; cd /stage/logs
            cp -r /var/log/pods var/log || true; rm -rf var/log/pods/sigtail_*
            kubectl get nodes,pods --all-namespaces --output json --request-timeout 3s >objects.json || rm objects.json");
        run(Command::new("cp").arg("-r").arg(self.site.node.stage().join("logs")).arg(&self.folder));

        let mut replay = Command::new(&self.site.binary);
        replay.args(["replay", "--output", "json"]).arg(logs);
        if let Some(folder) = &self.site.signatures {
            replay.args(["--no-builtin", "--signatures"]).arg(folder);
        }
        let report: Value = serde_json::from_slice(&replay.output().unwrap().stdout).unwrap();
        let is_open = |problem: &&Value| problem["standing"] == "active" || problem["standing"] == "suspected";
        report["problems"].get(0).filter(is_open).map(|problem| problem["signature"].as_str().unwrap().to_owned())
    }

    /// Brings the node back to health, and clears the alerts that are left, so that the next round starts afresh.
    pub fn end(self) {
        self.site.sh("settle");
        fs::write(self.folder.join("journal.log"), self.journal("short-iso-precise")).unwrap();
        fs::write(self.folder.join("alerts.jsonl"), self.site.alert_lines()[self.earlier_alerts..].concat()).unwrap();
        let open = self.site.sh("/stage/sigtail alerts --output jsonl --state-dir /var/lib/sigtail");
        for alert in open.lines().map(|line| serde_json::from_str::<Alert>(line).unwrap()) {
            // It may have resolved by itself meanwhile.
            self.site.sh(&format!("/stage/sigtail resolve {} --state-dir /var/lib/sigtail || true", alert.id));
        }
    }

    fn journal(&self, format: &str) -> Vec<u8> {
        let script = format!("journalctl --output {format} --since @{}", self.began.as_second());
        self.site.node.script(&script).output().unwrap().stdout
    }
}
