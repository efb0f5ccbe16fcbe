//! What can be proved about a matcher. Where nothing can, the answer is the one that raises no fault.

use regex_syntax::hir::{Hir, HirKind, Look};

use crate::authoring::parts::Alternative;
use crate::signature::{Comparison, Matcher, Operator, Origin, Pattern, Quantity};

/// Why no message can match.
pub fn impossibility(alternative: &Alternative) -> Option<String> {
    let comparisons: Vec<&Comparison> = alternative.iter().flat_map(|one| &one.comparisons).collect();
    let mut pairs = comparisons.iter().flat_map(|a| comparisons.iter().map(move |b| (a, b)));
    if let Some((a, b)) = pairs.find(|(a, b)| contradict(a, b)) {
        return Some(format!("`{a}` and `{b}` cannot both hold"));
    }
    alternative.iter().find_map(|one| {
        let why = if one.unless.as_ref().is_some_and(|unless| implies(alternative, unless)) {
            "`unless` matches every message that it does"
        } else if !one.from.is_empty() && one.from.iter().all(is_both_host_and_pod) {
            "a line has a `component` or belongs to a pod, never both; for either, make `from` a list"
        } else if one.regex.as_ref().and_then(|regex| regex.parse().ok()).is_some_and(|hir| matches_nothing(&hir)) {
            r"the regex asks for text before `^` or after `$`, or has an empty class; a literal `$` is `\$`"
        } else {
            return None;
        };
        Some(why.to_owned())
    })
}

/// An alternative that only narrows the origin is meant to match every line from there.
pub fn matches_empty_line(alternative: &Alternative) -> bool {
    let admits_empty = |regex: &Pattern| {
        regex.parse().is_ok_and(|hir| hir.properties().minimum_len() == Some(0))
            && regex.compile().is_ok_and(|regex| regex.is_match(b""))
    };
    let has_regex = alternative.iter().any(|one| one.regex.is_some());
    alternative.iter().all(|one| {
        one.contains.is_empty()
            && one.comparisons.is_empty()
            && one.fields.is_empty()
            && one.regex.iter().all(admits_empty)
            && (has_regex || one.from.is_empty())
    })
}

/// Whether `other` matches every message that the alternative does.
pub fn implies(alternative: &Alternative, other: &Matcher) -> bool {
    let always_has = |wanted: &String| {
        alternative.iter().any(|one| {
            one.contains.iter().any(|phrase| match other.ignore_case {
                true => phrase.to_ascii_lowercase().contains(&wanted.to_ascii_lowercase()),
                false => !one.ignore_case && phrase.contains(wanted),
            })
        })
    };
    (other.unless.is_none() && other.from.is_empty() && other.comparisons.is_empty())
        && other.fields.iter().all(|field| alternative.iter().any(|one| one.fields.contains(field) && !one.ignore_case))
        && other.contains.iter().all(always_has)
        && (other.regex.is_none() || alternative.iter().any(|one| one.regex == other.regex))
        && (other.any.is_empty() || other.any.iter().any(|inner| implies(alternative, inner)))
}

fn is_both_host_and_pod(origin: &Origin) -> bool {
    !origin.component.is_empty()
        && [&origin.namespace, &origin.pod, &origin.container].iter().any(|globs| !globs.is_empty())
}

fn matches_nothing(hir: &Hir) -> bool {
    let has_text = |parts: &[Hir]| parts.iter().any(|part| part.properties().minimum_len() != Some(0));
    let is_misplaced = |parts: &[Hir], at: usize| match parts[at].kind() {
        HirKind::Look(Look::Start) => has_text(&parts[..at]),
        HirKind::Look(Look::End) => has_text(&parts[at..]),
        _ => false,
    };
    match hir.kind() {
        HirKind::Class(class) => class.is_empty(),
        HirKind::Capture(group) => matches_nothing(&group.sub),
        HirKind::Alternation(branches) => branches.iter().all(matches_nothing),
        HirKind::Concat(parts) => (0..parts.len()).any(|at| is_misplaced(parts, at) || matches_nothing(&parts[at])),
        _ => false,
    }
}

/// Whether `low` keeps the value above what `high` allows.
fn contradict(low: &Comparison, high: &Comparison) -> bool {
    use Operator::*;
    let order = match (low.bound, high.bound) {
        _ if low.capture != high.capture => None,
        (Quantity::Number(a), Quantity::Number(b)) => a.partial_cmp(&b),
        (Quantity::Duration(a), Quantity::Duration(b)) => Some(a.cmp(&b)),
        _ => None,
    };
    order.is_some_and(|order| match (low.operator, high.operator) {
        (Equal, NotEqual) => order.is_eq(),
        (AtLeast | Equal, AtMost | Equal) => order.is_gt(),
        (Greater | AtLeast | Equal, Less | AtMost | Equal) => order.is_ge(),
        _ => false,
    })
}
