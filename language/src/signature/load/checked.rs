//! Values that must be more than their type says.

use std::collections::BTreeMap;

use super::key::{Keyed, Written};
use super::loader::Loader;
use crate::period::Period;
use crate::signature::comparison::{Comparison, Field, Operator, Quantity};
use crate::signature::model::{MAX_STEPS, Matcher};
use crate::yaml::Node;

const MAX_NAME_BYTES: usize = 128;
/// The kubelet and the network plugin own these, and the scheduler acts on them.
const RESERVED_CONDITIONS: [&str; 5] = ["Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];

impl Loader<'_> {
    /// `None` for a key with no value.
    pub fn optional<T: Written>(&mut self, node: &Node) -> Option<T> {
        if node.is_null() { None } else { T::load(self, node) }
    }

    pub fn matcher(&mut self, node: &Node) -> Matcher {
        Matcher::load(self, node).unwrap_or_default()
    }

    pub(super) fn is_matcher_key(name: &str) -> bool {
        Matcher::KEYS.iter().any(|key| key.name == name)
    }

    pub fn steps(&mut self, node: &Node) -> Vec<Matcher> {
        let count = node.items().len();
        if !(1..=MAX_STEPS).contains(&count) {
            self.error("bad-rule", node, format!("a rule has 1 to {MAX_STEPS} steps, and this has {count}"), None);
        }
        self.each(node, Matcher::load)
    }

    pub fn phrase(&mut self, node: &Node) -> Option<String> {
        let phrase = self.text(node)?;
        if phrase.is_empty() {
            self.error("empty-matcher", node, "an empty phrase is in every line", Some("give the text to look for"));
        }
        Some(phrase.to_owned())
    }

    pub fn comparisons(&mut self, node: &Node) -> Vec<Comparison> {
        let mut all = Vec::new();
        for (name, tests) in self.named(node) {
            let Some(capture) = self.text(name) else { continue };
            all.extend(self.at_least_one(tests, |loader, test| loader.comparison(capture, test)));
        }
        all
    }

    pub fn comparison(&mut self, capture: &str, node: &Node) -> Option<Comparison> {
        let text = self.text(node)?.trim();
        let (operator, bound) = Operator::split(text).unwrap_or((Operator::Equal, text));
        let Some(bound) = Quantity::parse(bound) else {
            let help = "in single quotes, write one of < <= == != >= > and a number or duration: '>= 500ms'";
            self.error("bad-value", node, format!("`{text}` is not a comparison"), Some(help));
            return None;
        };
        Some(Comparison { capture: capture.to_owned(), operator, bound })
    }

    pub fn fields(&mut self, node: &Node) -> Vec<Field> {
        if node.entries().is_empty() {
            self.error(
                "empty-matcher",
                node,
                "there is no field to test here",
                Some("write a map, such as `{level: error}`"),
            );
        }
        let mut all = Vec::new();
        for (path, tests) in node.entries() {
            let mut field = Field { path: self.phrase(path).unwrap_or_default(), ..Field::default() };
            self.at_least_one(tests, |loader, test| loader.field_test(&mut field, test));
            all.push(field);
        }
        all
    }

    fn field_test(&mut self, field: &mut Field, node: &Node) -> Option<()> {
        if !node.entries().is_empty() {
            let help = format!("name an inner field with a dot, as in `{}.name`", field.path);
            self.error("wrong-type", node, "expected a value or a comparison, found a map", Some(&help));
            return None;
        }
        let text = self.text(node)?;
        match Operator::split(text).map(|(operator, rest)| (operator, rest, Quantity::parse(rest))) {
            None => field.one_of.push(text.to_owned()),
            Some((operator, _, Some(bound))) => field.bounds.push((operator, bound)),
            Some((Operator::Equal, rest, None)) => field.one_of.push(rest.to_owned()),
            Some((Operator::NotEqual, rest, None)) => field.none_of.push(rest.to_owned()),
            Some(_) => {
                let help = format!("compare with a number or duration; for this very text, write '== {text}'");
                self.error("bad-value", node, format!("`{text}` is not a comparison"), Some(&help));
            }
        }
        Some(())
    }

    pub fn condition(&mut self, node: &Node) -> Option<String> {
        let name = self.name(node, "a condition")?;
        if RESERVED_CONDITIONS.contains(&&*name) {
            let help = "name a condition of your own, such as KernelDeadlock";
            self.error("bad-value", node, format!("the condition `{name}` belongs to Kubernetes"), Some(help));
        }
        Some(name)
    }

    /// Text that is safe as a label, an argument and a Kubernetes reason.
    pub fn name(&mut self, node: &Node, what: &str) -> Option<String> {
        let name: String = self.optional(node)?;
        let is_valid = name.len() <= MAX_NAME_BYTES
            && name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_valid {
            let help = format!(
                "use up to {MAX_NAME_BYTES} letters, digits, `-`, `_` and `.`, starting with a letter or digit"
            );
            self.error("bad-value", node, format!("`{name}` cannot be {what}"), Some(&help));
        }
        Some(name)
    }

    /// Adds to `labels`, so that an override keeps those that it does not name. Null takes one away.
    pub fn labels(&mut self, labels: &mut BTreeMap<String, String>, node: &Node) {
        for (key, value) in self.named(node) {
            let Some(name) = self.text(key) else { continue };
            if !is_label_name(name) {
                let help = "use letters, digits and `_`, with no digit first";
                self.error("bad-value", key, format!("`{name}` is not a label name"), Some(help));
            }
            match self.optional(value) {
                Some(value) => labels.insert(name.to_owned(), value),
                None => labels.remove(name),
            };
        }
    }

    /// Zero means the same as no value.
    pub fn period_or_none(&mut self, node: &Node) -> Option<Period> {
        self.optional(node).filter(|period| *period > Period::ZERO)
    }

    /// A period above zero.
    pub fn window(&mut self, node: &Node) -> Option<Period> {
        let period = self.optional(node)?;
        if period <= Period::ZERO {
            self.error("bad-value", node, "this duration must be more than zero", None);
        }
        Some(period)
    }
}

/// As Prometheus and Alertmanager spell them.
pub fn is_label_name(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
