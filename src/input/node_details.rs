//! The small files in which a bundle says what its node is called, and what its clock showed.

use std::io::{self, Read};

use jiff::tz::TimeZone;

use super::format::{Format, PlainFile};
use super::names::NotLog;
use super::visitor::{Note, Visitor};
use crate::record::zone_named;
use crate::time::Time;

const MAX_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
enum Detail {
    HostName,
    TalosNodeName,
    Date,
    Timedatectl,
    ZoneName,
}

/// By their path within the node's folder: sos, Rancher's script, OpenShift's installer, cilium and Talos.
const FILES: [(&str, Detail); 12] = [
    ("sos_commands/host/hostname", Detail::HostName),
    ("sos_commands/general/hostname", Detail::HostName),
    ("systeminfo/hostname", Detail::HostName),
    ("network/hostname.txt", Detail::HostName),
    ("cmd/hostname.md", Detail::HostName),
    ("resources/nodenames.kubernetes.talos.dev.yaml", Detail::TalosNodeName),
    ("sos_commands/date/date", Detail::Date),
    ("sos_commands/general/date", Detail::Date),
    ("systeminfo/date", Detail::Date),
    ("sos_commands/systemd/timedatectl", Detail::Timedatectl),
    ("sos_commands/date/timedatectl", Detail::Timedatectl),
    ("etc/timezone", Detail::ZoneName),
];

pub struct NodeDetails;

/// The node's folder, and what the file tells of it.
fn detail(path: &str) -> Option<(&str, Detail)> {
    let within = |(end, detail): &(&str, Detail)| Some((path.strip_suffix(end)?, *detail));
    FILES.iter().filter_map(within).find(|(folder, _)| folder.is_empty() || folder.ends_with('/'))
}

impl Format for NodeDetails {
    fn wants_opened(&self, path: &str, _kind: NotLog) -> bool {
        detail(path).is_some()
    }

    fn claims(&self, file: &PlainFile, _head: &[u8]) -> bool {
        detail(&file.log.name).is_some()
    }

    fn read(&self, file: PlainFile, bytes: &mut dyn Read, visitor: &mut dyn Visitor) -> io::Result<()> {
        let mut start = Vec::new();
        bytes.take(MAX_BYTES).read_to_end(&mut start)?;
        let text = encoding_rs::UTF_8.decode(&start).0;
        if let Some(note) = detail(&file.log.name).and_then(|(folder, detail)| detail.note(folder.to_owned(), &text)) {
            visitor.note(note);
        }
        if file.all_files {
            return visitor.log(file.log, &mut start.chain(bytes));
        }
        visitor.note(Note::skipped(&file.log.name, NotLog::Metadata.reason()));
        Ok(())
    }
}

impl Detail {
    fn note(self, folder: String, text: &str) -> Option<Note> {
        let after = |key: &str| text.lines().find_map(|line| line.trim().strip_prefix(key)).map(str::trim);
        let name = match self {
            Self::HostName => text.trim(),
            Self::TalosNodeName => after("nodename:")?,
            Self::Date => {
                return Some(Note::Clock {
                    folder,
                    zone: text.split_whitespace().find_map(zone_named),
                    day: day(text),
                });
            }
            Self::ZoneName => return Some(Note::Clock { folder, zone: TimeZone::get(text.trim()).ok(), day: None }),
            Self::Timedatectl => {
                // `America/New_York (EST, -0500)`. The offset serves where this machine has no table of zones.
                let words: Vec<_> = after("Time zone:")?.trim_end_matches(')').split_whitespace().collect();
                let zone = TimeZone::get(words.first()?).ok().or_else(|| zone_named(words.last()?));
                return Some(Note::Clock { folder, zone, day: None });
            }
        };
        // Where the command failed, the file holds its complaint.
        let is_name =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
        (is_name && !name.starts_with("localhost")).then(|| Note::Node { folder, name: name.to_owned() })
    }
}

/// The day in what `date` prints. The order of its words depends on the locale.
fn day(text: &str) -> Option<Time> {
    let words = || text.split_whitespace();
    let number = |digits: &[usize]| words().find(|word| digits.contains(&word.len()) && word.parse::<u16>().is_ok());
    let (day, year) = (number(&[1, 2])?, number(&[4])?);
    let date =
        words().find_map(|month| jiff::civil::Date::strptime("%d %b %Y", format!("{day} {month} {year}")).ok())?;
    TimeZone::UTC.to_timestamp(date.into()).ok().map(Time::from)
}
