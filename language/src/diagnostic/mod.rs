//! A fault in a file: where it is, what it is and how to cure it.

mod conceal;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Renderer, Snippet};
use conceal::conceal_values;
use serde::{Serialize, Serializer};

use crate::source::{Source, Span};
use crate::text::{clip, printable};

/// More are counted but not kept.
const MAX_DIAGNOSTICS: usize = 1000;
const MAX_MESSAGE_BYTES: usize = 600;
const UNREADABLE: &str = "unreadable";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Warning,
    Error,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: &'static str,
    pub severity: Level,
    pub message: String,
    pub help: Option<String>,
    source: Arc<Source>,
    span: Option<Span>,
}

impl Source {
    pub fn error(self: &Arc<Self>, code: &'static str, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(code, self, span, message.into())
    }
}

impl Diagnostic {
    fn at(code: &'static str, source: &Arc<Source>, span: Span, message: String) -> Self {
        let message = printable(&clip(&message, MAX_MESSAGE_BYTES)).into_owned();
        let span = Some(span).filter(|_| !source.text.is_empty());
        Self { code, severity: Level::Error, message, help: None, source: Arc::clone(source), span }
    }

    /// An error with no place in the file.
    pub fn about_file(code: &'static str, file: &str, message: impl Into<String>) -> Self {
        Self::at(code, &Source::new(file, ""), Span::default(), message.into())
    }

    pub fn unreadable(file: &str, error: &dyn std::error::Error) -> Self {
        Self::about_file(UNREADABLE, file, error.to_string())
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        self.maybe_help(Some(help))
    }

    pub fn maybe_help(self, help: Option<impl AsRef<str>>) -> Self {
        Self { help: help.map(|help| printable(&clip(help.as_ref(), MAX_MESSAGE_BYTES)).into_owned()), ..self }
    }

    pub fn file(&self) -> &str {
        &self.source.name
    }

    pub fn warning(self) -> Self {
        Self { severity: Level::Warning, ..self }
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Level::Warning => annotate_snippets::Level::WARNING,
            Level::Error => annotate_snippets::Level::ERROR,
        };
        let file = printable(&self.source.name);
        let mut group = match self.span {
            None => Group::with_title(level.primary_title(format!("{file}: {}", self.message)).id(self.code)),
            Some(span) => {
                let (line, marked) = excerpt(&self.source.text, span);
                // In the config, these codes mark only a part of an override, which is no credential.
                let is_harmless = matches!(self.code, "bad-regex" | "bad-glob" | "unknown-id");
                let shown = if is_harmless { marked.clone() } else { 0..0 };
                let line = if self.source.is_confidential { conceal_values(line, shown) } else { line.to_owned() };
                let snippet = Snippet::source(line).path(file).line_start(self.source.position(span.start).0);
                let title = level.primary_title(&self.message).id(self.code);
                title.element(snippet.annotation(AnnotationKind::Primary.span(marked)))
            }
        };
        if let Some(help) = &self.help {
            group = group.element(annotate_snippets::Level::HELP.message(help));
        }
        renderer.render(&[group])
    }
}

/// The line on which the span starts, and the part of it that the span covers.
fn excerpt(text: &str, span: Span) -> (&str, Range<usize>) {
    let start = text.floor_char_boundary(span.start as usize);
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
    let end = text.ceil_char_boundary((span.end as usize).clamp(start, line_end));
    (&text[line_start..line_end], start - line_start..end - line_start)
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Flat<'a> {
            code: &'a str,
            severity: Level,
            file: &'a str,
            line: Option<usize>,
            column: Option<usize>,
            message: &'a str,
            help: Option<&'a str>,
        }
        let Self { code, severity, message, help, source, span, .. } = self;
        let (line, column) = span.map(|span| source.position(span.start)).unzip();
        Flat { code, severity: *severity, file: &source.name, line, column, message, help: help.as_deref() }
            .serialize(serializer)
    }
}

/// Every fault found in some files. Displays each with its file, line, column and an excerpt.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        match diagnostic.severity {
            Level::Error => self.errors += 1,
            Level::Warning => self.warnings += 1,
        }
        if self.kept.len() < MAX_DIAGNOSTICS {
            self.kept.push(diagnostic);
        }
    }

    pub fn list(&self) -> &[Diagnostic] {
        &self.kept
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn warnings(&self) -> usize {
        self.warnings
    }

    pub fn has_unreadable(&self) -> bool {
        self.kept.iter().any(|one| one.code == UNREADABLE)
    }

    /// By file and place.
    pub fn sort(&mut self) {
        self.kept.sort_by_cached_key(|one| (one.source.name.clone(), one.span.map(|span| span.start)));
    }

    pub fn into_result<T>(mut self, value: T) -> Result<T, Self> {
        self.sort();
        if self.errors == 0 { Ok(value) } else { Err(self) }
    }

    /// With colour codes, for a stream that strips them where they are unwelcome.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let mut parts: Vec<String> = self.kept.iter().map(|diagnostic| diagnostic.render(renderer)).collect();
        let dropped = self.errors + self.warnings - self.kept.len();
        if dropped > 0 {
            parts.push(format!("… and {dropped} more"));
        }
        parts.join("\n\n")
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, more: I) {
        more.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut all = Self::default();
        all.push(diagnostic);
        all
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Diagnostics {}

/// "did you mean `x`?", if one of the known names is close enough to be a slip.
pub fn did_you_mean<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let given = clip(given, 200).to_lowercase();
    let distances = known.into_iter().map(|name| (strsim::osa_distance(&given, &name.to_lowercase()), name));
    let (distance, name) = distances.min()?;
    (distance <= given.len().max(name.len()).div_ceil(4)).then(|| format!("did you mean `{name}`?"))
}

/// The likely name, or else all of them.
pub fn unknown_name_help(given: &str, known: &[&str]) -> String {
    match did_you_mean(given, known.iter().copied()) {
        Some(suggestion) => suggestion,
        None if known.is_empty() => "remove it".to_owned(),
        None => format!("use one of: {}", known.join(", ")),
    }
}
