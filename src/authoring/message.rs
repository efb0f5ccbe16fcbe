//! A decoded message that outlives its log.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::input::STANDARD_INPUT;
use crate::layout;
use crate::record::{Consumer, Context, Decoder, Record, Trust};
use crate::search;

#[derive(Clone, Debug)]
pub struct Message {
    pub source: String,
    pub lines: RangeInclusive<u64>,
    pub text: Vec<u8>,
    written: Vec<u8>,
    pub context: Arc<Context>,
}

impl Message {
    pub fn new(source: &str, record: &Record) -> Self {
        let lines = record.line..=record.line_at(record.text.len());
        Self {
            source: source.to_owned(),
            lines,
            text: record.text.to_vec(),
            written: record.written.to_vec(),
            context: record.context.clone(),
        }
    }

    pub fn borrowed(&self) -> search::Message<'_> {
        borrowed(&self.source, &self.text, &self.written, &self.context)
    }
}

/// As a replay would see it.
pub fn borrowed<'a>(source: &'a str, text: &'a [u8], written: &'a [u8], context: &'a Context) -> search::Message<'a> {
    search::Message {
        text,
        written,
        context,
        path: (source != STANDARD_INPUT).then_some(source),
        origin_check: search::OriginCheck::Lenient,
    }
}

/// The messages of a short log.
pub fn decode(source: &str, log: &str) -> Vec<Message> {
    let mut decoder = Decoder::new(layout::context(source), Trust::WholeLine).with_layout(layout::context);
    let mut collector = Collector { source, messages: Vec::new() };
    log.lines().for_each(|line| decoder.line(line.as_bytes(), &mut collector));
    decoder.finish(&mut collector);
    collector.messages
}

struct Collector<'a> {
    source: &'a str,
    messages: Vec<Message>,
}

impl Consumer for Collector<'_> {
    fn record(&mut self, record: &Record) {
        self.messages.push(Message::new(self.source, record));
    }
}
