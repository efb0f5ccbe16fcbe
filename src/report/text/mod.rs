//! The report for a terminal: the verdict, the first problem in full, and then ever less about what matters ever less.

mod each;
mod page;
mod problem;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

pub use self::each::write_each;
use self::page::{BOLD, DIM, PLAIN, Page};
use super::digest::{self, Digest, Group, Story};
use super::{Detail, Lead, Report, Template, coverage};
use crate::diagnosis::{Standing, VerdictStatus, what_is_hit};
use crate::severity::Severity;
use crate::text::clip;
use crate::words::{self, abridge, count};

/// A brief report keeps to this many lines, or to the second number if nothing is going on.
const SCREEN: usize = 60;
const CLEAR_SCREEN: usize = 20;
/// A list takes a blank line, a heading and at least one row.
const LIST_LINES: usize = 3;
const EVIDENCE_BYTES: usize = 320;
const ROW_OBJECTS_BYTES: usize = 40;
const LISTED_ERRORS: usize = 3;

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(120, |(width, _)| usize::from(width.0).clamp(60, 140))
}

pub fn write(report: &Report, detail: Detail, width: usize, out: &mut dyn Write) -> io::Result<()> {
    let digest = Digest::new(report);
    let (mut page, mut footer) = (Page::new(width), Page::new(width));
    if let Some(templates) = &report.unknown {
        unknown(&mut footer, templates);
    }
    let asked_for = footer.lines.len();
    what_was_read(&mut footer, &digest, detail);
    verdict(&mut page, report);
    let screen = if report.problems.iter().any(|each| each.standing.is_live()) { SCREEN } else { CLEAR_SCREEN };
    match detail {
        Detail::Brief => brief(&mut page, &digest, (screen + asked_for).saturating_sub(footer.lines.len())),
        Detail::Verbose => verbose(&mut page, &digest),
    }
    page.lines.iter().chain(&footer.lines).try_for_each(|line| writeln!(out, "{line}"))
}

fn verdict(page: &mut Page, report: &Report) {
    page.line(&[(verdict_colour(report).bold(), &report.verdict.headline)]);
    if !report.verdict.detail.is_empty() {
        page.line(&[(PLAIN, &report.verdict.detail)]);
    }
}

fn verdict_colour(report: &Report) -> Style {
    match (report.verdict.status, report.problems.first()) {
        (VerdictStatus::Failing, Some(first)) => colour(first.severity.max(Severity::Error)),
        (VerdictStatus::Clear, _) if report.inputs.errors.is_empty() && report.leads.is_empty() => {
            AnsiColor::Green.on_default()
        }
        _ => AnsiColor::Yellow.on_default(),
    }
}

fn brief(page: &mut Page, digest: &Digest, screen: usize) {
    /// With nothing going on, the first of no more than this many problems is likely what the reader came for.
    const FEW: usize = 3;
    let is_clear = digest.problems.first().is_none_or(|first| !first.problem.standing.is_live());
    let mut left = digest.problems.as_slice();
    if let [first, others @ ..] = left
        && (!is_clear || left.len() <= FEW)
    {
        problem::write(page, first, Detail::Brief);
        left = others;
    }
    leads(page, &digest.report.leads);
    if is_clear && page.lines.len() + room_for(left) > screen && left.len() < digest.problems.len() {
        page.lines.truncate(2);
        leads(page, &digest.report.leads);
        left = &digest.problems;
    }
    // Beside an error, a warning gets only a row.
    let gravest = digest.problems.first().map_or(Severity::Error, |first| first.problem.severity);
    while let [next, others @ ..] = left
        && next.problem.standing.is_live()
        && next.problem.severity >= gravest.min(Severity::Error)
    {
        let length = page.lines.len();
        problem::write(page, next, Detail::Brief);
        if page.lines.len() + room_for(others) > screen {
            page.lines.truncate(length);
            break;
        }
        left = others;
    }
    let lists = lists(left);
    let mut room = screen.saturating_sub(page.lines.len() + LIST_LINES * lists.len());
    for (title, rows, most) in lists {
        // Beside a failure, what is harmless is only counted.
        if !is_clear && rows[0].problem.standing == Standing::Harmless {
            page.heading(title, &format!(": {} of message; --verbose lists them", count(rows.len(), "kind")));
            continue;
        }
        let further = room.min(rows.len().min(most) - 1);
        room -= further;
        let part = if further + 1 < rows.len() { format!("{} of ", further + 1) } else { String::new() };
        page.heading(title, &format!(" ({part}{}; --verbose says more)", rows.len()));
        rows.iter().take(further + 1).for_each(|story| row(page, story));
    }
}

/// Each list that is not empty: its title, its problems, and how many of them are worth a row.
fn lists<'a>(problems: &'a [Story<'a>]) -> Vec<(&'static str, Vec<&'a Story<'a>>, usize)> {
    let with =
        |wanted: fn(Standing) -> bool| problems.iter().filter(|each| wanted(each.problem.standing)).collect::<Vec<_>>();
    let lists = [
        ("Also going on", with(Standing::is_live), usize::MAX),
        ("Over", with(|standing| standing == Standing::Over), 6),
        ("Known to be harmless", with(|standing| standing == Standing::Harmless), 3),
    ];
    lists.into_iter().filter(|(_, rows, _)| !rows.is_empty()).collect()
}

/// The lines that these problems need at least: a row for each live one, and one for each other list.
fn room_for(problems: &[Story]) -> usize {
    let live = problems.iter().filter(|each| each.problem.standing.is_live()).count();
    LIST_LINES * lists(problems).len() + live.saturating_sub(1)
}

fn verbose(page: &mut Page, digest: &Digest) {
    digest.problems.iter().for_each(|each| problem::write(page, each, Detail::Verbose));
    leads(page, &digest.report.leads);
    if !digest.noise.is_empty() {
        page.heading("Near misses", ": they matched, but stopped before they were enough to matter");
        digest.noise.iter().for_each(|group| group_row(page, group, (DIM, group.lead.severity.as_str()), "", None));
    }
}

fn row(page: &mut Page, story: &Story) {
    let severity = story.problem.severity;
    let remark = if story.problem.standing == Standing::Suspected { ", suspected" } else { "" };
    let style = if story.problem.standing.is_live() { colour(severity) } else { DIM };
    let hit = what_is_hit(story.cause.current(), ROW_OBJECTS_BYTES).filter(|_| story.problem.standing.is_live());
    group_row(page, &story.cause, (style, severity.as_str()), remark, hit);
}

fn group_row(page: &mut Page, group: &Group, (style, severity): (Style, &str), remark: &str, hit: Option<String>) {
    let severity = format!("  {severity:<9}");
    let time = group.current().filter_map(|episode| episode.first_seen).min();
    let time = time.map(|time| time.timestamp().strftime("%b %d %H:%M  ").to_string()).unwrap_or_default();
    let hosts = match group.hosts()[..] {
        [] => String::new(),
        [host] if host.len() <= 20 => format!(" on {host}"),
        [one, other] if one.len() + other.len() <= 24 => format!(" on {one}, {other}"),
        ref hosts => format!(" on {}", count(hosts.len(), "host")),
    };
    let id = format!("  [{}]{remark}", group.lead.signature);
    let extent = format!(" {}x{hosts}", words::number(group.messages()));
    // On a narrow screen the extent gives way first, and then the title.
    let room = page.width.saturating_sub(severity.len() + time.len() + id.len()).max(24);
    let extent = if room >= extent.len() + group.lead.title.len().min(48) { &extent } else { "" };
    let title = clip(&group.lead.title, room - extent.len());
    // The name of what is hit is worth a line that is too long.
    let end = hit.map_or_else(|| extent.to_owned(), |hit| format!(" hits {hit}"));
    page.line(&[(style, &severity), (DIM, &time), (PLAIN, &title), (DIM, &id), (DIM, &end)]);
}

fn leads(page: &mut Page, leads: &[Lead]) {
    if !leads.is_empty() {
        page.heading("Unknown messages that may matter", " (--unknown lists all)");
    }
    for lead in leads {
        page.line(&[(AnsiColor::Cyan.on_default(), &format!("  {}", abridge(&lead.text, EVIDENCE_BYTES)))]);
        page.field("", DIM, &format!("{}; {}", lead.kind.words(), digest::place(&lead.source, Some(lead.line))));
    }
}

fn unknown(page: &mut Page, templates: &[Template]) {
    if templates.is_empty() {
        return page.heading("Errors that no signature knows", ": none");
    }
    page.heading("Errors that no signature knows", " (`sigtail draft FILE:LINE` makes a signature of one)");
    for Template { template, count, source, line, examples } in templates {
        page.line(&[
            (BOLD, &format!("{:>8}  ", words::number(*count))),
            (PLAIN, &abridge(template, page.field_width())),
        ]);
        if let Some(example) = examples.first() {
            page.field("", AnsiColor::Cyan.on_default(), &abridge(example, EVIDENCE_BYTES));
        }
        page.field("", DIM, &digest::place(source, Some(*line)));
    }
}

fn what_was_read(page: &mut Page, digest: &Digest, detail: Detail) {
    let inputs = &digest.report.inputs;
    let (host_room, listed) = match detail {
        Detail::Brief => (page.field_width() - 16, LISTED_ERRORS),
        Detail::Verbose => (usize::MAX, usize::MAX),
    };
    page.blank();
    for (index, sentence) in coverage::sentences(digest.report).iter().enumerate() {
        let label = if index == 0 { "Read" } else { "" };
        match detail {
            Detail::Brief if index > 0 => page.field(label, DIM, sentence),
            _ => page.prose(label, sentence),
        }
    }
    page.prose("Cluster", &digest.report.facts.to_string());
    page.prose("Hosts", &words::list(&inputs.hosts, host_room));
    for error in inputs.errors.iter().take(listed) {
        let text = format!("{}: {}", digest::place(&error.source, None), error.reason);
        page.field("Failed", AnsiColor::Red.on_default(), &text);
    }
    if inputs.errors.len() > listed {
        page.field("", PLAIN, &format!("and {} more", inputs.errors.len() - listed));
    }
}

fn colour(severity: Severity) -> Style {
    match severity {
        Severity::Critical => AnsiColor::Magenta,
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Info => AnsiColor::Blue,
    }
    .on_default()
}
