//! `sigtail silence`: alerts that are kept from the sinks for a time. They are still raised, counted and listed.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use globset::{Glob, GlobMatcher};
use serde::{Deserialize, Serialize};

use crate::correlate::OpenAlert;
use crate::state::{self, Store, Writer};
use crate::stored;
use crate::time::{Period, Time};

const MAX_SILENCES: usize = 200;
const MAX_TARGET_BYTES: usize = 200;
const MAX_REASON_BYTES: usize = 500;

/// What an operator asks for.
#[derive(Serialize, Deserialize)]
pub struct NewSilence {
    pub id: String,
    pub period: Period,
    pub reason: Option<String>,
}

/// A silence as it is shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Silence {
    /// An alert's id, a signature's, or a glob of signatures' ids.
    pub id: String,
    pub since: Time,
    pub until: Time,
    pub reason: Option<String>,
    /// The open alerts that it holds back, symptoms included.
    pub alerts: Vec<String>,
}

type Entry = (GlobMatcher, stored::Silence);

#[derive(Default)]
pub struct Silences {
    by_id: BTreeMap<String, Entry>,
    changed: bool,
}

impl NewSilence {
    /// Why no daemon would take it.
    pub fn check(&self) -> Result<GlobMatcher, String> {
        if self.id.len() > MAX_TARGET_BYTES || self.reason.as_ref().is_some_and(|text| text.len() > MAX_REASON_BYTES) {
            return Err(format!("an id may have {MAX_TARGET_BYTES} bytes and a reason {MAX_REASON_BYTES}; shorten it"));
        }
        if self.period <= Period::ZERO {
            return Err("a silence must last some time; give one such as `--for 2h`".to_owned());
        }
        matcher(&self.id)
    }
}

impl Silences {
    /// Those that ended while sigtail was down are among them, so that what they held back is sent now.
    pub fn restore(store: &Store) -> Self {
        let entry = |(id, silence): (String, _)| Some((id.clone(), (matcher(&id).ok()?, silence)));
        Self { by_id: store.rows().into_iter().filter_map(entry).collect(), changed: false }
    }

    /// Takes the place of a silence with the same id. One of `known` must match, since a mistyped id would otherwise
    /// seem to work until the pager went off.
    pub fn add<'a>(&mut self, new: NewSilence, mut known: impl Iterator<Item = &'a str>) -> Result<(), String> {
        let (glob, now) = (new.check()?, Time::now());
        if !known.any(|id| glob.is_match(id)) {
            return Err(format!(
                "`{}` is no signature and no open alert; `sigtail alerts` and `sigtail list` show the ids",
                new.id
            ));
        }
        if self.by_id.len() >= MAX_SILENCES && !self.by_id.contains_key(&new.id) {
            return Err(format!("there are {MAX_SILENCES} silences already; end some, or use a glob"));
        }
        self.by_id.insert(
            new.id,
            (glob, stored::Silence { since: now, until: now + new.period, reason: new.reason, held: BTreeSet::new() }),
        );
        self.changed = true;
        Ok(())
    }

    pub fn end(&mut self, id: &str) {
        self.changed |= self.by_id.remove(id).is_some();
    }

    /// Ends those whose time is up. True if there were any.
    pub fn expire(&mut self, now: Time) -> bool {
        let ended = self.by_id.extract_if(.., |_, (_, silence)| silence.until <= now);
        let ended = ended.inspect(|(id, _)| tracing::info!("the silence of {id} has ended")).count();
        self.changed |= ended > 0;
        ended > 0
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// The ids of those of these alerts that are silenced.
    pub fn held(&self, alerts: &[OpenAlert]) -> HashSet<String> {
        held(&Vec::from_iter(self.by_id.values()), alerts).iter().map(|alert| alert.id.to_owned()).collect()
    }

    /// A symptom stays open for a while after its cause has been mended, and must not page anyone just then. So each
    /// silence remembers the signatures of the alerts that it has held.
    pub fn remember_causes(&mut self, open: &[OpenAlert]) {
        for entry in self.by_id.values_mut() {
            for alert in held(&[entry], open) {
                self.changed |= !entry.1.held.contains(alert.signature) && entry.1.held.insert(alert.signature.into());
            }
        }
    }

    pub fn list(&self, open: &[OpenAlert]) -> Vec<Silence> {
        let shown = |(id, entry @ (_, silence)): (&String, &Entry)| Silence {
            id: id.clone(),
            since: silence.since,
            until: silence.until,
            reason: silence.reason.clone(),
            alerts: held(&[entry], open).iter().map(|alert| alert.id.to_owned()).collect(),
        };
        self.by_id.iter().map(shown).collect()
    }

    pub fn save(&self, writer: &Writer) -> Result<(), state::Error> {
        if !self.changed {
            return Ok(());
        }
        writer.keep_only::<stored::Silence>(&Vec::from_iter(self.by_id.keys().map(String::as_str)))?;
        self.by_id.iter().try_for_each(|(id, (_, silence))| writer.put(id, silence))
    }

    pub fn mark_saved(&mut self) {
        self.changed = false;
    }
}

fn matcher(id: &str) -> Result<GlobMatcher, String> {
    Glob::new(id)
        .map(|glob| glob.compile_matcher())
        .map_err(|error| format!("`{id}` is not a valid glob: {}", error.kind()))
}

/// The alerts that the silences name, and their symptoms however far down.
///
/// A symptom names only its cause's signature. So it is held once all open alerts of that signature are, and never
/// while one that is not silenced could be its cause.
fn held<'a>(silences: &[&Entry], alerts: &[OpenAlert<'a>]) -> Vec<OpenAlert<'a>> {
    let globs = Vec::from_iter(silences.iter().map(|(glob, _)| glob));
    let held_before = || silences.iter().flat_map(|(_, silence)| &silence.held).map(String::as_str);
    let signatures: BTreeSet<&str> =
        alerts.iter().flat_map(|alert| alert.cause.into_iter().chain([alert.signature])).collect();
    let named: BTreeSet<&str> =
        signatures.into_iter().filter(|id| globs.iter().any(|glob| glob.is_match(id))).collect();
    let is_named =
        |alert: &&OpenAlert| named.contains(alert.signature) || globs.iter().any(|glob| glob.glob().glob() == alert.id);
    let (mut held, mut free): (Vec<&OpenAlert>, Vec<&OpenAlert>) = alerts.iter().partition(is_named);
    loop {
        let heard: BTreeSet<&str> = free.iter().map(|alert| alert.signature).collect();
        let silent = held.iter().map(|alert| alert.signature).chain(held_before()).filter(|id| !heard.contains(id));
        let silent: BTreeSet<&str> = silent.chain(named.iter().copied()).collect();
        let before = held.len();
        held.extend(free.extract_if(.., |alert| alert.cause.is_some_and(|cause| silent.contains(cause))));
        if held.len() == before {
            return held.into_iter().copied().collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::severity::Severity;

    #[test]
    fn a_silence_reaches_the_symptoms_that_nothing_else_explains() {
        let alert = |id, signature, cause| OpenAlert { id, signature, severity: Severity::Error, cause };
        let open = [
            alert("1", "disk-slow", None),
            alert("2", "disk-slow", None),
            alert("3", "etcd-slow", Some("disk-slow")),
            alert("4", "api-slow", Some("etcd-slow")),
            alert("5", "dns-down", Some("link-down")),
        ];
        let silenced = |ids: &[&str]| {
            let mut silences = Silences::default();
            for id in ids {
                let new = NewSilence { id: id.to_string(), period: Period::days(1), reason: None };
                silences.add(new, ids.iter().copied()).unwrap();
            }
            String::from_iter(BTreeSet::from_iter(silences.held(&open)))
        };
        assert_eq!(silenced(&["disk-*"]), "1234");
        assert_eq!(silenced(&["1"]), "1");
        assert_eq!(silenced(&["1", "2"]), "1234");
        assert_eq!(silenced(&["3"]), "34");
        assert_eq!(silenced(&["link-down"]), "5");
    }
}
