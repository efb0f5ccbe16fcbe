//! Decides whether one matcher matches one message, and captures from it.

use std::ops::Range;
use std::sync::OnceLock;

use compact_str::CompactString;
use memchr::memmem::Finder;
use regex::bytes::Regex;
use smallvec::SmallVec;

use super::filter::Literals;
use super::literal::{Literal, pattern_literals, required_literals};
use super::origin::{OriginCheck, admits};
use crate::record::{Context, as_cleaned};
use crate::signature::{Comparison, Matcher, Operator, Origin, Pattern, Quantity};
use crate::time::Period;

/// A message and where it comes from.
pub struct Message<'a> {
    pub text: &'a [u8],
    pub context: &'a Context,
    /// `None` for standard input.
    pub path: Option<&'a str>,
    pub origin_check: OriginCheck,
}

/// Where a matcher matched, and what it captured.
#[derive(Debug, Default)]
pub struct Found<'a> {
    pub start: usize,
    pub captures: SmallVec<[(&'a CompactString, Range<usize>); 2]>,
}

/// The first part of a matcher that did not hold.
#[derive(Debug, PartialEq)]
pub enum Mismatch<'a> {
    Contains(&'a str),
    Regex(&'a Pattern),
    NoAlternative,
    Unless,
    From,
    Where(&'a Comparison),
}

/// A matcher made ready to run. Its regexes are compiled when they are first needed.
pub struct Test {
    /// Numbers in the filter of literals, one of which is in every match. Empty if the filter has no such set.
    gate: SmallVec<[u32; 4]>,
    any: Vec<Test>,
    contains: Vec<(String, Phrase)>,
    regex: Option<LazyRegex>,
    capture: Vec<LazyRegex>,
    comparisons: Vec<Comparison>,
    unless: Option<Box<Test>>,
    from: Vec<Origin>,
}

type FindGuards = fn(&Pattern) -> Option<Vec<Literal>>;

impl Test {
    pub fn new(matcher: &Matcher) -> Self {
        Self::build(matcher, pattern_literals)
    }

    /// For [`Self::run_among`], which then passes over most alternatives without a look at the message.
    pub(super) fn gated(matcher: &Matcher, literals: &Literals) -> Self {
        let mut test = Self::new(matcher);
        test.set_gates(matcher, literals);
        test
    }

    fn set_gates(&mut self, matcher: &Matcher, literals: &Literals) {
        if matcher.any.is_empty() {
            let numbers =
                required_literals(matcher).and_then(|set| set.iter().map(|each| literals.number(each)).collect());
            self.gate = numbers.unwrap_or_default();
        }
        self.any.iter_mut().zip(&matcher.any).for_each(|(test, matcher)| test.set_gates(matcher, literals));
    }

    #[inline]
    pub(super) fn may_match(&self, literals: &[u32]) -> bool {
        self.gate.is_empty() || self.gate.iter().any(|number| literals.contains(number))
    }

    #[cfg(any(test, fuzzing))]
    pub fn unguarded(matcher: &Matcher) -> Self {
        Self::build(matcher, |_| None)
    }

    fn build(matcher: &Matcher, guards: FindGuards) -> Self {
        let regex = |pattern: &Pattern| LazyRegex::new(pattern.clone(), guards);
        let phrase = |text: &String| (text.clone(), Phrase::new(&as_cleaned(text), matcher.ignore_case));
        Self {
            gate: SmallVec::new(),
            any: matcher.any.iter().map(|each| Self::build(each, guards)).collect(),
            contains: matcher.contains.iter().map(phrase).collect(),
            regex: matcher.regex.as_ref().map(regex),
            capture: matcher.capture.iter().map(regex).collect(),
            comparisons: matcher.comparisons.clone(),
            unless: matcher.unless.as_ref().map(|unless| Box::new(Self::build(unless, guards))),
            from: matcher.from.clone(),
        }
    }

    pub fn run(&self, message: &Message) -> Result<Found<'_>, Mismatch<'_>> {
        self.run_among(message, &[])
    }

    /// `literals` are the numbers of all the filter's literals that are in the message, and maybe more.
    pub(super) fn run_among(&self, message: &Message, literals: &[u32]) -> Result<Found<'_>, Mismatch<'_>> {
        let text = message.text;
        let mut found = Found { start: usize::MAX, ..Found::default() };
        for (written, phrase) in &self.contains {
            found.start = found.start.min(phrase.find(text).ok_or(Mismatch::Contains(written))?);
        }
        if let Some(regex) = &self.regex {
            let start = regex.search(text, &mut found).ok_or(Mismatch::Regex(&regex.pattern))?;
            found.start = found.start.min(start);
        }
        if !self.any.is_empty() {
            let first = self
                .any
                .iter()
                .filter(|each| each.may_match(literals))
                .find_map(|each| each.run_among(message, literals).ok())
                .ok_or(Mismatch::NoAlternative)?;
            found.start = found.start.min(first.start);
            first.captures.into_iter().for_each(|(name, span)| found.capture(name, span));
        }
        if !self.from.is_empty()
            && !self.from.iter().any(|origin| admits(origin, message.context, message.path, message.origin_check))
        {
            return Err(Mismatch::From);
        }
        if self.unless.as_ref().is_some_and(|unless| unless.run(message).is_ok()) {
            return Err(Mismatch::Unless);
        }
        for regex in &self.capture {
            regex.search(text, &mut found);
        }
        match self.comparisons.iter().find(|comparison| holds(comparison, &found, text) != Some(true)) {
            Some(comparison) => Err(Mismatch::Where(comparison)),
            None => Ok(found),
        }
    }
}

impl<'a> Found<'a> {
    /// Of two captures with one name, the first stands.
    fn capture(&mut self, name: &'a CompactString, span: Range<usize>) {
        if !span.is_empty() && self.captures.iter().all(|(known, _)| *known != name) {
            self.captures.push((name, span));
        }
    }
}

enum Phrase {
    Exact(Box<Finder<'static>>),
    /// Held in lower case.
    AnyCase(Box<Finder<'static>>),
}

impl Phrase {
    fn new(bytes: &[u8], ignore_case: bool) -> Self {
        let finder = |bytes: &[u8]| Box::new(Finder::new(bytes).into_owned());
        if ignore_case { Self::AnyCase(finder(&bytes.to_ascii_lowercase())) } else { Self::Exact(finder(bytes)) }
    }

    fn find(&self, text: &[u8]) -> Option<usize> {
        match self {
            Self::Exact(finder) => finder.find(text),
            Self::AnyCase(finder) => finder.find(&text.to_ascii_lowercase()),
        }
    }
}

struct LazyRegex {
    pattern: Pattern,
    find_guards: FindGuards,
    /// Phrases of which one must occur. They spare compiling the alternatives that a log never uses.
    guards: OnceLock<Option<Vec<Phrase>>>,
    compiled: OnceLock<Option<Compiled>>,
}

struct Compiled {
    regex: Regex,
    groups: Vec<(usize, CompactString)>,
}

impl LazyRegex {
    fn new(pattern: Pattern, find_guards: FindGuards) -> Self {
        Self { pattern, find_guards, guards: OnceLock::new(), compiled: OnceLock::new() }
    }

    /// The start of the match, whose groups are added to `found`.
    fn search<'a>(&'a self, text: &[u8], found: &mut Found<'a>) -> Option<usize> {
        let guards = self.guards.get_or_init(|| {
            Some(
                (self.find_guards)(&self.pattern)?
                    .iter()
                    .map(|each| Phrase::new(&each.bytes, each.ignore_case))
                    .collect(),
            )
        });
        if guards.as_ref().is_some_and(|guards| guards.iter().all(|guard| guard.find(text).is_none())) {
            return None;
        }
        let Compiled { regex, groups } = self.compiled.get_or_init(|| self.compile()).as_ref()?;
        if groups.is_empty() {
            return regex.find(text).map(|whole| whole.start());
        }
        let mut places = regex.capture_locations();
        let whole = regex.captures_read(&mut places, text)?;
        for (index, name) in groups {
            places.get(*index).into_iter().for_each(|(start, end)| found.capture(name, start..end));
        }
        Some(whole.start())
    }

    fn compile(&self) -> Option<Compiled> {
        let failed = |error: &_| tracing::error!("the regex `{}` cannot be used: {error}", self.pattern.source);
        let regex = self.pattern.compile().inspect_err(failed).ok()?;
        let groups =
            regex.capture_names().enumerate().filter_map(|(index, name)| Some((index, name?.into()))).collect();
        Some(Compiled { regex, groups })
    }
}

fn holds(comparison: &Comparison, found: &Found, text: &[u8]) -> Option<bool> {
    let (_, span) = found.captures.iter().find(|(name, _)| **name == comparison.capture)?;
    let value = std::str::from_utf8(&text[span.clone()]).ok()?.trim();
    let order = match comparison.bound {
        Quantity::Number(bound) => value.parse::<f64>().ok()?.partial_cmp(&bound)?,
        Quantity::Duration(bound) => value.parse::<Period>().ok()?.cmp(&bound),
    };
    Some(match comparison.operator {
        Operator::Less => order.is_lt(),
        Operator::AtMost => order.is_le(),
        Operator::Equal => order.is_eq(),
        Operator::NotEqual => order.is_ne(),
        Operator::AtLeast => order.is_ge(),
        Operator::Greater => order.is_gt(),
    })
}
