//! Holds observations between scanning and correlating: in memory up to one chunk, and past that in a private temporary file.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Mutex;

use super::frame::Encoder;
use crate::search::Observation;
use crate::sync::lock;

const CHUNK_BYTES: usize = 8 << 20;
const BATCH_BYTES: usize = 256 << 10;

/// One log's latest observations, gathered so that threads seldom wait for the lock on the spill.
pub struct Batch {
    encoder: Encoder,
    frames: Vec<u8>,
}

impl Batch {
    pub fn new(log: u32) -> Self {
        Self { encoder: Encoder::new(log), frames: Vec::new() }
    }

    pub fn log(&self) -> u32 {
        self.encoder.log
    }

    pub fn push(&mut self, observation: &Observation, spill: &Mutex<Spill>) {
        if let Err(error) = self.encoder.append(observation, &mut self.frames) {
            lock(spill).failure.get_or_insert(io::Error::other(error));
        }
        if self.frames.len() >= BATCH_BYTES {
            self.flush(spill);
        }
    }

    pub fn flush(&mut self, spill: &Mutex<Spill>) {
        if !self.frames.is_empty() {
            lock(spill).append(&self.frames);
            self.frames.clear();
        }
    }
}

#[derive(Default)]
pub struct Spill {
    memory: Vec<u8>,
    disk: Option<Disk>,
    failure: Option<io::Error>,
}

/// Chunks of whole frames, one after another.
pub struct Disk {
    pub file: File,
    pub chunks: Vec<Range<u64>>,
}

pub enum Stored {
    Memory(Vec<u8>),
    Disk(Disk),
}

impl Spill {
    pub fn finish(mut self) -> io::Result<Stored> {
        if self.disk.is_some() {
            self.write_chunk();
        }
        match (self.failure, self.disk) {
            (Some(error), _) => Err(error),
            (None, Some(disk)) => Ok(Stored::Disk(disk)),
            (None, None) => Ok(Stored::Memory(self.memory)),
        }
    }

    fn append(&mut self, frames: &[u8]) {
        if self.memory.len() + frames.len() > CHUNK_BYTES {
            self.write_chunk();
        }
        self.memory.extend_from_slice(frames);
    }

    fn write_chunk(&mut self) {
        if self.failure.is_none() {
            self.failure = self.try_write_chunk().err();
        }
        self.memory.clear();
    }

    fn try_write_chunk(&mut self) -> io::Result<()> {
        let disk = match &mut self.disk {
            Some(disk) => disk,
            none => none.insert(Disk { file: tempfile::tempfile()?, chunks: Vec::new() }),
        };
        disk.file.write_all(&self.memory)?;
        let start = disk.chunks.last().map_or(0, |chunk| chunk.end);
        disk.chunks.push(start..start + self.memory.len() as u64);
        Ok(())
    }
}
