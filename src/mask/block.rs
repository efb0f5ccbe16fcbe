//! A YAML block value: the indented lines after `password: |`.
//!
//! In a log each of them may stand behind a time stamp and a program's name, of any width. So the indentation is not
//! a column but a *gap*: the first run of spaces that is wider than the one after as many words in the opening line.

use std::ops::Range;

use memchr::{memchr, memmem, memrchr};

/// No time stamp and header of a line have more words.
const MAX_PREFIX_WORDS: usize = 16;

/// Whether a line ends like `name: |`.
pub fn opens_block(line: &[u8]) -> bool {
    let line = without_envelope_end(line);
    let sign = line.iter().rposition(|byte| !is_modifier(byte));
    sign.is_some_and(|sign| matches!(line[..=sign], [.., b':', b' ', b'|' | b'>']))
}

/// Whether the text begins with a block's `|` or `>`, and the line ends there.
pub fn starts_with_sign(text: &[u8]) -> bool {
    let [b'|' | b'>', rest @ ..] = text else { return false };
    let rest = &rest[rest.iter().take(4).take_while(|byte| is_modifier(byte) || b" \r".contains(byte)).count()..];
    matches!(rest, [] | [b'\n', ..] | [b'\\', b'n', b'"', b',', ..])
}

fn is_modifier(byte: &u8) -> bool {
    byte.is_ascii_digit() || b"+-".contains(byte)
}

/// The text of each line of the block whose sign is at `sign`.
pub fn lines(text: &[u8], sign: usize) -> impl Iterator<Item = Range<usize>> {
    let line_end = move |from: usize| memchr(b'\n', &text[from..]).map_or(text.len(), |length| from + length);
    let opening = memrchr(b'\n', &text[..sign]).map_or(0, |at| at + 1)..line_end(sign);
    let next_line = move |line: &Range<usize>| (line.end < text.len()).then(|| line.end + 1..line_end(line.end + 1));
    let following = std::iter::successors(next_line(&opening), next_line)
        .map(move |line| after_envelope_start(text, line))
        .map(move |line| (line.start, without_envelope_end(&text[line])))
        // What is left of Docker's envelope, after the line's own newline, is no line.
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(b"\",\""));
    let mut indent = None;
    let content = move |(start, line): (usize, &[u8])| {
        if indent.is_none() {
            let outer = gaps(&text[after_envelope_start(text, opening.clone())])
                .map(|gap| gap.len())
                .chain(std::iter::repeat(1));
            let (words, (gap, _)) = gaps(line).zip(outer).enumerate().find(|(_, (gap, outer))| gap.len() > *outer)?;
            indent = Some((words, gap.len()));
        }
        let (words, width) = indent?;
        // A line that ends before the gap is an empty line of the block.
        let Some(gap) = gaps(line).nth(words) else { return Some(None) };
        (gap.len() >= width).then_some(Some(start + gap.end..start + line.len()))
    };
    following.map_while(content).flatten()
}

/// The spaces in front of each word. Those in front of the first may be none.
fn gaps(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let run = move |from: usize, is_space: bool| {
        from + line[from..].iter().take_while(|byte| b" \t".contains(byte) == is_space).count()
    };
    let next = move |gap: &Range<usize>| Some(run(gap.end, false)).map(|start| start..run(start, true));
    std::iter::successors(Some(0..run(0, true)), next).take(MAX_PREFIX_WORDS).take_while(|gap| gap.end < line.len())
}

fn after_envelope_start(text: &[u8], line: Range<usize>) -> Range<usize> {
    const START: &[u8] = b"{\"log\":\"";
    if text[line.clone()].starts_with(START) { line.start + START.len()..line.end } else { line }
}

/// A line without the end of Docker's envelope, and without spaces at the end.
pub fn without_envelope_end(line: &[u8]) -> &[u8] {
    let end = line.ends_with(b"}").then(|| memmem::rfind(line, b"\\n\",\"stream\"")).flatten();
    line[..end.unwrap_or(line.len())].trim_ascii_end()
}
