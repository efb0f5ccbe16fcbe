//! `sigtail explain`

use std::path::PathBuf;

use super::replay::{listing, spill_failure};
use super::selection::SelectionArgs;
use super::show::unknown_id;
use super::{Failure, Status, conclude, print};
use crate::authoring::check::searcher_for;
use crate::authoring::explain::Explainer;
use crate::replay::{self, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The signature's id
    id: String,
    /// Files, folders and archives; `-` or a pipe is standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let catalogue = args.selection.catalogue()?;
    let signature = catalogue.get(&args.id).ok_or_else(|| unknown_id(&args.id, &catalogue))?;
    let explainer = Explainer::new(signature);
    let options = Options { inspector: Some(&explainer), ..Options::default() };
    let report = replay::run(&searcher_for([signature]), listing(&args.paths)?, &options).map_err(spill_failure)?;
    for unread in &report.inputs.errors {
        tracing::error!("cannot read {}: {}", unread.source, unread.reason);
    }
    let status = if report.inputs.errors.is_empty() { Status::Done } else { Status::Trouble };
    conclude(print(|out| explainer.write(&report, out)), status)
}
