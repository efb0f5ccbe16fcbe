//! The report for a terminal: the verdict, what is firing, and then ever less about what matters ever less.

mod page;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use self::page::{BOLD, DIM, PLAIN, Page};
use super::digest::{self, Digest, Group, Problem, Standing};
use super::{Detail, Report, Template};
use crate::alert::{Alert, Evidence, State};
use crate::severity::Severity;
use crate::text::clip;
use crate::words::{self, abridge, count};

/// A brief report keeps to this many lines, unless what is firing takes more.
const SCREEN: usize = 60;
/// Lines that are kept free for the summaries.
const SUMMARY_LINES: usize = 16;
const EVIDENCE_BYTES: usize = 320;
const LISTED_SYMPTOMS: usize = 10;
const LISTED_ERRORS: usize = 5;

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(120, |(width, _)| usize::from(width.0).clamp(60, 140))
}

pub fn write(report: &Report, detail: Detail, width: usize, out: &mut dyn Write) -> io::Result<()> {
    let digest = Digest::new(report);
    let (mut page, mut footer) = (Page::new(width), Page::new(width));
    coverage(&mut footer, &digest, detail);
    verdict(&mut page, &digest);
    match detail {
        Detail::Brief => brief(&mut page, &digest, SCREEN.saturating_sub(footer.lines.len())),
        Detail::Verbose => verbose(&mut page, &digest),
    }
    if let Some(templates) = &report.unknown {
        unknown(&mut page, templates);
    }
    page.lines.iter().chain(&footer.lines).try_for_each(|line| writeln!(out, "{line}"))
}

fn verdict(page: &mut Page, digest: &Digest) {
    let inputs = &digest.report.inputs;
    let calm = if inputs.errors.is_empty() && inputs.lines > 0 { AnsiColor::Green } else { AnsiColor::Yellow };
    page.line(&[(digest.worst().map_or(calm.on_default(), colour).bold(), &digest.verdict())]);
    if let Some(first) = digest.first_to_fail() {
        page.line(&[
            (PLAIN, "First to go wrong: "),
            (BOLD, &first.title),
            (PLAIN, &format!(", {}.", digest::onset(first))),
        ]);
    }
}

fn brief(page: &mut Page, digest: &Digest, lines: usize) {
    let (mut firing, mut harmless) = (digest.with(Standing::Firing), digest.with(Standing::Harmless));
    let resolved = digest.with(Standing::Resolved);
    // Warnings alone do not make a report run off the screen. Errors do, and then nothing is gained by brevity.
    let limit = if digest.worst() > Some(Severity::Warning) { usize::MAX } else { lines.saturating_sub(SUMMARY_LINES) };
    spell_out_within(page, &mut firing, limit);
    if digest.problems.len() == harmless.len() {
        spell_out_within(page, &mut harmless, limit);
    }
    let sections = [
        ("Also firing", causes(&firing), usize::MAX),
        ("Resolved", causes(&resolved), 15),
        ("Known to be harmless", causes(&harmless), 5),
        ("Near misses, which never fired", digest.near_misses.iter().collect(), 5),
    ];
    let sections: Vec<_> = sections.into_iter().filter(|(_, rows, _)| !rows.is_empty()).collect();
    // Each section has a blank line, a heading and one row, and further rows while there is room.
    let mut room = lines.saturating_sub(page.lines.len()).max(SUMMARY_LINES).saturating_sub(3 * sections.len());
    for (title, rows, most) in sections {
        let further = room.min(rows.len().min(most) - 1);
        room -= further;
        summary(page, title, &rows, 1 + further);
    }
}

/// Takes the first problem, and then as many as leave the page within `limit` lines.
fn spell_out_within(page: &mut Page, problems: &mut Vec<&Problem>, limit: usize) {
    let mut done = 0;
    for each in problems.iter() {
        let length = page.lines.len();
        problem(page, each, Detail::Brief);
        if done > 0 && page.lines.len() > limit {
            page.lines.truncate(length);
            break;
        }
        done += 1;
    }
    problems.drain(..done);
}

fn verbose(page: &mut Page, digest: &Digest) {
    digest.problems.iter().for_each(|each| problem(page, each, Detail::Verbose));
    if !digest.near_misses.is_empty() {
        page.heading("Near misses", ": they matched, but too seldom, too briefly or too soon after a boot");
        digest.near_misses.iter().for_each(|group| finding(page, group, group.lead.severity, Detail::Verbose));
    }
}

fn problem(page: &mut Page, problem: &Problem, detail: Detail) {
    finding(page, &problem.cause, problem.severity(), detail);
    let mut label = "Led to";
    let listed = if detail == Detail::Brief { LISTED_SYMPTOMS } else { usize::MAX };
    for symptom in problem.symptoms.iter().take(listed) {
        let Alert { title, signature, .. } = symptom.lead;
        let elsewhere = Some(symptom.hosts()).filter(|hosts| !hosts.is_empty() && *hosts != problem.cause.hosts());
        let hosts = elsewhere.map(|hosts| format!(", on {}", words::list(&hosts, 40))).unwrap_or_default();
        page.prose(std::mem::take(&mut label), &format!("{title} [{signature}]: {}{hosts}", symptom.extent()));
        if detail == Detail::Verbose {
            symptom.evidence.into_iter().for_each(|evidence| quote(page, "", evidence, detail));
        }
    }
    if problem.symptoms.len() > listed {
        page.field("", DIM, &format!("and {} more; --verbose lists them", problem.symptoms.len() - listed));
    }
}

fn finding(page: &mut Page, group: &Group, severity: Severity, detail: Detail) {
    let lead = group.lead;
    let badge = format!("{:<10}", severity.as_str().to_uppercase());
    page.blank();
    page.line(&[(colour(severity).bold(), &badge), (BOLD, &lead.title), (DIM, &format!("  [{}]", lead.signature))]);
    let hosts = words::list(&group.hosts(), if detail == Detail::Brief { page.field_width() - 16 } else { usize::MAX });
    let writer = group.evidence.and_then(digest::writer).filter(|_| group.episodes.len() == 1);
    let place: Vec<_> = [hosts].into_iter().filter(|hosts| !hosts.is_empty()).chain(writer).collect();
    page.prose("Where", &place.join(", in "));
    page.prose("When", &group.when());
    if detail == Detail::Verbose {
        episodes(page, group);
    }
    let quoted =
        if detail == Detail::Brief { group.evidence.into_iter().collect() } else { Vec::from_iter(&lead.evidence) };
    for (index, evidence) in quoted.into_iter().enumerate() {
        quote(page, if index == 0 { "Log" } else { "" }, evidence, detail);
    }
    for (label, text) in [("Cause", &lead.cause), ("Remedy", &lead.remedy), ("Fixed", &lead.fixed_in)] {
        page.prose(label, text.as_deref().unwrap_or_default());
    }
    for (index, reference) in lead.references.iter().enumerate() {
        page.field(if index == 0 { "See" } else { "" }, PLAIN, reference);
    }
}

fn episodes(page: &mut Page, group: &Group) {
    for episode in group.episodes.iter().filter(|_| group.episodes.len() > 1) {
        let facts = [
            words::span(episode.first_seen, episode.last_seen),
            episode.host.clone(),
            Some(digest::key(episode)).filter(|key| !key.is_empty()),
            Some(format!("{}, {}", count(episode.count, "message"), digest::outcome(episode))),
        ];
        page.field("", PLAIN, &format!("- {}", facts.into_iter().flatten().collect::<Vec<_>>().join("  ")));
    }
}

fn quote(page: &mut Page, label: &str, evidence: &Evidence, detail: Detail) {
    let bytes = if detail == Detail::Brief { EVIDENCE_BYTES } else { usize::MAX };
    page.field(label, AnsiColor::Cyan.on_default(), &abridge(&words::one_line(&evidence.text), bytes));
    page.field("", DIM, &digest::place(&evidence.source, evidence.line));
}

fn causes<'a>(problems: &[&'a Problem<'a>]) -> Vec<&'a Group<'a>> {
    problems.iter().map(|problem| &problem.cause).collect()
}

fn summary(page: &mut Page, title: &str, rows: &[&Group], shown: usize) {
    let part = if shown < rows.len() { format!("{shown} of {}", rows.len()) } else { shown.to_string() };
    page.heading(title, &format!(" ({part}; --verbose says more)"));
    rows.iter().take(shown).for_each(|group| row(page, group));
}

fn row(page: &mut Page, group: &Group) {
    let Alert { severity, state, signature, first_seen, title, .. } = group.lead;
    let style = if *state == State::Pending { DIM } else { colour(*severity) };
    let severity = format!("  {severity:<9}");
    let time = first_seen.map(|time| time.timestamp().strftime("%b %d %H:%M  ").to_string()).unwrap_or_default();
    let hosts = match group.hosts()[..] {
        [] => String::new(),
        [host] if host.len() <= 20 => format!(" on {host}"),
        ref hosts => format!(" on {}", count(hosts.len(), "host")),
    };
    let (id, extent) = (format!("  [{signature}]"), format!(" {}x{hosts}", words::number(group.messages())));
    // On a narrow screen the extent gives way first, and then the title.
    let room = page.width.saturating_sub(severity.len() + time.len() + id.len()).max(24);
    let extent = if room >= extent.len() + title.len().min(48) { &extent } else { "" };
    let title = clip(title, room - extent.len());
    page.line(&[(style, &severity), (DIM, &time), (PLAIN, &title), (DIM, &id), (DIM, extent)]);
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

fn coverage(page: &mut Page, digest: &Digest, detail: Detail) {
    let inputs = &digest.report.inputs;
    let (host_room, listed) = match detail {
        Detail::Brief => (page.field_width() - 16, LISTED_ERRORS),
        Detail::Verbose => (usize::MAX, usize::MAX),
    };
    page.heading("What was read", "");
    for (index, sentence) in digest.coverage().iter().enumerate() {
        page.prose(if index == 0 { "Logs" } else { "" }, sentence);
    }
    page.prose("Hosts", &words::list(&inputs.hosts, host_room));
    for error in inputs.errors.iter().take(listed) {
        page.field(
            "Failed",
            AnsiColor::Red.on_default(),
            &format!("{}: {}", digest::place(&error.source, None), error.reason),
        );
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
