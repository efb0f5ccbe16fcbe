//! A key in PEM form whose lines are separate messages, each behind its own time stamp.
//!
//! A key within one message is a [shape](super::shapes). Here its `BEGIN` line may be out of sight, so each line is
//! known by its looks. The lines of a certificate look the same, and are masked too.

use std::ops::Range;

use memchr::memmem;

use super::field::looks_random;

/// Stands for the start of a key whose end has not been read yet.
pub const OPEN_KEY: &str = "-----BEGIN PRIVATE KEY-----AAAA";

/// The widths to which OpenSSL, OpenSSH and `base64` wrap.
const WIDTHS: [usize; 3] = [64, 70, 76];

pub fn is_open_key(secret: &[u8]) -> bool {
    secret.starts_with(b"-----BEGIN ") && memmem::find(secret, b"-----END ").is_none()
}

pub fn find_key_lines(text: &[u8], spans: &mut Vec<Range<usize>>) {
    let (mut start, mut follows_key_line, mut previous) = (0, false, 0..0);
    for end in memchr::memchr_iter(b'\n', text).chain([text.len()]) {
        let line = &text[start..end];
        let data = base64_at_end(line);
        let is_full = WIDTHS.contains(&data.len())
            && line[data.clone()].iter().any(u8::is_ascii_uppercase)
            && looks_random(&line[data.clone()]);
        let data = start + data.start..start + data.end;
        // A key's last line is shorter, and known only by the line before or after it.
        if is_full || (follows_key_line && data.len().is_multiple_of(4)) {
            spans.push(data.clone());
        }
        if !previous.is_empty() && memmem::find(line, b"-----END ").is_some() {
            spans.push(previous.clone());
        }
        // What is left of Docker's envelope, after the line's own newline, does not part two lines of a key.
        if !line.starts_with(b"\",\"") {
            (follows_key_line, previous) = (is_full, data);
        }
        start = end + 1;
    }
}

/// The base64 that a line ends with, if it is a word of its own.
fn base64_at_end(line: &[u8]) -> Range<usize> {
    let envelope_end = line.starts_with(b"{\"log\":").then(|| memmem::find(line, b"\\n\",")).flatten();
    let end = envelope_end.unwrap_or(line.trim_ascii_end().len());
    let length =
        line[..end].iter().rev().take_while(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(byte)).count();
    let start = end - length;
    let is_word = line[..start].last().is_none_or(|byte| b" \t\"".contains(byte));
    if is_word { start..end } else { end..end }
}
