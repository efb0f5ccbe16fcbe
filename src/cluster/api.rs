//! GET requests within the budget.

use std::cell::Cell;
use std::error::Error;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use http::header::{DATE, RETRY_AFTER};
use http::{Response, StatusCode};
use http_body_util::BodyExt;
use kube::Client;
use kube::client::Body;
use tokio::time::{Instant, sleep, timeout_at};

use super::Budget;
use crate::input::BytesRead;
use crate::text::clip;
use crate::time::{Period, Time};

/// How long an answer, or the next part of one, may take. A kubelet that hangs would else use up the whole budget.
const PATIENCE: Duration = Duration::from_secs(10);
/// An API server whose etcd is slow needs longer to start a list, and that is when it is asked.
const PATIENCE_WITH_LISTS: Duration = Duration::from_secs(30);
const MAX_RETRIES: usize = 5;
const MAX_ERROR_BYTES: usize = 64 << 10;

/// How many lists and logs there are to read so far, and how many are done.
#[derive(Default)]
pub struct Steps {
    done: AtomicU64,
    all: AtomicU64,
}

impl Steps {
    pub fn get(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.all.load(Relaxed))
    }

    pub(super) fn expect(&self, more: usize) {
        self.all.fetch_add(more as u64, Relaxed);
    }

    pub(super) fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// `next_page` comes with the answer that a list's token has expired.
    #[error("HTTP {code}: {message}")]
    Refused { code: StatusCode, message: String, next_page: Option<String> },
    /// Each cause in turn.
    #[error("{0}")]
    Connection(String),
    #[error("no answer within {}", Period::from(*.0))]
    Silent(Duration),
    #[error("the time for reading the cluster ran out; raise --max-time, or choose a --namespace")]
    OutOfTime,
    #[error("the bytes for reading logs ran out; raise --max-bytes, or choose a --namespace")]
    OutOfBytes,
}

impl Fault {
    pub fn code(&self) -> Option<StatusCode> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }
}

#[derive(Clone, Copy)]
pub enum Wait {
    Briefly,
    /// Lists get two thirds of the time, so that some is left for the logs.
    ForList,
}

pub struct Api<'a> {
    client: &'a Client,
    pub budget: Budget,
    pub steps: &'a Steps,
    progress: &'a BytesRead,
    started: Instant,
    server_time: Cell<Option<Time>>,
}

impl<'a> Api<'a> {
    pub fn new(client: &'a Client, budget: Budget, steps: &'a Steps, progress: &'a BytesRead) -> Self {
        Self { client, budget, steps, progress, started: Instant::now(), server_time: Cell::new(None) }
    }

    /// The time of the latest answer, by the cluster's clock: this machine's may differ from that of its objects.
    pub fn server_time(&self) -> Time {
        self.server_time.get().unwrap_or_else(Time::now)
    }

    /// A small answer, whole.
    pub async fn text(&self, path: &str) -> Result<String, Fault> {
        let mut text = Vec::new();
        self.get(path, Wait::Briefly, &mut |bytes| keep_start(&mut text, bytes)).await?;
        Ok(String::from_utf8_lossy(&text).into())
    }

    /// Gives the answer to `take` as it comes, until that has had enough.
    pub async fn get(
        &self,
        path: &str,
        wait: Wait,
        take: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let mut retries = 0;
        loop {
            let request = http::Request::get(path).body(Body::empty()).map_err(|error| connection(&error))?;
            let response = self.in_time(wait, self.client.send(request)).await?.map_err(|error| match error {
                // Its message holds the plugin's output.
                kube::Error::Auth(_) => Fault::Connection("the credentials could not be renewed".into()),
                error => connection(&error),
            })?;
            let header = |name| response.headers().get(name)?.to_str().ok();
            let date = header(DATE).and_then(|date| Time::from_system(httpdate::parse_http_date(date).ok()?));
            self.server_time.set(self.server_time.get().max(date));
            let code = response.status();
            if code.is_success() {
                return self.body(response, wait, take).await;
            }
            let pause = Duration::from_secs(
                header(RETRY_AFTER).and_then(|seconds| seconds.parse::<u16>().ok()).unwrap_or(1).into(),
            );
            if code != StatusCode::TOO_MANY_REQUESTS
                || retries == MAX_RETRIES
                || Instant::now() + pause >= self.deadline(wait)
            {
                let mut text = Vec::new();
                // The code says enough if the rest does not come.
                drop(self.body(response, wait, &mut |bytes| keep_start(&mut text, bytes)).await);
                return Err(refusal(code, &text));
            }
            retries += 1;
            sleep(pause).await;
        }
    }

    async fn body(
        &self,
        response: Response<Body>,
        wait: Wait,
        take: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let mut body = response.into_body();
        while let Some(frame) = self.in_time(wait, body.frame()).await? {
            let Ok(bytes) = frame.map_err(|error| connection(&error))?.into_data() else { continue };
            self.progress.add(bytes.len() as u64);
            if take(&bytes).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn deadline(&self, wait: Wait) -> Instant {
        self.started + if matches!(wait, Wait::ForList) { self.budget.time / 3 * 2 } else { self.budget.time }
    }

    async fn in_time<T>(&self, wait: Wait, work: impl Future<Output = T>) -> Result<T, Fault> {
        let patience = if matches!(wait, Wait::ForList) { PATIENCE_WITH_LISTS } else { PATIENCE };
        let (now, deadline) = (Instant::now(), self.deadline(wait));
        // An answer that never pauses would not be cut off by a timeout alone.
        if now >= deadline {
            return Err(Fault::OutOfTime);
        }
        let fault = if now + patience < deadline { Fault::Silent(patience) } else { Fault::OutOfTime };
        timeout_at(deadline.min(now + patience), work).await.map_err(|_| fault)
    }
}

fn keep_start(text: &mut Vec<u8>, bytes: &[u8]) -> ControlFlow<()> {
    text.extend_from_slice(bytes);
    if text.len() < MAX_ERROR_BYTES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// The body is a `Status`, or plain text if a filter or a proxy answered.
fn refusal(code: StatusCode, body: &[u8]) -> Fault {
    let status: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
    let text = String::from_utf8_lossy(body);
    let message = status["message"].as_str().unwrap_or(text.trim());
    let next_page = status["metadata"]["continue"].as_str().filter(|token| !token.is_empty()).map(String::from);
    Fault::Refused { code, message: clip(message, 8 << 10).into(), next_page }
}

fn connection(error: &dyn Error) -> Fault {
    let mut causes: Vec<String> =
        std::iter::successors(Some(error), |error| (*error).source()).map(ToString::to_string).collect();
    // The outer ones only name the layers of the client, and some repeat the inner ones.
    causes.dedup_by(|inner, outer| outer.contains(inner.as_str()).then(|| std::mem::swap(inner, outer)).is_some());
    causes.retain(|cause| !cause.starts_with("client error ("));
    Fault::Connection(causes.join(": "))
}

/// Text for a path or a query. Names come from the server, and must not be able to point a request elsewhere.
pub fn escaped(text: &str) -> impl std::fmt::Display {
    const RESERVED: &percent_encoding::AsciiSet = &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    percent_encoding::utf8_percent_encode(text, RESERVED)
}
