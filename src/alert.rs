//! What sigtail says: the alert, as every sink and report receives it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::severity::Severity;
use crate::subject::Subject;
use crate::time::Time;

/// The `version` of the alert and report formats.
pub const FORMAT_VERSION: u32 = 1;

/// One episode of one failure on one host. What is not known is `None`, never a guess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Alert {
    /// The version of this format.
    pub version: u32,
    /// Names the episode; the same whenever it is sent.
    pub id: String,
    /// Whether the failure is still going on.
    pub state: State,
    /// The id of the signature that matched.
    pub signature: String,
    /// What broke.
    pub title: String,
    /// How bad it is.
    pub severity: Severity,
    /// The signature's tags.
    pub tags: Vec<String>,
    /// Where it happened.
    pub host: Option<String>,
    /// What is hit, which is often not who wrote the line.
    pub subject: Option<Subject>,
    /// What tells this alert from others of its signature and host.
    pub key: BTreeMap<String, Option<String>>,
    /// Values taken from the messages.
    pub captures: BTreeMap<String, String>,
    /// How many messages belong to the episode; with `distinct`, how many different values.
    pub count: u64,
    /// The time of its first message.
    pub first_seen: Option<Time>,
    /// The time of its latest message.
    pub last_seen: Option<Time>,
    /// The id of the signature whose failure caused this one.
    pub explained_by: Option<String>,
    /// When it ended.
    pub resolved_at: Option<Time>,
    /// What ended it.
    pub resolved_by: Option<Resolution>,
    /// The labels of the signature, and of the daemon's configuration.
    pub labels: BTreeMap<String, String>,
    /// Why it happens.
    pub cause: Option<String>,
    /// What to do.
    pub remedy: Option<String>,
    /// The releases that hold a fix.
    pub fixed_in: Option<String>,
    /// Where to read more.
    pub references: Vec<String>,
    /// The node condition that the signature raises, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    /// Up to ten of its messages, oldest first.
    pub evidence: Vec<Evidence>,
}

/// Where an alert stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// The failure is going on.
    #[default]
    Firing,
    /// The failure has ended.
    Resolved,
    /// A near miss: messages matched, but `count`, `for` or `grace` held them back.
    Pending,
}

/// What ended an alert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Resolution {
    /// The signature's recovery message was logged.
    Recovery,
    /// The messages stopped.
    Quiet,
    /// The host rebooted.
    Reboot,
    /// An operator cleared it.
    Manual,
    /// Its signature was removed or changed.
    Reload,
    /// The failure came back after a long quiet, and a new alert has taken this one's place.
    Superseded,
}

/// One message behind an alert.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// The file or journal that held it.
    pub source: String,
    /// The line on which the match starts, counted from 1.
    pub line: Option<u64>,
    /// When it was logged.
    pub time: Option<Time>,
    /// The unit or program, for a host's line.
    pub component: Option<String>,
    /// The namespace, for a pod's line.
    pub namespace: Option<String>,
    /// The pod, for a pod's line.
    pub pod: Option<String>,
    /// The container, for a pod's line.
    pub container: Option<String>,
    /// The message, cut to 2 KiB around the match, with credentials masked.
    pub text: String,
    /// Orders it among other messages, also where the log gave no time.
    #[serde(skip)]
    pub(crate) sort_time: Time,
    /// Roughly where in `text` the match starts.
    #[serde(skip)]
    pub(crate) match_start: usize,
    /// Whether it is an Event, a condition or a container's state, and not a line of a log.
    #[serde(skip)]
    pub(crate) is_from_object: bool,
    /// Gathered only for the reports that show it.
    #[serde(skip)]
    pub(crate) nearby_lines: Option<Box<NearbyLines>>,
}

/// The lines next to a message, as they stand in the log, cut and masked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NearbyLines {
    pub before: Vec<String>,
    pub after: Vec<String>,
}

impl State {
    /// The name used in JSON.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Firing => "firing",
            Self::Resolved => "resolved",
            Self::Pending => "pending",
        }
    }
}

impl Resolution {
    /// The name used in JSON.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Recovery => "recovery",
            Self::Quiet => "quiet",
            Self::Reboot => "reboot",
            Self::Manual => "manual",
            Self::Reload => "reload",
            Self::Superseded => "superseded",
        }
    }
}
