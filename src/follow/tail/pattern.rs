//! A glob for log files, which is expanded one folder at a time so that the folders to watch are known.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};

/// How many folders deep `**` goes.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub struct Pattern {
    whole: GlobMatcher,
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
enum Part {
    Name(PathBuf),
    Glob(GlobMatcher),
    AnyFolders,
}

#[derive(Default)]
pub struct Expansion {
    pub paths: Vec<PathBuf>,
    /// Where a new match would first show.
    pub folders: BTreeSet<PathBuf>,
    pub fault: Option<String>,
}

impl Pattern {
    /// A relative glob starts at the working folder.
    pub fn new(glob: &str) -> Result<Self, String> {
        let compile = |text: &str| {
            let glob = GlobBuilder::new(text).literal_separator(true).build();
            glob.map(|glob| glob.compile_matcher())
                .map_err(|error| format!("`{text}` is not a valid glob: {}", error.kind()))
        };
        let mut names: Vec<String> = Vec::new();
        if !glob.starts_with('/') {
            let here =
                std::env::current_dir().map_err(|error| format!("`{glob}` has no folder to start from: {error}"))?;
            names.extend(here.iter().skip(1).map(|name| globset::escape(&name.to_string_lossy())));
        }
        names.extend(glob.split('/').filter(|name| !matches!(*name, "" | ".")).map(str::to_owned));
        let part = |name: &String| match name.as_str() {
            "**" => Ok(Part::AnyFolders),
            _ if name.contains(['*', '?', '[', '{', '\\']) => compile(name).map(Part::Glob),
            _ => Ok(Part::Name(name.into())),
        };
        let mut parts: Vec<Part> = names.iter().map(part).collect::<Result<_, _>>()?;
        if matches!(parts.last(), Some(Part::AnyFolders)) {
            parts.push(Part::Glob(compile("*")?));
        }
        Ok(Self { whole: compile(&format!("/{}", names.join("/")))?, parts })
    }

    pub fn as_str(&self) -> &str {
        self.whole.glob().glob()
    }

    pub fn matches(&self, path: &Path) -> bool {
        self.whole.is_match(path)
    }

    /// Whether files under this folder could match.
    pub fn may_match_under(&self, folder: &Path) -> bool {
        let mut parts = self.parts.iter();
        for name in folder.iter().skip(1) {
            match parts.next() {
                Some(Part::AnyFolders) => return folder.iter().count() <= self.parts.len() + MAX_DEPTH,
                Some(Part::Name(wanted)) if wanted == name => {}
                Some(Part::Glob(glob)) if glob.is_match(name) => {}
                _ => return false,
            }
        }
        parts.next().is_some()
    }

    pub fn expand(&self) -> Expansion {
        let mut expansion = Expansion::default();
        expansion.descend(Path::new("/"), &self.parts, 0);
        if matches!(self.parts.last(), Some(Part::Name(_))) {
            let folder = expansion.paths.iter().find(|path| path.is_dir());
            expansion.fault =
                folder.map(|path| format!("{0} is a folder; write {0}/*.log", path.display())).or(expansion.fault);
        }
        expansion
    }
}

impl Expansion {
    fn descend(&mut self, path: &Path, parts: &[Part], depth: usize) {
        let Some((part, rest)) = parts.split_first() else { return self.paths.push(path.to_owned()) };
        if let Part::Name(name) = part {
            let child = path.join(name);
            let is_there = self.checked(&child, child.symlink_metadata()).is_some();
            if (rest.is_empty() || !is_there) && path.is_dir() {
                self.folders.insert(path.to_owned());
            }
            if is_there {
                self.descend(&child, rest, depth);
            }
            return;
        }
        let Some(entries) = self.checked(path, path.read_dir()) else {
            return self.folders.extend(path.parent().map(Path::to_owned));
        };
        self.folders.insert(path.to_owned());
        // Collected first, so that a deep tree takes one descriptor and not one for each level.
        let entries: Vec<_> = entries
            .flatten()
            .map(|entry| (entry.file_name(), entry.file_type().is_ok_and(|kind| kind.is_dir())))
            .collect();
        for (name, is_folder) in entries {
            match part {
                Part::Glob(glob) if glob.is_match(&name) => self.descend(&path.join(name), rest, depth),
                Part::AnyFolders if is_folder && depth < MAX_DEPTH => self.descend(&path.join(name), parts, depth + 1),
                _ => {}
            }
        }
        if matches!(part, Part::AnyFolders) {
            self.descend(path, rest, depth);
        }
    }

    /// What is not there yet is no fault.
    fn checked<T>(&mut self, path: &Path, outcome: io::Result<T>) -> Option<T> {
        if let Some(fault) = outcome.as_ref().err().and_then(|error| fault(path, error)) {
            self.fault.get_or_insert(fault);
        }
        outcome.ok()
    }
}

pub fn fault(path: &Path, error: &io::Error) -> Option<String> {
    let is_absent = matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    (!is_absent).then(|| format!("cannot read {}: {error}", path.display()))
}
