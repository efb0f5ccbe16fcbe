//! Looking at a stream's first bytes without losing them.

use std::io::{self, Read};

const HEAD_BYTES: usize = 4096;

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
