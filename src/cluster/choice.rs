//! Which logs are worth reading, the likeliest to hold the cause first.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;

use super::Options;
use crate::objects::{Container, Object, Stage, State, Truth};
use crate::time::{Period, Time};

/// The pods of one workload mostly fail alike.
const PODS_OF_A_WORKLOAD: usize = 3;
const MAX_POD_LOGS: usize = 400;
const MAX_NODES: usize = 20;
/// Unless `--since` says otherwise: how far back a healthy pod's log is read, and how long ago a crash may have been.
const RECENT: Period = Period::minutes(60);

const CONTROL_PLANE: [&str; 4] = ["etcd-", "kube-apiserver-", "kube-controller-manager-", "kube-scheduler-"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub node: CompactString,
    pub log: LogOf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogOf {
    Container {
        namespace: CompactString,
        pod: CompactString,
        container: CompactString,
        run: Run,
    },
    Service(&'static str),
    /// OpenShift's kubelet serves all of it, with the kernel's messages.
    Journal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Previous,
    /// Of a container in trouble, whose last words may be old.
    Current,
    CurrentSince(Time),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    TroubledSystemPod,
    TroubledPod,
    ControlPlane,
    /// The network or storage agent beside a pod in trouble.
    SystemPodNearTrouble,
    SystemPod,
}

pub fn logs(pods: &[&Object], nodes: &[&Object], options: &Options, now: Time) -> Vec<Wanted> {
    let since = options.since.unwrap_or(now - RECENT);
    let readiness = |node: &Object| node.condition("Ready").map_or(Truth::Unknown, |ready| ready.status);
    let named =
        |status| nodes.iter().filter(move |node| readiness(node) == status).filter_map(|node| node.id.name.as_ref());
    let silent: BTreeSet<_> = named(Truth::Unknown).collect();
    let with_trouble = pods.iter().filter(|pod| is_troubled(pod, since)).filter_map(|pod| pod.node.as_ref());
    let troubled: BTreeSet<_> = with_trouble.chain(named(Truth::False)).chain(silent.iter().copied()).collect();

    let mut ranked = Vec::from_iter(pods.iter().filter_map(|pod| {
        let node = pod.node.as_ref()?;
        // A kubelet that has gone silent seldom answers, and each request to it takes the longest.
        Some((silent.contains(node), rank(pod, troubled.contains(node), since)?, &pod.id, *pod))
    }));
    ranked.sort_by_key(|&(is_silent, rank, id, _)| (is_silent, rank, id));
    let mut turns = BTreeMap::new();
    let mut chosen = Vec::from_iter(ranked.into_iter().filter_map(|(is_silent, rank, id, pod)| {
        let turn = turns.entry((&id.namespace, workload(id.name.as_deref()?), rank <= Rank::TroubledPod)).or_insert(0);
        *turn += 1;
        (*turn <= PODS_OF_A_WORKLOAD).then_some(((is_silent, rank, *turn), pod))
    }));
    chosen.sort_by_key(|(order, _)| *order);

    let urgent = chosen.partition_point(|((is_silent, rank, _), _)| !is_silent && *rank <= Rank::TroubledPod);
    let of_pods = |pods: &[((bool, Rank, usize), &Object)]| {
        Vec::from_iter(pods.iter().flat_map(|((_, rank, _), pod)| of_pod(pod, *rank, since)))
    };
    let mut wanted = of_pods(&chosen[..urgent]);
    wanted.truncate(MAX_POD_LOGS);
    let room = MAX_POD_LOGS - wanted.len();
    if options.node_logs {
        let mut nodes = nodes.to_vec();
        nodes.sort_by_key(|node| {
            (readiness(node) == Truth::True, !node.id.name.as_ref().is_some_and(|name| troubled.contains(name)))
        });
        wanted.extend(nodes.into_iter().take(MAX_NODES).flat_map(of_node));
    }
    wanted.extend(of_pods(&chosen[urgent..]).into_iter().take(room));
    wanted
}

fn rank(pod: &Object, is_near_trouble: bool, since: Time) -> Option<Rank> {
    let (namespace, name) = (pod.id.namespace.as_deref()?, pod.id.name.as_deref()?);
    let is_system = namespace.ends_with("-system")
        || ["kube-", "openshift-", "tigera-", "calico-", "cilium", "rook-"]
            .iter()
            .any(|start| namespace.starts_with(start));
    Some(match is_troubled(pod, since) {
        true if is_system => Rank::TroubledSystemPod,
        true => Rank::TroubledPod,
        false if !is_system || !pod.is_in_phase("Running") => return None,
        false if CONTROL_PLANE.iter().any(|start| name.starts_with(start)) => Rank::ControlPlane,
        false if is_near_trouble => Rank::SystemPodNearTrouble,
        false => Rank::SystemPod,
    })
}

fn is_troubled(pod: &Object, since: Time) -> bool {
    let is_unready = pod.condition("Ready").is_none_or(|ready| ready.status != Truth::True);
    let has_crashed = pod.containers.iter().any(|each| has_failed(&each.state, since) || has_failed(&each.last, since));
    has_crashed || is_unready && !pod.is_in_phase("Succeeded") && !pod.is_in_phase("Failed")
}

fn has_failed(state: &Option<State>, since: Time) -> bool {
    let is_recent =
        |state: &State| state.finished.and_then(|when| when.exact()).is_none_or(|finished| finished >= since);
    state.as_ref().is_some_and(|state| state.has_failed() && is_recent(state))
}

/// A pod's name without the number or the random endings that its controllers gave it.
fn workload(mut name: &str) -> &str {
    // Kubernetes leaves vowels out of the endings that it generates.
    let is_generated = |end: &str| {
        end.bytes().all(|byte| byte.is_ascii_digit()) || end.len() >= 5 && !end.contains(['a', 'e', 'i', 'o', 'u', 'y'])
    };
    for _ in 0..2 {
        name = name.rsplit_once('-').filter(|(_, end)| is_generated(end)).map_or(name, |(start, _)| start);
    }
    name
}

fn of_pod(pod: &Object, rank: Rank, since: Time) -> impl Iterator<Item = Wanted> {
    let runs = move |container: &Container| {
        let state = container.state.as_ref();
        let stage = state.map(|state| state.stage);
        let current = match stage {
            Some(Stage::Running) if rank > Rank::TroubledPod => Some(Run::CurrentSince(since)),
            Some(Stage::Running) => Some(Run::Current),
            Some(Stage::Terminated) => state.is_some_and(State::has_failed).then_some(Run::Current),
            // While a container waits, its log is that of the run before.
            Some(Stage::Waiting) | None => None,
        };
        let wants_previous =
            stage == Some(Stage::Waiting) && container.last.is_some() || has_failed(&container.last, since);
        current.into_iter().chain(wants_previous.then_some(Run::Previous))
    };
    pod.containers.iter().flat_map(move |each| {
        runs(each).filter_map(|run| {
            let (namespace, name, container) = (pod.id.namespace.clone()?, pod.id.name.clone()?, each.name.clone()?);
            Some(Wanted { node: pod.node.clone()?, log: LogOf::Container { namespace, pod: name, container, run } })
        })
    })
}

fn of_node(node: &Object) -> Vec<Wanted> {
    let (Some(name), software) = (&node.id.name, node.software.clone().unwrap_or_default()) else { return Vec::new() };
    let runtime = match software.runtime.split(':').next() {
        Some("cri-o") => "crio",
        Some("docker") => "docker",
        _ => "containerd",
    };
    let logs = if software.operating_system.contains(" CoreOS") && runtime == "crio" {
        vec![LogOf::Journal]
    } else if software.kubelet.contains("+k3s") {
        ["k3s", "k3s-agent"].map(LogOf::Service).into()
    } else if software.kubelet.contains("+rke2") {
        ["rke2-server", "rke2-agent"].map(LogOf::Service).into()
    } else {
        ["kubelet", runtime].map(LogOf::Service).into()
    };
    logs.into_iter().map(|log| Wanted { node: name.clone(), log }).collect()
}
