//! klog's records of several lines, from `key=<` to ` >`.

use super::clean::unquote;
use super::join::{Break, Head, Unfinished};
use super::message::{Consumer, emit};

/// Writers that can each have a klog record open; one more closes the oldest.
const MAX_OPEN_RECORDS: usize = 8;
/// Lines of other writers after which an open klog record is taken as it is.
const MAX_INTERRUPTION: u64 = 1000;

#[derive(Clone, Debug, Default)]
pub struct Records {
    pub open: Vec<Unfinished>,
    /// Records that were longer than the limit.
    pub cut: u64,
}

impl Records {
    pub fn close_all(&mut self, out: &mut dyn Consumer) {
        while !self.open.is_empty() {
            self.close(0, out);
        }
    }

    /// Takes one line's worth of a program's output, which may belong to a klog record.
    pub fn take(&mut self, head: Head, text: &[u8], breaks: &[Break], out: &mut dyn Consumer) {
        let text = &text[..text.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1)];
        while let Some(stale) = self.open.iter().position(|each| each.latest_line + MAX_INTERRUPTION < head.line) {
            self.close(stale, out);
        }
        if let Some(open) = self.open.iter().position(|each| each.shares_writer(&head)) {
            let (part, closes) = match continuation(text) {
                Continuation::Value(value) => (Some(value), false),
                Continuation::Close => (Some(text), !opens_record(text)),
                Continuation::Unrelated => (None, true),
            };
            if let Some((part, record)) = part.zip(self.open.get_mut(open)) {
                record.push(b"\n", record.latest_line);
                record.push(&unquote(part), head.line);
            }
            if closes {
                self.close(open, out);
            }
            if part.is_some() {
                return;
            }
        }
        if !opens_record(text) {
            return emit(&head, &unquote(text), text, breaks, out);
        }
        if self.open.len() >= MAX_OPEN_RECORDS {
            self.close(0, out);
        }
        let mut record = Unfinished::new(head);
        record.push(&unquote(text), record.latest_line);
        self.open.push(record);
    }

    fn close(&mut self, index: usize, out: &mut dyn Consumer) {
        let record = self.open.remove(index);
        self.cut += u64::from(record.cut);
        emit(&record.head, &record.text, &record.text, &record.breaks, out);
    }
}

#[inline]
pub fn opens_record(mut text: &[u8]) -> bool {
    while let [rest @ .., b'\r' | b'\n'] = text {
        text = rest;
    }
    text.ends_with(b"=<")
}

/// What a line is to a klog record that its writer has open.
enum Continuation<'a> {
    /// Part of the value, without klog's indent.
    Value(&'a [u8]),
    Close,
    Unrelated,
}

fn continuation(text: &[u8]) -> Continuation<'_> {
    // `journalctl` shows the tab as eight spaces, and rsyslog as `#011`.
    const INDENTS: [&[u8]; 3] = [b"\t", b"        ", b"#011"];
    match INDENTS.into_iter().find_map(|indent| text.strip_prefix(indent)) {
        Some(value) => Continuation::Value(value),
        None if text.trim_ascii_start().starts_with(b">") => Continuation::Close,
        None if text.is_empty() || text.starts_with(b" ") => Continuation::Value(text),
        None => Continuation::Unrelated,
    }
}
