//! One thing that the cluster says, in the shape in which signatures see it.

use std::fmt::Write;
use std::ops::RangeInclusive;

use compact_str::CompactString;

use super::model::{Event, Reference, Words};
use crate::time::{Period, Time};

pub const KUBELET: &str = "kubelet";
pub const SCHEDULER: &str = "kube-scheduler";
pub const CONTROLLER_MANAGER: &str = "kube-controller-manager";

/// The controllers inside kube-controller-manager, as they sign their Events.
const CONTROLLERS: &str = "attachdetach-controller cronjob-controller daemonset-controller deployment-controller \
    endpoint-controller endpoint-slice-controller horizontal-pod-autoscaler job-controller node-controller \
    persistentvolume-controller replicaset-controller replication-controller statefulset-controller \
    taint-eviction-controller controllermanager";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub text: String,
    pub lines: RangeInclusive<u64>,
    pub about: Reference,
    pub container: Option<CompactString>,
    pub node: Option<CompactString>,
    /// The program that said it.
    pub writer: Option<CompactString>,
    /// When it was last said. For a state that holds, the time of collection.
    pub time: Time,
    /// How often it was said within `span`. A state that holds is said once, for the whole span.
    pub count: u64,
    pub span: Period,
    /// It is an Event about a step that a later Event shows to have succeeded.
    pub is_overtaken: bool,
}

impl Statement {
    /// Said once. The text is `HEADING REASON: MESSAGE`, without what is empty.
    pub(super) fn new(about: &Reference, heading: &str, words: &Words, time: Time) -> Self {
        let mut text = [heading, &words.reason].join(" ").trim().to_owned();
        let message = words.message.strip_prefix("(combined from similar events): ").unwrap_or(&words.message);
        if !message.is_empty() {
            let _ = write!(text, "{}{message}", if text.is_empty() { "" } else { ": " });
        }
        let (about, lines) = (about.clone(), words.lines.clone());
        Self {
            text,
            lines,
            about,
            container: None,
            node: None,
            writer: None,
            time,
            count: 1,
            span: Period::ZERO,
            is_overtaken: false,
        }
    }

    /// `now` is the time of collection, from which ages count back.
    pub(super) fn of_event(event: &Event, now: Time) -> Self {
        let last = event.last.map_or(now, |last| last.time(now));
        let statement = Self {
            container: event.container.clone(),
            node: event.node.clone(),
            writer: event.writer.as_deref().map(|source| program(source).into()),
            count: event.count,
            ..Self::new(&event.about, "", &event.words, last)
        };
        let statement = match event.words.reason.as_str() {
            "OperatorStatusChanged" => Self { text: without_old_status(&statement.text), ..statement },
            _ => statement,
        };
        statement.since(event.first.filter(|_| event.count > 1).map(|first| first.time(now)))
    }

    pub(super) fn since(self, start: Option<Time>) -> Self {
        Self { span: start.map_or(Period::ZERO, |start| (self.time - start).max(Period::ZERO)), ..self }
    }

    pub(super) fn by(self, writer: Option<&str>) -> Self {
        Self { writer: writer.map(Into::into), ..self }
    }

    pub fn start(&self) -> Time {
        self.time - self.span
    }
}

/// OpenShift's operators write `message changed from "OLD" to "NEW"`, in which a recovery would read as the failure.
fn without_old_status(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, old)) = text.split_once(" changed from \"") {
        let mut is_escaped = false;
        let end = old.find(|c| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        kept.extend([before, " changed"]);
        text = end.map_or("", |end| &old[end + 1..]);
    }
    kept + text
}

/// The program behind an Event's source, so that `from` treats the Event and the program's own log line alike.
fn program(source: &str) -> &str {
    match source {
        "default-scheduler" => SCHEDULER,
        _ if CONTROLLERS.split_ascii_whitespace().any(|controller| controller == source) => CONTROLLER_MANAGER,
        _ => source,
    }
}
