//! A report as it is told to a person: each signature once, symptoms under their cause, and a verdict.
//!
//! Every string here may hold log text as it came. Each format makes it harmless in its own way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Inputs, Report};
use crate::alert::{Alert, Evidence, Resolution, State};
use crate::diagnosis::Causes;
use crate::record::STANDARD_INPUT;
use crate::severity::Severity;
use crate::time::Time;
use crate::words::{self, count};

pub struct Digest<'a> {
    pub report: &'a Report,
    /// In the order of their standing, then worst first, then earliest first.
    pub problems: Vec<Problem<'a>>,
    pub near_misses: Vec<Group<'a>>,
}

/// A cause with everything that it explains.
pub struct Problem<'a> {
    pub cause: Group<'a>,
    pub symptoms: Vec<Group<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Firing,
    Resolved,
    Harmless,
}

/// Episodes of one signature.
pub struct Group<'a> {
    /// The one that speaks for all: the earliest that is still firing, or else the earliest.
    pub lead: &'a Alert,
    pub episodes: Vec<&'a Alert>,
    /// The one message to quote: the lead's latest, since the first of a sequence is often harmless by itself.
    pub evidence: Option<&'a Evidence>,
}

impl<'a> Digest<'a> {
    pub fn new(report: &'a Report) -> Self {
        let causes = Causes::new(&report.findings);
        let mut by_cause: BTreeMap<&str, Vec<&Alert>> = BTreeMap::new();
        for finding in &report.findings {
            by_cause.entry(causes.root(finding)).or_default().push(finding);
        }
        let problem = |(root, findings)| {
            let mut symptoms = groups(findings);
            let mut cause = symptoms.remove(symptoms.iter().position(|group| group.lead.signature == root)?);
            cause.quote_apart_from(&symptoms);
            Some(Problem { cause, symptoms })
        };
        let mut problems: Vec<_> = by_cause.into_iter().filter_map(problem).collect();
        problems.sort_by_cached_key(|each| (each.standing(), Reverse(each.severity()), start(each.cause.lead)));
        Self { report, problems, near_misses: groups(&report.near_misses) }
    }

    pub fn with(&self, standing: Standing) -> Vec<&Problem<'a>> {
        self.problems.iter().filter(|problem| problem.standing() == standing).collect()
    }

    /// The severity of the worst problem that is still firing.
    pub fn worst(&self) -> Option<Severity> {
        self.with(Standing::Firing).first().map(|problem| problem.severity())
    }

    /// The answer, in a sentence or two.
    pub fn verdict(&self) -> String {
        let (firing, resolved) = (self.with(Standing::Firing), self.with(Standing::Resolved).len());
        let inputs = &self.report.inputs;
        let mut verdict = match (firing.len(), resolved) {
            (0, 0) if inputs.lines == 0 => "Nothing to diagnose: no log lines were read.".to_owned(),
            (0, 0) if self.report.hidden > 0 => "No known failure found at this severity.".to_owned(),
            (0, 0) => "No known failure found.".to_owned(),
            (0, _) => format!("No known failure is still firing; {} resolved.", count(resolved, "problem")),
            (_, 0) => format!("{}.", still_firing(&firing)),
            _ => format!("{}; {resolved} more resolved.", still_firing(&firing)),
        };
        if !inputs.errors.is_empty() {
            verdict += &format!(" Incomplete: {} could not be read.", count(inputs.errors.len(), "input"));
        }
        verdict
    }

    /// Of several problems that are still firing, the one that began before the others.
    pub fn first_to_fail(&self) -> Option<&'a Alert> {
        let firing = self.with(Standing::Firing);
        let leads = firing.iter().map(|problem| problem.cause.lead).filter(|lead| lead.first_seen.is_some());
        leads.min_by_key(|lead| lead.first_seen).filter(|_| firing.len() > 1)
    }

    /// Sentences on what was read, and what was not.
    pub fn coverage(&self) -> Vec<String> {
        let inputs @ Inputs { files, bytes, lines, .. } = &self.report.inputs;
        let span = words::span(inputs.first_time, inputs.last_time).unwrap_or_else(|| "with no times".into());
        let read = format!("{}, {}, {}, {span}", count(*files, "file"), count(*lines, "line"), words::size(*bytes));
        let remarks = [
            (inputs.duplicates, "matching message", "stood in a second file too and counted once"),
            (inputs.cut_lines, "line", "ran past 1 MiB; the rest was not matched"),
            (
                inputs.overflow,
                "match",
                "went unlisted because a table was full; narrow the run with --since and --until",
            ),
            (self.report.hidden as u64, "finding", "left out by --min-severity"),
        ];
        let remarks = remarks.into_iter().filter(|(number, ..)| *number > 0);
        let remarks = remarks.map(|(number, noun, rest)| format!("{} {rest}", count(number, noun)));
        [read].into_iter().chain(self.skipped()).chain(remarks).collect()
    }

    fn skipped(&self) -> Option<String> {
        let Inputs { skipped, errors, .. } = &self.report.inputs;
        let mut reasons: BTreeMap<&str, u64> = BTreeMap::new();
        for file in skipped.iter().filter(|file| errors.binary_search(file).is_err()) {
            *reasons.entry(&file.reason).or_default() += 1;
        }
        let each: Vec<_> =
            reasons.iter().map(|(reason, files)| format!("{reason}: {}", words::number(*files))).collect();
        let total: u64 = reasons.values().sum();
        (total > 0).then(|| format!("{} skipped ({}); see --all-files", count(total, "file"), each.join(", ")))
    }
}

fn still_firing(problems: &[&Problem]) -> String {
    let tally = |severity: Severity| {
        let number = problems.iter().filter(|problem| problem.severity() == severity).count();
        (number > 0).then(|| format!("{number} {severity}"))
    };
    let severities: Vec<_> = Severity::ALL.into_iter().rev().filter_map(tally).collect();
    let episodes = problems.iter().flat_map(|problem| problem.episodes()).filter(|each| each.state == State::Firing);
    let place = match hosts(episodes)[..] {
        [] => String::new(),
        [host] => format!(" on {host}"),
        ref several => format!(" on {} hosts", several.len()),
    };
    format!("{} still firing{place} ({})", count(problems.len(), "problem"), severities.join(", "))
}

impl<'a> Problem<'a> {
    pub fn episodes(&self) -> impl Iterator<Item = &'a Alert> {
        [&self.cause].into_iter().chain(&self.symptoms).flat_map(|group| group.episodes.iter().copied())
    }

    /// A problem lasts as long as any of its symptoms, and is as bad as the worst of them.
    pub fn standing(&self) -> Standing {
        let standing = |episode: &Alert| match episode.state {
            _ if episode.severity == Severity::Info => Standing::Harmless,
            State::Firing => Standing::Firing,
            State::Resolved | State::Pending => Standing::Resolved,
        };
        self.episodes().map(standing).min().unwrap_or(Standing::Harmless)
    }

    pub fn severity(&self) -> Severity {
        let firing = self.episodes().filter(|episode| episode.state == State::Firing);
        firing.map(|episode| episode.severity).fold(self.cause.lead.severity, Severity::max)
    }
}

/// Firing before resolved, then worst first, then earliest first.
fn groups<'a>(alerts: impl IntoIterator<Item = &'a Alert>) -> Vec<Group<'a>> {
    let mut by_signature: BTreeMap<&str, Vec<&Alert>> = BTreeMap::new();
    alerts.into_iter().for_each(|alert| by_signature.entry(&alert.signature).or_default().push(alert));
    let group = |mut episodes: Vec<&'a Alert>| {
        episodes.sort_by_key(|episode| (episode.state, start(episode)));
        let lead = *episodes.first()?;
        Some(Group { lead, episodes, evidence: lead.evidence.last() })
    };
    let mut groups: Vec<_> = by_signature.into_values().filter_map(group).collect();
    groups.sort_by_key(|Group { lead, .. }| (lead.state, Reverse(lead.severity), start(lead)));
    groups
}

fn start(alert: &Alert) -> (Time, Option<u64>) {
    (alert.first_seen.unwrap_or(Time::MAX), alert.evidence.first().and_then(|evidence| evidence.line))
}

/// In the order in which they come.
fn hosts<'a>(episodes: impl Iterator<Item = &'a Alert>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    episodes.filter_map(|episode| episode.host.as_deref()).filter(|host| seen.insert(*host)).collect()
}

impl<'a> Group<'a> {
    /// Those where it is still firing come first.
    pub fn hosts(&self) -> Vec<&'a str> {
        hosts(self.episodes.iter().copied())
    }

    pub fn messages(&self) -> u64 {
        self.episodes.iter().map(|episode| episode.count).sum()
    }

    /// Its span of time, if it has one, and its extent.
    pub fn when(&self) -> String {
        let first = self.episodes.iter().filter_map(|episode| episode.first_seen).min();
        let span = words::span(first, self.episodes.iter().filter_map(|episode| episode.last_seen).max());
        span.map_or_else(|| self.extent(), |span| format!("{span}; {}", self.extent()))
    }

    /// `12 messages in 3 episodes, 1 still firing`
    pub fn extent(&self) -> String {
        let messages = count(self.messages(), "message");
        let firing = self.episodes.iter().filter(|episode| episode.state == State::Firing).count();
        match (self.episodes.len(), self.lead.state) {
            (_, State::Pending) => messages,
            (1, _) => format!("{messages}, {}", outcome(self.lead)),
            (all, State::Resolved) => format!("{messages} in {}, all resolved", count(all, "episode")),
            (all, _) if all == firing => format!("{messages} in {}, all still firing", count(all, "episode")),
            (all, _) => format!("{messages} in {}, {firing} still firing", count(all, "episode")),
        }
    }

    /// A rule may count a symptom's message among its steps, but its own messages say more.
    fn quote_apart_from(&mut self, symptoms: &[Self]) {
        let theirs = || symptoms.iter().flat_map(|symptom| &symptom.lead.evidence);
        let is_own = |own: &&Evidence| theirs().all(|other| (&other.source, other.line) != (&own.source, own.line));
        self.evidence = self.lead.evidence.iter().rfind(is_own).or(self.evidence);
    }
}

pub fn outcome(episode: &Alert) -> &'static str {
    match (episode.state, episode.resolved_by) {
        (State::Firing, _) => "still firing",
        (State::Pending, _) => "never fired",
        (_, Some(Resolution::Recovery)) => "recovered",
        (_, Some(Resolution::Quiet)) => "went quiet",
        (_, Some(Resolution::Reboot)) => "ended by a reboot",
        _ => "resolved",
    }
}

/// `at 2026-03-02 10:00:01 UTC on n1`
pub fn onset(episode: &Alert) -> String {
    let time = words::span(episode.first_seen, None).map(|time| format!("at {time}"));
    time.into_iter().chain(episode.host.as_ref().map(|host| format!("on {host}"))).collect::<Vec<_>>().join(" ")
}

/// `node=n1 pod=web-0`
pub fn key(episode: &Alert) -> String {
    let known = episode.key.iter().filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?)));
    known.collect::<Vec<_>>().join(" ")
}

/// `kubelet.log:12`
pub fn place(source: &str, line: Option<u64>) -> String {
    let source = if source == STANDARD_INPUT { "standard input" } else { source };
    line.map_or_else(|| source.to_owned(), |line| format!("{source}:{line}"))
}

/// The program or the pod that wrote a message.
pub fn writer(evidence: &Evidence) -> Option<String> {
    let Evidence { component, namespace, pod, container, .. } = evidence;
    let names: Vec<&str> = [component, namespace, pod, container].into_iter().filter_map(Option::as_deref).collect();
    (!names.is_empty()).then(|| names.join("/"))
}
