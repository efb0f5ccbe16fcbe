//! `sigtail replay`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::cluster::ClusterArgs;
use super::progress::Progress;
use super::selection::SelectionArgs;
use super::{Failure, Status, conclude, print, print_plain};
use crate::cluster::{Cluster, Steps};
use crate::daemon::Config;
use crate::input::{self, Input, Listing};
use crate::replay::{self, Inspector, Nearby, Options, Unknown};
use crate::report::{self, Comparison, Detail, Format, InputReport, Report};
use crate::search::Searcher;
use crate::severity::Severity;
use crate::time::{Period, Time};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders and archives; `-` or a pipe is standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Read this host's journal
    #[arg(long)]
    journal: bool,
    /// Diagnose each PATH alone, and show which problems occur in which
    #[arg(long, requires = "paths", conflicts_with_all = ["journal", "unknown"])]
    each: bool,
    /// How to print the report
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
    /// Leave out findings below this: info, warning, error or critical
    #[arg(long, value_name = "SEVERITY", default_value = "info")]
    min_severity: Severity,
    /// Exit with 1 if a problem of this severity or worse is active
    #[arg(long, value_name = "SEVERITY")]
    fail_on: Option<Severity>,
    /// Ignore messages before this: 2026-03-02T10:00:00Z, '2026-03-02 10:00', 2026-03-02, or 2h for two hours ago
    #[arg(long, value_name = "TIME", allow_hyphen_values = true)]
    since: Option<String>,
    /// Ignore messages after this
    #[arg(long, value_name = "TIME", allow_hyphen_values = true)]
    until: Option<String>,
    /// The year in which the logs begin, for stamps that have none
    #[arg(long, value_parser = clap::value_parser!(i16).range(1971..=9000))]
    year: Option<i16>,
    /// The zone of stamps that have none, and of --since and --until: UTC, Europe/Oslo or +02:00
    #[arg(long, value_name = "ZONE", value_parser = parse_zone, allow_hyphen_values = true)]
    timezone: Option<TimeZone>,
    /// Threads to scan with [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// In folders and archives, also read what does not look like a log
    #[arg(long)]
    all_files: bool,
    /// Refuse an input that unpacks to more than this, such as 50G [default: 1G and 500 times its size]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    max_expansion: Option<u64>,
    /// Also list the most frequent errors that no signature knows
    #[arg(long)]
    unknown: bool,
    /// Spell out every problem, also those that are over
    #[arg(short, long)]
    verbose: bool,
    /// Take signatures, overrides and masks from the daemon's config file
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    cluster: ClusterArgs,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let zone = args.timezone.as_ref();
    let options = Options {
        threads: args.threads,
        bundle: input::Options { all_files: args.all_files, max_expansion: args.max_expansion, formats: Vec::new() },
        since: args.since.as_deref().map(|text| parse_time("--since", text, zone)).transpose()?,
        until: args.until.as_deref().map(|text| parse_time("--until", text, zone)).transpose()?,
        year: args.year,
        zone: args.timezone.clone(),
        min_severity: Some(args.min_severity),
        nearby_lines: if args.output == Format::Html { Nearby::Keep } else { Nearby::Leave },
        ..Options::default()
    };
    if options.since.zip(options.until).is_some_and(|(since, until)| since > until) {
        return Err(Failure::new("--since is later than --until, so no message would count; swap them"));
    }
    let searcher =
        args.selection.searcher_with(&args.config.as_deref().map(Config::read).transpose()?.unwrap_or_default())?;
    let detail = if args.verbose { Detail::Verbose } else { Detail::Brief };
    let printed = |write: &dyn Fn(&mut dyn io::Write) -> io::Result<()>| {
        if args.output == Format::Text { print(write) } else { print_plain(write) }
    };
    if args.each {
        let comparison = each(&args, &searcher, &options)?;
        let status = status(comparison.reports.iter().map(|each| &each.report), args.fail_on);
        return conclude(printed(&|out| report::write_each(&comparison, args.output, detail, out)), status);
    }
    let cluster = args.cluster.connect(options.since)?;
    let steps = cluster.as_ref().map(Cluster::steps);
    let mut listing = if args.journal || cluster.is_some() { input::list(&args.paths) } else { listing(&args.paths)? };
    listing.inputs.extend(args.journal.then(input::host_journal).into_iter().chain(cluster.map(Input::new)));
    let unknown = args.unknown.then(|| Unknown::new(searcher.masker()));
    let options = Options { inspector: unknown.as_ref().map(|unknown| unknown as &dyn Inspector), ..options };
    let mut report = diagnose(&searcher, listing, &options, steps)?;
    report.inputs.paths.clone_from(&args.paths);
    report.unknown = unknown.map(|unknown| unknown.most_frequent(if args.verbose { 200 } else { 20 }));

    let status = status([&report].into_iter(), args.fail_on);
    let printed = printed(&|out| report::write(&report, args.output, detail, out));
    // The process is about to end, and freeing these piece by piece would take as long as a small replay.
    std::mem::forget((report, searcher));
    conclude(printed, status)
}

fn diagnose(
    searcher: &Searcher,
    listing: Listing,
    options: &Options,
    steps: Option<Arc<Steps>>,
) -> Result<Report, Failure> {
    let progress = Progress::start(&listing.inputs, steps);
    let report = replay::run(searcher, listing, options).map_err(spill_failure)?;
    drop(progress);
    for unread in &report.inputs.errors {
        tracing::error!("cannot read {}: {}", unread.source, unread.reason);
    }
    Ok(report)
}

fn each(args: &Args, searcher: &Searcher, options: &Options) -> Result<Comparison, Failure> {
    if args.output == Format::Html {
        return Err(Failure::new("a page holds one diagnosis; use --each with text, markdown, json or jsonl"));
    }
    let alone = |path: &PathBuf| {
        let report = diagnose(searcher, input::list(std::slice::from_ref(path)), options, None)?;
        Ok(InputReport { input: path.to_string_lossy().into_owned(), report })
    };
    args.paths.iter().map(alone).collect::<Result<_, _>>().map(Comparison::new)
}

fn status<'a>(mut reports: impl Iterator<Item = &'a Report> + Clone, fail_on: Option<Severity>) -> Status {
    match fail_on {
        _ if reports.clone().any(|report| !report.inputs.errors.is_empty()) => Status::Trouble,
        Some(level) if reports.any(|report| report.worst_active >= Some(level)) => Status::Found,
        _ => Status::Done,
    }
}

/// The logs at these paths, or with none, standard input.
pub(super) fn listing(paths: &[PathBuf]) -> Result<Listing, Failure> {
    match paths {
        [] if io::stdin().is_terminal() => {
            Err(Failure::new("name a log file, a folder or an archive, or pipe a log in"))
        }
        [] => Ok(input::list(&[input::STANDARD_INPUT.into()])),
        _ => Ok(input::list(paths)),
    }
}

pub(super) fn spill_failure(error: io::Error) -> Failure {
    let folder = std::env::temp_dir();
    Failure::new(format_args!(
        "cannot keep the matching lines in {}: {error}; set TMPDIR to a folder with more room",
        folder.display()
    ))
}

pub(super) fn parse_size(text: &str) -> Result<u64, String> {
    let size = parse_size::Config::new().with_binary().parse_size(text);
    size.map_err(|_| "write a number of bytes, or of K, M, G or T, such as 50G".to_owned())
}

fn parse_zone(text: &str) -> Result<TimeZone, String> {
    if text.eq_ignore_ascii_case("utc") || text == "Z" {
        return Ok(TimeZone::UTC);
    }
    let parsed = jiff::fmt::temporal::DateTimeParser::new().parse_time_zone(text);
    parsed.map_err(|_| "unknown zone; write UTC, a name such as Europe/Oslo, or an offset such as +02:00".to_owned())
}

fn parse_time(flag: &str, text: &str, zone: Option<&TimeZone>) -> Result<Time, Failure> {
    let exact = || text.parse::<jiff::Timestamp>().ok().map(Time::from);
    let local = || {
        let zone = zone.cloned().unwrap_or_else(TimeZone::system);
        zone.to_timestamp(text.parse().ok()?).ok().map(Time::from)
    };
    let ago =
        || text.trim_start_matches('-').trim_end_matches("ago").parse::<Period>().ok().map(|ago| Time::now() - ago);
    exact().or_else(local).or_else(ago).ok_or_else(|| {
        Failure::new(format_args!("{flag}: `{text}` is not a time; write 2026-03-02T10:00:00Z, 2026-03-02 10:00 or 2h"))
    })
}
