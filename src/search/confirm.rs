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
use crate::record::{Context, as_cleaned, field_values};
use crate::signature::{Comparison, Field, Matcher, Origin, Pattern};

/// A message and where it comes from.
pub struct Message<'a> {
    pub text: &'a [u8],
    /// With its quoting still on.
    pub written: &'a [u8],
    pub context: &'a Context,
    /// `None` for standard input.
    pub path: Option<&'a str>,
    pub origin_check: OriginCheck,
}

/// Where a matcher matched, and what it captured.
#[derive(Debug, Default)]
pub struct Match<'a> {
    pub start: usize,
    pub captures: SmallVec<[(&'a CompactString, Range<usize>); 2]>,
}

/// The first part of a matcher that did not hold.
#[derive(Debug, PartialEq)]
pub enum Mismatch<'a> {
    Contains(&'a str),
    Regex(&'a Pattern),
    NoAlternative,
    Field(&'a Field),
    Unless,
    From,
    Where(&'a Comparison),
}

/// A matcher made ready to run. Its regexes are compiled when they are first needed.
pub struct CompiledMatcher {
    /// The filter's numbers for some literals, one of which is in every message that matches. Empty if there are none.
    required_literals: SmallVec<[u32; 4]>,
    any: Vec<CompiledMatcher>,
    contains: Vec<(String, Phrase)>,
    regex: Option<LazyRegex>,
    fields: Vec<Field>,
    ignore_case: bool,
    capture: Vec<LazyRegex>,
    comparisons: Vec<Comparison>,
    unless: Option<Box<CompiledMatcher>>,
    from: Vec<Origin>,
}

type FindPhrases = fn(&Pattern) -> Option<Vec<Literal>>;

impl CompiledMatcher {
    pub fn new(matcher: &Matcher) -> Self {
        Self::build(matcher, pattern_literals)
    }

    /// Also notes which literals of the filter each alternative needs, so that [`Self::run_given`] can skip those
    /// whose literals are not in the message.
    pub(super) fn with_filter(matcher: &Matcher, literals: &Literals) -> Self {
        let mut compiled = Self::new(matcher);
        compiled.note_required_literals(matcher, literals);
        compiled
    }

    fn note_required_literals(&mut self, matcher: &Matcher, literals: &Literals) {
        if matcher.any.is_empty() {
            let numbers =
                required_literals(matcher).and_then(|set| set.iter().map(|each| literals.number(each)).collect());
            self.required_literals = numbers.unwrap_or_default();
        }
        self.any
            .iter_mut()
            .zip(&matcher.any)
            .for_each(|(compiled, matcher)| compiled.note_required_literals(matcher, literals));
    }

    #[inline]
    pub(super) fn may_match(&self, literals: &[u32]) -> bool {
        self.required_literals.is_empty() || self.required_literals.iter().any(|number| literals.contains(number))
    }

    #[cfg(any(test, fuzzing))]
    pub fn without_shortcuts(matcher: &Matcher) -> Self {
        Self::build(matcher, |_| None)
    }

    fn build(matcher: &Matcher, phrases: FindPhrases) -> Self {
        let regex = |pattern: &Pattern| LazyRegex::new(pattern.clone(), phrases);
        let phrase = |text: &String| (text.clone(), Phrase::new(&as_cleaned(text), matcher.ignore_case));
        Self {
            required_literals: SmallVec::new(),
            any: matcher.any.iter().map(|each| Self::build(each, phrases)).collect(),
            contains: matcher.contains.iter().map(phrase).collect(),
            regex: matcher.regex.as_ref().map(regex),
            fields: matcher.fields.clone(),
            ignore_case: matcher.ignore_case,
            capture: matcher.capture.iter().map(regex).collect(),
            comparisons: matcher.comparisons.clone(),
            unless: matcher.unless.as_ref().map(|unless| Box::new(Self::build(unless, phrases))),
            from: matcher.from.clone(),
        }
    }

    pub fn run(&self, message: &Message) -> Result<Match<'_>, Mismatch<'_>> {
        self.run_given(message, &[])
    }

    /// `literals` are the numbers of all the filter's literals that are in the message, and maybe more.
    pub(super) fn run_given(&self, message: &Message, literals: &[u32]) -> Result<Match<'_>, Mismatch<'_>> {
        let text = message.text;
        let mut found = Match { start: usize::MAX, ..Match::default() };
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
                .find_map(|each| each.run_given(message, literals).ok())
                .ok_or(Mismatch::NoAlternative)?;
            found.start = found.start.min(first.start);
            first.captures.into_iter().for_each(|(name, span)| found.capture(name, span));
        }
        if !self.from.is_empty()
            && !self.from.iter().any(|origin| {
                !super::origin::is_ruled_out(origin, text)
                    && admits(origin, message.context, message.path, message.origin_check)
            })
        {
            return Err(Mismatch::From);
        }
        if let Some(field) = self.fields.iter().find(|field| !has_field(message, field, self.ignore_case)) {
            return Err(Mismatch::Field(field));
        }
        if self.unless.as_ref().is_some_and(|unless| unless.run(message).is_ok()) {
            return Err(Mismatch::Unless);
        }
        for regex in &self.capture {
            regex.search(text, &mut found);
        }
        match self.comparisons.iter().find(|comparison| !holds(comparison, &found, text)) {
            Some(comparison) => Err(Mismatch::Where(comparison)),
            None => Ok(found),
        }
    }
}

impl<'a> Match<'a> {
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
    find_phrases: FindPhrases,
    /// One of these is in every text that the regex matches. Looking for them first means that a regex is compiled
    /// only if the log comes close to it.
    phrases: OnceLock<Option<Vec<Phrase>>>,
    compiled: OnceLock<Option<Compiled>>,
}

struct Compiled {
    regex: Regex,
    groups: Vec<(usize, CompactString)>,
}

impl LazyRegex {
    fn new(pattern: Pattern, find_phrases: FindPhrases) -> Self {
        Self { pattern, find_phrases, phrases: OnceLock::new(), compiled: OnceLock::new() }
    }

    /// The start of the match, whose groups are added to `found`.
    fn search<'a>(&'a self, text: &[u8], found: &mut Match<'a>) -> Option<usize> {
        let phrases = self.phrases.get_or_init(|| {
            Some(
                (self.find_phrases)(&self.pattern)?
                    .iter()
                    .map(|each| Phrase::new(&each.bytes, each.ignore_case))
                    .collect(),
            )
        });
        if phrases.as_ref().is_some_and(|phrases| phrases.iter().all(|phrase| phrase.find(text).is_none())) {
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

fn has_field(message: &Message, field: &Field, ignore_case: bool) -> bool {
    field_values(message.written, &field.path).iter().any(|value| {
        let is = |text: &String| {
            let wanted = as_cleaned(text);
            if ignore_case { value.eq_ignore_ascii_case(&wanted) } else { **value == *wanted }
        };
        let text = std::str::from_utf8(value).unwrap_or_default();
        (field.one_of.is_empty() || field.one_of.iter().any(is))
            && !field.none_of.iter().any(is)
            && field.bounds.iter().all(|(operator, bound)| bound.admits(*operator, text))
    })
}

fn holds(comparison: &Comparison, found: &Match, text: &[u8]) -> bool {
    let span = found.captures.iter().find(|(name, _)| **name == comparison.capture).map(|(_, span)| span.clone());
    let value = span.and_then(|span| std::str::from_utf8(&text[span]).ok());
    value.is_some_and(|value| comparison.bound.admits(comparison.operator, value))
}
