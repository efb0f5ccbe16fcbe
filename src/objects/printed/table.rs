//! The columns of a table that `kubectl` printed, and the cells of its rows.

use compact_str::CompactString;

use super::words::cell;

/// Headings of two words. All others are of one.
const TWO_WORDS: [&str; 7] =
    ["LAST SEEN", "FIRST SEEN", "NOMINATED NODE", "READINESS GATES", "ACCESS MODES", "NODE SELECTOR", "RECLAIM POLICY"];
const MAX_COLUMNS: usize = 20;

pub struct Table {
    /// Each heading in upper case and without spaces, and the character at which it starts.
    columns: Vec<(CompactString, usize)>,
}

pub struct Row<'a> {
    table: &'a Table,
    cells: Vec<&'a str>,
}

impl Table {
    /// `None` unless the line is nothing but headings.
    pub fn from_header(line: &str) -> Option<Self> {
        if !line.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c.is_whitespace()) {
            return None;
        }
        let (mut columns, mut rest) = (Vec::new(), line);
        while !rest.is_empty() && columns.len() < MAX_COLUMNS {
            let length = TWO_WORDS.iter().find(|words| rest.starts_with(**words)).map(|words| words.len());
            let (heading, after) = rest.split_at(length.or(rest.find(char::is_whitespace)).unwrap_or(rest.len()));
            if !heading.starts_with(|c: char| c.is_ascii_uppercase()) {
                return None;
            }
            let start = line[..line.len() - rest.len()].chars().count();
            columns.push((heading.to_ascii_uppercase().replace(' ', "").into(), start));
            rest = after.trim_start();
        }
        Some(Self { columns })
    }

    /// For rows that have lost their header. Such a table is never taken to line up.
    pub fn of(headings: &str) -> Self {
        Self { columns: headings.split(' ').map(|heading| (heading.into(), 0)).collect() }
    }

    pub fn has(&self, headings: &[&str]) -> bool {
        headings.iter().all(|heading| self.columns.iter().any(|(name, _)| name == heading))
    }

    /// The ways to read a row, the likelier first. Only columns that line up can show an empty cell, but `grep`,
    /// `--watch` and web pages leave rows that do not.
    pub fn readings<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Row<'a>> {
        let by_words = std::iter::once_with(|| self.by_words(line));
        self.by_position(line).into_iter().chain(by_words).map(|cells| Row { table: self, cells })
    }

    fn by_position<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let (mut cells, mut rest) = (Vec::new(), line);
        for pair in self.columns.windows(2) {
            let width = pair[1].1.checked_sub(pair[0].1).filter(|&width| width > 0)?;
            let (text, after) = rest.split_at(rest.char_indices().nth(width).map_or(rest.len(), |(at, _)| at));
            let lines_up = after.is_empty() || text.chars().rev().take(2).all(char::is_whitespace);
            let is_one_cell = pair[0].0 == "MESSAGE" || !text.trim_end().contains("  ");
            if !lines_up || !is_one_cell {
                return None;
            }
            cells.push(text.trim());
            rest = after;
        }
        cells.push(rest.trim());
        Some(cells)
    }

    fn by_words<'a>(&self, mut rest: &'a str) -> Vec<&'a str> {
        let mut cells = Vec::new();
        for (heading, _) in self.columns.iter().take(self.columns.len().saturating_sub(1)) {
            let (text, after) = match heading.as_str() {
                // Free text can be told from what follows only by the wider gap.
                "MESSAGE" | "OS-IMAGE" => rest.split_once("  ").or(rest.split_once('\t')).unwrap_or((rest, "")),
                "SUBOBJECT" | "SUBOBJECTPATH" if !rest.starts_with("spec.") => ("", rest),
                "VERSION" if rest.starts_with(|c: char| c.is_ascii_uppercase()) => ("", rest),
                _ => cell(rest),
            };
            cells.push(text);
            rest = after.trim_start();
        }
        cells.push(rest);
        cells
    }
}

impl<'a> Row<'a> {
    /// Empty if the table has no such column.
    pub fn get(&self, heading: &str) -> &'a str {
        let place = self.table.columns.iter().position(|(name, _)| name == heading);
        place.and_then(|place| self.cells.get(place)).copied().unwrap_or_default()
    }

    /// The first of these cells that is not empty.
    pub fn first_of(&self, headings: &[&str]) -> &'a str {
        headings.iter().map(|heading| self.get(heading)).find(|text| !text.is_empty()).unwrap_or_default()
    }

    pub fn has(&self, heading: &str) -> bool {
        self.table.has(&[heading])
    }
}
