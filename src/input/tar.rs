//! The members of a tar archive.

use std::cell::Cell;
use std::io::{self, Read};

use super::archive::Members;
use super::budget::Budget;
use crate::time::Time;

/// The `tar` crate holds a member's long name and attributes in memory.
const HEADER_BYTES: usize = 1 << 20;
const BLOCK_BYTES: usize = 512;

/// Where the reading of a tar archive stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// Between members, with so many bytes of headers read. A block of zeros marks the end of an archive.
    Between {
        header_bytes: usize,
        zeros: usize,
    },
    InMember,
    Broken,
}

const NEXT_HEADER: Place = Place::Between { header_bytes: 0, zeros: 0 };

/// Makes an early end an error: the `tar` crate takes it for the end of the member or of the archive.
struct TarStream<'a> {
    stream: &'a mut dyn Read,
    place: &'a Cell<Place>,
}

impl Read for TarStream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let place = self.place.replace(Place::Broken);
        let length = if place == Place::Broken { 0 } else { self.stream.read(buffer)? };
        self.place.set(match place {
            Place::Between { zeros: BLOCK_BYTES.., .. } if length == 0 => place,
            Place::Between { header_bytes: HEADER_BYTES.., .. } => {
                return Err(io::Error::other("corrupt tar archive: a header is over 1 MiB"));
            }
            _ if length == 0 && !buffer.is_empty() => {
                return Err(io::Error::other("truncated: the tar archive ends early"));
            }
            Place::Between { header_bytes, zeros }
                if buffer.len() <= BLOCK_BYTES && buffer[..length].iter().all(|&byte| byte == 0) =>
            {
                Place::Between { header_bytes, zeros: zeros + length }
            }
            Place::Between { header_bytes, .. } => Place::Between { header_bytes: header_bytes + length, zeros: 0 },
            Place::InMember | Place::Broken => place,
        });
        Ok(length)
    }
}

pub fn read(stream: &mut dyn Read, budget: &Budget, members: &mut dyn Members) -> io::Result<()> {
    let place = Cell::new(NEXT_HEADER);
    let mut archive = tar::Archive::new(TarStream { stream, place: &place });
    // Reading past the end marker finds concatenated archives, and lets the decompressor reach its checksum.
    archive.set_ignore_zeros(true);
    for entry in archive.entries()? {
        let mut entry = entry.map_err(|error| match place.get() {
            Place::Broken => error,
            _ => io::Error::other(format!("corrupt tar archive: {error}")),
        })?;
        place.set(Place::InMember);
        let outcome = member(&mut entry, budget, members);
        if place.get() == Place::Broken || budget.is_spent() {
            return outcome;
        }
        place.set(NEXT_HEADER);
    }
    Ok(())
}

/// Damage is reported once, for the innermost file that it struck. So this fails only if that has not happened yet.
fn member(entry: &mut tar::Entry<impl Read>, budget: &Budget, members: &mut dyn Members) -> io::Result<()> {
    budget.charge_member()?;
    let seconds = entry.header().mtime().ok().and_then(|seconds| i64::try_from(seconds).ok());
    let modified = seconds.filter(|&seconds| seconds > 0).and_then(|seconds| seconds.checked_mul(1_000_000));
    let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
    let kind = entry.header().entry_type();
    let mut sparse;
    let bytes: &mut dyn Read = if kind.is_gnu_sparse() {
        sparse = budget.meter(entry);
        &mut sparse
    } else {
        entry
    };
    let mut is_sound = true;
    if kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse() {
        is_sound = members.file(&name, modified.map(Time::from_micros), bytes);
    } else if kind.is_fifo() || kind.is_block_special() || kind.is_character_special() {
        members.skip(&name, "not a regular file");
    }
    let rest = io::copy(bytes, &mut io::sink());
    if is_sound { rest.map(drop) } else { Ok(()) }
}
