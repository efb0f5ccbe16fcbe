//! What a stream is, going by its first bytes.

use std::io::{self, Read};

use super::compression::Compression;

const HEAD_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Compressed(Compression),
    Tar,
    Zip,
    Journal,
    /// An archive in a format that sigtail does not read.
    Unsupported(&'static str),
    Plain,
}

impl Content {
    pub fn of(head: &[u8]) -> Self {
        match head {
            [0x1f, 0x8b, 8, ..] => Self::Compressed(Compression::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Self::Compressed(Compression::Xz),
            // The second is a skippable frame, with which pzstd starts.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Self::Compressed(Compression::Zstd),
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31, 0x41, ..] | [b'B', b'Z', b'h', b'1'..=b'9', 0x17, 0x72, ..] => {
                Self::Compressed(Compression::Bzip2)
            }
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Unsupported("7z"),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Self::Unsupported("RAR"),
            [4, 0x22, 0x4d, 0x18, ..] => Self::Unsupported("LZ4"),
            _ if head.starts_with(b"LPKSHHRH") => Self::Journal,
            _ if is_tar(head) => Self::Tar,
            _ => Self::Plain,
        }
    }
}

/// The oldest tar format has no magic number, but all have a checksum.
fn is_tar(head: &[u8]) -> bool {
    let Some(block) = head.get(..512) else { return false };
    let sum = || block[..148].iter().chain(&[b' '; 8]).chain(&block[156..]).map(|&byte| u32::from(byte)).sum::<u32>();
    matches!(&block[257..263], b"ustar\0")
        || block.contains(&0) && tar::Header::from_byte_slice(block).cksum().is_ok_and(|stated| stated == sum())
}

/// NULs prove nothing: UTF-16 is full of them, and a crash or `copytruncate` leaves runs of them in a log.
pub fn is_binary(head: &[u8]) -> bool {
    const MAGIC: [&[u8]; 5] = [b"\x7fELF", b"\x89PNG", b"\xff\xd8\xff", b"%PDF-", b"SQLite format 3\0"];
    const TEXT: [&[u8]; 3] = [b"\xff\xfe", b"\xfe\xff", b"__CURSOR="];
    if TEXT.iter().any(|start| head.starts_with(start)) {
        return false;
    }
    let head = &head[..head.len().min(1024)];
    let odd = head.iter().filter(|byte| matches!(byte, 1..=6 | 14..=26 | 28..=31)).count();
    let filled = || head.iter().filter(|&&byte| byte != 0).count();
    MAGIC.iter().any(|magic| head.starts_with(magic)) || (odd >= 4 && odd * 20 > filled())
}

/// A stream whose first bytes can be looked at before it is read from the start.
pub struct Peeked<R> {
    head: io::Cursor<Vec<u8>>,
    rest: Rest<R>,
}

enum Rest<R> {
    Open(R),
    Ended,
    /// Held back until the bytes before the damage have been read.
    Failed(io::Error),
}

impl<R: Read> Peeked<R> {
    pub fn new(mut stream: R) -> Self {
        let mut head = vec![0; HEAD_BYTES];
        let (length, outcome) = fill(&mut stream, &mut head);
        head.truncate(length);
        let rest = match outcome {
            Ok(()) if length < HEAD_BYTES => Rest::Ended,
            Ok(()) => Rest::Open(stream),
            Err(error) => Rest::Failed(error),
        };
        Self { head: io::Cursor::new(head), rest }
    }

    pub fn head(&self) -> &[u8] {
        self.head.get_ref()
    }

    /// Gives up the stream, and tells of any damage met so far.
    pub fn close(self) -> io::Result<()> {
        match self.rest {
            Rest::Failed(error) => Err(error),
            Rest::Open(_) | Rest::Ended => Ok(()),
        }
    }
}

impl<R: Read> Read for Peeked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (self.head.read(buffer)?, &mut self.rest) {
            (0, Rest::Open(stream)) => stream.read(buffer),
            (0, Rest::Failed(error)) => Err(copy_of(error)),
            (length, _) => Ok(length),
        }
    }
}

/// Reads until the buffer is full or the stream ends. Bytes that came before an error still count.
pub fn fill(stream: &mut impl Read, buffer: &mut [u8]) -> (usize, io::Result<()>) {
    let mut length = 0;
    while length < buffer.len() {
        match stream.read(&mut buffer[length..]) {
            Ok(0) => break,
            Ok(more) => length += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return (length, Err(error)),
        }
    }
    (length, Ok(()))
}

pub fn copy_of(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), error.to_string())
}
