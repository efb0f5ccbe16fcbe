//! A validated signature, as the search and the correlator use it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::applies::Affected;
use super::comparison::{Comparison, Field};
use super::example::Examples;
use super::glob::Glob;
use crate::period::Period;
use crate::severity::Severity;

pub const DEFAULT_WINDOW: Period = Period::minutes(5);
pub const DEFAULT_QUIET: Period = Period::minutes(10);
/// So that an alert's ten pieces of evidence can hold the first, the latest and one for each step.
pub const MAX_STEPS: usize = 8;
pub const MAX_COUNT: u32 = 10_000;
/// The names that every message may have a value for, without a capture.
pub const CONTEXT_NAMES: [&str; 6] = ["host", "component", "namespace", "pod", "container", "object"];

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
    pub fields: Vec<Field>,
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

    /// What it can capture.
    pub fn capture_names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.any.iter().flat_map(Self::capture_names).collect();
        let mut pending: Vec<_> =
            self.regex.iter().chain(&self.capture).filter_map(|regex| regex.parse().ok()).collect();
        while let Some(hir) = pending.pop() {
            if let regex_syntax::hir::HirKind::Capture(group) = hir.kind() {
                names.extend(group.name.as_deref().map(str::to_owned));
            }
            pending.extend_from_slice(hir.kind().subs());
        }
        names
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
