//! A record's own fields, where it is JSON, logfmt or klog.
//!
//! They are read from the message as it was written, with its quoting still on. Only there can a field be told from
//! text inside another field's value, which may come from anybody.

use std::borrow::Cow;

use serde_json::value::RawValue;
use smallvec::SmallVec;

use super::clean::unquote;
use super::envelope::json;

/// A line of nothing but brackets must not overflow the stack.
const MAX_ARRAY_DEPTH: usize = 8;

/// The values at a path such as `responseStatus.code`, unquoted. An array gives each of its items.
pub fn field_values<'a>(written: &'a [u8], path: &str) -> SmallVec<[Cow<'a, [u8]>; 1]> {
    let mut found = SmallVec::new();
    let mut rest = written.trim_ascii();
    // klog's message has no key: it is the quoted text after the header. Its JSON form calls it `msg`.
    let mut follows_header = true;
    while !rest.is_empty() {
        let word =
            rest.iter().position(|byte| b"=\"{".contains(byte) || byte.is_ascii_whitespace()).unwrap_or(rest.len());
        let (key, after) = rest.split_at(word);
        let (key, start) = match after {
            [b'=', value @ ..] => (Some(key), value),
            [b'"', ..] if key.is_empty() && follows_header => (Some(&b"msg"[..]), after),
            _ => (None, after),
        };
        let (value, tail) = start.split_at(value_length(start));
        match key {
            Some(key) => descend(key, value, path.as_bytes(), 0, &mut found),
            // An object with no key is the record itself, or its fields after a header, as zap's console form has them.
            None => search(value, path.as_bytes(), 0, &mut found),
        }
        follows_header = value.is_empty() && rest[..word].ends_with(b"]");
        rest = tail.trim_ascii_start();
    }
    found
}

/// A key may have dots of its own, as an annotation's has.
fn descend<'a>(key: &[u8], value: &'a [u8], path: &[u8], depth: usize, found: &mut impl Extend<Cow<'a, [u8]>>) {
    match path.strip_prefix(key) {
        Some([]) => search(value, &[], depth, found),
        Some([b'.', inner @ ..]) if !inner.is_empty() => search(value, inner, depth, found),
        _ => {}
    }
}

/// An empty path asks for the value itself.
fn search<'a>(value: &'a [u8], path: &[u8], depth: usize, found: &mut impl Extend<Cow<'a, [u8]>>) {
    let is_array = value.starts_with(b"[") && depth < MAX_ARRAY_DEPTH;
    if let Some(items) = is_array.then(|| serde_json::from_slice::<Vec<&RawValue>>(value).ok()).flatten() {
        items.iter().for_each(|item| search(item.get().as_bytes(), path, depth + 1, found));
    } else if path.is_empty() {
        let block = value.strip_prefix(b"<\n").and_then(|block| block.strip_suffix(b">")).map(<[u8]>::trim_ascii);
        found.extend([unquote(block.or(json::inside_quotes(value)).unwrap_or(value))]);
    } else {
        json::fields(value).for_each(|(key, inner)| descend(key, inner, path, depth, found));
    }
}

/// Of the value that the text starts with. One that was cut short takes the rest of the text.
fn value_length(text: &[u8]) -> usize {
    let length = match text {
        [b'"', ..] => json::string_length(text),
        [b'{' | b'[', ..] => json::nested_length(text),
        [b'<', b'\n', ..] => memchr::memmem::find(text, b"\n >").map(|at| at + 3),
        _ => text.iter().position(u8::is_ascii_whitespace),
    };
    length.unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_gives_its_own_fields_and_not_what_they_quote() {
        let json = r#"{"msg":"a \",\"level\":\"error\" b","level": "info","r":{"code":503,"ips":["x","y"]},"a":{"k.io/d":"no"},"cut":"#;
        let klog =
            r#"E0302 10:00:01.0 1 a.go:1] "Sync failed" err="bad \"x\" code=1" pod="a/b" code=7 obj={"n":"m o"}"#;
        let logfmt = r#"time="2026-03-02T10:00:00Z" level=warning msg="got level=error" http.status=502 empty= z=1"#;
        for (line, path, expected) in [
            (json, "level", &["info"][..]),
            (json, "r.code", &["503"]),
            (json, "r.ips", &["x", "y"]),
            (json, "a.k.io/d", &["no"]),
            (json, "code", &[]),
            (klog, "msg", &["Sync failed"]),
            (klog, "err", &[r#"bad "x" code=1"#]),
            (klog, "code", &["7"]),
            (klog, "obj.n", &["m o"]),
            (logfmt, "level", &["warning"]),
            (logfmt, "http.status", &["502"]),
            (logfmt, "empty", &[""]),
            (logfmt, "z", &["1"]),
            ("a.go:1] \"Failed\" err=<\nx=1\n > x=2", "x", &["2"]),
            ("a.go:1] \"Failed\" err=<\nx=1\n > x=2", "err", &["x=1"]),
            ("2026-03-02T10:00:00Z\tERROR\tsync failed\t{\"n\": 3}", "n", &["3"]),
            ("plain \"text\" = {", "msg", &[]),
        ] {
            let found: Vec<_> = field_values(line.as_bytes(), path)
                .iter()
                .map(|one| String::from_utf8_lossy(one).into_owned())
                .collect();
            assert_eq!(found, expected, "{path} in {line}");
        }
    }
}
