//! The rules as docs/signatures.md words them, done the slow and obvious way, and held against the correlator.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const HOSTS: u8 = 2;
const KEYS: u8 = 2;

#[derive(Clone, Copy, Debug)]
enum Shape {
    Match { count: usize, lasting: Option<i64>, distinct: bool },
    Absent,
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
    Message { role: Role, key: u8, value: u8 },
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
        let steps = vec!["{regex: '(?<k>a)(?<v>b)'}"; self.steps().into()].join(", ");
        let rule = match self.shape {
            Shape::Match { count, lasting, distinct } => {
                let distinct = if distinct { ", distinct: v" } else { "" };
                format!("match: {steps}, count: {count}{}{distinct}", optional("for", lasting))
            }
            Shape::Absent => format!("absent: {steps}"),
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

    fn is_distinct(self) -> bool {
        matches!(self.shape, Shape::Match { distinct: true, .. })
    }

    /// "Counts different values, not messages."
    fn count(self, messages: &[Line]) -> usize {
        if self.is_distinct() {
            BTreeSet::from_iter(messages.iter().map(|line| line.value)).len()
        } else {
            messages.len()
        }
    }

    /// The messages that meet the rule, if the last of `pending` does.
    fn met(self, pending: &[Line]) -> Option<Vec<Line>> {
        let last = *pending.last()?;
        let window: Vec<_> = pending.iter().copied().filter(|line| last.second - line.second <= self.within).collect();
        match self.shape {
            Shape::Absent => None,
            Shape::Match { count: 1, lasting: None, .. } => Some(vec![last]),
            Shape::Match { count, lasting: None, distinct } => {
                let is_repeated =
                    |index: usize| window[index + 1..].iter().any(|line| line.value == window[index].value);
                let counted = (0..window.len()).filter(|&index| !(distinct && is_repeated(index)));
                (self.count(&window) >= count).then(|| counted.map(|index| window[index]).collect())
            }
            // "Once messages have kept coming this long, with no gap longer than the window."
            Shape::Match { count, lasting: Some(lasting), .. } => {
                let is_after_gap = |&index: &usize| pending[index].second - pending[index - 1].second > self.within;
                let run = &pending[(1..pending.len()).rfind(is_after_gap).unwrap_or(0)..];
                (self.count(&window) >= count && last.second - run[0].second >= lasting).then(|| run.to_vec())
            }
            Shape::All(steps) => {
                let first_of = |step| window.iter().position(|line| line.step == step);
                let others = (0..steps).filter(|step| *step != last.step).map(first_of);
                Some(window[others.collect::<Option<Vec<_>>>()?.into_iter().min()?..].to_vec())
            }
            Shape::Sequence(steps) => {
                let mut rest = window[..window.len() - 1].iter();
                let in_order = (0..steps - 1).all(|step| rest.any(|line| line.step == step));
                let first = window.iter().position(|line| line.step == 0)?;
                (in_order && last.step == steps - 1).then(|| window[first..].to_vec())
            }
        }
    }

    /// Walks one key of one host a second at a time, keeping everything.
    fn run(self, host: u8, key: u8, entries: &[Entry], end: i64) -> Vec<Summary> {
        let mut walk = Walk { model: self, host, key, state: WalkState::default() };
        for now in 0..=end {
            let here = entries.iter().filter(|entry| (entry.0, entry.1) == (now, host));
            let happenings: Vec<_> = here.map(|entry| entry.2).collect();
            // A host that is down logs nothing, so the second of a reboot shows no absence.
            walk.pass_time(now, now == end, happenings.first() == Some(&Happening::Reboot));
            happenings.into_iter().for_each(|happening| walk.take(now, happening));
        }
        walk.end(None);
        walk.state.found
    }
}

/// A message that matched a step.
#[derive(Clone, Copy)]
struct Line {
    second: i64,
    step: u8,
    value: u8,
}

struct Walk {
    model: Model,
    host: u8,
    key: u8,
    state: WalkState,
}

#[derive(Default)]
struct WalkState {
    found: Vec<Summary>,
    pending: Vec<Line>,
    vetoes: Vec<i64>,
    episode: Option<Vec<Line>>,
    quiet_since: i64,
    waits_until: Option<i64>,
    /// For `absent`: the last message, and when the next is due.
    expected: Option<(Line, i64)>,
    booted: Option<i64>,
}

impl Walk {
    fn pass_time(&mut self, now: i64, is_end: bool, is_down: bool) {
        let state = &mut self.state;
        // "The end of a replay ends the wait."
        state.waits_until = state.waits_until.filter(|until| now <= *until && !is_end);
        if let Some((last, due)) = state.expected.take_if(|(_, due)| now > *due && !is_down) {
            (state.episode, state.quiet_since) = (Some(vec![last]), due);
        }
        let quiet_at = self.model.quiet.map(|quiet| state.quiet_since + quiet);
        if let Some(quiet_at) = quiet_at.filter(|&at| now > at && state.waits_until.is_none()) {
            self.end(Some((quiet_at, Resolution::Quiet)));
        }
    }

    fn take(&mut self, now: i64, happening: Happening) {
        let (model, state) = (self.model, &mut self.state);
        match happening {
            Happening::Message { key, .. } if key != self.key => {}
            Happening::Message { role: Role::Step(step), value, .. } => self.step(Line { second: now, step, value }),
            Happening::Message { role: Role::Without, .. } => {
                state.vetoes.push(now);
                state.episode.take_if(|_| state.waits_until.take().is_some());
            }
            Happening::Message { role: Role::Recovery, .. } => {
                state.expected = None;
                self.start_again();
                self.end(Some((now, Resolution::Recovery)));
            }
            Happening::Reboot => {
                state.booted = Some(now);
                state.expected = state.expected.map(|(last, _)| (last, now + model.grace.unwrap_or(0) + model.within));
                self.start_again();
                if model.quiet.is_none() {
                    self.end(Some((now, Resolution::Reboot)));
                }
            }
        }
    }

    fn step(&mut self, line: Line) {
        let (model, state, now) = (self.model, &mut self.state, line.second);
        if let Shape::Absent = model.shape {
            let excused_until = state.expected.map_or(0, |(_, due)| due);
            state.expected = Some((line, excused_until.max(now + model.within)));
            return self.end(Some((now, Resolution::Recovery)));
        }
        if state.booted.zip(model.grace).is_some_and(|(boot, grace)| now - boot < grace) {
            return;
        }
        state.quiet_since = now;
        if let Some(lines) = &mut state.episode {
            return lines.push(line);
        }
        state.pending.push(line);
        state.episode = model.met(&state.pending).filter(|_| state.vetoes.iter().all(|veto| now - veto > model.within));
        if let Some(lines) = &state.episode {
            let is_match = matches!(model.shape, Shape::Match { .. });
            state.pending.truncate(if is_match { 0 } else { state.pending.len() - lines.len() });
            state.waits_until = model.without.then_some(now + model.within);
        }
    }

    /// "A recovery or a reboot restarts `count` and `for`, and cancels a wait for `without`."
    fn start_again(&mut self) {
        let state = &mut self.state;
        state.pending.retain(|_| !matches!(self.model.shape, Shape::Match { .. }));
        state.episode.take_if(|_| state.waits_until.take().is_some());
    }

    fn end(&mut self, end: Option<(i64, Resolution)>) {
        if let Some(lines) = self.state.episode.take() {
            let (first, last) = (lines[0].second, lines[lines.len() - 1].second);
            self.state.found.push((self.host, self.key, self.model.count(&lines) as u64, first, last, end));
        }
    }
}

fn model() -> impl Strategy<Value = Model> {
    let shape = prop_oneof![
        (1..4_usize, prop::option::of(1..15_i64)).prop_map(|(count, lasting)| Shape::Match {
            count,
            lasting,
            distinct: false
        }),
        (2..4_usize, prop::option::of(1..15_i64)).prop_map(|(count, lasting)| Shape::Match {
            count,
            lasting,
            distinct: true
        }),
        Just(Shape::Absent),
        (2..4_u8).prop_map(Shape::All),
        (2..4_u8).prop_map(Shape::Sequence),
    ];
    (shape, 2..12_i64, prop::option::weighted(0.8, 1..20_i64), any::<bool>(), prop::option::weighted(0.2, 1..8_i64))
        .prop_map(|(shape, within, quiet, without, grace)| Model {
            shape,
            within,
            quiet,
            without: without && !matches!(shape, Shape::Absent),
            grace,
        })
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
    #![proptest_config(seeded(1500))]

    /// Whenever time is advanced, and whenever the state is stored and restored, makes no difference.
    #[test]
    fn the_correlator_agrees_with_the_manual(
        model in model(),
        draws in prop::collection::vec((0..3_i64, 0..HOSTS, 0..25_u8, 0..KEYS, 0..4_u8, 0..8_u8), 0..100),
        silence in 1..30_i64,
    ) {
        let mut correlator = correlator(&model.yaml());
        let (mut now, mut entries) = (0, Vec::new());
        for (line, (gap, host, kind, key, value, interruption)) in draws.into_iter().enumerate() {
            // Steps that capture one name must agree on it, so only `distinct` is given different values.
            let value = if model.is_distinct() { value } else { 0 };
            let happening = match kind {
                0 => Happening::Reboot,
                1 | 2 => Happening::Message { role: Role::Recovery, key, value },
                3 | 4 if model.without => Happening::Message { role: Role::Without, key, value },
                _ => Happening::Message { role: Role::Step(kind % model.steps()), key, value },
            };
            // A reboot takes time.
            now += gap + i64::from(happening == Happening::Reboot);
            entries.push((now, host, happening));
            let (clock_id, host) = (ClockId(host.into()), Some(host.to_string().into()));
            match happening {
                Happening::Reboot => correlator.reboot(&host, Moment::Logged(at(now)), Some(at(now - 1))),
                Happening::Message { role, key, value } => {
                    let mut message = PlacedHit { host, clock_id, ..hit(line, (now, role, Some(key))) };
                    let value = matches!(role, Role::Step(_)).then(|| ("v".into(), value.to_string().into()));
                    message.hit.parts[0].captures.extend(value);
                    correlator.observe(0, message);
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
