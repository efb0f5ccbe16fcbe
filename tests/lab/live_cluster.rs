//! `replay --cluster` against a real API server.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Cluster, DEPLOY, NODE, run};
use crate::support::{Ran, SIGTAIL, Scratch};

const ACCOUNT: &str = "reader";

/// A pod that is killed for memory again and again, behind more Events than fit on one page.
fn broken_cluster(scratch: &Scratch) -> Cluster {
    let cluster = Cluster::start();
    let kubectl = |arguments: &str| run(cluster.kubectl().args(arguments.split(' ')));
    kubectl(&format!("create namespace {ACCOUNT}"));
    for account in [ACCOUNT, "default"] {
        kubectl(&format!("create serviceaccount {account} --namespace {ACCOUNT}"));
    }
    let ago = |minutes| format!("{:.0}", jiff::Timestamp::now() - jiff::SignedDuration::from_mins(minutes));
    let pod = json!({
        "apiVersion": "v1", "kind": "Pod", "metadata": {"name": "cache"},
        "spec": {"nodeName": NODE, "containers": [{"name": "app", "image": "cache:1"}]},
    });
    let event = |number| {
        json!({
            "apiVersion": "v1", "kind": "Event", "metadata": {"name": format!("e{number:03}")},
            "involvedObject": {"kind": "Pod", "name": "cache", "namespace": ACCOUNT}, "source": {"component": "kubelet"},
            "reason": if number == 510 { "BackOff" } else { "Pulled" },
            "message": if number == 510 { "Back-off restarting failed container app" } else { "The image is present" },
            "type": "Warning", "count": 90, "firstTimestamp": ago(30), "lastTimestamp": ago(0),
        })
    };
    let items = Vec::from_iter((0..=510).map(event).chain([pod]));
    scratch.write("objects.json", json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
    run(cluster
        .kubectl()
        .args(["create", "--validate=false", "--namespace", ACCOUNT, "--filename"])
        .arg(scratch.path("objects.json")));
    let status = json!({"status": {"phase": "Running", "containerStatuses": [{
        "name": "app", "image": "cache:1", "imageID": "", "ready": false, "restartCount": 9,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"reason": "OOMKilled", "exitCode": 137, "finishedAt": ago(1)}},
    }]}});
    run(cluster.kubectl().args([
        "patch",
        "pod/cache",
        "--namespace",
        ACCOUNT,
        "--subresource=status",
        "--patch",
        &status.to_string(),
    ]));
    cluster
}

fn replay(kubeconfig: &Path) -> Value {
    Ran::of(Command::new(SIGTAIL).args(["replay", "--cluster", "--output", "json", "--kubeconfig"]).arg(kubeconfig))
        .json()
}

fn forbidden(report: &Value) -> Vec<&str> {
    let errors = report["inputs"]["errors"].as_array().unwrap().iter();
    let forbidden = errors.filter(|each| each["reason"].as_str().unwrap().to_lowercase().contains("forbidden"));
    forbidden.map(|each| each["source"].as_str().unwrap()).collect()
}

#[test]
fn the_shipped_role_is_enough_and_kubectls_output_says_the_same() {
    let scratch = Scratch::new();
    let cluster = broken_cluster(&scratch);
    let kubeconfig = cluster.kubeconfig_of(ACCOUNT);
    let grant = |binding: &str| {
        run(cluster.kubectl().args(
            format!("create {binding} reader --clusterrole sigtail-reader --serviceaccount {ACCOUNT}:{ACCOUNT}")
                .split(' '),
        ));
    };
    run(cluster.kubectl().args(["create", "--filename", &format!("{DEPLOY}/kubernetes/reader.yaml")]));
    assert!(forbidden(&replay(&kubeconfig)).contains(&"all namespaces"));

    grant("clusterrolebinding");
    let report = crate::support::wait_for("the binding to count", || {
        Some(replay(&kubeconfig)).filter(|report| forbidden(report).is_empty())
    });
    assert_eq!(report["problems"][0]["signature"], "kubelet-container-oom-killed");
    assert_eq!(report["facts"]["versions"]["kubernetes"].as_array().unwrap().len(), 1);
    assert!(report.to_string().contains("Back-off restarting failed container app"), "the last page was read");
    // There is no kubelet.
    assert_eq!(report["inputs"]["errors"][0]["source"], format!("1 log on {NODE}"));

    let forms = [
        "describe pods",
        "get pods,events -o yaml",
        "get pods,events.events.k8s.io -o json",
        "get pods -o kyaml",
        "cluster-info dump",
    ];
    for form in forms {
        let printed = run(cluster.kubectl().args(form.split(' ')).arg("--all-namespaces").env("KUBECTL_KYAML", "true"));
        let report = scratch.run_with_input("replay --output json", printed).exits(0).json();
        assert_eq!(report["problems"][0]["signature"], "kubelet-container-oom-killed", "{form}");
    }
    for form in ["events", "get events", "get events -o wide"] {
        let printed = run(cluster.kubectl().args(form.split(' ')).arg("--all-namespaces"));
        let report = scratch.run_with_input("replay --output json", printed).exits(0).json();
        assert_eq!(report["problems"][0]["signature"], "kubelet-crash-loop", "{form}");
    }
}

#[test]
fn a_wrong_token_and_a_stopped_server_are_diagnosed() {
    let (scratch, cluster) = (Scratch::new(), Cluster::start());
    run(cluster.kubectl().args(["create", "namespace", ACCOUNT]));
    run(cluster.kubectl().args(["create", "serviceaccount", ACCOUNT, "--namespace", ACCOUNT]));
    let mut config: Value = serde_json::from_slice(&std::fs::read(cluster.kubeconfig_of(ACCOUNT)).unwrap()).unwrap();
    config["users"][0]["user"]["token"] = "wrong".into();
    scratch.write("kubeconfig", config.to_string());
    assert_eq!(replay(&scratch.path("kubeconfig"))["problems"][0]["signature"], "cluster-api-credentials-rejected");
    drop(cluster);
    assert_eq!(replay(&scratch.path("kubeconfig"))["problems"][0]["signature"], "cluster-api-refused");
}
