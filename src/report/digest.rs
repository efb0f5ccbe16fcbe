//! The diagnosis as the reports for people walk it: problems with their findings at hand, grouped by signature.
//!
//! Every string here may hold log text as it came. Each format makes it harmless in its own way.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::Report;
use crate::alert::{Alert, Evidence};
use crate::diagnosis::{Member, Problem, Standing, Status};
use crate::record::STANDARD_INPUT;
use crate::words::{self, count};

pub struct Digest<'a> {
    pub report: &'a Report,
    /// In the order of the diagnosis.
    pub problems: Vec<Story<'a>>,
    /// The near misses that came to nothing.
    pub noise: Vec<Group<'a>>,
}

/// A problem, told as a cause and what it led to.
pub struct Story<'a> {
    pub problem: &'a Problem,
    pub cause: Group<'a>,
    pub symptoms: Vec<Group<'a>>,
}

/// Episodes of one signature.
pub struct Group<'a> {
    /// The one that speaks for all, and its status.
    pub lead: &'a Alert,
    pub status: Status,
    /// The lead comes first, and what is live before what is not.
    pub episodes: Vec<(&'a Alert, Status)>,
    /// The one message to quote: the lead's latest, since the first of a sequence is often harmless by itself.
    pub evidence: Option<&'a Evidence>,
}

impl<'a> Digest<'a> {
    pub fn new(report: &'a Report) -> Self {
        let mut untold: HashMap<&str, &Alert> = report.alerts().map(|alert| (alert.id.as_str(), alert)).collect();
        let mut take = |members: &[Member]| {
            groups(members.iter().filter_map(|each| Some((untold.remove(&*each.id)?, each.status))))
        };
        let story = |problem: &'a Problem| {
            let (mut cause, symptoms) = (take(&problem.findings).pop()?, take(&problem.symptoms));
            cause.quote_apart_from(&symptoms);
            Some(Story { problem, cause, symptoms })
        };
        let problems = report.problems.iter().filter_map(story).collect();
        let noise = report.near_misses.iter().filter(|each| untold.contains_key(&*each.id));
        Self { report, problems, noise: groups(noise.map(|each| (each, Status::Noise))) }
    }

    pub fn with(&self, wanted: impl Fn(Standing) -> bool) -> Vec<&Story<'a>> {
        self.problems.iter().filter(|story| wanted(story.problem.standing)).collect()
    }
}

impl<'a> Story<'a> {
    pub fn episodes(&self) -> impl Iterator<Item = (&'a Alert, Status)> {
        [&self.cause].into_iter().chain(&self.symptoms).flat_map(|group| group.episodes.iter().copied())
    }

    /// The versions that fix it: as they bear on this cluster if that is known, and else as the signature has them.
    pub fn fixed_in(&self) -> Option<String> {
        self.problem.fix.as_deref().map(words::sentence).or_else(|| self.cause.lead.fixed_in.clone())
    }

    /// The objects that it hits now, or that it hit if it is over.
    pub fn what_is_hit(&self, room: usize) -> Option<String> {
        let is_live = self.problem.standing.is_live();
        let current = self.episodes().filter(|(_, status)| status.is_live() == is_live);
        crate::diagnosis::what_is_hit(current.map(|(alert, _)| alert), room)
    }
}

/// In the order in which their signatures first come.
fn groups<'a>(episodes: impl Iterator<Item = (&'a Alert, Status)>) -> Vec<Group<'a>> {
    let (mut groups, mut places) = (Vec::<Group>::new(), HashMap::default());
    for (lead, status) in episodes {
        let place = *places.entry(&lead.signature).or_insert(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.episodes.push((lead, status)),
            None => groups.push(Group { lead, status, episodes: vec![(lead, status)], evidence: lead.evidence.last() }),
        }
    }
    groups
}

impl<'a> Group<'a> {
    /// Its episodes, without those that have ended while others go on.
    pub fn current(&self) -> impl Iterator<Item = &'a Alert> {
        self.episodes.iter().filter(|(_, status)| status.is_live() == self.status.is_live()).map(|(alert, _)| *alert)
    }

    pub fn hosts(&self) -> Vec<&'a str> {
        let mut seen = BTreeSet::new();
        self.current().filter_map(|episode| episode.host.as_deref()).filter(|host| seen.insert(*host)).collect()
    }

    pub fn messages(&self) -> u64 {
        self.current().map(|episode| episode.count).sum()
    }

    /// Its span of time, if it has one, and its extent.
    pub fn when(&self) -> String {
        let first = self.current().filter_map(|episode| episode.first_seen).min();
        let span = words::span(first, self.current().filter_map(|episode| episode.last_seen).max());
        span.map_or_else(|| self.extent(), |span| format!("{span}; {}", self.extent()))
    }

    /// `12 messages in 3 episodes; 1 more has ended`
    pub fn extent(&self) -> String {
        let (messages, current) = (count(self.messages(), "message"), self.current().count());
        let extent = if current > 1 { format!("{messages} in {}", count(current, "episode")) } else { messages };
        match self.episodes.len() - current {
            0 => extent,
            ended => format!("{extent}, and {} that ended", count(ended, "episode")),
        }
    }

    /// A rule may count a symptom's message among its steps, but its own messages say more.
    fn quote_apart_from(&mut self, symptoms: &[Self]) {
        let theirs = || symptoms.iter().flat_map(|symptom| &symptom.lead.evidence);
        let is_own = |own: &&Evidence| theirs().all(|other| (&other.source, other.line) != (&own.source, own.line));
        // The cause and the remedy quote captured values, so the message should be one that holds them.
        let has_captures = |own: &&Evidence| self.lead.captures.values().all(|value| own.text.contains(value));
        let is_timed = |own: &&Evidence| own.time.is_some() || self.lead.first_seen.is_none();
        let latest_first = || self.lead.evidence.iter().rev().filter(is_timed);
        let own = latest_first().filter(is_own).find(has_captures).or_else(|| latest_first().find(is_own));
        self.evidence = own.or_else(|| latest_first().find(has_captures)).or(self.evidence);
    }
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
    if evidence.is_from_object {
        // Its namespace and pod are those of the object that it is about.
        return component.clone();
    }
    let names: Vec<&str> = [component, namespace, pod, container].into_iter().filter_map(Option::as_deref).collect();
    (!names.is_empty()).then(|| names.join("/"))
}
