//! Diagnoses logs that have already been written.
//!
//! Logs are [scanned](scan) in parallel to observations, which wait in a [spill](spill) until every log has been seen. Only
//! then are years, zones and hosts known ([`timeline`]), and the observations are [merged](merge) into one order and
//! [correlated](correlation).

mod copies;
mod correlation;
mod findings;
mod frame;
mod hosts;
mod merge;
mod scan;
mod spill;
mod stream;
mod timeline;
mod unknown;

use std::io;
use std::num::NonZeroUsize;

use jiff::tz::TimeZone;

use self::spill::Spill;
use self::stream::Scan;
pub use self::unknown::Unknown;
use crate::correlate::Decision;
use crate::input::{self, Form, Listing, Log};
use crate::record::Record;
use crate::report::Report;
use crate::search::Searcher;
use crate::time::Time;

#[derive(Clone, Default)]
pub struct Options<'a> {
    /// One for each core if not given.
    pub threads: Option<NonZeroUsize>,
    pub bundle: input::Options,
    pub since: Option<Time>,
    pub until: Option<Time>,
    /// The year in which the logs begin, for stamps that have none.
    pub year: Option<i16>,
    pub zone: Option<TimeZone>,
    pub nearby_lines: Nearby,
    pub inspector: Option<&'a dyn Inspector>,
}

/// Whether evidence keeps the lines next to it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Nearby {
    #[default]
    Leave,
    Keep,
}

/// Is told of every message and decision of a replay. With one, every line is decoded and not only those that may match.
pub trait Inspector: Sync {
    /// Whether it wants every line of a log's block with this number, counted from 0, or only those that may match.
    fn wants_block(&self, _number: usize) -> bool {
        true
    }

    /// Called from any thread, in order within each source.
    fn message(&self, source: &str, record: &Record, matched: bool);

    /// Called after the last message, in order of time.
    fn decision(&self, _decision: Decision) {}
}

/// Fails only if the temporary file does; an input that cannot be read is named in the report.
pub fn run(searcher: &Searcher, listing: Listing, options: &Options) -> io::Result<Report> {
    let scan = Scan::new(searcher, options, Spill::default());
    let mut notes = listing.notes;
    notes.extend(scan::inputs(&scan, &listing.inputs));
    correlation::diagnose(scan, notes)
}

/// Diagnoses one plain log on this thread, as if it were a file of this name.
pub fn run_on(searcher: &Searcher, name: &str, bytes: &mut dyn io::Read) -> io::Result<Report> {
    run_on_with(searcher, name, bytes, &Options::default())
}

pub fn run_on_with(searcher: &Searcher, name: &str, bytes: &mut dyn io::Read, options: &Options) -> io::Result<Report> {
    let scan = Scan::new(searcher, options, Spill::default());
    let log = Log { name: name.to_owned(), context: crate::layout::context(name), modified: None, form: Form::Text };
    scan.read(log, bytes, |job| job.run(&scan))?;
    correlation::diagnose(scan, Vec::new())
}
