//! Making sure that a regex will compile, nearly always without compiling it.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::loader::Loader;
use crate::signature::model::Pattern;
use crate::source::Span;
use crate::yaml::Node;

const MAX_REGEX_BYTES: usize = 16 << 10;
/// A state of the automaton takes well under 100 bytes, so this many stay far below the limit on compiled size.
const SURELY_SMALL_STATES: usize = 4000;

impl Loader<'_> {
    pub fn pattern(&mut self, node: &Node) -> Option<Pattern> {
        let pattern = Pattern { source: self.text(node)?.to_owned(), ignore_case: self.ignore_case };
        self.validate(&pattern, node);
        Some(pattern)
    }

    fn validate(&mut self, pattern: &Pattern, node: &Node) {
        if pattern.source.len() > MAX_REGEX_BYTES {
            let message = format!("this regex is longer than {} KiB", MAX_REGEX_BYTES >> 10);
            return self.error("too-large", node, message, Some("split it into a list of matchers"));
        }
        if pattern.source.contains('\u{8}') {
            let message = r"in double quotes `\b` is a backspace, not a word boundary";
            return self.error("bad-escape", node, message, Some("use single quotes"));
        }
        match pattern.parse() {
            Err(error) => self.syntax_error(&error, &pattern.source, node),
            Ok(hir) if states(&hir) > SURELY_SMALL_STATES && pattern.compile().is_err() => {
                let help = "replace large counted repetitions with `+` or `*`";
                self.error("too-large", node, "this regex compiles to more than 1 MiB", Some(help));
            }
            Ok(_) => {}
        }
    }

    fn syntax_error(&mut self, error: &regex_syntax::Error, regex: &str, node: &Node) {
        use regex_syntax::{Error, ast, hir};
        let (message, place) = match error {
            Error::Parse(error) => (error.kind().to_string(), Some(error.span())),
            Error::Translate(error) => (error.kind().to_string(), Some(error.span())),
            other => (other.to_string(), None),
        };
        let help = match error {
            Error::Parse(error) if *error.kind() == ast::ErrorKind::UnsupportedLookAround => {
                "use `unless` for what must not be there, and `contains` for what must"
            }
            Error::Translate(error) if *error.kind() == hir::ErrorKind::UnicodeNotAllowed => {
                "regexes work on bytes; wrap this part in `(?u:…)`"
            }
            _ => r"put `\` before a symbol that is meant literally, or use `contains` for plain text",
        };
        // Escapes and folding can shift the regex against the file; then the whole value is marked.
        let written = self.source.written(node.span);
        let start = written.find(regex).map(|offset| node.span.start as usize + offset);
        let span =
            start.zip(place).map_or(node.span, |(at, place)| Span::new(at + place.start.offset, at + place.end.offset));
        self.diagnostics.push(self.source.error("bad-regex", span, message).help(help));
    }
}

/// An upper bound on the states that the regex compiles to.
fn states(hir: &Hir) -> usize {
    let own = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => 0,
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Class(Class::Bytes(class)) => class.ranges().len(),
        HirKind::Class(Class::Unicode(class)) => class.ranges().len() * 32,
        HirKind::Capture(group) => states(&group.sub),
        HirKind::Repetition(repeat) => {
            states(&repeat.sub).saturating_mul(repeat.max.unwrap_or(repeat.min).max(1) as usize)
        }
        HirKind::Concat(parts) | HirKind::Alternation(parts) => parts.iter().map(states).fold(0, usize::saturating_add),
    };
    own.saturating_add(2)
}
