//! What is asked of a cluster, and within what budget.

use serde_json::json;

use super::mock::{Answer, Api, list, ok, status};
use super::{PANIC, broken_cluster, command, crashing, first_problem, healthy, plain, replay};
use crate::support::{Ran, SIGTAIL};

#[test]
fn a_crash_loop_is_traced_to_its_panic_by_reading_alone() {
    let api = broken_cluster();
    let report = replay(&plain(&api), "--max-requests 1").exits(0).json();
    let first = &report["problems"][0];
    let finding =
        report["findings"].as_array().unwrap().iter().find(|each| each["id"] == first["findings"][0]).unwrap();
    assert_eq!(
        (&first["standing"], &finding["host"], &finding["subject"]["pod"]),
        (&json!("active"), &json!("n1"), &json!("cart"))
    );
    assert_eq!(finding["evidence"][0]["source"], "kubectl logs -n shop cart -c app -p");
    assert_eq!(report["facts"], json!({"distribution": "k3s", "versions": {"kubernetes": ["1.33.4"]}}));

    assert!(api.requests().iter().all(|head| head.starts_with("GET ") && head.contains("Bearer t0ken")));
    let logs = [
        "/api/v1/namespaces/shop/pods/cart/log?container=app&timestamps=true&tailLines=2000&previous=true",
        "/api/v1/namespaces/kube-system/pods/dns/log?container=app&timestamps=true&tailLines=2000&sinceTime=2026-03-02T09%3A30%3A00Z",
    ];
    assert_eq!(api.asked("/log?"), logs, "the worst first, and no healthy tenant");
    assert_eq!([api.asked("secrets"), api.asked("configmaps"), api.asked("/proxy/")].concat(), [""; 0]);
}

#[test]
fn a_healthy_cluster_is_clear() {
    let api = Api::start();
    api.on("/pods?", [list("Pod", [healthy("kube-system", "dns", "n1")])]);
    assert_eq!(replay(&plain(&api), "--fail-on warning").exits(0).json()["verdict"]["status"], "clear");
}

#[test]
fn the_program_is_a_kubectl_plugin_under_that_name() {
    let (api, name) = (broken_cluster(), "kubectl-sigtail");
    let scratch = plain(&api);
    std::os::unix::fs::symlink(SIGTAIL, scratch.path(name)).unwrap();
    let plugin =
        |arguments: &[&str]| Ran::of(command(&scratch, scratch.path(name).to_str().unwrap()).args(arguments)).exits(0);
    assert_eq!(first_problem(&plugin(&["-n", "shop", "-o", "json"])), first_problem(&replay(&scratch, "")));
    assert_eq!(api.asked("/namespaces/shop/pods?").len(), 1);
    assert!(plugin(&["--help"]).stdout.contains("Usage: kubectl sigtail"));
}

#[test]
fn a_list_is_read_past_overload_and_an_expired_token() {
    let api = Api::start();
    let page = |next: &str, pod| ok(json!({"kind": "PodList", "metadata": {"continue": next}, "items": [pod]}));
    let expired = Answer::With("410 Gone", json!({"kind": "Status", "metadata": {"continue": "newer"}}).to_string());
    api.on(
        "/pods?limit=500",
        [
            Answer::With("429 Too Many Requests\r\nRetry-After: 0", "slow down".into()),
            page("a/b=", crashing("one", "n1")),
        ],
    );
    api.on("continue=a%2Fb%3D", [expired]).on("continue=newer", [page("", crashing("two", "n1"))]);
    let report = replay(&plain(&api), "").exits(0).json();
    let loops = report["findings"].as_array().unwrap().iter().filter(|each| each["signature"] == "kubelet-crash-loop");
    let mut pods = Vec::from_iter(loops.map(|each| each["subject"]["pod"].as_str().unwrap()));
    pods.sort_unstable();
    assert_eq!(pods, ["one", "two"]);
}

#[test]
fn few_pods_of_one_workload_are_read_and_every_workload_comes_first() {
    let api = Api::start();
    let many = (0..30).map(|number| crashing(&format!("cart-{number}"), "n1"));
    api.on("/pods?", [list("Pod", many.chain([crashing("till-5d8f7c6b9-x2x4q", "n1")]))]);
    replay(&plain(&api), "--max-requests 1").exits(0);
    let asked = api.asked("/log?");
    assert_eq!((asked.len(), asked[1].contains("/till-")), (4, true), "{asked:?}");
}

#[test]
fn a_dead_kubelet_is_named_and_left_alone() {
    let api = broken_cluster();
    let on_dead_node = ["a", "b", "c", "d", "e"].map(|name| healthy("kube-system", &format!("dead-{name}"), "n2"));
    api.on("/pods?", [list("Pod", on_dead_node.into_iter().chain([crashing("cart", "n1")]))]);
    api.on(
        "/pods/dead-",
        [status("500 Internal Server Error", "dial tcp 10.0.0.2:10250: connect: connection refused")],
    );
    let ran = replay(&plain(&api), "--max-requests 1").exits(2);
    assert!(ran.stderr.contains("5 logs on n2: HTTP 500"), "{ran:?}");
    assert_eq!(api.asked("/pods/dead-").len(), 2);
    assert!(ran.stdout.contains("index out of range"));
}

#[test]
fn a_log_that_hangs_ends_with_the_budget() {
    let api = broken_cluster();
    api.on("/dns/log?", [Answer::Hang]);
    let ran = replay(&plain(&api), "--max-time 8s").exits(2);
    assert!(ran.stderr.contains("1 log beyond the budget") && ran.stderr.contains("--max-time"), "{ran:?}");
    assert!(ran.stdout.contains("index out of range"));
}

#[test]
fn the_bytes_go_to_the_worst_pod() {
    let api = broken_cluster();
    let ran = replay(&plain(&api), &format!("--max-requests 1 --max-bytes {}", PANIC.len())).exits(2);
    assert!(ran.stderr.contains("--max-bytes") && ran.stdout.contains("index out of range"), "{ran:?}");
    assert_eq!(api.asked("/dns/log?"), [""; 0]);
}

#[test]
fn an_error_in_place_of_a_log_is_not_matched() {
    let api = broken_cluster();
    api.on("/cart/log?", [ok("unable to retrieve container logs for containerd://4f2a")]);
    let report = replay(&plain(&api), "").exits(0).json();
    assert_eq!(report["inputs"]["skipped"][0]["source"], "kubectl logs -n shop cart -c app -p");
}

#[test]
fn node_logs_are_read_only_when_asked_for() {
    let api = Api::start();
    let node = |name| json!({"metadata": {"name": name}, "status": {"nodeInfo": {"containerRuntimeVersion": "containerd://2.1.4"}}});
    let line = "Mar 02 10:29:50.000000 n1 kubelet[7]: E0302 10:29:50.000000 7 run.go:72] \"command failed\" \
        err=\"failed to parse kubelet flag: unknown flag: --network-plugin\"\n";
    api.on("/nodes?", [list("Node", [node("n1"), node("n2")])]).on("/n1/proxy/logs/?query=kubelet", [ok(line)]);
    api.on("/n1/proxy/logs/?query=containerd", [ok("log not found for containerd")])
        .on("/n2/proxy/", [ok("<pre>\n</pre>")]);
    let scratch = plain(&api);
    replay(&scratch, "").exits(0);
    assert_eq!(api.asked("/proxy/"), [""; 0]);

    let ran = Ran::of(
        command(&scratch, SIGTAIL).env("TZ", "Asia/Tokyo").args("replay --cluster --node-logs -o json".split(' ')),
    )
    .exits(2);
    assert_eq!(first_problem(&ran), "kubelet-unknown-flag");
    assert_eq!(ran.json()["findings"][0]["first_seen"], "2026-03-02T10:29:50.000000Z");
    assert!(ran.stderr.contains("2 logs of nodes") && ran.stderr.contains("enableSystemLogQuery"), "{ran:?}");
}

#[test]
fn openshifts_operators_are_read_where_they_exist() {
    let api = Api::start();
    let operator = json!({"kind": "ClusterOperator", "metadata": {"name": "dns"}, "status": {"conditions": [{"type": "Degraded", "status": "True"}]}});
    api.on("openshift.io", [list("", [])]).on("/clusteroperators", [list("ClusterOperator", [operator])]);
    assert_eq!(first_problem(&replay(&plain(&api), "")), "cluster-operator-degraded");
}
