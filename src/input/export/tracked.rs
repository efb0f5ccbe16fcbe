//! Knows which line a parser has come to, and keeps what it has read of the current row.

use std::cell::{Cell, RefCell};
use std::io::{self, BufRead, Read};

/// No log service takes a message anywhere near this long.
const MAX_ROW_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Position {
    /// Of the rows that are done.
    bytes: Cell<u64>,
    lines: Cell<u64>,
    row: RefCell<Vec<u8>>,
    /// Set while a parser passes over what it reads, and so needs no limit.
    pub is_skipping: Cell<bool>,
}

impl Position {
    /// Ends the current row, and returns the line on which it began, counted from 1.
    pub fn end_row(&self) -> u64 {
        let mut row = self.row.borrow_mut();
        let lines_in = |bytes: &[u8]| memchr::memchr_iter(b'\n', bytes).count() as u64;
        let start = row.iter().position(|byte| !b" \t\r\n,".contains(byte)).unwrap_or(0);
        let line = self.lines.get() + lines_in(&row[..start]) + 1;
        self.lines.set(self.lines.get() + lines_in(&row));
        self.bytes.set(self.bytes.get() + row.len() as u64);
        row.clear();
        line
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.get()
    }

    pub fn lines(&self) -> u64 {
        self.lines.get().max(1)
    }

    /// The number of lines in the rows that are done, and what was read after them.
    pub fn into_unused(self) -> (u64, Vec<u8>) {
        (self.lines.get(), self.row.into_inner())
    }
}

pub struct Tracked<'a> {
    pub text: &'a mut dyn BufRead,
    pub position: &'a Position,
}

impl Tracked<'_> {
    pub fn skip_line(&mut self) -> io::Result<()> {
        let mut byte = [0];
        while self.read(&mut byte)? > 0 && byte != *b"\n" {}
        Ok(())
    }

    /// Reads past white space, and returns the byte after it without reading that.
    pub fn peek_past_space(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.text.fill_buf()?.first() {
                Some(byte) if byte.is_ascii_whitespace() => self.read_exact(&mut [0])?,
                next => return Ok(next.copied()),
            }
        }
    }
}

impl Read for Tracked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position.is_skipping.get() && self.position.row.borrow().len() > MAX_ROW_BYTES {
            self.position.end_row();
        }
        let mut row = self.position.row.borrow_mut();
        if row.len() > MAX_ROW_BYTES {
            let line = self.position.lines.get() + 1;
            return Err(io::Error::other(format!(
                "the row at line {line} is over 16 MiB; is a quote or bracket missing?"
            )));
        }
        let length = self.text.read(buffer)?;
        row.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}
