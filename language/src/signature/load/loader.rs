//! The shapes of YAML. A loader reports each fault and carries on with a stand-in, so that one run finds them all.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use crate::diagnostic::{Diagnostics, did_you_mean, unknown_name_help};
use crate::source::Source;
use crate::yaml::{Node, Style, Value};

const QUOTE_IT: &str = "if this is a phrase, put single quotes around it: YAML reads `a: b` and `{a}` as maps";
const GIVE_A_VALUE: &str = "give a value; text that starts with `#` needs single quotes";

pub struct Loader<'a> {
    pub source: &'a Arc<Source>,
    pub diagnostics: &'a mut Diagnostics,
    /// That of the matcher being loaded, which its regexes and the matchers inside it inherit.
    pub ignore_case: bool,
}

impl<'a> Loader<'a> {
    pub fn new(source: &'a Arc<Source>, diagnostics: &'a mut Diagnostics) -> Self {
        Self { source, diagnostics, ignore_case: false }
    }

    pub fn errors(&self) -> usize {
        self.diagnostics.errors()
    }

    pub fn error(&mut self, code: &'static str, node: &Node, message: impl Into<String>, help: Option<&str>) {
        self.diagnostics.push(self.source.error(code, node.span, message).maybe_help(help));
    }

    fn wrong_type(&mut self, node: &Node, expected: &str) {
        let help = match node.value {
            Value::Map(_) => Some(QUOTE_IT),
            _ => node.is_null().then_some(GIVE_A_VALUE),
        };
        self.error("wrong-type", node, format!("expected {expected}, found {}", node.kind()), help);
    }

    /// Whether the node is a map, whose unknown keys are then reported.
    pub fn map(&mut self, node: &Node, mut names: impl Iterator<Item = &'static str> + Clone) -> bool {
        if !matches!(node.value, Value::Map(_)) {
            self.wrong_type(node, &format!("a map with keys such as `{}`", names.next().unwrap_or_default()));
            return false;
        }
        for (key, _) in node.entries() {
            if !names.clone().any(|known| Some(known) == key.text()) {
                self.unknown_key(key, &names.clone().collect::<Vec<_>>());
            }
        }
        true
    }

    fn unknown_key(&mut self, key: &Node, known: &[&str]) {
        let name = key.text().unwrap_or_default();
        let is_matcher = known.contains(&"contains");
        let help = match did_you_mean(name, known.iter().copied()) {
            Some(suggestion) => suggestion,
            None if is_matcher && name.contains(' ') => QUOTE_IT.to_owned(),
            None if is_matcher => format!("{}; or, {QUOTE_IT}", unknown_name_help(name, known)),
            None if known.contains(&"match") && Self::is_matcher_key(name) => {
                format!("`{name}` belongs to a matcher: indent it under `match`")
            }
            None => unknown_name_help(name, known),
        };
        self.error("unknown-key", key, format!("unknown key `{name}`"), Some(&help));
    }

    /// The line end that closes a `|` or `>` block is not part of the text.
    pub fn text<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        match &node.value {
            Value::Scalar(text, Style::Block) => return Some(text.trim_end_matches('\n')),
            Value::Scalar(text, _) if !node.is_null() => return Some(text),
            _ => self.wrong_type(node, "text"),
        }
        None
    }

    pub fn each<T>(&mut self, node: &Node, mut load: impl FnMut(&mut Self, &Node) -> Option<T>) -> Vec<T> {
        node.items().iter().filter_map(|item| load(self, item)).collect()
    }

    pub fn at_least_one<T>(&mut self, node: &Node, load: impl FnMut(&mut Self, &Node) -> Option<T>) -> Vec<T> {
        if node.items().is_empty() {
            self.error("empty-matcher", node, "there is nothing to match here", Some(GIVE_A_VALUE));
        }
        self.each(node, load)
    }

    /// The entries of a map whose keys the author chooses.
    pub fn named<'n>(&mut self, node: &'n Node) -> &'n [(Node, Node)] {
        if !node.is_null() && !matches!(node.value, Value::Map(_)) {
            self.wrong_type(node, "a map");
        }
        node.entries()
    }

    pub fn parsed<T: FromStr<Err: Display>>(&mut self, node: &Node) -> Option<T> {
        self.text(node)?.parse().map_err(|error: T::Err| self.error("bad-value", node, error.to_string(), None)).ok()
    }
}
