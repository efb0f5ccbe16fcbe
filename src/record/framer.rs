//! Cuts a stream of bytes into blocks of whole lines in UTF-8, wherever its reads happen to end.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use memchr::{memchr, memrchr};

use super::MAX_MESSAGE;
use super::clean::BOM;
use crate::stored;

/// Small enough to stay in a core's cache through the several passes over it.
const READ_BYTES: usize = 128 << 10;
const EXPORT_STARTS: [&[u8]; 2] = [b"__CURSOR=", b"__REALTIME_TIMESTAMP="];

/// A buffer that is filled again and again.
#[derive(Debug, Default)]
pub struct Block {
    buffer: Vec<u8>,
    length: usize,
    pub framing: Framing,
    /// Whether the first line was longer than [`MAX_MESSAGE`]. No other can be.
    pub cut: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// Whole lines, each with its newline.
    #[default]
    Lines,
    /// Any part of a journal export, which is not made of lines.
    Export,
}

impl Block {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// Replaces the lines with those that `rewrite` makes of them, if it makes any.
    pub fn rewrite_lines(&mut self, rewrite: impl FnOnce(&[u8]) -> Option<Vec<u8>>) {
        if let Some(lines) = (self.framing == Framing::Lines).then(|| rewrite(self.bytes())).flatten() {
            self.length = 0;
            self.push(&lines);
        }
    }

    fn room(&mut self, bytes: usize) -> &mut [u8] {
        let end = self.length + bytes;
        if self.buffer.len() < end {
            self.buffer.resize(end, 0);
        }
        &mut self.buffer[self.length..end]
    }

    fn push(&mut self, bytes: &[u8]) {
        self.room(bytes.len()).copy_from_slice(bytes);
        self.length += bytes.len();
    }

    fn remove(&mut self, range: std::ops::Range<usize>) {
        self.buffer.copy_within(range.end..self.length, range.start);
        self.length -= range.len();
    }

    /// Reads until the block is full or the reader has no more, keeping what came before an error.
    fn read(&mut self, reader: &mut dyn Read) -> io::Result<()> {
        let full = self.length + READ_BYTES;
        while self.length < full {
            match reader.read(self.room(full - self.length)) {
                Ok(0) => break,
                Ok(count) => self.length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding that a stream's first bytes declare, and how many of them to drop. The decoder drops UTF-8's mark,
    /// which also stands in the middle of files that were joined.
    fn for_bom(start: &[u8]) -> (Self, usize) {
        match encoding_rs::Encoding::for_bom(start) {
            Some((codec, mark)) if codec == UTF_16LE => (Self::Utf16Le, mark),
            Some((codec, mark)) if codec == UTF_16BE => (Self::Utf16Be, mark),
            _ => (Self::Utf8, 0),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Framer {
    /// Both are unknown until the first few bytes have been seen.
    encoding: Option<Encoding>,
    framing: Option<Framing>,
    /// Bytes that are not yet a whole character.
    undecoded: Vec<u8>,
    /// The line that has not ended yet.
    partial: Vec<u8>,
    partial_was_cut: bool,
    /// Whether a carriage return alone ends a line. It does only until the first line feed: in a log that has those,
    /// it redraws a progress bar within one message.
    returns_end_lines: bool,
}

/// What one call of [`Framer::fill`] took from the reader. The block is valid even after an error.
pub struct Filled {
    pub bytes: usize,
    pub outcome: io::Result<()>,
}

impl Filled {
    /// Whether the reader may have more to give at once.
    pub fn has_more(&self) -> bool {
        self.bytes == READ_BYTES && self.outcome.is_ok()
    }
}

impl Framer {
    /// For a file that a person has saved, perhaps with the line ends of an old Mac or of a terminal's capture.
    pub fn for_replay() -> Self {
        Self { returns_end_lines: true, ..Self::default() }
    }

    pub fn for_export() -> Self {
        Self { encoding: Some(Encoding::Utf8), framing: Some(Framing::Export), ..Self::default() }
    }

    pub fn is_mid_line(&self) -> bool {
        !self.partial.is_empty()
    }

    /// The unfinished line, for masking before it is stored.
    pub fn partial_mut(&mut self) -> &mut Vec<u8> {
        &mut self.partial
    }

    /// Replaces the block's content with the next whole lines, which may be none.
    pub fn fill(&mut self, reader: &mut dyn Read, block: &mut Block) -> Filled {
        block.length = 0;
        block.push(&self.partial);
        let carried = block.length;
        block.push(&std::mem::take(&mut self.undecoded));
        let before = block.length;
        let outcome = block.read(reader);
        let bytes = block.length - before;
        self.transcode(block, carried);
        self.frame(block, carried);
        Filled { bytes, outcome }
    }

    /// Replaces the block's content with the last line, if it had no newline.
    pub fn finish(&mut self, block: &mut Block) {
        block.length = 0;
        block.push(&self.partial);
        if self.encoding.is_none() {
            block.push(&std::mem::take(&mut self.undecoded));
        }
        let carried = block.length;
        if carried > 0 {
            block.push(b"\n");
        }
        self.frame(block, carried);
    }

    /// Turns the bytes from `start` on into UTF-8, if the stream began with the byte order mark of UTF-16.
    fn transcode(&mut self, block: &mut Block, start: usize) {
        let mut fresh = &block.bytes()[start..];
        if self.encoding.is_none() && !matches!(fresh, [] | [0xff | 0xfe]) {
            let (encoding, mark) = Encoding::for_bom(fresh);
            (self.encoding, fresh) = (Some(encoding), &fresh[mark..]);
        }
        let (codec, high_byte) = match self.encoding {
            Some(Encoding::Utf8) => return,
            Some(Encoding::Utf16Be) => (UTF_16BE, 2),
            Some(Encoding::Utf16Le) | None => (UTF_16LE, 1),
        };
        // A streaming decoder cannot be stored with the position, so half a character is held back here instead.
        let mut whole = fresh.len() & !1;
        let ends_in_half_a_pair = whole >= 2 && fresh[whole - high_byte] & 0xfc == 0xd8;
        if ends_in_half_a_pair {
            whole -= 2;
        }
        self.undecoded = fresh[whole..].to_vec();
        let text = codec.decode_without_bom_handling(&fresh[..whole]).0.into_owned();
        block.length = start;
        block.push(text.as_bytes());
    }

    /// Leaves whole lines in the block and the rest in `partial`. The first `carried` bytes hold no newline.
    fn frame(&mut self, block: &mut Block, carried: usize) {
        self.partial.clear();
        if self.framing.is_none() {
            self.framing = sniff(block.bytes());
            if self.framing == Some(Framing::Export) && block.bytes().starts_with(BOM) {
                block.remove(0..BOM.len());
            }
        }
        (block.framing, block.cut) = (self.framing.unwrap_or_default(), false);
        if block.framing == Framing::Export {
            return;
        }
        // The carried bytes may end in a return whose meaning depended on the next byte.
        let carried = carried.saturating_sub(1);
        if self.returns_end_lines {
            self.returns_end_lines = replace_lone_returns(&mut block.buffer[carried..block.length]);
        }
        let first_end = memchr(b'\n', &block.bytes()[carried..]).map(|at| carried + at);
        let first_length = self.shorten(block, first_end.unwrap_or(block.length));
        if first_end.is_some() {
            let spare_byte = first_length > MAX_MESSAGE && block.bytes()[MAX_MESSAGE] != b'\r';
            block.cut = std::mem::take(&mut self.partial_was_cut) || spare_byte;
            if block.cut {
                block.remove(MAX_MESSAGE.min(first_length)..first_length);
            }
        }
        let whole = first_end.and_then(|_| memrchr(b'\n', block.bytes())).map_or(0, |at| at + 1);
        self.partial.extend_from_slice(&block.bytes()[whole..]);
        self.partial.shrink_to(4096);
        block.length = whole;
    }

    /// Brings the first line down to the limit and one byte for a CR, and returns its new length.
    fn shorten(&mut self, block: &mut Block, length: usize) -> usize {
        if length <= MAX_MESSAGE {
            return length;
        }
        // A hole left by truncation can be any size, and must not crowd out the line that follows it.
        let first_nul = memchr(0, &block.buffer[..length]).unwrap_or(length);
        let mut kept = first_nul;
        for at in first_nul..length {
            block.buffer[kept] = block.buffer[at];
            kept += usize::from(block.buffer[at] != 0);
        }
        self.partial_was_cut |= kept > MAX_MESSAGE + 1;
        kept = kept.min(MAX_MESSAGE + 1);
        block.remove(kept..length);
        kept
    }
}

/// Up to the first line feed, makes each return that is not part of a CRLF into one. False if there was a line feed.
fn replace_lone_returns(bytes: &mut [u8]) -> bool {
    let feed = memchr(b'\n', bytes);
    let end = feed.unwrap_or(bytes.len()).saturating_sub(1);
    bytes[..end].iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    feed.is_none()
}

fn sniff(start: &[u8]) -> Option<Framing> {
    let text = start.strip_prefix(BOM).unwrap_or(start);
    if EXPORT_STARTS.iter().any(|name| text.starts_with(name)) {
        return Some(Framing::Export);
    }
    let undecided = BOM.starts_with(start) || EXPORT_STARTS.iter().any(|name| name.starts_with(text));
    (!undecided).then_some(Framing::Lines)
}

impl Framer {
    pub fn to_stored(&self) -> stored::Framer {
        stored::Framer {
            encoding: self.encoding.map(|encoding| match encoding {
                Encoding::Utf8 => stored::Encoding::Utf8,
                Encoding::Utf16Le => stored::Encoding::Utf16Le,
                Encoding::Utf16Be => stored::Encoding::Utf16Be,
            }),
            is_journal_export: self.framing.map(|framing| framing == Framing::Export),
            half_character: self.undecoded[..].into(),
            half_line: self.partial[..].into(),
            half_line_was_cut: self.partial_was_cut,
        }
    }

    pub fn from_stored(framer: stored::Framer) -> Self {
        Self {
            encoding: framer.encoding.map(|encoding| match encoding {
                stored::Encoding::Utf8 => Encoding::Utf8,
                stored::Encoding::Utf16Le => Encoding::Utf16Le,
                stored::Encoding::Utf16Be => Encoding::Utf16Be,
            }),
            framing: framer.is_journal_export.map(|is_export| if is_export { Framing::Export } else { Framing::Lines }),
            undecoded: framer.half_character.into(),
            partial: framer.half_line.into(),
            partial_was_cut: framer.half_line_was_cut,
            returns_end_lines: false,
        }
    }
}
