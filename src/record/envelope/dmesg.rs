//! The kernel's log, as `dmesg` prints it with any options, as `/dev/kmsg` gives it, and as Talos does.

use super::{Cursor, Layer, Period, Stamp, header, stamp, syslog};

const KERNEL: &[u8] = b"kernel";

/// `[  12.345678] text`, and the other times that `dmesg` can put between the brackets.
pub fn parse(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    let mut stamp = bracketed(&mut cursor)?;
    // Several may follow each other, and a kernel built to do so names the calling thread: `[T123]`.
    loop {
        let mut ahead = cursor;
        ahead.skip(b" ");
        match bracketed(&mut ahead).filter(|_| stamp.is_none()).or_else(|| caller(&mut ahead).map(|()| stamp)) {
            Some(next) => (stamp, cursor) = (next, ahead),
            None => break,
        }
    }
    cursor.skip(b" ");
    let uptime = stamp.and_then(Stamp::uptime);
    if let Some(layer) = syslog::after_uptime(stamp, cursor) {
        // `journalctl -o short-monotonic`. Most programs write the time of day themselves.
        return Some(Layer { uptime, stamp: header::stamp_in(&layer).or(stamp), ..layer });
    }
    // A console also shows what programs print, and `name[pid]:` may be theirs or the kernel's.
    let component = (!syslog::starts_with_process(cursor)).then_some(KERNEL);
    Some(Layer { uptime, component, ..Layer::envelope(stamp, cursor) })
}

/// The inner `None` is a time that says too little: the gap since the line before, or a month in another language.
fn bracketed(cursor: &mut Cursor) -> Option<Option<Stamp>> {
    let mut start = *cursor;
    start.expect(b"[")?;
    start.spaces();
    [uptime, gap, wall_clock, day_and_minute].into_iter().find_map(|form| {
        let mut ahead = start;
        let stamp = form(&mut ahead)?;
        // `--show-delta`, for which `journalctl` leaves a gap on its first line.
        ahead.spaces();
        if ahead.skip(b"<") {
            ahead.run(24, |byte| byte != b']');
        }
        ahead.expect(b"]")?;
        *cursor = ahead;
        Some(stamp)
    })
}

fn uptime(cursor: &mut Cursor) -> Option<Option<Stamp>> {
    let seconds = cursor.number(9)?;
    (cursor.peek()? == b'.').then(|| Some(Stamp::Uptime(Period::micros(seconds * 1_000_000 + stamp::fraction(cursor)))))
}

/// `+0.000123` with `--reltime`, and `<    0.000123>` with `--time-format=delta`.
fn gap(cursor: &mut Cursor) -> Option<Option<Stamp>> {
    cursor.byte().filter(|byte| b"+-<".contains(byte))?;
    cursor.spaces();
    uptime(cursor)?;
    cursor.skip(b">");
    Some(None)
}

/// `Mon Mar  2 10:00:01 2026`, with `--ctime`.
fn wall_clock(cursor: &mut Cursor) -> Option<Option<Stamp>> {
    cursor.word(12)?;
    let (month, day, clock) = syslog::month_day_clock(cursor)?;
    cursor.expect(b" ")?;
    let year = cursor.digits::<4>()?;
    Some(month.and_then(|month| stamp::civil(year, month, day, clock)).map(Stamp::Local))
}

/// `Mar 2 10:00` or `Mar12 10:00`, with `--reltime` whenever the minute changes.
fn day_and_minute(cursor: &mut Cursor) -> Option<Option<Stamp>> {
    let month = stamp::month(cursor.run(3, |byte| byte.is_ascii_alphabetic()))?;
    cursor.spaces();
    let (day, (), hour) = (cursor.number(2)?, cursor.expect(b" ")?, cursor.digits::<2>()?);
    cursor.expect(b":")?;
    Some(stamp::yearless(month, day, (hour * 60 + cursor.digits::<2>()?) * 60_000_000))
}

fn caller(cursor: &mut Cursor) -> Option<()> {
    cursor.expect(b"[")?;
    cursor.spaces();
    cursor.byte().filter(|byte| matches!(byte, b'T' | b'C'))?;
    cursor.number(10)?;
    cursor.expect(b"]")
}

/// `kern  :err   : [  12.3] text` with `--decode`, and Talos's `kern:     err: [2026-03-02T10:00:01.5Z]: text`.
pub fn with_facility(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    cursor.spaces();
    let mut field = |known: &[&[u8]]| {
        let word = cursor.run(8, |byte| byte.is_ascii_lowercase());
        cursor.spaces();
        cursor.expect(b":").filter(|()| known.contains(&word))?;
        cursor.spaces();
        Some(word)
    };
    let facility = field(&[b"kern", b"user", b"daemon", b"syslog", b"auth", b"authpriv"])?;
    field(&[b"emerg", b"alert", b"crit", b"err", b"warn", b"warning", b"notice", b"info", b"debug"])?;
    let layer = talos(cursor).or_else(|| parse(cursor.0)).or_else(|| iso(cursor.0));
    let layer = layer.unwrap_or_else(|| Layer::envelope(None, cursor));
    Some(Layer { component: (facility == b"kern").then_some(KERNEL), ..layer })
}

fn talos(mut cursor: Cursor<'_>) -> Option<Layer<'_>> {
    cursor.expect(b"[")?;
    let stamp = stamp::iso(&mut cursor)?;
    cursor.expect(b"]:")?;
    cursor.skip(b" ");
    Some(Layer::envelope(Some(stamp), cursor))
}

/// `2026-03-02T10:00:01,000001+00:00 text`, with `--time-format=iso`. The comma gives it away.
#[inline(always)]
pub fn iso(line: &[u8]) -> Option<Layer<'_>> {
    if !matches!((line.get(10), line.get(19), line.get(26)), (Some(b'T'), Some(b','), Some(b'+' | b'-'))) {
        return None;
    }
    let mut cursor = Cursor(line);
    let stamp = stamp::iso(&mut cursor)?;
    cursor.expect(b" ")?;
    let component = (!syslog::starts_with_process(cursor)).then_some(KERNEL);
    Some(Layer { component, ..Layer::envelope(Some(stamp), cursor) })
}

/// `/dev/kmsg`: `priority,sequence,microseconds,flags;text`.
pub fn kmsg(line: &[u8]) -> Option<Layer<'_>> {
    let mut cursor = Cursor(line);
    let mut field = |digits| Some((cursor.number(digits)?, cursor.expect(b",")?).0);
    let (priority, _sequence, uptime) = (field(4)?, field(18)?, Period::micros(field(15)?));
    cursor.byte().filter(|flag| b"-c+".contains(flag))?;
    cursor.run(64, |byte| byte != b';');
    cursor.expect(b";")?;
    // The facility is in the upper bits, and only the kernel can write with facility 0.
    let component = (priority < 8).then_some(KERNEL);
    Some(Layer { uptime: Some(uptime), component, ..Layer::envelope(Some(Stamp::Uptime(uptime)), cursor) })
}
