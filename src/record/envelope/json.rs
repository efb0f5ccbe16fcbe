//! Picks top-level fields out of a JSON line. Unlike a parser it stops early, and accepts invalid UTF-8 and cut lines.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, SeqAccess, Visitor};

use super::Cursor;

/// Each key without its quotes and each value as written, up to the first thing that is not JSON.
pub fn fields(line: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut cursor = Cursor(line);
    let mut opener: &[u8] = b"{";
    std::iter::from_fn(move || {
        cursor.spaces();
        cursor.expect(std::mem::replace(&mut opener, b","))?;
        let key = inside_quotes(value(&mut cursor)?)?;
        cursor.spaces();
        cursor.expect(b":")?;
        Some((key, value(&mut cursor)?))
    })
}

/// The top-level keys of a line that is a JSON object.
pub fn keys(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    fields(line).map(|(key, _)| key)
}

/// The first key of an object, at any depth of quoting.
#[inline]
pub fn first_key(text: &[u8]) -> Option<&[u8]> {
    let mut cursor = Cursor(text);
    cursor.expect(b"{")?;
    cursor.run(8, |byte| matches!(byte, b' ' | b'\\' | b'"'));
    Some(cursor.run(64, |byte| !matches!(byte, b'\\' | b'"')))
}

pub fn inside_quotes(value: &[u8]) -> Option<&[u8]> {
    value.strip_prefix(b"\"")?.strip_suffix(b"\"")
}

/// Whether the byte after `text` would be escaped.
pub fn ends_in_escape(text: &[u8]) -> bool {
    text.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
}

fn value<'a>(cursor: &mut Cursor<'a>) -> Option<&'a [u8]> {
    cursor.spaces();
    let length = match cursor.peek()? {
        b'"' => string_length(cursor.0)?,
        b'[' | b'{' => nested_length(cursor.0)?,
        _ => return Some(cursor.run(64, |byte| !matches!(byte, b',' | b'}' | b' '))),
    };
    cursor.0.split_off(..length)
}

pub fn string_length(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'"', text).skip(1).find(|&at| !ends_in_escape(&text[..at])).map(|at| at + 1)
}

pub fn nested_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        match text.get(at)? {
            b'"' => at += string_length(&text[at..])? - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth <= 1 => return Some(at + 1),
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// The bytes that a string, or the journal's array of bytes, stands for. Of an array of those, the first.
pub fn text(value: &[u8]) -> Cow<'_, [u8]> {
    let as_written = inside_quotes(value).unwrap_or(value);
    if value.starts_with(b"\"") && memchr::memchr(b'\\', value).is_none() {
        return Cow::Borrowed(as_written);
    }
    let mut list = Cursor(value);
    let first = list.expect(b"[").and_then(|()| self::value(&mut list));
    let single = first.filter(|first| matches!(first, [b'"' | b'[', ..])).unwrap_or(value);
    let decoded = serde_json::Deserializer::from_slice(single).deserialize_bytes(Bytes);
    decoded.map_or(Cow::Borrowed(as_written), Cow::Owned)
}

struct Bytes;

impl<'de> Visitor<'de> for Bytes {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or an array of bytes")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Vec<u8>, E> {
        Ok(bytes.to_vec())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Vec<u8>, A::Error> {
        std::iter::from_fn(|| seq.next_element().transpose()).collect()
    }
}
