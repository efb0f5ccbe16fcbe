//! The result of a replay, and a file for each way to print it.

mod digest;
mod html;
mod markdown;
mod text;

use std::io::{self, Write};

use serde::Serialize;

use crate::alert::Alert;
use crate::time::Time;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub version: u32,
    /// Causes before symptoms, firing before resolved, then worst first, then earliest first.
    pub findings: Vec<Alert>,
    pub near_misses: Vec<Alert>,
    pub inputs: Inputs,
    /// With `--unknown`; the most frequent first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown: Option<Vec<Template>>,
    /// Findings that `--min-severity` has left out.
    #[serde(skip)]
    pub hidden: usize,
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
    pub files: u64,
    pub bytes: u64,
    pub lines: u64,
    pub first_time: Option<Time>,
    pub last_time: Option<Time>,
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

/// JSON lets some characters stand as they are that a terminal would act on.
fn json_line(json: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut done = 0;
    for (at, c) in json.char_indices().filter(|&(_, c)| c > '~' && crate::text::acts_on_terminal(c)) {
        write!(out, "{}\\u{:04x}", &json[done..at], u32::from(c))?;
        done = at + c.len_utf8();
    }
    writeln!(out, "{}", &json[done..])
}
