//! Real components, each behind a guard that stops it.
//!
//! `.ci/lab` gives the whole test binary its own network, mount and PID namespaces.

mod alertmanager;
mod cluster;
mod container;
mod journald;
mod kube_node;
mod process;
mod systemd;

pub use alertmanager::Alertmanager;
pub use cluster::{Cluster, NODE};
pub use journald::Journald;
pub use kube_node::{KubeNode, LAB_ADDRESS, patiently};
pub use process::{Process, run, succeeds};
pub use systemd::Systemd;

pub use crate::support::eventually;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU16, Ordering};

pub const DEPLOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy");
pub const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/helm/sigtail");

/// What `.ci/lab` has installed. Never write to it.
fn cache() -> PathBuf {
    std::env::var_os("SIGTAIL_LAB_CACHE").expect("run these tests through .ci/lab").into()
}

/// A minimal Debian 12 with systemd.
pub fn rootfs() -> PathBuf {
    cache().join("rootfs")
}

/// A folder for one component. Asking for it also proves that the tests are isolated.
pub fn scratch() -> tempfile::TempDir {
    cache();
    tempfile::tempdir().unwrap()
}

/// Nothing else uses this network, so counting below the ephemeral ports cannot clash.
pub fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(20_000);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
