//! Decompression, in line or on a thread of its own.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::thread::Scope;

use crossbeam_channel::{Receiver, Sender, bounded};
use flate2::bufread::GzDecoder;
use liblzma::stream::{CONCATENATED, Stream};

use super::peek::{copy_of, fill};

/// Enough for `xz -9`, whose dictionary is 64 MiB, and for `zstd --long`.
const WINDOW_LOG: u32 = 27;
const INPUT_BYTES: usize = 64 << 10;
const CHUNK_BYTES: usize = 256 << 10;
const CHUNKS_AHEAD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

impl Compression {
    /// Reads every member of the stream, as the command-line tools do.
    pub fn decoder<'a>(self, packed: impl Read + 'a) -> io::Result<impl Read + 'a> {
        let packed = BufReader::with_capacity(INPUT_BYTES, packed);
        let decoder: Box<dyn Read + 'a> = match self {
            Self::Gzip => Box::new(GzipMembers(Some(GzDecoder::new(packed)))),
            Self::Xz => {
                let stream = Stream::new_stream_decoder(2 << WINDOW_LOG, CONCATENATED)?;
                Box::new(liblzma::bufread::XzDecoder::new_stream(packed, stream))
            }
            Self::Zstd => {
                let mut decoder = zstd::Decoder::with_buffer(packed)?;
                decoder.window_log_max(WINDOW_LOG)?;
                Box::new(decoder)
            }
            Self::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
        };
        Ok(Explained { format: self, decoder })
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Xz => "xz",
            Self::Zstd => "zstd",
            Self::Bzip2 => "bzip2",
        }
    }
}

/// Unlike `MultiGzDecoder`, accepts the zeros with which `tar` pads what it writes to a pipe.
struct GzipMembers<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for GzipMembers<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let more = skip_zeros(member.get_mut())?;
            self.0 = self.0.take().filter(|_| more).map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

/// Whether anything follows them.
fn skip_zeros(stream: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = stream.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => stream.consume(zeros),
        }
    }
}

/// Puts a decoder's errors in words that name the damage.
struct Explained<R> {
    format: Compression,
    decoder: R,
}

impl<R: Read> Read for Explained<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.decoder.read(buffer).map_err(|error| {
            let format = self.format.name();
            match error.kind() {
                ErrorKind::Interrupted => error,
                ErrorKind::UnexpectedEof => io::Error::other(format!("truncated: the {format} data ends early")),
                _ if error.raw_os_error().is_some() || error.to_string().starts_with("truncated") => error,
                _ => io::Error::other(format!("corrupt {format} data: {error}")),
            }
        })
    }
}

/// The output of a stream that another thread reads, so that unpacking and scanning overlap.
pub struct ReadAhead {
    chunks: Receiver<io::Result<Vec<u8>>>,
    used: Sender<Vec<u8>>,
    chunk: io::Result<io::Cursor<Vec<u8>>>,
}

impl ReadAhead {
    pub fn spawn<'scope, R: Read>(
        scope: &'scope Scope<'scope, '_>,
        open: impl FnOnce() -> io::Result<R> + Send + 'scope,
    ) -> io::Result<Self> {
        let (filled, chunks) = bounded(CHUNKS_AHEAD);
        let (used, spare) = bounded(CHUNKS_AHEAD + 2);
        std::thread::Builder::new().name("unpack".into()).spawn_scoped(scope, move || {
            if let Err(error) = open().and_then(|stream| pump(stream, &filled, &spare)) {
                // A reader that has gone no longer cares.
                let _ = filled.send(Err(error));
            }
        })?;
        Ok(Self { chunks, used, chunk: Ok(io::Cursor::default()) })
    }
}

fn pump(mut stream: impl Read, filled: &Sender<io::Result<Vec<u8>>>, spare: &Receiver<Vec<u8>>) -> io::Result<()> {
    loop {
        let mut chunk = spare.try_recv().unwrap_or_default();
        chunk.resize(CHUNK_BYTES, 0);
        let (length, outcome) = fill(&mut stream, &mut chunk);
        chunk.truncate(length);
        if filled.send(Ok(chunk)).is_err() || length < CHUNK_BYTES {
            return outcome;
        }
    }
}

impl Read for ReadAhead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let chunk = self.chunk.as_mut().map_err(|error| copy_of(error))?;
            let length = chunk.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            // Reuse only saves an allocation.
            let _ = self.used.try_send(std::mem::take(chunk).into_inner());
            let Ok(next) = self.chunks.recv() else { return Ok(0) };
            self.chunk = next.map(io::Cursor::new);
        }
    }
}
