//! What a cluster says about itself: Events, conditions and the states of containers.
//!
//! A [`Sieve`] takes objects out of any text, whether they are a [`document`] in JSON or YAML or were [`printed`] by
//! `kubectl`. They are kept as [`Found`] until every input has been read, because an age means nothing without the
//! time of collection, and a pod's node may stand in another file. A [`Snapshot`] then gives their [`Statement`]s,
//! which are matched like log lines, and the [`Health`](crate::diagnosis::Health) of each object.

mod condition;
mod document;
mod found;
mod model;
mod printed;
mod sieve;
mod snapshot;
mod statement;
mod status;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read};

pub use self::document::{is_json_object, starts_yaml};
pub use self::found::Found;
pub use self::sieve::{Around, Sieve};
pub use self::snapshot::Snapshot;
pub use self::statement::Statement;

/// etcd stores no object above 1.5 MiB, and indenting it makes it up to five times as large.
const MAX_OBJECT_BYTES: usize = 8 << 20;
/// The schema in a custom resource's definition is the deepest that is met, at about 60 levels.
const MAX_DEPTH: usize = 128;

/// Reads JSON documents with lines of any length, as the API server sends them. What came before an error is kept.
/// Returns the token for the next page of a list.
pub fn read_json(bytes: &mut dyn Read, found: &mut Found) -> io::Result<Option<String>> {
    let mut bytes = BufReader::with_capacity(64 << 10, bytes);
    let (mut cutter, mut next_page) = (None::<document::JsonCutter>, None);
    let mut line = 1;
    let outcome = loop {
        let buffer = match bytes.fill_buf() {
            Ok([]) => break Ok(()),
            Ok(buffer) => buffer,
            Err(error) => break Err(error),
        };
        let used = match &mut cutter {
            None => {
                let gap = buffer.iter().position(|byte| matches!(byte, b'{' | b'['));
                line += memchr::memchr_iter(b'\n', &buffer[..gap.unwrap_or(buffer.len())]).count() as u64;
                cutter = gap.map(|_| document::JsonCutter::new(line));
                gap
            }
            Some(open) => open.feed(buffer, found),
        };
        if let Some(ended) = cutter.take_if(|cutter| cutter.has_ended()) {
            line = ended.line();
            next_page = ended.finish(found);
        }
        let used = used.unwrap_or(buffer.len());
        bytes.consume(used);
    };
    if let Some(cut_short) = cutter {
        cut_short.finish(found);
    }
    outcome.map(|()| next_page)
}
