//! Finding signature files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::Diagnostic;

/// Each named file, and the YAML files below each named folder in name order; no file twice.
pub fn find(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf, Diagnostic>> {
    let mut seen = HashSet::new();
    paths.iter().flat_map(|path| below(path)).filter(move |file| match file {
        Ok(path) => seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())),
        Err(_) => true,
    })
}

fn below(root: &Path) -> impl Iterator<Item = Result<PathBuf, Diagnostic>> {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())).filter_map(move |entry| match entry {
        Ok(entry) => is_wanted(&entry).then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(root);
            // An editor's lock is a hidden link to nowhere, and a link back up the tree holds nothing new.
            let is_harmless = error.depth() > 0 && (is_hidden(path) || !(is_yaml(path) || path.is_dir()));
            let cause = error.io_error().filter(|_| !is_harmless)?;
            Some(Err(Diagnostic::unreadable(&path.display().to_string(), cause)))
        }
    })
}

fn is_wanted(entry: &DirEntry) -> bool {
    if entry.depth() == 0 { !entry.path().is_dir() } else { entry.file_type().is_file() && is_yaml(entry.path()) }
}

/// Such as the `..data` folder through which Kubernetes updates a mounted ConfigMap.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}
