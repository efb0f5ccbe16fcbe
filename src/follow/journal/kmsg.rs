//! Reads the kernel's messages from `/dev/kmsg`, on a node that has no journal.
//!
//! Each record becomes a journal entry whose cursor is the boot and the record's number, so it is decoded, stored and
//! resumed like any other.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use rustix::fs::OFlags;
use rustix::time::{ClockId, clock_gettime};

use super::{CHUNK_BYTES, Link, Message, Output, Position};
use crate::time::{Period, Time};

const POLL_EVERY: Duration = Duration::from_millis(200);

/// `PRIORITY,NUMBER,MICROSECONDS,FLAGS;TEXT`
struct Record<'a> {
    /// Programs can write to the device too, but never with the kernel's facility.
    is_from_kernel: bool,
    number: u64,
    uptime: Period,
    text: &'a str,
}

impl<'a> Record<'a> {
    /// `None` for the indented lines that give a record's details.
    fn parse(line: &'a str) -> Option<Self> {
        let (header, text) = line.split_once(';')?;
        let mut fields = header.split(',').map(|field| field.parse::<u64>().ok());
        let (priority, number, micros) = (fields.next()??, fields.next()??, fields.next()??);
        Some(Self { is_from_kernel: priority < 8, number, uptime: Period::micros(micros.try_into().ok()?), text })
    }

    fn as_entry(&self, boot: &str) -> String {
        let clock = clock_gettime(ClockId::Monotonic);
        let uptime_now = Period::micros(clock.tv_sec * 1_000_000 + clock.tv_nsec / 1000);
        let time = Time::now() - uptime_now + self.uptime.min(uptime_now);
        format!(
            "__CURSOR={}\n__REALTIME_TIMESTAMP={}\n__MONOTONIC_TIMESTAMP={}\n_BOOT_ID={boot}\n_TRANSPORT={}\nMESSAGE={}\n\n",
            cursor(boot, self.number + 1),
            time.as_micros(),
            self.uptime.duration().as_micros(),
            if self.is_from_kernel { "kernel" } else { "syslog" },
            self.text,
        )
    }
}

/// `next` is the number of the first record that has not been read.
fn cursor(boot: &str, next: u64) -> String {
    format!("kmsg;{boot};{next}")
}

/// Returns only with an error, or when the source is dropped.
pub fn follow(path: &Path, position: Position, link: &Link) -> io::Result<String> {
    let explained = |error: io::Error| {
        let cure = "in a container, reading it takes `privileged: true`";
        io::Error::other(format!("this node has no journal, and {} cannot be read: {error}; {cure}", path.display()))
    };
    let file = File::options().read(true).custom_flags(OFlags::NONBLOCK.bits().cast_signed()).open(path);
    let mut device = Device { file: file.map_err(explained)?, buffer: vec![0; CHUNK_BYTES], half_line: 0 };
    let boot = crate::host::boot_id().unwrap_or_default().replace('-', "");
    let mut next = position.cursor().and_then(|at| at.strip_prefix(&format!("kmsg;{boot};"))?.parse::<u64>().ok());
    let mut position = position;
    if position == Position::End {
        while let Some(lines) = device.read().map_err(explained)? {
            next = lines.lines().filter_map(Record::parse).map(|record| record.number + 1).max().max(next);
        }
        let cursor = next.map(|next| cursor(&boot, next));
        position = cursor.map_or(Position::Beginning, |cursor| Position::After { cursor, read_at: Time::now() });
    }
    link.send(Message::Output(Output::Started(position)))?;
    loop {
        let Some(lines) = device.read().map_err(explained)? else {
            link.sleep(POLL_EVERY)?;
            continue;
        };
        let mut entries = String::new();
        for record in lines.lines().filter_map(Record::parse) {
            match next.map(|next| record.number.checked_sub(next)) {
                Some(None) => continue,
                Some(Some(missed @ 1..)) => {
                    link.send(Message::Gap(format!("the kernel overwrote {missed} messages before they were read")))?;
                }
                _ => {}
            }
            next = Some(record.number + 1);
            entries += &record.as_entry(&boot);
        }
        if !entries.is_empty() {
            link.send(Message::Output(Output::Bytes(entries.into_bytes())))?;
        }
    }
}

struct Device {
    file: File,
    buffer: Vec<u8>,
    /// How much of the buffer holds the start of a line. The kernel gives whole records, but a pipe need not.
    half_line: usize,
}

impl Device {
    /// Some whole lines, or `None` if there is nothing to read for now.
    fn read(&mut self) -> io::Result<Option<String>> {
        let length = match self.file.read(&mut self.buffer[self.half_line..]) {
            Ok(0) => return Ok(None),
            Ok(length) => self.half_line + length,
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
            // The kernel says that records were overwritten, which the next one's number shows too.
            Err(error) if matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::Interrupted) => self.half_line,
            Err(error) => return Err(error),
        };
        let whole = memchr::memrchr(b'\n', &self.buffer[..length]).map_or(0, |at| at + 1);
        let lines = String::from_utf8_lossy(&self.buffer[..whole]).into_owned();
        self.buffer.copy_within(whole..length, 0);
        // No record is as long as the buffer, so a line that fills it is dropped.
        self.half_line = (length - whole) % self.buffer.len();
        Ok(Some(lines))
    }
}
