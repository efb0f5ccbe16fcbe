//! Recognises a file by what has been read of it: hashes of its start, and of the bytes just before the position.
//!
//! The start alone would mix up files with the same header, and miss a file that was emptied and has grown back.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::FileExt;

use xxhash_rust::xxh3::xxh3_64;

const HEAD_BYTES: usize = 1024;
const TAIL_BYTES: usize = 512;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint {
    pub offset: u64,
    /// Of the first 16, 32, … bytes, so that a copy which is shorter than the position can be known too.
    pub head: Vec<u64>,
    /// `None` where the file could not be read when it was first seen.
    pub tail: Option<u64>,
}

impl Fingerprint {
    pub fn unchecked(offset: u64) -> Self {
        Self { offset, ..Self::default() }
    }

    /// Whether `found`, taken at the same offset, is of the same content.
    pub fn fits(&self, found: &Self) -> bool {
        self.offset == found.offset && (self.tail.is_none() || self == found)
    }

    pub fn starts_like(&self, other: &Self) -> bool {
        !self.head.is_empty()
            && !other.head.is_empty()
            && self.head.iter().zip(&other.head).all(|(one, other)| one == other)
    }
}

/// The bytes that a [`Fingerprint`] is made from: the file's first ones, and those just before `offset`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Sample {
    offset: u64,
    head: Vec<u8>,
    tail: Vec<u8>,
}

impl Sample {
    /// `None` if the file is shorter than `offset`.
    pub fn of_file(file: &File, offset: u64) -> io::Result<Option<Self>> {
        let part = |limit: usize| vec![0; offset.min(limit as u64) as usize];
        let (mut head, mut tail) = (part(HEAD_BYTES), part(TAIL_BYTES));
        let tail_start = offset - tail.len() as u64;
        match file.read_exact_at(&mut head, 0).and_then(|()| file.read_exact_at(&mut tail, tail_start)) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            outcome => outcome.map(|()| Some(Self { offset, head, tail })),
        }
    }

    /// Reads as far as `offset`, or the end if that comes first.
    pub fn of_stream(stream: &mut dyn Read, offset: u64) -> io::Result<Self> {
        let mut sample = Self::default();
        io::copy(&mut sample.recording(stream.take(offset)), &mut io::sink())?;
        Ok(sample)
    }

    pub fn offset(&self) -> u64 {
        self.offset
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let lengths = (4..).map(|power| 1 << power).take_while(|length| *length <= self.head.len());
        Fingerprint {
            offset: self.offset,
            head: lengths.map(|length| xxh3_64(&self.head[..length])).collect(),
            tail: Some(xxh3_64(&self.tail)),
        }
    }

    /// A reader of the bytes that follow, which keeps this sample up to date.
    pub fn recording(&mut self, bytes: impl Read) -> impl Read {
        Recording { sample: self, bytes }
    }
}

struct Recording<'a, R> {
    sample: &'a mut Sample,
    bytes: R,
}

impl<R: Read> Read for Recording<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        let Sample { offset, head, tail } = &mut *self.sample;
        *offset += count as u64;
        head.extend_from_slice(&buffer[..count.min(HEAD_BYTES - head.len())]);
        tail.extend_from_slice(&buffer[count.saturating_sub(TAIL_BYTES)..count]);
        tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
        Ok(count)
    }
}
