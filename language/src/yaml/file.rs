//! From a file's bytes to its text.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

const MAX_FILE_BYTES: u64 = 16 << 20;

pub fn read(path: &Path) -> Result<Arc<Source>, Diagnostic> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Diagnostic::unreadable(&name, &error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let message = format!("the file is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Diagnostic::about_file("too-large", &name, message).help("split it"));
    }
    decode(&name, &bytes)
}

/// UTF-8, or the encoding that a byte order mark names.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Arc<Source>, Diagnostic> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    let source = Source::new(name, &text);
    let (at, message) = match source.text.find('\0') {
        Some(at) => (at, "this holds NUL bytes, as UTF-16 without a byte order mark does".to_owned()),
        None if malformed => (
            source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0),
            format!("this is not {} text", encoding.name()),
        ),
        None => return Ok(source),
    };
    // Nothing says yet whether this file holds credentials.
    Err(source.confidential().error("bad-encoding", Span::new(at, at + 1), message).help("save the file as UTF-8"))
}
