//! The rules as docs/signatures.md words them, done the slow and obvious way, and held against the correlator.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const HOSTS: u8 = 2;
const KEYS: u8 = 2;

#[derive(Clone, Copy, Debug)]
enum Shape {
    Match { count: usize, lasting: Option<i64> },
    All(u8),
    Sequence(u8),
}

/// A signature, with its periods in seconds.
#[derive(Clone, Copy, Debug)]
struct Model {
    shape: Shape,
    within: i64,
    /// `None` is `after: reboot`.
    quiet: Option<i64>,
    without: bool,
    grace: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Happening {
    Message { role: Role, key: u8 },
    Reboot,
}

/// The second, the host, and what happened there.
type Entry = (i64, u8, Happening);

/// The host, the key, the count, the first and last second, and the end.
type Summary = (u8, u8, u64, i64, i64, Option<(i64, Resolution)>);

impl Model {
    fn steps(self) -> u8 {
        if let Shape::All(steps) | Shape::Sequence(steps) = self.shape { steps } else { 1 }
    }

    fn yaml(self) -> String {
        let optional = |key: &str, seconds: Option<i64>| seconds.map(|s| format!(", {key}: {s}s")).unwrap_or_default();
        let steps = vec!["{regex: '(?<k>a)'}"; self.steps().into()].join(", ");
        let rule = match self.shape {
            Shape::Match { count, lasting } => format!("match: {steps}, count: {count}{}", optional("for", lasting)),
            Shape::All(_) => format!("all: [{steps}]"),
            Shape::Sequence(_) => format!("sequence: [{steps}]"),
        };
        let (within, grace) = (self.within, optional("grace", self.grace));
        let after = self.quiet.map_or("reboot".to_owned(), |seconds| format!("{seconds}s"));
        let without = if self.without { ", without: w" } else { "" };
        format!(
            "- {{id: s, {rule}, key: [k], within: {within}s, resolve: {{after: {after}, match: r}}{without}{grace}}}"
        )
    }

    /// The seconds of the messages that meet the rule, if the last of `pending` does.
    fn met(self, pending: &[(i64, u8)]) -> Option<Vec<i64>> {
        let &(now, last_step) = pending.last()?;
        let window: Vec<_> = pending.iter().copied().filter(|(second, _)| now - second <= self.within).collect();
        let from = |start: usize| Some(window[start..].iter().map(|(second, _)| *second).collect());
        match self.shape {
            Shape::Match { count: 1, lasting: None } => Some(vec![now]),
            Shape::Match { count, lasting: None } => from(0).filter(|_| window.len() >= count),
            // "Once messages have kept coming this long, with no gap longer than the window."
            Shape::Match { count, lasting: Some(lasting) } => {
                let is_after_gap = |&index: &usize| pending[index].0 - pending[index - 1].0 > self.within;
                let run = &pending[(1..pending.len()).rfind(is_after_gap).unwrap_or(0)..];
                (window.len() >= count && now - run[0].0 >= lasting).then(|| run.iter().map(|each| each.0).collect())
            }
            Shape::All(steps) => {
                let first_of = |step| window.iter().position(|(_, each)| *each == step);
                let others = (0..steps).filter(|step| *step != last_step).map(first_of);
                from(others.collect::<Option<Vec<_>>>()?.into_iter().min()?)
            }
            Shape::Sequence(steps) => {
                let mut rest = window[..window.len() - 1].iter();
                let in_order = (0..steps - 1).all(|step| rest.any(|(_, each)| *each == step));
                from(window.iter().position(|(_, step)| *step == 0)?).filter(|_| in_order && last_step == steps - 1)
            }
        }
    }

    /// Walks one key of one host a second at a time, keeping everything.
    fn run(self, host: u8, key: u8, entries: &[Entry], end: i64) -> Vec<Summary> {
        let (mut found, mut pending, mut vetoes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut episode, mut waits_until, mut booted): (Option<Vec<i64>>, Option<i64>, Option<i64>) =
            Default::default();
        let last = |seconds: &[i64]| seconds[seconds.len() - 1];
        let summary = |seconds: Vec<i64>, end| (host, key, seconds.len() as u64, seconds[0], last(&seconds), end);
        for now in 0..=end {
            // "The end of a replay ends the wait."
            waits_until = waits_until.filter(|until| now <= *until && now < end);
            if let Some(quiet) = self.quiet.filter(|_| waits_until.is_none())
                && let Some(seconds) = episode.take_if(|seconds| now > last(seconds) + quiet)
            {
                let quiet_at = last(&seconds) + quiet;
                found.push(summary(seconds, Some((quiet_at, Resolution::Quiet))));
            }
            for &(.., happening) in entries.iter().filter(|entry| (entry.0, entry.1) == (now, host)) {
                let mut ending = None;
                match happening {
                    Happening::Message { key: other, .. } if other != key => {}
                    Happening::Message { role: Role::Step(_), .. }
                        if booted.zip(self.grace).is_some_and(|(boot, grace)| now - boot < grace) => {}
                    Happening::Message { role: Role::Step(step), .. } => match &mut episode {
                        Some(seconds) => seconds.push(now),
                        None => {
                            pending.push((now, step));
                            episode = self.met(&pending).filter(|_| vetoes.iter().all(|veto| now - veto > self.within));
                            if let Some(seconds) = &episode {
                                let is_match = matches!(self.shape, Shape::Match { .. });
                                pending.truncate(if is_match { 0 } else { pending.len() - seconds.len() });
                                waits_until = self.without.then_some(now + self.within);
                            }
                        }
                    },
                    Happening::Message { role: Role::Without, .. } => {
                        vetoes.push(now);
                        episode.take_if(|_| waits_until.take().is_some());
                    }
                    Happening::Message { role: Role::Recovery, .. } => {
                        episode.take_if(|_| waits_until.take().is_some());
                        ending = Some(Resolution::Recovery);
                    }
                    Happening::Reboot => {
                        episode.take_if(|_| waits_until.take().is_some());
                        booted = Some(now);
                        ending = self.quiet.is_none().then_some(Resolution::Reboot);
                    }
                }
                found.extend(ending.and_then(|how| Some(summary(episode.take()?, Some((now, how))))));
            }
        }
        found.into_iter().chain(episode.map(|seconds| summary(seconds, None))).collect()
    }
}

fn model() -> impl Strategy<Value = Model> {
    let shape = prop_oneof![
        (1..4_usize, prop::option::of(1..15_i64)).prop_map(|(count, lasting)| Shape::Match { count, lasting }),
        (2..4_u8).prop_map(Shape::All),
        (2..4_u8).prop_map(Shape::Sequence),
    ];
    (shape, 2..12_i64, prop::option::weighted(0.8, 1..20_i64), any::<bool>(), prop::option::weighted(0.2, 1..8_i64))
        .prop_map(|(shape, within, quiet, without, grace)| Model { shape, within, quiet, without, grace })
}

/// What a new process would have, with nothing but the stored rows.
fn restarted(old: Correlator) -> Correlator {
    fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(row: T) -> T {
        serde_json::from_str(&serde_json::to_string(&row).unwrap()).unwrap()
    }
    let mut new = Correlator::new(old.catalogue.clone(), 100);
    for (id, rows, messages) in old.unsaved() {
        let rows = stored::Signature { hosts: through_json(rows.hosts), tracks: through_json(rows.tracks) };
        let message = |(number, message): (_, Arc<PlacedHit>)| {
            (number, Arc::new(PlacedHit::from_stored(number, through_json(message.to_stored()))))
        };
        new.restore(id, rows, &messages.into_iter().map(message).collect());
    }
    (new.boots, new.alerts) = (old.boots, old.alerts);
    new
}

fn summary(alert: Alert) -> Summary {
    let second = |time: Option<Time>| time.unwrap().as_micros() / 1_000_000;
    let number = |text: &Option<String>| text.as_ref().unwrap().parse().unwrap();
    let end = alert.resolved_by.map(|how| (second(alert.resolved_at), how));
    (number(&alert.host), number(&alert.key["k"]), alert.count, second(alert.first_seen), second(alert.last_seen), end)
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// Whenever time is advanced, and whenever the state is stored and restored, makes no difference.
    #[test]
    fn the_correlator_agrees_with_the_manual(
        model in model(),
        draws in prop::collection::vec((0..3_i64, 0..HOSTS, 0..25_u8, 0..KEYS, 0..8_u8), 0..100),
        silence in 1..30_i64,
    ) {
        let mut correlator = correlator(&model.yaml());
        let (mut now, mut entries) = (0, Vec::new());
        for (line, (gap, host, kind, key, interruption)) in draws.into_iter().enumerate() {
            let happening = match kind {
                0 => Happening::Reboot,
                1 | 2 => Happening::Message { role: Role::Recovery, key },
                3 | 4 if model.without => Happening::Message { role: Role::Without, key },
                _ => Happening::Message { role: Role::Step(kind % model.steps()), key },
            };
            // A reboot takes time.
            now += gap + i64::from(happening == Happening::Reboot);
            entries.push((now, host, happening));
            let (clock_id, host) = (ClockId(host.into()), Some(host.to_string().into()));
            match happening {
                Happening::Reboot => correlator.reboot(&host, Moment::Logged(at(now)), Some(at(now - 1))),
                Happening::Message { role, key } => {
                    correlator.observe(0, PlacedHit { host, clock_id, ..hit(line, (now, role, Some(key))) });
                }
            }
            match interruption {
                0..3 => correlator.advance(|_| Some(at(now))),
                3 => correlator = restarted(correlator),
                _ => {}
            }
        }
        let end = now + silence;
        let mut actual: Vec<Summary> = findings(&mut correlator, end).into_iter().map(summary).collect();
        let tracks = (0..HOSTS).flat_map(|host| (0..KEYS).map(move |key| (host, key)));
        let mut expected: Vec<Summary> = tracks.flat_map(|(host, key)| model.run(host, key, &entries, end)).collect();
        [&mut actual, &mut expected].into_iter().for_each(|all| all.sort_by_key(|each| format!("{each:?}")));
        prop_assert_eq!(actual, expected);
    }
}
