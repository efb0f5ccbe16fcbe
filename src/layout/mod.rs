//! What a log's path says about where it comes from.
//!
//! Layouts are recognised by the end of the path, so it does not matter where a bundle was unpacked, or whether it was.
//! A wrong guess is worse than none, because `from` would then hide the log from its signatures: a shape that any
//! folder might have counts only with further evidence.

mod cluster;
mod names;
mod node;
mod openshift;
#[cfg(test)]
mod tests;

use std::path::Path;

use compact_str::CompactString;

use self::names::parts;
pub use self::names::unpacked;
pub use self::node::node_folder;
use crate::record::Context;

/// The context of a file in a support bundle or under `/var/log`; empty if the layout is unknown.
pub fn context(path: &str) -> Context {
    let parts = parts(path);
    // What a collector fetches through the API may have run on any node, wherever the collector itself ran.
    if let Some(pod) = cluster::fetched_on_a_node(&parts) {
        return pod;
    }
    let layouts = [
        node::var_log,
        openshift::must_gather,
        openshift::insights,
        openshift::installer,
        openshift::prow,
        node::sosreport,
        node::rancher_script,
        cluster::kind,
        cluster::talos,
        cluster::e2e,
        cluster::cilium_sysdump,
        cluster::support_bundle_kit,
        cluster::pod_dumps,
        node::named_after_writer,
    ];
    let mut context = layouts.iter().find_map(|layout| layout(&parts)).unwrap_or_default();
    if context.host.is_none() {
        context.host =
            parts.iter().rev().skip(1).find_map(|folder| node::host_in_name(folder)).map(CompactString::from);
    }
    context
}

/// The context of a file that is followed on its own node. It never has a host.
pub fn live_context(path: &Path) -> Context {
    Context { host: None, ..node::var_log(&parts(&path.to_string_lossy())).unwrap_or_default() }
}
