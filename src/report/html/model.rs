//! All that the page shows, as the template and the scripts get it.

use foldhash::HashMap;
use serde::Serialize;

use super::chain;
use super::file_names::FileNames;
use super::prose::{self, Prose};
use super::selection::{self, Extent};
use crate::alert::{Alert, Evidence, NearbyLines};
use crate::diagnosis::{Standing, Status, VerdictStatus, what_is_hit};
use crate::report::digest::{self, Digest, Group, Story};
use crate::report::{Lead, Report, Skipped, Template, coverage};
use crate::severity::Severity;
use crate::time::Time;
use crate::words;

const MAX_SKIPPED: usize = 200;
/// For the hosts or objects in one sentence.
const LIST_BYTES: usize = 90;

#[derive(Serialize)]
pub struct Page<'a> {
    version: &'static str,
    status: VerdictStatus,
    headline: &'a str,
    detail: &'a str,
    /// The first thing to run, if a problem is going on and its remedy names one.
    command: Option<&'a str>,
    facts: String,
    span: Option<String>,
    hosts: &'a [String],
    /// In the order of the diagnosis, and then the near misses.
    problems: Vec<Problem<'a>>,
    leads: Vec<Unknown<'a>>,
    unknown: Option<Vec<Unknown<'a>>>,
    coverage: Vec<String>,
    errors: Vec<Skipped>,
    skipped: Vec<Skipped>,
    all_skipped: usize,
    /// Many episodes share these, and name them by their place here.
    prose: Vec<Prose>,
    files: Vec<String>,
}

#[derive(Serialize)]
struct Problem<'a> {
    /// `None` for a near miss.
    standing: Option<Standing>,
    severity: Severity,
    /// Why it stands where it does, or what would settle it.
    grounds: Option<String>,
    hits: Option<String>,
    /// The cause, and then its symptoms.
    chain: Vec<Step<'a>>,
}

/// The episodes of one signature in a problem.
#[derive(Serialize)]
struct Step<'a> {
    /// Names it in links.
    anchor: String,
    signature: &'a str,
    /// How many steps it is from the cause.
    depth: usize,
    hosts: String,
    when: String,
    fixed_in: Option<String>,
    /// Each with whether it may be a link.
    references: Vec<(&'a str, bool)>,
    /// Never empty, and the first speaks for all.
    episodes: Vec<Episode<'a>>,
    left_out: usize,
}

#[derive(Serialize)]
struct Episode<'a> {
    id: &'a str,
    title: &'a str,
    severity: Severity,
    standing: Standing,
    status: &'static str,
    host: Option<&'a str>,
    hits: Option<String>,
    key: String,
    count: u64,
    /// Like all times here, in seconds since 1970.
    first: Option<i64>,
    last: Option<i64>,
    cause: Option<usize>,
    remedy: Option<usize>,
    /// The one to quote comes first, and the others follow by age.
    messages: Vec<Message<'a>>,
}

#[derive(Serialize)]
struct Message<'a> {
    file: usize,
    line: Option<u64>,
    time: Option<i64>,
    writer: Option<String>,
    lines: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearby: Option<&'a NearbyLines>,
}

/// A message that no signature knows.
#[derive(Serialize)]
struct Unknown<'a> {
    title: String,
    count: u64,
    message: Message<'a>,
}

/// Numbers texts in the order in which they first come.
#[derive(Default)]
struct Table<'a> {
    texts: Vec<&'a str>,
    places: HashMap<&'a str, usize>,
}

struct Builder<'a> {
    extents: HashMap<&'a str, Extent>,
    prose: Table<'a>,
    files: Table<'a>,
}

impl<'a> Page<'a> {
    pub fn new(digest: &Digest<'a>) -> Self {
        let Report { verdict, inputs, facts, leads, unknown, .. } = digest.report;
        let mut builder =
            Builder { extents: selection::select(digest), prose: Table::default(), files: Table::default() };
        let mut problems: Vec<_> = digest.problems.iter().map(|story| builder.problem(story)).collect();
        problems.extend(digest.noise.iter().map(|group| builder.near_miss(group)));
        let leads = leads.iter().map(|lead| builder.lead(lead)).collect();
        let unknown = unknown.as_ref().map(|all| all.iter().map(|each| builder.template(each)).collect());

        let names = FileNames::new(&inputs.paths);
        let renamed = |Skipped { source, reason }: &Skipped| Skipped {
            source: names.of(source),
            reason: names.within(reason, source),
        };
        let first = digest.problems.first().filter(|first| first.problem.standing.is_live());
        Self {
            version: env!("CARGO_PKG_VERSION"),
            status: verdict.status,
            headline: &verdict.headline,
            detail: &verdict.detail,
            command: first.and_then(|first| prose::first_command(first.cause.lead.remedy.as_deref()?)),
            facts: facts.to_string(),
            span: words::span(inputs.first_time, inputs.last_time),
            hosts: &inputs.hosts,
            problems,
            leads,
            unknown,
            coverage: coverage::sentences(digest.report),
            errors: inputs.errors.iter().take(MAX_SKIPPED).map(renamed).collect(),
            skipped: inputs.skipped.iter().take(MAX_SKIPPED).map(renamed).collect(),
            all_skipped: inputs.skipped.len(),
            prose: builder.prose.texts.into_iter().map(Prose::new).collect(),
            files: builder.files.texts.into_iter().map(|source| names.of(source)).collect(),
        }
    }
}

impl<'a> Builder<'a> {
    fn problem(&mut self, story: &Story<'a>) -> Problem<'a> {
        let problem = story.problem;
        let step = |(group, depth): (&Group<'a>, usize)| match depth {
            0 => Step { fixed_in: story.fixed_in(), ..self.step(group, format!("problem-{}", problem.signature)) },
            _ => Step { depth, ..self.step(group, format!("problem-{}/{}", problem.signature, group.lead.signature)) },
        };
        let reason = || words::sentence(&format!("it {}", problem.reason));
        Problem {
            standing: Some(problem.standing),
            severity: problem.severity,
            grounds: problem.doubt.clone().or_else(|| (problem.standing != Standing::Harmless).then(reason)),
            hits: story.what_is_hit(LIST_BYTES),
            chain: chain::of(story).into_iter().map(step).collect(),
        }
    }

    fn near_miss(&mut self, group: &Group<'a>) -> Problem<'a> {
        let chain = vec![self.step(group, format!("near-miss-{}", group.lead.signature))];
        Problem { standing: None, severity: group.lead.severity, grounds: None, hits: None, chain }
    }

    fn step(&mut self, group: &Group<'a>, anchor: String) -> Step<'a> {
        let Alert { signature, fixed_in, references, .. } = group.lead;
        let episodes: Vec<_> =
            group.episodes.iter().filter_map(|&(alert, status)| self.episode(group, alert, status)).collect();
        Step {
            anchor,
            signature,
            depth: 0,
            hosts: words::list(&group.hosts(), LIST_BYTES),
            when: group.when(),
            fixed_in: fixed_in.clone(),
            references: references.iter().map(|to| (to.as_str(), words::is_web_address(to))).collect(),
            left_out: group.episodes.len() - episodes.len(),
            episodes,
        }
    }

    /// `None` if the page has no room for it.
    fn episode(&mut self, group: &Group<'a>, alert: &'a Alert, status: Status) -> Option<Episode<'a>> {
        let extent = *self.extents.get(alert.id.as_str())?;
        let mut messages = Vec::new();
        if let Some(quoted) = selection::quoted(group, alert) {
            let nearby = quoted.nearby_lines.as_deref().filter(|_| extent >= Extent::NearbyLines);
            messages.push(Message { nearby, ..self.message(quoted) });
            let others = alert.evidence.iter().filter(|each| !std::ptr::eq(*each, quoted));
            messages.extend(others.filter(|_| extent == Extent::AllMessages).map(|each| self.message(each)));
        }
        Some(Episode {
            id: &alert.id,
            title: &alert.title,
            severity: alert.severity,
            standing: status.standing(),
            status: status.words(),
            host: alert.host.as_deref(),
            hits: what_is_hit(std::iter::once(alert), LIST_BYTES),
            key: digest::key(alert),
            count: alert.count,
            first: alert.first_seen.or(alert.last_seen).map(seconds),
            last: alert.last_seen.or(alert.first_seen).map(seconds),
            cause: alert.cause.as_deref().map(|text| self.prose.place(text)),
            remedy: alert.remedy.as_deref().map(|text| self.prose.place(text)),
            messages,
        })
    }

    fn message(&mut self, evidence: &'a Evidence) -> Message<'a> {
        let bare = self.bare_message(&evidence.source, evidence.line, &evidence.text);
        Message { time: evidence.time.map(seconds), writer: digest::writer(evidence), ..bare }
    }

    fn bare_message(&mut self, source: &'a str, line: Option<u64>, text: &'a str) -> Message<'a> {
        let lines = text.lines().collect();
        Message { file: self.files.place(source), line, time: None, writer: None, lines, nearby: None }
    }

    fn lead(&mut self, Lead { kind, text, source, line, count }: &'a Lead) -> Unknown<'a> {
        let message = self.bare_message(source, Some(*line), text);
        Unknown { title: words::sentence(kind.words()), count: *count, message }
    }

    fn template(&mut self, Template { template, count, source, line, examples }: &'a Template) -> Unknown<'a> {
        let message = self.bare_message(source, Some(*line), examples.first().unwrap_or(template));
        Unknown { title: template.clone(), count: *count, message }
    }
}

impl<'a> Table<'a> {
    fn place(&mut self, text: &'a str) -> usize {
        *self.places.entry(text).or_insert_with(|| {
            self.texts.push(text);
            self.texts.len() - 1
        })
    }
}

fn seconds(time: Time) -> i64 {
    time.timestamp().as_second()
}
