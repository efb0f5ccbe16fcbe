//! `sigtail silence`

use std::io::{self, Write};

use super::ask::{DaemonArgs, unexpected};
use super::{Failure, Format, Status, print};
use crate::alert::FORMAT_VERSION;
use crate::daemon::control::{Reply, Request};
use crate::daemon::{NewSilence, Silence};
use crate::text::printable;
use crate::time::Period;
use crate::words::count;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("action").required(true).args(["id", "list", "end"])))]
pub struct Args {
    /// An open alert's id, a signature's, or a quoted glob of signatures' ids
    #[arg(requires = "period")]
    id: Option<String>,
    /// How long to hold them back, such as 30m, 2h or 1d
    #[arg(long = "for", value_name = "TIME", conflicts_with_all = ["list", "end"])]
    period: Option<Period>,
    /// Why, for whoever looks next
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["list", "end"])]
    reason: Option<String>,
    /// List the silences in force
    #[arg(long)]
    list: bool,
    /// End the silence that was made with this id, and send what is still firing
    #[arg(long, value_name = "ID")]
    end: Option<String>,
    #[command(flatten)]
    daemon: DaemonArgs,
    /// How to print the silences
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
}

#[derive(serde::Serialize)]
struct Listing<'a> {
    version: u32,
    silences: &'a [Silence],
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let request = match (args.id.zip(args.period), args.end) {
        (Some((id, period)), _) => {
            let silence = NewSilence { id, period, reason: args.reason };
            silence.check().map_err(Failure::new)?;
            Request::Silence(silence)
        }
        (None, Some(id)) => Request::EndSilence(id),
        (None, None) => Request::Silences,
    };
    let silences = match args.daemon.ask(&request)? {
        Reply::Silences(silences) => silences,
        Reply::Refused(reason) => return Err(Failure::new(printable(&reason))),
        _ => return Err(unexpected()),
    };
    print(|out| match (args.output, &request) {
        (Format::Json, _) => {
            writeln!(
                out,
                "{}",
                serde_json::to_string_pretty(&Listing { version: FORMAT_VERSION, silences: &silences })?
            )
        }
        (Format::Text, _) if silences.is_empty() => writeln!(out, "No silences."),
        (Format::Text, Request::EndSilence(_)) => silences.iter().try_for_each(|ended| {
            let held = count(ended.alerts.len(), "open alert");
            writeln!(out, "The silence of {} has ended; it held back {held}.", printable(&ended.id))
        }),
        (Format::Text, _) => silences.iter().try_for_each(|silence| write_silence(silence, out)),
    })?;
    Ok(Status::Done)
}

pub(super) fn write_silence(silence: &Silence, out: &mut dyn Write) -> io::Result<()> {
    let (until, held) = (silence.until.timestamp(), count(silence.alerts.len(), "open alert"));
    let reason = silence.reason.as_deref().map(|reason| format!(": {}", printable(reason))).unwrap_or_default();
    writeln!(out, "{} is silenced until {until:.0}, with {held}{reason}", printable(&silence.id))
}
