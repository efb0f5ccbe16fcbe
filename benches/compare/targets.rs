//! The table of docs/performance.md: what was measured, against its target.

use std::cell::RefCell;

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Table(RefCell<Vec<String>>);

impl Table {
    /// `detail` gives the figures that a ratio was made from.
    pub fn add(&self, work: &str, target: Target, unit: &str, measured: f64, detail: &str) {
        let (bound, limit, is_met) = match target {
            Target::AtLeast(limit) => ("At least", limit, measured >= limit),
            Target::AtMost(limit) => ("At most", limit, measured <= limit),
        };
        let (decimals, met) = (if measured < 10.0 { 2 } else { 1 }, if is_met { "Yes" } else { "**No**" });
        let detail = if detail.is_empty() { String::new() } else { format!(" ({detail})") };
        let row = format!("| {work} | {bound} {limit} {unit} | {measured:.decimals$}{detail} | {met} |");
        self.0.borrow_mut().push(row);
    }

    /// A row for how many times `under` goes into `over`, both in seconds.
    pub fn add_ratio(&self, work: &str, target: Target, unit: &str, over: f64, under: f64) {
        self.add(work, target, unit, over / under, &format!("{over:.3} s / {under:.3} s"));
    }

    pub fn print(&self) {
        if !self.0.borrow().is_empty() {
            println!("\n| Work | Target | Measured | Met |\n|---|---|---|---|\n{}", self.0.borrow().join("\n"));
        }
    }
}
