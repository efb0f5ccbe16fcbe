//! What OpenShift's tools collect.

use std::net::IpAddr;

use super::names::{host, pod, split, stem, unit, without_id};
use crate::record::Context;

pub fn must_gather(parts: &[&str]) -> Option<Context> {
    match *parts {
        [.., namespace, "pods", name, container, again, "logs", _]
        | [.., namespace, "pods", name, container, again, "logs", "rotated", _]
            if container == again =>
        {
            Some(pod(namespace, name, Some(container)))
        }
        [.., "host_service_logs", _, file] => Some(unit(None, stem(file).strip_suffix("_service")?)),
        [.., "nodes", node, "dmesg"] => Some(unit(Some(node), "kernel")),
        [.., "nodes", node, file] => Some(match file.strip_prefix(node).and_then(|rest| rest.strip_prefix("_logs_")) {
            Some(name) => unit(Some(node), name),
            None => host(node),
        }),
        [.., "static-pods", program, file] => Some(unit(stem(file).strip_suffix("-termination"), program)),
        [.., "audit_logs", _, file] => Some(host(file.split_once("-audit")?.0)),
        _ => None,
    }
}

pub fn insights(parts: &[&str]) -> Option<Context> {
    match *parts {
        [.., "config", "node", "logs", file] => Some(unit(Some(stem(file)), "kubelet")),
        [.., "config", "pod", namespace, "logs", name, file] => {
            let container = ["_current", "_previous"].iter().find_map(|run| stem(file).strip_suffix(run));
            Some(pod(namespace, name, container))
        }
        [.., "namespaces", namespace, "pods", name, "containers", container, "logs" | "logs-previous", _] => {
            Some(pod(namespace, name, Some(container)))
        }
        _ => None,
    }
}

/// `openshift-install gather bootstrap`, which knows a control plane node only by its address.
pub fn installer(parts: &[&str]) -> Option<Context> {
    let ([.., node @ "bootstrap", folder, file] | [.., "control-plane", node, folder, file]) = *parts else {
        return None;
    };
    match folder {
        "journals" if stem(file) == "journal" => Some(host(node)),
        "journals" => Some(unit(Some(node), stem(file))),
        "containers" | "pods" => Some(Context { container: without_id(stem(file)).map(Into::into), ..host(node) }),
        "unit-status" => Some(host(node)),
        _ => node.parse::<IpAddr>().is_ok().then(|| host(node)),
    }
}

/// OpenShift CI's `gather-extra`: `pods/NAMESPACE_POD_CONTAINER[_previous].log`. Its nodes are as a must-gather's.
pub fn prow(parts: &[&str]) -> Option<Context> {
    let [.., "pods", file] = *parts else { return None };
    let [namespace, name, container] = split(stem(file).trim_end_matches("_previous"), '_')?;
    Some(pod(namespace, name, Some(container)))
}
