//! YAML as a tree that knows its place in the file.

use serde::{Serialize, Serializer};

use crate::source::Span;

/// Aliases are already copied in and merge keys applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

/// A scalar stays text until its loader knows what it should be, so `1.10` never becomes `1.1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Scalar(String, Style),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Quoted,
    Block,
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Scalar(text, Style::Plain) if matches!(&**text, "" | "~" | "null" | "Null" | "NULL"))
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text, _) => Some(text),
            _ => None,
        }
    }

    /// Also YAML 1.1's spellings, which people still write.
    pub fn flag(&self) -> Option<bool> {
        match &*self.text()?.to_ascii_lowercase() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        }
    }

    /// A single value stands for a list of one, and null for an empty list.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ if self.is_null() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// None, unless this is a map.
    pub fn entries(&self) -> &[(Node, Node)] {
        match &self.value {
            Value::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn entry(&self, name: &str) -> Option<&(Node, Node)> {
        self.entries().iter().find(|(key, _)| key.text() == Some(name))
    }

    /// A key with a null value counts as absent.
    pub fn get(&self, name: &str) -> Option<&Node> {
        self.entry(name).map(|(_, value)| value).filter(|value| !value.is_null())
    }

    /// This node and everything in it, keys too, in the order of the file.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            match &node.value {
                Value::Scalar(..) => {}
                Value::List(items) => pending.extend(items.iter().rev()),
                Value::Map(entries) => pending.extend(entries.iter().rev().flat_map(|(key, value)| [value, key])),
            }
            Some(node)
        })
    }

    /// For "expected text, found …".
    pub fn kind(&self) -> &'static str {
        match &self.value {
            _ if self.is_null() => "nothing",
            Value::Scalar(..) => "text",
            Value::List(_) => "a list",
            Value::Map(_) => "a map",
        }
    }
}

/// As plain data. A scalar is text, unless it would be written back just as it stands.
impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            _ if self.is_null() => serializer.serialize_unit(),
            Value::List(items) => serializer.collect_seq(items),
            Value::Map(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key.text(), value))),
            Value::Scalar(text, Style::Plain) => match (text.parse::<bool>(), text.parse::<u64>()) {
                (Ok(flag), _) => serializer.serialize_bool(flag),
                (_, Ok(number)) if number.to_string() == *text => serializer.serialize_u64(number),
                _ => serializer.serialize_str(text),
            },
            Value::Scalar(text, _) => serializer.serialize_str(text),
        }
    }
}
