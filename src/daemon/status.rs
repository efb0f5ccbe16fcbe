//! How the daemon is doing, for `sigtail status` and the metrics.

use serde::{Deserialize, Serialize};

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
    pub firing: Vec<Firing>,
    /// Messages that were merged into a null key or left out, because a table was full.
    pub overflow: u64,
    /// Why the state is not reaching the disk.
    pub state_fault: Option<String>,
    /// Reloads that have been tried, good or bad.
    pub reloads: u64,
    /// Why the latest reload was refused.
    pub reload_fault: Option<String>,
    pub sources: Vec<SourceStatus>,
    pub sinks: Vec<SinkStatus>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Firing {
    pub signature: String,
    pub severity: Severity,
    pub count: u64,
}

impl Status {
    pub fn new() -> Self {
        Self { version: FORMAT_VERSION, release: env!("CARGO_PKG_VERSION").to_owned(), ..Self::default() }
    }
}
