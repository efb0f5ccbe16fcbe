//! An error in the config ends up in the journal, so its excerpt must not give away a sink's credentials.

use std::ops::Range;

/// The line with `*` for all but its keys, YAML's punctuation and the `shown` part. Positions stay the same.
///
/// No rule can tell a credential from other text, least of all in a line that does not parse, so every value goes.
pub fn conceal_values(line: &str, shown: Range<usize>) -> String {
    let mut concealed = String::with_capacity(line.len());
    let (mut key_end, mut may_be_key, mut in_flow_map, mut quote) = (0, true, false, None);
    for (at, c) in line.char_indices() {
        if may_be_key && !" \t-".contains(c) {
            (key_end, may_be_key) = (at + key_length(&line[at..]), false);
        }
        let starts_value = line[..at].trim_end().ends_with([':', '-', '[', ',']) || line[..at].trim().is_empty();
        let is_punctuation = quote.is_none() && (may_be_key || " \t{}[],'\"".contains(c));
        match c {
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => {}
            '\'' | '"' if starts_value => quote = Some(c),
            '{' if starts_value => (may_be_key, in_flow_map) = (true, true),
            ',' => may_be_key = in_flow_map,
            _ => {}
        }
        if at < key_end || is_punctuation || (quote.is_none() && "'\"".contains(c)) || shown.contains(&at) {
            concealed.push(c);
        } else {
            concealed.extend(std::iter::repeat_n('*', c.len_utf8()));
        }
    }
    concealed
}

/// Of the `name:` that the text starts with, or else 0.
fn key_length(text: &str) -> usize {
    let name = text.find(|c: char| !c.is_ascii_alphanumeric() && !"_-.".contains(c)).unwrap_or(text.len());
    let is_key =
        text[name..].strip_prefix(':').is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\u{a0}']));
    if is_key { name + 1 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_keys_and_punctuation_are_left() {
        for (line, expected) in [
            ("  - {type: a, url: 'h://b, c: é'}", "  - {type: *, url: '************'}"),
            ("  password: ab: c, d: e # f", "  password: *** *, ** * * *"),
            ("  - https://a/b", "  - ***********"),
            ("{token:abc}", "{*********}"),
        ] {
            assert_eq!(conceal_values(line, 0..0), expected);
        }
    }
}
