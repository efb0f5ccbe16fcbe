//! A file's text, and places in it.

use std::sync::Arc;

/// A decoded file, with the name that errors give it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    /// With no BOM, and `\n` for every line end.
    pub text: String,
    /// The file may hold credentials, so errors show its keys and hide its values.
    pub is_confidential: bool,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
        Arc::new(Self { name: name.to_owned(), text, is_confidential: false })
    }

    pub fn confidential(&self) -> Arc<Self> {
        Arc::new(Self { name: self.name.clone(), text: self.text.clone(), is_confidential: true })
    }

    /// The text of a span as it stands in the file.
    pub fn written(&self, span: Span) -> &str {
        self.text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    /// Line and column, from 1.
    pub fn position(&self, offset: u32) -> (usize, usize) {
        let before = &self.text[..self.text.floor_char_boundary(offset as usize)];
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        (before.bytes().filter(|&byte| byte == b'\n').count() + 1, column + 1)
    }
}

/// Byte offsets into [`Source::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        let narrow = |offset: usize| u32::try_from(offset).unwrap_or(u32::MAX);
        Self { start: narrow(start), end: narrow(end) }
    }
}
