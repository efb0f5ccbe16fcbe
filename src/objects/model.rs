//! The parts of an object that say how it is, whichever way it was written down.

use std::ops::RangeInclusive;

use compact_str::CompactString;

use crate::time::{Period, Time};

/// A time as an object states it. `kubectl` prints ages, which count back from a moment that it leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    At(Time),
    Ago(Period),
}

impl When {
    /// Reads RFC 3339, or the form that `kubectl describe` prints. Go's zero time, in the year 1, means "not set".
    pub fn parse(text: &str) -> Option<Self> {
        let stamp = text.parse().or_else(|_| jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text));
        stamp.ok().filter(|stamp| stamp.as_second() > 0).map(|stamp| Self::At(stamp.into()))
    }

    pub fn exact(self) -> Option<Time> {
        match self {
            Self::At(time) => Some(time),
            Self::Ago(_) => None,
        }
    }

    pub fn time(self, printed_at: Time) -> Time {
        match self {
            Self::At(time) => time,
            Self::Ago(age) => printed_at - age,
        }
    }
}

/// Names an object. A paste may have lost any part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reference {
    pub kind: Option<CompactString>,
    pub name: Option<CompactString>,
    pub namespace: Option<CompactString>,
}

impl Reference {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }
}

/// The reason and message of an Event, a condition or a state, either of which may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    pub reason: CompactString,
    pub message: String,
    /// Where they stand in their file.
    pub lines: RangeInclusive<u64>,
}

impl Words {
    pub fn new(reason: &str, message: &str, line: u64) -> Self {
        Self { reason: reason.into(), message: message.trim().into(), lines: line..=line }
    }

    pub fn is_empty(&self) -> bool {
        self.reason.is_empty() && self.message.is_empty()
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::new("", "", 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub about: Reference,
    pub container: Option<CompactString>,
    pub words: Words,
    pub writer: Option<CompactString>,
    /// The node of the kubelet that wrote it.
    pub node: Option<CompactString>,
    pub count: u64,
    pub first: Option<When>,
    pub last: Option<When>,
}

/// Any object but an Event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Object {
    pub id: Reference,
    /// A pod's uid, which is how the kernel knows it.
    pub uid: Option<CompactString>,
    /// Where a pod runs.
    pub node: Option<CompactString>,
    /// For a pod: when it was created or, in a description, started.
    pub created: Option<When>,
    /// When it was due to be gone.
    pub deleted: Option<When>,
    /// When a node was last heard from.
    pub heartbeat: Option<When>,
    pub phase: Option<CompactString>,
    /// What the status says beside its phase, such as why a pod was evicted.
    pub words: Words,
    pub conditions: Vec<Condition>,
    pub containers: Vec<Container>,
    pub replicas: Option<Replicas>,
    pub software: Option<Box<Software>>,
}

impl Object {
    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.name == name)
    }

    pub fn is_in_phase(&self, phase: &str) -> bool {
        self.phase.as_deref() == Some(phase)
    }

    /// The latest time that it states, by which it must have been read. A deletion may be due in the future.
    pub fn latest(&self) -> Option<Time> {
        let states = self.containers.iter().flat_map(|container| [&container.state, &container.last]).flatten();
        let times = states.map(|state| state.finished.or(state.started));
        let times = times.chain(self.conditions.iter().map(|condition| condition.since));
        times.chain([self.created, self.heartbeat]).filter_map(|when| when?.exact()).max()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    /// Its `type`.
    pub name: CompactString,
    pub status: Truth,
    pub words: Words,
    pub since: Option<When>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Truth {
    True,
    False,
    #[default]
    Unknown,
}

impl Truth {
    pub fn parse(text: &str) -> Option<Self> {
        [Self::True, Self::False, Self::Unknown].into_iter().find(|truth| truth.word().eq_ignore_ascii_case(text))
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::True => "True",
            Self::False => "False",
            Self::Unknown => "Unknown",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Container {
    pub name: Option<CompactString>,
    /// The runtime's ids of its present run and the one before.
    pub ids: Vec<CompactString>,
    pub restarts: u64,
    pub state: Option<State>,
    /// How the run before this one ended.
    pub last: Option<State>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub stage: Stage,
    pub words: Words,
    pub exit_code: Option<i64>,
    pub started: Option<When>,
    pub finished: Option<When>,
}

impl State {
    pub fn new(stage: Stage, words: Words) -> Self {
        Self { stage, words, exit_code: None, started: None, finished: None }
    }

    /// The kernel may kill a child for memory while the main process still exits with 0.
    pub fn has_failed(&self) -> bool {
        let is_clean = self.words.reason == "Completed" || self.words.reason.is_empty() && self.exit_code == Some(0);
        self.stage == Stage::Terminated && !is_clean
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Running,
    Terminated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replicas {
    pub ready: u64,
    pub wanted: u64,
}

/// What a Node or a ClusterVersion says that it runs, in its own words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Software {
    pub kubelet: String,
    pub kernel: String,
    pub operating_system: String,
    pub runtime: String,
    pub provider: String,
    pub openshift: String,
    pub addresses: Vec<CompactString>,
}

/// The container in a field path such as `spec.containers{web}`.
pub fn container_in(field_path: &str) -> Option<CompactString> {
    let (field, name) = field_path.strip_suffix('}')?.split_once('{')?;
    (field.starts_with("spec.") && field.ends_with("ontainers")).then(|| name.into())
}

/// A value, unless it is empty or one of the words with which `kubectl` fills a gap.
pub fn given(text: &str) -> Option<CompactString> {
    (!text.is_empty() && !text.starts_with('<')).then(|| text.into())
}
