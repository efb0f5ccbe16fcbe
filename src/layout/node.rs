//! The files of one node: its `/var/log`, and what sos, Rancher's script and the collectors of EKS, AKS and MicroK8s
//! make of it.

use super::names::{is_kind_node, is_number, pod, program, split, stem, unit, unpacked, unrotated, without_id};
use crate::record::Context;

/// Programs that write a log of their own name on a node.
const NODE_PROGRAMS: &str = "containerd crio cri-dockerd docker dockerd etcd kube-apiserver kube-controller-manager \
    kube-proxy kube-scheduler kubelet cloud-controller-manager k3s k3s-agent k3s-service k0scontroller k0sworker \
    machined controller-runtime";

pub fn is_node_program(name: &str) -> bool {
    NODE_PROGRAMS.split_ascii_whitespace().any(|program| program == name)
}

/// What the kubelet, the runtime and syslog write on a node, wherever it was copied to.
pub fn var_log(parts: &[&str]) -> Option<Context> {
    let host = |folders: &[&str], last: &str| match *folders {
        [.., node, folder] if folder == last && is_kind_node(node) => Some(node.into()),
        _ => None,
    };
    match *parts {
        [ref above @ .., folder, container, file] if is_pod_file(above, folder, file) => {
            let [namespace, name, _uid] = split(folder, '_')?;
            Some(Context { host: host(above, "pods"), ..pod(namespace, name, Some(container)) })
        }
        [ref above @ .., file] if is_container_file(file) => {
            let [name, namespace, container] = split(without_id(stem(file))?, '_')?;
            Some(Context { host: host(above, "containers"), ..pod(namespace, name, Some(container)) })
        }
        [.., "log" | "var_log", file] if is_kernel_file(file) => Some(unit(None, "kernel")),
        [.., "log", file] | [.., "log", "kubernetes", file] | [.., "agent", "logs" | "containerd", file]
            if is_node_program(stem(file)) =>
        {
            Some(unit(None, stem(file)))
        }
        // Talos. `cri` is the containerd that runs the pods.
        [.., "log", file] if stem(file) == "cri" => Some(unit(None, "containerd")),
        [.., "log", file] if matches!(stem(file), "machined" | "controller-runtime") => Some(unit(None, stem(file))),
        [.., "log", "kube-apiserver", file] if file.starts_with("termination") => Some(unit(None, "kube-apiserver")),
        [.., "log", "openvswitch" | "ovn" | "neutron", file] => Some(unit(None, stem(file))),
        _ => None,
    }
}

/// `NAMESPACE_POD_UID/CONTAINER/RESTARTS.log`. Other folders have underscores and numbered files too.
fn is_pod_file(above: &[&str], folder: &str, file: &str) -> bool {
    let is_uid = |uid: &str| uid.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    is_number(stem(file)) && split(folder, '_').is_some_and(|[.., uid]| is_uid(uid) || above.ends_with(&["pods"]))
}

/// `POD_NAMESPACE_CONTAINER-ID.log`
fn is_container_file(file: &str) -> bool {
    without_id(stem(file)).is_some_and(|names| split(names, '_').is_some())
}

fn is_kernel_file(file: &str) -> bool {
    matches!(unrotated(stem(file)), "kern" | "kernel" | "dmesg")
}

pub fn sosreport(parts: &[&str]) -> Option<Context> {
    let file = parts.split_last().filter(|(_, above)| above.contains(&"sos_commands"))?.0;
    if file.starts_with("dmesg") {
        return Some(unit(None, "kernel"));
    }
    let words = command_words(file);
    let name = after_flag(&words, &["--unit", "-u"]).filter(|_| file.starts_with("journalctl"))?;
    let name = name.trim_end_matches(".service");
    let snap = name.strip_prefix("snap.").and_then(|name| name.strip_suffix(".daemon"));
    Some(unit(None, snap.unwrap_or(name)))
}

/// sos names a file after its command, with `_` for each space.
pub fn command_words(file: &str) -> Vec<&str> {
    unrotated(file).split(['_', '=']).collect()
}

pub fn after_flag<'a>(words: &[&'a str], flags: &[&str]) -> Option<&'a str> {
    words.windows(2).find(|pair| flags.contains(&pair[0])).map(|pair| pair[1])
}

/// `rancher2_logs_collector.sh`, but for the pods' logs that it fetches.
pub fn rancher_script(parts: &[&str]) -> Option<Context> {
    match *parts {
        [.., "systeminfo", "dmesg"] => Some(unit(None, "kernel")),
        [.., "systemlogs", file] if is_kernel_file(file) => Some(unit(None, "kernel")),
        [.., top, "journald", file] if host_in_name(top).is_some() => Some(unit(None, file)),
        [.., "agent-logs", file] if is_node_program(stem(file)) => Some(unit(None, stem(file))),
        [.., "containerlogs", file] if is_node_program(file) => Some(program(None, file)),
        _ => None,
    }
}

/// A file that someone has named after the program whose output it holds.
pub fn named_after_writer(parts: &[&str]) -> Option<Context> {
    let file = parts.last()?;
    let name = file.strip_suffix(".txt").unwrap_or(stem(file));
    // `docker.log` is as likely to be what `docker logs` printed.
    (name != *file && name != "docker" && is_node_program(name)).then(|| program(None, name))
}

/// The host in the name of a folder that holds one node's files.
pub fn host_in_name(folder: &str) -> Option<&str> {
    sosreport_host(folder).or_else(|| rancher_host(folder))
}

/// `sosreport-<host>[-<label>][-<case>]-<yyyy>-<mm>-<dd>-<random>`, or the older `sosreport-<host>-<yyyymmddhhmmss>`.
/// A label cannot be told from the host here; replay drops it once it has seen what the node calls itself.
fn sosreport_host(folder: &str) -> Option<&str> {
    let rest = folder.strip_prefix("sosreport-")?;
    let name = match *rest.rsplitn(5, '-').collect::<Vec<_>>() {
        [_, day, month, year, name] if year.len() == 4 && [day, month, year].into_iter().all(is_number) => name,
        [stamp, ..] if stamp.len() == 14 && is_number(stamp) => rest.rsplit_once('-')?.0,
        _ => return None,
    };
    Some(name.rsplit_once('-').filter(|(_, case)| case.len() >= 7 && is_number(case)).map_or(name, |(name, _)| name))
}

/// `<host>-<yyyy>-<mm>-<dd>_<hh>_<mm>_<ss>`
fn rancher_host(folder: &str) -> Option<&str> {
    const END: &str = "-0000-00-00_00_00_00";
    let (name, end) = folder.split_at_checked(folder.len().checked_sub(END.len())?)?;
    let fits = |(byte, shape): (u8, u8)| if shape == b'0' { byte.is_ascii_digit() } else { byte == shape };
    (!name.is_empty() && end.bytes().zip(END.bytes()).all(fits)).then_some(name)
}

/// The start of `path` that is one node's folder, if the file is of a kind that belongs to a node. It ends in a slash,
/// or is empty. Whichever host the other logs in that folder name is then this file's too.
pub fn node_folder(path: &str) -> Option<&str> {
    let names: Vec<&str> = path.split('/').map(unpacked).collect();
    let (file, folders) = names.split_last()?;
    let depth = (0..folders.len()).rev().find_map(|at| match folders[at..] {
        ["var", "log", ..] | ["var_log" | "systemlogs" | "systeminfo" | "service-logs" | "kubernetes-logs", ..] => {
            Some(Some(at))
        }
        // These hold what was fetched through the API.
        ["podlogs", ..] | ["inspection-report", "k8s", ..] => Some(None),
        ["sos_commands", ..] => Some(Some(at)),
        [top, ..] if ["inspection-report", "cilium-bugtool-", "eks_i-"].iter().any(|it| top.starts_with(it)) => {
            Some(Some(at + 1))
        }
        _ => None,
    });
    let depth = depth.unwrap_or_else(|| match *folders {
        [ref above @ .., "pods", folder, _] if is_pod_file(&["pods"], folder, file) => Some(above.len()),
        [ref above @ .., "containers"] if is_container_file(file) => Some(above.len()),
        [ref above @ .., "kernel"] if file.starts_with("dmesg") => Some(above.len()),
        _ if file.starts_with("dmesg") || matches!(*file, "controller-runtime.log" | "dns-resolve-cache.log") => {
            Some(folders.len())
        }
        _ => None,
    })?;
    Some(&path[..path.split_inclusive('/').take(depth).map(str::len).sum()])
}
