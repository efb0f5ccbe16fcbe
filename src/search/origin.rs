//! A matcher's `from`: whether a message comes from where it must.

use compact_str::CompactString;

use super::Message;
use crate::record::Trust;
use crate::signature::{Glob, Origin};

pub fn admits(origin: &Origin, message: &Message) -> bool {
    let context = message.context;
    let unknown_passes = message.trust == Trust::Replay;
    let field = |globs: &[Glob], value: &Option<CompactString>, other_kind: bool| match value {
        _ if globs.is_empty() => true,
        Some(value) => globs.iter().any(|glob| glob.is_match(value.as_str())),
        None => unknown_passes && !other_kind,
    };
    let is_host = context.component.is_some();
    field(&origin.component, &context.component, context.is_pod())
        && field(&origin.namespace, &context.namespace, is_host)
        && field(&origin.pod, &context.pod, is_host)
        && field(&origin.container, &context.container, is_host)
        && (origin.path.is_empty()
            || message.path.map_or(unknown_passes, |path| admits_path(&origin.path, path, message.trust)))
}

/// A bundle holds `/var/log` under folders of its own, so in replay any tail of the path may match.
fn admits_path(globs: &[Glob], path: &str, trust: Trust) -> bool {
    let tails =
        path.match_indices('/').flat_map(|(at, _)| [&path[at..], &path[at + 1..]]).filter(|_| trust == Trust::Replay);
    std::iter::once(path).chain(tails).any(|tail| globs.iter().any(|glob| glob.is_match(tail)))
}
