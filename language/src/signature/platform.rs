//! What a cluster runs: its distribution and the versions of its parts.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

/// What is known about a cluster or a node. Whatever is left out is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Platform {
    pub distribution: Option<Distribution>,
    /// Several where nodes differ, as during an upgrade.
    pub versions: BTreeMap<Product, BTreeSet<Version>>,
}

/// An enum whose variants have a word in files and a name in prose.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($variant:ident $word:literal $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $type {
            $(#[serde(rename = $word)] $variant,)*
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const WORDS: &[&str] = &[$($word),*];

            /// As signatures and JSON spell it.
            pub fn as_str(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            pub fn from_word(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.as_str().eq_ignore_ascii_case(word))
            }
        }

        /// As its makers spell it.
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad([$($name),*][*self as usize])
            }
        }
    };
}

named! {
    /// A way of installing Kubernetes.
    Distribution {
        OpenShift "openshift" "OpenShift",
        MicroShift "microshift" "MicroShift",
        K3s "k3s" "k3s",
        Rke2 "rke2" "RKE2",
        K0s "k0s" "k0s",
        Talos "talos" "Talos",
        MicroK8s "microk8s" "MicroK8s",
        Minikube "minikube" "minikube",
        Kind "kind" "kind",
        Kubeadm "kubeadm" "kubeadm",
        Eks "eks" "EKS",
        Aks "aks" "AKS",
        Gke "gke" "GKE",
    }
}

impl Distribution {
    /// kind and minikube set up their nodes with kubeadm.
    pub fn is_a(self, other: Self) -> bool {
        self == other || (other == Self::Kubeadm && matches!(self, Self::Kind | Self::Minikube))
    }
}

named! {
    /// A part of a cluster that has a version of its own.
    Product {
        Kubernetes "kubernetes" "Kubernetes",
        OpenShift "openshift" "OpenShift",
        Kernel "kernel" "Linux",
        Containerd "containerd" "containerd",
        CriO "cri-o" "CRI-O",
        Docker "docker" "Docker",
        Runc "runc" "runc",
        Etcd "etcd" "etcd",
        Systemd "systemd" "systemd",
    }
}

/// Numbers with dots between them, such as 1.28.3.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Version(Vec<u32>);

impl Version {
    /// The version that the text starts with, without a `v` or a vendor's suffix: `v1.28.3+k3s1` is 1.28.3.
    pub fn leading(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches('v');
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
        text[..end].trim_end_matches('.').parse().ok()
    }

    /// Compares as many numbers as `bound` has, so 1.28.3 equals the bound 1.28. `None` if this version has too few
    /// numbers to tell, as 1.28 has against 1.28.5.
    pub fn against(&self, bound: &Self) -> Option<std::cmp::Ordering> {
        let shared = self.0.len().min(bound.0.len());
        let order = self.0[..shared].cmp(&bound.0[..shared]);
        (order.is_ne() || shared == bound.0.len()).then_some(order)
    }
}

impl std::str::FromStr for Version {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim_start_matches('v').split('.').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl TryFrom<String> for Version {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Version> for String {
    fn from(version: Version) -> Self {
        version.to_string()
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(u32::to_string).collect::<Vec<_>>().join("."))
    }
}
