//! The names of this node's pods, from its log folders. They are listed whether or not their logs are followed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::config::{Config, SourceConfig};
use crate::pod_names::PodNames;
use crate::search::Hit;

const FOLDERS: [&str; 2] = ["pods", "containers"];
/// Names are kept after their pod has gone, since lines about it may still be unread, until there are this many.
const MAX_REMEMBERED: usize = 5000;
/// A folder's time is too coarse to show every change, so an unknown id has it listed again this often.
const RELIST_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct NodePods {
    names: PodNames,
    folders: BTreeSet<PathBuf>,
    /// When they were last listed, and their times of modification then.
    listed: Option<(Instant, Vec<Option<SystemTime>>)>,
}

impl NodePods {
    /// The kubelet's folders are in `/var/log`, or wherever the globs show that to be mounted.
    pub fn look_where(&mut self, config: &Config) {
        let globs = config.sources.iter().flat_map(|source| match source {
            SourceConfig::File { paths, .. } => paths.as_slice(),
            _ => &[],
        });
        let is_kubelets = |folder: &&Path| FOLDERS.iter().any(|name| folder.ends_with(name));
        let roots = globs.filter_map(|glob| Path::new(glob.0.as_str()).ancestors().find(is_kubelets)?.parent());
        self.folders =
            roots.chain([Path::new("/var/log")]).flat_map(|root| FOLDERS.map(|name| root.join(name))).collect();
        self.list();
    }

    /// Learns of new pods while they are there, since one that fails may be deleted before its failure is read.
    pub fn refresh(&mut self) {
        if self.listed.as_ref().is_none_or(|(_, times)| *times != self.times()) {
            self.list();
        }
    }

    /// See [`PodNames::name`].
    pub fn name(&mut self, hit: &mut Hit) {
        if self.names.name(hit) {
            return;
        }
        if self.listed.as_ref().is_some_and(|(at, _)| at.elapsed() >= RELIST_AFTER) {
            self.listed = None;
        }
        self.refresh();
        self.names.name(hit);
    }

    fn times(&self) -> Vec<Option<SystemTime>> {
        self.folders.iter().map(|folder| folder.metadata().and_then(|folder| folder.modified()).ok()).collect()
    }

    /// A folder that cannot be read costs only names, and is missing on any machine that is not a node.
    fn list(&mut self) {
        if self.names.len() > MAX_REMEMBERED {
            self.names = PodNames::default();
        }
        self.listed = Some((Instant::now(), self.times()));
        for entry in self.folders.iter().flat_map(std::fs::read_dir).flatten().flatten() {
            self.names.add_path(&entry.file_name().to_string_lossy());
        }
    }
}
