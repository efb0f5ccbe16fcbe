//! What the diagnosis is given: the findings of one run of a cluster, and what else its input shows.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::alert::Alert;
use crate::correlate::Host;
use crate::facts::Facts;
use crate::subject::Subject;
use crate::time::Time;

/// Logs that share a timeline. Nothing in one run ends or explains anything in another.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Findings and near misses.
    pub alerts: Vec<Alert>,
    /// By the name that evidence gives as its source.
    pub logs: HashMap<String, LogSpan>,
    /// How far each host's logs reach.
    pub ends: BTreeMap<Host, Time>,
    pub objects: Vec<ObjectState>,
    /// The source, line and time of each Event that a later Event shows to be over.
    pub overtaken: std::collections::BTreeSet<(String, u64, Time)>,
    /// When the objects were collected, if there are any.
    pub collected: Option<Time>,
    pub facts: Facts,
}

/// What one log covers.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogSpan {
    pub first: Option<Time>,
    pub last: Option<Time>,
    pub lines: u64,
    /// For a container's log: when the next log of the same container begins.
    pub next_start: Option<Time>,
    /// If so, its times cannot be measured against [`Run::ends`], and are no part of them.
    pub zone_is_guessed: bool,
}

/// How a pod, node or other object was when the input was collected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectState {
    pub subject: Subject,
    pub health: Health,
    /// When it became so.
    pub since: Option<Time>,
    /// When it was seen to be so.
    pub observed: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Well,
    Unwell,
}
