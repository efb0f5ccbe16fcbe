//! What a log's path says about where it comes from.
//!
//! Layouts are recognised by the end of the path, so it does not matter where a bundle was unpacked, or whether it was.
//! A wrong guess is worse than none, because `from` would then hide the log from its signatures: a shape that any
//! folder might have counts only with further evidence.

#[cfg(test)]
mod tests;

use std::path::Path;

use compact_str::CompactString;

use crate::record::Context;

const PACKED: [&str; 9] = [".gz", ".xz", ".zst", ".bz2", ".tar", ".tgz", ".txz", ".tbz2", ".zip"];

/// Programs that write a log of their own name on a node.
const NODE_PROGRAMS: [&str; 9] = [
    "containerd",
    "crio",
    "etcd",
    "kube-apiserver",
    "kube-controller-manager",
    "kube-proxy",
    "kube-scheduler",
    "kubelet",
    "cloud-controller-manager",
];

/// The context of a file in a support bundle or under `/var/log`; empty if the layout is unknown.
pub fn context(path: &str) -> Context {
    let parts = parts(path);
    let layouts = [node_files, must_gather, insights, installer, sosreport, kind, rancher, pod_dumps];
    let mut context = layouts.iter().find_map(|layout| layout(&parts)).unwrap_or_default();
    if context.host.is_none() {
        context.host = parts.iter().rev().skip(1).find_map(|folder| sosreport_host(folder)).map(CompactString::from);
    }
    context
}

/// The context of a file that is followed on its own node. It never has a host.
pub fn live_context(path: &Path) -> Context {
    Context { host: None, ..node_files(&parts(&path.to_string_lossy())).unwrap_or_default() }
}

/// A file's name without the endings of archives and compression.
pub fn unpacked(mut name: &str) -> &str {
    while let Some(shorter) = PACKED.iter().find_map(|ending| name.strip_suffix(ending)) {
        name = shorter;
    }
    name
}

fn parts(path: &str) -> Vec<&str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).map(unpacked).collect()
}

/// What the kubelet, the runtime and syslog write on a node, wherever it was copied to.
fn node_files(parts: &[&str]) -> Option<Context> {
    match *parts {
        [ref above @ .., folder, container, file] if is_number(stem(file)) && folder.contains('_') => {
            let [namespace, name, _uid] = split(folder, '_')?;
            Some(Context { host: host_above(above, "pods"), ..pod(namespace, name, Some(container)) })
        }
        [ref above @ .., file] if file.contains('_') && without_id(stem(file)).is_some() => {
            let [name, namespace, container] = split(without_id(stem(file))?, '_')?;
            Some(Context { host: host_above(above, "containers"), ..pod(namespace, name, Some(container)) })
        }
        [.., "log", file] if matches!(unrotated(stem(file)), "kern" | "dmesg") => Some(unit(None, "kernel")),
        [.., "log", file] | [.., "log", "kubernetes", file] | [.., "agent", "logs" | "containerd", file]
            if NODE_PROGRAMS.contains(&stem(file)) =>
        {
            Some(unit(None, stem(file)))
        }
        [.., "log", "kube-apiserver", file] if file.starts_with("termination") => Some(unit(None, "kube-apiserver")),
        [.., "log", "openvswitch" | "ovn" | "neutron", file] => Some(unit(None, stem(file))),
        _ => None,
    }
}

fn must_gather(parts: &[&str]) -> Option<Context> {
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

fn insights(parts: &[&str]) -> Option<Context> {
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
fn installer(parts: &[&str]) -> Option<Context> {
    let ([.., node @ "bootstrap", folder, file] | [.., "control-plane", node, folder, file]) = *parts else {
        return None;
    };
    match folder {
        "journals" if stem(file) == "journal" => Some(host(node)),
        "journals" => Some(unit(Some(node), stem(file))),
        "containers" | "pods" => Some(Context { container: without_id(stem(file)).map(Into::into), ..host(node) }),
        _ => None,
    }
}

fn sosreport(parts: &[&str]) -> Option<Context> {
    let (file, above) = parts.split_last()?;
    if !above.contains(&"sos_commands") {
        return None;
    }
    if file.starts_with("dmesg") {
        return Some(unit(None, "kernel"));
    }
    // The file is named after its command, with `_` for each space.
    let words: Vec<&str> = unrotated(file).split(['_', '=']).collect();
    let after = |flags: &[&str]| words.windows(2).find(|pair| flags.contains(&pair[0])).map(|pair| pair[1]);
    if file.starts_with("journalctl") {
        let name = after(&["--unit", "-u"])?.trim_end_matches(".service");
        let snap = name.strip_prefix("snap.").and_then(|name| name.strip_suffix(".daemon"));
        return Some(unit(None, snap.unwrap_or(name)));
    }
    let name = words.iter().skip_while(|word| **word != "logs").skip(1).find(|word| !word.starts_with('-'))?;
    Some(pod(after(&["--namespace", "-n"])?, name, after(&["-c"])))
}

/// `sosreport-<host>[-<case>]-<yyyy>-<mm>-<dd>-<random>`, or the older `sosreport-<host>-<yyyymmddhhmmss>`.
fn sosreport_host(folder: &str) -> Option<&str> {
    let rest = folder.strip_prefix("sosreport-")?;
    let name = match *rest.rsplitn(5, '-').collect::<Vec<_>>() {
        [_, day, month, year, name] if year.len() == 4 && [day, month, year].into_iter().all(is_number) => name,
        [stamp, ..] if stamp.len() == 14 && is_number(stamp) => rest.rsplit_once('-')?.0,
        _ => return None,
    };
    Some(name.rsplit_once('-').filter(|(_, case)| case.len() >= 7 && is_number(case)).map_or(name, |(name, _)| name))
}

fn kind(parts: &[&str]) -> Option<Context> {
    let [.., node, file] = *parts else { return None };
    match stem(file) {
        _ if !is_kind_node(node) => None,
        name @ ("kubelet" | "containerd") => Some(unit(Some(node), name)),
        "journal" | "serial" => Some(host(node)),
        _ => None,
    }
}

fn is_kind_node(folder: &str) -> bool {
    let role = folder.trim_end_matches(|c: char| c.is_ascii_digit());
    role.ends_with("-control-plane") || role.ends_with("-worker")
}

/// Rancher's support-bundle-kit.
fn rancher(parts: &[&str]) -> Option<Context> {
    let ([.., "nodes", _, node, "logs", file] | [.., "nodes", node, "logs", file]) = *parts else { return None };
    Some(match stem(file) {
        "console" | "messages" | "syslog" | "journal" => host(node),
        "dmesg" => unit(Some(node), "kernel"),
        name => unit(Some(node), name),
    })
}

/// A folder for each namespace and pod: troubleshoot.sh, support-bundle-kit and `kubectl cluster-info dump`.
fn pod_dumps(parts: &[&str]) -> Option<Context> {
    let of_container = |namespace, name, file| pod(namespace, name, Some(stem(file).trim_end_matches("-previous")));
    match *parts {
        [.., "pods", "logs", namespace, name, file] => Some(of_container(namespace, name, file)),
        [.., top, "logs", namespace, name, file] if is_support_bundle(top) || is_pod(namespace, name) => {
            Some(of_container(namespace, name, file))
        }
        [.., top, namespace, name, "logs.txt"] if top.contains("cluster-") || top.contains("dump") => {
            Some(pod(namespace, name, None))
        }
        [.., namespace, name, "logs.txt"] if is_pod(namespace, name) => Some(pod(namespace, name, None)),
        _ => None,
    }
}

fn is_support_bundle(folder: &str) -> bool {
    folder.starts_with("supportbundle") || folder.starts_with("support-bundle")
}

/// Whether two folders are named as only a namespace and its pod would be.
fn is_pod(namespace: &str, name: &str) -> bool {
    // Kubernetes leaves vowels, 0, 1 and 3 out of the suffixes that it generates.
    let generated =
        |end: &str| end.len() == 5 && end.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte));
    namespace == "default"
        || namespace.ends_with("-system")
        || namespace.starts_with("openshift-")
        || name.rsplit_once('-').is_some_and(|(_, end)| generated(end) && !is_number(end))
}

fn host_above(folders: &[&str], last: &str) -> Option<CompactString> {
    match *folders {
        [.., node, folder] if folder == last && is_kind_node(node) => Some(node.into()),
        _ => None,
    }
}

fn pod(namespace: &str, name: &str, container: Option<&str>) -> Context {
    Context {
        namespace: Some(namespace.into()),
        pod: Some(name.into()),
        container: container.map(Into::into),
        ..Context::default()
    }
}

fn unit(node: Option<&str>, name: &str) -> Context {
    Context { host: node.map(Into::into), component: Some(name.into()), ..Context::default() }
}

fn host(node: &str) -> Context {
    Context { host: Some(node.into()), ..Context::default() }
}

/// The name before `.log` and whatever rotation has added to that.
fn stem(file: &str) -> &str {
    file.rsplit_once(".log").map_or(file, |(stem, _)| stem)
}

fn unrotated(file: &str) -> &str {
    file.rsplit_once('.').filter(|(_, turn)| is_number(turn)).map_or(file, |(name, _)| name)
}

/// The name before a container's id.
fn without_id(name: &str) -> Option<&str> {
    let (name, id) = name.rsplit_once('-')?;
    (id.len() >= 12 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(name)
}

fn split(text: &str, separator: char) -> Option<[&str; 3]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
