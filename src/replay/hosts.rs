//! Works out which host a message belongs to, once every log and manifest has been seen.

use std::collections::BTreeSet;

use compact_str::CompactString;
use foldhash::HashMap;

use super::stream::Scanned;
use crate::correlate::{ClockId, Host};
use crate::input::Note;
use crate::record::Context;

pub struct Hosts {
    /// By namespace, then pod.
    nodes: HashMap<String, HashMap<String, CompactString>>,
    /// The full name for a short one, or `None` where several have it.
    full_names: HashMap<CompactString, Host>,
}

impl Hosts {
    pub fn new(logs: &[Scanned], notes: &[Note]) -> Self {
        let mut nodes = HashMap::<_, HashMap<_, CompactString>>::default();
        let mut names = BTreeSet::new();
        for note in notes {
            if let Note::Placed { namespace, pod, node } = note {
                // Notes come in no order, so of two nodes for one pod the same must always win.
                let known = nodes.entry(namespace.clone()).or_default().entry(pod.clone()).or_insert(node.into());
                *known = known.clone().min(node.into());
                names.insert(node.as_str());
            }
        }
        let stated = logs.iter().flat_map(|each| each.log.context.host.iter().chain(each.extent.last_by_host.keys()));
        names.extend(stated.map(CompactString::as_str));
        let mut full_names = HashMap::default();
        for name in names {
            if let Some((short, _)) = name.split_once('.') {
                full_names.entry(short.into()).and_modify(|full| *full = None).or_insert(Some(name.into()));
            }
        }
        Self { nodes, full_names }
    }

    pub fn of(&self, context: &Context) -> Host {
        let node = || self.nodes.get(context.namespace.as_deref()?)?.get(context.pod.as_deref()?);
        context.host.as_ref().or_else(node).map(|name| self.full_name(name))
    }

    pub fn full_name(&self, name: &CompactString) -> CompactString {
        self.full_names.get(name).and_then(Option::as_ref).unwrap_or(name).clone()
    }
}

/// In replay, time passes for a host as far as its own logs reach, so each host has a clock of its own.
pub fn clock_id(host: &Host) -> ClockId {
    ClockId(host.as_ref().map_or(0, |name| xxhash_rust::xxh3::xxh3_64(name.as_bytes())))
}
