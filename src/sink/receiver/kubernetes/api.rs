//! Requests to the API server, as the pod's service account or by a kubeconfig.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use kube::api::{Patch, PatchParams, PostParams};
use kube::client::Body;
use kube::config::{Kubeconfig, KubeconfigError};
use kube::core::Request;
use kube::{Client, Config};
use reqwest::StatusCode;
use serde_json::Value;

use crate::sink::receiver::failure::{retry_after, root_cause};
use crate::sink::receiver::{Failure, Network};

pub struct Api {
    kubeconfig: Option<PathBuf>,
    network: Network,
    /// Dropped after a failure, so that renewed credentials are read.
    client: Option<Client>,
}

struct Answer {
    status: StatusCode,
    after: Duration,
    /// Null if it is not JSON.
    body: Value,
}

impl Api {
    pub fn new(kubeconfig: Option<PathBuf>, network: Network) -> Self {
        Self { kubeconfig, network, client: None }
    }

    pub(super) fn client(&mut self) -> Result<Client, Failure> {
        if let Some(client) = &self.client {
            return Ok(client.clone());
        }
        let mut config = self.config().map_err(Failure::retry)?;
        config.default_retry = false;
        // kube takes this from HTTPS_PROXY, which is there for webhooks, and then refuses to work.
        config.proxy_url = None;
        let client = self.network.build(|| Client::try_from(config)).map_err(|error| failure(&error))?;
        Ok(self.client.insert(client).clone())
    }

    /// An Event that exists already is one whose answer was lost.
    pub(super) fn create_event(&mut self, event: &Value) -> Result<(), Failure> {
        let events = Request::new("/api/v1/namespaces/default/events");
        let request = events.create(&PostParams::default(), event.to_string().into_bytes()).map_err(unbuildable)?;
        let answer = self.send(request)?;
        if answer.status == StatusCode::CONFLICT { Ok(()) } else { self.accepted(answer).map(drop) }
    }

    /// Returns the Node. A strategic merge is the kind of patch that leaves other conditions alone.
    pub(super) fn patch_status(&mut self, node: &str, patch: &Value) -> Result<Value, Failure> {
        let nodes = Request::new("/api/v1/nodes");
        let request = nodes.patch_subresource("status", node, &PatchParams::default(), &Patch::Strategic(patch));
        let request = request.map_err(unbuildable)?;
        let answer = self.send(request)?;
        self.accepted(answer)
    }

    /// kube's own methods drop the headers of a failure, and an overloaded API server puts `Retry-After` only there.
    fn send(&mut self, request: http::Request<Vec<u8>>) -> Result<Answer, Failure> {
        let client = self.client()?;
        let request = async move {
            let (head, body) = client.send(request.map(Body::from)).await?.into_parts();
            let after = retry_after(&head.headers, SystemTime::now()).unwrap_or_default();
            let body = serde_json::from_slice(&body.collect_bytes().await?).unwrap_or_default();
            Ok(Answer { status: head.status, after, body })
        };
        let outcome = self.network.run(request).and_then(|answer| answer.map_err(|error| failure(&error)));
        outcome.inspect_err(|_| self.client = None)
    }

    fn accepted(&mut self, Answer { status, after, body }: Answer) -> Result<Value, Failure> {
        if status.is_success() {
            return Ok(body);
        }
        self.client = None;
        let after = after.max(Duration::from_secs(body["details"]["retryAfterSeconds"].as_u64().unwrap_or(0)));
        let message = body["message"].as_str().map(|message| format!(": {message}")).unwrap_or_default();
        Err(Failure::of_status(status, after, format!("HTTP {status}{message}")))
    }

    /// Never `~/.kube/config`: alerts must not go to whichever cluster someone last logged in to.
    fn config(&self) -> Result<Config, String> {
        let Some(path) = &self.kubeconfig else {
            return Config::incluster().map_err(|error| format!("not in a pod ({error}); set `kubeconfig`"));
        };
        Kubeconfig::read_from(path).and_then(Config::try_from).map_err(|error| match error {
            // The parser's own message quotes the file, tokens and all.
            KubeconfigError::Parse(_) => format!("{} is not a kubeconfig", path.display()),
            error => format!("cannot use {}: {}", path.display(), root_cause(&error)),
        })
    }
}

fn unbuildable(error: kube::core::request::Error) -> Failure {
    Failure::Refused(error.to_string())
}

fn failure(error: &kube::Error) -> Failure {
    match error {
        // The message of a credential plugin's failure holds its output.
        kube::Error::Auth(_) => Failure::retry("cannot get credentials for the API server"),
        error => Failure::retry(root_cause(error)),
    }
}
