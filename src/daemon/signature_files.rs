//! Notices that signature files have changed. It compares listings, which also sees through a ConfigMap's link swap.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::signature;

const INTERVAL: Duration = Duration::from_secs(1);

type Listing = Vec<(PathBuf, Option<(u64, u64, i64, i64)>)>;

pub struct SignatureFiles {
    loaded: Listing,
    latest: Listing,
    looked_at: Instant,
}

impl SignatureFiles {
    /// Made just before the files are read, so that no change falls between the two.
    pub fn new(paths: &[PathBuf]) -> Self {
        let loaded = list(paths);
        Self { latest: loaded.clone(), loaded, looked_at: Instant::now() }
    }

    /// True once a change has held still for a moment, so that a file is not read half written.
    pub fn has_changed(&mut self, paths: impl FnOnce() -> Vec<PathBuf>) -> bool {
        if self.looked_at.elapsed() < INTERVAL {
            return false;
        }
        self.looked_at = Instant::now();
        let before = std::mem::replace(&mut self.latest, list(&paths()));
        before == self.latest && self.latest != self.loaded
    }
}

fn list(paths: &[PathBuf]) -> Listing {
    let version =
        |path: &PathBuf| path.metadata().ok().map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec()));
    signature::find_files(paths).flatten().map(|path| (path.clone(), version(&path))).collect()
}
