//! A matcher's `from`: whether a message comes from where it must.

use compact_str::CompactString;

use crate::record::{Context, starts_like_klog};
use crate::signature::{Glob, Origin};

/// How `from` treats what is not known about a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OriginCheck {
    /// A writer or path that is unknown fails. On a live node both are known, unless someone is hiding them.
    #[default]
    Strict,
    /// What is unknown passes, and any tail of a path may match. A pasted or bundled log has lost its place.
    Lenient,
}

pub fn admits(origin: &Origin, context: &Context, path: Option<&str>, check: OriginCheck) -> bool {
    let unknown_passes = check == OriginCheck::Lenient;
    let field = |globs: &[Glob], value: &Option<CompactString>, other_kind: bool| match value {
        _ if globs.is_empty() => true,
        Some(value) => globs.iter().any(|glob| glob.is_match(value.as_str())),
        None => unknown_passes && !other_kind,
    };
    let is_host = context.component.is_some();
    let admits_writer = match &context.program {
        Some(program) => {
            [&origin.component, &origin.pod, &origin.container].iter().all(|globs| may_name(globs, program))
        }
        None => {
            field(&origin.component, &context.component, context.is_pod() && context.object.is_none())
                && field(&origin.namespace, &context.namespace, is_host)
                && field(&origin.pod, &context.pod, is_host)
                && field(&origin.container, &context.container, is_host)
        }
    };
    admits_writer
        && (origin.path.is_empty() || path.map_or(unknown_passes, |path| admits_path(&origin.path, path, check)))
}

/// Whether the text itself shows that it is not from there: the kernel writes no klog header.
pub fn is_ruled_out(origin: &Origin, text: &[u8]) -> bool {
    starts_like_klog(text)
        && !origin.component.is_empty()
        && origin.component.iter().all(|glob| glob.as_str() == "kernel")
}

/// Units, pods and containers are named after their program, often with more to it: `cilium-agent`, `etcd-*`.
fn may_name(globs: &[Glob], program: &str) -> bool {
    globs.is_empty() || globs.iter().any(|glob| glob.is_match(program) || glob.as_str().contains(program))
}

/// A bundle holds `/var/log` under folders of its own, so in replay any tail of the path may match.
fn admits_path(globs: &[Glob], path: &str, check: OriginCheck) -> bool {
    let tails = path
        .match_indices('/')
        .flat_map(|(at, _)| [&path[at..], &path[at + 1..]])
        .filter(|_| check == OriginCheck::Lenient);
    std::iter::once(path).chain(tails).any(|tail| globs.iter().any(|glob| glob.is_match(tail)))
}
