//! The comparison of several inputs, for a terminal.

use std::io::{self, Write};

use super::page::{BOLD, DIM, PLAIN, Page};
use super::{colour, verdict_colour};
use crate::report::{Comparison, Detail, InputReport, digest};

pub fn write_each(comparison: &Comparison, detail: Detail, width: usize, out: &mut dyn Write) -> io::Result<()> {
    let mut page = Page::new(width);
    page.line(&[(BOLD, &comparison.summary())]);
    page.heading("Inputs", "");
    for (number, InputReport { input, report }) in (1..).zip(&comparison.reports) {
        page.line(&[(BOLD, &format!("{:>4}  ", format!("#{number}"))), (PLAIN, &digest::place(input, None))]);
        let unread = if report.inputs.errors.is_empty() { "" } else { " Not all of it could be read." };
        page.line(&[(verdict_colour(report), &format!("      {}{unread}", report.verdict.headline))]);
    }
    let is_shown = |row: &&crate::report::Row| detail == Detail::Verbose || row.live().next().is_some();
    let shown: Vec<_> = comparison.problems.iter().filter(is_shown).collect();
    let ended = comparison.problems.len() - shown.len();
    let remark = if ended > 0 { format!(" (--verbose adds {ended} that ended in every input)") } else { String::new() };
    if !comparison.problems.is_empty() {
        page.heading("Problems, by the number of inputs in which they go on", &remark);
    }
    for row in shown {
        page.line(&[
            (BOLD, &format!("{:>4}  ", row.live().count())),
            (colour(row.severity), &format!("{:<9}", row.severity)),
            (PLAIN, &row.title),
            (DIM, &format!("  [{}]  ", row.signature)),
            (PLAIN, &row.places()),
        ]);
    }
    page.lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}
