//! What the daemon runs with: the config file and the flags together, loaded again on each reload.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::config::{Config, SourceConfig};
use super::error::Error;
use crate::diagnostic::Diagnostics;
use crate::follow::Start;
use crate::search::Searcher;
use crate::signature::{Catalogue, Selection};

/// How the daemon was started.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub config_file: Option<PathBuf>,
    /// Beside those of the file.
    pub sources: Vec<SourceConfig>,
    /// Beside those of the file. Unlike those, its paths must exist.
    pub signatures: Selection,
    pub state_dir: Option<PathBuf>,
    /// For every source, whatever the file says.
    pub start: Option<Start>,
}

impl Invocation {
    pub fn config(&self) -> Result<Config, Diagnostics> {
        let mut config = self.config_file.as_deref().map(Config::read).transpose()?.unwrap_or_default();
        config.sources.extend(self.sources.iter().cloned());
        for SourceConfig::Journal { start, .. } | SourceConfig::File { start, .. } in &mut config.sources {
            *start = self.start.unwrap_or(*start);
        }
        config.state_dir = self.state_dir.clone().or(config.state_dir);
        Ok(config)
    }

    /// The config, which must have a source.
    pub fn config_to_run(&self) -> Result<Config, Error> {
        Some(self.config()?).filter(|config| !config.sources.is_empty()).ok_or(Error::NoSources)
    }

    pub fn selection(&self, config: &Config) -> Selection {
        let mut selection = config.signatures.selection();
        selection.builtin &= self.signatures.builtin;
        selection.paths.extend(self.signatures.paths.iter().cloned());
        selection
    }

    /// With the faults of the signatures and overrides that it has to do without. A node is better watched by most of
    /// the signatures than by none, and an override goes stale through no fault of the operator's, by an upgrade.
    pub fn searcher(&self, config: &Config) -> Result<(Searcher, Diagnostics), Diagnostics> {
        let (catalogue, faults) = Catalogue::load_usable(&self.selection(config))?;
        if self.signatures.paths.iter().any(|path| !path.exists()) {
            return Err(faults);
        }
        Ok((Searcher::new(Arc::new(catalogue), config.masker()), faults))
    }
}

impl Config {
    pub fn host_name(&self) -> String {
        self.host.clone().unwrap_or_else(crate::host::name)
    }

    pub fn state_folder(&self) -> PathBuf {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let from_systemd = || std::env::split_paths(&variable("STATE_DIRECTORY")?).next();
        let users = || {
            variable("XDG_STATE_HOME").map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".local/state")))
        };
        let fallback = || users().map_or_else(|| SERVICE_STATE.into(), |folder| folder.join("sigtail"));
        self.state_dir.clone().or_else(from_systemd).unwrap_or_else(fallback)
    }

    /// Where a daemon with this config may be listening, most likely first.
    pub fn state_folders(&self) -> Vec<PathBuf> {
        let service = self.state_dir.is_none().then(|| Path::new(SERVICE_STATE).to_owned());
        std::iter::once(self.state_folder()).chain(service).collect()
    }
}

/// The shipped unit's `StateDirectory`.
const SERVICE_STATE: &str = "/var/lib/sigtail";
