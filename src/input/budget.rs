//! The limit on what one input may unpack to.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::source::BytesRead;

/// By default any input may unpack to this much, however small it is,
const ALLOWANCE: u64 = 1 << 30;
/// and to this many bytes more for each of its own. Real bundles need about 20, and a gzip bomb 1,000.
const RATIO: u64 = 500;
/// What a member of an archive costs besides its bytes, so that millions of empty ones are refused too.
const MEMBER_COST: u64 = 512;

pub struct Budget<'a> {
    limit: Option<u64>,
    consumed: &'a BytesRead,
    expanded: AtomicU64,
    spent: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Option<u64>, consumed: &'a BytesRead) -> Self {
        Self { limit, consumed, expanded: AtomicU64::new(0), spent: AtomicBool::new(false) }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.load(Relaxed)
    }

    pub fn charge_member(&self) -> io::Result<()> {
        self.charge(MEMBER_COST)
    }

    fn charge(&self, bytes: u64) -> io::Result<()> {
        let limit = self.limit.unwrap_or_else(|| ALLOWANCE + self.consumed.get().saturating_mul(RATIO));
        if self.expanded.fetch_add(bytes, Relaxed) + bytes <= limit && !self.is_spent() {
            return Ok(());
        }
        self.spent.store(true, Relaxed);
        let limit = match self.limit {
            Some(limit) => format!("{limit} bytes"),
            None => format!("{} GiB and {RATIO} times its size", ALLOWANCE >> 30),
        };
        Err(io::Error::other(format!("unpacks to more than {limit}; if that is expected, raise --max-expansion")))
    }

    /// Charges for whatever is read from `unpacked`.
    pub fn meter<R: Read>(&self, unpacked: R) -> impl Read {
        Metered { budget: self, unpacked }
    }

    /// Counts what is read from `input` itself, which raises the default limit.
    pub fn count<R>(&self, input: R) -> Counted<'a, R> {
        Counted { consumed: self.consumed, input }
    }
}

struct Metered<'a, R> {
    budget: &'a Budget<'a>,
    unpacked: R,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.unpacked.read(buffer)?;
        self.budget.charge(length as u64)?;
        Ok(length)
    }
}

pub struct Counted<'a, R> {
    consumed: &'a BytesRead,
    input: R,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.consumed.add(length as u64);
        Ok(length)
    }
}

impl<R: Seek> Seek for Counted<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.input.seek(to)
    }
}
