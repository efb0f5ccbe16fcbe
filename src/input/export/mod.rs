//! Logs as a log service exports them: JSON arrays, JSON lines and CSV, with a time and a message in each row.
//!
//! A JSON document with no such rows is no log, and is not matched: rules and dashboards quote failures too.

mod csv;
mod json;
mod otlp;
mod row;
mod rows;
#[cfg(test)]
mod tests;
mod tracked;

use std::io::{self, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use self::rows::Rows;
use self::tracked::{Position, Tracked};
use super::format::{Format, PlainFile};
use super::names::NotLog;
use super::peek::Peeked;
use super::visitor::{Note, Size, Visitor};

pub struct Exports;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Syntax {
    Csv(csv::Header),
    Json(json::Layout),
}

impl Syntax {
    fn of(file: &PlainFile, head: &[u8]) -> Option<Self> {
        // What a pod prints is its log, whatever it looks like.
        if file.log.context.is_pod() {
            return None;
        }
        let text = UTF_8.decode(head).0;
        match json::Layout::of(&text, file.log.name.ends_with(".json")) {
            // In a folder it is skipped anyway, and need not be read.
            Some(json::Layout::Document) if file.not_log.is_some() || file.all_files => None,
            Some(layout) => Some(Self::Json(layout)),
            None => csv::Header::find(&text).map(Self::Csv),
        }
    }
}

impl Format for Exports {
    fn wants_opened(&self, _path: &str, _kind: NotLog) -> bool {
        false
    }

    fn claims(&self, file: &PlainFile, head: &[u8]) -> bool {
        Syntax::of(file, head).is_some()
    }

    fn read(&self, file: PlainFile, bytes: &mut dyn Read, visitor: &mut dyn Visitor) -> io::Result<()> {
        let mut stream = Peeked::new(bytes);
        let Some(syntax) = Syntax::of(&file, stream.head()) else { return visitor.log(file.log, &mut stream) };
        let decoder =
            DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).strip_bom(true).build(stream);
        let (position, mut text) = (Position::default(), BufReader::new(decoder));
        let (mut outcome, mut has_rows) = (Ok(()), false);
        visitor.exported(file.log.clone(), &mut |take| {
            let (mut rows, mut tracked) = (Rows::new(take), Tracked { text: &mut text, position: &position });
            let read = match syntax {
                Syntax::Csv(header) => csv::read(header, &mut tracked, &mut rows),
                Syntax::Json(layout) => json::read(layout, &mut tracked, &mut rows),
            };
            has_rows = rows.count() > 0;
            outcome = read.and(rows.finish());
            has_rows.then(|| Size { bytes: position.bytes(), lines: position.lines() })
        });
        // A paste may go on with plain lines, or only have looked like JSON. Blank lines keep their numbers right.
        let (lines_before, unused) = position.into_unused();
        let mut rest = Peeked::new(unused.as_slice().chain(text));
        if outcome.is_ok()
            && !matches!(rest.head().trim_ascii(), b"" | b"```")
            && (has_rows || file.not_log.is_none() || file.all_files)
        {
            return visitor.log(file.log, &mut io::repeat(b'\n').take(lines_before).chain(&mut rest));
        }
        if outcome.is_ok() && !has_rows {
            visitor.note(Note::skipped(&file.log.name, "data, with no rows that have a time and a message"));
        }
        outcome.and(rest.close())
    }
}
