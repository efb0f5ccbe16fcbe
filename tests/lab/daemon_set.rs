//! The shipped image and manifests under a real kubelet.

use std::fs;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde_json::{Value, json};

use crate::harness::{Alertmanager, DEPLOY, KubeNode, LAB_ADDRESS, NODE, patiently, run, succeeds};
use crate::support::{Ran, SIGTAIL};

/// A node on which the chart is installed, and the Alertmanager that it tells.
struct Fleet {
    alertmanager: Alertmanager,
    node: KubeNode,
}

/// A node is slow to start, so the tests take turns on one. It lasts as long as a test uses it or waits for it.
fn with_fleet(test: impl FnOnce(&Fleet)) {
    static SHARED: Mutex<Weak<Mutex<Option<Fleet>>>> = Mutex::new(Weak::new());
    /// Held from before a node starts until it is gone, since there can be only one.
    static TURN: Mutex<()> = Mutex::new(());

    let slot = {
        let mut shared = SHARED.lock().unwrap();
        let slot = shared.upgrade().unwrap_or_default();
        *shared = Arc::downgrade(&slot);
        slot
    };
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    // A test that fails takes the node with it, which prints its state, and the next starts a new one.
    let fleet = slot.lock().unwrap().take().unwrap_or_else(Fleet::start);
    test(&fleet);
    *slot.lock().unwrap() = Some(fleet);
    drop(slot);
}

impl Fleet {
    fn start() -> Self {
        let node = KubeNode::boot(SIGTAIL.as_ref());
        let fleet = Self { alertmanager: Alertmanager::start_on(LAB_ADDRESS), node };
        fleet.install();
        fleet
    }

    fn install(&self) {
        self.node.install_chart(&json!({
            "labels": {"cluster": "lab"},
            "sinks": [{"type": "alertmanager", "urls": [self.alertmanager.url]}],
            "signatures": [
                {"id": "disk-failed", "title": "Disk {disk} failed", "severity": "error", "key": ["disk"],
                    "match": {"regex": r"disk (?<disk>\S+) has failed"}, "resolve": {"after": "never"}},
                {"id": "fan-stopped", "severity": "warning", "match": "the fan has stopped turning"},
            ],
        }));
    }

    /// Runs a command of sigtail's in its pod.
    fn sigtail(&self, arguments: &[&str]) -> String {
        run(self
            .node
            .kubectl()
            .args(["--namespace=sigtail", "exec", "daemonset/sigtail", "--", "sigtail"])
            .args(arguments))
    }

    fn log_on_node(&self, message: &str) {
        self.node.sh(&format!("systemd-cat --identifier storage echo '{message}'"));
    }

    fn start_pod(&self, namespace: &str, name: &str, command: &[&str]) {
        let container = json!({"name": "app", "image": "localhost/base:lab", "command": command});
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": namespace, "name": name},
            "spec": {"containers": [container], "terminationGracePeriodSeconds": 0}});
        fs::write(self.node.stage().join("pod.json"), pod.to_string()).unwrap();
        patiently("the pod to be accepted", || succeeds(self.node.kubectl().args(["apply", "--filename=pod.json"])));
    }

    fn delete_pod(&self, namespace: &str, name: &str) {
        run(self.node.kubectl().args(["delete", "pod", name, "--namespace", namespace]));
    }

    /// The alert in Alertmanager that has all of these labels.
    fn alert(&self, labels: &Value) -> Option<Value> {
        let has_them =
            |alert: &Value| labels.as_object().unwrap().iter().all(|(name, value)| alert["labels"][name] == *value);
        self.alertmanager.active().into_iter().find(has_them)
    }

    fn await_alert(&self, labels: &Value) -> Value {
        patiently(&format!("an alert with {labels}"), || self.alert(labels).is_some());
        self.alert(labels).unwrap()
    }
}

/// The node's API server limits the critical priority classes as GKE's does.
#[test]
fn the_pod_of_the_kustomization_reads_the_journal_and_records_an_event() {
    with_fleet(|fleet| {
        let (node, base) = (&fleet.node, format!("{DEPLOY}/kubernetes/base"));
        run(node.client("helm").args([
            "uninstall",
            "sigtail",
            "--namespace=sigtail",
            "--cascade=foreground",
            "--wait",
        ]));
        run(node.kubectl().args(["apply", "--kustomize", &base]));
        node.await_sigtail();
        // The kubelet has probed it by IPv4. On a node with only IPv6 it would use that.
        let answer = node.sh(r"exec 3<>/dev/tcp/::1/9877; printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3; head -n 1 <&3");
        assert!(answer.contains("200 OK"), "{answer}");

        node.sh("echo 'kind: [Pod' >/etc/kubernetes/manifests/broken.yaml");
        patiently("the Event", || {
            let described = run(node.kubectl().args(["describe", "node", NODE]));
            described.lines().any(|line| line.contains("KubeletStaticPodInvalid") && line.contains("sigtail: "))
        });
        node.sh("rm /etc/kubernetes/manifests/broken.yaml");

        let everything = "daemonsets,resourcequotas,configmaps,serviceaccounts";
        run(node.kubectl().args(["delete", "--namespace=sigtail", everything, "--all", "--cascade=foreground"]));
        run(node.kubectl().args(["delete", "role,rolebinding", "sigtail-events"]));
        fleet.install();
    });
}

#[test]
fn an_alert_about_a_pod_reaches_alertmanager_with_the_labels_of_that_pod() {
    with_fleet(|fleet| {
        // The kubelet writes about the first, in the journal. The second writes in its own log.
        fleet.start_pod("default", "misspelt", &["/app/serve"]);
        let trace = r"panic: close of nil channel\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:9 +0x2c\n";
        fleet.start_pod("kube-system", "agent", &["sh", "-c", &format!("printf '{trace}' >&2; exit 2")]);

        for (signature, namespace, pod) in [
            ("runtime-command-not-found", "default", "misspelt"),
            ("program-system-pod-panicked", "kube-system", "agent"),
        ] {
            let alert = fleet.await_alert(&json!({"alertname": signature, "namespace": namespace, "pod": pod}));
            let labels = ["node", "cluster", "source"].map(|name| alert["labels"][name].clone());
            assert_eq!(labels, [NODE, "lab", "sigtail"]);
            fleet.delete_pod(namespace, pod);
        }
        fleet.await_alert(&json!({"pod": "agent", "container": "app"}));
    });
}

#[test]
fn a_silence_holds_across_a_restart_of_the_pod_and_then_ends() {
    with_fleet(|fleet| {
        let silenced = json!({"alertname": "disk-failed", "key_disk": "sda"});
        fleet.sigtail(&["silence", "disk-failed", "--for=1h", "--reason=swapping disks"]);
        fleet.log_on_node("disk sda has failed");
        patiently("the alert to be raised", || fleet.sigtail(&["alerts"]).contains("Disk sda failed"));

        run(fleet.node.kubectl().args(["delete", "pods", "--all", "--namespace=sigtail"]));
        fleet.node.await_sigtail();
        assert!(fleet.sigtail(&["silence", "--list"]).contains("swapping disks"));
        // Alerts are delivered in order, so the disk's would be there before this one.
        fleet.log_on_node("the fan has stopped turning");
        fleet.await_alert(&json!({"alertname": "fan-stopped"}));
        assert_eq!(fleet.alert(&silenced), None);

        // How long a restart takes is unknown, so only now is the silence cut short enough to wait for.
        fleet.sigtail(&["silence", "disk-failed", "--for=3s"]);
        fleet.await_alert(&silenced);
        assert_eq!(fleet.sigtail(&["silence", "--list"]), "No silences.\n");
    });
}

#[test]
fn one_incident_has_the_same_first_problem_in_the_cluster_its_dump_and_its_description() {
    with_fleet(|fleet| {
        let node = &fleet.node;
        // They would tell of the other tests' incidents.
        run(node.kubectl().args(["delete", "events", "--all", "--all-namespaces"]));
        fleet.start_pod("default", "cart", &["/app/cart"]);
        let describe = || run(node.kubectl().args(["describe", "nodes,pods", "--all-namespaces"]));
        patiently("the kubelet to back off", || {
            describe().contains("Back-off restarting failed container app in pod cart")
        });
        fs::write(node.stage().join("described.txt"), describe()).unwrap();
        run(node.kubectl().args(["cluster-info", "dump", "--all-namespaces", "--output-directory=dump"]));

        for input in ["--cluster", "dump", "described.txt"] {
            let report = Ran::of(node.client(SIGTAIL).args(["replay", "--output=json", input])).json();
            let problem = &report["problems"][0];
            assert_eq!(problem["signature"], "runtime-command-not-found", "{input}: {:#}", report["problems"]);
            let is_of_problem = |finding: &&Value| problem["findings"].as_array().unwrap().contains(&finding["id"]);
            let mut findings = report["findings"].as_array().unwrap().iter().filter(is_of_problem);
            assert!(findings.any(|finding| finding["subject"]["pod"] == "cart"), "{input}: {report:#}");
        }
        fleet.delete_pod("default", "cart");
    });
}
