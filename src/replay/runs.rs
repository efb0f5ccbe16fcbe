//! Sorts logs into runs: the CI jobs, collections or clusters that must not resolve or explain each other.
//!
//! One bundle has quiet logs that end early and short ones that begin late, so times alone cannot part its logs. Paths
//! can: sibling folders that hold the same kinds of log are *collections*, each of a node or of a whole run.
//! Collections then belong to one run if they overlap in time, unless both hold their own version of one host's log.

use std::collections::{BTreeMap, BTreeSet};

use crate::correlate::Host;
use crate::record::Context;
use crate::time::{Period, Time};

/// How far below the inputs' common folder collections are looked for.
const MAX_DEPTH: usize = 3;
/// Collections with no more than this between them are of one incident.
const MAX_GAP: Period = Period::minutes(10);
/// Each run has a correlator. Any further collections join the last run.
const MAX_RUNS: usize = 500;

/// What is known of one log.
pub struct LogFacts<'a> {
    pub name: &'a str,
    pub context: &'a Context,
    pub first: Option<Time>,
    /// How far it reaches for each host that it holds.
    pub ends: &'a [(Host, Time)],
}

/// The number of each log's run, counted from 0 in order of time.
pub fn assign(logs: &[LogFacts]) -> Vec<usize> {
    let paths = logs.iter().map(|log| log.name.split('/').collect::<Vec<_>>()).collect::<Vec<_>>();
    let (mut found, mut rest) = (Vec::new(), Vec::new());
    Tree { logs, paths: &paths }.split((0..logs.len()).collect(), 0, MAX_DEPTH, &mut found, &mut rest);
    let mut collections: Vec<_> = found
        .into_iter()
        .chain([rest])
        .filter(|each| !each.is_empty())
        .map(|each| Collection::of(each, logs))
        .collect();
    collections.sort_by_key(|each| (each.span.is_none(), each.span));

    let mut runs: Vec<Collection> = Vec::new();
    for collection in collections {
        let is_full = runs.len() >= MAX_RUNS;
        match runs.iter_mut().rev().find(|run| is_full || run.goes_with(&collection)) {
            Some(run) => run.absorb(collection),
            None => runs.push(collection),
        }
    }
    let mut numbers = vec![0; logs.len()];
    for (number, run) in runs.iter().enumerate() {
        run.logs.iter().for_each(|&log| numbers[log] = number);
    }
    numbers
}

struct Tree<'a> {
    logs: &'a [LogFacts<'a>],
    paths: &'a [Vec<&'a str>],
}

/// A log's file name and writer, without the names that differ from one cluster to the next.
type Kind<'a> = (&'a str, [Option<&'a str>; 3]);

fn kind<'a>(log: &LogFacts<'a>) -> Kind<'a> {
    let Context { component, namespace, container, .. } = log.context;
    (log.name.rsplit('/').next().unwrap_or_default(), [component, namespace, container].map(Option::as_deref))
}

impl Tree<'_> {
    /// Divides logs whose paths agree before part number `at` into collections, and puts the others in `rest`.
    fn split(&self, logs: Vec<usize>, at: usize, depth: usize, found: &mut Vec<Vec<usize>>, rest: &mut Vec<usize>) {
        let has_files_here = logs.iter().any(|&log| self.paths[log].len() <= at + 1);
        if self.are_numbered_alike(&logs, at) {
            return found.extend(logs.into_iter().map(|log| vec![log]));
        }
        if depth == 0 || logs.is_empty() || has_files_here {
            return rest.extend(logs);
        }
        let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        logs.into_iter().for_each(|log| folders.entry(self.paths[log][at]).or_default().push(log));
        let folders: Vec<_> = folders.into_values().collect();
        if self.are_alike(&folders) {
            return found.extend(folders);
        }
        let depth = if folders.len() == 1 { depth } else { depth - 1 };
        folders.into_iter().for_each(|folder| self.split(folder, at + 1, depth, found, rest));
    }

    /// Whether a folder holds only files like `job-7.log` and `job-8.log`. A rotation has its number after `.log`, or a
    /// date for a number, and the logs of a container have no other name.
    fn are_numbered_alike(&self, logs: &[usize], at: usize) -> bool {
        let words = |&log: &usize| {
            let [name] = self.paths[log].get(at..)? else { return None };
            let stem = name.strip_suffix(".log").or_else(|| name.strip_suffix(".txt"))?;
            let words = stem.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_date = matches!(stem.len() - words.len(), 8 | 10 | 14) && stem[words.len()..].starts_with("20");
            let is_named = !words.is_empty() && !words.ends_with('.') && !words.contains(|c: char| c.is_ascii_digit());
            (is_named && !is_date && words != stem && self.logs[log].context.pod.is_none()).then_some(words)
        };
        let all: BTreeSet<_> = logs.iter().map(words).collect();
        all.len() == 1 && !all.contains(&None)
    }

    /// Whether most folders have most of their kinds of log in common with another. The pods of a workload have too,
    /// but a pod is no collection.
    fn are_alike(&self, folders: &[Vec<usize>]) -> bool {
        let is_one_pod = |folder: &Vec<usize>| {
            let pods: BTreeSet<_> = folder.iter().map(|&log| &self.logs[log].context.pod).collect();
            pods.len() == 1 && !pods.contains(&None)
        };
        let kinds: Vec<BTreeSet<_>> =
            folders.iter().map(|folder| folder.iter().map(|&log| kind(&self.logs[log])).collect()).collect();
        let mut holders: BTreeMap<Kind, usize> = BTreeMap::new();
        kinds.iter().flatten().for_each(|kind| *holders.entry(*kind).or_default() += 1);
        let is_like_another =
            |own: &&BTreeSet<Kind>| 2 * own.iter().filter(|kind| holders[*kind] > 1).count() >= own.len();
        !folders.iter().any(is_one_pod) && 2 * kinds.iter().filter(is_like_another).count() > folders.len()
    }
}

struct Collection<'a> {
    logs: Vec<usize>,
    span: Option<(Time, Time)>,
    /// When each log of a known host begins.
    beginnings: BTreeMap<(&'a str, Kind<'a>, Option<&'a str>), Time>,
}

impl<'a> Collection<'a> {
    fn of(members: Vec<usize>, logs: &[LogFacts<'a>]) -> Self {
        let (mut times, mut beginnings) = (Vec::new(), BTreeMap::new());
        for log in members.iter().map(|&log| &logs[log]) {
            times.extend(log.ends.iter().map(|(_, end)| *end).chain(log.first));
            for (host, first) in log.ends.iter().filter_map(|(host, _)| host.as_deref().zip(log.first)) {
                beginnings.insert((host, kind(log), log.context.pod.as_deref()), first);
            }
        }
        let span = times.iter().copied().min().zip(times.iter().copied().max());
        Self { logs: members, span, beginnings }
    }

    fn goes_with(&self, other: &Self) -> bool {
        let mut shared =
            other.beginnings.iter().filter_map(|(log, first)| Some((self.beginnings.get(log)?, first))).peekable();
        if shared.peek().is_some() {
            // A log that begins alike in both was collected twice. Otherwise two machines had one name.
            return shared.any(|(one, other)| one == other);
        }
        // With no names of hosts to tell them apart, collections that follow one another are rather two runs.
        let gap = if self.beginnings.is_empty() || other.beginnings.is_empty() { Period::ZERO } else { MAX_GAP };
        self.span.zip(other.span).is_none_or(|(own, other)| other.0 <= own.1 + gap && own.0 <= other.1 + gap)
    }

    fn absorb(&mut self, other: Self) {
        self.logs.extend(other.logs);
        self.beginnings.extend(other.beginnings);
        self.span =
            [self.span, other.span].into_iter().flatten().reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
    }
}
