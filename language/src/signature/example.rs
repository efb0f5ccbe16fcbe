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
    /// The longest gap, if the gaps double.
    pub backoff: Option<Period>,
    pub path: Option<String>,
    pub also: Vec<String>,
}

impl Example {
    /// Enough for gaps that start at a millisecond to reach an hour and stay there.
    const REPEATS_WITH_BACKOFF: u32 = 30;

    /// How often the log is repeated, if it is.
    pub fn repeats(&self) -> Option<u32> {
        self.repeat.or(self.backoff.map(|_| Self::REPEATS_WITH_BACKOFF))
    }

    /// The time from each repeat to the next, without end.
    pub fn gaps(&self) -> impl Iterator<Item = Period> {
        let first = self.every.unwrap_or(Period::seconds(1));
        let longest = self.backoff.unwrap_or(first).max(first);
        std::iter::successors(Some(first), move |gap| {
            Some(Period::micros(gap.as_micros().saturating_mul(2)).min(longest))
        })
    }
}
