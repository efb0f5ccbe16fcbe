//! Which links in a folder are followed.
//!
//! A bundle comes from someone else, and a link in it must not bring a file of the reader's own into the report. So a
//! link counts only if it leads to somewhere that the reader has named, or that belongs with it.

use std::fs;
use std::path::{Path, PathBuf};

/// The folders that links may lead into.
#[derive(Default)]
pub struct Bounds(Vec<PathBuf>);

impl Bounds {
    /// Adds a folder that was named on the command line.
    pub fn add(&mut self, folder: &Path) {
        let Ok(folder) = fs::canonicalize(folder) else { return };
        // On a node, `containers` links into `pods`, and under Docker those link on into its own folder. Neither is
        // resolved here, since in a bundle they could be links themselves.
        let above = folder.parent().filter(|_| is_for_pods(&folder));
        self.0.extend(above.map(|above| above.join("pods")));
        let var = Some(above.unwrap_or(&folder)).filter(|log| log.ends_with("var/log")).and_then(Path::parent);
        self.0.extend(var.map(|var| var.join("lib/docker/containers")));
        self.0.push(folder);
    }

    /// `target` has no links left in it.
    pub fn contain(&self, target: &Path) -> bool {
        self.0.iter().any(|folder| target.starts_with(folder))
    }
}

fn is_for_pods(folder: &Path) -> bool {
    folder.ends_with("containers") || folder.ends_with("pods")
}
