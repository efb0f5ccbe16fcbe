//! Builds the driver in `hyperscan.c`, and has it compile the catalogue's patterns.

use std::fs;
use std::process::Command;

use crate::Outcome;
use crate::corpus::Corpus;
use crate::measure::{command, output};

/// The command that scans the logs as one file and prints how long that took. `None` without Hyperscan.
pub fn scan(corpus: &Corpus) -> Outcome<Option<Command>> {
    let [source, driver, patterns, database] =
        ["hyperscan.c", "hyperscan", "patterns", "patterns.hs"].map(|name| corpus.path(name));
    fs::write(&source, include_str!("hyperscan.c"))?;
    if output(command("cc", ["-O2", "-o"]).args([&driver, &source]).arg("-lhs")).is_err() {
        println!("  Hyperscan (libhyperscan-dev or libvectorscan-dev) is not installed, and is left out");
        return Ok(None);
    }
    // Hyperscan reads bytes anyway, and does not know the flag that asks for it.
    fs::write(&patterns, corpus.patterns.replace("(?-u:", "(?:").replace("(?i-u:", "(?i:"))?;
    let taken = output(command(&driver, ["compile"]).args([&patterns, &database]))?;
    println!("  Hyperscan takes {} of the patterns", taken.trim());
    Ok(Some(command(&driver, ["scan".into(), database, corpus.path("all.log")])))
}
