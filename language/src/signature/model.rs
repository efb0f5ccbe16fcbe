//! A validated signature, as the search and the correlator use it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::applies::Affected;
use super::example::Examples;
use super::glob::Glob;
use crate::period::Period;
use crate::severity::Severity;

pub const DEFAULT_WINDOW: Period = Period::minutes(5);
pub const DEFAULT_QUIET: Period = Period::minutes(10);
/// So that an alert's ten pieces of evidence can hold the first, the latest and one for each step.
pub const MAX_STEPS: usize = 8;
pub const MAX_COUNT: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    pub id: String,
    /// The id, where the author gave none.
    pub title: String,
    pub severity: Severity,
    pub tags: Vec<String>,
    /// Added to its alerts.
    pub labels: BTreeMap<String, String>,
    /// Any of these; none means everywhere.
    pub applies_to: Vec<Affected>,
    pub rule: Rule,
    /// A capture or context name whose different values `count` counts, in place of messages.
    pub distinct: Option<String>,
    pub within: Period,
    pub without: Option<Box<Matcher>>,
    pub grace: Option<Period>,
    pub key: Vec<String>,
    pub resolve: Resolve,
    pub explains: Vec<String>,
    pub scope: Scope,
    pub condition: Option<String>,
    pub cause: Option<String>,
    pub remedy: Option<String>,
    pub fixed_in: Option<String>,
    pub references: Vec<String>,
    /// Only `sigtail check` needs them, so the built-in catalogue is packed without.
    #[serde(skip)]
    pub examples: Examples,
}

impl Default for Signature {
    fn default() -> Self {
        Self {
            id: String::new(),
            title: String::new(),
            severity: Severity::default(),
            tags: Vec::new(),
            rule: Rule::single(Matcher::default()),
            labels: BTreeMap::new(),
            applies_to: Vec::new(),
            distinct: None,
            within: DEFAULT_WINDOW,
            without: None,
            grace: None,
            key: Vec::new(),
            resolve: Resolve::default(),
            explains: Vec::new(),
            scope: Scope::default(),
            condition: None,
            cause: None,
            remedy: None,
            fixed_in: None,
            references: Vec::new(),
            examples: Examples::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    Match {
        matcher: Matcher,
        count: u32,
        lasting: Option<Period>,
    },
    All(Vec<Matcher>),
    Sequence(Vec<Matcher>),
    /// Fires when a message that has been seen stays away for the window.
    Absent(Matcher),
}

impl Rule {
    /// The key that it is written under.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Match { .. } => "match",
            Self::All(_) => "all",
            Self::Sequence(_) => "sequence",
            Self::Absent(_) => "absent",
        }
    }

    /// Fires on one message.
    pub fn single(matcher: Matcher) -> Self {
        Self::Match { matcher, count: 1, lasting: None }
    }

    pub fn steps_mut(&mut self) -> &mut [Matcher] {
        match self {
            Self::Match { matcher, .. } | Self::Absent(matcher) => std::slice::from_mut(matcher),
            Self::All(steps) | Self::Sequence(steps) => steps,
        }
    }

    pub fn steps(&self) -> &[Matcher] {
        match self {
            Self::Match { matcher, .. } | Self::Absent(matcher) => std::slice::from_ref(matcher),
            Self::All(steps) | Self::Sequence(steps) => steps,
        }
    }
}

/// Decides on one message: every part that is present must hold. A YAML list is a matcher with only `any`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matcher {
    /// Alternatives, of which the first that matches gives its captures.
    pub any: Vec<Matcher>,
    pub contains: Vec<String>,
    pub regex: Option<Pattern>,
    pub capture: Vec<Pattern>,
    /// The `where` key.
    pub comparisons: Vec<Comparison>,
    pub unless: Option<Box<Matcher>>,
    /// Already inherited by `any` and `unless`, and applied to each [`Pattern`].
    pub ignore_case: bool,
    /// Any of these; none means anywhere.
    pub from: Vec<Origin>,
}

impl Matcher {
    pub fn any_of(any: Vec<Self>) -> Self {
        Self { any, ..Self::default() }
    }

    pub fn phrase(text: &str) -> Self {
        Self { contains: vec![text.to_owned()], ..Self::default() }
    }
}

/// A regex that is known to compile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub source: String,
    pub ignore_case: bool,
}

impl Pattern {
    const MAX_COMPILED_BYTES: usize = 1 << 20;

    /// One that heeds case.
    pub fn new(source: String) -> Self {
        Self { source, ignore_case: false }
    }

    pub fn compile(&self) -> Result<regex::bytes::Regex, regex::Error> {
        regex::bytes::RegexBuilder::new(&self.source)
            .unicode(false)
            .case_insensitive(self.ignore_case)
            .size_limit(Self::MAX_COMPILED_BYTES)
            .build()
    }

    pub fn parse(&self) -> Result<regex_syntax::hir::Hir, Box<regex_syntax::Error>> {
        let mut parser = regex_syntax::ParserBuilder::new();
        parser.unicode(false).utf8(false).case_insensitive(self.ignore_case);
        parser.build().parse(&self.source).map_err(Box::new)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub capture: String,
    pub operator: Operator,
    pub bound: Quantity,
}

impl Comparison {
    /// As it is written after the name, such as `>= 500ms`.
    pub fn test(&self) -> String {
        format!("{} {}", self.operator.sign(), self.bound)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.capture, self.test())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    Less,
    AtMost,
    Equal,
    NotEqual,
    AtLeast,
    Greater,
}

impl Operator {
    /// Longer spellings first.
    const SIGNS: [(&str, Self); 7] = [
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("<", Self::Less),
        (">", Self::Greater),
        ("=", Self::Equal),
    ];

    /// The operator that the text starts with, and the rest.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        Self::SIGNS.iter().find_map(|(sign, operator)| Some((*operator, text.strip_prefix(sign)?.trim())))
    }

    pub fn sign(self) -> &'static str {
        Self::SIGNS.iter().find(|(_, operator)| *operator == self).map_or("", |(sign, _)| sign)
    }

    /// `order` is that of the value against the bound.
    pub fn accepts(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quantity {
    Number(f64),
    Duration(Period),
}

impl Quantity {
    pub fn parse(text: &str) -> Option<Self> {
        let number = text.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Number);
        number.or_else(|| text.parse().ok().map(Self::Duration))
    }

    /// Whether `value` stands to this bound as the operator says. False if it is not a quantity of the same kind.
    pub fn admits(self, operator: Operator, value: &str) -> bool {
        let order = match self {
            Self::Number(bound) => value.trim().parse::<f64>().ok().and_then(|value| value.partial_cmp(&bound)),
            Self::Duration(bound) => value.parse::<Period>().ok().map(|value| value.cmp(&bound)),
        };
        order.is_some_and(|order| operator.accepts(order))
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Duration(period) => period.fmt(f),
        }
    }
}

/// One map of `from`. Each field that has globs must match one of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub component: Vec<Glob>,
    pub namespace: Vec<Glob>,
    pub pod: Vec<Glob>,
    pub container: Vec<Glob>,
    pub path: Vec<Glob>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resolve {
    pub after: After,
    pub recovery: Option<Box<Matcher>>,
}

impl Default for Resolve {
    fn default() -> Self {
        Self { after: After::Quiet(DEFAULT_QUIET), recovery: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum After {
    Quiet(Period),
    Reboot,
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    #[default]
    Host,
    Cluster,
}
