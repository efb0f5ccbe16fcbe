//! What the sinks' queues and the state database say to each other, so that neither needs to know the other.

use std::sync::Arc;

use crate::alert::Alert;
use crate::time::Time;

pub type StoreError = Box<dyn std::error::Error + Send + Sync>;

/// An alert as one line of JSON, shared by all routes.
#[derive(Clone, Debug, PartialEq)]
pub struct Body(Arc<str>);

impl Body {
    pub fn of(alert: &Alert) -> Self {
        // An alert holds only strings, numbers and maps with string keys, which always serialise.
        serde_json::to_string(alert).unwrap_or_default().into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The alert's id.
    pub fn id(&self) -> Option<String> {
        #[derive(serde::Deserialize)]
        struct WithId {
            id: String,
        }
        serde_json::from_str(&self.0).ok().map(|WithId { id }| id)
    }
}

impl From<String> for Body {
    fn from(json: String) -> Self {
        Self(json.into())
    }
}

/// One alert in one route's queue.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the queue, counted from 1.
    pub number: i64,
    /// When its `hold` began. Only the first entry of an episode is held.
    pub held_since: Option<Time>,
    pub body: Body,
}

/// What a route left behind in an earlier run.
#[derive(Default)]
pub struct Saved {
    /// In order.
    pub entries: Vec<SavedEntry>,
    /// The alerts that the route is owed a `resolved` for, by id.
    pub announced: Vec<(String, Announcement)>,
}

/// An [`Entry`] without its body.
pub struct SavedEntry {
    pub number: i64,
    pub held_since: Option<Time>,
    pub bytes: u32,
}

/// How an open alert was first given to a route.
pub struct Announcement {
    /// The number of its first entry.
    pub number: i64,
    /// As JSON, what must stay the same in it, for a receiver that needs that.
    pub identity: Option<String>,
}

/// All that has happened to one route since it was last saved.
pub struct Changes {
    pub route: String,
    pub added: Vec<Entry>,
    /// Entries to delete.
    pub withdrawn: Vec<i64>,
    /// Entries up to this number can be deleted too.
    pub done: i64,
    /// Changes to [`Saved::announced`]; `None` deletes.
    pub announced: Vec<(String, Option<Announcement>)>,
}

/// Reads and trims the stored queues. They are written through `Queues::commit`.
pub trait Store: Send + Sync {
    fn load(&self, route: &str) -> Result<Saved, StoreError>;

    /// The first `limit` entries whose numbers are above `after`.
    fn read(&self, route: &str, after: i64, limit: usize) -> Result<Vec<Entry>, StoreError>;

    /// Deletes the entries up to and including `done`.
    fn trim(&self, route: &str, done: i64) -> Result<(), StoreError>;

    /// Deletes every other route, and returns the name and backlog of those that had one.
    fn retain(&self, routes: &[&str]) -> Result<Vec<(String, i64)>, StoreError>;
}
