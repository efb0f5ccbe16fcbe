//! `sigtail explain`

use std::path::PathBuf;
use std::sync::Arc;

use super::replay::{listing, spill_failure};
use super::selection::SelectionArgs;
use super::show::unknown_id;
use super::{Failure, Status, conclude, print};
use crate::authoring::explain::Explainer;
use crate::daemon::Config;
use crate::replay::{self, Options};
use crate::search::Searcher;
use crate::signature::{Catalogue, Overrides, Selection};

#[derive(clap::Args)]
pub struct Args {
    /// The signature's id
    id: String,
    /// Files, folders and archives; `-` or a pipe is standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take signatures, overrides and masks from the daemon's config file
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let config = args.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    let selection = args.selection.extend(config.signatures.selection());
    let catalogue = Catalogue::load(&selection)?;
    let signature = catalogue.get(&args.id).ok_or_else(|| missing(&args.id, &catalogue, selection))?;
    let explainer = Explainer::new(signature, config.masker());
    let options = Options { inspector: Some(&explainer), ..Options::default() };
    let searcher = Searcher::new(Arc::new([signature.clone()].into_iter().collect()), config.masker());
    let report = replay::run(&searcher, listing(&args.paths)?, &options).map_err(spill_failure)?;
    for unread in &report.inputs.errors {
        tracing::error!("cannot read {}: {}", unread.source, unread.reason);
    }
    let status = if report.inputs.errors.is_empty() { Status::Done } else { Status::Trouble };
    conclude(print(|out| explainer.write(&report, out)), status)
}

fn missing(id: &str, catalogue: &Catalogue, selection: Selection) -> Failure {
    match Catalogue::load(&Selection { overrides: Overrides::default(), ..selection }) {
        Ok(all) if all.get(id).is_some() => Failure::new(format_args!("an override in the config turns `{id}` off")),
        _ => unknown_id(id, catalogue),
    }
}
