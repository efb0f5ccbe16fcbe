//! Which episodes the page has room for, and how much of each.

use foldhash::{HashMap, HashSet};

use crate::alert::{Alert, Evidence};
use crate::report::digest::{Digest, Group};

/// With the rest of the page, this keeps a must-gather's report small enough for any mail.
const ROOM_BYTES: usize = 1_000_000;
/// What an episode and a message take in JSON, besides their texts.
const EPISODE_BYTES: usize = 280;
const MESSAGE_BYTES: usize = 140;
/// Up to this many episodes, each host keeps its evidence of what is going on, even if the page grows past its room.
const MAX_ESSENTIAL: usize = 5000;

/// How much of an episode is shown. Each holds the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    OneMessage,
    NearbyLines,
    AllMessages,
}

/// Whom an episode speaks for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Voice {
    Signature,
    Host,
    Itself,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    GoingOn,
    Past,
    NearMiss,
}

/// Room is given out in this order. Each step takes the episodes up to that urgency and voice to that extent.
const STEPS: [(Urgency, Voice, Extent); 11] = [
    (Urgency::NearMiss, Voice::Signature, Extent::OneMessage),
    (Urgency::GoingOn, Voice::Host, Extent::OneMessage),
    (Urgency::GoingOn, Voice::Signature, Extent::NearbyLines),
    (Urgency::Past, Voice::Host, Extent::OneMessage),
    (Urgency::Past, Voice::Itself, Extent::OneMessage),
    (Urgency::GoingOn, Voice::Signature, Extent::AllMessages),
    (Urgency::Past, Voice::Signature, Extent::NearbyLines),
    (Urgency::NearMiss, Voice::Host, Extent::OneMessage),
    (Urgency::GoingOn, Voice::Itself, Extent::AllMessages),
    (Urgency::NearMiss, Voice::Itself, Extent::OneMessage),
    (Urgency::NearMiss, Voice::Itself, Extent::AllMessages),
];

struct Candidate<'a> {
    alert: &'a Alert,
    quoted: Option<&'a Evidence>,
    urgency: Urgency,
    voice: Voice,
}

/// By the id of each episode that is shown.
pub fn select<'a>(digest: &Digest<'a>) -> HashMap<&'a str, Extent> {
    let candidates = candidates(digest);
    let (mut chosen, mut stored, mut used) = (HashMap::default(), HashSet::default(), 0);
    for (urgency, voice, extent) in STEPS {
        for each in candidates.iter().filter(|each| each.urgency <= urgency && each.voice <= voice) {
            let had = chosen.get(each.alert.id.as_str()).copied();
            if had >= Some(extent) {
                continue;
            }
            let texts: HashSet<_> = each.shared_texts(extent).filter(|text| !stored.contains(text)).collect();
            let shared: usize = texts.iter().map(|text| json_bytes(text)).sum();
            let more = each.bytes(extent) - had.map_or(0, |had| each.bytes(had)) + shared;
            let speaks_for_host = each.voice == Voice::Host && each.urgency == Urgency::GoingOn;
            let is_essential = each.voice == Voice::Signature || (speaks_for_host && chosen.len() < MAX_ESSENTIAL);
            if used + more <= ROOM_BYTES || (is_essential && extent == Extent::OneMessage) {
                used += more;
                stored.extend(texts);
                chosen.insert(each.alert.id.as_str(), extent);
            }
        }
    }
    chosen
}

/// The one message that is shown of an episode, if there is room for no more.
pub fn quoted<'a>(group: &Group<'a>, episode: &'a Alert) -> Option<&'a Evidence> {
    if episode.id == group.lead.id { group.evidence } else { episode.evidence.last() }
}

fn candidates<'a>(digest: &Digest<'a>) -> Vec<Candidate<'a>> {
    let problems = digest.problems.iter().flat_map(|story| {
        let urgency = if story.problem.standing.is_live() { Urgency::GoingOn } else { Urgency::Past };
        [&story.cause].into_iter().chain(&story.symptoms).map(move |group| (group, urgency))
    });
    let mut candidates = Vec::new();
    for (group, urgency) in problems.chain(digest.noise.iter().map(|group| (group, Urgency::NearMiss))) {
        let mut hosts = HashSet::default();
        for &(alert, _) in &group.episodes {
            let voice = match hosts.insert(&alert.host) {
                _ if alert.id == group.lead.id => Voice::Signature,
                true => Voice::Host,
                false => Voice::Itself,
            };
            candidates.push(Candidate { alert, quoted: quoted(group, alert), urgency, voice });
        }
    }
    candidates
}

impl<'a> Candidate<'a> {
    fn messages(&self, extent: Extent) -> Vec<&'a Evidence> {
        if extent == Extent::AllMessages { Vec::from_iter(&self.alert.evidence) } else { Vec::from_iter(self.quoted) }
    }

    /// The page holds each of these once, however many episodes have it.
    fn shared_texts(&self, extent: Extent) -> impl Iterator<Item = &'a String> + use<'a> {
        let files = self.messages(extent).into_iter().map(|message| &message.source);
        self.alert.cause.iter().chain(&self.alert.remedy).chain(files)
    }

    fn bytes(&self, extent: Extent) -> usize {
        let nearby = self.quoted.and_then(|quoted| quoted.nearby_lines.as_deref());
        let nearby = nearby.filter(|_| extent >= Extent::NearbyLines);
        let nearby = nearby.into_iter().flat_map(|lines| lines.before.iter().chain(&lines.after));
        let own = [&self.alert.title].into_iter().chain(&self.alert.host).chain(self.alert.key.values().flatten());
        let messages = self.messages(extent).into_iter().map(|message| MESSAGE_BYTES + json_bytes(&message.text));
        EPISODE_BYTES + own.chain(nearby).map(|text| json_bytes(text)).chain(messages).sum::<usize>()
    }
}

/// Roughly what the text takes in the page, where some characters are escaped.
fn json_bytes(text: &str) -> usize {
    let width = |byte| match byte {
        b'<' | ..b' ' => 6,
        b'"' | b'\\' => 2,
        _ => 1,
    };
    text.bytes().map(width).sum()
}
