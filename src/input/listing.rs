//! The paths on the command line, as a list of files to read.

use std::collections::HashSet;
use std::fs::{self, DirEntry, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Note, STANDARD_INPUT};
use crate::time::Time;

/// One top-level file, standard input or this host's journal.
#[derive(Debug)]
pub struct Input {
    pub(super) name: String,
    pub(super) origin: Origin,
    pub(super) modified: Option<Time>,
    pub(super) consumed: Arc<AtomicU64>,
    size: Option<u64>,
}

#[derive(Debug)]
pub(super) enum Origin {
    /// Named on the command line, and so read whatever it is.
    Named(PathBuf),
    /// Found in a folder.
    Found(PathBuf),
    Stdin,
    Journal,
}

#[derive(Debug, Default)]
pub struct Listing {
    /// In the order of their names.
    pub inputs: Vec<Input>,
    pub notes: Vec<Note>,
}

/// Tells another thread how much of an input is done.
pub struct Gauge(Arc<AtomicU64>);

impl Gauge {
    pub fn bytes(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Input {
    pub fn journal() -> Self {
        Self::new("journal".into(), Origin::Journal, None)
    }

    /// Unknown for a pipe and for the journal.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    pub fn gauge(&self) -> Gauge {
        Gauge(self.consumed.clone())
    }

    fn new(name: String, origin: Origin, metadata: Option<&Metadata>) -> Self {
        let file = metadata.filter(|metadata| metadata.is_file());
        let modified = file.and_then(|file| Time::from_system(file.modified().ok()?));
        Self { name, origin, modified, consumed: Arc::default(), size: file.map(Metadata::len) }
    }
}

/// Lists the files in and under `paths`, each once however many names it has. `-` is standard input.
pub fn list(paths: &[PathBuf]) -> Listing {
    let mut lister = Lister::default();
    let mut folders = Vec::new();
    for path in paths.iter().filter(|path| path.as_os_str() != STANDARD_INPUT) {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => folders.push(path),
            Ok(metadata) => lister.add(path.clone(), &metadata, Origin::Named),
            Err(error) => lister.fail(path, &error),
        }
    }
    folders.into_iter().for_each(|folder| lister.tree(folder));
    // Last, so that a file goes by its own name rather than by a link's.
    std::mem::take(&mut lister.links).into_iter().for_each(|link| lister.link(link));
    if paths.iter().any(|path| path.as_os_str() == STANDARD_INPUT) {
        lister.listing.inputs.push(Input::new(STANDARD_INPUT.into(), Origin::Stdin, None));
    }
    lister.listing.inputs.sort_by(|a, b| a.name.cmp(&b.name));
    lister.listing
}

#[derive(Default)]
struct Lister {
    listing: Listing,
    /// Device and inode.
    seen: HashSet<(u64, u64), foldhash::fast::RandomState>,
    links: Vec<PathBuf>,
}

impl Lister {
    fn tree(&mut self, top: &Path) {
        let mut folders = vec![top.to_owned()];
        while let Some(folder) = folders.pop() {
            let entries = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let mut entries = entries.inspect_err(|error| self.fail(&folder, error)).unwrap_or_default();
            // Of several names for one file, the same one must win every time.
            entries.sort_by_cached_key(DirEntry::file_name);
            for entry in entries {
                if let Err(error) = self.entry(&entry, &mut folders) {
                    self.fail(&entry.path(), &error);
                }
            }
        }
    }

    fn entry(&mut self, entry: &DirEntry, folders: &mut Vec<PathBuf>) -> io::Result<()> {
        match entry.file_type()? {
            kind if kind.is_file() => self.add(entry.path(), &entry.metadata()?, Origin::Found),
            kind if kind.is_symlink() => self.links.push(entry.path()),
            kind if !kind.is_dir() => self.skip(&entry.path(), "not a regular file"),
            _ if entry.file_name() == ".git" => self.skip(&entry.path(), "metadata"),
            _ => folders.push(entry.path()),
        }
        Ok(())
    }

    /// Links to files are followed, since `/var/log/containers` holds nothing else.
    fn link(&mut self, path: PathBuf) {
        match fs::metadata(&path) {
            Ok(target) if target.is_file() => self.add(path, &target, Origin::Found),
            Ok(target) if target.is_dir() => self.skip(&path, "link to a folder"),
            Ok(_) => self.skip(&path, "not a regular file"),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => self.fail(&path, &error),
            Err(_) => self.skip(&path, "broken link"),
        }
    }

    fn add(&mut self, path: PathBuf, metadata: &Metadata, origin: fn(PathBuf) -> Origin) {
        if self.seen.insert((metadata.dev(), metadata.ino())) {
            self.listing.inputs.push(Input::new(path.to_string_lossy().into(), origin(path), Some(metadata)));
        }
    }

    fn skip(&mut self, path: &Path, reason: &str) {
        self.listing.notes.push(Note::skipped(&path.to_string_lossy(), reason));
    }

    fn fail(&mut self, path: &Path, error: &io::Error) {
        self.listing.notes.push(Note::failed(&path.to_string_lossy(), error));
    }
}
