//! Diagnoses from Events, conditions and container states, with the built-in catalogue.

use serde_json::{Value, json};

use crate::support::Scratch;

fn replay(files: &[(&str, String)]) -> Value {
    let scratch = Scratch::new();
    for (name, text) in files {
        scratch.write(&format!("input/{name}"), text);
    }
    scratch.run("replay -o json input").exits(0).json()
}

fn paste(text: &str) -> Value {
    Scratch::new().run_with_input("replay -o json", text).exits(0).json()
}

fn alert<'a>(report: &'a Value, id: &Value) -> &'a Value {
    ["findings", "near_misses"]
        .iter()
        .flat_map(|key| report[key].as_array().unwrap())
        .find(|each| each["id"] == *id)
        .unwrap()
}

/// `signature object` for each finding of each problem that is not over, sorted.
fn live(report: &Value) -> Vec<String> {
    let is_live = |problem: &&Value| problem["standing"] == "active" || problem["standing"] == "suspected";
    let findings = report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .filter(is_live)
        .flat_map(|each| each["findings"].as_array().unwrap());
    let told = |each: &Value| {
        format!("{} {}", each["signature"].as_str().unwrap(), each["subject"]["name"].as_str().unwrap_or("-"))
    };
    let mut all = Vec::from_iter(findings.map(|id| told(alert(report, id))));
    all.sort();
    all
}

fn first(report: &Value) -> &Value {
    alert(report, &report["problems"][0]["findings"][0])
}

fn seconds(finding: &Value) -> i64 {
    let time = |key: &str| finding[key].as_str().unwrap().parse::<jiff::Timestamp>().unwrap().as_second();
    time("last_seen") - time("first_seen")
}

fn list(kind: &str, items: Value) -> String {
    format!("{:#}\n", json!({"kind": format!("{kind}List"), "items": items}))
}

const QUOTA: &str = "Error creating: pods \"mail-6f7d9-x1\" is forbidden: exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4";
const NO_ROOM: &str = "0/3 nodes are available: 3 Insufficient memory.";
const NO_CLASS: &str = "storageclass.storage.k8s.io \"gold\" not found";
/// Kind, name, reason and message.
const EVENTS: [[&str; 4]; 4] = [
    ["Node", "n2", "NodeNotReady", "Node n2 status is now: NodeNotReady"],
    ["ReplicaSet", "mail-6f7d9", "FailedCreate", QUOTA],
    ["Pod", "solver", "FailedScheduling", NO_ROOM],
    ["PersistentVolumeClaim", "store", "ProvisioningFailed", NO_CLASS],
];
const OF_EVENTS: [&str; 4] = [
    "controller-manager-quota-exceeded mail-6f7d9",
    "kubelet-node-not-ready n2",
    "scheduler-insufficient-resources solver",
    "volume-storage-class-missing store",
];

fn events() -> String {
    let event = |[kind, name, reason, message]: [&str; 4]| {
        json!({
            "involvedObject": {"kind": kind, "name": name, "namespace": "lab"}, "reason": reason, "message": message,
            "source": {"component": if kind == "ReplicaSet" { "replicaset-controller" } else { "" }},
            "count": 12, "firstTimestamp": "2026-03-02T10:00:00Z", "lastTimestamp": "2026-03-02T10:20:00Z",
        })
    };
    list("Event", EVENTS.map(event).into())
}

fn node(name: &str, ready: &str, message: &str) -> Value {
    let condition = json!({
        "type": "Ready", "status": ready, "message": message,
        "lastTransitionTime": "2026-03-01T23:20:00Z", "lastHeartbeatTime": "2026-03-02T10:20:00Z",
    });
    let software = json!({"kubeletVersion": "v1.32.6", "kernelVersion": "6.12.31-talos", "containerRuntimeVersion": "containerd://2.0.5"});
    json!({"metadata": {"name": name}, "status": {"conditions": [condition], "nodeInfo": software}})
}

#[test]
fn a_dump_shows_every_fault_with_its_object() {
    let killed = json!({
        "metadata": {"name": "cache", "namespace": "lab", "creationTimestamp": "2026-03-02T10:00:00Z"},
        "spec": {"nodeName": "n1"},
        "status": {"phase": "Running", "containerStatuses": [{
            "name": "redis", "restartCount": 8, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"reason": "OOMKilled", "exitCode": 137, "finishedAt": "2026-03-02T10:18:00Z"}},
        }]},
    });
    let nodes =
        list("Node", json!([node("n1", "True", ""), node("n2", "Unknown", "Kubelet stopped posting node status.")]));
    let files = [("nodes.json", nodes), ("lab/events.json", events()), ("lab/pods.json", list("Pod", json!([killed])))];
    let mut expected = [&OF_EVENTS[..], &["kubelet-container-oom-killed cache"]].concat();
    expected.sort_unstable();
    let report = replay(&files);
    assert_eq!(live(&report), expected);
    let versions = json!({"kubernetes": ["1.32.6"], "kernel": ["6.12.31"], "containerd": ["2.0.5"]});
    assert_eq!(report["facts"], json!({"distribution": "talos", "versions": versions}));
    assert_eq!(live(&paste(&files.map(|(_, text)| text).concat())), expected, "and so does a dump to standard output");
}

#[test]
fn events_say_the_same_as_json_and_as_a_table() {
    let row = |[kind, name, reason, message]: [&str; 4]| {
        format!("lab 20s Warning {reason} {}/{name} {message}\n", kind.to_lowercase())
    };
    assert_eq!(live(&paste(&events())), OF_EVENTS);
    assert_eq!(
        live(&paste(&format!("NAMESPACE LAST SEEN TYPE REASON OBJECT MESSAGE\n{}", EVENTS.map(row).concat()))),
        OF_EVENTS
    );
}

#[test]
fn a_failure_in_a_log_and_in_an_event_is_one_finding() {
    let line = |minute| {
        format!(
            "2026-03-02T10:{minute:02}:00Z cp1 kube-controller-manager[9]: sync \"lab/mail-6f7d9\" failed with {QUOTA}\n"
        )
    };
    let report = replay(&[("events.json", events()), ("journal.log", (0..20).map(line).collect())]);
    assert_eq!(live(&report), OF_EVENTS);
}

#[test]
fn a_series_of_events_lasts_as_long_as_it_says() {
    let report = paste(
        "Events:
  Type     Reason     Age                   From     Message
  ----     ------     ----                  ----     -------
  Warning  Unhealthy  3m (x260 over 5h)     kubelet  Liveness probe failed: HTTP probe failed with statuscode: 503
  Warning  BackOff    71s (x1180 over 5h)   kubelet  Back-off restarting failed container till in pod till-0_lab(5e1f)
",
    );
    assert_eq!(live(&report), ["kubelet-liveness-failing till-0"]);
    assert_eq!(report["problems"][0]["standing"], "active");
    let symptom = alert(&report, &report["problems"][0]["symptoms"][0]);
    assert_eq!(
        (&symptom["signature"], &symptom["count"], seconds(symptom)),
        (&json!("kubelet-crash-loop"), &json!(1180), 5 * 3600 - 71)
    );
}

#[test]
fn an_old_event_pasted_without_its_object_is_still_suspected() {
    let report = paste(&format!("Warning  FailedScheduling  50m  default-scheduler  {NO_ROOM}\n"));
    assert_eq!(live(&report), ["scheduler-insufficient-resources -"]);
    assert_eq!(report["problems"][0]["standing"], "suspected");
}

#[test]
fn a_ready_pod_has_got_over_its_events_and_a_pending_one_has_not() {
    let report = paste(&format!(
        "Name:        door
Namespace:   lab
Node:        n1/10.0.0.1
Start Time:  Mon, 02 Mar 2026 09:00:00 +0000
Status:      Running
Containers:
  door:
    State:      Running
      Started:  Mon, 02 Mar 2026 09:00:20 +0000
Conditions:
  Type   Status
  Ready  True
Events:
  Type     Reason       Age                From               Message
  Normal   Scheduled    90s                default-scheduler  Successfully assigned lab/door to n1
  Warning  FailedMount  80s (x4 over 89s)  kubelet            MountVolume.SetUp failed for volume \"keys\" : secret \"keys\" not found

Name:        solver
Namespace:   lab
Node:        <none>
Status:      Pending
Conditions:
  Type           Status
  PodScheduled   False
Events:
  Type     Reason            Age  From               Message
  Warning  FailedScheduling  55m  default-scheduler  {NO_ROOM}
"
    ));
    assert_eq!(live(&report), ["scheduler-insufficient-resources solver"]);
    assert_eq!(
        (&report["problems"][0]["standing"], &first(&report)["last_seen"]),
        (&json!("active"), &json!("2026-03-02T09:01:30.000000Z"))
    );
}

#[test]
fn a_table_of_pods_names_each_broken_one() {
    let report = paste(
        "NAME   READY   STATUS                       RESTARTS      AGE
p1     0/1     ErrImagePull                 0             50m
p2     0/1     OOMKilled                    12 (3m ago)   50m
p3     0/1     CreateContainerConfigError   0             50m
p4     1/2     CrashLoopBackOff             90 (4m ago)   8h
p5     0/1     Evicted                      0             50m
p6     1/1     Running                      1 (9d ago)    30d
p7     0/1     Completed                    0             50m
p8     0/1     ContainerCreating            0             3s
",
    );
    let expected = [
        "image-pull-failed p1",
        "kubelet-container-oom-killed p2",
        "kubelet-crash-loop p4",
        "kubelet-pod-evicted p5",
        "pod-container-config-error p3",
    ];
    assert_eq!(live(&report), expected);
}

#[test]
fn a_table_of_operators_names_each_degraded_one() {
    let report = paste(
        "NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
dns       4.16.2    True        False         True       3h
network             True        True          True       3h
storage   4.16.2    True        False         False      3h
",
    );
    assert_eq!(live(&report), ["cluster-operator-degraded dns", "cluster-operator-degraded network"]);
}

#[test]
fn a_condition_lasts_from_its_transition_to_the_last_heartbeat() {
    let message = "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:cni plugin not initialized";
    let report = paste(&list("Node", json!([node("n1", "False", message)])));
    assert_eq!(live(&report), ["cni-not-configured n1"]);
    assert_eq!((&first(&report)["host"], seconds(first(&report))), (&json!("n1"), 11 * 3600));
}

#[test]
fn an_event_after_a_log_keeps_its_own_time_and_node() {
    let log = "==== START logs for container dns of pod kube-system/dns ====\nI0302 18:00:00.000000 1 main.go:9] ready\n\
        ==== END logs for container dns of pod kube-system/dns ====\n";
    let event = json!({
        "involvedObject": {"kind": "Node", "name": "n3"}, "lastTimestamp": "2026-03-02T08:01:02Z",
        "reason": "SystemOOM", "message": "System OOM encountered, victim process: java, pid: 77",
    });
    let report = paste(&format!("{log}{}", list("Event", json!([event]))));
    let finding = &report["findings"][0];
    assert_eq!((&finding["host"], &finding["first_seen"]), (&json!("n3"), &json!("2026-03-02T08:01:02.000000Z")));
}

#[test]
fn the_logs_inside_a_json_or_yaml_dump_are_read() {
    let log = "==== START logs for container etcd of pod kube-system/store ====\n\
        2026-03-02T10:00:00Z etcdserver: mvcc: database space exceeded\n==== END logs for container etcd of pod kube-system/store ====\n";
    let json =
        list("Pod", json!([{"metadata": {"name": "store", "namespace": "kube-system"}, "spec": {"nodeName": "cp2"}}]));
    let yaml = "apiVersion: v1\nitems:\n- metadata:\n    name: store\n    namespace: kube-system\n  spec:\n    nodeName: cp2\nkind: PodList\n";
    for (name, objects) in [("dump.json", &*json), ("dump.txt", yaml)] {
        let report = replay(&[(name, format!("{objects}{log}"))]);
        assert_eq!(
            (&first(&report)["signature"], &first(&report)["host"]),
            (&json!("etcd-database-full"), &json!("cp2"))
        );
    }
}

#[test]
fn facts_that_rule_a_signature_out_silence_it_and_unknown_ones_do_not() {
    let scratch = Scratch::new();
    scratch.write("own.yaml", "{id: old-bug, match: the lease is stuck, applies_to: {kubernetes: '< 1.30'}}");
    let findings = |version: &str| {
        let start = format!("2026-03-02T10:00:05Z n1 kubelet[7]: \"Kubelet version\" kubeletVersion=\"{version}\"\n");
        let log = format!("2026-03-02T10:00:00Z n1 kubelet[7]: the lease is stuck\n{start}");
        scratch.run_with_input("replay -o json --no-builtin --signatures own.yaml", log).json()["findings"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(["v1.29.3", "v1.31.0", ""].map(findings), [1, 0, 1]);
}

#[test]
fn an_object_past_a_limit_is_named_and_the_others_count() {
    let deep = format!("{{\"status\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    let text = events().replacen("\"items\": [", &format!("\"items\": [\n    {deep},"), 1);
    let ran = Scratch::new().run_with_input("replay -o json", text).exits(2);
    assert!(ran.stderr.contains("is nested more than 128 levels deep"), "{ran:?}");
    assert_eq!(live(&ran.json()), OF_EVENTS);
}

const PODS: &str = "NAME   READY   STATUS   RESTARTS   AGE\n";

fn standing(report: &Value) -> [&str; 2] {
    ["standing", "severity"].map(|key| report["problems"][0][key].as_str().unwrap())
}

#[test]
fn a_node_that_is_not_ready_is_an_error_unless_it_is_starting() {
    let silent = |name| json!({"type": name, "status": "Unknown", "message": "Kubelet stopped posting node status.", "lastTransitionTime": "2026-03-02T10:00:00Z"});
    let node = json!({"kind": "Node", "metadata": {"name": "n7"}, "status": {"conditions": [silent("DiskPressure"), silent("Ready")]}});
    let table = |age| format!("NAME   STATUS     ROLES    AGE   VERSION\nn7     NotReady   <none>   {age}   v1.31.1\n");
    for text in [list("Node", json!([node])), table("12d")] {
        let report = paste(&text);
        assert_eq!(standing(&report), ["active", "error"], "{text}");
        assert!(first(&report)["evidence"][0]["text"].as_str().unwrap().starts_with("Node Ready="));
        assert!(first(&report)["remedy"].as_str().unwrap().contains("describe node n7"), "{report:#}");
    }
    assert_eq!(standing(&paste(&table("40s")))[1], "warning");
}

#[test]
fn a_running_pod_that_keeps_restarting_is_in_a_crash_loop() {
    let rows = "a 1/1 Running 340 (2m ago) 60d\nb 0/1 Running 25 (9s ago) 2h\nrebooted 1/1 Running 12 (1m ago) 200d\n\
        settled 1/1 Running 340 (3d ago) 60d\nwaited 1/1 Running 3 (2m ago) 4m\n";
    let report = paste(&format!("{PODS}{rows}"));
    assert_eq!(live(&report), ["pod-container-restarting a", "pod-container-restarting b"]);
    assert!(first(&report)["cause"].as_str().unwrap().contains("340 times"));
}

#[test]
fn tables_show_workloads_claims_and_pods_that_are_down() {
    let workloads = "NAME   READY   UP-TO-DATE   AVAILABLE   AGE\ndown   0/2     2            0           9d\n\
        new    0/2     2            0           20s\noff    0/0     0            0           9d\n";
    assert_eq!(live(&paste(workloads)), ["workload-no-pod-ready down"]);
    let claims = "NAME   STATUS    VOLUME   CAPACITY   AGE\na      Pending                       2d\n\
        b      Lost      v1       0          2d\nc      Bound     v2       1Gi        2d\n";
    assert_eq!(live(&paste(claims)), ["claim-lost b", "claim-pending a"]);
    let unused = "9s Normal WaitForFirstConsumer persistentvolumeclaim/a waiting for first consumer to be created before binding\n";
    assert_eq!(live(&paste(&format!("{claims}\n{unused}"))), ["claim-lost b"]);
    let pods = format!("{PODS}a 0/1 Unknown 0 3h\nb 0/1 UnexpectedAdmissionError 0 3h\n");
    assert_eq!(live(&paste(&pods)), ["pod-admission-error b", "pod-state-unknown a"]);
}

#[test]
fn a_later_event_ends_the_failure_of_an_earlier_step_but_no_crash_loop() {
    let text = format!(
        "LAST SEEN TYPE REASON OBJECT MESSAGE
20m (x9 over 40m) Warning FailedScheduling pod/placed {NO_ROOM}
19m Normal Scheduled pod/placed Successfully assigned lab/placed to n1
3m (x90 over 40m) Warning BackOff pod/looping Back-off restarting failed container
1m Normal Started pod/looping Started container app
"
    );
    assert_eq!(live(&paste(&text)), ["kubelet-crash-loop looping"]);
}

const STARTED: &str = "Name:        till
Namespace:   lab
Node:        n1/10.0.0.1
Start Time:  Mon, 02 Mar 2026 09:00:00 +0000
Status:      Running
";

#[test]
fn a_command_that_finishes_is_the_cause_of_its_loop_unless_a_probe_stops_it() {
    let text = format!(
        "{STARTED}Containers:
  clerk:
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       Completed
      Exit Code:    0
      Finished:     Mon, 02 Mar 2026 09:30:00 +0000
    Restart Count:  9
"
    );
    let report = paste(&text);
    assert_eq!(live(&report), ["pod-command-finishes till"]);
    assert!(first(&report)["remedy"].as_str().unwrap().contains("-c clerk"));
    let probe = "Events:\n  Warning  Unhealthy  1m (x27 over 29m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 500\n";
    assert_eq!(live(&paste(&format!("{text}{probe}"))), ["kubelet-liveness-failing till"]);
}

#[test]
fn leftovers_and_one_pod_that_is_going_are_no_problem() {
    let rows = "old-b2c4d 0/1 Error 0 20d\nretried-x5z7q 0/1 Error 0 9m\nretried-k8m2n 0/1 Completed 0 8m\n\
        going 1/1 Terminating 0 3d\n";
    assert_eq!(live(&paste(&format!("{PODS}{rows}"))), [""; 0]);
    let rows = "new-t6v8w 0/1 Error 0 30m\nother-k8m2n 0/1 Completed 0 8m\n";
    assert_eq!(live(&paste(&format!("{PODS}{rows}"))), ["pod-container-failed new-t6v8w"]);
    assert_eq!(live(&paste(&format!("{PODS}going 1/1 Terminating 0 3d\n"))), ["kubelet-pod-stuck-terminating going"]);
}

#[test]
fn an_event_is_no_older_than_its_pod() {
    let events = "Events:\n  Warning  Unhealthy  2s (x300 over 50m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 500\n";
    assert_eq!(first(&paste(&format!("{STARTED}{events}")))["first_seen"], "2026-03-02T09:00:00.000000Z");
}
