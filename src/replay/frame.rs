//! An observation as bytes. What ordering needs is in a fixed header, so that sorting and merging decode nothing.

use std::io;
use std::sync::Arc;

use crate::record::{Context, Stamp};
use crate::search::{Hit, Observation, Observed};
use crate::time::{Period, Time};

/// Four words: the length of the body and the log's number, the observation's place in its log, and the stamp's kind and value.
const HEADER_BYTES: usize = 32;

pub struct Frame<'a> {
    pub bytes: &'a [u8],
    pub log: u32,
    pub place: u64,
    pub stamp: Option<Stamp>,
}

impl<'a> Frame<'a> {
    /// The frame that `bytes` start with, or how many bytes are needed to tell more.
    #[inline]
    pub fn parse(bytes: &'a [u8]) -> Result<Self, usize> {
        let [sizes, place, kind, micros] =
            bytes.as_chunks().0.first_chunk().ok_or(HEADER_BYTES)?.map(u64::from_le_bytes);
        let length = HEADER_BYTES + sizes as u32 as usize;
        let (time, uptime) = (Time::from_micros(micros.cast_signed()), Period::micros(micros.cast_signed()));
        let stamp = match kind {
            1 => Some(Stamp::Exact { time, offset: None }),
            2 => Some(Stamp::Local(time)),
            3 => Some(Stamp::Yearless(time)),
            4 => Some(Stamp::Uptime(uptime)),
            _ => None,
        };
        Ok(Self { bytes: bytes.get(..length).ok_or(length)?, log: (sizes >> 32) as u32, place, stamp })
    }
}

/// A context and its bytes. Most hits have the same context as the one before.
#[derive(Default)]
pub struct LatestContext(Arc<Context>, Vec<u8>);

impl LatestContext {
    pub fn decode(&mut self, frame: &Frame) -> io::Result<Observed> {
        self.try_decode(&frame.bytes[HEADER_BYTES..]).map_err(io::Error::other)
    }

    #[inline]
    fn try_decode(&mut self, body: &[u8]) -> postcard::Result<Observed> {
        let (signature, rest) = postcard::take_from_bytes::<Option<usize>>(body)?;
        let Some(signature) = signature else { return postcard::from_bytes(rest).map(Observed::Reboot) };
        let ((parts, uptime, repeats, line, text, match_start, nearby_lines), context) =
            postcard::take_from_bytes(rest)?;
        if context != self.1 {
            *self = Self(postcard::from_bytes(context)?, context.to_vec());
        }
        Ok(Observed::Hit {
            signature,
            hit: Hit { parts, context: self.0.clone(), uptime, repeats, line, text, match_start, nearby_lines },
        })
    }
}

/// Numbers and encodes one log's observations.
pub struct Encoder {
    pub log: u32,
    observations: u64,
    latest: LatestContext,
}

impl Encoder {
    pub fn new(log: u32) -> Self {
        Self { log, observations: 0, latest: LatestContext::default() }
    }

    pub fn append(&mut self, observation: &Observation, frames: &mut Vec<u8>) -> postcard::Result<()> {
        let start = frames.len();
        frames.extend([0; HEADER_BYTES]);
        match &observation.observed {
            Observed::Reboot(reboot) => _ = postcard::to_io(&(None::<usize>, reboot), &mut *frames)?,
            Observed::Hit {
                signature,
                hit: Hit { parts, context, uptime, repeats, line, text, match_start, nearby_lines },
            } => {
                postcard::to_io(
                    &(Some(signature), parts, uptime, repeats, line, text, match_start, nearby_lines),
                    &mut *frames,
                )?;
                if !Arc::ptr_eq(context, &self.latest.0) {
                    self.latest = LatestContext(context.clone(), postcard::to_stdvec(context)?);
                }
                frames.extend_from_slice(&self.latest.1);
            }
        }
        let (kind, micros) = match observation.stamp {
            None => (0, 0),
            Some(Stamp::Exact { time, .. }) => (1, time.as_micros()),
            Some(Stamp::Local(time)) => (2, time.as_micros()),
            Some(Stamp::Yearless(time)) => (3, time.as_micros()),
            Some(Stamp::Uptime(uptime)) => (4, uptime.as_micros()),
        };
        let sizes = (frames.len() - start - HEADER_BYTES) as u64 | u64::from(self.log) << 32;
        let header = [sizes, self.observations, kind, micros.cast_unsigned()].map(u64::to_le_bytes);
        frames[start..start + HEADER_BYTES].copy_from_slice(header.as_flattened());
        self.observations += 1;
        Ok(())
    }
}
