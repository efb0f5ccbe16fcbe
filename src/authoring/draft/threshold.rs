//! What the author asks of a draft's rule beyond its messages, and examples that meet it.

use crate::signature::{After, DEFAULT_WINDOW, Example, MAX_COUNT, Rule, Signature};
use crate::time::Period;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Threshold {
    /// Fire at this many lines within the window
    #[arg(long, value_name = "N", conflicts_with = "rule", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_COUNT)))]
    count: Option<u32>,
    /// Count the different values of this capture, of which the samples must have enough
    #[arg(long, value_name = "NAME", requires = "count")]
    pub distinct: Option<String>,
    /// The rule's window; for `--rule absent`, how long the line may stay away [default: 5m]
    #[arg(long, value_name = "DURATION")]
    within: Option<Period>,
}

impl Threshold {
    pub fn apply(&self, signature: &mut Signature) {
        signature.within = self.within.unwrap_or(DEFAULT_WINDOW);
        signature.distinct.clone_from(&self.distinct);
        if let (Rule::Match { count, .. }, Some(wanted)) = (&mut signature.rule, self.count) {
            *count = wanted;
            if matches!(signature.resolve.after, After::Quiet(quiet) if quiet < signature.within) {
                signature.resolve.after = After::Quiet(signature.within);
            }
        }
    }
}

/// The log, repeated as the signature needs it to be.
pub fn example_of(signature: &Signature, log: String) -> Example {
    let window = signature.within.as_micros();
    let (repeat, every) = match signature.rule {
        Rule::Absent(_) => (Some(2), Some(Period::micros(window.saturating_mul(2)))),
        Rule::Match { count: count @ 2.., .. } if signature.distinct.is_none() => {
            let longest = Period::micros(window / i64::from(count));
            (Some(count), Some(longest).filter(|gap| *gap < Period::seconds(1)))
        }
        _ => (None, None),
    };
    Example { log, repeat, every, ..Example::default() }
}
