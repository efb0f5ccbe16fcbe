//! `journalctl --output=verbose`: a line with the time and the cursor, and then an indented line for each field.

use super::journal::{Entry, Field, is_field_name};
use super::{Cursor, Stamp, syslog};
use crate::record::MAX_MESSAGE;

const INDENT: &[u8] = b"    ";

/// An entry whose fields are still being read.
#[derive(Clone, Debug)]
pub struct VerboseEntry {
    pub entry: Entry,
    pub stamp: Stamp,
    /// The line of its message.
    pub line: u64,
    is_in_message: bool,
}

impl VerboseEntry {
    /// `Mon 2026-03-02 10:00:01.000001 UTC [s=…]`
    pub fn started_by(text: &[u8], line: u64) -> Option<Self> {
        let mut cursor = Cursor(text);
        let stamp = syslog::full_stamp(&mut cursor)?;
        cursor.expect(b" [s=")?;
        Some(Self { entry: Entry::default(), stamp, line, is_in_message: false })
    }

    /// False if the line is no part of this entry.
    pub fn take(&mut self, text: &[u8], line: u64) -> bool {
        let Some(text) = text.strip_prefix(INDENT) else { return false };
        let field = memchr::memchr(b'=', text).map(|at| text.split_at(at)).filter(|(name, _)| is_field_name(name));
        if let Some((name, value)) = field {
            let field = Field::named(name);
            self.is_in_message = field == Some(Field::Message);
            self.line = if self.is_in_message { line } else { self.line };
            if let Some(field) = field {
                *self.entry.value_mut(field) = value[1..].trim_ascii_end().to_vec();
            }
        } else if self.is_in_message {
            // Further lines of a value are aligned with its first.
            let text = text.strip_prefix(&[b' '; "MESSAGE=".len()]).unwrap_or(text);
            let message = self.entry.value_mut(Field::Message);
            message.extend([b"\n", text].concat());
            message.truncate(MAX_MESSAGE);
        }
        true
    }
}
