//! Takes the objects out of a stream of lines, and leaves the rest to be read as a log.

use std::ops::Range;

use super::document::{JsonCutter, YamlCutter, is_json_object, is_top_level_key, key_of, opens_json, starts_yaml};
use super::found::Found;
use super::printed::Printed;
use crate::record::scrub;

/// A part of an object is tried only as far as this.
const MAX_PART_LINES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Around {
    /// What is no object is a log.
    Log,
    /// The file is JSON or YAML, so what is no object is dropped, but for the log sections of a dump.
    Data,
}

pub struct Sieve {
    around: Around,
    inside: Inside,
    printed: Printed,
    found: Found,
    lines: u64,
    /// Whether a line outside any object has started with a time.
    is_log: bool,
}

enum Inside {
    Text,
    /// A container's log in a dump. A container can print anything, so nothing there speaks for the cluster.
    ContainerLog,
    /// After a line that only opens a bracket or two, which may start an object. With their margin and line.
    Brackets(usize, u64, Vec<u8>),
    /// With the margin of the document.
    Json(usize, Box<JsonCutter>),
    Yaml(usize, Box<YamlCutter>),
}

/// A line without its end.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    /// The width of the spaces and quotation marks before it.
    indent: usize,
    text: &'a [u8],
}

impl<'a> Line<'a> {
    fn new(number: u64, raw: &'a [u8]) -> Self {
        let whole = raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(raw).trim_ascii_end();
        let text = whole.trim_ascii_start();
        let indent = whole.len() - text.len();
        match text {
            [b'>'] | [b'>', b' ' | b'>', ..] if indent < 2 => {
                let marks = text.iter().take_while(|byte| matches!(byte, b'>' | b' ')).count();
                Self { number, indent: indent + marks, text: &text[marks..] }
            }
            _ => Self { number, indent, text },
        }
    }
}

impl Sieve {
    pub fn new(around: Around) -> Self {
        Self {
            around,
            inside: Inside::Text,
            printed: Printed::default(),
            found: Found::default(),
            lines: 0,
            is_log: false,
        }
    }

    /// Takes whole lines. If any are an object's, returns the text with those emptied, so that the others keep their
    /// numbers.
    pub fn sift(&mut self, text: &[u8]) -> Option<Vec<u8>> {
        let (mut rest, mut copied, mut start) = (None::<Vec<u8>>, 0, 0);
        // Up to here, the lines have been tried as a part of an object: whether they were one, and where it ends.
        let mut part = (false, 0);
        for end in memchr::memchr_iter(b'\n', text) {
            self.lines += 1;
            let raw = &text[start..end];
            if start >= part.1 && self.is_surely_log(raw) {
                self.is_log = true;
                start = end + 1;
                continue;
            }
            let clean = scrub(raw);
            let line = Line::new(self.lines, &clean);
            if start >= part.1 && self.may_start_part(line) {
                part = self.part(text, start);
            }
            if start < part.1 && part.0 || self.take(line) {
                rest.get_or_insert_default().extend_from_slice(&text[copied..start]);
                copied = end;
            }
            start = end + 1;
        }
        rest.map(|rest| [&rest, &text[copied..]].concat())
    }

    pub fn finish(mut self) -> Found {
        self.end_document();
        self.printed.close(&mut self.found);
        // Programs print all sorts of things that look like objects, and that is no damage to their log.
        if self.is_log {
            self.found.forget_unreadable();
        }
        self.found
    }

    fn end_document(&mut self) {
        match std::mem::replace(&mut self.inside, Inside::Text) {
            Inside::Json(_, cutter) => drop(cutter.finish(&mut self.found)),
            Inside::Yaml(_, cutter) => cutter.finish(&mut self.found),
            Inside::Text | Inside::ContainerLog | Inside::Brackets(..) => {}
        }
    }

    /// Nearly every line of a log ends here, so this is what the sieve costs.
    #[inline]
    fn is_surely_log(&self, text: &[u8]) -> bool {
        matches!(self.inside, Inside::Text)
            && self.around == Around::Log
            && has_stamp(text)
            && !self.printed.is_in_message()
    }

    /// Whether the line is to be left out of the log.
    #[inline]
    fn take(&mut self, line: Line) -> bool {
        match &mut self.inside {
            Inside::Text => {}
            Inside::ContainerLog => {
                // A log's last line may lack its end, and then the marker follows on the same line.
                if line.text.ends_with(b" ====") && memchr::memmem::find(line.text, b"==== END logs for ").is_some() {
                    self.inside = Inside::Text;
                }
                return false;
            }
            Inside::Brackets(margin, first, brackets) if key_of(line.text).is_some_and(|(key, _)| opens_json(key)) => {
                let mut cutter = Box::new(JsonCutter::new(*first));
                cutter.feed(brackets, &mut self.found);
                self.inside = Inside::Json(*margin, cutter);
                return self.take(line);
            }
            Inside::Brackets(_, _, brackets) if line.text == b"{" && brackets == b"[\n" => {
                brackets.extend(b"{\n");
                return self.around == Around::Data;
            }
            Inside::Json(margin, cutter) if continues_json(line, *margin) => {
                let text = if is_elision(line.text) { b"" } else { line.text };
                if cutter.feed(text, &mut self.found).or_else(|| cutter.feed(b"\n", &mut self.found)).is_some() {
                    self.end_document();
                }
                return true;
            }
            Inside::Yaml(margin, cutter) if continues_yaml(line, *margin, self.around) => {
                let text = if is_elision(line.text) { b"" } else { line.text };
                cutter.line(line.number, line.indent.saturating_sub(*margin), text, &mut self.found);
                return true;
            }
            Inside::Brackets(..) | Inside::Json(..) | Inside::Yaml(..) => self.end_document(),
        }
        if self.is_surely_log(line.text) {
            self.is_log = true;
            return false;
        }
        if line.text.starts_with(b"==== START logs for ") {
            self.inside = Inside::ContainerLog;
            return false;
        }
        self.start_document(line)
            || self.around == Around::Data
            || self.printed.line(line.number, line.indent, &String::from_utf8_lossy(line.text), &mut self.found)
    }

    fn start_document(&mut self, line: Line) -> bool {
        // An annotation or a ConfigMap may hold a whole manifest.
        if self.printed.is_in_message() || self.printed.is_in_description() && line.indent > 0 {
            return false;
        }
        let Line { number, indent, text } = line;
        match text {
            b"{" | b"[" | b"[{" => self.inside = Inside::Brackets(indent, number, [text, b"\n"].concat()),
            [b'{' | b'[', .., b',' | b'{' | b'['] if is_json_object(text) => {
                self.inside = Inside::Json(indent, JsonCutter::new(number).into());
                return self.take(Line { indent: indent + 1, ..line });
            }
            [b'{' | b'[', ..] if is_json_object(text) => {
                let (mut cutter, mut found) = (JsonCutter::new(number), Found::default());
                cutter.feed(text, &mut found);
                cutter.finish(&mut found);
                // A log of JSON lines may start with such keys too, and is not to be lost or called a damaged object.
                let has = |key: &[u8]| memchr::memmem::find(text, key).is_some();
                let is_object = !found.events.is_empty()
                    || has(b"\"items\"") && !found.objects.is_empty()
                    || has(b"\"apiVersion\"") && has(b"\"metadata\"");
                let stays_in_log = self.around == Around::Log && found.refusal().is_some();
                if is_object {
                    self.found.append(found);
                }
                return is_object && !stays_in_log;
            }
            _ if starts_yaml(text) => {
                self.inside = Inside::Yaml(indent, Box::default());
                return self.take(line);
            }
            _ => {}
        }
        false
    }

    #[inline]
    fn may_start_part(&self, line: Line) -> bool {
        let is_key = |(key, value): (&[u8], &[u8])| {
            matches!(
                key,
                b"status" | b"conditions" | b"containerStatuses" | b"initContainerStatuses" | b"state" | b"lastState"
            ) && matches!(value, b"" | b"{" | b"[")
        };
        matches!(line.text.last(), Some(b':' | b'{' | b'['))
            && matches!(self.inside, Inside::Text | Inside::Brackets(..))
            && self.around == Around::Log
            && !self.printed.is_in_description()
            && key_of(line.text).is_some_and(is_key)
    }

    /// Tries the lines from `start` on as a status that was pasted without its object. Any program might print such
    /// keys, so the lines are taken only if they give something. Returns whether they did, and where they end.
    fn part(&mut self, text: &[u8], start: usize) -> (bool, usize) {
        let mut lines =
            lines_from(text, start).zip(self.lines..).map(|(span, number)| (span.end + 1, number, scrub(&text[span])));
        let Some((mut end, number, first)) = lines.next() else { return (false, start) };
        let first = Line::new(number, &first);
        let mut trial = Self::new(Around::Log);
        trial.inside = if first.text.starts_with(b"\"") {
            let mut cutter = Box::new(JsonCutter::new(first.number));
            cutter.feed(b"{", &mut trial.found);
            Inside::Json(first.indent, cutter)
        } else {
            Inside::Yaml(first.indent, Box::default())
        };
        trial.take(first);
        for (line_end, number, line) in lines.take(MAX_PART_LINES) {
            let line = Line::new(number, &line);
            let continues = match trial.inside {
                Inside::Json(margin, _) => line.indent >= margin && continues_json(line, margin),
                Inside::Yaml(margin, _) => continues_yaml(line, margin, Around::Data),
                _ => false,
            };
            if !continues || has_stamp(line.text) && line.indent <= first.indent {
                break;
            }
            trial.around = Around::Data;
            trial.take(line);
            end = line_end;
        }
        let found = trial.finish();
        let is_status =
            found.objects.iter().any(|object| !object.conditions.is_empty() || !object.containers.is_empty());
        if is_status {
            self.inside = Inside::Text;
            self.found.append(found);
        }
        (is_status, end)
    }
}

fn lines_from(text: &[u8], mut start: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let end = start + memchr::memchr(b'\n', &text[start..])?;
        Some(std::mem::replace(&mut start, end + 1)..end)
    })
}

/// Whether a line starts as most log lines do. It only has to be quick, and never true of what `kubectl` prints.
#[inline]
fn has_stamp(text: &[u8]) -> bool {
    match text {
        [
            b'0'..=b'9',
            b'0'..=b'9',
            b'0'..=b'9',
            b'0'..=b'9',
            b'-' | b'/',
            b'0'..=b'9',
            b'0'..=b'9',
            b'-' | b'/',
            ..,
        ]
        | [b'I' | b'W' | b'E' | b'F', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b' ', ..]
        | [b'A'..=b'Z', _, _, b' ', _, b'0'..=b'9', b' ', _, _, b':', ..]
        | [b'[', b' ' | b'0'..=b'9' | b'A'..=b'Z', _, b' ' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..] => {
            true
        }
        _ => [b"time=", b"{\"lev", b"{\"log", b"{\"ts\""].iter().any(|start| text.starts_with(*start)),
    }
}

/// What people put where they have left lines out.
fn is_elision(text: &[u8]) -> bool {
    matches!(text, b"..." | b"...." | b"[...]" | b"(...)" | b"<snip>" | b"\xe2\x80\xa6")
}

fn continues_json(line: Line, margin: usize) -> bool {
    line.indent > margin
        || matches!(line.text, [] | [b'"' | b'}' | b']', ..] | [b'{'] | [b'['])
        || is_elision(line.text)
}

fn continues_yaml(line: Line, margin: usize, around: Around) -> bool {
    let is_key = |(key, value): (&[u8], &[u8])| {
        is_top_level_key(key) || key[0].is_ascii_lowercase() && (around == Around::Data || value.is_empty())
    };
    line.indent > margin
        || line.text.is_empty()
        || is_elision(line.text)
        || line.indent == margin
            && (line.text.starts_with(b"- ") || line.text.starts_with(b"#") || key_of(line.text).is_some_and(is_key))
}
