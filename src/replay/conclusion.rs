//! Has the runs diagnosed, and puts the result together as a report.

use foldhash::HashMap;

use crate::alert::{Alert, State};
use crate::diagnosis::{self, Diagnosis, Problem, Run, Standing};
use crate::facts::Facts;
use crate::report::{Inputs, Report};
use crate::severity::Severity;
use crate::signature::Catalogue;

pub fn report(mut runs: Vec<Run>, inputs: Inputs, catalogue: &Catalogue, min_severity: Option<Severity>) -> Report {
    let Diagnosis { mut problems, causes } = diagnosis::diagnose(&runs, catalogue);
    let worst_active = problems.iter().filter(|each| each.standing == Standing::Active).map(|each| each.severity).max();
    let is_shown = |alert: &Alert| Some(alert.severity) >= min_severity;
    let hidden = runs.iter().flat_map(|run| &run.alerts).filter(|alert| !is_shown(alert));
    let hidden: Vec<_> = hidden.map(|alert| alert.state).collect();
    if !hidden.is_empty() {
        // A symptom whose cause is left out becomes a problem of its own.
        runs.iter_mut().for_each(|run| run.alerts.retain(is_shown));
        problems = diagnosis::diagnose(&runs, catalogue).problems;
    }
    let mut facts = Facts::default();
    runs.iter().for_each(|run| facts.absorb(&run.facts));
    let mut alerts: Vec<_> = runs.into_iter().flat_map(|run| run.alerts).collect();
    alerts.iter_mut().for_each(|alert| alert.explained_by = causes.get(&alert.id).cloned());
    sort(&mut alerts, &problems);
    let (near_misses, findings) = alerts.into_iter().partition(|alert| alert.state == State::Pending);
    let hidden = hidden.into_iter().filter(|state| *state != State::Pending).count();
    Report { findings, near_misses, problems, facts, inputs, hidden, worst_active, ..Report::default() }.with_verdict()
}

/// Causes before symptoms and firing before resolved, with `info` last, and otherwise as the problems stand.
fn sort(alerts: &mut [Alert], problems: &[Problem]) {
    let causes = problems.iter().flat_map(|problem| &problem.findings).map(|member| (member, false));
    let symptoms = problems.iter().flat_map(|problem| &problem.symptoms).map(|member| (member, true));
    let places: HashMap<&str, (bool, usize)> = causes
        .chain(symptoms)
        .enumerate()
        .map(|(place, (member, is_symptom))| (&*member.id, (is_symptom, place)))
        .collect();
    alerts.sort_by_cached_key(|alert| {
        let (is_symptom, place) = places.get(&*alert.id).copied().unwrap_or((true, usize::MAX));
        (alert.severity == Severity::Info, is_symptom, alert.state, place, alert.first_seen, alert.id.clone())
    });
}
