//! One problem, spelt out for a terminal.

use std::collections::BTreeSet;

use anstyle::AnsiColor;

use super::page::{BOLD, DIM, PLAIN, Page};
use super::{EVIDENCE_BYTES, colour};
use crate::alert::{Alert, Evidence};
use crate::diagnosis::Standing;
use crate::report::digest::{self, Group, Story};
use crate::report::{Detail, quote};
use crate::words::{self, count};

const LISTED_SYMPTOMS: usize = 6;

pub fn write(page: &mut Page, story: &Story, detail: Detail) {
    let Story { problem, cause, .. } = story;
    let lead = cause.lead;
    let badge = format!("{:<10}", problem.severity.as_str().to_uppercase());
    let standing =
        if problem.standing == Standing::Active { String::new() } else { format!("  ({})", problem.standing.as_str()) };
    page.blank();
    page.line(&[
        (colour(problem.severity).bold(), &badge),
        (BOLD, &lead.title),
        (PLAIN, &standing),
        (DIM, &format!("  [{}]", lead.signature)),
    ]);
    let room = if detail == Detail::Brief { page.field_width() - 24 } else { usize::MAX };
    let hosts = Some(words::list(&cause.hosts(), room)).filter(|hosts| !hosts.is_empty());
    let writer = cause.evidence.and_then(digest::writer).filter(|_| cause.current().count() == 1);
    page.prose("Where", &Vec::from_iter(hosts.into_iter().chain(writer)).join(", in "));
    page.prose("Hits", &story.what_is_hit(room).unwrap_or_default());
    page.prose("For", &words::list(&other_keys(cause), room));
    page.prose("When", &cause.when());
    if detail == Detail::Verbose {
        episodes(page, cause);
    }
    match &problem.doubt {
        Some(doubt) => page.prose("Unsure", doubt),
        None if problem.standing == Standing::Harmless => {}
        None => page.prose("Status", &words::sentence(&format!("it {}", problem.reason))),
    }
    let quoted = if detail == Detail::Brief { Vec::from_iter(cause.evidence) } else { Vec::from_iter(&lead.evidence) };
    for (index, evidence) in quoted.into_iter().enumerate() {
        message(page, if index == 0 { "Log" } else { "" }, evidence, detail);
    }
    for (label, text) in [("Cause", &lead.cause), ("Remedy", &lead.remedy), ("Fixed", &story.fixed_in())] {
        page.prose(label, text.as_deref().unwrap_or_default());
    }
    let references = lead.references.iter().take(if detail == Detail::Brief { 1 } else { usize::MAX });
    for (index, reference) in references.enumerate() {
        page.field(if index == 0 { "See" } else { "" }, PLAIN, reference);
    }
    symptoms(page, story, detail);
}

/// What tells several episodes apart, such as their disks, where that is not the host or the object.
fn other_keys(cause: &Group) -> Vec<String> {
    let unnamed =
        cause.current().filter(|episode| episode.subject.as_ref().is_none_or(|subject| subject.name.is_none()));
    let keys = unnamed.filter(|episode| episode.key.keys().any(|name| name != "host")).map(digest::key);
    let keys: BTreeSet<_> = keys.filter(|key| !key.is_empty()).collect();
    if keys.len() > 1 { keys.into_iter().collect() } else { Vec::new() }
}

fn symptoms(page: &mut Page, Story { cause, symptoms, .. }: &Story, detail: Detail) {
    let mut label = "Led to";
    let listed =
        if detail == Detail::Brief && symptoms.len() > LISTED_SYMPTOMS { LISTED_SYMPTOMS - 1 } else { usize::MAX };
    for symptom in symptoms.iter().take(listed) {
        let Alert { title, signature, .. } = symptom.lead;
        let elsewhere = Some(symptom.hosts()).filter(|hosts| !hosts.is_empty() && *hosts != cause.hosts());
        let hosts = elsewhere.map(|hosts| format!(" on {}", words::list(&hosts, 24))).unwrap_or_default();
        let ended = if cause.status.is_live() && !symptom.status.is_live() { ", over" } else { "" };
        let extent = format!("  [{signature}] {}x{hosts}{ended}", words::number(symptom.messages()));
        page.pieces(std::mem::take(&mut label), &[(PLAIN, title), (DIM, &extent)]);
        if detail == Detail::Verbose {
            symptom.evidence.into_iter().for_each(|evidence| message(page, "", evidence, detail));
        }
    }
    if symptoms.len() > listed {
        page.field("", DIM, &format!("and {} more; --verbose lists them", symptoms.len() - listed));
    }
}

fn episodes(page: &mut Page, group: &Group) {
    for (episode, status) in group.episodes.iter().filter(|_| group.episodes.len() > 1) {
        let facts = [
            words::span(episode.first_seen, episode.last_seen),
            episode.host.clone(),
            Some(digest::key(episode)).filter(|key| !key.is_empty()),
            Some(format!("{}; {}", count(episode.count, "message"), status.words())),
        ];
        page.field("", PLAIN, &format!("- {}", facts.into_iter().flatten().collect::<Vec<_>>().join("  ")));
    }
}

fn message(page: &mut Page, label: &str, evidence: &Evidence, detail: Detail) {
    let bytes = if detail == Detail::Brief { EVIDENCE_BYTES } else { usize::MAX };
    page.field(label, AnsiColor::Cyan.on_default(), &quote::shortened(evidence, bytes));
    page.field("", DIM, &digest::place(&evidence.source, evidence.line));
}
