//! The wordings by which lints recognise a kind of log line or a kind of advice.

use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};

/// A regex that is compiled when it is first used.
pub struct Wording {
    source: &'static str,
    compiled: OnceLock<Option<Regex>>,
}

impl Wording {
    pub const fn new(source: &'static str) -> Self {
        Self { source, compiled: OnceLock::new() }
    }

    pub fn places(&self, text: &str) -> Vec<Range<usize>> {
        let regex = self.compiled.get_or_init(|| RegexBuilder::new(self.source).unicode(false).build().ok());
        debug_assert!(regex.is_some(), "{}", self.source);
        let found = regex.iter().flat_map(|regex| regex.find_iter(text.as_bytes()));
        found.map(|one| text.floor_char_boundary(one.start())..text.ceil_char_boundary(one.end())).collect()
    }

    pub fn is_in(&self, text: &str) -> bool {
        !self.places(text).is_empty()
    }
}
