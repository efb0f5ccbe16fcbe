//! Running a signature's examples through the same engine as a replay.

use std::collections::BTreeSet;
use std::io;

use super::relations::Relations;
use super::searcher_for;
use crate::alert::{Alert, Resolution};
use crate::authoring::explain::{Explainer, why_unmatched};
use crate::authoring::message;
use crate::authoring::parts::role_name;
use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::input::STANDARD_INPUT;
use crate::mask::Masker;
use crate::replay::{self, Options};
use crate::search::{CompiledMatcher, Role, Searcher, roles};
use crate::signature::{Definition, Example, Expectation, Rule, Signature};
use crate::time::Time;

/// 2026-01-01T00:00:00Z
const FIRST_REPEAT: Time = Time::from_micros(1_767_225_600_000_000);

/// A code, a message and a help.
type Failure = (&'static str, String, Option<String>);

pub fn run(
    definition: &Definition,
    expectation: Expectation,
    example: &Example,
    searcher: &Searcher,
    relations: &Relations,
) -> io::Result<Vec<Diagnostic>> {
    let signature = &definition.signature;
    let report = replay::run_on(searcher, source(example), &mut log(example).as_bytes())?;
    let (own, others): (Vec<&Alert>, Vec<&Alert>) =
        report.findings.iter().partition(|alert| alert.signature == signature.id);
    let failure = match expectation {
        Expectation::Quiet => own.first().map(|alert| fired(alert)),
        _ if own.is_empty() => Some(stayed_quiet(signature, example)?),
        Expectation::Resolves if own.iter().all(|alert| alert.resolved_by != Some(Resolution::Recovery)) => {
            Some(stayed_open(signature, example))
        }
        _ => wrong_captures(example, &own),
    };
    let error = |(code, message, help): Failure| definition.source.error(code, example.span, message).maybe_help(help);
    let mut faults = Vec::from_iter(failure.map(error));
    if expectation == Expectation::Fires {
        faults.extend(
            flapped(example, &own)
                .filter(|_| !matches!(signature.rule, Rule::Absent(_)))
                .map(|failure| error(failure).warning()),
        );
        let others: BTreeSet<&String> = others.iter().map(|alert| &alert.signature).collect();
        let unrelated =
            others.into_iter().filter(|id| !example.also.contains(id) && !relations.are_related(&signature.id, id));
        faults.extend(unrelated.map(|id| error(overlap(signature, id)).warning()));
    }
    Ok(faults)
}

pub fn alerts_of(searcher: &Searcher, example: &Example) -> io::Result<Vec<Alert>> {
    Ok(replay::run_on(searcher, source(example), &mut log(example).as_bytes())?.findings)
}

/// The messages of the example that match a step of the rule.
pub fn matching_lines(signature: &Signature, example: &Example) -> Vec<String> {
    let steps: Vec<_> = signature.rule.steps().iter().map(CompiledMatcher::new).collect();
    let messages = message::decode(source(example), &example.log).into_iter();
    let matching = messages.filter(|message| steps.iter().any(|step| step.run(&message.borrowed()).is_ok()));
    matching.map(|message| String::from_utf8_lossy(&message.text).into_owned()).collect()
}

fn source(example: &Example) -> &str {
    example.path.as_deref().unwrap_or(STANDARD_INPUT)
}

/// Repeats are stamped as `kubectl logs --timestamps` stamps lines.
fn log(example: &Example) -> String {
    let Some(repeats) = example.repeats() else { return example.log.clone() };
    let times = example
        .gaps()
        .scan(FIRST_REPEAT, |time, gap| Some(std::mem::replace(time, *time + gap)))
        .take(repeats as usize);
    times.flat_map(|time| example.log.lines().map(move |line| format!("{time} {line}\n"))).collect()
}

fn fired(alert: &Alert) -> Failure {
    let line = alert.evidence.last().and_then(|evidence| evidence.line).unwrap_or(1);
    let help = format!("its line {line} matches; ask for more with `contains`, or rule it out with `unless`");
    ("example-fired", format!("`{}` fires on this `quiet` example", alert.signature), Some(help))
}

/// A repeated log stands for one failure that lasts, which must be one alert for each key.
fn flapped(example: &Example, alerts: &[&Alert]) -> Option<Failure> {
    example.repeats()?;
    let ended = alerts.iter().find(|alert| alert.resolved_by.is_some())?;
    let times = alerts.iter().filter(|alert| (&alert.host, &alert.key) == (&ended.host, &ended.key)).count();
    let help = match ended.resolved_by {
        Some(Resolution::Recovery) => {
            "`resolve.match` matches a line of the failure itself; match one that proves recovery"
        }
        _ => "make `resolve.after` longer than the longest gap",
    };
    (times > 1).then(|| {
        (
            "example-flaps",
            format!("this one failure raises {times} alerts of `{}`", ended.signature),
            Some(help.to_owned()),
        )
    })
}

fn stayed_quiet(signature: &Signature, example: &Example) -> io::Result<Failure> {
    let help = match unmatched(signature, example, |role| matches!(role, Role::Step(_))) {
        Some(why) => why,
        None => shortfall(signature, example)?,
    };
    Ok(("example-quiet", format!("`{}` does not fire on this example", signature.id), Some(help)))
}

/// Why messages that match do not meet the rule.
fn shortfall(signature: &Signature, example: &Example) -> io::Result<String> {
    let explainer = Explainer::new(signature, Masker::default());
    let options = Options { inspector: Some(&explainer), ..Options::default() };
    replay::run_on_with(&searcher_for([signature]), source(example), &mut log(example).as_bytes(), &options)?;
    let cure = if matches!(signature.rule, Rule::Match { .. }) && signature.without.is_none() {
        "; see `repeat` and `every`"
    } else {
        ""
    };
    Ok(explainer.obstacle() + cure)
}

fn stayed_open(signature: &Signature, example: &Example) -> Failure {
    let help = unmatched(signature, example, |role| role == Role::Recovery).unwrap_or_else(|| {
        match signature.resolve.recovery {
            Some(_) => {
                "the recovery must come last, before `resolve.after` ends the alert, and agree on `key`".to_owned()
            }
            None => "add `resolve.match`".to_owned(),
        }
    });
    ("example-unresolved", format!("`{}` fires on this example, but does not recover", signature.id), Some(help))
}

/// The first of these matchers that matches no message, and what stops it.
fn unmatched(signature: &Signature, example: &Example, wanted: impl Fn(Role) -> bool) -> Option<String> {
    let messages = message::decode(source(example), &example.log);
    roles(signature).filter(|(role, _)| wanted(*role)).find_map(|(role, matcher)| {
        Some(format!("{} matches no line: {}", role_name(signature, role), why_unmatched(matcher, &messages)?))
    })
}

fn wrong_captures(example: &Example, alerts: &[&Alert]) -> Option<Failure> {
    let first_wrong =
        |alert: &Alert| example.captures.iter().find(|(name, value)| alert.captures.get(*name) != Some(value));
    let wrong: Vec<_> =
        alerts.iter().map(|alert| first_wrong(alert).zip(Some(&alert.captures))).collect::<Option<_>>()?;
    let ((name, expected), captures) = wrong.first()?;
    let (found, help) = match captures.get(*name) {
        Some(value) => (format!("`{value}`"), None),
        None => ("not captured".to_owned(), did_you_mean(name, captures.keys().map(String::as_str))),
    };
    Some(("example-captures", format!("`{name}` should be `{expected}`, but is {found}"), help))
}

fn overlap(signature: &Signature, other: &str) -> Failure {
    let help = format!("narrow one of them, tie them with `explains`, or if the log shows both add `also: [{other}]`");
    ("overlap", format!("this example of `{}` also fires the unrelated `{other}`", signature.id), Some(help))
}
