//! Programs' own headers. They give a time and stay in the message.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::{Body, Cursor, Layer, Stamp, json, stamp};

/// How many leading fields of a JSON line may come before its time.
const FIELDS_BEFORE_TIME: usize = 12;

/// `E0302 10:00:01.000001 …`
#[inline(always)]
pub fn klog(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line.get(1..)?);
    let (month, day) = (cursor.digits::<2>()?, cursor.digits::<2>()?);
    cursor.expect(b" ")?;
    stamp::yearless(month, day, stamp::clock(&mut cursor)?).map(Layer::header)
}

/// zap, klog's JSON, logrus's JSON and the apiserver's audit events.
pub fn json(line: &[u8]) -> Option<Layer<'_>> {
    let found = json::fields(line).take(FIELDS_BEFORE_TIME).find_map(|(key, value)| match key {
        b"ts" | b"time" | b"timestamp" | b"@timestamp" => match json::inside_quotes(value) {
            Some(text) => stamp::iso(&mut Cursor(text)),
            None => stamp::epoch_number(value),
        },
        b"apiVersion" if value.starts_with(b"\"audit.k8s.io/") => audit(line),
        _ => None,
    });
    found.map(Layer::header)
}

fn audit(line: &[u8]) -> Option<stamp::Stamp> {
    static KEYS: LazyLock<[Finder; 2]> =
        LazyLock::new(|| [Finder::new(r#""stageTimestamp":"#), Finder::new(r#""requestReceivedTimestamp":"#)]);
    KEYS.iter().find_map(|key| {
        let mut cursor = Cursor(&line[key.find(line)? + key.needle().len()..]);
        cursor.spaces();
        cursor.expect(b"\"")?;
        stamp::iso(&mut cursor)
    })
}

/// logrus and logfmt: `time="…" level=info`, `level=info ts=…`.
pub fn logfmt(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    if cursor.skip(b"level=") {
        cursor.word(10)?;
    }
    [&b"time="[..], b"ts=", b"t="].into_iter().find_map(|key| cursor.expect(key))?;
    cursor.skip(b"\"");
    stamp::iso(&mut cursor).map(Layer::header)
}

/// `[2026-03-02T10:00:01Z INFO …]`
pub fn bracketed(line: &[u8]) -> Option<Layer<'_>> {
    stamp::iso(&mut Cursor(line.get(1..)?)).map(Layer::header)
}

/// `WARN  [2026-03-02T10:00:01Z] …`, `ERRO[2026-03-02T10:00:01Z] …`, `[INFO] 2026/03/02 10:00:01 …`
pub fn after_level(line: &[u8]) -> Option<Layer<'_>> {
    const LEVELS: [&[u8]; 7] = [b"INFO", b"WARN", b"ERRO", b"DEBU", b"FATA", b"CRIT", b"TRAC"];
    let mut cursor = Cursor(line);
    cursor.skip(b"[");
    let word = cursor.run(8, |byte| byte.is_ascii_uppercase());
    LEVELS.iter().find(|level| word.starts_with(level))?;
    cursor.run(8, |byte| b" \t:[]".contains(&byte));
    stamp::iso(&mut cursor).map(Layer::header)
}

/// The time that a program's own line starts with.
pub fn stamp_of(text: &[u8]) -> Option<Stamp> {
    match text {
        _ if super::starts_like_klog(text) => klog(text)?.stamp,
        [b'0'..=b'9', ..] => stamp::iso(&mut Cursor(text)),
        [b'{', ..] => json(text)?.stamp,
        [b'[', ..] => bracketed(text)?.stamp,
        _ => logfmt(text)?.stamp,
    }
}

/// The same, for the line that an envelope holds.
pub fn stamp_in(layer: &Layer) -> Option<Stamp> {
    if let Body::Text(text) = layer.body { stamp_of(text) } else { None }
}
