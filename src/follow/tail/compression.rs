//! The ways in which a rotation may be compressed.

use std::io::{self, BufReader, Read};
use std::path::Path;

/// Enough for `xz -9`, whose dictionary is 64 MiB. The tailer unpacks one file at a time.
const WINDOW_LOG: u32 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

const ENDINGS: [(&str, Compression); 4] =
    [(".gz", Compression::Gzip), (".xz", Compression::Xz), (".zst", Compression::Zstd), (".bz2", Compression::Bzip2)];

/// The name that a file had before it was compressed, and how it was.
pub fn split(name: &str) -> Option<(&str, Compression)> {
    ENDINGS.iter().find_map(|(ending, compression)| Some((name.strip_suffix(ending)?, *compression)))
}

pub fn plain_name(name: &str) -> &str {
    split(name).map_or(name, |(plain, _)| plain)
}

impl Compression {
    pub fn of(path: &Path) -> Option<Self> {
        split(&path.to_string_lossy()).map(|(_, compression)| compression)
    }

    pub fn decoder<'a>(self, packed: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
        let packed = BufReader::new(packed);
        Ok(match self {
            Self::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(packed)),
            Self::Xz => {
                let stream =
                    liblzma::stream::Stream::new_stream_decoder(5 << (WINDOW_LOG - 2), liblzma::stream::CONCATENATED)?;
                Box::new(liblzma::bufread::XzDecoder::new_stream(packed, stream))
            }
            Self::Zstd => {
                let mut decoder = zstd::Decoder::with_buffer(packed)?;
                decoder.window_log_max(WINDOW_LOG)?;
                Box::new(decoder)
            }
            Self::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
        })
    }
}
