//! Lines that say something about the log itself: reboots, its year, and whose output follows.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::cursor::Cursor;
use super::envelope::journal::banner_stamp;
use super::envelope::json;
use super::stamp::{self, Stamp};

/// The first two lines of a file that klog writes.
const KLOG_CREATED: &str = "Log file created at: ";
const KLOG_MACHINE: &str = "Running on machine: ";
/// The first line of what Grafana saves as text.
const GRAFANA_LABELS: &str = "Common labels: {";

/// A host has booted. Several logs may each tell of the same boot, at the time of their own first line after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reboot {
    pub host: Option<CompactString>,
    /// The last line of the boot before, if this log has one.
    pub after: Option<Stamp>,
}

pub enum Marker<'a> {
    /// The first line of `journalctl` or of klog, which has the year that the others lack.
    Banner(Stamp),
    Reboot,
    /// What follows is another log, of which this much is known.
    Section(Context),
    /// The same in `minikube logs`, where the sections are from one node.
    NodeSection(Context),
    /// `head` and `tail` name each of several files.
    File(&'a str),
}

#[inline]
pub fn may_be_marker(line: &[u8]) -> bool {
    match line {
        [b'-', b'-', b' ', ..] | [b'=', b'=', b'=' | b'>', ..] | [b'*', b' ', b'=', b'=', b'>', ..] => true,
        [b'L' | b'R' | b'C', ..] => {
            [KLOG_CREATED, KLOG_MACHINE, GRAFANA_LABELS].iter().any(|start| line.starts_with(start.as_bytes()))
        }
        _ => false,
    }
}

pub fn parse(line: &[u8]) -> Option<Marker<'_>> {
    let text = str::from_utf8(Some(line).filter(|line| may_be_marker(line))?).ok()?.trim_end();
    let between = |start, end| text.trim_start_matches("* ").strip_prefix(start)?.strip_suffix(end);
    if text == "-- Reboot --" || between("-- Boot ", " --").is_some() {
        Some(Marker::Reboot)
    } else if let Some(names) = between("==== START logs for ", " ====") {
        dumped_container(names).map(Marker::Section)
    } else if text.starts_with("==== END logs for ") {
        Some(Marker::Section(Context::default()))
    } else if let Some(name) = between("==> ", " <==") {
        Some(heading(name))
    } else if let Some(created) = text.strip_prefix(KLOG_CREATED) {
        stamp::iso(&mut Cursor(created.as_bytes())).map(Marker::Banner)
    } else if let Some(host) = text.strip_prefix(KLOG_MACHINE) {
        Some(Marker::Section(Context { host: Some(host.into()), ..Context::default() }))
    } else if text.starts_with(GRAFANA_LABELS) {
        Some(Marker::Section(labelled(&line[GRAFANA_LABELS.len() - 1..])))
    } else {
        banner_stamp(line).map(Marker::Banner)
    }
}

/// `container C of pod NS/POD`, or from an old `kubectl cluster-info dump` only `NS/POD`.
fn dumped_container(names: &str) -> Option<Context> {
    let both = names.strip_prefix("container ").and_then(|names| names.split_once(" of pod "));
    let (namespace, pod) = both.map_or(names, |(_, pod)| pod).split_once('/')?;
    let container = both.map(|(container, _)| container.into());
    Some(Context { namespace: Some(namespace.into()), pod: Some(pod.into()), container, ..Context::default() })
}

fn heading(name: &str) -> Marker<'_> {
    match name.split_once(" [") {
        Some((container, _id)) => {
            Marker::NodeSection(Context { container: Some(container.into()), ..Context::default() })
        }
        None if name == "dmesg" => {
            Marker::NodeSection(Context { component: Some("kernel".into()), ..Context::default() })
        }
        None if name.contains(['/', '.']) => Marker::File(name),
        None => Marker::Section(Context::default()),
    }
}

fn labelled(labels: &[u8]) -> Context {
    let label = |names: &[&[u8]]| {
        let (_, value) = json::fields(labels).find(|(key, _)| names.contains(key))?;
        Some(CompactString::from_utf8_lossy(&json::text(value)))
    };
    let unit = label(&[b"unit"]).map(|unit| unit.trim_end_matches(".service").into());
    Context {
        host: label(&[b"node", b"node_name", b"nodename", b"host", b"hostname"]),
        component: unit,
        namespace: label(&[b"namespace"]),
        pod: label(&[b"pod"]),
        container: label(&[b"container"]),
        ..Context::default()
    }
}
