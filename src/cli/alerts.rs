//! `sigtail alerts`

use std::io::{self, Write};

use super::ask::{DaemonArgs, unexpected};
use super::{Failure, Status, print};
use crate::alert::{Alert, FORMAT_VERSION};
use crate::daemon::control::{Reply, Request};
use crate::text::printable;
use crate::time::Time;
use crate::words::{abridge, one_line};

/// About two lines of a terminal. `--output json` has all of it.
const EVIDENCE_BYTES: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    daemon: DaemonArgs,
    /// Also list the resolved alerts that are remembered
    #[arg(long)]
    all: bool,
    /// How to print the alerts
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Jsonl,
}

#[derive(serde::Serialize)]
struct Listing<'a> {
    version: u32,
    alerts: &'a [Alert],
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let request = if args.all { Request::AllAlerts } else { Request::OpenAlerts };
    let Reply::Alerts(mut alerts) = args.daemon.ask(&request)? else { return Err(unexpected()) };
    let silences = match args.output {
        Format::Text => {
            if let Reply::Silences(all) = args.daemon.ask(&Request::Silences)? {
                all
            } else {
                return Err(unexpected());
            }
        }
        Format::Json | Format::Jsonl => Vec::new(),
    };
    let silenced_until =
        |alert: &Alert| silences.iter().filter(|each| each.alerts.contains(&alert.id)).map(|each| each.until).max();
    alerts.sort_by_key(|alert| (alert.state, std::cmp::Reverse(alert.severity), alert.first_seen));
    print(|out| match args.output {
        Format::Text if alerts.is_empty() => writeln!(out, "No alerts."),
        Format::Text => alerts.iter().try_for_each(|alert| write_alert(alert, silenced_until(alert), out)),
        Format::Json => {
            writeln!(out, "{}", serde_json::to_string_pretty(&Listing { version: FORMAT_VERSION, alerts: &alerts })?)
        }
        Format::Jsonl => alerts.iter().try_for_each(|alert| writeln!(out, "{}", serde_json::to_string(alert)?)),
    })?;
    Ok(Status::Done)
}

pub(super) fn write_alert(alert: &Alert, silenced_until: Option<Time>, out: &mut dyn Write) -> io::Result<()> {
    let Alert { id, severity, signature, count, .. } = alert;
    let key =
        alert.key.iter().filter_map(|(name, value)| Some(format!(" {name}={}", value.as_ref()?))).collect::<String>();
    writeln!(out, "{id}  {:8}  {severity:8}  {signature}{}", alert.state.as_str(), printable(&key))?;
    let time =
        |word: &str, time: Option<Time>| time.map(|time| format!("{word} {:.0}", time.timestamp())).unwrap_or_default();
    let cause = alert.explained_by.as_ref().map(|cause| format!(", explained by {cause}")).unwrap_or_default();
    let (since, silenced) = (time(" since", alert.first_seen), time(", silenced until", silenced_until));
    writeln!(out, "  {} ({count}×{since}{cause}{silenced})", printable(&alert.title))?;
    if let Some(subject) = &alert.subject {
        writeln!(out, "  Hits {}", printable(&subject.to_string()))?;
    }
    let Some(latest) = alert.evidence.last() else { return Ok(()) };
    writeln!(
        out,
        "  Latest{}: {}",
        time(" at", latest.time),
        printable(&abridge(&one_line(&latest.text), EVIDENCE_BYTES))
    )
}
