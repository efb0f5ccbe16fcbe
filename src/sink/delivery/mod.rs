//! The path that every alert takes to every receiver: in order, at least once, within bounds.

mod admission;
mod backlog;
mod health;
mod identity;
mod queue;
mod queues;
mod rate_limit;
mod stuck;
mod worker;

pub use admission::Policy;
pub use health::SinkStatus;
pub use queue::Queue;
pub use queues::Queues;
pub use worker::Worker;
