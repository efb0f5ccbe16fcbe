//! What other tools collect from a whole cluster.

use super::names::{ends_in_generated, host, is_generated, is_kind_node, is_number, pod, program, stem, unit};
use super::node::{after_flag, command_words, is_node_program};
use crate::record::Context;

/// The pods' logs that sos and Rancher's script fetch with `kubectl logs`.
pub fn fetched_on_a_node(parts: &[&str]) -> Option<Context> {
    match *parts {
        [ref above @ .., file] if above.contains(&"sos_commands") => kubectl_logs(file),
        [.., "k3s" | "rke2" | "kubeadm", "podlogs", file] => namespace_and_pod(file.trim_end_matches("-previous")),
        _ => None,
    }
}

/// The flags may come before or after `logs`.
fn kubectl_logs(file: &str) -> Option<Context> {
    const NAMESPACE: [&str; 2] = ["--namespace", "-n"];
    let words = command_words(file);
    let arguments = &words[words.iter().position(|word| *word == "logs")?..];
    let is_name = |pair: &&[&str]| !pair[1].starts_with('-') && !NAMESPACE.contains(&pair[0]) && pair[0] != "-c";
    Some(pod(after_flag(&words, &NAMESPACE)?, arguments.windows(2).find(is_name)?[1], after_flag(&words, &["-c"])))
}

/// `NAMESPACE-POD`, where both have dashes. The script takes only system namespaces, which can be told.
fn namespace_and_pod(name: &str) -> Option<Context> {
    const OTHERS: [&str; 6] =
        ["cattle-prometheus", "cattle-logging", "ingress-nginx", "tigera-operator", "kube-public", "istio-system"];
    let length = OTHERS.iter().find(|namespace| name.starts_with(*namespace)).map(|namespace| namespace.len());
    let length = length.or_else(|| Some(name.find("-system-")? + "-system".len()))?;
    Some(pod(&name[..length], name[length..].strip_prefix('-')?, None))
}

/// `kind export logs`
pub fn kind(parts: &[&str]) -> Option<Context> {
    let [.., node, file] = *parts else { return None };
    match stem(file) {
        _ if !is_kind_node(node) => None,
        name @ ("kubelet" | "containerd") => Some(unit(Some(node), name)),
        "journal" | "serial" => Some(host(node)),
        _ => None,
    }
}

/// `talosctl support`, which names a node as it was reached: mostly by its address.
pub fn talos(parts: &[&str]) -> Option<Context> {
    match *parts {
        // `cri` is the containerd that runs the pods.
        [.., node, "service-logs", "cri.log"] => Some(unit(Some(node), "containerd")),
        [.., node, "service-logs", file] => Some(unit(Some(node), stem(file))),
        [.., node, "kubernetes-logs", namespace, file] => {
            // A file is named after its container, or by some releases after its pod.
            let name = stem(file).trim_end_matches("-exited");
            let (pod, container) = if ends_in_generated(name) { (Some(name), None) } else { (None, Some(name)) };
            let [namespace, pod, container] = [Some(namespace), pod, container].map(|name| name.map(Into::into));
            Some(Context { namespace, pod, container, ..host(node) })
        }
        [.., node, "dmesg.log" | "controller-runtime.log"] if node.parse::<std::net::IpAddr>().is_ok() => {
            Some(host(node))
        }
        _ => None,
    }
}

/// Kubernetes's `log-dump.sh` and its relatives in kOps and Cluster API: a folder for each node.
pub fn e2e(parts: &[&str]) -> Option<Context> {
    let ([.., "artifacts" | "_artifacts", node, file] | [.., "clusters", _, "machines", node, file]) = *parts else {
        return None;
    };
    let is_node = node.contains(|c: char| c == '-' || c.is_ascii_digit()) && !node.starts_with("gather-");
    match stem(file) {
        _ if !is_node => None,
        "kern" => Some(unit(Some(node), "kernel")),
        name if is_node_program(name) => Some(program(Some(node), name)),
        "etcd-events" => Some(program(Some(node), "etcd")),
        "journal"
        | "systemd"
        | "serial-1"
        | "kube-apiserver-audit"
        | "node-problem-detector"
        | "cluster-autoscaler"
        | "kube-addon-manager"
        | "konnectivity-server"
        | "cloud-init"
        | "cloud-init-output" => Some(host(node)),
        name => (name.starts_with("kube-master-") || name.starts_with("kube-node-")).then(|| host(node)),
    }
}

/// `cilium sysdump`: `logs-POD-CONTAINER-yyyymmdd-hhmmss[-prev].log`. The namespace is only in the manifests.
pub fn cilium_sysdump(parts: &[&str]) -> Option<Context> {
    let name = stem(parts.last()?).strip_prefix("logs-")?.trim_end_matches("-prev");
    let [clock, day, names] = *name.rsplitn(3, '-').collect::<Vec<_>>() else { return None };
    if (day.len(), clock.len()) != (8, 6) || !is_number(day) || !is_number(clock) {
        return None;
    }
    // Both names have dashes. A pod's ends in a generated word or a number, or else starts with its container's.
    let cuts = || names.rmatch_indices('-').map(|(at, _)| (&names[..at], &names[at + 1..]));
    let last_word = |pod: &&str, is_end: fn(&str) -> bool| pod.rsplit('-').next().is_some_and(is_end);
    let (pod, container) = cuts()
        .find(|(pod, _)| last_word(pod, is_generated))
        .or_else(|| cuts().rfind(|(pod, container)| pod.starts_with(container)))
        .or_else(|| cuts().find(|(pod, _)| last_word(pod, is_number)))?;
    Some(Context { pod: Some(pod.into()), container: Some(container.into()), ..Context::default() })
}

/// Rancher's support-bundle-kit.
pub fn support_bundle_kit(parts: &[&str]) -> Option<Context> {
    let ([.., "nodes", _, node, "logs", file] | [.., "nodes", node, "logs", file]) = *parts else { return None };
    Some(match stem(file) {
        "console" | "messages" | "syslog" | "journal" => host(node),
        "dmesg" => unit(Some(node), "kernel"),
        name => unit(Some(node), name),
    })
}

/// A folder for each namespace and pod: troubleshoot.sh, support-bundle-kit and `kubectl cluster-info dump`.
pub fn pod_dumps(parts: &[&str]) -> Option<Context> {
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
    namespace == "default"
        || namespace.ends_with("-system")
        || namespace.starts_with("openshift-")
        || ends_in_generated(name)
}
