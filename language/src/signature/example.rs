//! The logs with which a signature tests itself.

use std::collections::BTreeMap;

use crate::period::Period;
use crate::source::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Examples {
    pub fires: Vec<Example>,
    pub quiet: Vec<Example>,
    pub resolves: Vec<Example>,
}

impl Examples {
    pub fn iter(&self) -> impl Iterator<Item = (Expectation, &Example)> {
        [(Expectation::Fires, &self.fires), (Expectation::Quiet, &self.quiet), (Expectation::Resolves, &self.resolves)]
            .into_iter()
            .flat_map(|(expectation, examples)| examples.iter().map(move |example| (expectation, example)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    Fires,
    Quiet,
    Resolves,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    /// Where the log is written.
    pub span: Span,
    pub log: String,
    pub captures: BTreeMap<String, String>,
    pub repeat: Option<u32>,
    pub every: Option<Period>,
    pub path: Option<String>,
    pub also: Vec<String>,
}
