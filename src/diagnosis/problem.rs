//! A problem: the episodes of one signature, with all that follows from them.

use std::cmp::Reverse;

use serde::Serialize;

use super::episode::Episode;
use super::{Standing, Status};
use crate::severity::Severity;
use crate::signature::Applicability;
use crate::time::Period;
use crate::words::{count, duration};

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    pub signature: String,
    pub standing: Standing,
    /// The worst among its findings and those of its symptoms that stand as it does.
    pub severity: Severity,
    /// Of its own signature. Never empty, and the first speaks for all.
    pub findings: Vec<Member>,
    pub symptoms: Vec<Member>,
    /// Why it has its place in the ranking.
    pub reason: String,
    /// `you run Kubernetes 1.28.3, fixed in 1.28.5`, where the facts and the signature tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    /// For a suspected problem: what was seen, and what would settle it.
    #[serde(skip)]
    pub doubt: Option<String>,
    /// Whether its signature says only that something else is broken.
    #[serde(skip)]
    pub is_generic: bool,
}

/// A finding or near miss in a problem. In JSON it is only its id.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Member {
    pub id: String,
    #[serde(skip)]
    pub status: Status,
    /// For a symptom: the id of the finding that it follows from.
    #[serde(skip)]
    pub cause: Option<String>,
}

/// A problem while it is being put together and weighed.
#[derive(Default)]
pub struct Parts<'a> {
    pub own: Vec<&'a Episode<'a>>,
    /// Each with its cause.
    pub symptoms: Vec<(&'a Episode<'a>, &'a Episode<'a>)>,
}

impl<'a> Parts<'a> {
    /// Puts first what is live, and of that what has effects and began first. `None` if it has no episode of its own.
    pub fn sorted(mut self) -> Option<Self> {
        let causes: std::collections::BTreeSet<_> = self.symptoms.iter().map(|(_, cause)| &cause.alert.id).collect();
        self.own.sort_by_key(|each| {
            let line = each.alert.evidence.first().and_then(|first| first.line);
            (each.status.standing(), !causes.contains(&each.alert.id), each.start, line, &each.alert.id)
        });
        let signature = &self.own.first()?.rule.id;
        self.symptoms.sort_by_key(|(each, cause)| {
            let is_indirect = cause.rule.id != *signature;
            (each.status.standing(), is_indirect, Reverse(each.alert.severity), each.start, &each.alert.id)
        });
        Some(self)
    }

    pub fn lead(&self) -> &'a Episode<'a> {
        self.own[0]
    }

    pub fn standing(&self) -> Standing {
        self.lead().status.standing()
    }

    /// Its own episodes that stand as the problem does.
    pub fn current(&self) -> impl Iterator<Item = &'a Episode<'a>> {
        self.own.iter().copied().filter(|each| each.status.standing() == self.standing())
    }

    /// Its symptoms, without those that have ended while the problem goes on.
    pub fn current_symptoms(&self) -> impl Iterator<Item = &'a Episode<'a>> {
        self.symptoms.iter().map(|(each, _)| *each).filter(|each| each.status.is_live() == self.standing().is_live())
    }

    pub fn severity(&self) -> Severity {
        let alike = self.current_symptoms().filter(|each| each.status.standing() == self.standing());
        let worst = alike.filter(|_| self.standing() != Standing::Harmless).map(|each| each.alert.severity);
        worst.fold(self.lead().alert.severity, Severity::max)
    }

    pub fn to_problem(&self, reason: String) -> Problem {
        let fix = match self.lead().rule.applicability(&self.lead().facts.platform()) {
            Applicability::Applies(fix) => fix.map(|fix| fix.to_string()),
            Applicability::RuledOut | Applicability::Unknown => None,
        };
        let member = |episode: &Episode, cause: Option<&Episode>| Member {
            id: episode.alert.id.clone(),
            status: episode.status,
            cause: cause.map(|cause| cause.alert.id.clone()),
        };
        Problem {
            signature: self.lead().rule.id.clone(),
            standing: self.standing(),
            severity: self.severity(),
            findings: self.own.iter().map(|each| member(each, None)).collect(),
            symptoms: self.symptoms.iter().map(|(each, cause)| member(each, Some(cause))).collect(),
            reason,
            fix,
            doubt: (self.standing() == Standing::Suspected).then(|| doubt(self.lead())),
            is_generic: self.lead().is_generic(),
        }
    }
}

fn doubt(episode: &Episode) -> String {
    let times = if episode.alert.count == 1 { "once".to_owned() } else { count(episode.alert.count, "time") };
    let seen = match episode.status {
        Status::PastedEvent => {
            let age = duration(episode.silence());
            return format!(
                "Last reported {age} ago. The present state of its object, as `kubectl describe` prints it, will tell."
            );
        }
        Status::NoTimes => format!("Seen {times} in a log with no times"),
        Status::UnconfirmedButUnwell => format!("Seen only {times}, but its object is still unwell"),
        _ if episode.silence() >= Period::minutes(1) => {
            format!("Seen {times}, last {} before the log ends", duration(episode.silence()))
        }
        _ if episode.length() < Period::seconds(1) => format!("Seen {times} just before the log ends"),
        _ => format!("Seen for {} until the log ends", duration(episode.length())),
    };
    let within = duration(episode.rule.within);
    let needed = match episode.threshold() {
        (_, lasting) if episode.length() < lasting => {
            format!("if it lasts {}", duration(lasting))
        }
        (count @ 2.., _) => format!("if it comes {count} times in {within}"),
        _ => "if it goes on after the node has started".to_owned(),
    };
    format!("{seen}. It is a failure {needed}; a longer log will tell.")
}
