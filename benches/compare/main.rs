//! Measures sigtail beside the peers that are on the PATH. docs/performance.md has the method and the results.

mod cluster;
mod corpus;
mod daemon;
mod measure;
mod replay;

use std::path::PathBuf;

use clap::Parser;

use self::corpus::Corpus;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Measures sigtail beside rg, wc, gzip, xz, mtail, sec and journalctl.
#[derive(Parser)]
struct Args {
    /// A folder of real logs [default: a generated one, always the same]
    logs: Option<PathBuf>,
    /// Run only these parts
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// Runs to take each median from
    #[arg(long, default_value_t = 7)]
    runs: usize,
    /// How long the soak lasts
    #[arg(long, default_value_t = 600)]
    soak_seconds: u64,
    /// The binary to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_sigtail"))]
    sigtail: PathBuf,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Search,
    Scale,
    Packed,
    Storm,
    Hostile,
    Cluster,
    Follow,
    Journal,
    Rest,
    Writes,
    Soak,
}

/// What every part works with.
struct Bench {
    args: Args,
    corpus: Corpus,
}

fn main() -> Outcome {
    let args = Args::parse();
    let bench = Bench { corpus: Corpus::new(args.logs.as_deref(), &args.sigtail)?, args };
    for part in <Part as clap::ValueEnum>::value_variants() {
        if bench.args.only.is_empty() || bench.args.only.contains(part) {
            match part {
                Part::Search => replay::search(&bench),
                Part::Scale => replay::scale(&bench),
                Part::Packed => replay::packed(&bench),
                Part::Storm => replay::storm(&bench),
                Part::Hostile => replay::hostile(&bench),
                Part::Cluster => cluster::cluster(&bench),
                Part::Follow => daemon::follow(&bench),
                Part::Journal => daemon::journal(&bench),
                Part::Rest => daemon::rest(&bench),
                Part::Writes => daemon::writes(&bench),
                Part::Soak => daemon::soak(&bench),
            }?;
        }
    }
    Ok(())
}
