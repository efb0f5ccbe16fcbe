//! An export as CSV, also as a spreadsheet saves it again: with semicolons or tabs, or a title above the header.

use std::io;

use csv::{ReaderBuilder, StringRecord};

use super::row::{self, Row};
use super::rows::Rows;
use super::tracked::Tracked;
use crate::record::ExportedLine;

/// How many rows may stand above the header.
const MAX_TITLES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    delimiter: u8,
}

impl Header {
    pub fn find(head: &str) -> Option<Self> {
        // Most files are plain logs, whose lines have too many words for a header.
        let lines = head.split(['\n', '\r']).filter(|line| !line.is_empty()).take(MAX_TITLES + 1);
        let mut candidates = lines.filter(|line| !line.contains(": ") && !line.contains('{'));
        let fits =
            |line: &str, delimiter: u8| is_header(line.split(char::from(delimiter)).map(|it| it.trim_matches('"')));
        candidates.find_map(|line| b",;\t".iter().find(|it| fits(line, **it))).map(|&delimiter| Self { delimiter })
    }
}

fn is_header<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_name = |name: &str| name.len() <= 128;
    names.clone().all(is_name) && names.clone().any(row::is_time) && names.any(row::is_message)
}

pub fn read(header: Header, text: &mut Tracked, rows: &mut Rows) -> io::Result<()> {
    let position = text.position;
    let mut options = ReaderBuilder::new();
    // With no buffer of its own, the parser has read just to the end of a row when it returns it.
    options.delimiter(header.delimiter).has_headers(false).flexible(true).buffer_capacity(1);
    let mut reader = options.from_reader(text);
    let (mut record, mut names) = (StringRecord::new(), None::<StringRecord>);
    while reader.read_record(&mut record)? {
        let line = position.end_row();
        match &names {
            // Exports that were joined together repeat their header.
            _ if is_header(record.iter().collect::<Vec<_>>().into_iter()) => names = Some(record.clone()),
            None => {}
            // A line that is no row of this table is still a line of the file.
            Some(names) if record.len() < names.len() => {
                let text = record.iter().collect::<Vec<_>>().join(&char::from(header.delimiter).to_string()).into();
                rows.push(ExportedLine { line, text, ..ExportedLine::default() });
            }
            Some(names) => {
                let mut row = Row::default();
                names.iter().zip(&record).for_each(|(name, value)| row.add(name, value));
                super::json::push_unwrapped(line, &row, rows);
            }
        }
    }
    position.end_row();
    Ok(())
}
