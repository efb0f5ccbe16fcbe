//! Parser events to trees, within limits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use granit_parser::{Event, Parser, ScalarStyle, Tag};

use super::node::{Node, Style, Value};
use super::syntax::{self, Fault};
use crate::diagnostic::Diagnostics;
use crate::source::{Source, Span};

const MAX_DEPTH: usize = 32;
const MAX_NODES: usize = 1_000_000;
/// What anchors and aliases may copy in one file.
const MAX_COPIED_BYTES: usize = 16 << 20;

/// The documents that are not empty. After a syntax error, those that came before it.
pub fn documents(source: &Arc<Source>, diagnostics: &mut Diagnostics) -> Vec<Node> {
    let text = &source.text;
    let mut builder = Builder::default();
    for event in Parser::new_from_str_with_options(text, granit_parser::options! { emit_comments: false }) {
        let taken =
            event.map_err(|error| syntax::fault(&error, text)).and_then(|(event, span)| builder.take(event, span));
        if let Err(fault) = taken {
            builder.faults.push(fault);
            break;
        }
    }
    for Fault { code, span, message, help } in builder.faults {
        diagnostics.push(source.error(code, span, message).maybe_help(help));
    }
    builder.documents
}

#[derive(Default)]
struct Builder {
    documents: Vec<Node>,
    faults: Vec<Fault>,
    open: Vec<Collection>,
    anchors: HashMap<usize, Node>,
    nodes: usize,
    copied_bytes: usize,
}

struct Collection {
    start: u32,
    anchor: usize,
    /// Of a map: keys and values by turns.
    children: Vec<Node>,
}

impl Builder {
    fn take(&mut self, event: Event<'_>, position: granit_parser::Span) -> Result<(), Fault> {
        let span = span_of(position);
        if event.tag().is_some_and(Tag::is_custom) {
            let span = position.tag_span().map_or(span, span_of);
            let help = Some("put single quotes around text that starts with `!`");
            self.faults.push(Fault { code: "yaml-syntax", span, message: "YAML reads this as a tag".into(), help });
        }
        match event {
            Event::Scalar(text, style, anchor, tag) => {
                let style = match style {
                    ScalarStyle::Literal | ScalarStyle::Folded => Style::Block,
                    ScalarStyle::Plain if !tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str")) => Style::Plain,
                    _ => Style::Quoted,
                };
                self.add(Node { span, value: Value::Scalar(text.into_owned(), style) }, anchor)
            }
            Event::SequenceStart(_, anchor, _) | Event::MappingStart(_, anchor, _) => {
                self.open.push(Collection { start: span.start, anchor, children: Vec::new() });
                self.check_depth(0, span)
            }
            Event::SequenceEnd | Event::MappingEnd => self.close(event == Event::MappingEnd, span),
            Event::Alias(anchor) => self.alias(anchor, span),
            _ => Ok(()),
        }
    }

    fn close(&mut self, is_map: bool, end: Span) -> Result<(), Fault> {
        let Some(Collection { start, anchor, children }) = self.open.pop() else { return Ok(()) };
        // A block collection's end event is empty, and lies at whatever comes next.
        let end = children.last().filter(|_| end.start == end.end).map_or(end.end, |last| last.span.end).max(start);
        let value = if is_map { Value::Map(self.entries(children)) } else { Value::List(children) };
        self.add(Node { span: Span { start, end }, value }, anchor)
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Fault> {
        let Some(node) = self.anchors.get(&anchor).cloned() else {
            return Err(Fault {
                code: "yaml-syntax",
                span,
                message: "this alias is inside its own anchor".into(),
                help: None,
            });
        };
        self.check_depth(depth(&node), span)?;
        self.charge_for_copy(&node, span)?;
        self.add(Node { span, ..node }, 0)
    }

    fn add(&mut self, node: Node, anchor: usize) -> Result<(), Fault> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(too_large(node.span, format!("more than {MAX_NODES} values in one file"), "split the file"));
        }
        if anchor != 0 {
            self.charge_for_copy(&node, node.span)?;
            self.anchors.insert(anchor, node.clone());
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None if node.is_null() => {}
            None => self.documents.push(node),
        }
        Ok(())
    }

    fn check_depth(&self, below: usize, span: Span) -> Result<(), Fault> {
        if self.open.len() + below > MAX_DEPTH {
            return Err(too_large(span, format!("nested more than {MAX_DEPTH} deep"), "flatten the lists and maps"));
        }
        Ok(())
    }

    fn charge_for_copy(&mut self, node: &Node, span: Span) -> Result<(), Fault> {
        self.copied_bytes +=
            node.descendants().map(|node| size_of::<Node>() + node.text().map_or(0, str::len)).sum::<usize>();
        if self.copied_bytes > MAX_COPIED_BYTES {
            let message = format!("aliases expand to more than {} MiB", MAX_COPIED_BYTES >> 20);
            return Err(too_large(span, message, "use fewer aliases inside anchors"));
        }
        Ok(())
    }

    /// A map's own keys win over merged ones, and earlier merged maps over later ones.
    fn entries(&mut self, children: Vec<Node>) -> Vec<(Node, Node)> {
        let (mut entries, mut merged) = (Vec::with_capacity(children.len() / 2), Vec::new());
        let mut children = children.into_iter();
        while let Some((key, value)) = children.next().zip(children.next()) {
            match &key.value {
                Value::Scalar(text, Style::Plain) if text == "<<" => merged.extend_from_slice(value.items()),
                _ => entries.push((key, value)),
            }
        }
        for key in remove_repeats(&mut entries) {
            let message = format!("the key `{}` is given twice", key.text().unwrap_or_default());
            let help = Some("keep one; several values go in a list");
            self.faults.push(Fault { code: "duplicate-key", span: key.span, message, help });
        }
        if !merged.is_empty() {
            merged.into_iter().for_each(|node| self.merge(node, &mut entries));
            remove_repeats(&mut entries);
        }
        entries
    }

    fn merge(&mut self, node: Node, entries: &mut Vec<(Node, Node)>) {
        if let Value::Map(more) = node.value {
            entries.extend(more);
        } else {
            let message = format!("`<<` merges maps, and this is {}", node.kind());
            self.faults.push(Fault { code: "wrong-type", span: node.span, message, help: None });
        }
    }
}

/// Returns the keys that it removed.
fn remove_repeats(entries: &mut Vec<(Node, Node)>) -> Vec<Node> {
    let mut seen = HashSet::with_capacity(entries.len());
    let repeats: Vec<bool> = entries.iter().map(|(key, _)| key.text().is_some_and(|text| !seen.insert(text))).collect();
    let mut repeats = repeats.into_iter();
    entries.extract_if(.., |_| repeats.next() == Some(true)).map(|(key, _)| key).collect()
}

fn depth(node: &Node) -> usize {
    match &node.value {
        Value::Scalar(..) => 0,
        Value::List(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Map(entries) => 1 + entries.iter().map(|(key, value)| depth(key).max(depth(value))).max().unwrap_or(0),
    }
}

fn span_of(span: granit_parser::Span) -> Span {
    Span::new(span.start.byte_offset().unwrap_or(0), span.end.byte_offset().unwrap_or(0))
}

fn too_large(span: Span, message: String, help: &'static str) -> Fault {
    Fault { code: "too-large", span, message, help: Some(help) }
}
