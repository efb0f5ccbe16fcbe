//! The report as one page that needs nothing else, and can be read without scripts.

mod timeline;

use std::collections::BTreeSet;
use std::io::{self, Write};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Value, context};

use self::timeline::Timeline;
use super::Report;
use super::digest::{self, Digest, Group, Story};
use crate::alert::{Alert, Evidence, NearbyLines};
use crate::diagnosis::{Standing, Status};
use crate::text::printable;
use crate::words;

/// Of each signature, so many episodes are shown,
const MAX_EPISODES: usize = 20;
/// and of each but the first, so many messages besides the latest.
const LATER_EVIDENCE: usize = 1;
const MAX_SKIPPED: usize = 200;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let page = render(&Digest::new(report)).map_err(io::Error::other)?;
    writeln!(out, "{page}")
}

fn render(digest: &Digest) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    // Every value passes through here, so a template cannot forget either step.
    templates.set_formatter(|out, state, value| match value.as_str().filter(|_| !value.is_safe()) {
        Some(text) => minijinja::escape_formatter(out, state, &Value::from(printable(text).as_ref())),
        None => minijinja::escape_formatter(out, state, value),
    });
    templates.render_named_str("page.html", include_str!("page.html"), page(digest))
}

fn page(digest: &Digest) -> Value {
    let Report { inputs, findings, near_misses, unknown, .. } = digest.report;
    let hosts: BTreeSet<_> = findings.iter().chain(near_misses).filter_map(|alert| alert.host.as_deref()).collect();
    context! {
        style => Value::from_safe_string(include_str!("page.css").into()),
        script => Value::from_safe_string(include_str!("page.js").into()),
        version => env!("CARGO_PKG_VERSION"),
        verdict => &digest.report.verdict.headline,
        detail => &digest.report.verdict.detail,
        worst => digest.with(Standing::is_live).first().map(|first| first.problem.severity.as_str()),
        is_complete => inputs.errors.is_empty() && inputs.lines > 0,
        hosts => Serde(hosts),
        timeline => Serde(Timeline::new(digest)),
        problems => Value::from_iter(digest.problems.iter().map(problem)),
        near_misses => Value::from_iter(digest.noise.iter().map(near_miss)),
        unknown => Serde(unknown),
        coverage => Serde(super::coverage::sentences(digest.report)),
        all_hosts => Serde(&inputs.hosts),
        errors => Serde(&inputs.errors),
        skipped => Serde(&inputs.skipped[..inputs.skipped.len().min(MAX_SKIPPED)]),
        all_skipped => inputs.skipped.len(),
    }
}

fn problem(problem: &Story) -> Value {
    let hosts: BTreeSet<_> = problem.episodes().filter_map(|(episode, _)| episode.host.as_deref()).collect();
    context! {
        standing => match problem.problem.standing {
            Standing::Active | Standing::Suspected => "firing",
            Standing::Over => "resolved",
            Standing::Harmless => "harmless",
        },
        severity => problem.problem.severity.as_str(),
        hosts => Serde(hosts),
        cause => group(&problem.cause),
        symptoms => Value::from_iter(problem.symptoms.iter().map(group)),
    }
}

fn near_miss(miss: &Group) -> Value {
    context! {
        standing => "pending",
        severity => miss.lead.severity.as_str(),
        hosts => Serde(miss.hosts()),
        cause => group(miss),
    }
}

fn group(group: &Group) -> Value {
    let Alert { title, signature, severity, cause, remedy, fixed_in, references, .. } = group.lead;
    let prose = |text: &Option<String>| {
        let paragraphs = text.iter().flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty());
        Value::from(Serde(paragraphs.map(|line| words::code_spans(line).collect::<Vec<_>>()).collect::<Vec<_>>()))
    };
    let later = group.episodes.iter().take(MAX_EPISODES).skip(1);
    let later = later.map(|&(each, status)| episode(each, status, each.evidence.last(), LATER_EVIDENCE));
    let shown = [episode(group.lead, group.status, group.evidence, usize::MAX)].into_iter().chain(later);
    context! {
        title, signature,
        severity => severity.as_str(),
        place => words::list(&group.hosts(), 70),
        when => group.when(),
        cause => prose(cause),
        remedy => prose(remedy),
        fixed_in => prose(fixed_in),
        references => Serde(references.iter().map(|to| (to, words::is_web_address(to))).collect::<Vec<_>>()),
        episodes => Value::from_iter(shown),
        left_out => group.episodes.len().saturating_sub(MAX_EPISODES),
    }
}

fn episode(episode: &Alert, status: Status, quoted: Option<&Evidence>, others: usize) -> Value {
    let others =
        episode.evidence.iter().filter(|each| !quoted.is_some_and(|quoted| std::ptr::eq(quoted, *each))).take(others);
    context! {
        host => episode.host.as_deref(),
        key => digest::key(episode),
        span => words::span(episode.first_seen, episode.last_seen),
        extent => format!("{}, {}", words::count(episode.count, "message"), status.words()),
        quoted => quoted.map(evidence),
        others => Value::from_iter(others.map(evidence)),
    }
}

fn evidence(evidence: &Evidence) -> Value {
    let nothing = NearbyLines::default();
    let NearbyLines { before, after } = evidence.nearby_lines.as_deref().unwrap_or(&nothing);
    let place = digest::place(&evidence.source, evidence.line);
    context! {
        short_place => words::abridge(&place, 140).as_ref(),
        place,
        writer => digest::writer(evidence),
        time => evidence.time.map(words::time),
        before => Serde(before),
        lines => Serde(evidence.text.lines().collect::<Vec<_>>()),
        after => Serde(after),
    }
}
