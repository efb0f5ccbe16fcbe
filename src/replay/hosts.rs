//! Works out which host a message belongs to, once every log and manifest has been seen, and gives each one name.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use compact_str::CompactString;
use foldhash::HashMap;

use super::stream::Scanned;
use crate::correlate::Host;
use crate::input::Note;
use crate::layout::node_folder;
use crate::record::{Context, Owner};

/// The kubelet adds its node's name to the name of a static pod.
const STATIC_PODS: [&str; 6] =
    ["etcd-", "kube-apiserver-", "kube-controller-manager-", "kube-scheduler-", "kube-proxy-", "kube-vip-"];

#[derive(Default)]
pub struct Hosts {
    /// The node of each pod, by the pod's name and then its namespace.
    nodes: HashMap<String, BTreeMap<String, CompactString>>,
    /// A node's name, by each of its addresses and by the names of its folders.
    aliases: HashMap<CompactString, CompactString>,
    /// The name to show, by each of a host's short and full names.
    shown: HashMap<CompactString, CompactString>,
    /// The host of each folder that is one node's.
    folders: HashMap<String, CompactString>,
}

impl Hosts {
    /// `logs` are in order of name.
    pub fn new(logs: &[Scanned], notes: &[Note]) -> Self {
        let mut hosts = Self::default();
        let mut node_names = BTreeSet::new();
        for note in notes {
            match note {
                Note::Placed { namespace, pod, node } => {
                    let known = hosts.nodes.entry(pod.clone()).or_default().entry(namespace.clone());
                    keep_least(known.or_insert(node.into()), node);
                    node_names.insert(node.as_str());
                }
                Note::Alias { alias, node } => {
                    keep_least(hosts.aliases.entry(alias.into()).or_insert(node.into()), node);
                    node_names.insert(node.as_str());
                }
                Note::Node { folder, name } => {
                    keep_least(hosts.folders.entry(folder.clone()).or_insert(name.into()), name);
                }
                _ => {}
            }
        }
        hosts.learn_aliases(logs);
        hosts.choose_names(logs, &node_names);
        for folder in logs.iter().filter_map(|each| node_folder(&each.log.name)).collect::<BTreeSet<_>>() {
            let named = beside(logs, folder).flat_map(|each| each.log.context.host.iter().chain(stated_hosts(each)));
            if let Some(host) = only(named.map(|name| hosts.full_name(name))) {
                hosts.folders.entry(folder.to_owned()).or_insert(host);
            }
        }
        hosts
    }

    /// A folder may be named after an address of its node, or have a label after the node's name.
    fn learn_aliases(&mut self, logs: &[Scanned]) {
        let mut own_names = BTreeMap::<&CompactString, Vec<&CompactString>>::new();
        for each in logs {
            let Some(in_path) = &each.log.context.host else { continue };
            let name = &each.log.name;
            let declared = name.rmatch_indices('/').find_map(|(at, _)| self.folders.get(&name[..=at]));
            let has_label =
                |own: &&CompactString| name.contains("sosreport-") && in_path.starts_with(&format!("{}-", short(own)));
            let names = declared.into_iter().chain(stated_hosts(each).filter(|_| declared.is_none()));
            own_names.entry(in_path).or_default().extend(names.filter(|own| is_address(in_path) || has_label(own)));
        }
        for (in_path, names) in own_names {
            if let Some(name) = only(names.iter().map(|name| short(name))).and(names.into_iter().max()) {
                self.aliases.entry(in_path.clone()).or_insert(name.clone());
            }
        }
    }

    /// A short name and the one full name that it starts are the same host. It is shown as Kubernetes knows it, since
    /// that is the name that commands need, and otherwise in full.
    fn choose_names(&mut self, logs: &[Scanned], node_names: &BTreeSet<&str>) {
        let in_logs = logs.iter().flat_map(|each| each.log.context.host.iter().chain(stated_hosts(each)));
        let all = in_logs.chain(self.folders.values()).map(|name| self.aliases.get(name).unwrap_or(name).as_str());
        let mut by_short = BTreeMap::<&str, BTreeSet<&str>>::new();
        for name in all.chain(node_names.iter().copied()) {
            by_short.entry(short(name)).or_default().insert(name);
        }
        for (short, names) in by_short {
            let is_one_host = names.iter().filter(|name| **name != short).count() <= 1;
            let best =
                names.iter().max_by_key(|name| (node_names.contains(**name), name.len())).filter(|_| is_one_host);
            for name in names.iter().chain(best.map(|_| &short)) {
                self.shown.insert((*name).into(), (*best.unwrap_or(name)).into());
            }
        }
    }

    pub fn of(&self, context: &Context) -> Host {
        self.place(context.host.as_ref(), context.namespace.as_deref(), context.pod.as_deref())
    }

    pub fn of_owner(&self, owner: &Owner) -> Host {
        self.place(owner.host.as_ref(), owner.namespace.as_deref(), owner.pod.as_deref())
    }

    /// The host of a log that names none, if it lies among one node's files.
    pub fn of_file(&self, name: &str) -> Host {
        self.folders.get(node_folder(name)?).map(|name| self.full_name(name))
    }

    fn place(&self, host: Option<&CompactString>, namespace: Option<&str>, pod: Option<&str>) -> Host {
        let placed = || {
            let by_namespace = self.nodes.get(pod?)?;
            namespace.map_or_else(|| only(by_namespace.values()), |namespace| by_namespace.get(namespace))
        };
        let of_static_pod = || STATIC_PODS.iter().find_map(|start| self.shown.get(pod?.strip_prefix(start)?));
        host.or_else(placed).or_else(of_static_pod).map(|name| self.full_name(name))
    }

    pub fn full_name(&self, name: &CompactString) -> CompactString {
        let name = self.aliases.get(name).unwrap_or(name);
        self.shown.get(name).unwrap_or(name).clone()
    }
}

/// Notes come in no order, so of two that disagree the same must always win.
fn keep_least(known: &mut CompactString, other: &str) {
    if other < known.as_str() {
        *known = other.into();
    }
}

/// The hosts that a log's lines name. Early in a boot, a host has no name yet.
fn stated_hosts(log: &Scanned) -> impl Iterator<Item = &CompactString> {
    let owners = log.extent.spans.iter().map(|span| &span.owner).filter(|owner| owner.pod.is_none());
    owners.filter_map(|owner| owner.stated_host.as_ref()).filter(|name| short(name) != "localhost")
}

/// The logs of the same node as those whose [`node_folder`] this is.
fn beside<'a>(logs: &'a [Scanned], folder: &'a str) -> impl Iterator<Item = &'a Scanned> {
    let start = logs.partition_point(|each| each.log.name.as_str() < folder);
    logs[start..].iter().take_while(move |each| each.log.name.starts_with(folder)).filter(move |each| {
        let is_near = || each.log.name[folder.len()..].matches('/').count() <= 1 && !each.extent.has_sections;
        node_folder(&each.log.name).map_or_else(is_near, |own| own == folder)
    })
}

fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

fn short(name: &str) -> &str {
    name.split_once('.').filter(|_| !is_address(name)).map_or(name, |(short, _)| short)
}

fn is_address(name: &str) -> bool {
    name.parse::<IpAddr>().is_ok()
}
