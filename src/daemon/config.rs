//! The config file, as written. Nothing here looks at the machine, so a config can be checked anywhere.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::follow::Start;
use crate::follow::tail::Pattern;
use crate::mask::Masker;
use crate::signature::{Overrides, Selection};
use crate::sink::{self, SinkConfig};
use crate::time::Period;
use crate::yaml::{self, Document};

/// The configuration of `sigtail run`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The node's name in alerts. Default: `$NODE_NAME`, else the host name.
    pub host: Option<String>,
    /// Added to every alert.
    pub labels: BTreeMap<String, String>,
    /// Where state is kept. Default: `$STATE_DIRECTORY`, else the user's XDG state folder.
    pub state_dir: Option<PathBuf>,
    pub signatures: Signatures,
    /// What to follow.
    pub sources: Vec<SourceConfig>,
    /// Where alerts go. Default: standard output.
    pub sinks: Vec<SinkConfig>,
    /// Serves `/metrics`, `/healthz` and `/readyz`. Off when absent.
    pub http: Option<Http>,
    /// Further regexes for credentials. The last group, or else the whole match, is masked.
    pub mask: Vec<MaskPattern>,
    /// How long a source may be unreadable before it raises an alert and fails readiness. Default 15s.
    pub unreadable_after: Option<Period>,
    /// The most log files to keep open. Default 512, and never more than half the process's limit.
    pub max_open_files: Option<std::num::NonZeroUsize>,
}

/// Which signatures to use.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Signatures {
    /// Whether to use the built-in catalogue. Default true.
    pub builtin: bool,
    /// Files and folders of further signatures. One that does not exist is picked up when it appears.
    pub paths: Vec<PathBuf>,
    /// Changes to signatures: by id, by a glob on ids, or by `tag:NAME`.
    pub overrides: Overrides,
}

impl Default for Signatures {
    fn default() -> Self {
        Self { builtin: true, paths: Vec::new(), overrides: Overrides::default() }
    }
}

impl Signatures {
    /// With the paths that exist now.
    pub fn selection(&self) -> Selection {
        let paths = self.paths.iter().filter(|path| path.try_exists().unwrap_or(true)).cloned().collect();
        Selection { builtin: self.builtin, paths, overrides: self.overrides.clone() }
    }
}

/// One source of log lines.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
pub enum SourceConfig {
    /// The systemd journal.
    Journal {
        /// Names the source in `status` and metrics. Default: `journal`.
        name: Option<String>,
        /// How to run `journalctl`, with any arguments of your own. Default: `[journalctl]`.
        #[serde(default)]
        command: Vec<String>,
        /// Where to begin at the very first start.
        #[serde(default)]
        start: Start,
    },
    /// Files that match globs.
    File {
        /// Names the source in `status` and metrics. Default: `file`, then `file-2` and so on.
        name: Option<String>,
        /// Globs; `*` stays within a folder and `**` does not.
        paths: Vec<Glob>,
        /// Globs of files to leave alone.
        #[serde(default)]
        exclude: Vec<Glob>,
        /// Where to begin in the files that are there at the very first start.
        #[serde(default)]
        start: Start,
    },
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Glob(#[schemars(with = "String")] pub Pattern);

impl TryFrom<String> for Glob {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Pattern::new(&text).map(Self)
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct MaskPattern(#[schemars(with = "String")] regex::bytes::Regex);

impl TryFrom<String> for MaskPattern {
    type Error = String;

    /// Only the error's last line, since the others draw the regex, which may spell out a credential.
    fn try_from(text: String) -> Result<Self, String> {
        let reason = |error: regex::Error| format!("regex {}", error.to_string().lines().last().unwrap_or_default());
        Masker::compile(&text).map(Self).map_err(reason)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Http {
    /// An address and port, such as `127.0.0.1:9877`. `[::]:9877` is every address, of IPv4 too.
    pub listen: SocketAddr,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self, Diagnostics> {
        let mut document = Document::parse(&*yaml::read(path)?)?;
        let overrides = document.take("signatures", "overrides");
        let mut config: Self = document.deserialize()?;
        config.signatures.overrides.written = overrides;
        config
            .check()
            .map_err(|reason| Diagnostic::about_file("inconsistent-config", &path.display().to_string(), reason))?;
        Ok(config)
    }

    pub fn masker(&self) -> Masker {
        Masker::with_patterns(self.mask.iter().map(|pattern| pattern.0.clone()).collect())
    }

    pub fn sinks_or_default(&self) -> Vec<SinkConfig> {
        if self.sinks.is_empty() { vec![SinkConfig::stdout()] } else { self.sinks.clone() }
    }

    pub fn named_sources(&self) -> impl Iterator<Item = (String, &SourceConfig)> {
        let mut unnamed = BTreeMap::new();
        self.sources.iter().map(move |source| {
            let (name, kind) = match source {
                SourceConfig::Journal { name, .. } => (name, "journal"),
                SourceConfig::File { name, .. } => (name, "file"),
            };
            let numbered = || match *unnamed.entry(kind).and_modify(|count| *count += 1).or_insert(1) {
                1 => kind.to_owned(),
                number => format!("{kind}-{number}"),
            };
            (name.clone().unwrap_or_else(numbered), source)
        })
    }

    fn check(&self) -> Result<(), String> {
        let mut names = std::collections::BTreeSet::new();
        for (number, (name, source)) in (1..).zip(self.named_sources()) {
            if matches!(source, SourceConfig::File { paths, .. } if paths.is_empty()) {
                return Err(format!("source {number} has no `paths`; give it at least one glob"));
            }
            if !names.insert(name.clone()) {
                return Err(format!("source {number} is the second one named `{name}`; give it a `name` of its own"));
            }
        }
        if let Some(name) = self.labels.keys().find(|name| !crate::signature::is_label_name(name)) {
            return Err(format!(
                "`{name}` in `labels` is not a label name; use letters, digits and `_`, with no digit first"
            ));
        }
        sink::validate(&self.sinks).map_err(|error| error.to_string())
    }
}
