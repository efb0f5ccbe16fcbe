//! The config's changes to signatures that it does not own.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::comparison::Comparison;
use super::definition::refuse_stray_thresholds;
use super::glob::Glob;
use super::keys::named_schema;
use super::load::{Key, Keyed, Loader, Written, load_each, map_schema};
use super::model::{CONTEXT_NAMES, Matcher, Rule, Signature};
use crate::diagnostic::{Diagnostics, did_you_mean};
use crate::yaml::{Document, Node};

/// The `signatures.overrides` map. It is kept as written and validated when it is applied, so that errors point into
/// the config file; serde never fills it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Overrides {
    #[serde(skip)]
    pub written: Option<Document>,
}

/// The keys that only an override has.
const OWN_KEYS: &[Key<Signature>] = &[
    Key::new("enabled", "`false` turns the signature off.", bool::schema),
    Key::new("unless", "Messages that this matches do not count. Adds to the signature's own.", Matcher::schema)
        .loaded_by(exclude),
    Key::new("where", "Replaces the comparisons on the captures that it names.", named_schema).loaded_by(compare),
];

fn keys() -> impl Iterator<Item = &'static Key<Signature>> + Clone {
    OWN_KEYS.iter().chain(Signature::KEYS.iter().filter(|key| key.is_overridable))
}

/// Which signatures an override is for.
enum Target<'a> {
    Id(&'a str),
    Ids(Glob),
    Tag(&'a str),
}

impl<'a> Target<'a> {
    fn load(loader: &mut Loader, node: &'a Node) -> Option<Self> {
        let text = loader.text(node)?;
        Some(match text.strip_prefix("tag:") {
            Some(tag) => Self::Tag(tag.trim()),
            None if text.contains(['*', '?', '[', '{']) => Self::Ids(Glob::load(loader, node)?),
            None => Self::Id(text),
        })
    }

    fn includes(&self, signature: &Signature) -> bool {
        match self {
            Self::Id(id) => signature.id == *id,
            Self::Ids(glob) => glob.is_match(&signature.id),
            Self::Tag(tag) => signature.tags.iter().any(|own| own.eq_ignore_ascii_case(tag)),
        }
    }

    fn refuse_as_unknown(&self, loader: &mut Loader, node: &Node, signatures: &[Signature]) {
        let (message, suggestion) = match self {
            Self::Id(id) => (
                format!("there is no signature `{id}` to override"),
                did_you_mean(id, signatures.iter().map(|one| &*one.id)),
            ),
            Self::Ids(glob) => (format!("no signature's id matches `{}`", glob.as_str()), None),
            Self::Tag(tag) => {
                let tags = signatures.iter().flat_map(|one| &one.tags).map(String::as_str);
                (format!("no signature has the tag `{tag}`"), did_you_mean(tag, tags))
            }
        };
        loader.error("unknown-id", node, message, suggestion.as_deref().or(Some("`sigtail list` shows the ids")));
    }
}

impl Overrides {
    /// Globs and tags apply in the order of the file, and then single ids, so that the more exact override wins.
    pub fn apply(&self, signatures: Vec<Signature>, diagnostics: &mut Diagnostics) -> Vec<Signature> {
        let Some(Document { source, root }) = &self.written else { return signatures };
        let mut loader = Loader::new(source, diagnostics);
        let entries = loader.named(root).iter();
        let mut overrides: Vec<_> =
            entries.filter_map(|(key, changes)| Some((Target::load(&mut loader, key)?, key, changes))).collect();
        overrides.sort_by_key(|(target, ..)| matches!(target, Target::Id(_)));

        let (mut enabled, mut signatures) = (vec![true; signatures.len()], signatures);
        for (target, key, changes) in overrides {
            if !signatures.iter().any(|signature| target.includes(signature)) {
                target.refuse_as_unknown(&mut loader, key, &signatures);
                continue;
            }
            if changes.is_null() || !is_valid(&mut loader, changes) {
                continue;
            }
            for (signature, enabled) in signatures.iter_mut().zip(&mut enabled).filter(|(one, _)| target.includes(one))
            {
                change(&mut loader, signature, changes, matches!(target, Target::Id(_)));
                *enabled = changes.get("enabled").and_then(Node::flag).unwrap_or(*enabled);
            }
        }
        signatures.into_iter().zip(enabled).filter_map(|(signature, enabled)| enabled.then_some(signature)).collect()
    }
}

/// Tries the changes on a blank signature, so that a fault is reported once, however many signatures they are for.
fn is_valid(loader: &mut Loader, changes: &Node) -> bool {
    let errors = loader.errors();
    loader.map(changes, keys().map(|key| key.name));
    load_each(keys(), &mut Signature::default(), loader, changes);
    changes.get("enabled").map(|enabled| bool::load(loader, enabled));
    loader.errors() == errors
}

/// A change that does not fit the signature is an error if the signature `is_named` by its id. Under a glob or a tag
/// it is passed over, since few changes fit a whole family.
fn change(loader: &mut Loader, signature: &mut Signature, changes: &Node, is_named: bool) {
    let unknown_in_key = uncaptured(signature, changes.get("key").map_or(&[][..], Node::items).iter(), &CONTEXT_NAMES);
    let compared = changes.get("where").map_or(&[][..], Node::entries).iter().map(|(name, _)| name);
    if is_named {
        for name in uncaptured(signature, compared, &[]).into_iter().chain(unknown_in_key.iter().copied()) {
            let message = format!("`{}` does not capture `{}`", signature.id, name.text().unwrap_or_default());
            loader.error("unknown-capture", name, message, Some(&format!("see `sigtail show {}`", signature.id)));
        }
        refuse_stray_thresholds(loader, signature, changes);
    }
    load_each(keys().filter(|key| key.name != "key" || unknown_in_key.is_empty()), signature, loader, changes);
    // With its `count` taken away, a rule has nothing left to count different values for.
    if matches!(signature.rule, Rule::Match { count: 1, .. }) {
        signature.distinct = None;
    }
}

fn uncaptured<'n>(signature: &Signature, names: impl Iterator<Item = &'n Node>, also_known: &[&str]) -> Vec<&'n Node> {
    let is_captured =
        |name: &str| signature.rule.steps().iter().flat_map(Matcher::capture_names).any(|own| own == name);
    names.filter(|name| name.text().is_some_and(|name| !also_known.contains(&name) && !is_captured(name))).collect()
}

fn exclude(loader: &mut Loader, signature: &mut Signature, node: &Node) {
    let Some(unless) = loader.optional::<Matcher>(node) else { return };
    for step in signature.rule.steps_mut() {
        let any = step.unless.take().map(|own| *own).into_iter().chain([unless.clone()]).collect();
        step.unless = Some(Box::new(Matcher::any_of(any)));
    }
}

/// A comparison goes where the signature has its own on that capture, or else on each step that has the capture.
fn compare(loader: &mut Loader, signature: &mut Signature, node: &Node) {
    for (name, tests) in loader.named(node) {
        let Some(capture) = loader.text(name) else { continue };
        let new = loader.each(tests, |loader, test| loader.comparison(capture, test));
        for step in signature.rule.steps_mut() {
            if !replace_comparisons(step, capture, &new) && step.capture_names().iter().any(|own| own == capture) {
                step.comparisons.extend_from_slice(&new);
            }
        }
    }
}

/// Whether the matcher, or one of its alternatives, had any on that capture.
fn replace_comparisons(matcher: &mut Matcher, capture: &str, new: &[Comparison]) -> bool {
    let mut had_any = matcher.comparisons.extract_if(.., |old| old.capture == capture).count() > 0;
    if had_any {
        matcher.comparisons.extend_from_slice(new);
    }
    for alternative in &mut matcher.any {
        had_any |= replace_comparisons(alternative, capture, new);
    }
    had_any
}

impl JsonSchema for Overrides {
    fn schema_name() -> Cow<'static, str> {
        "Overrides".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["object", "null"], "additionalProperties": map_schema(keys(), generator)})
    }
}
