//! Taking a matcher apart.

use regex_syntax::hir::{Hir, HirKind};

use crate::search::Role;
use crate::signature::{Matcher, Rule, Signature};

/// One way to match: a matcher with no `any`, after the matchers whose `any` it is in. All of them must hold.
pub type Alternative<'a> = Vec<&'a Matcher>;

pub fn alternatives(matcher: &Matcher) -> Vec<Alternative<'_>> {
    if matcher.any.is_empty() {
        return vec![vec![matcher]];
    }
    matcher.any.iter().flat_map(alternatives).map(|inner| [vec![matcher], inner].concat()).collect()
}

/// The matcher and those inside it, with `unless`.
pub fn nested(matcher: &Matcher) -> Vec<&Matcher> {
    std::iter::once(matcher).chain(matcher.any.iter().chain(matcher.unless.as_deref()).flat_map(nested)).collect()
}

/// The phrases and regexes of an alternative, as they were written.
pub fn texts<'a>(alternative: &[&'a Matcher]) -> impl Iterator<Item = &'a str> {
    alternative
        .iter()
        .flat_map(|one| one.contains.iter().chain(one.regex.iter().map(|regex| &regex.source)))
        .map(|text| &**text)
}

pub fn visit(hir: &Hir, visitor: &mut impl FnMut(&HirKind)) {
    visitor(hir.kind());
    hir.kind().subs().iter().for_each(|sub| visit(sub, visitor));
}

/// How a signature's author would refer to one of its matchers.
pub fn role_name(signature: &Signature, role: Role) -> String {
    match (role, &signature.rule) {
        (Role::Step(_), rule @ (Rule::Match { .. } | Rule::Absent(_))) => format!("`{}`", rule.key()),
        (Role::Step(step), _) => format!("step {}", step + 1),
        (Role::Without, _) => "`without`".to_owned(),
        (Role::Recovery, _) => "`resolve.match`".to_owned(),
    }
}
