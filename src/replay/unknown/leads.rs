//! When no signature names a cause: the few unknown messages that are most likely to matter.
//!
//! The most frequent error is usually noise. What matters is fatal, is the last thing said before an exit, or is new.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::shape::{self, Level};
use crate::alert::Alert;
use crate::mask::Masker;
use crate::record::Record;
use crate::replay::Inspector;
use crate::report::{Lead, LeadKind};
use crate::sync::lock;
use crate::text::clip;

/// Of a log that can be read only once, so many blocks are searched.
const MAX_BLOCKS: usize = 128;
/// Kinds of error that are kept for each log, the newest of them,
const MAX_KINDS: usize = 200;
/// and logs that are searched.
const MAX_LOGS: usize = 5000;
const TEXT_BYTES: usize = 512;
/// An error counts as the last before an exit if no more than this many messages lie between.
const LAST_MESSAGES: u64 = 3;
/// A log shorter than this is an excerpt, chosen by someone for the errors in it.
const EXCERPT_MESSAGES: u64 = 50;
const SHOWN: usize = 3;

pub struct Leads<'a> {
    masker: &'a Masker,
    logs: Mutex<BTreeMap<String, LogErrors>>,
}

#[derive(Default)]
struct LogErrors {
    messages: u64,
    /// By template.
    kinds: HashMap<String, Kind>,
    pod: Option<String>,
    /// The latest message, of any level, unless a signature knows it.
    last_words: Option<(u64, Vec<u8>)>,
}

struct Kind {
    /// The numbers of its first and latest message in the log.
    first: u64,
    latest: u64,
    first_line: u64,
    line: u64,
    text: String,
    count: u64,
    level: Level,
    precedes_exit: bool,
}

impl<'a> Leads<'a> {
    pub fn new(masker: &'a Masker) -> Self {
        Self { masker, logs: Mutex::default() }
    }

    /// `symptoms` are live findings with no known cause. `is_current` says whether a log reaches the end of the input.
    pub fn best(self, symptoms: &[&Alert], is_current: impl Fn(&str) -> bool) -> Vec<Lead> {
        let logs = self.logs.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut by_template: HashMap<String, Lead> = HashMap::default();
        for (source, log) in &logs {
            let is_hit = symptoms
                .iter()
                .any(|each| each.subject.as_ref().is_some_and(|hit| hit.pod.is_some() && hit.pod == log.pod));
            let evidence = symptoms.iter().filter_map(|each| each.evidence.first());
            let trouble = evidence.filter(|first| first.source == *source).filter_map(|first| first.line).min();
            let errors = log.kinds.iter().filter(|_| is_hit || is_current(source)).filter_map(|(template, error)| {
                let kind = log.weigh(error, is_hit, trouble, logs.len())?;
                let lead = Lead {
                    kind,
                    text: error.text.clone(),
                    source: source.clone(),
                    line: error.line,
                    count: error.count,
                };
                Some((template.clone(), lead))
            });
            let last_words = log
                .last_words
                .as_ref()
                .filter(|(line, _)| is_hit && log.kinds.values().all(|error| error.line != *line));
            let last_words = last_words.map(|(line, message)| {
                let text = shown(self.masker, message);
                (
                    shape::template(&text),
                    Lead { kind: LeadKind::LastWords, text, source: source.clone(), line: *line, count: 1 },
                )
            });
            for (template, lead) in errors.chain(last_words) {
                if by_template.get(&template).is_none_or(|known| lead.kind < known.kind) {
                    by_template.insert(template, lead);
                }
            }
        }
        let mut leads: Vec<_> = by_template.into_values().collect();
        leads.sort_by_cached_key(|lead| (lead.kind, lead.source.clone(), Reverse(lead.line)));
        leads.truncate(SHOWN);
        leads
    }
}

impl LogErrors {
    /// Why an error may matter, if it may. `trouble` is the line of this log on which a known symptom begins.
    fn weigh(&self, error: &Kind, is_hit: bool, trouble: Option<u64>, logs: usize) -> Option<LeadKind> {
        const NEARBY_LINES: u64 = 30;
        let ends_log = self.messages - error.latest <= LAST_MESSAGES;
        let is_late = |number: u64| 4 * number > 3 * self.messages;
        match error.level {
            Level::Fatal if ends_log || is_hit || is_late(error.latest) || self.messages < EXCERPT_MESSAGES => {
                Some(LeadKind::Fatal)
            }
            _ if (error.precedes_exit && is_late(error.latest)) || (ends_log && is_hit) => Some(LeadKind::BeforeExit),
            _ if trouble.is_some_and(|line| line.abs_diff(error.first_line) <= NEARBY_LINES) => {
                Some(LeadKind::WithTheTrouble)
            }
            _ if logs == 1 && self.messages >= EXCERPT_MESSAGES && is_late(error.first) => Some(LeadKind::New),
            _ if is_hit || (logs == 1 && (self.messages < EXCERPT_MESSAGES || ends_log)) => Some(LeadKind::Error),
            _ => None,
        }
    }

    fn add(&mut self, template: String, error: Kind) {
        if let Some(known) = self.kinds.get_mut(&template) {
            *known = Kind { first: known.first, first_line: known.first_line, count: known.count + 1, ..error };
            return;
        }
        if self.kinds.len() >= MAX_KINDS {
            let oldest = self.kinds.values().map(|kind| kind.latest).min();
            self.kinds.retain(|_, kind| Some(kind.latest) != oldest);
        }
        self.kinds.insert(template, error);
    }
}

impl Inspector for Leads<'_> {
    fn wants_block(&self, number: usize) -> bool {
        number < MAX_BLOCKS
    }

    fn message(&self, source: &str, record: &Record, matched: bool) {
        let level = shape::level(record.text).filter(|_| !matched);
        let error = level.map(|level| (level, shown(self.masker, record.text)));
        let error = error.map(|(level, text)| (level, shape::template(&text), text));
        let is_exit = shape::is_exit(record.text);

        let mut logs = lock(&self.logs);
        if !logs.contains_key(source) && logs.len() < MAX_LOGS {
            let pod = record.context.pod.as_deref().map(str::to_owned);
            logs.insert(source.to_owned(), LogErrors { pod, ..LogErrors::default() });
        }
        let Some(log) = logs.get_mut(source) else { return };
        log.messages += 1;
        let (number, line) = (log.messages, record.line);
        log.last_words = (log.pod.is_some() && !matched)
            .then(|| (line, record.text[..record.text.len().min(2 * TEXT_BYTES)].to_vec()));
        if is_exit && let Some(last) = log.kinds.values_mut().max_by_key(|kind| kind.latest) {
            last.precedes_exit |= number - last.latest <= LAST_MESSAGES;
        }
        if let Some((level, template, text)) = error {
            let error = Kind {
                first: number,
                latest: number,
                first_line: line,
                line,
                text,
                count: 1,
                level,
                precedes_exit: false,
            };
            log.add(template, error);
        }
    }
}

fn shown(masker: &Masker, message: &[u8]) -> String {
    let text = masker.secrets(message).masked(message, 0..message.len().min(8 * TEXT_BYTES));
    clip(&shape::headline(&text), TEXT_BYTES).into_owned()
}
