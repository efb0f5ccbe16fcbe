//! `--each`: the reports of several inputs, and which problems occur in which.

use std::cmp::Reverse;

use foldhash::HashMap;
use serde::Serialize;

use super::Report;
use crate::alert::FORMAT_VERSION;
use crate::diagnosis::Standing;
use crate::severity::Severity;

#[derive(Serialize)]
pub struct Comparison {
    pub version: u32,
    /// In the order given.
    pub reports: Vec<InputReport>,
    /// What is live in the most inputs comes first.
    pub problems: Vec<Row>,
}

#[derive(Serialize)]
pub struct InputReport {
    pub input: String,
    #[serde(flatten)]
    pub report: Report,
}

/// One signature across the inputs.
#[derive(Serialize)]
pub struct Row {
    pub signature: String,
    /// As in the first input that has it.
    pub title: String,
    pub severity: Severity,
    pub inputs: Vec<Cell>,
}

#[derive(Serialize)]
pub struct Cell {
    pub input: String,
    /// The input's place among the reports, counted from 1.
    #[serde(skip)]
    pub number: usize,
    pub standing: Standing,
    /// The problem's place in that input's report, counted from 1.
    pub rank: usize,
}

impl Comparison {
    pub fn new(reports: Vec<InputReport>) -> Self {
        let mut rows: HashMap<&str, Row> = HashMap::default();
        for (number, InputReport { input, report }) in (1..).zip(&reports) {
            for (rank, problem) in (1..).zip(&report.problems).filter(|(_, each)| each.standing != Standing::Harmless) {
                let row = rows.entry(&problem.signature).or_insert_with(|| {
                    let lead =
                        problem.findings.first().and_then(|lead| report.alerts().find(|each| each.id == lead.id));
                    let title = lead.map_or(&problem.signature, |lead| &lead.title).clone();
                    Row { signature: problem.signature.clone(), title, severity: problem.severity, inputs: Vec::new() }
                });
                row.severity = row.severity.max(problem.severity);
                row.inputs.push(Cell { input: input.clone(), number, standing: problem.standing, rank });
            }
        }
        let mut problems: Vec<_> = rows.into_values().collect();
        problems.sort_by_cached_key(|row| {
            let first = row.live().filter(|cell| cell.rank == 1).count();
            (Reverse((row.live().count(), first, row.severity, row.inputs.len())), row.signature.clone())
        });
        Self { version: FORMAT_VERSION, reports, problems }
    }

    /// `2 of 3 inputs are failing. The most common problem, in 2: …`
    pub fn summary(&self) -> String {
        use crate::diagnosis::VerdictStatus::Failing;
        let failing = self.reports.iter().filter(|each| each.report.verdict.status == Failing).count();
        let opening = format!("Failing: {failing} of {}.", crate::words::count(self.reports.len(), "input"));
        match self.problems.first().map(|row| (row, row.live().count())) {
            Some((row, inputs @ 2..)) => format!("{opening} Most common, in {inputs}: {}.", row.title),
            _ => opening,
        }
    }
}

impl Row {
    pub fn live(&self) -> impl Iterator<Item = &Cell> {
        self.inputs.iter().filter(|cell| cell.standing.is_live())
    }

    /// `active in #1, #3; over in #2`
    pub fn places(&self) -> String {
        let of = |standing: Standing| {
            let numbers =
                self.inputs.iter().filter(|cell| cell.standing == standing).map(|cell| format!("#{}", cell.number));
            let numbers = numbers.collect::<Vec<_>>().join(", ");
            (!numbers.is_empty()).then(|| format!("{} in {numbers}", standing.as_str()))
        };
        [Standing::Active, Standing::Suspected, Standing::Over]
            .into_iter()
            .filter_map(of)
            .collect::<Vec<_>>()
            .join("; ")
    }
}
