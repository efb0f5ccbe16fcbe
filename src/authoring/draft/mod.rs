//! A signature from sample lines.

mod place;
mod sample;
mod template;
mod threshold;
mod variable;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub use place::Place;
use sample::Group;
use template::Detail;
pub use threshold::Threshold;

use super::check::{Hits, advice, alerts_of, captured_thing, fits_any_writer, searcher_for};
use crate::input::STANDARD_INPUT;
use crate::replay;
use crate::report::Report;
use crate::search::Searcher;
use crate::severity::Severity;
use crate::signature::{After, Catalogue, Definitions, Example, MAX_STEPS, Matcher, Resolve, Rule, Signature, to_yaml};
use crate::text::clip;
use crate::words::count;

pub const MAX_SAMPLE_BYTES: usize = 256 << 10;
const MAX_KINDS: usize = 20;
const MAX_EXAMPLES_OF_A_KIND: usize = 3;
const ID_WORDS: usize = 5;
const MAX_ID_BYTES: usize = 60;
const MAX_TITLE_BYTES: usize = 90;

/// How different kinds of message make a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Shape {
    /// Any one of them fires
    #[default]
    Match,
    /// All must occur, in any order
    All,
    /// All must occur, in the order given
    Sequence,
    /// Fires when none of them has come for a while, as for a heartbeat
    Absent,
}

impl Shape {
    /// Whether the kinds of message are steps, and not alternatives.
    fn has_steps(self) -> bool {
        matches!(self, Self::All | Self::Sequence)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(
        "the samples hold no fixed text that sets them apart from other lines; give a whole line that shows the failure"
    )]
    NoText,
    #[error("the samples hold more than {0} kinds of message; give only the lines that show the failure")]
    TooManyKinds(usize),
    #[error("the draft does not fire on its own samples; write this signature by hand, with `sigtail explain`")]
    Unfaithful,
    #[error("the samples do not hold enough different values of `{0}`; the draft captures: {1}")]
    TooFewValues(String, String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Draft {
    shape: Shape,
    kinds: Vec<(Group, Detail)>,
    samples: String,
    /// What the author should know.
    pub notes: Vec<String>,
}

/// What only the author can say.
pub struct Given {
    pub id: Option<String>,
    pub title: Option<String>,
    pub severity: Severity,
    pub cause: Option<String>,
    pub remedy: Option<String>,
    pub labels: BTreeMap<String, String>,
    pub threshold: Threshold,
}

impl Draft {
    pub fn new(samples: &str, shape: Shape) -> Result<Self, Refusal> {
        let limit = if shape.has_steps() { MAX_STEPS } else { MAX_KINDS };
        let lines = sample::masked_lines(samples);
        let groups = sample::groups(&lines, limit).ok_or(Refusal::TooManyKinds(limit))?;
        let kinds = groups.into_iter().map(|group| (group, Detail::Main)).collect();
        let mut draft = Self { shape, kinds, samples: lines.join("\n"), notes: Vec::new() };
        draft.leave_out("has too little fixed text", |group| !group.is_usable());
        if shape == Shape::Match && draft.kinds.iter().any(|(group, _)| !group.is_routine) {
            draft.leave_out("is only informational", |group| group.is_routine);
        }
        if draft.kinds.is_empty() { Err(Refusal::NoText) } else { Ok(draft) }
    }

    fn leave_out(&mut self, why: &str, unwanted: impl Fn(&Group) -> bool) {
        let gone = self.kinds.extract_if(.., |(group, _)| unwanted(group));
        self.notes.extend(gone.map(|(group, _)| format!("line {} is left out: it {why}", group.first_line)));
    }

    /// Narrows the draft until it is quiet on a healthy log, which `replay` reads once. False if that cannot be done.
    pub fn avoid<E: From<Refusal>>(&mut self, replay: impl FnOnce(&Searcher) -> Result<Report, E>) -> Result<bool, E> {
        let rules: Vec<&[(Group, Detail)]> = match self.shape {
            Shape::Match => self.kinds.chunks(1).collect(),
            _ => vec![&self.kinds],
        };
        let id = |rule: &[(Group, Detail)], detail| format!("line-{}-{detail:?}", rule[0].0.first_line);
        let trials = rules.iter().flat_map(|rule| [Detail::Main, Detail::Full].map(|detail| (rule, detail)));
        let trials =
            trials.map(|(rule, detail)| self.rule(id(rule, detail), rule.iter().map(|(group, _)| (group, detail))));
        let report = replay(&compile(&trials.collect::<Vec<_>>())?)?;
        let hits: Vec<_> = rules
            .iter()
            .map(|rule| [Detail::Main, Detail::Full].map(|detail| Hits::of(&id(rule, detail), &report)))
            .collect();

        let mut noisy = Vec::new();
        for ((group, detail), [main, full]) in self.kinds.iter_mut().zip(hits.iter().cycle()) {
            *detail = if main.alerts > 0 { Detail::Full } else { Detail::Main };
            noisy.extend((full.alerts > 0).then_some(group.first_line));
        }
        let is_quiet = noisy.len() < self.kinds.len();
        if is_quiet {
            self.leave_out("is in the healthy log too", |group| noisy.contains(&group.first_line));
        } else {
            let messages = count(hits.iter().map(|[_, full]| full.messages).sum::<u64>(), "time");
            let place = hits.iter().find_map(|[_, full]| full.sample.as_deref()).unwrap_or_default();
            let cure = "add `count`, `for` or `grace`, or put a value that matters into `contains`";
            self.notes.push(format!("the healthy log has this very message {messages}, as at {place}; {cure}"));
        }
        Ok(is_quiet)
    }

    fn rule<'a>(&self, id: String, kinds: impl Iterator<Item = (&'a Group, Detail)>) -> Signature {
        // Steps that share a capture must agree on it, which nobody has asked for.
        let mut shared = Vec::new();
        let matcher = |(group, detail): (&Group, Detail)| {
            if !self.shape.has_steps() {
                shared.clear();
            }
            group.matcher(detail, &mut shared)
        };
        let (matchers, base) =
            (kinds.map(matcher).collect(), Signature { title: id.clone(), id, ..Signature::default() });
        match self.shape {
            Shape::Match => Signature { rule: Rule::single(Matcher::any_of(matchers)), ..base },
            Shape::Absent => {
                let resolve = Resolve { after: After::Never, recovery: None };
                Signature { rule: Rule::Absent(Matcher::any_of(matchers)), resolve, ..base }
            }
            Shape::All => Signature { rule: Rule::All(matchers), ..base },
            Shape::Sequence => Signature { rule: Rule::Sequence(matchers), ..base },
        }
    }

    /// The file. `known` holds the signatures that the draft will stand beside.
    pub fn finish(&mut self, given: Given, known: &Searcher) -> Result<String, Refusal> {
        let (first, _) = self.kinds.first().ok_or(Refusal::NoText)?;
        let phrases = first.template.phrases(Detail::Main);
        let id = given.id.unwrap_or_else(|| id(first.component.as_deref(), &phrases, known.catalogue()));
        let mut signature = Signature {
            title: given.title.unwrap_or_else(|| title(&phrases)),
            severity: given.severity,
            tags: Vec::from_iter(first.component.clone()),
            cause: given.cause,
            remedy: given.remedy,
            labels: given.labels,
            ..self.rule(id, self.kinds.iter().map(|(group, detail)| (group, *detail)))
        };
        given.threshold.apply(&mut signature);
        signature.key.extend(captured_thing(&signature).filter(|_| !self.shape.has_steps()));
        if fits_any_writer(&signature) {
            let alternatives = signature.rule.steps_mut().iter_mut().flat_map(|step| &mut step.any);
            alternatives.zip(&self.kinds).for_each(|(matcher, (group, _))| matcher.from.extend(group.origin.clone()));
        }
        let own = compile(std::slice::from_ref(&signature))?;
        let fires = self
            .logs(&signature)
            .into_iter()
            .map(|log| example(log, &signature, &own, known))
            .collect::<Result<_, _>>()?;
        signature.examples.fires = fires;
        self.note_known(known)?;
        let missing = [("`cause`", &signature.cause), ("`remedy`", &signature.remedy)]
            .map(|(key, text)| text.is_none().then_some(key));
        let missing: Vec<&str> = missing.into_iter().flatten().collect();
        let reminder = (!missing.is_empty()).then(|| {
            format!("Add {} for whoever gets the alert; {{name}} there shows a capture.", missing.join(" and "))
        });
        let file = to_yaml(&Vec::from_iter(reminder), &[signature])?;
        for warning in Definitions::from_yaml("draft", &file).valid.iter().flat_map(advice) {
            self.notes.push(format!("{}; {}", warning.message, warning.help.unwrap_or_default()));
        }
        Ok(file)
    }

    fn logs(&self, signature: &Signature) -> Vec<String> {
        if self.shape.has_steps() || signature.distinct.is_some() {
            return vec![self.samples.clone()];
        }
        let mut logs: Vec<String> =
            self.kinds.iter().flat_map(|(group, _)| group.logs.iter().take(MAX_EXAMPLES_OF_A_KIND)).cloned().collect();
        logs.dedup();
        logs
    }

    fn note_known(&mut self, known: &Searcher) -> io::Result<()> {
        let report = replay::run_on(known, STANDARD_INPUT, &mut self.samples.as_bytes())?;
        let ids: BTreeSet<_> =
            report.findings.iter().chain(&report.near_misses).map(|alert| (&alert.signature, &alert.title)).collect();
        self.notes.extend(
            ids.into_iter()
                .map(|(id, title)| format!("`{id}` already knows these lines ({title}); see `sigtail show {id}`")),
        );
        Ok(())
    }
}

fn compile(signatures: &[Signature]) -> Result<Searcher, Refusal> {
    let catalogue = Catalogue::from_yaml("draft", &to_yaml(&[], signatures)?).map_err(io::Error::other)?;
    Ok(searcher_for(catalogue.signatures()))
}

fn example(log: String, signature: &Signature, own: &Searcher, known: &Searcher) -> Result<Example, Refusal> {
    let example = threshold::example_of(signature, log);
    let refusal = || match &signature.distinct {
        Some(name) => {
            let captured: BTreeSet<_> = signature.rule.steps().iter().flat_map(Matcher::capture_names).collect();
            Refusal::TooFewValues(name.clone(), Vec::from_iter(captured).join(", "))
        }
        None => Refusal::Unfaithful,
    };
    let captures = alerts_of(own, &example)?.pop().ok_or_else(refusal)?.captures;
    let others = alerts_of(known, &example)?.into_iter().map(|alert| alert.signature);
    let also: BTreeSet<String> = others.filter(|other| *other != signature.id).collect();
    Ok(Example { captures, also: also.into_iter().collect(), ..example })
}

/// Never one that is taken, since it would replace that signature.
fn id(component: Option<&str>, phrases: &[String], taken: &Catalogue) -> String {
    let text =
        component.into_iter().chain(phrases.iter().map(String::as_str)).collect::<Vec<_>>().join(" ").to_lowercase();
    let mut words: Vec<&str> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.dedup();
    words.truncate(ID_WORDS);
    let mut stem = if words.is_empty() { "draft".to_owned() } else { words.join("-") };
    stem.truncate(MAX_ID_BYTES);
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.clone()).chain(numbered).find(|id| taken.get(id).is_none()).unwrap_or_default()
}

/// The first clause of the message, up to where its structure begins.
fn title(phrases: &[String]) -> String {
    if let Some(status) = phrases.iter().find_map(|phrase| template::request_status(phrase)) {
        return format!("Requests fail with status {status}");
    }
    let clauses = || {
        phrases
            .iter()
            .flat_map(|phrase| phrase.split(['"', '{', '}', '=']))
            .map(|text| text.trim_matches([' ', ':', ',']))
    };
    let clause = clauses().find(|clause| clause.contains(' ')).or(clauses().next()).unwrap_or_default();
    let (first, rest) = clause.split_at(clause.ceil_char_boundary(1));
    clip(&(first.to_uppercase() + rest), MAX_TITLE_BYTES).into_owned()
}
