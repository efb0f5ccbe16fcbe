//! Syslog files and `journalctl`'s short formats: a stamp, then `host tag[pid]: text`.

use super::{Cursor, Layer, Stamp, stamp};

const MAX_NAME: usize = 255;
/// A table, because every line of a journal has a long host name to pass over.
const IN_HOST_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_');
        byte += 1;
    }
    table
};

/// `Mar  2 10:00:01[.000001] …`
#[inline(always)]
pub fn classic(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    let (month, day, clock) = month_day_clock(&mut cursor)?;
    cursor.expect(b" ")?;
    let stamp = month.and_then(|month| stamp::yearless(month, day, clock));
    sender(stamp, cursor).map(|(layer, _)| layer).or(stamp.map(Layer::header))
}

/// `Mon 2026-03-02 10:00:01 UTC …`
pub fn full(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    let stamp = full_stamp(&mut cursor)?;
    cursor.expect(b" ")?;
    sender(Some(stamp), cursor).map(|(layer, _)| layer)
}

/// `1772445601.000001 …`, from `journalctl --output=short-unix`.
pub fn unix(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    let seconds = cursor.number(10).filter(|&seconds| seconds >= 1_000_000_000 && cursor.peek() == Some(b'.'))?;
    let stamp = Stamp::epoch(seconds * 1_000_000 + stamp::fraction(&mut cursor));
    cursor.expect(b" ")?;
    sender(Some(stamp), cursor).map(|(layer, _)| layer)
}

/// What `journalctl --output=short-monotonic` writes after the uptime. The kernel's own `usb 1-1: ` also looks like a
/// host and a tag, so the tag must have a pid or be the kernel's.
pub fn after_uptime(stamp: Option<Stamp>, cursor: Cursor<'_>) -> Option<Layer<'_>> {
    let (layer, tag) = sender(stamp, cursor)?;
    (layer.host.is_some() && (tag == Tag::WithPid || layer.component == Some(b"kernel"))).then_some(layer)
}

pub fn full_stamp(cursor: &mut Cursor) -> Option<Stamp> {
    cursor.word(3).filter(|day| day.iter().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()))?;
    let clock = stamp::date_and_clock(cursor)?;
    cursor.expect(b" ")?;
    let zone = cursor.run(6, |byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || b"+-".contains(&byte));
    (!zone.is_empty()).then(|| Stamp::zoned(clock, stamp::named_offset(zone)))
}

/// `2026-03-02T10:00:01+0000 …`, where the stamp is `written` and already read.
///
/// Any two words of a pod's line can look like a host and a tag. So a tag with no pid counts only if it is the
/// kernel's, or the stamp is as rsyslog and journalctl write it: a numeric zone and no nanoseconds.
#[inline(always)]
pub fn iso<'a>(stamp: Stamp, written: &[u8], cursor: Cursor<'a>) -> Option<Layer<'a>> {
    const LONGEST: usize = "2026-03-02T10:00:01.000001+00:00".len();
    const LEVELS: [&[u8]; 7] = [b"trace", b"debug", b"info", b"warn", b"warning", b"error", b"fatal"];
    if super::starts_like_klog(cursor.0) {
        return None;
    }
    let (layer, tag) = sender(Some(stamp), cursor)?;
    let host = layer.host?;
    let certain = tag == Tag::WithPid || layer.component == Some(b"kernel");
    let likely = written.len() <= LONGEST && !written.ends_with(b"Z");
    ((certain || likely) && !LEVELS.iter().any(|level| level.eq_ignore_ascii_case(host))).then_some(layer)
}

/// The month is `None` if it is in another language.
#[inline(always)]
pub fn month_day_clock(cursor: &mut Cursor) -> Option<(Option<i64>, i64, i64)> {
    let month = cursor.run(16, |byte| byte.is_ascii_alphanumeric() || byte == b'.' || !byte.is_ascii());
    cursor.expect(b" ")?;
    cursor.spaces();
    let day = cursor.number(2)?;
    cursor.expect(b" ")?;
    Some((stamp::month(month), day, stamp::clock(cursor)?))
}

pub fn starts_with_process(mut cursor: Cursor) -> bool {
    matches!(tag(&mut cursor), Some((_, Tag::WithPid)))
}

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Bare,
    WithPid,
}

/// `[host] tag[pid]: text`
#[inline(always)]
fn sender(stamp: Option<Stamp>, start: Cursor<'_>) -> Option<(Layer<'_>, Tag)> {
    let mut cursor = start;
    let name = cursor.run(MAX_NAME, |byte| IN_HOST_NAME[usize::from(byte)]);
    let host = (name.first().is_some_and(u8::is_ascii_alphanumeric) && cursor.skip(b" ")).then_some(name);
    if host.is_none() {
        cursor = start;
    }
    cursor.skip(b" ");
    let (component, kind) = tag(&mut cursor)?;
    // With `--output with-unit`, or for a unit's own name as the tag.
    let component = component.strip_suffix(b".service").unwrap_or(component);
    Some((Layer { host, component: Some(component), ..Layer::envelope(stamp, cursor) }, kind))
}

#[inline(always)]
fn tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a [u8], Tag)> {
    let name = cursor.run(MAX_NAME, |byte| !matches!(byte, b' ' | b'[' | b':' | b'"' | b'='));
    let mut kind = Tag::Bare;
    if cursor.skip(b"[") {
        cursor.number(10)?;
        cursor.expect(b"]")?;
        kind = Tag::WithPid;
    }
    cursor.expect(b":")?;
    (!name.is_empty() && (cursor.skip(b" ") || cursor.0.is_empty())).then_some((name, kind))
}
