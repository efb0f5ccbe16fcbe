//! The members of a zip archive.

use std::io::{self, BufRead, BufReader, Read, Seek};

use flate2::bufread::DeflateDecoder;
use zip::ZipArchive;

use super::archive::Members;
use super::budget::Budget;
use crate::time::Time;

const LOCAL_HEADER: [u8; 4] = *b"PK\x03\x04";
const STORED: u16 = 0;
const DEFLATED: u16 = 8;

pub fn read(file: impl Read + Seek, budget: &Budget, members: &mut dyn Members) -> io::Result<()> {
    let mut file = BufReader::new(file);
    // An index that counts from elsewhere than the start is that of a zip inside a truncated one.
    let Some(mut archive) = ZipArchive::new(&mut file).ok().filter(|archive| archive.offset() == 0) else {
        file.rewind()?;
        while !budget.is_spent() && salvage_member(&mut file, budget, members).is_ok() {}
        return Err(io::Error::other("truncated or corrupt: the zip archive has no index"));
    };
    for index in 0..archive.len() {
        budget.charge_member()?;
        let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
        match archive.by_index(index) {
            Ok(entry) if entry.is_dir() || entry.is_symlink() => {}
            Ok(entry) => _ = members.file(&name, entry.last_modified().and_then(time), &mut budget.meter(entry)),
            Err(error) => members.fail(&name, io::Error::other(error)),
        }
        if budget.is_spent() {
            break;
        }
    }
    Ok(())
}

/// Reads the next member without the index. The `zip` crate can do so only where sizes precede the data, which
/// they do not in what Go writes.
fn salvage_member(file: &mut impl BufRead, budget: &Budget, members: &mut dyn Members) -> io::Result<()> {
    budget.charge_member()?;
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
    members.file(&name, modified, &mut budget.meter(&mut bytes));
    io::copy(&mut budget.meter(bytes), &mut io::sink()).map(drop)
}

/// Zip stores no zone, but the time serves only to tell the year. 1980 is how it says "unknown".
fn time(time: zip::DateTime) -> Option<Time> {
    let date = jiff::civil::Date::new(time.year().try_into().ok()?, time.month() as i8, time.day() as i8).ok()?;
    let time = date.to_datetime(jiff::civil::Time::new(time.hour() as i8, time.minute() as i8, 0, 0).ok()?);
    jiff::tz::Offset::UTC.to_timestamp(time).ok().filter(|_| date.year() > 1980).map(Time::from)
}
