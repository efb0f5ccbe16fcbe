//! The messages of one failure, summed up in bounded space, and the alert that tells of them.

use serde::{Deserialize, Serialize};

use super::causes::Cause;
use super::placed::{Key, Seen, add_missing};
use super::{ClockId, Moment};
use crate::alert::{Alert, FORMAT_VERSION, Resolution, State};
use crate::search::{Captures, Role};
use crate::signature::{After, Signature, fill};
use crate::time::Time;

const MAX_EVIDENCE: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tally {
    pub count: u64,
    pub captures: Captures,
    pub first: Seen,
    pub latest: Seen,
    /// Some of the messages, for evidence. It may hold `first` and `latest` too.
    samples: Vec<Seen>,
    /// What quiet periods are measured from. It follows a clock that is set back, which `latest` does not.
    pub pulse: (ClockId, Time),
}

impl Tally {
    pub fn new(seen: &Seen) -> Self {
        let (first, latest) = (seen.clone(), seen.clone());
        let pulse = (seen.clock_id, seen.time());
        let mut tally = Self { count: 0, captures: Captures::new(), first, latest, samples: Vec::new(), pulse };
        tally.add(seen);
        tally
    }

    /// The first messages to be added are the ones kept as evidence.
    pub fn of<'a>(mut hits: impl Iterator<Item = &'a Seen>) -> Option<Self> {
        let mut tally = Self::new(hits.next()?);
        hits.for_each(|seen| tally.add(seen));
        Some(tally)
    }

    pub fn add(&mut self, seen: &Seen) {
        self.count += 1;
        for part in seen.hit.parts.iter().filter(|part| matches!(part.role, Role::Step(_))) {
            add_missing(&mut self.captures, &part.captures);
        }
        if seen.clock_id == self.pulse.0 || seen.time() >= self.pulse.1 {
            self.pulse = (seen.clock_id, seen.time());
        }
        self.sample(seen);
    }

    pub fn merge(&mut self, other: &Self) {
        self.count += other.count;
        other.evidence().into_iter().for_each(|seen| self.sample(seen));
    }

    fn sample(&mut self, seen: &Seen) {
        if seen.order() < self.first.order() {
            self.first = seen.clone();
        }
        if seen.order() > self.latest.order() {
            self.latest = seen.clone();
        }
        if self.samples.len() < MAX_EVIDENCE {
            self.samples.push(seen.clone());
        }
    }

    fn evidence(&self) -> Vec<&Seen> {
        let mut chosen: Vec<&Seen> = Vec::new();
        for seen in [&self.first, &self.latest].into_iter().chain(&self.samples) {
            if chosen.len() < MAX_EVIDENCE && chosen.iter().all(|other| other.arrival != seen.arrival) {
                chosen.push(seen);
            }
        }
        chosen.sort_by_key(|seen| seen.order());
        chosen
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Episode {
    pub id: String,
    pub key: Key,
    pub tally: Tally,
    pub cause: Option<Cause>,
    pub end: Option<(Moment, Resolution)>,
}

impl Episode {
    /// The id depends on nothing but the first message, so reading the same log again gives the same one.
    pub fn new(rule: &Signature, key: Key, tally: Tally) -> Self {
        let first = &tally.first;
        let identity = (&rule.id, &first.host, &key, first.at.logged(), first.hit.line, &first.hit.text);
        let id = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(&identity).unwrap_or_default()));
        Self { id, key, tally, cause: None, end: None }
    }

    pub fn start(&self) -> Time {
        self.tally.first.time()
    }

    /// When it resolves if nothing more is heard.
    pub fn quiet_at(&self, rule: &Signature) -> Option<Time> {
        match rule.resolve.after {
            After::Quiet(period) => Some(self.tally.pulse.1 + period),
            After::Reboot | After::Never => None,
        }
    }

    pub fn alert(&self, rule: &Signature) -> Alert {
        let Tally { count, captures, first, latest, .. } = &self.tally;
        let filled = |text: &String| fill(text, |name| first.lookup(captures, name).map(ToString::to_string));
        Alert {
            version: FORMAT_VERSION,
            id: self.id.clone(),
            state: if self.end.is_some() { State::Resolved } else { State::Firing },
            signature: rule.id.clone(),
            title: filled(&rule.title),
            severity: rule.severity,
            tags: rule.tags.clone(),
            host: first.host.as_deref().map(str::to_owned),
            key: rule
                .key
                .iter()
                .cloned()
                .zip(self.key.iter().map(|value| value.as_deref().map(str::to_owned)))
                .collect(),
            captures: captures.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect(),
            count: *count,
            first_seen: first.at.logged(),
            last_seen: latest.at.logged(),
            explained_by: self.cause.as_ref().map(|cause| cause.signature.clone()),
            resolved_at: self.end.and_then(|(at, _)| at.logged()),
            resolved_by: self.end.map(|(_, how)| how),
            labels: Default::default(),
            cause: rule.cause.as_ref().map(filled),
            remedy: rule.remedy.as_ref().map(filled),
            fixed_in: rule.fixed_in.clone(),
            references: rule.references.clone(),
            condition: rule.condition.clone(),
            evidence: self.tally.evidence().into_iter().map(|seen| seen.evidence()).collect(),
        }
    }
}
