//! What calls a failure off: a message that matches `without`, a recovery, or a reboot.

use super::HostState;
use crate::alert::Resolution;
use crate::correlate::effects::Effects;
use crate::correlate::episode::Episode;
use crate::correlate::placed::{ClockTime, Key, Moment, SharedHit, keys_agree};
use crate::correlate::trace::Outcome;
use crate::correlate::track::Track;
use crate::correlate::vetoes::cancels;
use crate::search::Role;
use crate::signature::{After, Rule, Signature};
use crate::time::Time;

impl HostState {
    /// The host was last known to be up at `down`, and is up again at `at`.
    pub fn reboot(&mut self, rule: &Signature, down: Option<Time>, at: Moment, effects: &mut Effects) {
        if let Rule::Absent(_) = rule.rule {
            self.advance(rule, |_| down, effects);
            self.excuse_absence(|_| Some(at.time() + rule.grace.unwrap_or_default()));
        }
        self.advance(rule, |_| Some(at.time()), effects);
        let before = |track: &Track| track.last_heard().time <= at.time();
        self.restart_counts(rule, |_, track| before(track), (at, Resolution::Reboot), effects);
        self.abandon_where(|_, track| before(track), Resolution::Reboot, effects);
        if rule.resolve.after == After::Reboot {
            self.end_where(|episode| episode.tally.last_heard.time <= at.time(), (at, Resolution::Reboot), effects);
        }
    }

    pub(super) fn veto(&mut self, rule: &Signature, message: &SharedHit, effects: &mut Effects) {
        if message.hit.part(Role::Without).is_none() {
            return;
        }
        let cancelled = |key: &Key, track: &Track| matches!(track, Track::Waiting { episode, met } if cancels(rule, message, *met, key, &episode.tally.captures));
        for episode in self.take_where(cancelled).iter().filter_map(|(_, track)| track.episode()) {
            effects.decide(&episode.tally.latest, Outcome::Cancelled(message.clone()));
        }
        self.vetoes.hold(rule, message, &mut effects.overflow);
    }

    /// A recovery message that lacks the key ends every alert that it does not contradict.
    pub(super) fn recover(&mut self, rule: &Signature, message: &SharedHit, effects: &mut Effects) {
        let Some(part) = message.hit.part(Role::Recovery) else { return };
        let key = message.key(&rule.key, &part.captures);
        // Another source may be read late, and a recovery from before the latest failure ends nothing.
        let follows = |heard: ClockTime| heard.clock == message.clock_id || heard.time <= message.time();
        let is_over = |other: &Key, track: &Track| keys_agree(other, &key) && follows(track.last_heard());
        self.restart_counts(rule, is_over, (message.at, Resolution::Recovery), effects);
        self.abandon_where(is_over, Resolution::Recovery, effects);
        // For `absent`, a recovery says that the message has stopped on purpose.
        self.tracks.retain(|other, track| !(matches!(track, Track::Expecting { .. }) && is_over(other, track)));
        let recovered = |episode: &Episode| keys_agree(&episode.key, &key) && follows(episode.tally.last_heard);
        self.end_where(recovered, (message.at, Resolution::Recovery), effects);
    }

    /// What `count` and `for` had so far becomes a near miss.
    fn restart_counts(
        &mut self,
        rule: &Signature,
        chosen: impl Fn(&Key, &Track) -> bool,
        end: (Moment, Resolution),
        effects: &mut Effects,
    ) {
        for (key, track) in self.take_where(|key, track| matches!(track, Track::Counting(_)) && chosen(key, track)) {
            let Track::Counting(window) = track else { continue };
            window.latest().inspect(|latest| effects.decide(latest, Outcome::Restarted(end.1)));
            effects.miss(rule, &key, || window.into_tally(), Some(end));
        }
    }

    /// Drops episodes that are waiting out `without`, so that they never fire.
    fn abandon_where(&mut self, chosen: impl Fn(&Key, &Track) -> bool, reason: Resolution, effects: &mut Effects) {
        let abandoned = self.take_where(|key, track| matches!(track, Track::Waiting { .. }) && chosen(key, track));
        for episode in abandoned.iter().filter_map(|(_, track)| track.episode()) {
            effects.decide(&episode.tally.latest, Outcome::Abandoned(reason));
        }
    }
}
