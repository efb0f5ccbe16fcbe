//! Holds observations between scanning and correlating: in memory up to one chunk, and past that in a private temporary file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Mutex;

use super::frame::Encoder;
use crate::input::{BytesRead, Input};
use crate::search::{Observation, Observed};
use crate::sync::lock;

const CHUNK_BYTES: usize = 8 << 20;
const BATCH_BYTES: usize = 256 << 10;
/// The temporary file may grow to this size however small the inputs are,
const ALLOWANCE: u64 = 128 << 20;
/// and by this much for each byte of them as they are stored. Real bundles, even compressed, need less than 2.
const RATIO: u64 = 20;
/// Past that budget, each doubling of a signature's hits in one log keeps only this many more of them.
const KEPT_PER_DOUBLING: u64 = 64;

/// One log's latest observations, gathered so that threads seldom wait for the lock on the spill.
pub struct Batch {
    encoder: Encoder,
    frames: Vec<u8>,
    room: Room,
    /// While there is little room: how many hits each signature has had, and its latest if that was not kept.
    thinned: BTreeMap<Option<usize>, (u64, Option<Observation>)>,
    dropped: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Room {
    #[default]
    Enough,
    /// Past the budget. A flood of one message is thinned out, so that a rare one after it is still kept.
    Little,
    /// Past twice the budget.
    None,
}

impl Batch {
    pub fn new(log: u32, spill: &Mutex<Spill>) -> Self {
        let room = lock(spill).room;
        Self { encoder: Encoder::new(log), frames: Vec::new(), room, thinned: BTreeMap::new(), dropped: 0 }
    }

    pub fn log(&self) -> u32 {
        self.encoder.log
    }

    pub fn push(&mut self, observation: Observation, spill: &Mutex<Spill>) {
        if self.room != Room::Enough {
            let signature =
                if let Observed::Hit { signature, .. } = observation.observed { Some(signature) } else { None };
            let (count, latest) = self.thinned.entry(signature).or_default();
            *count += 1;
            let is_kept = count.is_multiple_of((*count / KEPT_PER_DOUBLING).next_power_of_two());
            self.dropped += u64::from(latest.take().is_some());
            if !is_kept {
                *latest = Some(observation);
                return;
            }
        }
        self.keep(&observation, spill);
    }

    fn keep(&mut self, observation: &Observation, spill: &Mutex<Spill>) {
        if self.room == Room::None {
            self.dropped += 1;
        } else if let Err(error) = self.encoder.append(observation, &mut self.frames) {
            lock(spill).failure.get_or_insert(io::Error::other(error));
        }
        if self.frames.len() >= BATCH_BYTES {
            self.flush(spill);
        }
    }

    pub fn flush(&mut self, spill: &Mutex<Spill>) {
        if !self.frames.is_empty() || self.dropped > 0 {
            let mut spill = lock(spill);
            spill.append(&self.frames);
            spill.dropped += std::mem::take(&mut self.dropped);
            self.room = spill.room;
            self.frames.clear();
        }
    }

    /// The last hit of a flood is kept too, or the failure would seem to have ended early.
    pub fn finish(&mut self, spill: &Mutex<Spill>) {
        for latest in std::mem::take(&mut self.thinned).into_values().filter_map(|(_, latest)| latest) {
            self.keep(&latest, spill);
        }
        self.flush(spill);
    }
}

pub struct Spill {
    memory: Vec<u8>,
    disk: Option<Disk>,
    failure: Option<io::Error>,
    allowance: u64,
    inputs: Vec<BytesRead>,
    room: Room,
    /// Observations that there was no room for.
    pub dropped: u64,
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
    pub fn for_inputs(inputs: &[Input]) -> Self {
        let inputs = inputs.iter().map(Input::progress).collect();
        Self {
            memory: Vec::new(),
            disk: None,
            failure: None,
            allowance: ALLOWANCE,
            inputs,
            room: Room::Enough,
            dropped: 0,
        }
    }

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
        let budget = self.allowance + self.inputs.iter().map(BytesRead::get).sum::<u64>().saturating_mul(RATIO);
        self.room = match (start + self.memory.len() as u64) / budget {
            0 => Room::Enough,
            1 => Room::Little,
            _ => Room::None,
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::frame::{Frame, LatestContext};
    use crate::search::Hit;

    #[test]
    fn past_the_budget_a_flood_is_thinned_and_a_rare_hit_is_kept() {
        let spill = Mutex::new(Spill { allowance: CHUNK_BYTES as u64 * 3 / 4, ..Spill::for_inputs(&[]) });
        let mut batch = Batch::new(0, &spill);
        let hit = |signature, line| {
            let hit = Hit { line: Some(line), text: "x".repeat(1000), ..Hit::default() };
            Observation { stamp: None, observed: Observed::Hit { signature, hit } }
        };
        (1..=50_001).for_each(|line| batch.push(hit(usize::from(line == 40_000), line), &spill));
        batch.finish(&spill);

        let spill = spill.into_inner().unwrap();
        let (dropped, Stored::Disk(mut disk)) = (spill.dropped, spill.finish().unwrap()) else { panic!("in memory") };
        io::Seek::rewind(&mut disk.file).unwrap();
        let (mut bytes, mut lines) = (Vec::new(), Vec::new());
        io::Read::read_to_end(&mut disk.file, &mut bytes).unwrap();
        let mut rest = &bytes[..];
        while let Ok(frame) = Frame::parse(rest) {
            let Observed::Hit { hit, .. } = LatestContext::default().decode(&frame).unwrap() else {
                panic!("a reboot")
            };
            lines.extend(hit.line);
            rest = &rest[frame.bytes.len()..];
        }
        assert!(bytes.len() < CHUNK_BYTES * 5 / 4, "{} bytes", bytes.len());
        assert!(lines.contains(&40_000) && lines.contains(&50_001));
        assert_eq!(lines.len() as u64 + dropped, 50_001);
    }
}
