//! Parses the YAML of one object.

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, StrInput};

use super::value::{KEPT_DEPTH, Value, is_kept};
use crate::objects::MAX_DEPTH;
use crate::objects::found::Refusal;

/// After a fault, the value holds what came before it. `line_of` gives the file's line for one of the text, counted from 0.
pub fn parse(text: &str, line_of: impl Fn(usize) -> u64) -> (Value, Option<Refusal>) {
    let events = Parser::new_from_str_with_options(
        text,
        granit_parser::options! { emit_comments: false, flow_nesting_limit: MAX_DEPTH, block_nesting_limit: MAX_DEPTH },
    );
    let mut builder = Builder { events, line_of, fault: None };
    let mut value = Value::Missing;
    while let Some((event, line)) = builder.next() {
        if event.is_node() {
            value = builder.value(event, line, 0, true);
            break;
        }
    }
    (value, builder.fault)
}

struct Builder<'a, F> {
    events: Parser<'a, StrInput<'a>>,
    line_of: F,
    fault: Option<Refusal>,
}

impl<'a, F: Fn(usize) -> u64> Builder<'a, F> {
    /// `None` at the end of a map, a list or the text, and after a fault.
    fn next(&mut self) -> Option<(Event<'a>, usize)> {
        if self.fault.is_some() {
            return None;
        }
        match self.events.next()? {
            Ok((Event::MappingEnd | Event::SequenceEnd | Event::StreamEnd, _)) => None,
            Ok((event, span)) => Some((event, span.start.line().saturating_sub(1))),
            Err(error) => {
                let is_deep = matches!(error.kind(), ErrorKind::RecursionLimitExceeded);
                self.fault = Some(if is_deep { Refusal::TooDeep } else { Refusal::Invalid("YAML") });
                None
            }
        }
    }

    fn value(&mut self, event: Event<'a>, line: usize, depth: usize, is_wanted: bool) -> Value {
        let is_wanted = is_wanted && depth <= KEPT_DEPTH;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) if depth == MAX_DEPTH => {
                self.fault = Some(Refusal::TooDeep);
                Value::Null
            }
            Event::MappingStart(..) => Value::Map(self.entries(depth + 1, is_wanted)),
            Event::SequenceStart(..) => {
                let mut items = Vec::new();
                while let Some((event, line)) = self.next() {
                    let item = self.value(event, line, depth + 1, is_wanted);
                    items.extend(is_wanted.then_some(item));
                }
                Value::List(items)
            }
            Event::Scalar(text, ScalarStyle::Plain, ..) if matches!(&*text, "null" | "~" | "") => Value::Null,
            Event::Scalar(text, ..) if is_wanted => Value::Scalar { text: text.into(), line: (self.line_of)(line) },
            // An alias is never expanded: `kubectl` writes none, and a few of them can stand for gigabytes.
            _ => Value::Null,
        }
    }

    fn entries(&mut self, depth: usize, is_wanted: bool) -> Vec<(compact_str::CompactString, Value)> {
        let mut entries = Vec::new();
        while let Some((key, line)) = self.next() {
            let name = key.scalar().map(|(name, _)| name).filter(|name| is_wanted && is_kept(name)).map(Into::into);
            self.value(key, line, depth, false);
            let Some((event, line)) = self.next() else { break };
            let value = self.value(event, line, depth, name.is_some());
            entries.extend(name.map(|name| (name, value)));
        }
        entries
    }
}
