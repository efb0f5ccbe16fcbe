//! How a live source is doing.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::text::clip;

/// A fault that goes on is logged again after this long.
const REMIND_AFTER: Duration = Duration::from_secs(300);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceStatus {
    pub name: String,
    /// Why it cannot be read, or not all of it.
    pub fault: Option<String>,
    /// Files being followed, rotated ones among them.
    pub files: u64,
    /// Written but not yet read. Of the journal, only what `journalctl` has handed over.
    pub lag_bytes: u64,
    pub bytes: u64,
    pub lines: u64,
    /// Lines of which only the first 1 MiB was matched.
    pub cut_lines: u64,
    /// Times that text was, or may have been, gone before it could be read.
    pub lost: u64,
    pub last_loss: Option<String>,
    pub errors: u64,
}

#[derive(Debug, Default)]
pub struct SourceHealth {
    pub status: SourceStatus,
    faulty_since: Option<Instant>,
    logged_at: Option<Instant>,
}

impl SourceHealth {
    pub fn new(name: &str) -> Self {
        Self { status: SourceStatus { name: name.to_owned(), ..SourceStatus::default() }, ..Self::default() }
    }

    pub fn fail(&mut self, fault: &str) {
        if self.faulty_since.is_none() || self.logged_at.is_none_or(|at| at.elapsed() > REMIND_AFTER) {
            tracing::warn!("source {}: {fault}", self.status.name);
            self.logged_at = Some(Instant::now());
        }
        self.faulty_since.get_or_insert_with(Instant::now);
        self.status.errors += 1;
        self.status.fault = Some(clip(fault, 1024).into_owned());
    }

    pub fn recover(&mut self) {
        if self.faulty_since.take().is_some() {
            tracing::info!("source {} can be read again", self.status.name);
        }
        self.status.fault = None;
    }

    pub fn lose(&mut self, loss: String) {
        tracing::warn!("source {}: {loss}", self.status.name);
        self.status.lost += 1;
        self.status.last_loss = Some(loss);
    }

    /// How long it has been unreadable without a break.
    pub fn faulty_for(&self) -> Option<Duration> {
        self.faulty_since.map(|since| since.elapsed())
    }
}
