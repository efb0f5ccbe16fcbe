//! The config's changes to signatures that it does not own.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::definition::refuse_stray_thresholds;
use super::load::{Key, Keyed, Loader, Written, load_each, map_schema};
use super::model::{Matcher, Signature};
use crate::diagnostic::{Diagnostics, did_you_mean};
use crate::yaml::Document;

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
        .loaded_by(|loader, signature, node| {
            loader.optional(node).into_iter().for_each(|unless| exclude(signature, &unless))
        }),
];

fn keys() -> impl Iterator<Item = &'static Key<Signature>> + Clone {
    OWN_KEYS.iter().chain(Signature::KEYS.iter().filter(|key| key.is_overridable))
}

impl Overrides {
    pub fn apply(&self, mut signatures: Vec<Signature>, diagnostics: &mut Diagnostics) -> Vec<Signature> {
        let Some(Document { source, root }) = &self.written else { return signatures };
        let mut loader = Loader::new(source, diagnostics);
        let mut disabled = Vec::new();
        for (key, changes) in loader.named(root) {
            let id = key.text().unwrap_or_default();
            let Some(signature) = signatures.iter_mut().find(|signature| signature.id == id) else {
                let suggestion = did_you_mean(id, signatures.iter().map(|signature| &*signature.id));
                let help = suggestion.as_deref().or(Some("`sigtail list` shows the ids"));
                loader.error("unknown-id", key, format!("there is no signature `{id}` to override"), help);
                continue;
            };
            if changes.is_null() || !loader.map(changes, keys().map(|key| key.name)) {
                continue;
            }
            load_each(keys(), signature, &mut loader, changes);
            refuse_stray_thresholds(&mut loader, signature, changes);
            if changes.get("enabled").and_then(|enabled| bool::load(&mut loader, enabled)) == Some(false) {
                disabled.push(id);
            }
        }
        signatures.retain(|signature| !disabled.contains(&&*signature.id));
        signatures
    }
}

fn exclude(signature: &mut Signature, unless: &Matcher) {
    for step in signature.rule.steps_mut() {
        let any = step.unless.take().map(|own| *own).into_iter().chain([unless.clone()]).collect();
        step.unless = Some(Box::new(Matcher::any_of(any)));
    }
}

impl JsonSchema for Overrides {
    fn schema_name() -> Cow<'static, str> {
        "Overrides".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["object", "null"], "additionalProperties": map_schema(keys(), generator)})
    }
}
