//! Follows logs that are still being written: files and the journal.

mod health;
pub mod journal;
pub mod tail;

use std::sync::Arc;

pub use health::{SourceHealth, SourceStatus};

/// Where a live source begins the very first time. After that it resumes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// Only what is written from now on.
    #[default]
    End,
    /// All that is there.
    Beginning,
}

/// Called from any thread when there may be something new to read.
pub type Wake = Arc<dyn Fn() + Send + Sync>;
