//! How each type in the model is loaded, written and described to an editor.

use std::collections::BTreeMap;

use schemars::SchemaGenerator;
use serde_json::{Value as Json, json};
use serde_yaml::Value as Yaml;

use super::example::{Example, Examples};
use super::glob::Glob;
use super::load::{Keyed, Loader, Written};
use super::model::*;
use crate::diagnostic::{did_you_mean, unknown_name_help};
use crate::period::Period;
use crate::severity::Severity;
use crate::yaml::{Node, Value};

const MAX_GLOB_BYTES: usize = 200;
const MAX_EXAMPLE_BYTES: usize = 16 << 20;

/// A type that is written as one scalar: its schema, how it is loaded, and how it is written.
macro_rules! scalar {
    ($type:ty, $schema:tt, $load:expr, $write:expr) => {
        impl Written for $type {
            fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
                let load: fn(&mut Loader, &Node) -> Option<Self> = $load;
                load(loader, node)
            }

            fn write(&self) -> Yaml {
                let write: fn(&Self) -> Yaml = $write;
                write(self)
            }

            fn schema(_: &mut SchemaGenerator) -> Json {
                json!($schema)
            }
        }
    };
}

scalar!(String, {"type": ["string", "number"]}, |loader, node| loader.text(node).map(str::to_owned), |text| (**text).into());
scalar!(bool, {"type": "boolean"}, flag, |flag| (*flag).into());
scalar!(u32, {"type": "integer", "minimum": 1, "maximum": MAX_COUNT}, count, |count| (*count).into());
scalar!(Period, {"type": "string"}, |loader, node| loader.parsed(node), |period| period.to_string().into());
scalar!(Severity, {"enum": Severity::ALL}, |loader, node| loader.parsed(node), |severity| severity.as_str().into());
scalar!(Scope, {"enum": SCOPES}, scope, |scope| SCOPES[*scope as usize].into());
scalar!(Glob, {"type": ["string", "number"]}, glob, |glob| glob.as_str().into());
scalar!(Pattern, {"type": ["string", "number"]}, |loader, node| loader.pattern(node), |regex| (*regex.source).into());
scalar!(After, {"type": "string"}, after, |after| match after {
    After::Quiet(period) => period.write(),
    After::Reboot => "reboot".into(),
    After::Never => "never".into(),
});

const SCOPES: [&str; 2] = ["host", "cluster"];

fn flag(loader: &mut Loader, node: &Node) -> Option<bool> {
    if node.flag().is_none() {
        loader.error("bad-value", node, "expected true or false", None);
    }
    node.flag()
}

fn count(loader: &mut Loader, node: &Node) -> Option<u32> {
    let count = loader.text(node)?.parse().ok().filter(|count| (1..=MAX_COUNT).contains(count));
    if count.is_none() {
        loader.error("bad-value", node, format!("expected a whole number from 1 to {MAX_COUNT}"), None);
    }
    count
}

fn scope(loader: &mut Loader, node: &Node) -> Option<Scope> {
    match &*loader.text(node)?.to_ascii_lowercase() {
        "host" => return Some(Scope::Host),
        "cluster" => return Some(Scope::Cluster),
        word => {
            loader.error("bad-value", node, format!("unknown scope `{word}`"), Some(&unknown_name_help(word, &SCOPES)))
        }
    }
    None
}

fn glob(loader: &mut Loader, node: &Node) -> Option<Glob> {
    let text = loader.text(node)?;
    if text.len() > MAX_GLOB_BYTES {
        loader.error("too-large", node, format!("this glob is longer than {MAX_GLOB_BYTES} bytes"), None);
        return None;
    }
    text.parse().map_err(|error: globset::Error| loader.error("bad-glob", node, error.to_string(), None)).ok()
}

fn after(loader: &mut Loader, node: &Node) -> Option<After> {
    match &*loader.text(node)?.to_ascii_lowercase() {
        "reboot" => Some(After::Reboot),
        "never" => Some(After::Never),
        word if word.starts_with(char::is_alphabetic) => {
            let help = did_you_mean(word, ["reboot", "never"]);
            loader.error("bad-value", node, "expected a duration, `reboot` or `never`", help.as_deref());
            None
        }
        _ => loader.window(node).map(After::Quiet),
    }
}

/// A type that is written as the map of its keys. Only the keys that are given change, which overrides rely on.
macro_rules! map {
    ($($type:ty),*) => {$(
        impl Written for $type {
            fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
                let mut whole = Self::default();
                whole.load_keys(loader, node).then_some(whole)
            }

            fn assign(&mut self, loader: &mut Loader, node: &Node) {
                if !node.is_null() {
                    self.load_keys(loader, node);
                }
            }

            fn write(&self) -> Yaml {
                self.write_keys()
            }

            fn schema(generator: &mut SchemaGenerator) -> Json {
                Self::keys_schema(generator)
            }
        }
    )*};
}

map!(Origin, Resolve, Examples);

/// A string is short for `contains`, and a list for `any`.
impl Written for Matcher {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        let inherited = loader.ignore_case;
        loader.ignore_case = node.get("ignore_case").and_then(Node::flag).unwrap_or(inherited);
        let mut matcher = Self { ignore_case: loader.ignore_case, ..Self::default() };
        match &node.value {
            Value::Scalar(..) => matcher.contains.extend(loader.phrase(node)),
            Value::List(_) => matcher.any = loader.at_least_one(node, Self::load),
            Value::Map(entries) if entries.is_empty() => {
                loader.error("empty-matcher", node, "this matcher is empty", Some("add `contains` or `regex`"));
            }
            Value::Map(_) => drop(matcher.load_keys(loader, node)),
        }
        loader.ignore_case = inherited;
        Some(matcher)
    }

    fn write(&self) -> Yaml {
        let is_list = !self.any.is_empty() && *self == Self::any_of(self.any.clone());
        if is_list { self.any.write() } else { self.write_keys() }
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        generator.subschema_for::<Self>().into()
    }
}

/// A string is short for `log`.
impl Written for Example {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        let (mut example, errors) =
            (Self { span: node.get("log").unwrap_or(node).span, ..Self::default() }, loader.errors());
        if !matches!(node.value, Value::Map(_)) {
            example.log = String::load(loader, node)?;
        } else if example.load_keys(loader, node) && node.get("log").is_none() && loader.errors() == errors {
            loader.error("missing-key", node, "this example has no `log`", None);
        }
        if example.log.len().saturating_mul(example.repeats().unwrap_or(1) as usize) > MAX_EXAMPLE_BYTES {
            let message = format!("repeated, this example is larger than {} MiB", MAX_EXAMPLE_BYTES >> 20);
            loader.error("too-large", node, message, Some("lower `repeat`"));
        }
        (loader.errors() == errors).then_some(example)
    }

    fn write(&self) -> Yaml {
        self.write_keys()
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        json!({"anyOf": [{"type": "string"}, Self::keys_schema(generator)]})
    }
}

/// One value stands for a list of one.
impl<T: Written> Written for Vec<T> {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        Some(loader.each(node, T::load))
    }

    fn assign(&mut self, loader: &mut Loader, node: &Node) {
        *self = loader.each(node, T::load);
    }

    fn write(&self) -> Yaml {
        if let [one] = &self[..] { one.write() } else { self.iter().map(T::write).collect() }
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        json!({"anyOf": [T::schema(generator), {"type": "array", "items": T::schema(generator)}]})
    }
}

/// Null takes the value away.
impl<T: Written> Written for Option<T> {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        Some(loader.optional(node))
    }

    fn assign(&mut self, loader: &mut Loader, node: &Node) {
        *self = loader.optional(node);
    }

    fn write(&self) -> Yaml {
        self.as_ref().map_or(Yaml::Null, T::write)
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        T::schema(generator)
    }
}

impl<T: Written> Written for Box<T> {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        T::load(loader, node).map(Self::new)
    }

    fn write(&self) -> Yaml {
        T::write(self)
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        T::schema(generator)
    }
}

/// A map whose keys the author chooses.
impl<T: Written> Written for BTreeMap<String, T> {
    fn load(loader: &mut Loader, node: &Node) -> Option<Self> {
        let entries = loader.named(node).iter();
        Some(entries.filter_map(|(name, value)| String::load(loader, name).zip(T::load(loader, value))).collect())
    }

    fn write(&self) -> Yaml {
        Yaml::Mapping(self.iter().map(|(name, value)| (name.write(), value.write())).collect())
    }

    fn schema(generator: &mut SchemaGenerator) -> Json {
        json!({"type": "object", "additionalProperties": T::schema(generator)})
    }
}
