//! `sigtail status`

use std::io::{self, Write};

use super::ask::{DaemonArgs, unexpected};
use super::silence::write_silence;
use super::{Failure, Format, Status, print};
use crate::daemon;
use crate::daemon::control::{Reply, Request};
use crate::text::printable;
use crate::words::count;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    daemon: DaemonArgs,
    /// How to print the status
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let Reply::Status(status) = args.daemon.ask(&Request::Status)? else { return Err(unexpected()) };
    print(|out| match args.output {
        Format::Text => write_text(&status, out),
        Format::Json => writeln!(out, "{}", serde_json::to_string_pretty(&status)?),
    })?;
    Ok(Status::Done)
}

fn write_text(status: &daemon::Status, out: &mut dyn Write) -> io::Result<()> {
    let firing: usize = status.firing.iter().map(|each| each.count as usize).sum();
    let verdict = if status.ready { "ready" } else { "NOT READY" };
    let (signatures, firing) = (count(status.signatures, "signature"), count(firing, "alert"));
    writeln!(
        out,
        "sigtail {} on {}: {verdict}, {signatures}, {firing} firing",
        status.release,
        printable(&status.host)
    )?;
    for silence in &status.silences {
        write!(out, "  ").and_then(|()| write_silence(silence, out))?;
    }
    note(out, "left out", &status.signatures_fault)?;
    note(out, "state", &status.state_fault)?;
    note(out, "reload refused", &status.reload_fault)?;
    note(
        out,
        "tables full",
        &(status.overflow > 0).then(|| format!("{} messages got no key of their own", status.overflow)),
    )?;

    let names =
        status.sources.iter().map(|each| each.name.len()).chain(status.sinks.iter().map(|each| each.name.len()));
    let width = names.fold("SOURCE".len(), usize::max);
    let state = |is_up| if is_up { "ok" } else { "DOWN" };
    writeln!(out, "\n{:width$}  STATE  FILES       LINES  LAG BYTES    CUT   LOST  ERRORS", "SOURCE")?;
    for each in &status.sources {
        let (name, state) = (printable(&each.name), state(each.fault.is_none()));
        let crate::follow::SourceStatus { files, lines, lag_bytes, cut_lines, lost, errors, .. } = each;
        writeln!(
            out,
            "{name:width$}  {state:5}  {files:5}  {lines:10}  {lag_bytes:9}  {cut_lines:5}  {lost:5}  {errors:6}"
        )?;
        note(out, "fault", &each.fault)?;
        note(out, "last loss", &each.last_loss)?;
    }
    writeln!(out, "\n{:width$}  STATE  BACKLOG  DELIVERED  DROPPED  REFUSED  HELD BACK", "SINK")?;
    for each in &status.sinks {
        let (name, state) = (printable(&each.name), state(each.up));
        let crate::sink::SinkStatus { backlog, delivered, dropped, refused, held_back, .. } = each;
        writeln!(out, "{name:width$}  {state:5}  {backlog:7}  {delivered:9}  {dropped:7}  {refused:7}  {held_back:9}")?;
        note(out, "last error", &each.last_error)?;
    }
    Ok(())
}

fn note(out: &mut dyn Write, subject: &str, text: &Option<String>) -> io::Result<()> {
    let Some(text) = text else { return Ok(()) };
    writeln!(out, "  {subject}: {}", text.lines().map(printable).collect::<Vec<_>>().join("\n    "))
}
