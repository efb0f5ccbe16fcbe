//! The places that alerts go to. Each is called from its route's own thread, and may block.

mod alertmanager;
mod failure;
mod file;
mod http;
mod journal;
mod kubernetes;
mod network;
mod slack;
mod stdout;
mod webhook;
mod wording;

use std::path::PathBuf;
use std::sync::Arc;

use tokio::sync::Notify;

pub use failure::Failure;
pub use http::Endpoint;
pub use journal::SOCKET as JOURNAL_SOCKET;
pub use network::Network;

use super::config::Format;
use crate::alert::Alert;
use crate::outbox::Body;
use crate::time::Period;

/// Lists the route's firing alerts, oldest first.
pub type Firing<'a> = &'a dyn Fn() -> Vec<Body>;

pub trait Receiver: Send {
    /// Finds what faults it can before the first alert, such as a missing secret. Sends nothing.
    fn prepare(&mut self) -> Result<(), Failure> {
        Ok(())
    }

    /// The most alerts that one delivery may hold.
    fn batch_size(&self) -> usize {
        1
    }

    /// Delivers the alerts in order. They succeed or fail together.
    fn deliver(&mut self, alerts: &[Body], firing: Firing) -> Result<(), Failure>;

    /// Says again what is firing, to a receiver that may have forgotten.
    fn refresh(&mut self, _firing: Firing) -> Result<(), Failure> {
        Ok(())
    }

    /// Proves that alerts would arrive.
    fn test(&mut self, alert: Body) -> Result<(), Failure> {
        self.deliver(&[alert], &Vec::new)
    }
}

/// A receiver's settings.
pub enum Target {
    Stdout,
    File(PathBuf),
    /// With journald's socket.
    Journal(PathBuf),
    Webhook(Box<Endpoint>, Format),
    /// With the time between refreshes.
    Alertmanager(Box<Endpoint>, Period),
    /// With the kubeconfig, outside a pod.
    Events(Option<PathBuf>),
    Conditions(Option<PathBuf>),
}

/// What a receiver may need besides its settings.
pub struct Environment<'a> {
    pub host: &'a str,
    pub network: Network,
    pub stdout_closed: Arc<Notify>,
}

impl Target {
    /// Does no I/O.
    pub fn open(self, Environment { host, network, stdout_closed }: Environment) -> Box<dyn Receiver> {
        use kubernetes::{Api, Conditions, Events};
        match self {
            Self::Stdout => Box::new(stdout::Stdout { closed: stdout_closed }),
            Self::File(path) => Box::new(file::AlertFile { path }),
            Self::Journal(socket) => Box::new(journal::Journal { socket, timeout: network.timeout() }),
            Self::Webhook(endpoint, format) => {
                Box::new(webhook::Webhook { client: http::Client::new(*endpoint, network), format })
            }
            Self::Alertmanager(endpoint, resend) => {
                Box::new(alertmanager::Alertmanager::new(http::Client::new(*endpoint, network), resend))
            }
            Self::Events(kubeconfig) => Box::new(Events { api: Api::new(kubeconfig, network), node: node_name(host) }),
            Self::Conditions(kubeconfig) => Box::new(Conditions::new(Api::new(kubeconfig, network), node_name(host))),
        }
    }
}

/// The kubelet registers its host name in lower case.
fn node_name(host: &str) -> String {
    host.to_ascii_lowercase()
}

fn parse(body: &Body) -> Result<Alert, Failure> {
    serde_json::from_str(body.as_str()).map_err(|_| Failure::Refused("an alert in the outbox is damaged".into()))
}
