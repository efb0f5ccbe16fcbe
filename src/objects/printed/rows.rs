//! What a row says in each of the tables that `kubectl get`, `events` and `describe` print.

use super::table::{Row, Table};
use super::words::{self, Seen, age, cell, is_name};
use crate::objects::model::{
    Condition, Container, Event, Object, Reference, Replicas, Software, Stage, State, Truth, When, Words, container_in,
    given,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    Events,
    Conditions,
    Pods,
    Nodes,
    Claims,
    Workloads(&'static str),
    /// Objects of this kind, with a column for each of their conditions.
    Statuses(&'static str),
}

pub enum Parsed {
    Event(Event),
    Condition(Condition, Option<When>),
    Object(Object),
}

impl Rows {
    pub fn under(table: &Table) -> Option<Self> {
        let kinds: [(&[&str], Self); 13] = [
            (&["REASON", "MESSAGE", "LASTSEEN"], Self::Events),
            (&["REASON", "MESSAGE", "AGE", "FROM"], Self::Events),
            (&["NAME", "READY", "STATUS", "RESTARTS"], Self::Pods),
            (&["NAME", "STATUS", "AGE", "VERSION"], Self::Nodes),
            (&["NAME", "STATUS", "VOLUME", "CAPACITY"], Self::Claims),
            (&["NAME", "DESIRED", "READY", "UP-TO-DATE"], Self::Workloads("DaemonSet")),
            (&["NAME", "DESIRED", "CURRENT", "READY"], Self::Workloads("ReplicaSet")),
            (&["NAME", "READY", "UP-TO-DATE"], Self::Workloads("Deployment")),
            (&["NAME", "AVAILABLE", "PROGRESSING", "SINCE", "STATUS"], Self::Statuses("ClusterVersion")),
            (&["NAME", "AVAILABLE", "PROGRESSING", "SINCE"], Self::Statuses("ClusterOperator")),
            (&["NAME", "UPDATED", "UPDATING", "DEGRADED"], Self::Statuses("MachineConfigPool")),
            (&["NAME", "SERVICE", "AVAILABLE"], Self::Statuses("APIService")),
            (&["TYPE", "STATUS"], Self::Conditions),
        ];
        let rows = kinds.into_iter().find(|(headings, _)| table.has(headings))?.1;
        (rows != Self::Conditions || !table.has(&["NAME"])).then_some(rows)
    }

    /// `None` if the line is no row of this table.
    pub fn parse(self, table: &Table, text: &str, line: u64) -> Option<Parsed> {
        table.readings(text).find_map(|row| match self {
            Self::Events => event(&row, line).map(Parsed::Event),
            Self::Conditions => condition(&row, line),
            Self::Pods => pod(&row, line).map(Parsed::Object),
            Self::Nodes => node(&row, line).map(Parsed::Object),
            Self::Claims => claim(&row, line).map(Parsed::Object),
            Self::Workloads(kind) => workload(kind, &row, line).map(Parsed::Object),
            Self::Statuses(kind) => statuses(kind, &row, line).map(Parsed::Object),
        })
    }
}

/// Reads a row that came without its header, if its cells leave no doubt about what it is.
pub fn without_header(text: &str, line: u64) -> Option<Parsed> {
    let mut rest = text;
    let cells: [&str; 5] = std::array::from_fn(|_| {
        let (first, after) = cell(rest);
        rest = after;
        first
    });
    let (headings, rows) = match cells {
        [kind, _, _, from, next] if is_event_type(kind) && is_writer(from, next, text) => {
            ("TYPE REASON AGE FROM MESSAGE", Rows::Events)
        }
        [kind, ..] if is_event_type(kind) => ("TYPE REASON AGE MESSAGE", Rows::Events),
        [_, kind, ..] if is_event_type(kind) => ("LASTSEEN TYPE REASON OBJECT MESSAGE", Rows::Events),
        [_, _, kind, ..] if is_event_type(kind) => ("NAMESPACE LASTSEEN TYPE REASON OBJECT MESSAGE", Rows::Events),
        [_, ready, ..] if fraction(ready).is_some() => ("NAME READY STATUS RESTARTS AGE IP NODE REST", Rows::Pods),
        [_, _, ready, ..] if fraction(ready).is_some() => {
            ("NAMESPACE NAME READY STATUS RESTARTS AGE IP NODE REST", Rows::Pods)
        }
        [_, status, _, _, version] if status.contains("Ready") && version.starts_with('v') => {
            ("NAME STATUS ROLES AGE VERSION REST", Rows::Nodes)
        }
        [_, _, second, third, _]
            if [second, third].iter().all(|text| matches!(*text, "True" | "False" | "Unknown")) =>
        {
            ("NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE", Rows::Statuses("ClusterOperator"))
        }
        [_, "True" | "False" | "Unknown", heartbeat, since, _] if heartbeat.contains(", ") && since.contains(", ") => {
            ("TYPE STATUS LASTHEARTBEATTIME LASTTRANSITIONTIME REASON MESSAGE", Rows::Conditions)
        }
        _ => return None,
    };
    rows.parse(&Table::of(headings), text, line)
}

fn is_event_type(text: &str) -> bool {
    matches!(text, "Normal" | "Warning")
}

/// The From column may be empty. Where the row has kept its gaps, a message's first word has none after it.
fn is_writer(word: &str, next: &str, row: &str) -> bool {
    let has_gap = |text: &str| text.contains("  ") || text.contains('\t');
    let after = row.split_once(word).map_or("", |(_, after)| after);
    next.is_empty()
        || !has_gap(row)
        || after.starts_with("  ")
        || after.starts_with('\t')
        || word.starts_with("kubelet")
}

fn fraction(text: &str) -> Option<Replicas> {
    let (ready, wanted) = text.split_once('/')?;
    Some(Replicas { ready: ready.parse().ok()?, wanted: wanted.parse().ok()? })
}

fn event(row: &Row, line: u64) -> Option<Event> {
    let seen = Seen::parse(row.first_of(&["LASTSEEN", "AGE"]))?;
    let reason = row.get("REASON");
    if row.has("TYPE") && !is_event_type(row.get("TYPE")) || reason.is_empty() {
        return None;
    }
    let namespace = row.get("NAMESPACE");
    let about = match row.get("OBJECT") {
        // Before 1.14, the name column held the Event's own, which is its object's and a number.
        "" => {
            let name = row.get("NAME").rsplit_once('.').map_or(row.get("NAME"), |(name, _)| name);
            Reference { kind: words::kind(row.get("KIND")), name: given(name), namespace: given(namespace) }
        }
        object => words::reference(object, namespace)?,
    };
    let source = row.first_of(&["FROM", "SOURCE"]).trim_matches(['{', '}']);
    let (writer, node) = source.split_once([',', ' ']).unwrap_or((source, ""));
    // From 1.35 on, `describe` puts the container before the message.
    let message = row.get("MESSAGE");
    let (path, message) =
        message.split_once(": ").filter(|(path, _)| container_in(path).is_some()).unwrap_or(("", message));
    Some(Event {
        about,
        container: container_in(path).or_else(|| container_in(row.first_of(&["SUBOBJECT", "SUBOBJECTPATH"]))),
        words: Words::new(reason, message, line),
        writer: given(writer),
        node: given(node.trim()).filter(|_| writer == "kubelet"),
        count: row.get("COUNT").parse().unwrap_or(seen.count).max(1),
        first: age(row.get("FIRSTSEEN")).or(seen.first),
        last: seen.last,
    })
}

fn condition(row: &Row, line: u64) -> Option<Parsed> {
    let condition = Condition {
        name: given(row.get("TYPE"))?,
        status: Truth::parse(row.get("STATUS")).filter(|status| status.word() == row.get("STATUS"))?,
        words: Words::new(row.get("REASON"), row.get("MESSAGE"), line),
        since: When::parse(row.get("LASTTRANSITIONTIME")),
    };
    Some(Parsed::Condition(condition, When::parse(row.get("LASTHEARTBEATTIME"))))
}

fn named(kind: &str, row: &Row, line: u64) -> Option<Object> {
    let (name, namespace) = (row.get("NAME"), row.get("NAMESPACE"));
    let plain = || Reference { kind: Some(kind.into()), name: Some(name.into()), namespace: given(namespace) };
    let id = words::reference(name, namespace).unwrap_or_else(plain);
    let object = Object { id, created: age(row.get("AGE")), words: Words::new("", "", line), ..Object::default() };
    is_name(object.id.name.as_deref()?).then_some(object)
}

fn plain_condition(name: &str, holds: bool, since: Option<When>, line: u64) -> Condition {
    let status = if holds { Truth::True } else { Truth::False };
    Condition { name: name.into(), status, words: Words::new("", "", line), since }
}

/// The STATUS column holds the pod's phase or its own reason, unless one of its containers has a reason to give.
fn pod(row: &Row, line: u64) -> Option<Object> {
    let ready = fraction(row.get("READY"))?;
    let (restarts, last_exit) = row.get("RESTARTS").split_once(" (").unwrap_or((row.get("RESTARTS"), ""));
    let mut container = Container { restarts: restarts.parse().ok()?, ..Container::default() };
    let last_exit = last_exit.strip_suffix(" ago)").and_then(age);
    let status = row.get("STATUS");
    if !status.starts_with(|c: char| c.is_ascii_uppercase()) || Seen::parse(row.get("AGE")).is_none() {
        return None;
    }
    let mut pod = Object { node: given(row.get("NODE")), ..named("Pod", row, line)? };
    let reason = status.strip_prefix("Init:").unwrap_or(status);
    let state = |stage, reason| Some(State::new(stage, Words::new(reason, "", line)));
    let phase = match reason {
        "Completed" | "Succeeded" => "Succeeded",
        "Pending" | "Failed" | "Unknown" => reason,
        "SchedulingGated" => return Some(pod),
        "Terminating" => {
            // The column does not say since when.
            pod.words.reason = reason.into();
            "Running"
        }
        "Running" | "NotReady" => {
            container.state = state(Stage::Running, "");
            "Running"
        }
        _ if is_pod_reason(reason) => {
            pod.words.reason = reason.into();
            "Failed"
        }
        _ if is_exit_reason(reason) => {
            let exit_code = reason.strip_prefix("ExitCode:").and_then(|code| code.parse().ok());
            let ended = state(Stage::Terminated, if exit_code.is_some() { "Error" } else { reason });
            container.state = ended.map(|ended| State { exit_code, ..ended });
            if container.restarts == 0 { "Failed" } else { "Running" }
        }
        _ => {
            container.state =
                state(Stage::Waiting, if fraction(reason).is_some() { "PodInitializing" } else { reason });
            if container.restarts == 0 { "Pending" } else { "Running" }
        }
    };
    // The column says when the last run ended, but not how.
    container.last = last_exit.map(|finished| State {
        exit_code: Some(0),
        finished: Some(finished),
        ..State::new(Stage::Terminated, Words::new("", "", line))
    });
    if container.state.is_some() && phase != "Failed" {
        let is_ready = ready.ready == ready.wanted && reason == "Running";
        // A pod that is still Pending has never been ready.
        let since = if phase == "Pending" { pod.created } else { last_exit };
        pod.conditions.push(plain_condition("Ready", is_ready, since, line));
        pod.containers.push(container);
    } else if container.state.is_some() {
        pod.containers.push(container);
    } else if phase == "Pending" {
        // Whether a scheduler has turned it down, the row does not say.
        let placed = if pod.node.is_some() { "Ready" } else { "PodScheduled" };
        pod.conditions.push(plain_condition(placed, false, pod.created, line));
    }
    Some(Object { phase: Some(phase.into()), ..pod })
}

/// Why the kubelet turned a whole pod away or ended it.
fn is_pod_reason(reason: &str) -> bool {
    reason.starts_with("OutOf")
        || reason.starts_with("Node")
        || reason.ends_with("AdmissionError")
        || reason.ends_with("AffinityError")
        || matches!(
            reason,
            "Evicted" | "Preempting" | "Shutdown" | "Terminated" | "DeadlineExceeded" | "SysctlForbidden"
        )
}

fn is_exit_reason(reason: &str) -> bool {
    reason.starts_with("ExitCode:")
        || reason.starts_with("Signal:")
        || matches!(reason, "Error" | "OOMKilled" | "StartError" | "ContainerCannotRun" | "ContainerStatusUnknown")
}

fn node(row: &Row, line: u64) -> Option<Object> {
    let status =
        row.get("STATUS").split(',').next().filter(|status| matches!(*status, "Ready" | "NotReady" | "Unknown"))?;
    let software = Software {
        kubelet: row.get("VERSION").split_whitespace().next()?.into(),
        kernel: row.get("KERNEL-VERSION").into(),
        operating_system: row.get("OS-IMAGE").into(),
        runtime: row.get("CONTAINER-RUNTIME").into(),
        addresses: given(row.get("INTERNAL-IP")).into_iter().collect(),
        ..Software::default()
    };
    let conditions = vec![plain_condition("Ready", status == "Ready", None, line)];
    Some(Object { conditions, software: Some(software.into()), ..named("Node", row, line)? })
}

fn claim(row: &Row, line: u64) -> Option<Object> {
    let phase = Some(row.get("STATUS")).filter(|phase| matches!(*phase, "Bound" | "Pending" | "Lost"))?;
    Some(Object { phase: Some(phase.into()), ..named("PersistentVolumeClaim", row, line)? })
}

fn workload(kind: &str, row: &Row, line: u64) -> Option<Object> {
    let apart = || Some(Replicas { ready: row.get("READY").parse().ok()?, wanted: row.get("DESIRED").parse().ok()? });
    Some(Object { replicas: Some(fraction(row.get("READY")).or_else(apart)?), ..named(kind, row, line)? })
}

fn statuses(kind: &str, row: &Row, line: u64) -> Option<Object> {
    let mut object = named(kind, row, line)?;
    // In the order in which they claim the row's one message.
    let columns = [
        ("Degraded", Truth::True),
        ("Failing", Truth::True),
        ("Available", Truth::False),
        ("Progressing", Truth::True),
    ];
    let mut message = Some(row.first_of(&["MESSAGE", "STATUS"]));
    for (name, telling) in columns {
        let text = row.get(&name.to_ascii_uppercase());
        let (status, reason) =
            text.split_once(" (").map_or((text, ""), |(status, reason)| (status, reason.trim_end_matches(')')));
        if status.is_empty() {
            continue;
        }
        let status = Truth::parse(status)?;
        let words = Words::new(reason, message.take_if(|_| status == telling).unwrap_or_default(), line);
        // The column is the age of this one condition.
        let dated = if kind == "ClusterVersion" { "Progressing" } else { "Available" };
        let since = age(row.get("SINCE")).filter(|_| name == dated);
        object.conditions.push(Condition { name: name.into(), status, words, since });
    }
    if row.has("SINCE") && !row.get("SINCE").is_empty() && Seen::parse(row.get("SINCE")).is_none() {
        return None;
    }
    if kind == "ClusterVersion" {
        object.software = Some(Software { openshift: row.get("VERSION").into(), ..Software::default() }.into());
        // The table has no column for Failing, but its text says so.
        if let Some(text) = message.filter(|text| text.starts_with("Error while")) {
            object
                .conditions
                .push(Condition { words: Words::new("", text, line), ..plain_condition("Failing", true, None, line) });
        }
    }
    (!object.conditions.is_empty()).then_some(object)
}
