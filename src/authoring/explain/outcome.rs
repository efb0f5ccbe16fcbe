//! The correlator's decisions, in words.

use crate::correlate::{Decision, Obstacle, Outcome};
use crate::signature::{Rule, Signature};
use crate::time::Period;

/// Orders outcomes by how near they came to an alert.
pub fn progress(outcome: &Outcome) -> (u8, usize, Period) {
    let (stage, count, period) = match outcome {
        Outcome::Resolved(_) | Outcome::Joined | Outcome::Waiting | Outcome::Restarted(_) => (0, 0, Period::ZERO),
        Outcome::NoValue | Outcome::Expected => (1, 0, Period::ZERO),
        Outcome::InGrace(uptime) => (1, 0, *uptime),
        Outcome::Counted { count, lasted } => (2, *count, *lasted),
        Outcome::Incomplete(Obstacle::Missing(steps)) => (3, usize::MAX - steps.len(), Period::ZERO),
        Outcome::Incomplete(_) => (4, 0, Period::ZERO),
        Outcome::Overflow | Outcome::Abandoned(_) | Outcome::Cancelled(_) => (5, 0, Period::ZERO),
        Outcome::Fired => (6, 0, Period::ZERO),
    };
    (stage, count, period)
}

pub fn describe(signature: &Signature, decision: &Decision) -> String {
    let within = signature.within;
    match &decision.outcome {
        Outcome::InGrace(uptime) => {
            format!("{} after boot is inside the grace of {}", rounded(*uptime), signature.grace.unwrap_or_default())
        }
        Outcome::Counted { count, lasted } => shortfall(signature, *count, *lasted),
        Outcome::Incomplete(obstacle) => incomplete(obstacle, within),
        Outcome::Waiting => format!("the rule is met, and waits {within} for `without`"),
        Outcome::Cancelled(by) => {
            let line = by.hit.line.map_or("a line".to_owned(), |line| format!("line {line}"));
            let source =
                if by.source == decision.message.source { String::new() } else { format!(" of {}", by.source) };
            format!("cancelled by {line}{source}, which matches `without`")
        }
        Outcome::Abandoned(reason) => format!("the wait for `without` was ended by {}", reason.as_str()),
        Outcome::NoValue => format!("not counted, as it has no {}", signature.distinct.as_deref().unwrap_or_default()),
        Outcome::Restarted(reason) => format!("a {} followed, so the count started again", reason.as_str()),
        Outcome::Expected => format!("seen; the next must come within {within}"),
        Outcome::Fired if matches!(signature.rule, Rule::Absent(_)) => {
            format!("fired, as no other came within {within}")
        }
        Outcome::Fired => "fired".to_owned(),
        Outcome::Joined => "counted in the same alert".to_owned(),
        Outcome::Resolved(reason) => format!("the alert resolved by {}", reason.as_str()),
        Outcome::Overflow => "there was no room for another key".to_owned(),
    }
}

fn shortfall(signature: &Signature, seen: usize, lasted: Period) -> String {
    let Rule::Match { count, lasting, .. } = signature.rule else { return String::new() };
    let what = signature.distinct.as_ref().map_or("lines".to_owned(), |name| format!("values of {name}"));
    let too_few = (seen < count as usize).then(|| format!("{seen} of {count} {what} within {}", signature.within));
    let too_short = lasting
        .filter(|needed| lasted < *needed)
        .map(|needed| format!("kept coming for {} of {needed}", rounded(lasted)));
    too_few.into_iter().chain(too_short).collect::<Vec<_>>().join(", and ")
}

fn incomplete(obstacle: &Obstacle, within: Period) -> String {
    match obstacle {
        Obstacle::Order => "every step has a line, but not in order".to_owned(),
        Obstacle::SameMessage => "one line matches two steps, and each needs its own".to_owned(),
        Obstacle::Apart(apart) => format!("the steps are {} apart, not within {within}", rounded(*apart)),
        Obstacle::Differs(name) => format!("{name} differs between the steps"),
        Obstacle::Missing(steps) => {
            let steps: Vec<String> = steps.iter().map(|step| format!("step {}", step + 1)).collect();
            format!("no line for {} within {within}", steps.join(" or "))
        }
    }
}

fn rounded(period: Period) -> Period {
    if period < Period::seconds(10) { period } else { Period::seconds(period.as_micros() / 1_000_000) }
}
