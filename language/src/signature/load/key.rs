//! What a row in a table of keys holds, and what is made from a table.

use schemars::SchemaGenerator;
use serde_json::{Value as Json, json};
use serde_yaml::Value as Yaml;

use super::loader::Loader;
use crate::yaml::Node;

/// A type that can stand as a key's value.
pub trait Written: Sized {
    /// `None` after a fault, which has then been reported.
    fn load(loader: &mut Loader, node: &Node) -> Option<Self>;
    fn write(&self) -> Yaml;
    fn schema(generator: &mut SchemaGenerator) -> Json;

    /// Takes the value of a key. A key with no value changes nothing, unless the type can be empty.
    fn assign(&mut self, loader: &mut Loader, node: &Node) {
        if let Some(value) = loader.optional(node) {
            *self = value;
        }
    }
}

/// One key of the map that a `T` is written as.
pub struct Key<T> {
    pub name: &'static str,
    pub doc: &'static str,
    pub schema: fn(&mut SchemaGenerator) -> Json,
    pub load: fn(&mut Loader, &mut T, &Node),
    pub write: fn(&T) -> Yaml,
    pub is_overridable: bool,
    /// Even when it has its default value.
    pub is_always_written: bool,
}

/// The key `$name`, whose value is the field `$field`.
macro_rules! key {
    ($name:literal, $field:ident, $doc:literal) => {
        Key::<Self>::new($name, $doc, |generator| schema_of(|whole: &Self| &whole.$field, generator))
            .loaded_by(|loader, whole, node| whole.$field.assign(loader, node))
            .written_by(|whole| whole.$field.write())
    };
}
pub(crate) use key;

/// The schema of a field's type, which only the closure names.
pub fn schema_of<T, F: Written>(_field: fn(&T) -> &F, generator: &mut SchemaGenerator) -> Json {
    F::schema(generator)
}

impl<T> Key<T> {
    pub const fn new(name: &'static str, doc: &'static str, schema: fn(&mut SchemaGenerator) -> Json) -> Self {
        Self {
            name,
            doc,
            schema,
            load: |_, _, _| {},
            write: |_| Yaml::Null,
            is_overridable: false,
            is_always_written: false,
        }
    }

    pub const fn loaded_by(self, load: fn(&mut Loader, &mut T, &Node)) -> Self {
        Self { load, ..self }
    }

    pub const fn written_by(self, write: fn(&T) -> Yaml) -> Self {
        Self { write, ..self }
    }

    /// The config's `overrides` may set it.
    pub const fn overridable(self) -> Self {
        Self { is_overridable: true, ..self }
    }

    pub const fn always_written(self) -> Self {
        Self { is_always_written: true, ..self }
    }
}

/// A type that is written as a map with fixed keys.
pub trait Keyed: Default + 'static {
    /// In the order in which they are loaded and written.
    const KEYS: &[Key<Self>];
    const REQUIRED: &[&str] = &[];

    /// Sets what the map gives, and leaves the rest. False if the node is no map.
    fn load_keys(&mut self, loader: &mut Loader, node: &Node) -> bool {
        let is_map = loader.map(node, Self::KEYS.iter().map(|key| key.name));
        load_each(Self::KEYS, self, loader, node);
        is_map
    }

    fn write_keys(&self) -> Yaml {
        let default = Self::default();
        let needed =
            Self::KEYS.iter().filter(|key| key.is_always_written || (key.write)(self) != (key.write)(&default));
        Yaml::Mapping(needed.map(|key| (key.name.into(), (key.write)(self))).collect())
    }

    fn keys_schema(generator: &mut SchemaGenerator) -> Json {
        let mut schema = map_schema(Self::KEYS, generator);
        if !Self::REQUIRED.is_empty() {
            schema["required"] = json!(Self::REQUIRED);
        }
        schema
    }
}

pub fn load_each<'a, T: 'a>(
    keys: impl IntoIterator<Item = &'a Key<T>>,
    whole: &mut T,
    loader: &mut Loader,
    node: &Node,
) {
    for key in keys {
        if let Some((_, value)) = node.entry(key.name) {
            (key.load)(loader, whole, value);
        }
    }
}

pub fn map_schema<'a, T: 'a>(keys: impl IntoIterator<Item = &'a Key<T>>, generator: &mut SchemaGenerator) -> Json {
    let property = |key: &Key<T>| {
        let mut schema = (key.schema)(generator);
        schema["description"] = key.doc.into();
        (key.name, schema)
    };
    json!({"type": "object", "properties": keys.into_iter().map(property).collect::<Json>(), "additionalProperties": false})
}
