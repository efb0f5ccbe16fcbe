//! `sigtail run`

use std::path::PathBuf;

use super::selection::SelectionArgs;
use super::{Failure, Status};
use crate::daemon::{self, Error, Glob, Invocation, SourceConfig};
use crate::follow::Start;
use crate::signature::Selection;

#[derive(clap::Args)]
pub struct Args {
    /// The config file, with sources and sinks; without one, alerts are printed as JSON lines
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Follow the files that match; quote the glob, so that files which appear later are found too
    #[arg(long, value_name = "GLOB", num_args = 1.., value_parser = |text: &str| Glob::try_from(text.to_owned()))]
    file: Vec<Glob>,
    /// Follow the journal
    #[arg(long)]
    journal: bool,
    /// Where to keep positions and alerts [default: $STATE_DIRECTORY, else ~/.local/state/sigtail]
    #[arg(long, value_name = "DIR")]
    state_dir: Option<PathBuf>,
    /// Also read what was logged before; a source with a saved position resumes from that
    #[arg(long)]
    from_beginning: bool,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let start = Start::default();
    let journal = args.journal.then_some(SourceConfig::Journal { name: None, command: Vec::new(), start });
    let files = (!args.file.is_empty()).then_some(SourceConfig::File {
        name: None,
        paths: args.file,
        exclude: Vec::new(),
        start,
    });
    let invocation = Invocation {
        config_file: args.config,
        sources: journal.into_iter().chain(files).collect(),
        signatures: args.selection.extend(Selection::default()),
        state_dir: args.state_dir,
        start: args.from_beginning.then_some(Start::Beginning),
    };
    match daemon::run(invocation) {
        Ok(()) => Ok(Status::Done),
        Err(Error::Invalid(faults)) => Err(faults.into()),
        Err(error) => Err(Failure::new(error)),
    }
}
