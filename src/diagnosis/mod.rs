//! Decides what the findings of a replay mean together, with no I/O.
//!
//! The correlator's thresholds decide when to wake someone. Whoever reads a report is awake, and asks other questions:
//!
//! 1. Is each episode still going on? ([`history`], [`objects`])
//! 2. Which episodes follow from which? ([`causes`])
//! 3. Which problem should be looked at first? ([`rank`])
//!
//! [`verdict`] then puts the answer into two sentences.

mod causes;
mod episode;
mod history;
mod objects;
mod problem;
mod rank;
mod run;
mod status;
#[cfg(test)]
mod tests;
mod verdict;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use self::episode::Episode;
pub use self::problem::{Member, Problem};
use self::rank::Weight;
pub use self::run::{Health, LogSpan, ObjectState, Run};
pub use self::status::{Standing, Status};
pub use self::verdict::{Verdict, VerdictStatus, what_is_hit};
use crate::severity::Severity;
use crate::signature::Catalogue;

pub struct Diagnosis {
    /// The likeliest cause comes first.
    pub problems: Vec<Problem>,
    /// For the id of each alert that has a cause, the signature of that cause.
    pub causes: BTreeMap<String, String>,
}

pub fn diagnose(runs: &[Run], catalogue: &Catalogue) -> Diagnosis {
    let judged: Vec<_> = runs.iter().map(|run| judge(run, catalogue)).collect();
    let causes = judged.iter().flat_map(|episodes| {
        episodes.iter().filter_map(|each| Some((each.alert.id.clone(), episodes[each.cause?].rule.id.clone())))
    });
    Diagnosis { problems: ranked(&judged), causes: causes.collect() }
}

fn judge<'a>(run: &'a Run, catalogue: &'a Catalogue) -> Vec<Episode<'a>> {
    let mut episodes: Vec<_> = run.alerts.iter().filter_map(|alert| Episode::new(alert, run, catalogue)).collect();
    history::judge(&mut episodes, run);
    objects::Objects::new(run).overrule(&mut episodes);
    for episode in
        episodes.iter_mut().filter(|each| each.alert.severity == Severity::Info && each.status != Status::Noise)
    {
        episode.status = Status::Harmless;
    }
    causes::link(&mut episodes, catalogue);
    episodes
}

/// A problem is all the episodes of one signature that follow from nothing else, with all that follows from them.
fn ranked(runs: &[Vec<Episode>]) -> Vec<Problem> {
    let mut by_signature: BTreeMap<&str, problem::Parts> = BTreeMap::new();
    for episodes in runs {
        for (place, episode) in episodes.iter().enumerate().filter(|(_, each)| each.status != Status::Noise) {
            let root = causes::root(episodes, place);
            let parts = by_signature.entry(&episodes[root].rule.id).or_default();
            match episode.cause.filter(|_| episode.rule.id != episodes[root].rule.id) {
                // A notice that a failure explains is neither harmless there nor worth telling.
                Some(cause) if episode.status == Status::Harmless && episodes[cause].status != Status::Harmless => {}
                Some(cause) => parts.symptoms.push((episode, &episodes[cause])),
                None => parts.own.push(episode),
            }
        }
    }
    let all: Vec<_> = by_signature.into_values().filter_map(problem::Parts::sorted).collect();
    let mut weighed: Vec<_> = all.iter().map(|parts| (Weight::of(parts, &all), parts)).collect();
    weighed.sort_by_key(|(weight, _)| Reverse(weight.order()));
    weighed.into_iter().map(|(weight, parts)| parts.to_problem(weight.reason())).collect()
}
