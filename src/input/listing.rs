//! The paths on the command line, as a list of files to read.

use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::links::Bounds;
use super::local::{File, StandardInput};
use super::source::Input;
use super::visitor::Note;
use super::walker::Chosen;
use crate::record::STANDARD_INPUT;

#[derive(Default)]
pub struct Listing {
    /// In the order of their names.
    pub inputs: Vec<Input>,
    pub notes: Vec<Note>,
}

/// Lists the files in and under `paths`, each once however many names it has. `-` is standard input.
pub fn list(paths: &[PathBuf]) -> Listing {
    let mut lister = Lister::default();
    let mut folders = Vec::new();
    for path in paths.iter().filter(|path| path.as_os_str() != STANDARD_INPUT) {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => folders.push(path),
            Ok(metadata) => lister.add(path.clone(), &metadata, Chosen::ByName),
            Err(error) => lister.fail(path, &error),
        }
    }
    folders.into_iter().for_each(|folder| lister.folder(folder));
    // Last, so that a file goes by its own name rather than by a link's.
    std::mem::take(&mut lister.links).into_iter().for_each(|link| lister.link(link));
    if paths.iter().any(|path| path.as_os_str() == STANDARD_INPUT) {
        lister.listing.inputs.push(Input::new(StandardInput));
    }
    lister.listing.inputs.sort_by(|a, b| a.name().cmp(b.name()));
    lister.listing
}

#[derive(Default)]
struct Lister {
    listing: Listing,
    /// Device and inode.
    seen: HashSet<(u64, u64), foldhash::fast::RandomState>,
    links: Vec<PathBuf>,
    bounds: Bounds,
}

impl Lister {
    fn folder(&mut self, top: &Path) {
        self.bounds.add(top);
        // Sorted, so that of several names for one file the same one wins every time.
        let mut entries = WalkDir::new(top).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(top).to_owned();
                    self.fail(&path, &error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into()));
                    continue;
                }
            };
            match entry.file_type() {
                kind if kind.is_file() => match fs::symlink_metadata(entry.path()) {
                    Ok(metadata) => self.add(entry.into_path(), &metadata, Chosen::WithItsFolder),
                    Err(error) => self.fail(entry.path(), &error),
                },
                kind if kind.is_symlink() => self.links.push(entry.into_path()),
                kind if !kind.is_dir() => self.skip(entry.path(), "not a regular file"),
                _ if entry.file_name() == ".git" => {
                    self.skip(entry.path(), "metadata");
                    entries.skip_current_dir();
                }
                _ => {}
            }
        }
    }

    /// Links to files are followed, since `/var/log/containers` holds nothing else.
    fn link(&mut self, path: PathBuf) {
        match fs::metadata(&path) {
            Ok(_) if !fs::canonicalize(&path).is_ok_and(|target| self.bounds.contain(&target)) => {
                self.skip(&path, "link out of the folder");
            }
            Ok(target) if target.is_file() => self.add(path, &target, Chosen::WithItsFolder),
            Ok(target) if target.is_dir() => self.skip(&path, "link to a folder"),
            Ok(_) => self.skip(&path, "not a regular file"),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => self.fail(&path, &error),
            Err(_) => self.skip(&path, "broken link"),
        }
    }

    fn add(&mut self, path: PathBuf, metadata: &Metadata, chosen: Chosen) {
        if self.seen.insert((metadata.dev(), metadata.ino())) {
            self.listing.inputs.push(Input::new(File::new(path, metadata, chosen)));
        }
    }

    fn skip(&mut self, path: &Path, reason: &str) {
        self.listing.notes.push(Note::skipped(&path.to_string_lossy(), reason));
    }

    fn fail(&mut self, path: &Path, error: &io::Error) {
        self.listing.notes.push(Note::failed(&path.to_string_lossy(), error));
    }
}
