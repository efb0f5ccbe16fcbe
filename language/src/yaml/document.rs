//! Reads a settings file into a type with `serde_yaml`.
//!
//! The type's JSON Schema says what belongs at each place, so the tree is held against it first. That is where one
//! value becomes a list of one, `1.10` stays text and `Warning` becomes `warning`, and where a wrong key or type gets
//! its position. No type needs code of its own for any of that.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value as Schema;
use serde_path_to_error::Segment;
use serde_yaml::Value as Yaml;

use super::node::{Node, Value};
use super::parse::documents;
use crate::diagnostic::{Diagnostic, Diagnostics, unknown_name_help};
use crate::source::{Source, Span};

/// A file of one YAML document, which may hold credentials. An empty file is an empty map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub source: Arc<Source>,
    pub root: Node,
}

impl Document {
    pub fn parse(source: &Source) -> Result<Self, Diagnostics> {
        let (source, mut diagnostics) = (source.confidential(), Diagnostics::default());
        let mut roots = documents(&source, &mut diagnostics).into_iter();
        let root = roots.next().unwrap_or(Node { span: Span::default(), value: Value::Map(Vec::new()) });
        if let Some(second) = roots.next() {
            let error = source.error("extra-document", second.span, "this file takes one YAML document");
            diagnostics.push(error.help("remove the `---` above"));
        }
        diagnostics.into_result(Self { source, root })
    }

    /// Removes the value of `section.key`, for a loader that needs its positions.
    pub fn take(&mut self, section: &str, key: &str) -> Option<Self> {
        let Value::Map(sections) = &mut self.root.value else { return None };
        let (_, section) = sections.iter_mut().find(|(name, _)| name.text() == Some(section))?;
        let Value::Map(entries) = &mut section.value else { return None };
        let (_, root) = entries.remove(entries.iter().position(|(name, _)| name.text() == Some(key))?);
        Some(Self { source: Arc::clone(&self.source), root })
    }

    pub fn deserialize<T: DeserializeOwned + JsonSchema>(&self) -> Result<T, Diagnostics> {
        let schema = schemars::schema_for!(T).to_value();
        let mut fitter = Fitter { source: &self.source, root: &schema, diagnostics: Diagnostics::default() };
        let value = fitter.fit(&self.root, &schema);
        let value = fitter.diagnostics.into_result(value)?;
        serde_path_to_error::deserialize(value).map_err(|error| self.refused(&error).into())
    }

    /// A value of the right type that its Rust type would not take, such as `5x` for a duration.
    fn refused(&self, error: &serde_path_to_error::Error<serde_yaml::Error>) -> Diagnostic {
        let node = error.path().iter().fold(&self.root, |node, segment| match segment {
            Segment::Seq { index } => node.items().get(*index).unwrap_or(node),
            Segment::Map { key } => node.get(key).unwrap_or(node),
            _ => node,
        });
        // The path ends at a tagged enum, but sigtail's own messages name the value that they are about.
        let message = error.inner().to_string();
        let named =
            node.descendants().find(|one| one.text().is_some_and(|text| message.contains(&format!("`{text}`"))));
        self.source.error("bad-value", named.unwrap_or(node).span, message)
    }
}

/// Turns nodes into the values that a schema asks for. After a fault it carries on with null.
struct Fitter<'a> {
    source: &'a Arc<Source>,
    root: &'a Schema,
    diagnostics: Diagnostics,
}

impl<'a> Fitter<'a> {
    fn fit(&mut self, node: &Node, schema: &'a Schema) -> Yaml {
        // An `Option` is the first of `anyOf`, beside null.
        let target = schema["$ref"].as_str().and_then(|path| self.root.pointer(path.trim_start_matches('#')));
        if let Some(inner) = target.or(schema["anyOf"].get(0)) {
            return self.fit(node, inner);
        }
        let allows = |kind: &str| schema["type"] == kind || list(&schema["type"]).iter().any(|one| one == kind);
        let (words, variants) = (words(schema), list(&schema["oneOf"]));
        match &node.value {
            _ if !words.is_empty() => self.word(node, &words).map_or(Yaml::Null, Yaml::from),
            _ if allows("array") => node.items().iter().map(|item| self.fit(item, &schema["items"])).collect(),
            Value::Map(_) if !variants.is_empty() => self.variant(node, variants),
            Value::Map(_) if allows("object") => self.map(node, schema),
            Value::Scalar(text, _) if allows("string") && !node.is_null() => text.as_str().into(),
            _ if allows("string") => self.wrong_type(node, "text"),
            _ if allows("boolean") => node.flag().map_or_else(|| self.wrong_type(node, "true or false"), Yaml::from),
            _ if allows("integer") => self.whole_number(node, schema),
            _ if allows("number") => {
                let number = node.text().and_then(|text| text.parse::<f64>().ok());
                number.map_or_else(|| self.wrong_type(node, "a number"), Yaml::from)
            }
            _ => self.wrong_type(node, "a map"),
        }
    }

    fn map(&mut self, node: &Node, schema: &'a Schema) -> Yaml {
        let errors = self.diagnostics.errors();
        let mut map = serde_yaml::Mapping::new();
        for (key, value) in node.entries() {
            let name = key.text().unwrap_or_default();
            let chosen_by_author = Some(&schema["additionalProperties"]).filter(|values| values.is_object());
            match (schema["properties"].get(name), chosen_by_author) {
                (Some(_), _) if value.is_null() => {}
                (Some(inner), _) | (None, Some(inner)) => drop(map.insert(name.into(), self.fit(value, inner))),
                (None, None) => self.unknown_key(key, value, schema),
            }
        }
        // A misspelt key has been reported, and is probably the missing one.
        let required = list(&schema["required"]).iter().filter_map(Schema::as_str);
        if let Some(name) =
            required.filter(|_| self.diagnostics.errors() == errors).find(|name| !map.contains_key(name))
        {
            self.diagnostics.push(self.source.error("missing-key", node.span, format!("the key `{name}` is missing")));
        }
        map.into()
    }

    fn unknown_key(&mut self, key: &Node, value: &Node, schema: &Schema) {
        let name = key.text().unwrap_or_default();
        let known: Vec<&str> =
            schema["properties"].as_object().into_iter().flatten().map(|(name, _)| &**name).collect();
        // In `{token:abc}` and `{token: a,bc}`, YAML takes a part of the credential for a key with no value.
        let is_name = !value.is_null() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let message = if is_name { format!("unknown key `{name}`") } else { "unknown key".to_owned() };
        self.diagnostics
            .push(self.source.error("unknown-key", key.span, message).help(unknown_name_help(name, &known)));
    }

    /// The variant of an enum that the map's `type` names.
    fn variant(&mut self, node: &Node, variants: &'a [Schema]) -> Yaml {
        let Some(tag) = node.get("type") else {
            self.diagnostics.push(self.source.error("missing-key", node.span, "the key `type` is missing"));
            return Yaml::Null;
        };
        let tags: Vec<&str> = variants.iter().flat_map(|variant| words(&variant["properties"]["type"])).collect();
        let chosen = self.word(tag, &tags).and_then(|tag| tags.iter().position(|one| *one == tag));
        chosen.map_or(Yaml::Null, |index| self.map(node, &variants[index]))
    }

    fn word(&mut self, node: &Node, words: &[&'a str]) -> Option<&'a str> {
        let given = node.text().unwrap_or_default();
        let word = words.iter().copied().find(|word| word.eq_ignore_ascii_case(given));
        if word.is_none() {
            let error = self.source.error("bad-value", node.span, "unknown value");
            self.diagnostics.push(error.help(unknown_name_help(given, words)));
        }
        word
    }

    fn whole_number(&mut self, node: &Node, schema: &Schema) -> Yaml {
        let (least, most) = (schema["minimum"].as_i64().unwrap_or(i64::MIN), schema["maximum"].as_i64());
        let number = node.text().and_then(|text| text.parse::<i64>().ok());
        match (number.filter(|number| (least..=most.unwrap_or(i64::MAX)).contains(number)), most) {
            (Some(number), _) => number.into(),
            (None, Some(most)) => self.wrong_type(node, &format!("a whole number from {least} to {most}")),
            (None, None) => self.wrong_type(node, &format!("a whole number of {least} or more")),
        }
    }

    fn wrong_type(&mut self, node: &Node, expected: &str) -> Yaml {
        let found = if node.kind() == "text" { String::new() } else { format!(", found {}", node.kind()) };
        self.diagnostics.push(self.source.error("wrong-type", node.span, format!("expected {expected}{found}")));
        Yaml::Null
    }
}

fn list(schema: &Schema) -> &[Schema] {
    schema.as_array().map_or(&[], Vec::as_slice)
}

/// The fixed words that a schema allows, if it is an enum without fields.
fn words(schema: &Schema) -> Vec<&str> {
    let own = list(&schema["enum"]).iter().chain([&schema["const"]]).filter_map(Schema::as_str);
    own.chain(list(&schema["oneOf"]).iter().flat_map(words)).collect()
}
