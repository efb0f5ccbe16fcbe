//! How the daemon is doing, for `sigtail status` and the metrics.

use serde::{Deserialize, Serialize};

use super::silences::Silence;
use crate::alert::FORMAT_VERSION;
use crate::follow::SourceStatus;
use crate::severity::Severity;
use crate::sink::SinkStatus;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Status {
    /// The version of this format.
    pub version: u32,
    /// The version of the daemon.
    pub release: String,
    pub host: String,
    /// False while a source stays unreadable.
    pub ready: bool,
    pub signatures: usize,
    /// The faults of the signatures and overrides that had to be left out.
    pub signatures_fault: Option<String>,
    pub firing: Vec<Firing>,
    #[serde(default)]
    pub silences: Vec<Silence>,
    /// Messages that were merged into a null key or left out, because a table was full.
    pub overflow: u64,
    /// Why the state is not reaching the disk.
    pub state_fault: Option<String>,
    /// Reloads that have been tried, good or bad.
    pub reloads: u64,
    /// Why a reload was refused, until one of the same files succeeds.
    pub reload_fault: Option<String>,
    pub sources: Vec<SourceStatus>,
    pub sinks: Vec<SinkStatus>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Firing {
    pub signature: String,
    pub severity: Severity,
    pub count: u64,
    /// How many of them are silenced.
    #[serde(default)]
    pub silenced: u64,
}

impl Status {
    pub fn new() -> Self {
        Self { version: FORMAT_VERSION, release: env!("CARGO_PKG_VERSION").to_owned(), ..Self::default() }
    }
}
