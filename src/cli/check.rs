//! `sigtail check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::replay::spill_failure;
use super::selection::SelectionArgs;
use super::{Failure, Format, Status, conclude, print, send_test};
use crate::authoring::check::{self, Checked, Hits};
use crate::daemon::{Config, Invocation};
use crate::input;
use crate::replay::{self, Options};
use crate::report::Report;
use crate::search::Searcher;
use crate::signature::{Catalogue, Definitions, Selection, builtin_definitions};
use crate::sink::TestResult;
use crate::text::printable;
use crate::words::count;

#[derive(clap::Args)]
pub struct Args {
    /// Signature files and folders [default: the built-in catalogue]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Check this config file, and the signatures that it names
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Send one test alert to each sink of the config
    #[arg(long, requires = "config")]
    send_test: bool,
    /// Report how often each signature hits this healthy log, folder or archive
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let selection = args.selection.extend(Selection { paths: args.paths, ..Selection::default() });
    let mut checked = match &args.config {
        Some(path) => check_config(path, selection)?,
        None => check_selection(selection)?,
    };
    let hits = if args.against.is_empty() { None } else { Some(hits(&mut checked, &args.against)?) };
    let faults = &checked.diagnostics;
    let tested = args.config.filter(|_| args.send_test && faults.errors() == 0);
    let results = tested.map(|config| send_test::run(&config)).transpose()?;
    let status = match faults.errors() + if args.strict { faults.warnings() } else { 0 } {
        0 if results.iter().flatten().all(|result| result.error.is_none()) => Status::Done,
        _ if faults.has_unreadable() => Status::Trouble,
        _ => Status::Found,
    };
    let printed = print(|out| match args.output {
        Format::Text => {
            write_text(&checked, hits.as_deref(), out)?;
            send_test::write_text(results.as_deref().unwrap_or_default(), out)
        }
        Format::Json => write_json(&checked, hits.as_deref(), results.as_deref(), out),
    });
    conclude(printed, status)
}

/// The user's own signatures beside the built-in ones; or, if there are none, the built-in ones themselves.
fn check_selection(selection: Selection) -> Result<Checked, Failure> {
    let (definitions, surrounding) = match (&selection.paths[..], selection.builtin) {
        ([], false) => return Err(Failure::new("with --no-builtin, name a signature file or folder to check")),
        ([], true) => (builtin_definitions(), Catalogue::default()),
        (paths, builtin) => {
            (Definitions::read(paths), Catalogue::load(&Selection { builtin, ..Selection::default() })?)
        }
    };
    check::run(definitions, &surrounding).map_err(spill_failure)
}

/// The config's own signatures, if it is fit to load them.
fn check_config(path: &Path, flags: Selection) -> Result<Checked, Failure> {
    let invocation = Invocation { signatures: flags, ..Invocation::default() };
    let loaded = Config::read(path).map(|config| invocation.selection(&config));
    match loaded.and_then(|selection| Catalogue::load(&selection).map(|_| selection)) {
        Ok(selection) if !selection.paths.is_empty() => check_selection(selection),
        unchecked => Ok(Checked { definitions: Vec::new(), diagnostics: unchecked.err().unwrap_or_default() }),
    }
}

fn hits(checked: &mut Checked, healthy: &[PathBuf]) -> Result<Vec<Hits>, Failure> {
    let searcher = check::searcher_for(checked.definitions.iter().map(|definition| &definition.signature));
    Ok(check::against(&checked.definitions, &read_healthy(&searcher, healthy)?, &mut checked.diagnostics))
}

/// Silence proves nothing about a log that was not read.
pub(super) fn read_healthy(searcher: &Searcher, paths: &[PathBuf]) -> Result<Report, Failure> {
    let report = replay::run(searcher, input::list(paths), &Options::default()).map_err(spill_failure)?;
    match report.inputs.errors.first() {
        Some(unread) => Err(Failure::new(printable(&format!("cannot read {}: {}", unread.source, unread.reason)))),
        None if report.inputs.lines == 0 => Err(Failure::new("--against names no log with a line in it")),
        None => Ok(report),
    }
}

fn write_text(checked: &Checked, hits: Option<&[Hits]>, out: &mut dyn Write) -> io::Result<()> {
    let faults = &checked.diagnostics;
    if !faults.list().is_empty() {
        writeln!(out, "{}\n", faults.styled())?;
    }
    hits.map_or(Ok(()), |hits| write_hits(hits, out))?;
    let (signatures, examples) = (count(checked.definitions.len(), "signature"), count(checked.examples(), "example"));
    let (errors, warnings) = (count(faults.errors(), "error"), count(faults.warnings(), "warning"));
    writeln!(out, "Checked {signatures} and {examples}: {errors}, {warnings}.")
}

fn write_hits(hits: &[Hits], out: &mut dyn Write) -> io::Result<()> {
    let (noisy, quiet): (Vec<&Hits>, Vec<&Hits>) = hits.iter().partition(|hits| hits.messages > 0);
    if !noisy.is_empty() {
        writeln!(out, "messages  alerts  firing  signature")?;
    }
    for Hits { signature, messages, alerts, firing, .. } in noisy {
        writeln!(out, "{messages:8}  {alerts:6}  {firing:6}  {signature}")?;
    }
    writeln!(out, "No hit in the healthy log: {}.", count(quiet.len(), "signature"))
}

fn write_json(
    checked: &Checked,
    hits: Option<&[Hits]>,
    results: Option<&[TestResult]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let faults = &checked.diagnostics;
    let result = json!({
        "version": crate::alert::FORMAT_VERSION,
        "signatures": checked.definitions.len(),
        "examples": checked.examples(),
        "errors": faults.errors(),
        "warnings": faults.warnings(),
        "diagnostics": faults.list(),
        "against": hits,
        "sinks": results,
    });
    writeln!(out, "{result:#}")
}
