//! The result of a replay, and a file for each way to print it.

mod comparison;
mod coverage;
mod digest;
mod html;
mod markdown;
mod quote;
mod text;

use std::io::{self, Write};

use serde::Serialize;

pub use self::comparison::{Comparison, InputReport, Row};
use crate::alert::{Alert, FORMAT_VERSION};
use crate::diagnosis::{Problem, Verdict, VerdictStatus};
use crate::facts::Facts;
use crate::severity::Severity;
use crate::time::Time;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub version: u32,
    pub verdict: Verdict,
    /// The first is the answer.
    pub problems: Vec<Problem>,
    /// Causes before symptoms, firing before resolved, and then as the problems stand.
    pub findings: Vec<Alert>,
    pub near_misses: Vec<Alert>,
    pub facts: Facts,
    pub inputs: Inputs,
    /// Where no cause is known: the unknown messages most likely to matter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<Lead>,
    /// With `--unknown`; the most frequent first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown: Option<Vec<Template>>,
    /// Findings that `--min-severity` has left out.
    #[serde(skip)]
    pub hidden: usize,
    /// The severity of the worst active problem, whether or not `--min-severity` has left it out.
    #[serde(skip)]
    pub worst_active: Option<Severity>,
}

impl Report {
    pub fn alerts(&self) -> impl Iterator<Item = &Alert> {
        self.findings.iter().chain(&self.near_misses)
    }

    /// The live findings of the problems that are only symptoms.
    pub fn unexplained(&self) -> Vec<&Alert> {
        let members = self.problems.iter().filter(|problem| problem.is_generic).flat_map(|problem| &problem.findings);
        let ids: foldhash::HashSet<_> = members.filter(|each| each.status.is_live()).map(|each| &each.id).collect();
        self.alerts().filter(|alert| ids.contains(&alert.id)).collect()
    }

    /// Sums up the rest of the report.
    pub fn with_verdict(self) -> Self {
        let by_id: foldhash::HashMap<_, _> = self.alerts().map(|alert| (&alert.id, alert)).collect();
        let verdict = match self.inputs.lines {
            0 if self.problems.is_empty() => {
                Verdict::of(VerdictStatus::Empty, "Nothing to diagnose: no log lines were read.".into(), String::new())
            }
            _ => Verdict::new(&self.problems, |member| by_id.get(&member.id).copied()),
        };
        let lead = (!self.leads.is_empty()).then(|| "Unknown errors may matter; see below.".to_owned());
        let verdict =
            lead.into_iter().chain(coverage::caveats(&self)).fold(verdict, |verdict, more| verdict.and(&more));
        Self { version: FORMAT_VERSION, verdict, ..self }
    }
}

/// A message that no signature knows, and that may be the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Lead {
    pub kind: LeadKind,
    /// Cut and masked.
    pub text: String,
    pub source: String,
    pub line: u64,
    /// How many like it that log holds.
    pub count: u64,
}

/// Why an unknown message may matter, the best reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LeadKind {
    Fatal,
    BeforeExit,
    LastWords,
    WithTheTrouble,
    New,
    Error,
}

impl LeadKind {
    pub const fn words(self) -> &'static str {
        match self {
            Self::Fatal => "fatal",
            Self::BeforeExit => "the last error before an exit",
            Self::LastWords => "the last words of a failing pod",
            Self::WithTheTrouble => "new when the trouble began",
            Self::New => "new near the end of the log",
            Self::Error => "an error",
        }
    }
}

/// Error messages that no signature knows, and that differ only in names and numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Template {
    /// The message with `<*>` for what varies.
    pub template: String,
    pub count: u64,
    /// Where the first example stands.
    pub source: String,
    pub line: u64,
    /// A few of the messages, cut and masked.
    pub examples: Vec<String>,
}

/// What was read, and what could not be.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Inputs {
    /// As they were named. The page for others leaves out the folders that hold them.
    #[serde(skip)]
    pub paths: Vec<std::path::PathBuf>,
    pub files: u64,
    pub bytes: u64,
    pub lines: u64,
    pub first_time: Option<Time>,
    pub last_time: Option<Time>,
    /// The limits that `--since` and `--until` set.
    pub since: Option<Time>,
    pub until: Option<Time>,
    /// How many separate runs of a cluster the logs are from.
    pub runs: usize,
    /// Files that are no logs, and those in `errors`.
    pub skipped: Vec<Skipped>,
    /// Inputs that could not be read to their end. Any of these means exit status 2.
    pub errors: Vec<Skipped>,
    pub hosts: Vec<String>,
    /// Lines of which only the first 1 MiB was matched.
    pub cut_lines: u64,
    /// Matching messages that another file had already supplied.
    pub duplicates: u64,
    /// Matching messages and findings that did not get a place of their own, because a table was full.
    pub overflow: u64,
    /// `None` if every time had a zone, or the input showed which.
    pub guessed_zone: Option<GuessedZone>,
}

/// The zone in which some logs' times were taken to be, although nothing said so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuessedZone {
    pub zone: String,
    pub sources: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Skipped {
    pub source: String,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For a terminal
    Text,
    /// The whole report as one object
    Json,
    /// One finding a line
    Jsonl,
    /// For a ticket
    Markdown,
    /// One self-contained page
    Html,
}

/// Whether text and Markdown spell out what has resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Brief,
    Verbose,
}

/// Text always has colour codes, which the caller strips where they are not wanted.
pub fn write(report: &Report, format: Format, detail: Detail, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Text => text::write(report, detail, text::width(), out),
        Format::Markdown => markdown::write(report, detail, out),
        Format::Html => html::write(report, out),
        Format::Json => json_line(&serde_json::to_string_pretty(report)?, out),
        Format::Jsonl => report.findings.iter().try_for_each(|each| json_line(&serde_json::to_string(each)?, out)),
    }
}

/// The same for `--each`. A page has room for only one diagnosis, so there is no HTML.
pub fn write_each(comparison: &Comparison, format: Format, detail: Detail, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Text => text::write_each(comparison, detail, text::width(), out),
        Format::Markdown => markdown::write_each(comparison, out),
        Format::Html => Err(io::ErrorKind::Unsupported.into()),
        Format::Json => json_line(&serde_json::to_string_pretty(comparison)?, out),
        Format::Jsonl => comparison.reports.iter().try_for_each(|each| json_line(&serde_json::to_string(each)?, out)),
    }
}

/// JSON lets some characters stand as they are that a terminal would act on.
fn json_line(json: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut done = 0;
    for (at, c) in json.char_indices().filter(|&(_, c)| c > '~' && crate::text::acts_on_terminal(c)) {
        write!(out, "{}\\u{:04x}", &json[done..at], u32::from(c))?;
        done = at + c.len_utf8();
    }
    writeln!(out, "{}", &json[done..])
}
