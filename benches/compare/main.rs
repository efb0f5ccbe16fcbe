//! Measures sigtail beside the peers that are on the PATH. docs/performance.md has the method and the results.

mod cluster;
mod corpus;
mod daemon;
mod hyperscan;
mod measure;
mod replay;
mod targets;

use std::path::PathBuf;

use clap::Parser;

use self::corpus::Corpus;
use self::targets::Table;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Measures sigtail beside Hyperscan, rg, wc, gzip, xz, mtail, sec and journalctl.
#[derive(Parser)]
struct Args {
    /// A folder of real logs [default: a generated one, always the same]
    logs: Option<PathBuf>,
    /// The parts to run. By default, those that have a target
    #[arg(long, value_delimiter = ',', default_value = "search,packed,storm,journal,memory")]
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    Search,
    Packed,
    Storm,
    Journal,
    Memory,
    Phrases,
    Scale,
    Hostile,
    Follow,
    Cluster,
    Rest,
    Writes,
    Soak,
}

/// What every part works with.
struct Bench {
    args: Args,
    corpus: Corpus,
    table: Table,
}

fn main() -> Outcome {
    let args = Args::parse();
    let bench = Bench { corpus: Corpus::new(args.logs.as_deref(), &args.sigtail)?, args, table: Table::default() };
    for part in &bench.args.only {
        match part {
            Part::Search => replay::search(&bench),
            Part::Phrases => replay::phrases(&bench),
            Part::Memory => daemon::memory(&bench),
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
    bench.table.print();
    Ok(())
}
