//! Syntax errors, named by the slip that usually causes them.

use granit_parser::{ErrorKind, ScanError};

use crate::source::Span;

/// Something wrong with the YAML itself.
#[derive(Debug)]
pub struct Fault {
    pub code: &'static str,
    pub span: Span,
    pub message: String,
    pub help: Option<&'static str>,
}

const TAB_INDENT: &str = "tab-indent";

pub fn fault(error: &ScanError, text: &str) -> Fault {
    let offset = error.marker().byte_offset().unwrap_or(0);
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let from_line = &text[line_start..];
    if let Some(fault) = pasted(text, line_start) {
        return fault;
    }
    let (code, message, help) = cause(error.kind(), from_line.lines().next().unwrap_or_default(), after);
    let message = message.map_or_else(|| error.info(), str::to_owned);
    // The parser may point at the text that the tab's line would have continued.
    let offset = from_line.find('\t').filter(|_| code == TAB_INDENT).map_or(offset, |tab| line_start + tab);
    Fault { code, span: Span::new(offset, offset + 1), message, help: Some(help) }
}

/// What comes along when YAML is copied from a web page or a chat.
fn pasted(text: &str, line_start: usize) -> Option<Fault> {
    let line_end = text[line_start..].find('\n').map_or(text.len(), |length| line_start + length);
    let read = &text[..line_end];
    let fence = read.match_indices("```").find(|(at, _)| *at == 0 || read[..*at].ends_with('\n'));
    let space = || [":\u{a0}", "-\u{a0}", "\n\u{a0}"].iter().filter_map(|pair| read.find(pair)).min();
    let (at, message, help) = match fence {
        Some((at, _)) => (at, "this is a Markdown fence, not YAML", "remove the lines with ```"),
        None => (space()? + 1, "this is a no-break space, which YAML takes as text", "replace each with a plain space"),
    };
    Some(Fault { code: "yaml-syntax", span: Span::new(at, at + 1), message: message.into(), help: Some(help) })
}

/// The code, a message where the parser's own would mislead, and the cure.
fn cause(kind: &ErrorKind, line: &str, after: &str) -> (&'static str, Option<&'static str>, &'static str) {
    use ErrorKind::*;
    let indented_with_tab = line.chars().take_while(|c| c.is_whitespace()).any(|c| c == '\t');
    let tab = (TAB_INDENT, Some("YAML does not allow a tab here"), "indent with spaces");
    match kind {
        TabNotAllowed | TabInBlockIndentation | TabAtBlockScalarStart | TabInIndentation | TabInPlainScalar => tab,
        UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape | InvalidUnicodeEscape => (
            "bad-escape",
            Some("in double quotes a backslash starts a YAML escape, and this is not one"),
            r"use single quotes, in which a backslash is just a backslash: '\d+'",
        ),
        _ if indented_with_tab => tab,
        MappingValueNotAllowed | InvalidColonPlacement
            if line.matches(": ").count() > 1 || after.starts_with(":\n") =>
        {
            (
                "unquoted-colon",
                Some("YAML reads this colon as the end of a key"),
                "put single quotes around text that holds `: ` or ends in `:`",
            )
        }
        UnknownAnchor => (
            "yaml-syntax",
            Some("no anchor of this name comes before this alias"),
            "define it with `&name`, or put single quotes around text that starts with `*`",
        ),
        UnclosedQuotedScalar | InvalidTrailingSingleQuotedScalar | InvalidTrailingDoubleQuotedScalar => {
            ("yaml-syntax", None, "put single quotes around the whole text, and write a `'` inside them as `''`")
        }
        _ => (
            "yaml-syntax",
            None,
            "line up the keys of one map, and put single quotes around text that starts with a symbol or holds `: `",
        ),
    }
}
