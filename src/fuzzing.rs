//! The bodies of the targets in `fuzz/`. Each takes any bytes, and panics if a promise is broken.

#![expect(clippy::expect_used, reason = "a panic is how a target reports")]

use std::io::{self, Read};
use std::sync::{Arc, LazyLock};

use crate::authoring::check;
use crate::input::{self, Log, Note, ReadExport, Visitor};
use crate::mask::Masker;
use crate::objects::{Around, Found, JsonReader, Sieve, Snapshot};
use crate::record::{self, Context, Extent, Record};
use crate::report::{self, Detail, Format};
use crate::search::{Listener, Observation, Scanner, Searcher, scan_in_pieces};
use crate::signature::{Catalogue, Definitions};
use crate::yaml;

/// Matches every message, so that each one is decoded and reaches the report.
static EVERYTHING: LazyLock<Searcher> = LazyLock::new(|| {
    let catalogue = Catalogue::from_yaml("", "{id: any, match: {regex: '.'}}").expect("a valid signature");
    Searcher::plain(Arc::new(catalogue))
});

/// A log decodes to the same messages however its reads are cut, and any log can be replayed and printed.
pub fn envelopes(log: &[u8]) {
    let decode = |piece| {
        let mut heard = Heard::default();
        (scan_in_pieces(&EVERYTHING, scanner_for(log), log, piece, &mut heard), heard)
    };
    assert_eq!(decode(piece_for(log)), decode(usize::MAX));
    let report =
        crate::replay::run_on(&EVERYTHING, input::STANDARD_INPUT, &mut &*log).expect("room for a temporary file");
    report::write(&report, Format::Text, Detail::Verbose, &mut io::sink()).expect("a printable report");
}

/// The same, for the fields of a journal export.
pub fn export(fields: &[u8]) {
    envelopes(&[b"__CURSOR=", fields].concat());
}

/// A file of any name and content can be replayed and printed. The input's first line is its path, which brings in the
/// layouts and the files that describe a node; the rest may be an export.
pub fn files(input: &[u8]) {
    let (path, content) = input.split_at(memchr::memchr(b'\n', input).unwrap_or(0));
    let path = String::from_utf8_lossy(path);
    drop((crate::layout::context(&path), crate::layout::node_folder(&path)));
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    let (mut archive, mut header) = (tar::Builder::new(&file), tar::Header::new_gnu());
    let content = content.get(1..).unwrap_or_default();
    header.set_size(content.len() as u64);
    // `tar` refuses some paths.
    if archive.append_data(&mut header, &*path, content).and_then(|()| archive.finish()).is_ok() {
        let options = crate::replay::Options { threads: Some(std::num::NonZeroUsize::MIN), ..Default::default() };
        let report = crate::replay::run(&EVERYTHING, input::list(&[file.path().into()]), &options);
        let report = report.expect("room for a temporary file");
        report::write(&report, Format::Text, Detail::Verbose, &mut io::sink()).expect("a printable report");
    }
}

/// Taking the objects out of a text leaves every other line as and where it was, and the text can be replayed.
pub fn objects(text: &[u8]) {
    let text = [text, b"\n"].concat();
    for around in [Around::Log, Around::Data] {
        let mut sieve = Sieve::new(around);
        let rest = sieve.sift(&text).unwrap_or_else(|| text.clone());
        let [before, after] = [&text, &rest].map(|text| Vec::from_iter(text.split(|&byte| byte == b'\n')));
        assert_eq!(before.len(), after.len());
        assert!(before.iter().zip(after).all(|(before, after)| after.is_empty() || *before == after));
        drop(sieve.finish());
    }
    let report =
        crate::replay::run_on(&EVERYTHING, input::STANDARD_INPUT, &mut &*text).expect("room for a temporary file");
    report::write(&report, Format::Text, Detail::Verbose, &mut io::sink()).expect("a printable report");
}

/// An API server's answer gives the same objects however its reads are cut.
pub fn object_lists(answer: &[u8]) {
    let read = |piece| {
        let (mut reader, mut found) = (JsonReader::unnumbered(), Found::default());
        answer.chunks(piece).for_each(|bytes| reader.feed(bytes, &mut found));
        (reader.finish(&mut found), found)
    };
    let whole = read(usize::MAX);
    assert_eq!(read(piece_for(answer)), whole);
    drop(Snapshot::new(&[&whole.1], whole.1.latest().unwrap_or_default(), true));
}

/// Cleaning never lengthens a text, and brings no literal to light that the raw scan had no warning of.
pub fn unquote(raw: &[u8]) {
    let scrubbed = record::scrub(raw);
    let plain = record::unquote(&scrubbed);
    assert!(plain.len() <= raw.len() && !plain.contains(&0));
    let mut warned = false;
    record::hidden_text(raw, |_| warned = true);
    for literal in plain.split(|&byte| !record::is_never_escaped(byte)) {
        assert!(warned || memchr::memmem::find(raw, literal).is_some(), "`{}` was hidden", literal.escape_ascii());
    }
}

/// Any file is either loaded and checked, or refused with errors that can be printed.
pub fn signatures(file: &[u8]) {
    let source = match yaml::decode("fuzz.yaml", file) {
        Ok(source) => source,
        Err(fault) => return drop(crate::diagnostic::Diagnostics::from(fault).to_string()),
    };
    let mut definitions = Definitions::from_yaml(&source.name, &source.text);
    for example in definitions.valid.iter_mut().flat_map(|definition| {
        let examples = &mut definition.signature.examples;
        examples.fires.iter_mut().chain(&mut examples.quiet).chain(&mut examples.resolves)
    }) {
        // Long examples are allowed, and only slow the search down.
        example.repeat = example.repeat.map(|times| times.min(20));
    }
    let checked = check::run(definitions, &Catalogue::default()).expect("room for a temporary file");
    drop(checked.diagnostics.to_string());
}

/// Walking any file ends, and unpacks no more than it is allowed to.
pub fn archive(input: &[u8]) {
    const ALLOWED: u64 = 1 << 20;
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, with_tar_checksums(input)).expect("room for a temporary file");
    let options = input::Options { all_files: input.len() % 2 == 1, max_expansion: Some(ALLOWED), formats: Vec::new() };
    let mut unpacked = Unpacked(0);
    for input in input::list(&[file.path().into()]).inputs {
        input.read(&options, &mut unpacked);
    }
    assert!(unpacked.0 <= ALLOWED + input.len() as u64, "{} bytes were unpacked", unpacked.0);
}

/// The fast searcher finds just what the plain one does. The input is signatures, a line `===` and a log.
pub fn matching(input: &[u8]) {
    const DIVIDER: &[u8] = b"\n===\n";
    let Some(at) = memchr::memmem::find(input, DIVIDER) else { return };
    let Ok(catalogue) = Catalogue::from_yaml("", &String::from_utf8_lossy(&input[..at])).map(Arc::new) else { return };
    let log = &input[at + DIVIDER.len()..];
    let scan = |searcher, piece| -> ((Extent, u64), Vec<Observation>) {
        let mut observations = Vec::new();
        (scan_in_pieces(searcher, scanner_for(log), log, piece, &mut observations), observations)
    };
    let (fast, plain) = (Searcher::new(catalogue.clone(), Masker::default()), Searcher::plain(catalogue));
    let expected = scan(&plain, usize::MAX);
    assert_eq!(scan(&fast, usize::MAX), expected);
    assert_eq!(scan(&fast, piece_for(log)), expected);
}

/// Settings come from an input's length, so that a seed is an ordinary file.
fn piece_for(log: &[u8]) -> usize {
    1 + log.len() % 61
}

fn scanner_for(log: &[u8]) -> Scanner {
    let pod = log.len().is_multiple_of(5).then(|| "cart".into());
    let scanner = if log.len().is_multiple_of(3) { Scanner::for_daemon } else { Scanner::for_replay };
    scanner(Context { pod, ..Context::default() }, None)
}

/// Without this, hardly a change to a tar header would get past its checksum.
fn with_tar_checksums(input: &[u8]) -> Vec<u8> {
    let mut bytes = input.to_vec();
    for block in bytes.chunks_exact_mut(512).filter(|block| block[257..].starts_with(b"ustar")) {
        let mut header = tar::Header::from_byte_slice(block).clone();
        header.set_cksum();
        block.copy_from_slice(header.as_bytes());
    }
    bytes
}

#[derive(Debug, Default, PartialEq)]
struct Heard {
    observations: Vec<Observation>,
    messages: Vec<Vec<u8>>,
}

impl Listener for Heard {
    fn observation(&mut self, observation: Observation) {
        self.observations.push(observation);
    }

    fn message(&mut self, record: &Record, _matched: bool) {
        self.messages.push(record.text.to_vec());
    }
}

/// Counts the bytes of every log.
struct Unpacked(u64);

impl Visitor for Unpacked {
    fn log(&mut self, _log: Log, bytes: &mut dyn Read) -> io::Result<()> {
        let mut log = Vec::new();
        let outcome = bytes.read_to_end(&mut log);
        self.0 += log.len() as u64;
        outcome.map(drop)
    }

    fn exported(&mut self, _log: Log, read: &mut ReadExport) {
        read(&mut |_| {});
    }

    fn note(&mut self, _note: Note) {}
}
