//! The path that every alert takes to every receiver: in order, at least once, within bounds.

mod admission;
mod backlog;
mod health;
mod queue;
mod queues;
mod rate_limit;
mod store;
mod worker;

pub use admission::Policy;
pub use health::SinkStatus;
pub use queue::Queue;
pub use queues::Queues;
pub use store::{Body, Changes, Entry, Saved, Store, StoreError};
pub use worker::Worker;
