//! Corrects each episode's status by the present state of its object, which counts for more than its history.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::episode::{Episode, ObjectName, object_name};
use super::{Health, ObjectState, Run, Status};
use crate::alert::{Evidence, Resolution};
use crate::signature::After;
use crate::time::{Period, Time};

/// Clocks differ a little, and a kubelet goes on complaining for a moment after a pod has become ready.
const SLACK: Period = Period::seconds(10);
/// A message may come this long before the bad state that it leads to.
const FOREWARNING: Period = Period::minutes(1);

pub struct Objects<'a> {
    states: HashMap<ObjectName<'a>, &'a ObjectState>,
    /// The namespaces of which some pod's state is known.
    listed: BTreeSet<Option<&'a str>>,
    overtaken: &'a BTreeSet<(String, u64, Time)>,
}

impl<'a> Objects<'a> {
    pub fn new(run: &'a Run) -> Self {
        let mut states = HashMap::<_, &ObjectState>::default();
        for (name, state) in run.objects.iter().filter_map(|state| Some((object_name(&state.subject)?, state))) {
            // An object may be in the input twice, and the files come in no fixed order.
            let order = |state: &ObjectState| (state.observed, state.health, state.since);
            let known = states.entry(name).or_insert(state);
            *known = std::cmp::max_by_key(*known, state, |state| order(state));
        }
        let listed = states.keys().filter(|(kind, ..)| *kind == "Pod").map(|(_, namespace, _)| *namespace).collect();
        Self { states, listed, overtaken: &run.overtaken }
    }

    pub fn overrule(&self, episodes: &mut [Episode]) {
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
                None if episode.alert.evidence.iter().all(|each| self.is_overtaken(each)) => Some(Status::Recovered),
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

    fn is_overtaken(&self, evidence: &Evidence) -> bool {
        let place = |line| (evidence.source.to_string(), line, evidence.sort_time);
        evidence.is_from_object && evidence.line.is_some_and(|line| self.overtaken.contains(&place(line)))
    }

    /// The input may list only some of a namespace's pods, so the messages must have stopped too.
    fn is_gone(&self, episode: &Episode) -> bool {
        let is_unlisted = matches!(episode.object(), Some(("Pod", namespace, _)) if self.listed.contains(&namespace));
        is_unlisted && episode.silence() > episode.longest_pause()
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
        Some(_) => episode.silence() > episode.longest_pause(),
        None => state.observed.is_none_or(is_older),
    }
}

/// An object in a bad state keeps its last message alive, however old, and so does a crashed container its last words.
fn while_unwell(episode: &Episode, state: &ObjectState, has_later_news: bool) -> Option<Status> {
    let belongs = state.since.is_none_or(|since| episode.last + FOREWARNING >= since);
    let is_last_word = if episode.is_self_reported() { episode.ends_its_log() } else { !has_later_news };
    let is_alive = match episode.status {
        Status::Stopped | Status::RunsAgain | Status::Noise => {
            belongs && is_last_word && episode.alert.resolved_by != Some(Resolution::Recovery)
        }
        status => status.is_live(),
    };
    is_alive.then(|| if episode.has_fired() { Status::ObjectUnwell } else { Status::UnconfirmedButUnwell })
}
