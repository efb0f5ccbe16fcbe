//! `sigtail draft`

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::check::read_healthy;
use super::selection::SelectionArgs;
use super::{Failure, Status, conclude, print};
use crate::authoring::draft::{Draft, Given, MAX_SAMPLE_BYTES, Place, Refusal, Shape, Threshold};
use crate::input::STANDARD_INPUT;
use crate::severity::Severity;

#[derive(clap::Args)]
pub struct Args {
    /// Files with the lines that show the failure, or FILE:LINE as a report prints it; `-` or a pipe is standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Keep the signature quiet on this healthy log, folder or archive
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,
    /// How different kinds of line make a rule
    #[arg(long, value_name = "RULE", default_value = "match")]
    rule: Shape,
    /// The signature's id [default: made from the message]
    #[arg(long)]
    id: Option<String>,
    /// What is wrong [default: made from the message]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// info, warning, error or critical
    #[arg(long, default_value = "warning")]
    severity: Severity,
    /// Why it happens
    #[arg(long, value_name = "TEXT")]
    cause: Option<String>,
    /// What to do
    #[arg(long, value_name = "TEXT")]
    remedy: Option<String>,
    /// A label for its alerts
    #[arg(long = "label", value_name = "NAME=VALUE", value_parser = parse_label)]
    labels: Vec<(String, String)>,
    #[command(flatten)]
    threshold: Threshold,
    #[command(flatten)]
    selection: SelectionArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let Args { paths, against, rule, id, title, severity, cause, remedy, labels, threshold, selection } = args;
    if rule == Shape::Absent && !against.is_empty() {
        return Err(Failure::new("--against does not go with --rule absent, whose line belongs in a healthy log"));
    }
    let known = selection.searcher()?;
    let mut draft = Draft::new(&samples(&paths)?, rule)?;
    let is_quiet = against.is_empty() || draft.avoid(|searcher| read_healthy(searcher, &against))?;
    let file = draft.finish(
        Given { id, title, severity, cause, remedy, labels: labels.into_iter().collect(), threshold },
        &known,
    )?;
    draft.notes.iter().for_each(|note| tracing::warn!("{note}"));
    conclude(print(|out| out.write_all(file.as_bytes())), if is_quiet { Status::Done } else { Status::Found })
}

fn parse_label(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(name, _)| crate::signature::is_label_name(name));
    pair.map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or("write a name of letters, digits and `_`, as in team=storage")
}

fn samples(paths: &[PathBuf]) -> Result<String, Failure> {
    match paths {
        [] if io::stdin().is_terminal() => Err(Failure::new("name a file of sample lines, or pipe them in")),
        [] => read(Path::new(STANDARD_INPUT)),
        _ => paths.iter().map(|path| read(path)).collect(),
    }
}

fn read(path: &Path) -> Result<String, Failure> {
    let (mut bytes, limit) = (Vec::new(), MAX_SAMPLE_BYTES as u64 + 1);
    let outcome = match Place::parse(path) {
        Some(place) => place.read().and_then(|message| message.as_bytes().read_to_end(&mut bytes)),
        None if path == STANDARD_INPUT => io::stdin().take(limit).read_to_end(&mut bytes),
        None => File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)),
    };
    outcome.map_err(|error| Failure::new(format_args!("cannot read {}: {error}", path.display())))?;
    if bytes.len() > MAX_SAMPLE_BYTES {
        let cure = "give only the lines that show the failure, which `sigtail replay --unknown` helps to find";
        return Err(Failure::new(format_args!(
            "{} is larger than {} KiB; {cure}",
            path.display(),
            MAX_SAMPLE_BYTES >> 10
        )));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.split('\0').count() > text.len() / 4 + 1 {
        let cause = "it is binary, or UTF-16 without a byte order mark; save it as UTF-8";
        return Err(Failure::new(format_args!("cannot read {}: {cause}", path.display())));
    }
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}
