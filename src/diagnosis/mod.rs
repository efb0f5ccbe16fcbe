//! Decides what the findings of a replay mean together, with no I/O.

mod run;

pub use self::run::{Health, ObjectState};

use std::collections::{BTreeMap, BTreeSet};

use crate::alert::Alert;

/// For each signature, what explains it: `None` if some episode of it stands alone.
pub struct Causes<'a>(BTreeMap<&'a str, Option<&'a str>>);

impl<'a> Causes<'a> {
    pub fn new(findings: &'a [Alert]) -> Self {
        let present: BTreeSet<&str> = findings.iter().map(|finding| &*finding.signature).collect();
        let mut causes = BTreeMap::new();
        for finding in findings {
            let cause = finding.explained_by.as_deref().filter(|cause| present.contains(cause));
            causes.entry(&*finding.signature).and_modify(|known| *known = cause.and(*known)).or_insert(cause);
        }
        Self(causes)
    }

    /// The signature under which a finding is told. In a ring of explanations, each stands alone.
    pub fn root(&self, finding: &'a Alert) -> &'a str {
        let chain = std::iter::successors(finding.explained_by.as_deref(), |cause| *self.0.get(cause)?);
        chain.take(self.0.len()).find(|cause| self.0.get(cause) == Some(&None)).unwrap_or(&finding.signature)
    }
}
