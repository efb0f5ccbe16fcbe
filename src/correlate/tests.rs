use proptest::prelude::*;

use super::*;
use crate::alert::State as AlertState;
use crate::search::{Hit, Part};
use crate::testing::seeded;

/// A message as the tests write it: its second, the matcher that it matches, and the value of `k` if it has one.
type Message = (i64, Role, Option<u8>);

const A: Role = Role::Step(0);
const B: Role = Role::Step(1);

fn at(second: i64) -> Time {
    Time::default() + Period::seconds(second)
}

fn correlator(signatures: &str) -> Correlator {
    let catalogue = Catalogue::from_yaml("test", &format!("signatures:\n{signatures}"));
    Correlator::new(Arc::new(catalogue.unwrap_or_else(|faults| panic!("{faults}"))), 100)
}

fn hit(line: usize, (second, role, value): Message) -> PlacedHit {
    let captures = value.map(|value| ("k".into(), value.to_string().into())).into_iter().collect();
    let hit = Hit { parts: [Part { role, captures }].into(), line: Some(line as u64), ..Hit::default() };
    PlacedHit::new(Moment::Logged(at(second)), ClockId(0), None, "log".into(), hit)
}

fn feed(correlator: &mut Correlator, signature: usize, messages: &[Message]) {
    messages.iter().enumerate().for_each(|(line, message)| correlator.observe(signature, hit(line, *message)));
}

/// Each alert in its last state.
fn findings(correlator: &mut Correlator, end: i64) -> Vec<Alert> {
    correlator.finish(|_| Some(at(end)));
    let all = correlator.take_alerts().into_iter().chain(correlator.open_alerts());
    let mut last: Vec<_> =
        all.map(|alert| (alert.id.clone(), alert)).collect::<BTreeMap<_, _>>().into_values().collect();
    last.sort_by_key(|alert| (alert.first_seen, alert.key.clone(), alert.evidence[0].line));
    last
}

fn counts(signature: &str, messages: &[Message]) -> Vec<u64> {
    let mut correlator = correlator(signature);
    feed(&mut correlator, 0, messages);
    findings(&mut correlator, 0).iter().map(|alert| alert.count).collect()
}

#[test]
fn a_message_without_the_key_joins_the_latest_alert_or_opens_one() {
    let keyed = "- {id: s, match: {regex: '(?<k>a)'}, key: [k]}";
    assert_eq!(counts(keyed, &[(0, A, Some(1)), (1, A, Some(2)), (2, A, None)]), [1, 2]);
    assert_eq!(counts(keyed, &[(0, A, None), (1, A, None), (2, A, Some(1))]), [2, 1]);
}

#[test]
fn one_message_cannot_serve_two_steps() {
    let mut correlator = correlator("- {id: s, all: [a, b]}");
    let mut both = hit(1, (0, A, None));
    both.hit.parts.push(Part { role: B, captures: Vec::new() });
    correlator.observe(0, both.clone());
    assert_eq!(correlator.take_alerts(), []);
    correlator.observe(0, both);
    assert_eq!(correlator.take_alerts().len(), 1);
}

#[test]
fn a_sequence_is_found_when_its_sources_are_read_out_of_order() {
    let mut correlator = correlator("- {id: s, sequence: [a, b]}");
    correlator.observe(0, PlacedHit { clock_id: ClockId(1), ..hit(1, (10, B, None)) });
    correlator.observe(0, hit(1, (5, A, None)));
    assert_eq!(correlator.take_alerts()[0].first_seen, Some(at(5)));
}

#[test]
fn evidence_keeps_the_first_the_latest_and_every_step() {
    let mut correlator = correlator("- {id: s, all: [a, b]}");
    let messages: Vec<Message> = (0..60).map(|second| (second, if second == 30 { B } else { A }, None)).collect();
    feed(&mut correlator, 0, &messages);
    let [alert] = &findings(&mut correlator, 60)[..] else { panic!("not one alert") };
    let lines: Vec<_> = alert.evidence.iter().filter_map(|each| each.line).collect();
    assert_eq!((alert.count, lines.len(), lines[0], lines[9], lines.contains(&30)), (60, 10, 0, 59, true));
}

#[test]
fn a_reboot_cancels_a_wait_and_ends_only_what_waits_for_one() {
    let mut correlator = correlator(
        "- {id: waits, match: a, without: w}\n- {id: sticks, match: a, resolve: {after: reboot}}\n- {id: fades, match: a}",
    );
    (0..3).for_each(|signature| feed(&mut correlator, signature, &[(0, A, None)]));
    correlator.reboot(&None, Moment::Logged(at(10)), Some(at(5)));
    feed(&mut correlator, 1, &[(11, A, None)]);
    // Another log tells of the same boot.
    correlator.reboot(&None, Moment::Logged(at(20)), Some(at(4)));
    let ends: BTreeSet<_> = findings(&mut correlator, 30)
        .iter()
        .map(|alert| format!("{} {:?}", alert.signature, alert.resolved_by))
        .collect();
    assert_eq!(Vec::from_iter(ends), ["fades None", "sticks None", "sticks Some(Reboot)"]);
}

#[test]
fn grace_and_count_leave_one_near_miss() {
    let mut correlator = correlator("- {id: s, match: a, count: 2, within: 10s, grace: 1m}");
    correlator.set_boot_time(None, at(0));
    feed(&mut correlator, 0, &[(1, A, None), (2, A, None), (100, A, None), (200, A, None)]);
    assert_eq!(findings(&mut correlator, 200), []);
    assert_eq!(
        correlator.near_misses().map(|miss| (miss.state, miss.count)).collect::<Vec<_>>(),
        [(AlertState::Pending, 4)]
    );
}

#[test]
fn a_cause_explains_the_symptoms_that_it_overlaps() {
    let explained = |scope: &str, symptom_at, symptom_host: Option<&str>| {
        let mut correlator = correlator(&format!(
            "- {{id: cause, match: a, within: 1m, explains: [symptom], scope: {scope}}}\n- {{id: symptom, match: a, resolve: {{after: 10s}}}}"
        ));
        let mut both = [
            (0, hit(1, (1000, A, None))),
            (1, PlacedHit { host: symptom_host.map(Into::into), ..hit(1, (symptom_at, A, None)) }),
        ];
        both.sort_by_key(|(_, each)| each.time());
        for (signature, each) in both {
            correlator.advance(|_| Some(each.time()));
            correlator.observe(signature, each);
        }
        findings(&mut correlator, 9000).iter().any(|alert| alert.explained_by.as_deref() == Some("cause"))
    };
    assert_eq!([929, 930, 1600, 1601].map(|second| explained("host", second, None)), [false, true, true, false]);
    assert_eq!(["host", "cluster"].map(|scope| explained(scope, 1000, Some("n2"))), [false, true]);
}

#[test]
fn keys_past_the_limit_are_counted_under_a_null_key() {
    let mut correlator = correlator("- {id: storm, match: {regex: '(?<k>a)'}, key: [k]}\n- {id: other, match: b}");
    feed(&mut correlator, 0, &(0..250).map(|key| (0, A, Some(key))).collect::<Vec<_>>());
    feed(&mut correlator, 1, &[(0, A, None)]);
    let all = findings(&mut correlator, 0);
    assert_eq!((all.len(), all.iter().map(|alert| alert.count).sum::<u64>(), correlator.overflow()), (102, 251, 150));
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Match { count: usize, lasting: Option<i64> },
    All(u8),
    Sequence(u8),
}

#[derive(Clone, Copy, Debug)]
struct Model {
    shape: Shape,
    within: i64,
    quiet: i64,
    without: bool,
}

/// The key, the count, the first and last second, and the end.
type Summary = (u8, u64, i64, i64, Option<(i64, Resolution)>);

impl Model {
    fn steps(self) -> u8 {
        if let Shape::All(steps) | Shape::Sequence(steps) = self.shape { steps } else { 1 }
    }

    fn yaml(self) -> String {
        let steps = vec!["{regex: '(?<k>a)'}"; self.steps().into()].join(", ");
        let rule = match self.shape {
            Shape::Match { count, lasting } => {
                format!("match: {steps}, count: {count}{}", lasting.map(|s| format!(", for: {s}s")).unwrap_or_default())
            }
            Shape::All(_) => format!("all: [{steps}]"),
            Shape::Sequence(_) => format!("sequence: [{steps}]"),
        };
        let without = if self.without { ", without: w" } else { "" };
        format!(
            "- {{id: s, {rule}, key: [k], within: {}s, resolve: {{after: {}s, match: r}}{without}}}",
            self.within, self.quiet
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
            Shape::Match { count, lasting: Some(lasting) } => {
                let start = (1..pending.len())
                    .rfind(|&index| pending[index].0 - pending[index - 1].0 > self.within)
                    .unwrap_or(0);
                (window.len() >= count && now - pending[start].0 >= lasting)
                    .then(|| pending[start..].iter().map(|(second, _)| *second).collect())
            }
            Shape::All(steps) => {
                let others = (0..steps)
                    .filter(|step| *step != last_step)
                    .map(|step| window.iter().position(|(_, each)| *each == step));
                from(others.collect::<Option<Vec<_>>>()?.into_iter().min()?)
            }
            Shape::Sequence(steps) => {
                let mut rest = window[..window.len() - 1].iter();
                let in_order = (0..steps - 1).all(|step| rest.any(|(_, each)| *each == step));
                from(window.iter().position(|(_, step)| *step == 0)?).filter(|_| in_order && last_step == steps - 1)
            }
        }
    }

    /// Walks one key's messages a second at a time, keeping everything.
    fn run(self, key: u8, messages: &[Message], end: i64) -> Vec<Summary> {
        let (mut found, mut pending, mut vetoes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut episode, mut waits_until): (Option<Vec<i64>>, Option<i64>) = (None, None);
        let summary = |seconds: Vec<i64>, end| (key, seconds.len() as u64, seconds[0], seconds[seconds.len() - 1], end);
        for now in 0..=end {
            waits_until = waits_until.filter(|until| now <= *until && now < end);
            if let Some(seconds) =
                episode.take_if(|seconds| waits_until.is_none() && now > seconds[seconds.len() - 1] + self.quiet)
            {
                let quiet_at = seconds[seconds.len() - 1] + self.quiet;
                found.push(summary(seconds, Some((quiet_at, Resolution::Quiet))));
            }
            for (_, role, _) in messages.iter().filter(|(second, _, value)| *second == now && *value == Some(key)) {
                match (role, &mut episode) {
                    (Role::Step(_), Some(seconds)) => seconds.push(now),
                    (Role::Step(step), None) => {
                        pending.push((now, *step));
                        episode = self.met(&pending).filter(|_| vetoes.iter().all(|veto| now - veto > self.within));
                        if let Some(seconds) = &episode {
                            let unused = if matches!(self.shape, Shape::Match { .. }) {
                                0
                            } else {
                                pending.len() - seconds.len()
                            };
                            pending.truncate(unused);
                            waits_until = self.without.then_some(now + self.within);
                        }
                    }
                    (Role::Without | Role::Recovery, _) if waits_until.take().is_some() => episode = None,
                    (Role::Recovery, _) => {
                        found.extend(episode.take().map(|seconds| summary(seconds, Some((now, Resolution::Recovery)))))
                    }
                    (Role::Without, _) => {}
                }
                vetoes.extend((*role == Role::Without).then_some(now));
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
    (shape, 2..12_i64, 1..20_i64, any::<bool>()).prop_map(|(shape, within, quiet, without)| Model {
        shape,
        within,
        quiet,
        without,
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// Whenever time is advanced, and whenever the state is stored and restored, makes no difference.
    #[test]
    fn the_correlator_agrees_with_a_naive_model(
        model in model(),
        draws in prop::collection::vec((0..5_i64, 0..12_u8, 0..2_u8, 0..8_u8), 0..50),
        silence in 1..30_i64,
    ) {
        let mut subject = correlator(&model.yaml());
        let (mut now, mut messages, mut sent) = (0, Vec::new(), Vec::new());
        for (line, (gap, kind, key, interruption)) in draws.into_iter().enumerate() {
            now += gap;
            let role = match kind {
                0 => Role::Recovery,
                1 if model.without => Role::Without,
                _ => Role::Step(kind % model.steps()),
            };
            messages.push((now, role, Some(key)));
            subject.observe(0, hit(line, (now, role, Some(key))));
            if interruption < 3 {
                subject.advance(|_| Some(at(now)));
            } else if interruption == 3 {
                sent.extend(subject.take_alerts());
                subject.reload(subject.catalogue.clone());
            }
        }
        subject.alerts.splice(0..0, sent);
        let second = |time: Option<Time>| time.unwrap().as_micros() / 1_000_000;
        let summary = |alert: Alert| {
            let end = alert.resolved_by.map(|how| (second(alert.resolved_at), how));
            (alert.key["k"].as_ref().unwrap().parse().unwrap(), alert.count, second(alert.first_seen), second(alert.last_seen), end)
        };
        let mut actual: Vec<Summary> = findings(&mut subject, now + silence).into_iter().map(summary).collect();
        let mut expected: Vec<Summary> = (0..2).flat_map(|key| model.run(key, &messages, now + silence)).collect();
        [&mut actual, &mut expected].into_iter().for_each(|all| all.sort_by_key(|each| format!("{each:?}")));
        prop_assert_eq!(actual, expected);
    }
}

#[test]
fn a_long_wait_stores_only_the_text_of_its_evidence() {
    let mut correlator = correlator("- {id: s, match: a, count: 300, for: 1h}");
    for second in 0..250 {
        let mut message = hit(second as usize, (second, A, None));
        message.hit.text = format!("<message {second}>");
        correlator.observe(0, message);
    }
    assert_eq!(correlator.unsaved().next().unwrap().2.len(), 11);

    let mut restarted = correlator;
    restarted.reload(restarted.catalogue.clone());
    restarted.start_trace();
    restarted.observe(0, hit(250, (250, A, None)));
    assert!(matches!(restarted.take_trace()[0].outcome, Outcome::Counted { count: 251, .. }));
}
