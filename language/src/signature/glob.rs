//! A glob that costs nothing until it is used.

use std::str::FromStr;
use std::sync::OnceLock;

use compact_str::CompactString;
use globset::GlobMatcher;
use serde::{Deserialize, Serialize};

/// The catalogue has thousands, and a compiled one takes kilobytes. Nearly all are a name or a name and `*`, which
/// are compared as they stand.
#[derive(Clone, Serialize, Deserialize)]
pub struct Glob {
    text: CompactString,
    #[serde(skip)]
    compiled: OnceLock<Option<Box<GlobMatcher>>>,
}

impl Glob {
    /// Matches this text and no other.
    pub fn literal(text: &str) -> Self {
        Self { text: globset::escape(text).into(), compiled: OnceLock::new() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_match(&self, value: &str) -> bool {
        let stem = self.text.strip_suffix('*');
        if stem.unwrap_or(&self.text).bytes().any(|byte| b"*?[{\\".contains(&byte)) {
            let compile = || Some(Box::new(globset::Glob::new(&self.text).ok()?.compile_matcher()));
            return self.compiled.get_or_init(compile).as_ref().is_some_and(|glob| glob.is_match(value));
        }
        stem.map_or(self.text == value, |stem| value.starts_with(stem))
    }
}

impl FromStr for Glob {
    type Err = globset::Error;

    fn from_str(text: &str) -> Result<Self, globset::Error> {
        globset::Glob::new(text).map(|_| Self { text: text.into(), compiled: OnceLock::new() })
    }
}

impl std::fmt::Debug for Glob {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text.fmt(f)
    }
}

impl PartialEq for Glob {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}
