//! The members of a tar archive.

use std::cell::Cell;
use std::io::{self, Read};

use super::Note;
use super::walker::{Item, Walker};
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

impl Walker<'_> {
    pub(super) fn tar(&mut self, item: &Item, stream: &mut dyn Read) -> io::Result<()> {
        let place = Cell::new(NEXT_HEADER);
        let mut archive = tar::Archive::new(TarStream { stream, place: &place });
        // Reading on finds concatenated archives, and lets the decompressor reach its checksum.
        archive.set_ignore_zeros(true);
        for entry in archive.entries()? {
            let mut entry = entry.map_err(|error| match place.get() {
                Place::Broken => error,
                _ => io::Error::other(format!("corrupt tar archive: {error}")),
            })?;
            place.set(Place::InMember);
            let failures = self.failures;
            let outcome = self.tar_member(item, &mut entry);
            if place.get() == Place::Broken || self.budget.is_spent() {
                // Damage is told once, for the innermost file that it struck.
                return if self.failures > failures { Ok(()) } else { outcome };
            }
            place.set(NEXT_HEADER);
        }
        Ok(())
    }

    fn tar_member(&mut self, archive: &Item, entry: &mut tar::Entry<impl Read>) -> io::Result<()> {
        self.budget.charge_member()?;
        let seconds = entry.header().mtime().ok().and_then(|seconds| i64::try_from(seconds).ok());
        let modified = seconds.filter(|&seconds| seconds > 0).and_then(|seconds| seconds.checked_mul(1_000_000));
        let item = archive.member(&String::from_utf8_lossy(&entry.path_bytes()), modified.map(Time::from_micros));
        let kind = entry.header().entry_type();
        let mut sparse;
        let bytes: &mut dyn Read = if kind.is_gnu_sparse() {
            sparse = self.budget.meter(entry);
            &mut sparse
        } else {
            entry
        };
        if kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse() {
            let outcome = self.member(&item, bytes);
            self.settle(&item, outcome);
        } else if kind.is_fifo() || kind.is_block_special() || kind.is_character_special() {
            self.visitor.note(Note::skipped(&item.name, "not a regular file"));
        }
        io::copy(bytes, &mut io::sink()).map(drop)
    }
}
