//! The value after a name: where it starts and ends, in the notations that programs log in.

use std::ops::Range;

use super::field::{Field, Link, looks_random};
use super::names::{self, Class, is_name_byte, is_one_of};
use super::{Ending, MASK, block, pair};

/// How much of a value is enough to tell whether it is a credential.
const JUDGED_BYTES: usize = 256;
/// How far ahead the end of a value with spaces is looked for.
const MAX_SPACED_BYTES: usize = 256;

/// What stands between `Authorization:` and the credential.
const SCHEMES: [&str; 8] = ["bearer", "basic", "token", "negotiate", "ntlm", "apikey", "sharedkey", "splunk"];

/// What ties a name to its value in a sentence, the longer first.
const VERBS: [&str; 8] = ["is set to ", "is now ", "is: ", "is ", "was: ", "was ", "set to ", "changed to "];

/// Adds the credential that belongs to the name at `name`, if one does. A block has a span for each line.
pub fn find_secrets(text: &[u8], name: Range<usize>, ending: Ending, spans: &mut Vec<Range<usize>>) {
    let class = || names::classify(&text[name.clone()]);
    let paired = pair::value_after(text, &name).map(|start| (Link::Assignment, start));
    if paired.is_none()
        && let Some(span) = pair::value_before(text, &name)
        && let Some(class) = class()
    {
        let (before, value) = (&text[..name.start], &text[span.clone()]);
        let is_quoted = matches!(text[..span.start], [.., b'"' | b'\'']);
        let field = Field { before, name: &text[name.clone()], class, link: Link::Assignment, value, is_quoted };
        spans.extend(field.is_secret().then_some(span));
    }
    let Some((link, after_link)) = paired.or_else(|| link(text, &name)) else { return };
    let Some(class) = class() else { return };
    if (link == Link::Colon || paired.is_some()) && block::starts_with_sign(&text[after_link..]) {
        let is_secret = |line: &Range<usize>| class != Class::Doubtful || looks_random(&text[line.clone()]);
        spans.extend(block::lines(text, after_link).take_while(is_secret));
    } else {
        spans.extend(secret_after(text, name, class, (link, after_link), ending));
    }
}

/// The value that follows a link, if it is a credential.
fn secret_after(
    text: &[u8],
    name: Range<usize>,
    class: Class,
    (link, after_link): (Link, usize),
    ending: Ending,
) -> Option<Range<usize>> {
    let start = skip_openers(text, after_link)?;
    let quote = text[..start].last().copied().filter(|byte| start > after_link && b"\"'".contains(byte));
    let (name_start, start) = (name.start, skip_scheme(text, start));
    // The value is judged by its start, and measured only if it is masked, so that no text is read over and over.
    let end_within = |limit: usize| {
        let text = &text[..text.len().min(limit)];
        match quote {
            Some(quote) => quoted_end(text, start, quote),
            None => unquoted_end(text, name_start, start, class, link),
        }
    };
    let value = &text[start..end_within(start + JUDGED_BYTES)];
    let is_prose = link.is_in_sentence() && !matches!(class, Class::Password | Class::Token);
    let is_cut_off = ending == Ending::Unfinished && start + value.len() == text.len() && !is_prose;
    let link = if quote.is_some() && link == Link::Colon { Link::Assignment } else { link };
    let field =
        Field { before: &text[..name.start], name: &text[name], class, link, value, is_quoted: quote.is_some() };
    let is_in_path = field.before.ends_with(b"/") && link != Link::Assignment;
    let is_secret = !value.is_empty() && !is_in_path && (is_cut_off || field.is_secret());
    is_secret.then(|| start..end_within(usize::MAX))
}

/// What follows a name, and where that ends.
fn link(text: &[u8], name: &Range<usize>) -> Option<(Link, usize)> {
    let rest = &text[name.end..];
    let near = &rest[..rest.len().min(64)];
    let quotes = near.iter().take_while(|byte| b"\\\"'".contains(byte)).count();
    let at = quotes + spaces(&rest[quotes..]);
    let is_flag = text[name.start] == b'-';
    if at > quotes
        && !is_flag
        && let Some(verb) = VERBS.iter().find(|verb| rest[at..].starts_with(verb.as_bytes()))
    {
        return Some((Link::Verb, name.end + at + verb.len()));
    }
    let (link, length) = match &rest[at..] {
        [b'=', b'=', ..] | [b':', b':', ..] | [b':', b'/', b'/', ..] => return None,
        [b'=', b'>', ..] | [b':', b'=', ..] => (Link::Assignment, 2),
        // With nothing after `=`, the next word is another field.
        [b'=', b' ', ..] if at == quotes => return None,
        [b'=', ..] => (Link::Assignment, 1),
        [b'%', b'3', b'D' | b'd', ..] => (Link::Assignment, 3),
        [b':', ..] => (Link::Colon, 1),
        // A placeholder in a sentence, as in `AUTH <password> called`, has no closing tag.
        [b'>', b' ', ..] if !near.contains(&b'/') => return None,
        [b'>', ..] if at == 0 && text[..name.start].ends_with(b"<") => (Link::Assignment, 1),
        [b',', ..] if is_flag && quotes > 0 => (Link::Assignment, 1),
        [b'-', ..] => return None,
        // Go prints a pod's variable as `{NAME value nil}`.
        _ if at > quotes => {
            (if is_flag || text[..name.start].ends_with(b"{") { Link::Assignment } else { Link::Space }, 0)
        }
        _ => return None,
    };
    let end = at + length + spaces(&rest[at + length..]);
    // Go prints an empty field as `Password: Next:`.
    let next_name = rest[end..].iter().take(64).take_while(|byte| is_name_byte(byte)).count();
    let is_next_field = end > at + length && rest.get(end + next_name) == Some(&b':');
    (!is_next_field).then_some((link, name.end + end))
}

fn spaces(text: &[u8]) -> usize {
    text.iter().take_while(|byte| b" \t".contains(byte)).count()
}

/// Moves past what programs print around a value: `["`, `[]string{"`, `b'` and `Some("`.
/// `None` for a structure, whose own fields are looked at in their turn.
fn skip_openers(text: &[u8], mut at: usize) -> Option<usize> {
    let openers: [&[u8]; 5] = [b"[]string{", b"Some(", b"[", b"b", b""];
    for opener in openers.into_iter().filter(|opener| text[at..].starts_with(opener)) {
        let quote = at + opener.len() + text[at + opener.len()..].iter().take_while(|byte| **byte == b'\\').count();
        if matches!(text.get(quote), Some(b'"' | b'\'')) {
            return Some(quote + 1);
        }
    }
    match text[at..] {
        [b'[', b']' | b'{', ..] | [b'{' | b'&', b'"' | b'\\' | b'{' | b'}' | b' ' | b'\n', ..] | [b'{'] => return None,
        [b'[', ..] if !text[at..].starts_with(b"[masked") => at += 1,
        _ => {}
    }
    Some(at)
}

fn skip_scheme(text: &[u8], start: usize) -> usize {
    let word = text[start..].iter().take_while(|byte| byte.is_ascii_alphabetic()).take(16).count();
    let has_scheme = is_one_of(&text[start..start + word], &SCHEMES) && text.get(start + word) == Some(&b' ');
    if has_scheme { start + word + 1 } else { start }
}

/// Messages have lost their backslashes by now, so a quote closes the value only if a delimiter follows it.
fn quoted_end(text: &[u8], start: usize, quote: u8) -> usize {
    let closes =
        |at: &usize| text[*at] == quote && text.get(at + 1).is_none_or(|next| b" \t\r\n,;:)]}>&\"'\\./".contains(next));
    let end = (start..text.len()).find(closes).unwrap_or(text.len());
    end - text[start..end].iter().rev().take_while(|byte| **byte == b'\\' && end < text.len()).count()
}

fn unquoted_end(text: &[u8], name_start: usize, start: usize, class: Class, link: Link) -> usize {
    let before_name = &text[name_start.saturating_sub(32)..name_start];
    // A pair on two lines is YAML, whose value is the rest of the line.
    if class == Class::Password && text[name_start..start].contains(&b'\n') {
        let line = text[start..].split(|byte| *byte == b'\n').next().unwrap_or_default();
        return start + block::without_envelope_end(line).len();
    }
    if class == Class::Password
        && !link.is_in_sentence()
        && let Some(length) = spaced_length(before_name, text[..start].last(), &text[start..], link)
    {
        return start + length;
    }
    let is_in_query = before_name.last().is_some_and(|byte| b"?&".contains(byte));
    let ends_here = |at: &usize| match &text[*at..] {
        [b' ' | b'\t' | b'\r' | b'\n', ..] | [b'\\', b'n' | b'"' | b'\\', ..] | [b'<', b'/', ..] => true,
        [b'"' | b'\'', rest @ ..] => rest.first().is_none_or(|next| !next.is_ascii_alphanumeric()),
        [b',' | b';', rest @ ..] => starts_field(rest),
        [b'&', rest @ ..] => (is_in_query || class != Class::Password) && starts_field(rest),
        _ => false,
    };
    let end = (start..text.len()).find(ends_here).unwrap_or(text.len());
    let is_masked = |end: usize| text[start..end].ends_with(b"[masked]") || text[start..end].ends_with(b"[masked+]");
    (start + 1..=end).rev().find(|end| is_masked(*end) || !b",;)]}".contains(&text[end - 1])).unwrap_or(start)
}

/// The length of a password where the notation lets it hold spaces.
fn spaced_length(before_name: &[u8], before_value: Option<&u8>, rest: &[u8], link: Link) -> Option<usize> {
    let line = rest[..rest.len().min(MAX_SPACED_BYTES)].split(|byte| *byte == b'\n').next()?;
    let find = |end: &str| memchr::memmem::find(line, end.as_bytes());
    let indent = before_name.iter().rev().take_while(|byte| **byte == b' ').count();
    // Behind a time stamp, only the indentation shows that a line of YAML starts.
    let starts_line = indent > 1
        || matches!(before_name[..before_name.len() - indent], [.., b'\n'])
        || (indent > 0 && indent == before_name.len());
    if before_name.ends_with(b"Name:") {
        find("ValueFrom:").map(|at| at.saturating_sub(1))
    } else if before_value == Some(&b'[') {
        if line.starts_with(MASK.as_bytes()) { Some(MASK.len()) } else { find("]") }
    } else if line.starts_with(b"{") {
        find("}").map(|at| at + 1)
    } else if before_name.ends_with(b";") {
        (0..line.len()).find(|at| line[*at] == b';' && (at + 1 == line.len() || line[at + 1..].contains(&b'=')))
    } else {
        (starts_line && link == Link::Colon && line.len() < MAX_SPACED_BYTES).then_some(line.len())
    }
}

/// Whether the text begins with `name=` or `Name:`.
fn starts_field(text: &[u8]) -> bool {
    let name = text.iter().take(64).take_while(|byte| is_name_byte(byte)).count();
    name > 0 && text[0].is_ascii_alphabetic() && matches!(text[name..], [b'=' | b':', ..])
}
