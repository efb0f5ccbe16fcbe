//! What a failure hits, which is often not who wrote the line: the kernel reports that a pod was killed.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The Kubernetes object that a failure hits. What is not known is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Subject {
    /// The object's kind, such as `Pod` or `Node`.
    pub kind: Option<String>,
    /// The object's name.
    pub name: Option<String>,
    /// The namespace that it is in.
    pub namespace: Option<String>,
    /// The name again, if it is a pod.
    pub pod: Option<String>,
    /// Which of the pod's containers.
    pub container: Option<String>,
}

impl Subject {
    /// An object of any kind.
    pub(crate) fn object(kind: &str, namespace: Option<&str>, name: &str) -> Self {
        let is_pod = kind.eq_ignore_ascii_case("pod");
        Self {
            kind: Some(if is_pod { "Pod" } else { kind }.to_owned()),
            name: Some(name.to_owned()),
            namespace: namespace.map(str::to_owned),
            pod: is_pod.then(|| name.to_owned()),
            container: None,
        }
    }

    /// As much as is known of a pod, or `None` if that is nothing.
    pub(crate) fn in_pod(namespace: Option<&str>, pod: Option<&str>, container: Option<&str>) -> Option<Self> {
        let known = match pod {
            Some(pod) => Self::object("Pod", namespace, pod),
            None => Self { namespace: namespace.map(str::to_owned), ..Self::default() },
        };
        Some(Self { container: container.map(str::to_owned), ..known }).filter(|subject| *subject != Self::default())
    }

    /// The pod or other object that a message's captures name. A node is left to the caller, since many messages name
    /// the one that they are on.
    pub(crate) fn captured<'a>(capture: impl Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let namespace = capture("namespace");
        let Some(pod) = capture("pod") else {
            return Some(Self::object(capture("kind")?, namespace, capture("name")?));
        };
        // No name holds either sign, and the kubelet writes both `namespace/pod` and `pod_namespace`.
        let both = pod.split_once('/').or_else(|| pod.split_once('_').map(|(pod, namespace)| (namespace, pod)));
        let (namespace, pod) = both.map_or((namespace, pod), |(namespace, pod)| (Some(namespace), pod));
        Self::in_pod(namespace, Some(pod), capture("container"))
    }
}

/// As `kubectl` would name it: `pod shop/cart-0, container app`.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind.as_deref().unwrap_or("object").to_lowercase();
        let object = match (&self.namespace, &self.name) {
            (Some(namespace), Some(name)) => Some(format!("{kind} {namespace}/{name}")),
            (None, Some(name)) => Some(format!("{kind} {name}")),
            (Some(namespace), None) => Some(format!("namespace {namespace}")),
            (None, None) => None,
        };
        let container = self.container.as_ref().map(|container| format!("container {container}"));
        f.write_str(&Vec::from_iter(object.into_iter().chain(container)).join(", "))
    }
}
