//! A name that is itself a value, with the credential in the field beside it: a pod's environment, or iscsiadm's `-v`.
//!
//! The two fields come in either order, and may be on two lines, each behind its own time stamp.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::names::is_one_of;
use super::{Masker, last_groups};

/// How far from the name the other field is looked for.
const MAX_DISTANCE: usize = 2048;
/// The end of a line, with the rest of Docker's envelope, and all that the next line has in front of a field.
const LINE_BREAK: &str = r#",?[ \r]*(?:\\n",[^\n]*)?\n(?:","[^\n]*\n)?(?:[^\n]*?[ \t])??"#;

/// Where the value starts, if its field follows the name.
pub fn value_after(text: &[u8], name: &Range<usize>) -> Option<usize> {
    static ADJACENT: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Masker::compile(
            r#"^\\*["']?(?:[,\s]|\\n)+\\*["']?(?:[vV]alue\\*["']? ?[:=] *|(?:-v|--value)(?:\\*["'])?[=, ]+)"#,
        )
        .ok()
    });
    static ON_NEXT_LINE: LazyLock<Option<Regex>> =
        LazyLock::new(|| Masker::compile(&format!(r#"^\\*["']?{LINE_BREAK}\\*["']?[vV]alue\\*["']?: *"#)).ok());
    let within = |limit: usize| &text[name.end..text.len().min(name.end + limit)];
    let next_word = within(64).iter().find(|byte| byte.is_ascii_alphabetic() && **byte != b'n');
    let adjacent = matches!(next_word, Some(b'v' | b'V')).then(|| ADJACENT.as_ref()?.find(within(64))).flatten();
    let found = adjacent.or_else(|| {
        label_start(text, name)?;
        ON_NEXT_LINE.as_ref()?.find(within(MAX_DISTANCE))
    })?;
    Some(name.end + found.end())
}

/// The value, if its field stands in front of the name's, in the same entry.
pub fn value_before(text: &[u8], name: &Range<usize>) -> Option<Range<usize>> {
    static VALUE: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let field = r#"\b[vV]alue\\*["']? ?[:=] *"#;
        let value = r#"(?:\\*"((?:[^"\n]|"[^\s,:}\]])+?)\\*"|'([^'\n]+)'|([^\s"'\\,{}]+))"#;
        let words = r#"([^\s"'\\][^\n"{}]*?)"#;
        Masker::compile(&format!(r#"{field}(?:{value}(?:[, ]+|{LINE_BREAK})|{words}{LINE_BREAK})\\*["']?\z"#)).ok()
    });
    let label = label_start(text, name)?;
    let start = label.saturating_sub(MAX_DISTANCE);
    let before = &text[start..label];
    let opens_entry = matches!(before.iter().rfind(|byte| !b" \\\"'".contains(byte)), Some(b'-' | b'{'));
    let value = (!opens_entry).then(|| last_groups(VALUE.as_ref()?, before).next()).flatten()?;
    Some(start + value.start..start + value.end)
}

/// Where the `name` of `name: DB_PASSWORD` starts.
fn label_start(text: &[u8], name: &Range<usize>) -> Option<usize> {
    let link = text[..name.start].iter().rev().take(16).take_while(|byte| b" :=\\\"'".contains(byte)).count();
    let end = name.start - link;
    let start = end - text[..end].iter().rev().take(8).take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_linked = text[end..name.start].iter().any(|byte| b":=".contains(byte));
    (is_linked && is_one_of(&text[start..end], &["name", "key"])).then_some(start)
}
