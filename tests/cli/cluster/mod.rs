//! `replay --cluster` and `kubectl sigtail`, against a mock API server.

mod access;
mod mock;
mod reading;

use std::process::Command;

use serde_json::{Value, json};

use self::mock::{Api, list, ok};
use crate::support::{Ran, SIGTAIL, Scratch};

const PANIC: &str = "2026-03-02T10:28:00.000000000Z panic: runtime error: index out of range [3] with length 3
2026-03-02T10:28:00.000000000Z \n2026-03-02T10:28:00.000000000Z goroutine 1 [running]:
2026-03-02T10:28:00.000000000Z main.main()\n";

fn kubeconfig(cluster: Value, user: Value) -> Scratch {
    let config = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "test",
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": user}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": "shop"}}],
    });
    let scratch = Scratch::new();
    scratch.write("kubeconfig", config.to_string());
    scratch
}

fn plain(api: &Api) -> Scratch {
    kubeconfig(json!({"server": format!("http://{}", api.address)}), json!({"token": "t0ken"}))
}

/// Nothing of this machine's may lead the program to another server.
fn command(scratch: &Scratch, program: &str) -> Command {
    let mut command = scratch.command(program);
    for name in ["HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "KUBERNETES_SERVICE_HOST"] {
        command.env_remove(name);
    }
    command.env("KUBECONFIG", scratch.path("kubeconfig"));
    command
}

fn replay(scratch: &Scratch, arguments: &str) -> Ran {
    Ran::of(
        command(scratch, SIGTAIL).args(["replay", "--cluster", "--output", "json"]).args(arguments.split_whitespace()),
    )
}

fn first_problem(ran: &Ran) -> String {
    ran.json()["problems"][0]["signature"].as_str().unwrap_or_else(|| panic!("no problem: {ran:?}")).into()
}

fn pod(namespace: &str, name: &str, node: &str, ready: &str, container: Value) -> Value {
    json!({
        "metadata": {"name": name, "namespace": namespace, "creationTimestamp": "2026-03-02T10:00:00Z"},
        "spec": {"nodeName": node},
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": "2026-03-02T10:00:05Z"}],
            "containerStatuses": [container],
        },
    })
}

fn healthy(namespace: &str, name: &str, node: &str) -> Value {
    pod(
        namespace,
        name,
        node,
        "True",
        json!({"name": "app", "state": {"running": {"startedAt": "2026-03-02T10:00:04Z"}}}),
    )
}

fn crashing(name: &str, node: &str) -> Value {
    let container = json!({
        "name": "app", "restartCount": 9,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"reason": "Error", "exitCode": 2, "finishedAt": "2026-03-02T10:28:00Z"}},
    });
    pod("shop", name, node, "False", container)
}

/// One pod that panics at each start, among healthy ones.
fn broken_cluster() -> Api {
    let api = Api::start();
    let pods = [healthy("kube-system", "dns", "n1"), healthy("shop", "web", "n1"), crashing("cart", "n1")];
    api.on("/pods?", [list("Pod", pods)]).on("/cart/log?", [ok(PANIC)]);
    api
}
