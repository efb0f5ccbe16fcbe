//! The flags that choose signatures, which most commands share.

use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use crate::daemon::Config;
use crate::search::Searcher;
use crate::signature::{Catalogue, Selection};

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Signatures")]
pub struct SelectionArgs {
    /// Add the signatures in this file or folder; one with a built-in id replaces that signature
    #[arg(long, value_name = "PATH")]
    pub signatures: Vec<PathBuf>,
    /// Leave out the built-in catalogue
    #[arg(long)]
    pub no_builtin: bool,
}

impl SelectionArgs {
    /// The flags on top of what a config file chose.
    pub fn extend(&self, mut selection: Selection) -> Selection {
        selection.builtin &= !self.no_builtin;
        selection.paths.extend(self.signatures.iter().cloned());
        selection
    }

    pub fn catalogue(&self) -> Result<Catalogue, Failure> {
        Ok(Catalogue::load(&self.extend(Selection::default()))?)
    }

    pub fn searcher(&self) -> Result<Searcher, Failure> {
        self.searcher_with(&Config::default())
    }

    pub fn searcher_with(&self, config: &Config) -> Result<Searcher, Failure> {
        Ok(Searcher::new(Arc::new(Catalogue::load(&self.extend(config.signatures.selection()))?), config.masker()))
    }
}
