//! Reads JSON documents whose lines may be of any length, as the API server sends them.

use std::io::{self, BufRead, BufReader, Read};

use super::json::JsonCutter;
use crate::objects::found::Found;

pub struct JsonReader {
    open: Option<JsonCutter>,
    line: u64,
    next_page: Option<String>,
}

impl JsonReader {
    /// For an answer, whose one line has the number 0 because nobody can look it up.
    pub fn unnumbered() -> Self {
        Self { open: None, line: 0, next_page: None }
    }

    /// Reads a file to its end. What came before an error is kept.
    pub fn read_all(file: &mut dyn Read, found: &mut Found) -> io::Result<()> {
        let (mut reader, mut file) = (Self { line: 1, ..Self::unnumbered() }, BufReader::with_capacity(64 << 10, file));
        let outcome = loop {
            let length = match file.fill_buf() {
                Ok([]) => break Ok(()),
                Ok(bytes) => {
                    reader.feed(bytes, found);
                    bytes.len()
                }
                Err(error) => break Err(error),
            };
            file.consume(length);
        };
        reader.finish(found);
        outcome
    }

    pub fn feed(&mut self, mut bytes: &[u8], found: &mut Found) {
        while !bytes.is_empty() {
            let used = match &mut self.open {
                Some(cutter) => cutter.feed(bytes, found),
                None => {
                    let gap = memchr::memchr2(b'{', b'[', bytes);
                    self.line += memchr::memchr_iter(b'\n', &bytes[..gap.unwrap_or(bytes.len())]).count() as u64;
                    self.open = gap.map(|_| JsonCutter::new(self.line));
                    gap
                }
            };
            if let Some(ended) = self.open.take_if(|cutter| cutter.has_ended()) {
                self.line = ended.line();
                self.next_page = ended.finish(found);
            }
            bytes = &bytes[used.unwrap_or(bytes.len())..];
        }
    }

    /// Returns the token for a list's next page.
    pub fn finish(self, found: &mut Found) -> Option<String> {
        self.open.map_or(self.next_page, |cut_short| cut_short.finish(found))
    }
}
