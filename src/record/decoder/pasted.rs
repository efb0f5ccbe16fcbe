//! The decoder's part for what only a log that a person has put together holds: headings, prefixes and exported rows.

use std::sync::Arc;

use compact_str::CompactString;

use super::Decoder;
use crate::record::envelope::{self, Body, Layer};
use crate::record::join::Head;
use crate::record::marker::Marker;
use crate::record::multiline::Joiner;
use crate::record::prefix::{Prefix, Shape, embedded_line};
use crate::record::program::LatestProgram;
use crate::record::{Consumer, Context, Stamp};

/// What is carried from line to line for this. The daemon has no use for it, so it is never stored.
#[derive(Clone, Debug, Default)]
pub struct Paste {
    /// What a path says about its file, for the paths that `grep` and `tail` print.
    pub layout: Option<fn(&str) -> Context>,
    /// The writer under whose heading the current line stands.
    pub section: Option<Arc<Context>>,
    /// The node of `minikube logs`, which only the sections from its journal name.
    node: Option<CompactString>,
    /// Of the prefix of the latest line that was known.
    pub shape: Option<Shape>,
    pub latest_program: LatestProgram,
}

/// A log's line as a log service exports it, with its time and writer in fields of their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExportedLine {
    /// Where it stands in the export, counted from 1.
    pub line: u64,
    pub stamp: Option<Stamp>,
    pub context: Context,
    pub text: Vec<u8>,
}

impl Decoder {
    pub fn exported_line(&mut self, exported: &ExportedLine, out: &mut dyn Consumer) {
        let ExportedLine { line, stamp, context, text } = exported;
        if stamp.is_none() && *context == Context::default() {
            self.lines = line.saturating_sub(1);
            return self.line(text, out);
        }
        self.lines = *line;
        // A service may print its times in the reader's zone, and not say so.
        let own = envelope::outermost(text).and_then(|layer| layer.stamp);
        let stamp = stamp.filter(|stamp| is_exact(stamp) || !own.as_ref().is_some_and(is_exact)).or(own);
        let head = Head { stamp, context: self.resolve(context.clone()), line: *line, ..Head::default() };
        let head = self.advance(head, context.host.as_deref(), out);
        self.peel(head, text, &[], out);
    }

    pub(super) fn start_section(&mut self, heading: Marker, out: &mut dyn Consumer) {
        if self.previous.context.component.is_some() {
            self.paste.node = self.previous.context.host.clone().or(self.paste.node.take());
        }
        let context = match heading {
            Marker::Section(context) => context,
            // A pod may well print such a heading itself.
            _ if self.origin.is_pod() => return,
            Marker::NodeSection(context) => Context { host: self.paste.node.clone(), ..context },
            Marker::File(path) => self.paste.layout.map(|layout| layout(path)).unwrap_or_default(),
            Marker::Banner(_) | Marker::Reboot => return,
        };
        self.with_joiner(out, Joiner::close_all);
        self.paste.section = Some(Arc::new(context.within(&self.origin)));
        self.paste.shape = None;
        self.extent.has_sections = true;
        // The time of another log's last line says nothing about this one.
        self.previous = Head { context: self.base().clone(), ..Head::default() };
    }

    /// Decodes a line that has no envelope or header at its start.
    pub(super) fn pasted_line(&mut self, line: &[u8], out: &mut dyn Consumer) {
        let same = self.paste.shape.and_then(|shape| Prefix::shaped(line, shape));
        let (head, text) = match &same {
            Some(prefix) => (self.continuing_under(prefix), prefix.rest),
            None => (self.continuing(), line),
        };
        if self.joiner.expects(&head, text) {
            return self.message(head, text, &[], out);
        }
        let prefix = Prefix::of(line);
        if self.base().is_pod() {
            // What looks like a prefix is here the pod's own text, and can only lend a time.
            let stamp = prefix.and_then(|it| envelope::outermost(it.rest)).or_else(|| embedded_line(line));
            return match stamp.and_then(|layer| layer.stamp).filter(|stamp| stamp.uptime().is_none()) {
                None => self.message(head, text, &[], out),
                stamp => self.layered(line, Layer { stamp, body: Body::Header, ..Layer::default() }, None, out),
            };
        }
        if let Some(prefix) = prefix {
            self.prefixed_line(&prefix, out);
        } else if let Some(layer) = embedded_line(line) {
            self.paste.shape = None;
            self.layered(line, layer, None, out);
        } else {
            self.message(head, text, &[], out);
        }
    }

    fn prefixed_line(&mut self, prefix: &Prefix, out: &mut dyn Consumer) {
        let named = self.named_by(prefix);
        self.paste.shape = Some(prefix.shape);
        if !self.known_line(prefix.rest, named.as_ref(), out) {
            let head = Head { context: named.unwrap_or_else(|| self.previous.context.clone()), ..self.continuing() };
            let head = self.advance(Head { stamp: None, ..head }, None, out);
            self.message(head, prefix.rest, &[], out);
        }
    }

    /// The writer that a prefix names, by its label or by the path of a file.
    fn named_by(&self, prefix: &Prefix) -> Option<Arc<Context>> {
        let file = prefix.path.zip(self.paste.layout).map(|(path, layout)| layout(path)).unwrap_or_default();
        let named = prefix.context().within(&file);
        (named != Context::default()).then(|| Arc::new(named.within(self.base())))
    }

    fn continuing_under(&self, prefix: &Prefix) -> Head {
        let head = self.continuing();
        match self.named_by(prefix) {
            // A host alone says less than the line before did, which may also have named the unit.
            Some(context) if context.is_pod() || context.component.is_some() || context.host != head.context.host => {
                Head { context, ..head }
            }
            _ => head,
        }
    }
}

fn is_exact(stamp: &Stamp) -> bool {
    matches!(stamp, Stamp::Exact { .. })
}
