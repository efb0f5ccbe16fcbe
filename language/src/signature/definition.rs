//! Files of signatures, and each signature's place in its file.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::files;
use super::load::{Keyed, Loader};
use super::model::{Rule, Signature};
use crate::diagnostic::{Diagnostic, Diagnostics, did_you_mean};
use crate::source::{Source, Span};
use crate::yaml::{self, Node, Value};

/// The keys of which a signature has exactly one.
pub(super) const RULES: [&str; 4] = ["match", "all", "sequence", "absent"];

/// A signature, with the YAML that it was loaded from.
#[derive(Clone, Debug)]
pub struct Definition {
    pub signature: Signature,
    pub source: Arc<Source>,
    pub node: Node,
}

impl Definition {
    /// An error at the first place under `key` where `text` is written, or as near to that as there is.
    pub fn fault(&self, code: &'static str, key: &str, text: &str, message: String) -> Diagnostic {
        let (name, value) = self.node.entry(key).map_or((&self.node, &self.node), |(name, value)| (name, value));
        let exact = value.descendants().find(|node| node.text().is_some_and(|own| own.trim_end_matches('\n') == text));
        self.source.error(code, exact.unwrap_or(name).span, message)
    }

    /// An error at `part` of the text under `key`; or at the key, if a line break falls inside that part.
    pub fn fault_in_prose(&self, code: &'static str, key: &str, part: &str, message: String) -> Diagnostic {
        let span = self.node.get(key).map(|prose| prose.span).unwrap_or_default();
        match self.source.written(span).find(part).map(|at| span.start as usize + at) {
            Some(at) => self.source.error(code, Span::new(at, at + part.len()), message),
            None => self.fault(code, key, "", message),
        }
    }

    pub fn fault_at_id(&self, code: &'static str, message: String) -> Diagnostic {
        self.fault(code, "id", &self.signature.id, message)
    }
}

/// What some files define, and what is wrong with them.
#[derive(Debug, Default)]
pub struct Definitions {
    pub valid: Vec<Definition>,
    pub diagnostics: Diagnostics,
    /// Where each id was first seen, also that of a faulty signature.
    places: HashMap<String, (Arc<Source>, Span)>,
}

impl Definitions {
    pub fn read(paths: &[PathBuf]) -> Self {
        let mut definitions = Self::default();
        for file in files::find(paths) {
            match file.and_then(|path| yaml::read(&path)) {
                Ok(source) => definitions.add(&source),
                Err(diagnostic) => definitions.diagnostics.push(diagnostic),
            }
        }
        definitions
    }

    pub fn from_yaml(name: &str, text: &str) -> Self {
        let mut definitions = Self::default();
        definitions.add(&Source::new(name, text));
        definitions
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.places.keys().map(String::as_str)
    }

    pub fn add(&mut self, source: &Arc<Source>) {
        let documents = yaml::documents(source, &mut self.diagnostics);
        let mut loader = Loader::new(source, &mut self.diagnostics);
        let nodes: Vec<Node> =
            documents.into_iter().flat_map(|document| signature_nodes(&mut loader, document)).collect();
        for node in nodes {
            let signature = signature(&mut loader, &node);
            let Some((id, at)) = node.get("id").and_then(|id| id.text().zip(Some(id))) else { continue };
            if let Some((first, span)) = self.places.get(id) {
                let help = format!("rename one; the first is at {}:{}", first.name, first.position(span.start).0);
                loader.error("duplicate-id", at, format!("the id `{id}` is used twice"), Some(&help));
                continue;
            }
            self.places.insert(id.to_owned(), (Arc::clone(source), at.span));
            self.valid.extend(signature.map(|signature| Definition { signature, source: Arc::clone(source), node }));
        }
    }
}

/// The signatures of a document: under `signatures`, a bare list, or a single one.
fn signature_nodes(loader: &mut Loader, document: Node) -> Vec<Node> {
    let is_one = document.entry("signatures").is_none() && document.entry("id").is_some();
    let entries = match document.value {
        Value::List(items) => return items,
        Value::Map(entries) if !is_one => entries,
        _ => return vec![document],
    };
    let mut nodes = Vec::new();
    for (key, value) in entries {
        match (key.text().unwrap_or_default(), value) {
            ("signatures", Node { value: Value::List(items), .. }) => nodes = items,
            ("signatures", value) => nodes = value.items().to_vec(),
            (name, _) if name.starts_with("x-") => {}
            (name, _) => {
                let usual = "signatures go under `signatures:`, and anchors under a key that starts with `x-`";
                let help = did_you_mean(name, ["signatures"]).unwrap_or_else(|| usual.to_owned());
                loader.error("unknown-key", &key, format!("unknown key `{name}`"), Some(&help));
            }
        }
    }
    nodes
}

fn signature(loader: &mut Loader, node: &Node) -> Option<Signature> {
    let (mut signature, errors) = (Signature::default(), loader.errors());
    if !signature.load_keys(loader, node) {
        return None;
    }
    let mut rules = node.entries().iter().filter(|(key, _)| key.text().is_some_and(|name| RULES.contains(&name)));
    let has_rule = rules.next().is_some();
    for (extra, _) in rules {
        loader.error(
            "bad-rule",
            extra,
            "a signature has one rule",
            Some("keep one of `match`, `all`, `sequence` and `absent`"),
        );
    }
    // A misspelt key has been reported, and is probably the missing one.
    if node.entries().iter().all(|(key, _)| Signature::KEYS.iter().any(|known| key.text() == Some(known.name))) {
        if node.get("id").is_none() {
            loader.error("missing-key", node, "this signature has no `id`", Some("add one, such as `id: disk-full`"));
        }
        if !has_rule {
            loader.error(
                "missing-key",
                node,
                "this signature has no rule",
                Some("add `match`, `all`, `sequence` or `absent`"),
            );
        }
    }
    refuse_stray_thresholds(loader, &signature, node);
    refuse_idle_keys(loader, &signature, node);
    // An alert about a missing message is quiet by nature, so the usual quiet period would end it while it is true.
    if matches!(signature.rule, Rule::Absent(_))
        && node.get("resolve").and_then(|resolve| resolve.get("after")).is_none()
    {
        signature.resolve.after = super::model::After::Never;
    }
    if node.get("title").is_none() {
        signature.title.clone_from(&signature.id);
    }
    (loader.errors() == errors).then_some(signature)
}

/// Keys that could have no effect beside the others.
fn refuse_idle_keys(loader: &mut Loader, signature: &Signature, node: &Node) {
    let (key, message, help) = match (&signature.rule, &signature.distinct) {
        (Rule::Match { count: 1, .. }, Some(_)) if node.get("count").is_none() => {
            ("distinct", "`distinct` needs a `count`", "add `count` with the number of different values")
        }
        (Rule::Match { .. }, Some(name)) if signature.key.contains(name) => {
            ("distinct", "an alert has only one value of a name in its `key`", "take the name out of `key`")
        }
        (Rule::Absent(_), _) => ("without", "`without` does not go with `absent`", "list both messages under `absent`"),
        _ => return,
    };
    if let Some((key, _)) = node.entry(key) {
        loader.error("bad-rule", key, message, Some(help));
    }
}

/// `node` is the signature, or an override of it.
pub(super) fn refuse_stray_thresholds(loader: &mut Loader, signature: &Signature, node: &Node) {
    for name in ["count", "for", "distinct"].into_iter().filter(|_| !matches!(signature.rule, Rule::Match { .. })) {
        if let Some((key, _)) = node.entry(name) {
            let help = match signature.rule {
                Rule::Absent(_) => "`within` says how long the message may stay away",
                _ => "in `all` or `sequence`, repeat a step to ask for it twice",
            };
            loader.error("bad-rule", key, format!("`{name}` goes only with `match`"), Some(help));
        }
    }
}
