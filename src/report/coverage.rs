//! What was read, and what was not, in sentences.

use std::collections::BTreeMap;

use super::{Inputs, Report};
use crate::words::{self, count};

pub fn sentences(report: &Report) -> Vec<String> {
    let inputs @ Inputs { files, bytes, lines, .. } = &report.inputs;
    let span = words::span(inputs.first_time, inputs.last_time).unwrap_or_else(|| "with no times".into());
    let read = format!("{}, {}, {}, {span}", count(*files, "file"), count(*lines, "line"), words::size(*bytes));
    let runs = (inputs.runs > 1).then(|| format!("{} runs, diagnosed apart; --each compares inputs", inputs.runs));
    let remarks = [
        (inputs.duplicates, "matching message", "stood in a second file too and counted once"),
        (inputs.cut_lines, "line", "ran past 1 MiB; the rest was not matched"),
        (inputs.overflow, "match", "went unlisted because a table was full; narrow the run with --since and --until"),
        (report.hidden as u64, "finding", "left out by --min-severity"),
    ];
    let remarks = remarks.into_iter().filter(|(number, ..)| *number > 0);
    let remarks = remarks.map(|(number, noun, rest)| format!("{} {rest}", count(number, noun)));
    let zone = inputs.guessed_zone.as_ref().map(|guess| {
        format!(
            "the zone of {} was guessed to be {}; --timezone sets it",
            count(guess.sources.len(), "log"),
            guess.zone
        )
    });
    [read].into_iter().chain(runs).chain(zone).chain(skipped(inputs)).chain(remarks).collect()
}

/// What the verdict must admit to.
pub fn caveats(report: &Report) -> impl Iterator<Item = String> {
    let Inputs { errors, since, until, .. } = &report.inputs;
    let limits =
        [("from", since), ("until", until)].map(|(word, time)| Some(format!("{word} {}", words::span(*time, None)?)));
    let limits = Vec::from_iter(limits.into_iter().flatten()).join(" ");
    let caveats = [
        (!errors.is_empty()).then(|| format!("Incomplete: {} could not be read.", count(errors.len(), "input"))),
        (!limits.is_empty()).then(|| format!("Only messages {limits} were counted.")),
        (report.hidden > 0 && report.problems.is_empty())
            .then(|| "There are findings below --min-severity.".to_owned()),
    ];
    caveats.into_iter().flatten()
}

fn skipped(Inputs { skipped, errors, .. }: &Inputs) -> Option<String> {
    let mut reasons: BTreeMap<&str, u64> = BTreeMap::new();
    for file in skipped.iter().filter(|file| errors.binary_search(file).is_err()) {
        *reasons.entry(&file.reason).or_default() += 1;
    }
    let each: Vec<_> = reasons.iter().map(|(reason, files)| format!("{reason}: {}", words::number(*files))).collect();
    let total: u64 = reasons.values().sum();
    (total > 0).then(|| format!("{} skipped ({}); see --all-files", count(total, "file"), each.join(", ")))
}
