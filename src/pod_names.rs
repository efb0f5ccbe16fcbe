//! Names for the pod uids and container ids that the kernel and the runtime speak in.
//!
//! No API is needed for this. The kubelet puts both in the paths of a node's logs:
//! `pods/NAMESPACE_POD_UID/CONTAINER/0.log` and `containers/POD_NAMESPACE_CONTAINER-ID.log`.

use std::collections::BTreeMap;

use compact_str::CompactString;

use crate::search::{Captures, Hit};

/// Of each kind of id. Further ones stay without a name.
pub const MAX_NAMES: usize = 200_000;
/// Docker and `crictl` shorten a container's id to this, so no more of it is compared.
const SHORT_ID: usize = 12;

#[derive(Default)]
pub struct PodNames {
    /// The captures to add, by uid.
    pods: BTreeMap<CompactString, Captures>,
    /// The same by short id.
    containers: BTreeMap<CompactString, Captures>,
}

impl PodNames {
    pub fn add_pod(&mut self, uid: &str, namespace: &str, pod: &str) {
        if self.pods.len() < MAX_NAMES {
            self.pods.insert(plain_uid(uid), captures(&[namespace, pod]));
        }
    }

    pub fn add_container(&mut self, id: &str, namespace: &str, pod: &str, container: &str) {
        if let Some(id) = short_id(id).filter(|_| self.containers.len() < MAX_NAMES) {
            self.containers.insert(id.into(), captures(&[namespace, pod, container]));
        }
    }

    /// Learns from every part of a path that the kubelet named, wherever the files have been copied to.
    pub fn add_path(&mut self, path: &str) {
        for name in path.split(['/', '\\']) {
            let mut words = name.split('_');
            let (Some(first), Some(second), Some(third), None) =
                (words.next(), words.next(), words.next(), words.next())
            else {
                continue;
            };
            match third.split_once(".log").and_then(|(stem, _)| stem.rsplit_once('-')) {
                Some((container, id)) => self.add_container(id, second, first, container),
                None if is_uid(third) => self.add_pod(third, first, second),
                None => {}
            }
        }
    }

    pub fn len(&self) -> usize {
        self.pods.len() + self.containers.len()
    }

    /// Where the hit captured a `pod_uid` or a `container_id`, adds `namespace`, `pod` and `container` as if it had
    /// captured those too. False if it has an id whose name is not known.
    pub fn name(&self, hit: &mut Hit) -> bool {
        let mut knows_all = true;
        for part in &mut hit.parts {
            let mut names = Vec::new();
            for (name, value) in &mut part.captures {
                let known = match name.as_str() {
                    "pod_uid" => {
                        // Messages must agree on the uid to share a key, however each spells it.
                        *value = plain_uid(value);
                        self.pods.get(value)
                    }
                    "container_id" => short_id(value).and_then(|id| self.containers.get(id)),
                    _ => continue,
                };
                knows_all &= known.is_some();
                names.extend(known.into_iter().flatten());
            }
            for name in names {
                if part.captures.iter().all(|(captured, _)| *captured != name.0) {
                    part.captures.push(name.clone());
                }
            }
        }
        knows_all
    }
}

fn captures(values: &[&str]) -> Captures {
    ["namespace", "pod", "container"]
        .into_iter()
        .zip(values)
        .map(|(name, &value)| (name.into(), value.into()))
        .collect()
}

/// In the name of a systemd slice, a uid has `_` for each `-`.
fn plain_uid(uid: &str) -> CompactString {
    uid.chars().map(|c| if c == '_' { '-' } else { c }).collect()
}

/// A static pod's is a hash, with no dashes.
fn is_uid(text: &str) -> bool {
    text.len() >= 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// The API writes an id after its runtime's name, as in `containerd://4f1c…`.
fn short_id(id: &str) -> Option<&str> {
    id.rsplit('/').next()?.get(..SHORT_ID).filter(|short| short.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Part, Role};

    fn named(name: &str, value: &str) -> Option<String> {
        let mut names = PodNames::default();
        names.add_path("bundle.tar/var/log/pods/shop_cart-0_0b1c2d3e-0000-4000-8000-000000000001/app/0.log");
        names.add_path("/var/log/pods/kube-system_etcd-n1_6f5e4d3c2b1a09876f5e4d3c2b1a0987");
        names.add_path("/var/log/containers/db-0_shop_side-car-4f1c9a7be02d5566778899aabbccddee.log.gz");
        names.add_path("/home/my_old_logs/a_b_c-d.log");
        assert_eq!(names.len(), 3);
        let part = Part { role: Role::Step(0), captures: vec![(name.into(), value.into())] };
        let mut hit = Hit { parts: [part].into(), ..Hit::default() };
        let is_known = names.name(&mut hit);
        is_known.then(|| Vec::from_iter(hit.parts[0].captures[1..].iter().map(|(_, value)| value.as_str())).join(" "))
    }

    #[test]
    fn ids_are_known_in_every_spelling() {
        assert_eq!(named("pod_uid", "0b1c2d3e_0000_4000_8000_000000000001").unwrap(), "shop cart-0");
        assert_eq!(named("pod_uid", "6f5e4d3c2b1a09876f5e4d3c2b1a0987").unwrap(), "kube-system etcd-n1");
        assert_eq!(named("container_id", "4f1c9a7be02d").unwrap(), "shop db-0 side-car");
        assert_eq!(named("container_id", "cri-o://4f1c9a7be02d5566").unwrap(), "shop db-0 side-car");
        assert_eq!([named("container_id", "4f1c"), named("pod_uid", "é")], [None, None]);
    }
}
