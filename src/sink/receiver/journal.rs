//! Entries with fields of their own, through journald's native protocol.

use std::io;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;
use std::time::Duration;

use super::{Body, Failure, Firing, Receiver, parse, wording};
use crate::alert::{Alert, State};
use crate::severity::Severity;
use crate::text::clip;

pub const SOCKET: &str = "/run/systemd/journal/socket";

/// `journalctl --output json` shows a longer field as null. It also keeps an entry well within one datagram.
const MAX_VALUE_BYTES: usize = 4000;
const MAX_LABELS: usize = 32;
/// journald ignores a field with a longer name.
const MAX_NAME_BYTES: usize = 64;

pub struct Journal {
    pub socket: PathBuf,
    pub timeout: Duration,
}

impl Receiver for Journal {
    fn prepare(&mut self) -> Result<(), Failure> {
        self.connect().map(drop).map_err(|error| self.failure(&error))
    }

    fn deliver(&mut self, alerts: &[Body], _: Firing) -> Result<(), Failure> {
        alerts.iter().try_for_each(|alert| {
            let entry = entry(&parse(alert)?);
            self.connect().and_then(|socket| socket.send(&entry)).map(drop).map_err(|error| self.failure(&error))
        })
    }
}

impl Journal {
    fn connect(&self) -> io::Result<UnixDatagram> {
        let socket = UnixDatagram::unbound()?;
        socket.set_write_timeout(Some(self.timeout))?;
        socket.connect(&self.socket)?;
        Ok(socket)
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::retry(format!("cannot write to the journal at {}: {error}", self.socket.display()))
    }
}

fn entry(alert: &Alert) -> Vec<u8> {
    let latest = alert.evidence.last().filter(|_| alert.state != State::Resolved);
    let latest = latest.map(|evidence| format!(" Latest: {}", wording::evidence(evidence))).unwrap_or_default();
    let fields = [
        ("MESSAGE", Some(wording::message(alert) + &latest)),
        ("PRIORITY", Some(priority(alert).to_string())),
        ("SYSLOG_IDENTIFIER", Some("sigtail".into())),
        ("SIGTAIL_ID", Some(alert.id.clone())),
        ("SIGTAIL_STATE", Some(alert.state.as_str().into())),
        ("SIGTAIL_SIGNATURE", Some(alert.signature.clone())),
        ("SIGTAIL_SEVERITY", Some(alert.severity.as_str().into())),
        ("SIGTAIL_TITLE", Some(alert.title.clone())),
        ("SIGTAIL_HOST", alert.host.clone()),
        ("SIGTAIL_SUBJECT", wording::subject(alert)),
        ("SIGTAIL_KEY", wording::key(alert)),
        ("SIGTAIL_COUNT", Some(alert.count.to_string())),
        ("SIGTAIL_EXPLAINED_BY", alert.explained_by.clone()),
        ("SIGTAIL_RESOLVED_BY", alert.resolved_by.map(|resolution| resolution.as_str().into())),
        ("SIGTAIL_CAUSE", alert.cause.clone()),
        ("SIGTAIL_REMEDY", alert.remedy.clone()),
        ("SIGTAIL_EVIDENCE", alert.evidence.last().map(wording::evidence)),
    ];
    let fields = fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    let subject = wording::subject_labels(alert).map(|(name, value)| (field_name(name), value.to_owned()));
    let labels = alert.labels.iter().map(|(name, value)| (field_name(&format!("label_{name}")), value.clone()));
    let mut entry = Vec::new();
    for (name, value) in fields.chain(subject).chain(labels.take(MAX_LABELS)) {
        let value = clip(&value, MAX_VALUE_BYTES);
        // With its length in front, a value that holds a newline cannot start another field.
        for part in [name.as_bytes(), b"\n", &(value.len() as u64).to_le_bytes(), value.as_bytes(), b"\n"] {
            entry.extend_from_slice(part);
        }
    }
    entry
}

fn field_name(name: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_uppercase() } else { '_' };
    "SIGTAIL_".chars().chain(name.chars().map(plain)).take(MAX_NAME_BYTES).collect()
}

fn priority(alert: &Alert) -> u8 {
    match alert.severity {
        Severity::Info => 6,
        _ if alert.state == State::Resolved => 5,
        Severity::Warning => 4,
        Severity::Error => 3,
        Severity::Critical => 2,
    }
}
