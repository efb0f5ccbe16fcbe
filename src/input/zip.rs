//! The members of a zip archive.

use std::io::{self, BufRead, BufReader, Read, Seek};

use flate2::bufread::DeflateDecoder;
use zip::ZipArchive;

use super::walker::{Item, Walker};
use crate::time::Time;

const LOCAL_HEADER: [u8; 4] = *b"PK\x03\x04";
const STORED: u16 = 0;
const DEFLATED: u16 = 8;

impl Walker<'_> {
    pub(super) fn zip(&mut self, item: &Item, file: impl Read + Seek) -> io::Result<()> {
        let mut file = BufReader::new(file);
        // An index that counts from elsewhere than the start is that of a zip inside a truncated one.
        let Some(mut archive) = ZipArchive::new(&mut file).ok().filter(|archive| archive.offset() == 0) else {
            file.rewind()?;
            while !self.budget.is_spent() && self.salvage_member(item, &mut file).is_ok() {}
            return Err(io::Error::other("truncated or corrupt: the zip archive has no index"));
        };
        for index in 0..archive.len() {
            self.budget.charge_member()?;
            let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            match archive.by_index(index) {
                Ok(entry) if entry.is_dir() || entry.is_symlink() => {}
                Ok(entry) => self.zip_member(&item.member(&name, entry.last_modified().and_then(time)), entry),
                Err(error) => self.settle(&item.member(&name, None), Err(io::Error::other(error))),
            }
            if self.budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Reads the next member without the index. The `zip` crate can do so only where sizes precede the data, which
    /// they do not in what Go writes.
    fn salvage_member(&mut self, archive: &Item, file: &mut impl BufRead) -> io::Result<()> {
        self.budget.charge_member()?;
        let mut latest = [0; 4];
        while latest != LOCAL_HEADER {
            latest.rotate_left(1);
            file.read_exact(&mut latest[3..])?;
        }
        let mut header = [0; 26];
        file.read_exact(&mut header)?;
        let field = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let (method, size) = (field(4), u64::from(field(14)) | u64::from(field(16)) << 16);
        let (name_length, extra_length) = (usize::from(field(22)), usize::from(field(24)));
        let mut name = vec![0; name_length + extra_length];
        file.read_exact(&mut name)?;
        let name = String::from_utf8_lossy(&name[..name_length]);
        let modified = zip::DateTime::try_from_msdos(field(8), field(6)).ok().and_then(time);
        let mut bytes: Box<dyn Read> = match method {
            DEFLATED => Box::new(DeflateDecoder::new(file)),
            STORED if size > 0 => Box::new(file.take(size)),
            _ => return Ok(()),
        };
        self.zip_member(&archive.member(&name, modified), &mut bytes);
        io::copy(&mut self.budget.meter(bytes), &mut io::sink()).map(drop)
    }

    fn zip_member(&mut self, item: &Item, bytes: impl Read) {
        let outcome = self.member(item, &mut self.budget.meter(bytes));
        self.settle(item, outcome);
    }
}

/// Zip stores no zone, but the time serves only to tell the year. 1980 is how it says "unknown".
fn time(time: zip::DateTime) -> Option<Time> {
    let date = jiff::civil::Date::new(time.year().try_into().ok()?, time.month() as i8, time.day() as i8).ok()?;
    let time = date.to_datetime(jiff::civil::Time::new(time.hour() as i8, time.minute() as i8, 0, 0).ok()?);
    jiff::tz::Offset::UTC.to_timestamp(time).ok().filter(|_| date.year() > 1980).map(Time::from)
}
