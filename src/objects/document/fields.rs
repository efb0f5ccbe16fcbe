//! Takes an Event or an object's status from a parsed document.

use super::value::Value;
use crate::objects::found::Found;
use crate::objects::model::{
    Condition, Container, Event, Object, Reference, Replicas, Software, Stage, State, Truth, Words, container_in, given,
};

/// `list_kind` is the kind of the list that `document` is an item of, or empty.
pub fn read(document: &Value, list_kind: &str, line: u64, found: &mut Found) {
    let stated = document.get("kind").text();
    let stated = if stated.is_empty() { list_kind.strip_suffix("List").unwrap_or_default() } else { stated };
    match stated {
        "Secret" | "ConfigMap" => {}
        // The API server's own way of saying that a request failed.
        "Status" => found.add_event(Event { words: words(document, "message", line), count: 1, ..Event::default() }),
        "" | "Event" if document.has("involvedObject") || document.has("regarding") => {
            found.add_event(event(document, line));
        }
        "Event" if document.has("message") || document.has("note") => found.add_event(event(document, line)),
        _ => {
            let object = object(document, stated, line);
            let has_status = !object.conditions.is_empty() || !object.containers.is_empty() || object.phase.is_some();
            let has_more = object.node.is_some() || object.replicas.is_some() || object.software.is_some();
            if has_status || has_more || !object.words.is_empty() {
                found.add_object(object);
            }
        }
    }
}

/// Both API groups show the same Events, and each Event may have the old fields, the new ones or both.
fn event(document: &Value, line: u64) -> Event {
    let about = document.first_of(&["involvedObject", "regarding"]);
    let (source, series) = (document.first_of(&["source", "deprecatedSource"]), document.get("series"));
    let first = document.first_of(&["firstTimestamp", "deprecatedFirstTimestamp", "eventTime"]).when();
    let last = series.get("lastObservedTime").when();
    let last = last.or_else(|| document.first_of(&["lastTimestamp", "deprecatedLastTimestamp"]).when());
    let last = last.or(first).or_else(|| document.get("metadata").get("creationTimestamp").when());
    let count = series.get("count").number().or_else(|| document.first_of(&["count", "deprecatedCount"]).number());
    let writer = given(source.get("component").text());
    let writer = writer.or_else(|| given(document.first_of(&["reportingComponent", "reportingController"]).text()));
    let node = given(source.get("host").text()).or_else(|| given(document.get("reportingInstance").text()));
    Event {
        about: reference(about.get("kind").text(), about),
        container: container_in(about.get("fieldPath").text()),
        words: words(document, if document.has("note") { "note" } else { "message" }, line),
        // Other writers put the name of their own pod or leader there.
        node: node.filter(|_| writer.as_deref() == Some("kubelet")),
        writer,
        count: count.unwrap_or(1).max(1),
        first: first.or(last),
        last,
    }
}

fn object(document: &Value, stated_kind: &str, line: u64) -> Object {
    let (metadata, spec) = (document.get("metadata"), document.get("spec"));
    // A paste may hold nothing but the status, or the status of one container.
    let is_part =
        stated_kind.is_empty() && !document.has("metadata") && !matches!(document.get("status"), Value::Map(_));
    let status = if is_part { document } else { document.get("status") };
    let statuses = ["initContainerStatuses", "containerStatuses"].into_iter().flat_map(|key| status.get(key).items());
    let statuses = statuses.chain(is_part.then_some(document)).map(|each| container(each, line));
    let containers: Vec<_> = statuses.filter(|each| each.state.is_some() || each.last.is_some()).collect();
    let conditions = status.get("conditions").items();
    let kind = match stated_kind {
        "" if !containers.is_empty() => "Pod",
        "" => kind_by_shape(spec, status),
        stated => stated,
    };
    // Custom resources and volumes have names of their own for it.
    let error =
        status.first_of(&["errorMessage", "failureMessage", "error", "lastError", "attachError", "detachError"]);
    let error = if error.has("message") { error.get("message") } else { error };
    let line = status.get("phase").line().or(metadata.get("name").line()).unwrap_or(line);
    let heartbeats = conditions.iter().filter_map(|condition| condition.get("lastHeartbeatTime").when());
    Object {
        id: reference(kind, metadata),
        uid: given(metadata.get("uid").text()).filter(|_| kind == "Pod"),
        node: given(spec.get("nodeName").text()).filter(|_| kind == "Pod"),
        created: metadata.get("creationTimestamp").when(),
        deleted: metadata.get("deletionTimestamp").when(),
        heartbeat: heartbeats.max_by_key(|when| when.exact()),
        phase: given(status.get("phase").text()),
        words: error.line().map_or_else(
            || words(status, "message", line),
            |line| Words::new(status.get("reason").text(), error.text(), line),
        ),
        conditions: conditions.iter().filter_map(|each| condition(each, line)).collect(),
        containers,
        replicas: replicas(kind, spec, status),
        software: software(kind, spec, status).map(Box::new),
    }
}

/// The items of the API's lists do not state their kind, and in YAML the list states its own only after them.
fn kind_by_shape(spec: &Value, status: &Value) -> &'static str {
    let has_condition = |name| status.get("conditions").items().iter().any(|each| each.get("type").text() == name);
    let has_heartbeat = status.get("conditions").items().iter().any(|each| each.has("lastHeartbeatTime"));
    let shapes = [
        (spec.has("nodeName") || status.has("qosClass") || has_condition("PodScheduled"), "Pod"),
        (status.has("nodeInfo") || has_heartbeat, "Node"),
        (status.has("desiredNumberScheduled"), "DaemonSet"),
        (status.has("updateRevision"), "StatefulSet"),
        (spec.has("progressDeadlineSeconds"), "Deployment"),
        (spec.has("backoffLimit"), "Job"),
        (spec.has("persistentVolumeReclaimPolicy"), "PersistentVolume"),
        (spec.has("volumeMode"), "PersistentVolumeClaim"),
        (status.has("machineCount"), "MachineConfigPool"),
        (status.get("desired").has("version"), "ClusterVersion"),
        (status.has("extension"), "ClusterOperator"),
        (status.has("fullyLabeledReplicas") || spec.has("replicas") && status.has("replicas"), "ReplicaSet"),
    ];
    shapes.into_iter().find_map(|(fits, kind)| fits.then_some(kind)).unwrap_or_default()
}

fn reference(kind: &str, names: &Value) -> Reference {
    // The kubelet's Events about its node state a namespace that a node does not have.
    let namespace = given(names.get("namespace").text()).filter(|_| kind != "Node");
    Reference { kind: given(kind), name: given(names.get("name").text()), namespace }
}

fn words(parent: &Value, message: &str, line: u64) -> Words {
    let (reason, message) = (parent.get("reason"), parent.get(message));
    Words::new(reason.text(), message.text(), message.line().or(reason.line()).unwrap_or(line))
}

fn condition(value: &Value, line: u64) -> Option<Condition> {
    Some(Condition {
        name: given(value.get("type").text())?,
        status: Truth::parse(value.get("status").text())?,
        words: words(value, "message", value.get("type").line().unwrap_or(line)),
        since: value.get("lastTransitionTime").when(),
    })
}

fn container(value: &Value, line: u64) -> Container {
    let runs = [value, value.get("lastState").get("terminated")];
    Container {
        name: given(value.get("name").text()),
        ids: runs.into_iter().filter_map(|run| given(run.get("containerID").text())).collect(),
        restarts: value.get("restartCount").number().unwrap_or(0),
        state: state(value.get("state"), line),
        last: state(value.get("lastState"), line),
    }
}

fn state(value: &Value, line: u64) -> Option<State> {
    let stages = [("waiting", Stage::Waiting), ("running", Stage::Running), ("terminated", Stage::Terminated)];
    let mut stages = stages.into_iter().map(|(key, stage)| (value.get(key), stage));
    let (value, stage) = stages.find(|(value, _)| matches!(value, Value::Map(_)))?;
    Some(State {
        exit_code: value.get("exitCode").number(),
        started: value.get("startedAt").when(),
        finished: value.get("finishedAt").when(),
        ..State::new(stage, words(value, "message", line))
    })
}

fn replicas(kind: &str, spec: &Value, status: &Value) -> Option<Replicas> {
    let (ready, wanted) = match kind {
        // A manifest that was never applied has no status, and says nothing about any cluster.
        _ if !matches!(status, Value::Map(entries) if !entries.is_empty()) => return None,
        "DaemonSet" => (status.get("numberReady"), status.get("desiredNumberScheduled")),
        "Deployment" | "StatefulSet" | "ReplicaSet" | "ReplicationController" => {
            (status.get("readyReplicas"), spec.get("replicas"))
        }
        _ => return None,
    };
    Some(Replicas { ready: ready.number().unwrap_or(0), wanted: wanted.number()? })
}

fn software(kind: &str, spec: &Value, status: &Value) -> Option<Software> {
    let info = |key| status.get("nodeInfo").get(key).text().to_owned();
    match kind {
        "Node" if status.has("nodeInfo") => Some(Software {
            kubelet: info("kubeletVersion"),
            kernel: info("kernelVersion"),
            operating_system: info("osImage"),
            runtime: info("containerRuntimeVersion"),
            provider: spec.get("providerID").text().into(),
            addresses: status
                .get("addresses")
                .items()
                .iter()
                .filter_map(|each| given(each.get("address").text()))
                .collect(),
            ..Software::default()
        }),
        "ClusterVersion" => {
            Some(Software { openshift: status.get("desired").get("version").text().into(), ..Software::default() })
        }
        _ => None,
    }
}
