//! Alerts out: one delivery path, and a file for each kind of receiver.
//!
//! ```text
//! commit ──▶ Queues ──▶ admission ──▶ queue (Store, else memory) ──▶ worker thread ──▶ receiver
//! ```
//!
//! A [`SinkConfig`] becomes one or more *routes*: one for each Alertmanager replica, one each for Kubernetes Events
//! and conditions, else just one. A route has a name, a queue and a thread of its own, so a receiver that hangs holds
//! up nobody else. Network requests run on the caller's tokio runtime while that thread waits.
//!
//! The daemon:
//!
//! 1. checks the config with [`validate`], and never tails a [`SinkConfig::written_path`];
//! 2. calls [`start`] before the first commit, since an alert is queued only for the routes known by then;
//! 3. passes every alert through [`Queues::commit`], and in the end resolves each one that it fired;
//! 4. reads each [`SinkStatus`] from a [`Monitor`], which also says when standard output was closed;
//! 5. on reload calls [`Sinks::shutdown`], then [`start`] with the same [`Queues`]. Commits may go on in between.
//!
//! Name look-ups use the runtime's blocking pool, so end the runtime with `shutdown_background`.

mod config;
mod delivery;
mod receiver;
mod route;
mod running;
mod secret;
mod test_alert;

pub use config::SinkConfig;
pub use delivery::{Queues, SinkStatus};
pub use route::validate;
pub use running::{Monitor, Sinks, StartError, start};
pub use test_alert::{TestResult, send_test};
