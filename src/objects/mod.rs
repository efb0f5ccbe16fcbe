//! What a cluster says about itself: Events, conditions and the states of containers.
//!
//! A [`Sieve`] takes objects out of any text, whether they are a [`document`] in JSON or YAML or were [`printed`] by
//! `kubectl`. They are kept as [`Found`] until every input has been read, because an age means nothing without the
//! time of collection, and a pod's node may stand in another file. A [`Snapshot`] then gives their [`Statement`]s,
//! which are matched like log lines, and the [`Health`](crate::diagnosis::Health) of each object.

mod condition;
mod context;
mod document;
mod found;
mod model;
mod printed;
mod sieve;
mod snapshot;
mod statement;
mod status;
#[cfg(test)]
mod tests;

pub use self::document::{JsonReader, is_json_object, starts_yaml};
pub use self::found::Found;
pub use self::model::{Condition, Container, Event, Object, Reference, Software, Stage, State, Truth, Words};
pub use self::sieve::{Around, Sieve};
pub use self::snapshot::Snapshot;
pub use self::statement::Statement;

/// etcd stores no object above 1.5 MiB, and indenting it makes it up to five times as large.
const MAX_OBJECT_BYTES: usize = 8 << 20;
/// The schema in a custom resource's definition is the deepest that is met, at about 60 levels.
const MAX_DEPTH: usize = 128;
