//! One signature on one host: the life of each key, from being counted through waiting and firing to its end.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::effects::Effects;
use super::episode::{Episode, Tally};
use super::placed::{Key, Seen, keys_agree};
use super::steps::Steps;
use super::threshold::{Threshold, Window};
use super::track::Track;
use super::vetoes::{Vetoes, cancels};
use super::{ClockId, Moment, Outcome};
use crate::alert::{Alert, Resolution, State};
use crate::search::Role;
use crate::signature::{After, Rule, Signature};
use crate::time::{Period, Time};

/// Ended episodes that a cause or symptom which fires late can still be tied to.
const MAX_ENDED: usize = 32;
/// Messages in the `count` windows of one signature on one host.
const MAX_COUNTED: usize = 20_000;

#[derive(Default, Serialize, Deserialize)]
pub struct HostState {
    #[serde(with = "super::as_pairs")]
    tracks: BTreeMap<Key, Track>,
    steps: Steps,
    vetoes: Vetoes,
    ended: VecDeque<Episode>,
    /// The messages that `count`, `for` or `grace` held back for good.
    #[serde(skip)]
    missed: Option<Tally>,
}

/// How many keys a watch may have.
#[derive(Clone, Copy)]
pub enum Room {
    /// This many, and a null key for the messages of any others.
    Keys(usize),
    None,
}

impl HostState {
    pub fn observe(&mut self, rule: &Signature, seen: Seen, uptime: Option<Period>, room: Room, effects: &mut Effects) {
        // A message that shows the failure is neither its recovery nor a reason against it.
        let Some(step) = seen.hit.parts.iter().find(|part| matches!(part.role, Role::Step(_))) else {
            self.catch_up(rule, &seen, effects);
            self.veto(rule, &seen, effects);
            return self.recover(rule, &seen, effects);
        };
        if let Some(uptime) = uptime.filter(|&uptime| rule.grace.is_some_and(|grace| uptime < grace)) {
            miss(&mut self.missed, &seen);
            return effects.decide(&seen, Outcome::InGrace(uptime));
        }
        let key = seen.key(&rule.key, &step.captures);
        let whole_key = key.iter().all(Option::is_some);
        let joined = if whole_key {
            self.join(rule, &key, &seen, effects)
        } else {
            self.join_latest(rule, &key, &seen, effects)
        };
        match rule.rule {
            Rule::Match { .. } if joined => {}
            Rule::Match { count, lasting, .. } => {
                self.count(
                    rule,
                    Threshold { count: count as usize, lasting, within: rule.within },
                    key,
                    &seen,
                    room,
                    effects,
                );
            }
            // Without its whole key, the message may also be a step of another alert.
            Rule::All(_) | Rule::Sequence(_) if joined && whole_key => {}
            Rule::All(_) | Rule::Sequence(_) => self.step(rule, &seen, room, effects),
        }
    }

    pub fn has_due(&self, rule: &Signature, clock: impl Fn(ClockId) -> Option<Time>) -> bool {
        self.tracks.values().any(|track| track.is_due(rule, clock(track.pulse().0)))
    }

    pub fn advance(&mut self, rule: &Signature, clock: impl Fn(ClockId) -> Option<Time>, effects: &mut Effects) {
        for (key, track) in self.take_where(|_, track| track.is_due(rule, clock(track.pulse().0))) {
            let now = clock(track.pulse().0);
            self.expire(rule, key.clone(), track, effects);
            self.settle(rule, &key, now, effects);
        }
    }

    pub fn reboot(&mut self, rule: &Signature, at: Moment, effects: &mut Effects) {
        self.advance(rule, |_| Some(at.time()), effects);
        let before = |track: &Track| track.pulse().1 <= at.time();
        self.abandon_where(|_, track| before(track), Resolution::Reboot, effects);
        if rule.resolve.after == After::Reboot {
            self.end_where(|episode| episode.tally.pulse.1 <= at.time(), (at, Resolution::Reboot), effects);
        }
    }

    pub fn finish(&mut self, rule: &Signature, effects: &mut Effects) {
        for (key, track) in self.take_where(|_, track| !matches!(track, Track::Open(_))) {
            self.expire(rule, key, track, effects);
        }
    }

    pub fn end_where(&mut self, chosen: impl Fn(&Episode) -> bool, end: (Moment, Resolution), effects: &mut Effects) {
        for (_, track) in self.take_where(|_, track| matches!(track, Track::Open(episode) if chosen(episode))) {
            if let Track::Open(episode) = track {
                self.end(episode, end, effects);
            }
        }
    }

    pub fn tracks(&self) -> usize {
        self.tracks.len()
    }

    pub fn clocks(&self) -> impl Iterator<Item = ClockId> {
        self.tracks.values().map(|track| track.pulse().0)
    }

    pub fn open(&self) -> impl Iterator<Item = &Episode> {
        self.tracks.values().filter_map(|track| if let Track::Open(episode) = track { Some(episode) } else { None })
    }

    /// Those that are open, and those that ended lately.
    pub fn episodes(&self) -> impl Iterator<Item = &Episode> {
        self.open().chain(&self.ended)
    }

    pub fn episodes_mut(&mut self) -> impl Iterator<Item = &mut Episode> {
        let open = self
            .tracks
            .values_mut()
            .filter_map(|track| if let Track::Open(episode) = track { Some(episode) } else { None });
        open.chain(&mut self.ended)
    }

    pub fn stored_mut(&mut self, episode: &Episode) -> Option<&mut Episode> {
        match self.tracks.get_mut(&episode.key) {
            Some(Track::Open(open)) if open.id == episode.id => Some(open),
            _ => self.ended.iter_mut().rfind(|ended| ended.id == episode.id),
        }
    }

    pub fn near_miss(&self, rule: &Signature) -> Option<Alert> {
        let tally = self.missed.clone()?;
        let episode = Episode::new(rule, tally.first.key(&rule.key, &tally.captures), tally);
        Some(Alert { state: State::Pending, ..episode.alert(rule) })
    }

    fn join(&mut self, rule: &Signature, key: &Key, seen: &Seen, effects: &mut Effects) -> bool {
        match self.tracks.get_mut(key) {
            Some(track) if track.is_due(rule, Some(seen.time())) => {
                self.settle(rule, key, Some(seen.time()), effects);
                self.join(rule, key, seen, effects)
            }
            Some(Track::Waiting { episode, .. } | Track::Open(episode)) => {
                episode.tally.add(seen);
                effects.decide(seen, Outcome::Joined);
                true
            }
            Some(Track::Counting(_)) | None => false,
        }
    }

    fn join_latest(&mut self, rule: &Signature, key: &Key, seen: &Seen, effects: &mut Effects) -> bool {
        self.catch_up(rule, seen, effects);
        let agreeing = self.tracks.values().filter_map(Track::episode).filter(|episode| keys_agree(&episode.key, key));
        let latest = agreeing.max_by_key(|episode| episode.tally.latest.order()).map(|episode| episode.key.clone());
        // A key that the message has outlived is gone after the first try, so the second looks further.
        latest
            .is_some_and(|latest| self.join(rule, &latest, seen, effects) || self.join_latest(rule, key, seen, effects))
    }

    fn count(
        &mut self,
        rule: &Signature,
        threshold: Threshold,
        key: Key,
        seen: &Seen,
        room: Room,
        effects: &mut Effects,
    ) {
        if threshold.count <= 1 && threshold.lasting.is_none() {
            self.meet(rule, key, Tally::new(seen), seen, room, effects);
            return;
        }
        let fits =
            matches!(room, Room::Keys(keys) if self.tracks.len() < keys.min(MAX_COUNTED / threshold.count.max(1)));
        if !fits && !self.tracks.contains_key(&key) {
            effects.overflow += 1;
            return effects.decide(seen, Outcome::Overflow);
        }
        let Track::Counting(window) =
            self.tracks.entry(key.clone()).or_insert_with(|| Track::Counting(Window::new(seen)))
        else {
            return;
        };
        match window.add(threshold, seen, |old| miss(&mut self.missed, old)) {
            Ok(tally) => _ = self.meet(rule, key, tally, seen, room, effects),
            Err(outcome) => effects.decide(seen, outcome),
        }
    }

    fn step(&mut self, rule: &Signature, seen: &Seen, room: Room, effects: &mut Effects) {
        let completion = match self.steps.add(rule, seen, &mut effects.overflow) {
            Ok(completion) => completion,
            Err(outcome) => return effects.decide(seen, outcome),
        };
        let (key, last) = (completion.key.clone(), &completion.last);
        self.settle(rule, &key, Some(last.time()), effects);
        if self.tracks.contains_key(&key) || self.meet(rule, key, completion.tally.clone(), last, room, effects) {
            self.steps.consume(&completion);
        }
    }

    /// The rule has been met by `last`. False if `without` spoke against it.
    fn meet(
        &mut self,
        rule: &Signature,
        mut key: Key,
        tally: Tally,
        last: &Seen,
        room: Room,
        effects: &mut Effects,
    ) -> bool {
        if let Some(veto) = self.vetoes.against(rule, last.time(), &key, &tally.captures) {
            effects.decide(last, Outcome::Cancelled(veto.clone()));
            return false;
        }
        if !self.tracks.contains_key(&key) && !matches!(room, Room::Keys(keys) if self.tracks.len() < keys) {
            effects.overflow += 1;
            effects.decide(last, Outcome::Overflow);
            key.fill(None);
            if self.join(rule, &key, last, effects) || matches!(room, Room::None) {
                return true;
            }
        }
        let episode = Episode::new(rule, key.clone(), tally);
        if rule.without.is_some() {
            effects.decide(last, Outcome::Waiting);
            self.tracks.insert(key, Track::Waiting { episode, met: last.time() });
        } else {
            self.fire(key, episode, effects);
        }
        true
    }

    fn veto(&mut self, rule: &Signature, seen: &Seen, effects: &mut Effects) {
        if seen.hit.part(Role::Without).is_none() {
            return;
        }
        let cancelled = |key: &Key, track: &Track| matches!(track, Track::Waiting { episode, met } if cancels(rule, seen, *met, key, &episode.tally.captures));
        for episode in self.take_where(cancelled).iter().filter_map(|(_, track)| track.episode()) {
            effects.decide(&episode.tally.latest, Outcome::Cancelled(seen.clone()));
        }
        self.vetoes.hold(rule, seen, &mut effects.overflow);
    }

    /// A recovery message that lacks the key ends every alert that it does not contradict.
    fn recover(&mut self, rule: &Signature, seen: &Seen, effects: &mut Effects) {
        let Some(part) = seen.hit.part(Role::Recovery) else { return };
        let key = seen.key(&rule.key, &part.captures);
        // Another source may be read late, and a recovery from before the latest failure ends nothing.
        let follows = |(clock_id, time): (ClockId, Time)| clock_id == seen.clock_id || time <= seen.time();
        self.abandon_where(
            |other, track| keys_agree(other, &key) && follows(track.pulse()),
            Resolution::Recovery,
            effects,
        );
        let recovered = |episode: &Episode| keys_agree(&episode.key, &key) && follows(episode.tally.pulse);
        self.end_where(recovered, (seen.at, Resolution::Recovery), effects);
    }

    fn abandon_where(&mut self, chosen: impl Fn(&Key, &Track) -> bool, reason: Resolution, effects: &mut Effects) {
        let abandoned = self.take_where(|key, track| matches!(track, Track::Waiting { .. }) && chosen(key, track));
        for episode in abandoned.iter().filter_map(|(_, track)| track.episode()) {
            effects.decide(&episode.tally.latest, Outcome::Abandoned(reason));
        }
    }

    /// Ends all that the message's own clock has outlived.
    fn catch_up(&mut self, rule: &Signature, seen: &Seen, effects: &mut Effects) {
        self.advance(rule, |clock_id| (clock_id == seen.clock_id).then(|| seen.time()), effects);
    }

    fn settle(&mut self, rule: &Signature, key: &Key, now: Option<Time>, effects: &mut Effects) {
        while self.tracks.get(key).is_some_and(|track| track.is_due(rule, now))
            && let Some((key, track)) = self.tracks.remove_entry(key)
        {
            self.expire(rule, key, track, effects);
        }
    }

    /// Moves on a track whose time is up.
    fn expire(&mut self, rule: &Signature, key: Key, track: Track, effects: &mut Effects) {
        match track {
            Track::Counting(window) => match (&mut self.missed, window.into_tally()) {
                (Some(missed), Some(more)) => missed.merge(&more),
                (missed, more) => *missed = missed.take().or(more),
            },
            Track::Waiting { episode, .. } => self.fire(key, episode, effects),
            Track::Open(episode) => {
                let at = episode.tally.latest.at.moved_to(episode.quiet_at(rule).unwrap_or(Time::MAX));
                self.end(episode, (at, Resolution::Quiet), effects);
            }
        }
    }

    fn fire(&mut self, key: Key, episode: Episode, effects: &mut Effects) {
        effects.decide(&episode.tally.latest, Outcome::Fired);
        effects.changes.push(episode.clone());
        self.tracks.insert(key, Track::Open(episode));
    }

    fn end(&mut self, mut episode: Episode, end: (Moment, Resolution), effects: &mut Effects) {
        effects.decide(&episode.tally.latest, Outcome::Resolved(end.1));
        episode.end = Some(end);
        if effects.keeps_ended {
            self.ended.drain(..(self.ended.len() + 1).saturating_sub(MAX_ENDED));
            self.ended.push_back(episode.clone());
        }
        effects.changes.push(episode);
    }

    fn take_where(&mut self, chosen: impl Fn(&Key, &Track) -> bool) -> Vec<(Key, Track)> {
        self.tracks.extract_if(.., |key, track| chosen(key, track)).collect()
    }
}

fn miss(missed: &mut Option<Tally>, seen: &Seen) {
    match missed {
        Some(tally) => tally.add(seen),
        None => *missed = Some(Tally::new(seen)),
    }
}
