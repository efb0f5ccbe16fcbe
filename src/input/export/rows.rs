//! Hands on an export's rows oldest first, so that the lines of a stack trace are in the order they were written in.

use std::io;

use super::row::Row;
use crate::record::{ExportedLine, has_own_time};

/// Rows are turned round in batches of this size. Replay orders messages by their time in any case.
const BATCH_BYTES: usize = 16 << 20;

pub struct Rows<'a> {
    take: &'a mut dyn FnMut(&ExportedLine),
    batch: Vec<ExportedLine>,
    bytes: usize,
    count: u64,
    /// The first time that could not be read, and its line.
    bad_time: Option<(u64, String)>,
}

impl<'a> Rows<'a> {
    pub fn new(take: &'a mut dyn FnMut(&ExportedLine)) -> Self {
        Self { take, batch: Vec::new(), bytes: 0, count: 0, bad_time: None }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// Adds a row whose message is `text`.
    pub fn push_row(&mut self, line: u64, row: &Row, text: &str) {
        let stamp = row.stamp();
        if let (None, None, Some(time)) = (stamp, &self.bad_time, row.time())
            && !has_own_time(text.as_bytes())
        {
            self.bad_time = Some((line, crate::text::clip(time, 60).into_owned()));
        }
        self.push(ExportedLine { line, stamp, context: row.context(), text: text.into() });
    }

    pub fn push(&mut self, line: ExportedLine) {
        self.bytes += line.text.len() + size_of::<ExportedLine>();
        self.count += 1;
        self.batch.push(line);
        if self.bytes >= BATCH_BYTES {
            self.flush();
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.bad_time.map_or(Ok(()), |(line, time)| {
            Err(io::Error::other(format!(
                "`{time}` on line {line} is not a time that sigtail reads; export times as 2026-03-02T10:00:00Z"
            )))
        })
    }

    fn flush(&mut self) {
        let stamps = || self.batch.iter().filter_map(|line| line.stamp);
        if stamps().next().zip(stamps().next_back()).is_some_and(|(first, last)| first.value() > last.value()) {
            self.batch.reverse();
        }
        self.batch.drain(..).for_each(|line| (self.take)(&line));
        self.bytes = 0;
    }
}
