//! Taking the names of files and folders apart, and putting contexts together.

use crate::record::Context;

const PACKED: [&str; 9] = [".gz", ".xz", ".zst", ".bz2", ".tar", ".tgz", ".txz", ".tbz2", ".zip"];

/// A file's name without the endings of archives and compression.
pub fn unpacked(mut name: &str) -> &str {
    while let Some(shorter) = PACKED.iter().find_map(|ending| name.strip_suffix(ending)) {
        name = shorter;
    }
    name
}

pub fn parts(path: &str) -> Vec<&str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).map(unpacked).collect()
}

pub fn pod(namespace: &str, name: &str, container: Option<&str>) -> Context {
    Context {
        namespace: Some(namespace.into()),
        pod: Some(name.into()),
        container: container.map(Into::into),
        ..Context::default()
    }
}

pub fn unit(node: Option<&str>, name: &str) -> Context {
    Context { host: node.map(Into::into), component: Some(name.into()), ..Context::default() }
}

/// For a program that may have run as a unit or in a pod.
pub fn program(node: Option<&str>, name: &str) -> Context {
    Context { host: node.map(Into::into), program: Some(name.into()), ..Context::default() }
}

pub fn host(node: &str) -> Context {
    Context { host: Some(node.into()), ..Context::default() }
}

/// The name before `.log` and whatever rotation has added to that.
pub fn stem(file: &str) -> &str {
    file.rsplit_once(".log").map_or(file, |(stem, _)| stem)
}

pub fn unrotated(file: &str) -> &str {
    file.rsplit_once('.').filter(|(_, number)| is_number(number)).map_or(file, |(name, _)| name)
}

/// The name before a container's id.
pub fn without_id(name: &str) -> Option<&str> {
    let (name, id) = name.rsplit_once('-')?;
    (id.len() >= 12 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(name)
}

pub fn split(text: &str, separator: char) -> Option<[&str; 3]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is one that Kubernetes adds to a pod's name. It leaves vowels, 0, 1 and 3 out of those.
pub fn is_generated(word: &str) -> bool {
    word.len() == 5 && word.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte)) && !is_number(word)
}

pub fn ends_in_generated(name: &str) -> bool {
    name.rsplit_once('-').is_some_and(|(_, end)| is_generated(end))
}

pub fn is_kind_node(folder: &str) -> bool {
    let role = folder.trim_end_matches(|c: char| c.is_ascii_digit());
    role.ends_with("-control-plane") || role.ends_with("-worker")
}
