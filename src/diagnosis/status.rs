//! Whether an episode is still going on when the input ends, and how that is known.

use std::collections::BTreeSet;

use foldhash::HashMap;
use serde::Serialize;

use super::episode::{Episode, ObjectName, object_name};
use super::{Health, ObjectState, Run};
use crate::alert::Resolution;
use crate::severity::Severity;
use crate::signature::After;
use crate::time::{Period, Time};

/// Clocks differ a little, and a kubelet goes on complaining for a moment after a pod has become ready.
const SLACK: Period = Period::seconds(10);
/// A silence shorter than this says nothing, however fast the messages came.
const LEAST_SILENCE: Period = Period::seconds(60);
/// With fewer lines than this after a message, the input is an excerpt, and its author may have cut the repeats out.
const EXCERPT_LINES: u64 = 20;

/// Where a problem stands, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It fired, and nothing shows that it has ended.
    Active,
    /// Its message is there, but the input cannot show whether it lasts.
    Suspected,
    Over,
    Harmless,
}

/// An episode's standing, with the ground for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Its messages keep coming until the logs end.
    GoesOn,
    /// The object that it concerns is still in a bad state.
    ObjectUnwell,
    /// It has ended several times and come back each time, as in a crash loop.
    KeepsReturning,
    /// What followed from it is still going on.
    SymptomsGoOn,
    /// It fired, and its signature knows of no end to it so far.
    NotRecovered,
    /// Too few messages to fire, about an object that is still in a bad state.
    UnconfirmedButUnwell,
    /// The logs end before the messages could have been enough to fire.
    LogEndsFirst,
    /// Too few messages to fire, in a log with no times.
    NoTimes,
    Recovered,
    Rebooted,
    /// Its messages stopped while the logs went on.
    Stopped,
    ObjectWell,
    ObjectGone,
    Harmless,
    /// A near miss that came to nothing. It is no problem.
    Noise,
}

impl Standing {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Suspected => "suspected",
            Self::Over => "over",
            Self::Harmless => "harmless",
        }
    }

    pub fn is_live(self) -> bool {
        self <= Self::Suspected
    }
}

impl Status {
    pub fn standing(self) -> Standing {
        match self {
            Self::GoesOn | Self::ObjectUnwell | Self::KeepsReturning | Self::SymptomsGoOn | Self::NotRecovered => {
                Standing::Active
            }
            Self::UnconfirmedButUnwell | Self::LogEndsFirst | Self::NoTimes => Standing::Suspected,
            Self::Recovered | Self::Rebooted | Self::Stopped | Self::ObjectWell | Self::ObjectGone | Self::Noise => {
                Standing::Over
            }
            Self::Harmless => Standing::Harmless,
        }
    }

    pub fn is_live(self) -> bool {
        self.standing().is_live()
    }

    /// Follows "it", as in "it has recovered".
    pub const fn words(self) -> &'static str {
        match self {
            Self::GoesOn => "goes on to the end of the logs",
            Self::ObjectUnwell | Self::UnconfirmedButUnwell => "concerns an object that is still unwell",
            Self::KeepsReturning => "keeps coming back",
            Self::SymptomsGoOn => "has effects that go on",
            Self::NotRecovered => "shows no sign of recovery",
            Self::LogEndsFirst => "is still there when the logs end",
            Self::NoTimes => "is in a log with no times",
            Self::Recovered => "has recovered",
            Self::Rebooted => "ended with a reboot",
            Self::Stopped | Self::Noise => "stopped while the logs went on",
            Self::ObjectWell => "concerns an object that is well again",
            Self::ObjectGone => "concerns a pod that no longer exists",
            Self::Harmless => "is known to be harmless",
        }
    }
}

/// Gives each episode its status: first by its own messages, then by its siblings, then by the state of its object.
pub fn judge(episodes: &mut [Episode], run: &Run) {
    for episode in episodes.iter_mut() {
        episode.status = if episode.has_fired() { of_finding(episode) } else { of_near_miss(episode, run) };
    }
    compare_with_siblings(episodes);
    Objects::new(&run.objects).overrule(episodes);
    for episode in episodes.iter_mut().filter(|each| each.alert.severity == Severity::Info) {
        episode.status = if episode.status == Status::Noise { Status::Noise } else { Status::Harmless };
    }
}

fn of_finding(episode: &Episode) -> Status {
    /// From this many messages over this long, they have a rhythm even if the signature asked for none.
    const STEADY: (u64, Period) = (6, Period::seconds(20));
    let is_repeated = episode.alert.count > 1 && episode.length() >= SLACK;
    let has_rhythm = episode.has_threshold() || (episode.alert.count >= STEADY.0 && episode.length() >= STEADY.1);
    // Events are sent far more rarely than they are counted, so their rhythm cannot be told from the count.
    let ends_by_silence = matches!(episode.rule.resolve.after, After::Quiet(_)) && !episode.latest.is_from_object;
    match episode.alert.resolved_by {
        Some(Resolution::Reboot) => Status::Rebooted,
        Some(Resolution::Quiet) => Status::Stopped,
        Some(_) => Status::Recovered,
        None if episode.silence() <= longest_pause(episode) && is_repeated => Status::GoesOn,
        None if episode.silence() > longest_pause(episode) && has_rhythm && ends_by_silence => Status::Stopped,
        None => Status::NotRecovered,
    }
}

fn of_near_miss(episode: &Episode, run: &Run) -> Status {
    let lines_after = episode.latest_log.lines.saturating_sub(episode.latest.line.unwrap_or(0));
    let is_excerpt = run.logs.len() <= 1 && lines_after < EXCERPT_LINES;
    let patience = match episode.rule.within {
        within if is_excerpt || episode.latest.is_from_object => within,
        within => longest_pause(episode).min(within),
    };
    // Messages that kept coming for longer than the rule needs have had their chance, and were too few.
    let has_had_its_chance = episode.last > episode.start + episode.rule.within + lasting(episode);
    match episode.alert.last_seen {
        _ if episode.alert.resolved_by.is_some() || episode.silence() > patience || has_had_its_chance => Status::Noise,
        Some(_) => Status::LogEndsFirst,
        None => Status::NoTimes,
    }
}

fn lasting(episode: &Episode) -> Period {
    match episode.rule.rule {
        crate::signature::Rule::Match { lasting, .. } => lasting.unwrap_or_default(),
        _ => Period::ZERO,
    }
}

/// The longest silence that would still fit the rhythm of the messages so far.
///
/// A program that doubles its pause each time next waits about as long as all its pauses together, and one that retries
/// steadily waits about as long as on average. Both get ample room.
fn longest_pause(episode: &Episode) -> Period {
    let length = episode.length().as_micros();
    let average = length / i64::try_from(episode.alert.count.saturating_sub(1).max(1)).unwrap_or(i64::MAX);
    Period::micros(length.saturating_mul(2).min(average.saturating_mul(12))).max(LEAST_SILENCE)
}

/// Looks at the episodes of each signature, host and key together.
fn compare_with_siblings(episodes: &mut [Episode]) {
    let mut families: HashMap<_, Vec<usize>> = HashMap::default();
    for (place, Episode { alert, .. }) in episodes.iter().enumerate() {
        families.entry((&alert.signature, &alert.host, &alert.key)).or_default().push(place);
    }
    for mut family in families.into_values() {
        family.sort_by_key(|&place| episodes[place].last);
        let Some((&newest, older)) = family.split_last() else { continue };
        let older: Vec<_> = older.iter().map(|&place| &episodes[place]).collect();
        episodes[newest].status = among_siblings(&episodes[newest], &older);
    }
}

fn among_siblings(newest: &Episode, older: &[&Episode]) -> Status {
    match (newest.status, older) {
        // The same message came before and came to nothing, so it is part of this host's everyday noise.
        (Status::LogEndsFirst, [.., before]) if !before.has_fired() && newest.alert.count <= before.alert.count => {
            Status::Noise
        }
        (Status::Recovered, [.., first, second]) if first.has_fired() && second.has_fired() => {
            let pause = (newest.start - second.start).max(second.start - first.start);
            let is_a_loop = pause <= Period::minutes(6) && newest.end <= newest.last + pause + pause;
            if is_a_loop { Status::KeepsReturning } else { Status::Recovered }
        }
        (status, _) => status,
    }
}

/// The present state of objects, which counts for more than their history.
struct Objects<'a> {
    states: HashMap<ObjectName<'a>, &'a ObjectState>,
    /// The namespaces of which some pod's state is known.
    listed: BTreeSet<Option<&'a str>>,
}

impl<'a> Objects<'a> {
    fn new(objects: &'a [ObjectState]) -> Self {
        let mut states = HashMap::<_, &ObjectState>::default();
        for (name, state) in objects.iter().filter_map(|state| Some((object_name(&state.subject)?, state))) {
            // An object may be in the input twice, and the files come in no fixed order.
            let order = |state: &ObjectState| (state.observed, state.health, state.since);
            let known = states.entry(name).or_insert(state);
            *known = std::cmp::max_by_key(*known, state, |state| order(state));
        }
        let listed = states.keys().filter(|(kind, ..)| *kind == "Pod").map(|(_, namespace, _)| *namespace).collect();
        Self { states, listed }
    }

    fn overrule(&self, episodes: &mut [Episode]) {
        let mut latest_live: HashMap<ObjectName, Time> = HashMap::default();
        for episode in episodes.iter().filter(|each| each.status.is_live()) {
            if let Some(name) = episode.object() {
                latest_live.entry(name).and_modify(|time| *time = episode.last.max(*time)).or_insert(episode.last);
            }
        }
        for episode in episodes {
            let has_later_news = episode.object().and_then(|name| latest_live.get(&name)) > Some(&episode.last);
            let status = match episode.object().and_then(|name| self.states.get(&name)) {
                Some(state) if state.health == Health::Unwell => while_unwell(episode, state, has_later_news),
                Some(state) if has_got_over(episode, state) => Some(Status::ObjectWell),
                None if self.is_gone(episode) => Some(Status::ObjectGone),
                _ => self.node_has_got_over(episode).then_some(Status::ObjectWell),
            };
            episode.status = match status {
                Some(status) if status.is_live() => status,
                Some(_) if !episode.has_fired() => Status::Noise,
                Some(status) if episode.status.is_live() => status,
                _ => episode.status,
            };
        }
    }

    /// The input may list only some of a namespace's pods, so the messages must have stopped too.
    fn is_gone(&self, episode: &Episode) -> bool {
        let is_unlisted = matches!(episode.object(), Some(("Pod", namespace, _)) if self.listed.contains(&namespace));
        is_unlisted && episode.silence() > longest_pause(episode)
    }

    /// A node that has become ready has got over what came before, unless that is of a kind that stays.
    fn node_has_got_over(&self, episode: &Episode) -> bool {
        let node = episode.alert.host.as_deref().and_then(|host| self.states.get(&("Node", None, host)));
        let ready_since = node.filter(|node| node.health == Health::Well).and_then(|node| node.since);
        matches!(episode.rule.resolve.after, After::Quiet(_))
            && ready_since.is_some_and(|since| episode.alert.last_seen.is_some_and(|last| last <= since + SLACK))
    }
}

fn has_got_over(episode: &Episode, state: &ObjectState) -> bool {
    let is_older = |time: Time| episode.alert.last_seen.is_none_or(|last| last <= time + SLACK);
    match state.since {
        Some(since) if is_older(since) => episode.alert.last_seen.is_some() || !episode.is_self_reported(),
        // A pod can be ready and still log errors, but what others said of it has been overtaken.
        _ if episode.is_self_reported() => false,
        Some(_) => episode.silence() > longest_pause(episode),
        None => state.observed.is_none_or(is_older),
    }
}

/// An object in a bad state keeps its last message alive, however old, and so does a crashed container its last words.
fn while_unwell(episode: &Episode, state: &ObjectState, has_later_news: bool) -> Option<Status> {
    let belongs = state.since.is_none_or(|since| episode.last + LEAST_SILENCE >= since);
    let is_last_word = if episode.is_self_reported() { episode.ends_its_log() } else { !has_later_news };
    let is_alive = match episode.status {
        Status::Stopped | Status::Noise => {
            belongs && is_last_word && episode.alert.resolved_by != Some(Resolution::Recovery)
        }
        status => status.is_live(),
    };
    is_alive.then(|| if episode.has_fired() { Status::ObjectUnwell } else { Status::UnconfirmedButUnwell })
}
