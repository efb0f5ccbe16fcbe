//! Migrates a database of format 1, which release 0.1.0 wrote.
//!
//! These types describe that release's JSON, so they never change. Its `alerts`, `outbox` and `announced` tables are
//! the same in format 2 and stay as they are. Everything else was in one table, `entries`.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rusqlite::Connection;
use serde::Deserialize;

use super::tables::{Error, ONLY, Writer};
use crate::alert::Resolution;
use crate::severity::Severity;
use crate::stored::{self, Bytes, Captures, Key, MessageNumber};
use crate::time::{Period, Time};

/// Moves the entries to the tables of format 2, which must exist. The caller's transaction makes it all or nothing.
pub fn migrate(connection: &Connection) -> Result<(), Error> {
    let mut entries = connection.prepare("SELECT kind, name, value FROM entries")?;
    for entry in entries.query_map([], |row| <(String, String, String)>::try_from(row))? {
        let (kind, name, value) = entry?;
        match migrate_entry(&Writer::new(connection), &kind, &name, &value) {
            // That release could not have read it either.
            Err(Error::Encoding(error)) => tracing::warn!("the saved state of {name} is damaged and left out: {error}"),
            outcome => outcome?,
        }
    }
    Ok(connection.execute_batch("DROP TABLE entries")?)
}

fn migrate_entry(writer: &Writer, kind: &str, name: &str, json: &str) -> Result<(), Error> {
    use serde_json::from_str;
    match (kind, name) {
        ("daemon", "host") => {
            let Run { boot_id, saved_at, clocks } = from_str(json)?;
            writer.put(ONLY, &stored::Run { boot_id, saved_at, clock_leads: clocks })
        }
        ("daemon", "first-starts") => writer.put(ONLY, &stored::FirstStarts(from_str(json)?)),
        ("file", _) => writer.put(name, &from_str::<File>(json)?.convert()),
        ("journal", _) => writer.put(name, &from_str::<Journal>(json)?.convert()),
        ("signature", _) => {
            let mut messages = Messages::new();
            let signature = from_str::<Signature>(json)?.convert(&mut messages);
            writer.put_signature(name, &signature, messages, |message| message)
        }
        _ => Ok(()),
    }
}

#[derive(Deserialize)]
struct Run {
    boot_id: Option<String>,
    saved_at: Time,
    clocks: Vec<(u64, i64)>,
}

#[derive(Deserialize)]
struct File {
    log: Log,
    path: Bytes,
    identity: Option<Identity>,
    packing: Packing,
    mark: Mark,
    was_copied: bool,
    stream: Option<Stream>,
}

#[derive(Deserialize)]
struct Log {
    matched: Bytes,
    real: Bytes,
}

#[derive(Clone, Copy, Deserialize)]
struct Identity {
    inode: u64,
    born: Option<Time>,
}

#[derive(Deserialize)]
enum Packing {
    Plain,
    Gzip,
    Finished,
}

#[derive(Deserialize)]
struct Mark {
    offset: u64,
    head: Vec<u64>,
    tail: Option<u64>,
}

impl File {
    fn convert(self) -> stored::File {
        stored::File {
            log: self.log.matched,
            real_log: self.log.real,
            path: self.path,
            inode: self.identity.map(|identity| identity.inode),
            born: self.identity.and_then(|identity| identity.born),
            packing: match self.packing {
                Packing::Plain => stored::Packing::Plain,
                Packing::Gzip => stored::Packing::Compressed,
                Packing::Finished => stored::Packing::Finished,
            },
            offset: self.mark.offset,
            head_hashes: self.mark.head,
            tail_hash: self.mark.tail,
            was_copied: self.was_copied,
            is_gone: false,
            stream: self.stream.map(Stream::convert),
        }
    }
}

#[derive(Deserialize)]
struct Journal {
    position: Position,
    stream: Stream,
}

#[derive(Deserialize)]
enum Position {
    Beginning,
    End,
    After { cursor: String, read_at: Time },
}

impl Journal {
    fn convert(self) -> stored::Journal {
        let position = match self.position {
            Position::Beginning => stored::JournalPosition::Beginning,
            Position::End => stored::JournalPosition::End,
            Position::After { cursor, read_at } => stored::JournalPosition::After { cursor, read_at },
        };
        stored::Journal { position, stream: self.stream.convert() }
    }
}

#[derive(Deserialize)]
struct Stream {
    framer: Framer,
    scanner: Scanner,
    lane: u64,
    name: String,
    numbering: String,
    reported: Vec<(Option<u64>, String)>,
}

#[derive(Deserialize)]
struct Framer {
    encoding: Option<Encoding>,
    framing: Option<String>,
    undecoded: Vec<u8>,
    partial: Vec<u8>,
    partial_was_cut: bool,
}

#[derive(Deserialize)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

#[derive(Deserialize)]
struct Scanner {
    decoder: Decoder,
    path: Option<String>,
}

#[derive(Deserialize)]
struct Decoder {
    origin: Context,
    previous: Head,
    rebooted: Option<Reboot>,
    boot_id: Option<(Option<CompactString>, CompactString)>,
    cursor: Option<String>,
    fragments: [Option<Unfinished>; 2],
    records: Vec<Unfinished>,
    lines: u64,
}

#[derive(Deserialize)]
struct Reboot {
    host: Option<CompactString>,
    after: Option<Stamp>,
}

impl Stream {
    fn convert(self) -> stored::Stream {
        let Self { framer, scanner: Scanner { decoder, path }, .. } = self;
        let framer = stored::Framer {
            encoding: framer.encoding.map(|encoding| match encoding {
                Encoding::Utf8 => stored::Encoding::Utf8,
                Encoding::Utf16Le => stored::Encoding::Utf16Le,
                Encoding::Utf16Be => stored::Encoding::Utf16Be,
            }),
            is_journal_export: framer.framing.map(|framing| framing == "Export"),
            half_character: framer.undecoded[..].into(),
            half_line: framer.partial[..].into(),
            half_line_was_cut: framer.partial_was_cut,
        };
        let reboot = |Reboot { host, after }| stored::Reboot { host, after: after.map(Stamp::convert) };
        let decoder = stored::Decoder {
            origin: decoder.origin.convert(),
            previous: decoder.previous.convert(),
            reboot: decoder.rebooted.map(reboot),
            boot: decoder.boot_id,
            cursor: decoder.cursor,
            split_lines: decoder.fragments.into_iter().flatten().map(Unfinished::convert).collect(),
            open_messages: decoder.records.into_iter().map(Unfinished::convert).collect(),
            lines: decoder.lines,
        };
        let (name, clock, has_line_numbers) = (self.name, self.lane, self.numbering == "FromStart");
        stored::Stream { name, path, clock, has_line_numbers, reported: self.reported, framer, decoder }
    }
}

#[derive(Deserialize)]
struct Context {
    host: Option<CompactString>,
    component: Option<CompactString>,
    namespace: Option<CompactString>,
    pod: Option<CompactString>,
    container: Option<CompactString>,
}

impl Context {
    fn convert(self) -> stored::Context {
        let Self { host, component, namespace, pod, container } = self;
        stored::Context { host, component, namespace, pod, container }
    }
}

#[derive(Deserialize)]
struct Head {
    stamp: Option<Stamp>,
    uptime: Option<Period>,
    context: Context,
    stream: String,
    line: u64,
}

impl Head {
    fn convert(self) -> stored::Head {
        stored::Head {
            stamp: self.stamp.map(Stamp::convert),
            uptime_micros: self.uptime.map(Period::as_micros),
            context: self.context.convert(),
            is_stderr: self.stream == "Stderr",
            line: self.line,
        }
    }
}

#[derive(Deserialize)]
enum Stamp {
    Exact { time: Time, offset: Option<i32> },
    Local(Time),
    Yearless(Time),
    Uptime(Period),
}

impl Stamp {
    fn convert(self) -> stored::Stamp {
        match self {
            Self::Exact { time, offset } => stored::Stamp::Exact { time, offset },
            Self::Local(time) => stored::Stamp::Local(time),
            Self::Yearless(time) => stored::Stamp::Yearless(time),
            Self::Uptime(period) => stored::Stamp::UptimeMicros(period.as_micros()),
        }
    }
}

#[derive(Deserialize)]
struct Unfinished {
    head: Head,
    text: Vec<u8>,
    breaks: Vec<Break>,
    cut: bool,
    latest_line: u64,
}

#[derive(Deserialize)]
struct Break {
    offset: usize,
    line: u64,
}

impl Unfinished {
    fn convert(self) -> stored::Unfinished {
        stored::Unfinished {
            head: self.head.convert(),
            text: self.text[..].into(),
            breaks: self.breaks.iter().map(|each| (each.offset, each.line)).collect(),
            was_cut: self.cut,
            latest_line: self.latest_line,
        }
    }
}

/// Format 1 spelled a message out wherever it was used. They are gathered here, once each.
type Messages = BTreeMap<MessageNumber, stored::Message>;

#[derive(Deserialize)]
struct Signature {
    state: State,
}

#[derive(Deserialize)]
struct State {
    watches: Vec<(Option<CompactString>, Watch)>,
}

#[derive(Deserialize)]
struct Watch {
    tracks: Vec<(Key, Track)>,
    steps: Vec<Vec<Candidate>>,
    vetoes: Vec<Sighting>,
    ended: Vec<Episode>,
}

#[derive(Deserialize)]
struct Candidate {
    seen: Sighting,
}

impl Signature {
    fn convert(self, messages: &mut Messages) -> stored::Signature {
        let mut signature = stored::Signature::default();
        for (host, Watch { tracks, steps, vetoes, ended }) in self.state.watches {
            for (key, track) in tracks {
                signature.tracks.push(stored::Track { host: host.clone(), key, stage: track.convert(messages) });
            }
            let step = |held: Vec<Candidate>| held.into_iter().map(|each| each.seen.convert(messages)).collect();
            let steps = steps.into_iter().map(step).collect();
            let vetoes = vetoes.into_iter().map(|veto| veto.convert(messages)).collect();
            let ended = ended.into_iter().map(|episode| episode.convert(messages)).collect();
            signature.hosts.push(stored::Host { host, steps, vetoes, ended });
        }
        signature
    }
}

#[derive(Deserialize)]
enum Track {
    Counting { recent: Vec<Counted>, run: Option<Tally>, pulse: (u64, Time) },
    Waiting { episode: Episode, met: Time },
    Open(Episode),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Counted {
    Beat(u64, Time),
    Message(Box<Sighting>),
}

impl Track {
    fn convert(self, messages: &mut Messages) -> stored::Stage {
        match self {
            Self::Counting { recent, run, pulse } => {
                let counted = |each| match each {
                    Counted::Beat(clock, time) => stored::Counted::Time(stored::ClockTime(clock, time)),
                    Counted::Message(message) => stored::Counted::Message(message.convert(messages)),
                };
                stored::Stage::Counting(stored::Window {
                    recent: recent.into_iter().map(counted).collect(),
                    run: run.map(|run| run.convert(messages)),
                    last_heard: stored::ClockTime(pulse.0, pulse.1),
                })
            }
            Self::Waiting { episode, met } => stored::Stage::Waiting { episode: episode.convert(messages), met },
            Self::Open(episode) => stored::Stage::Open(episode.convert(messages)),
        }
    }
}

#[derive(Deserialize)]
struct Episode {
    id: String,
    key: Key,
    tally: Tally,
    cause: Option<Cause>,
    end: Option<(Moment, Resolution)>,
}

#[derive(Deserialize)]
struct Cause {
    signature: String,
    severity: Severity,
    start: Time,
}

impl Episode {
    fn convert(self, messages: &mut Messages) -> stored::Episode {
        stored::Episode {
            id: self.id,
            key: self.key,
            tally: self.tally.convert(messages),
            cause: self.cause.map(|Cause { signature, severity, start }| stored::Cause { signature, severity, start }),
            end: self.end.map(|(Moment::Logged(time) | Moment::Assumed(time), how)| (time, how)),
        }
    }
}

#[derive(Deserialize)]
struct Tally {
    count: u64,
    captures: Captures,
    first: Sighting,
    latest: Sighting,
    samples: Vec<Sighting>,
    pulse: (u64, Time),
}

impl Tally {
    fn convert(self, messages: &mut Messages) -> stored::Tally {
        stored::Tally {
            count: self.count,
            values: Vec::new(),
            captures: self.captures,
            first: self.first.convert(messages),
            latest: self.latest.convert(messages),
            samples: self.samples.into_iter().map(|sample| sample.convert(messages)).collect(),
            last_heard: stored::ClockTime(self.pulse.0, self.pulse.1),
        }
    }
}

#[derive(Deserialize)]
enum Moment {
    Logged(Time),
    Assumed(Time),
}

#[derive(Deserialize)]
struct Sighting {
    at: Moment,
    lane: u64,
    host: Option<CompactString>,
    source: String,
    hit: Hit,
    arrival: u64,
}

#[derive(Deserialize)]
struct Hit {
    parts: Vec<Part>,
    context: Context,
    line: Option<u64>,
    text: String,
}

#[derive(Deserialize)]
struct Part {
    role: Role,
    captures: Captures,
}

#[derive(Deserialize)]
enum Role {
    Step(u8),
    Without,
    Recovery,
}

impl Sighting {
    fn convert(self, messages: &mut Messages) -> MessageNumber {
        let Self { at: Moment::Logged(time) | Moment::Assumed(time), lane, host, source, hit, arrival } = self;
        let part = |Part { role, captures }| match role {
            Role::Step(step) => (stored::Role::Step(step), captures),
            Role::Without => (stored::Role::Without, captures),
            Role::Recovery => (stored::Role::Recovery, captures),
        };
        let Hit { parts, context, line, text } = hit;
        let (matches, context) = (parts.into_iter().map(part).collect(), context.convert());
        let (clock, counts_as) = (lane, stored::CountsAs::Messages);
        messages
            .insert(arrival, stored::Message { time, clock, host, source, line, context, matches, text, counts_as });
        arrival
    }
}
