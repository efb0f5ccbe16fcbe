//! `sigtail check --send-test`

use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::daemon::Config;
use crate::sink::{self, TestResult};

pub fn run(config: &Path) -> Result<Vec<TestResult>, Failure> {
    let config = Config::read(config)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Failure::new)?;
    let results = runtime.block_on(sink::send_test(&config.sinks_or_default(), &config.host_name(), &config.labels));
    // A name look-up that hangs must not hold up the exit.
    runtime.shutdown_background();
    results.map_err(Failure::new)
}

pub fn write_text(results: &[TestResult], out: &mut dyn Write) -> io::Result<()> {
    results.iter().try_for_each(|TestResult { name, error }| match error {
        None => writeln!(out, "sink {name}: ok"),
        Some(error) => writeln!(out, "sink {name}: FAILED: {error}"),
    })
}
