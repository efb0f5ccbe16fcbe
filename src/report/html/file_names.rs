//! File names for a page that is passed on: from the input's own name down, without the folders that hold it here.

use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use crate::report::digest;

/// For each path that was given, what the page calls it.
pub struct FileNames<'a>(HashMap<&'a Path, PathBuf>);

impl<'a> FileNames<'a> {
    /// A path keeps a folder only where that tells it from another, as in `n1/kubelet.log` and `n2/kubelet.log`.
    pub fn new(given: &'a [PathBuf]) -> Self {
        let mut names = HashMap::default();
        let mut left: Vec<_> = given.iter().map(PathBuf::as_path).collect();
        left.sort();
        left.dedup();
        let mut length = 0;
        while !left.is_empty() {
            length += 1;
            let mut uses: HashMap<PathBuf, usize> = HashMap::default();
            left.iter().for_each(|path| *uses.entry(tail(path, length)).or_default() += 1);
            let is_settled =
                |path: &mut &Path| uses.get(&tail(path, length)) == Some(&1) || path.components().count() <= length;
            names.extend(left.extract_if(.., is_settled).map(|path| (path, tail(path, length))));
        }
        Self(names)
    }

    pub fn of(&self, source: &str) -> String {
        let path = Path::new(source);
        let renamed = path.ancestors().filter_map(|given| {
            let name: PathBuf = self.0.get(given)?.iter().chain(path.strip_prefix(given).ok()?).collect();
            Some(name.to_string_lossy().into_owned()).filter(|name| !name.is_empty())
        });
        digest::place(renamed.last().as_deref().unwrap_or(source), None)
    }

    /// For an error's text, which may quote the file's path.
    pub fn within(&self, text: &str, source: &str) -> String {
        if source.contains('/') { text.replace(source, &self.of(source)) } else { text.to_owned() }
    }
}

/// The last `length` names in the path.
fn tail(path: &Path, length: usize) -> PathBuf {
    let names: Vec<_> = path.components().filter(|each| matches!(each, Component::Normal(_))).collect();
    names[names.len().saturating_sub(length)..].iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(given: &[&str], source: &str) -> String {
        FileNames::new(&given.iter().map(PathBuf::from).collect::<Vec<_>>()).of(source)
    }

    #[test]
    fn local_folders_are_dropped() {
        assert_eq!(name(&["/home/me/case/"], "/home/me/case/nodes/n1.log"), "case/nodes/n1.log");
        assert_eq!(name(&["../me/a.tar", "/tmp/b.log"], "../me/a.tar/dmesg"), "a.tar/dmesg");
        assert_eq!(name(&["/home/me/a.log", "/home/me/a.log"], "/home/me/a.log"), "a.log");
        assert_eq!(name(&["."], "./nodes/n1.log"), "nodes/n1.log");
        assert_eq!(name(&[], "journal"), "journal");
    }

    #[test]
    fn a_folder_stays_where_it_tells_files_apart() {
        let given = ["/home/me/n1/kubelet.log", "/home/me/n2/kubelet.log", "/home/me/etcd.log"];
        assert_eq!(given.map(|source| name(&given, source)), ["n1/kubelet.log", "n2/kubelet.log", "etcd.log"]);
    }
}
