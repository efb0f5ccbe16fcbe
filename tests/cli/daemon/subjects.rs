//! Who is hit, from nothing but the logs and their paths.

use std::fs;

use serde_json::{Value, json};

use super::{cri, started};
use crate::support::{Scratch, eventually};

const UIDS: [&str; 2] = ["0b1c2d3e-0000-4000-8000-000000000001", "0b1c2d3e-0000-4000-8000-000000000002"];

/// What the kernel writes when it kills a process of this pod.
fn oom_kill(uid: &str) -> String {
    let slice = format!("/kubepods.slice/kubepods-pod{}.slice", uid.replace('-', "_"));
    let now = jiff::Timestamp::now().strftime("%FT%T+00:00");
    format!(
        "{now} n1 kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=crio-1.scope,mems_allowed=0,\
        oom_memcg={slice},task_memcg={slice}/crio-1.scope,task=java,pid=7,uid=0\n\
        {now} n1 kernel: Memory cgroup out of memory: Killed process 7 (java) total-vm:9kB, anon-rss:2kB\n"
    )
}

/// The uid and the name of each pod that an alert is about.
fn pods(alerts: &[Value]) -> Value {
    let mut pods = Vec::from_iter(alerts.iter().filter(|alert| alert["key"]["pod_uid"].is_string()));
    pods.sort_by_key(|alert| alert["key"].to_string());
    pods.iter()
        .map(|alert| json!([alert["key"]["pod_uid"], alert["subject"]["namespace"], alert["subject"]["pod"]]))
        .collect()
}

#[test]
fn two_killed_pods_are_two_alerts_named_by_folders_that_are_not_followed() {
    let node = started(|node| {
        node.config["signatures"] = json!({});
        node.config["sources"][0]["paths"] = json!([node.path("node.log"), node.path("pods/kube-*/*/*.log")]);
    });
    fs::create_dir_all(node.path(&format!("pods/shop_cart-0_{}", UIDS[0]))).unwrap();
    node.write("node.log", &UIDS.map(oom_kill).concat());
    let expected = json!([[UIDS[0], "shop", "cart-0"], [UIDS[1], null, null]]);
    eventually("both alerts", || pods(&node.printed()) == expected);
}

#[test]
fn a_replay_names_a_killed_pod_by_the_path_of_its_log_or_by_its_manifest() {
    let scratch = Scratch::new();
    scratch.write("node/messages", UIDS.map(oom_kill).concat());
    scratch.write(&format!("node/pods/shop_cart-0_{}/app/0.log", UIDS[0]), "");
    let manifest =
        format!("kind: Pod\nmetadata:\n  name: db-0\n  namespace: shop\n  uid: {}\nspec:\n  nodeName: n1\n", UIDS[1]);
    scratch.write("node/db-0.yaml", manifest);
    let report = scratch.run("replay --output json node").exits(0).json();
    assert_eq!(
        pods(report["findings"].as_array().unwrap()),
        json!([[UIDS[0], "shop", "cart-0"], [UIDS[1], "shop", "db-0"]])
    );
}

#[test]
fn an_alert_names_the_container_by_its_id_or_its_log_and_is_listed_with_its_latest_line() {
    let id = "4f1c9a7be02d".repeat(2);
    let node = started(|node| {
        node.config["sources"][0]["paths"] = json!([node.path("node.log"), node.path("pods/*/*/*.log")]);
        node.signatures[1] = json!({
            "id": "stuck", "title": "{pod} is stuck, {count} times", "labels": {"team": "shop"},
            "match": {"regex": r"cannot stop (?<container_id>\w+)"},
        });
        node.write(&format!("containers/db-0_shop_postgres-{id}.log"), "");
    });
    node.log(&format!("cannot stop {id} yet\ncannot stop {id} at all"));
    node.expect_disks(&[""]);
    node.write(&format!("pods/shop_cart-0_{}/app/0.log", UIDS[0]), &cri("stdout F", "disk sda has failed"));
    node.expect_disks(&["", "sda"]);
    let subject =
        |pod, container| json!({"kind": "Pod", "name": pod, "namespace": "shop", "pod": pod, "container": container});
    let printed = node.printed();
    assert_eq!(
        [&printed[0]["subject"], &printed[1]["subject"]],
        [&subject("db-0", "postgres"), &subject("cart-0", "app")]
    );
    assert_eq!(printed[0]["labels"], json!({"team": "shop"}));
    let listing = node.run("alerts --state-dir state").exits(0).stdout;
    for part in ["db-0 is stuck, 2 times (2× since ", "Hits pod shop/db-0, container postgres\n", " at all\n"] {
        assert!(listing.contains(part), "{listing}");
    }
}
