//! A message that takes more than one line, while it is being put together.

use std::sync::Arc;

use super::envelope::Stream;
use super::{Context, MAX_MESSAGE, Stamp};
use crate::stored;
use crate::time::Period;

/// Lines past this many in one message are reported as the last one that is remembered.
const MAX_BREAKS: usize = 4096;

/// Everything about a message but its text.
#[derive(Clone, Debug, Default)]
pub struct Head {
    pub stamp: Option<Stamp>,
    pub uptime: Option<Period>,
    pub context: Arc<Context>,
    pub stream: Stream,
    pub line: u64,
}

/// From `offset` on, a message's text comes from `line`.
#[derive(Clone, Copy, Debug)]
pub struct Break {
    pub offset: usize,
    pub line: u64,
}

/// A message that is still being put together.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub head: Head,
    pub text: Vec<u8>,
    pub breaks: Vec<Break>,
    pub cut: bool,
    pub latest_line: u64,
}

impl Unfinished {
    pub fn new(head: Head) -> Self {
        Self { latest_line: head.line, head, text: Vec::new(), breaks: Vec::new(), cut: false }
    }

    pub fn push(&mut self, text: &[u8], line: u64) {
        if line != self.latest_line && self.breaks.len() < MAX_BREAKS {
            self.breaks.push(Break { offset: self.text.len(), line });
        }
        self.latest_line = line;
        let room = MAX_MESSAGE.saturating_sub(self.text.len());
        self.cut |= text.len() > room;
        self.text.extend_from_slice(&text[..text.len().min(room)]);
    }

    /// Whether the same writer wrote a message with this head. In a journal, others come in between.
    pub fn shares_writer(&self, head: &Head) -> bool {
        self.head.stream == head.stream && self.head.context == head.context
    }
}

impl Head {
    pub fn to_stored(&self) -> stored::Head {
        stored::Head {
            stamp: self.stamp.map(Stamp::to_stored),
            uptime_micros: self.uptime.map(Period::as_micros),
            context: self.context.to_stored(),
            is_stderr: self.stream == Stream::Stderr,
            line: self.line,
        }
    }

    pub fn from_stored(head: stored::Head) -> Self {
        Self {
            stamp: head.stamp.map(Stamp::from_stored),
            uptime: head.uptime_micros.map(Period::micros),
            context: Arc::new(Context::from_stored(head.context)),
            stream: if head.is_stderr { Stream::Stderr } else { Stream::Stdout },
            line: head.line,
        }
    }
}

impl Unfinished {
    pub fn to_stored(&self) -> stored::Unfinished {
        stored::Unfinished {
            head: self.head.to_stored(),
            text: self.text[..].into(),
            breaks: self.breaks.iter().map(|each| (each.offset, each.line)).collect(),
            was_cut: self.cut,
            latest_line: self.latest_line,
        }
    }

    pub fn from_stored(message: stored::Unfinished) -> Self {
        Self {
            head: Head::from_stored(message.head),
            text: message.text.into(),
            breaks: message.breaks.into_iter().map(|(offset, line)| Break { offset, line }).collect(),
            cut: message.was_cut,
            latest_line: message.latest_line,
        }
    }
}
