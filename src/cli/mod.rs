//! Arguments and exit status, with a file for each command.

mod alerts;
mod ask;
mod check;
mod cluster;
mod completions;
mod draft;
mod explain;
mod import;
mod list;
mod log;
mod man_pages;
mod progress;
mod replay;
mod resolve;
mod run;
mod schema;
mod selection;
mod send_test;
mod show;
mod silence;
mod status;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic::Diagnostics;

/// Says which known failure is happening on a Kubernetes or OpenShift node, why, and what to do about it.
#[derive(Parser)]
#[command(name = "sigtail", version, max_term_width = 120)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Diagnose log files, folders, support bundles or a live cluster
    Replay(replay::Args),
    /// Follow logs and send alerts
    Run(run::Args),
    /// Ask the running daemon about its sources and sinks
    Status(status::Args),
    /// List the running daemon's alerts
    Alerts(alerts::Args),
    /// Clear one of the running daemon's alerts by hand
    Resolve(resolve::Args),
    /// Hold alerts back from every sink for a time
    Silence(silence::Args),
    /// List the signatures
    List(list::Args),
    /// Print one signature in full
    Show(show::Args),
    /// Validate and lint signatures, and run their examples
    Check(check::Args),
    /// Say why a signature did or did not fire on a log
    Explain(explain::Args),
    /// Write a signature from sample lines
    Draft(draft::Args),
    /// Convert another tool's rules to signatures
    Import(import::Args),
    /// Print a JSON Schema, for editors and validators
    Schema(schema::Args),
    /// Print a script that completes commands in a shell
    Completions(completions::Args),
    /// Write the man pages to a folder
    ManPages(man_pages::Args),
}

/// For the commands that print either for people or for programs.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// A finding at the `--fail-on` level is still firing, or `check` found a fault.
    Found = 1,
    /// Bad usage, bad config, or an input that could not be read.
    Trouble = 2,
}

/// Why a command stopped early. Each means [`Status::Trouble`], except a closed pipe.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Invalid(#[from] Diagnostics),
    #[error("sigtail: error: cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("sigtail: error: {0}")]
    Other(String),
}

impl Failure {
    fn new(message: impl Display) -> Self {
        Self::Other(message.to_string())
    }
}

/// Says which known failure a live cluster has, why, and what to do about it.
#[derive(Parser)]
#[command(name = "kubectl-sigtail", bin_name = "kubectl sigtail", version, max_term_width = 120)]
#[command(mut_arg("cluster", |flag| flag.hide(true)), args_override_self = true)]
struct Plugin {
    #[command(flatten)]
    args: replay::Args,
}

/// `kubectl sigtail` runs the program of this name on the PATH, which stands for `sigtail replay --cluster`.
fn parse() -> Cli {
    let mut words = std::env::args_os();
    match words.next().filter(|program| std::path::Path::new(program).ends_with("kubectl-sigtail")) {
        Some(program) => Cli {
            command: Command::Replay(Plugin::parse_from([program, "--cluster".into()].into_iter().chain(words)).args),
        },
        None => Cli::parse(),
    }
}

/// Runs the `sigtail` command with this process's arguments.
pub fn main() -> ExitCode {
    let cli = parse();
    log::start();
    let outcome = match cli.command {
        Command::Replay(args) => replay::run(args),
        Command::Run(args) => run::run(args),
        Command::Status(args) => status::run(args),
        Command::Alerts(args) => alerts::run(args),
        Command::Resolve(args) => resolve::run(args),
        Command::Silence(args) => silence::run(args),
        Command::List(args) => list::run(args),
        Command::Show(args) => show::run(args),
        Command::Check(args) => check::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Draft(args) => draft::run(args),
        Command::Import(args) => import::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Completions(args) => completions::run(args),
        Command::ManPages(args) => man_pages::run(args),
    };
    let status = match outcome {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        Err(failure) => {
            // There is nowhere left to tell of a failure to write this.
            let _ = writeln!(anstream::stderr(), "{failure}");
            Status::Trouble
        }
    };
    ExitCode::from(status as u8)
}

/// Writes results to standard output. Colour codes pass only to a terminal, and not with `NO_COLOR`.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, anstream::stdout().lock());
    write(&mut out)?;
    out.flush()
}

/// As [`print`], for results that hold no colour codes and may be large.
fn print_plain(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    write(&mut out)?;
    out.flush()
}

/// A reader that has gone away changes nothing about how the command came out.
fn conclude(printed: io::Result<()>, status: Status) -> Result<Status, Failure> {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}
