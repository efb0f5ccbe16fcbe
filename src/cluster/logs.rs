//! Fetches the logs of containers and nodes, a few at a time.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use compact_str::CompactString;
use futures_util::{StreamExt, stream};
use http::StatusCode;
use jiff::tz::TimeZone;

use super::api::{Api, Fault, Wait, escaped};
use super::choice::{LogOf, Run, Wanted};
use super::{Options, hand_over};
use crate::input::{Form, Log, Note, Visitor};
use crate::objects::{Event, Found, Reference, Words};
use crate::record::Context;

const POD_LINES: usize = 2000;
const NODE_LINES: usize = 10_000;
/// Of one log, the last bytes that are kept. `limitBytes` would cut off the newest lines instead.
const KEPT_BYTES: usize = 4 << 20;
/// After this many failures, a node's kubelet is not asked again.
const TRIES_OF_A_NODE: usize = 2;

struct Fetcher<'a> {
    api: &'a Api<'a>,
    bytes_left: Cell<u64>,
    /// How often each node's kubelet has failed, and how it did first.
    failures: RefCell<BTreeMap<CompactString, (usize, Fault)>>,
}

pub async fn read(api: &Api<'_>, wanted: Vec<Wanted>, options: &Options, visitor: &mut dyn Visitor) {
    api.steps.expect(wanted.len());
    let fetcher = Fetcher { api, bytes_left: Cell::new(options.budget.bytes), failures: RefCell::default() };
    let mut fetched = stream::iter(&wanted)
        .map(async |wanted| (wanted, fetcher.fetch(wanted).await))
        .buffer_unordered(api.budget.requests);
    // One cause often keeps hundreds of logs away, and is told once.
    let mut unread = BTreeMap::<(String, Option<StatusCode>), (usize, String)>::new();
    while let Some((wanted, (text, outcome))) = fetched.next().await {
        api.steps.advance();
        let log = log(wanted);
        let failure = match (outcome, excuse(&wanted.log, &text)) {
            // The pod has gone or restarted since it was listed.
            (Err(Fault::Refused { code: StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND, message, .. }), _)
                if log.context.is_pod() =>
            {
                visitor.note(Note::skipped(&log.name, &message));
                continue;
            }
            (Ok(()), Some(Excuse::NoSuchLog)) => {
                visitor.note(Note::skipped(&log.name, "the node has no such log"));
                continue;
            }
            (Ok(()), Some(Excuse::NoQueries)) => {
                let reason = "the kubelet does not answer queries; set enableSystemLogQuery in its configuration";
                unread.entry(("of nodes".into(), None)).or_insert((0, reason.into())).0 += 1;
                continue;
            }
            (outcome, _) => outcome.err(),
        };
        if let Some(fault) = failure {
            let whose = match fault {
                _ if is_of_kubelet(&fault) => format!("on {}", wanted.node),
                Fault::OutOfTime | Fault::OutOfBytes => "beyond the budget".into(),
                _ if log.context.is_pod() => "of containers".into(),
                _ => "of nodes".into(),
            };
            unread.entry((whose, fault.code())).or_insert((0, fault.to_string())).0 += 1;
        }
        if !log.context.is_pod() {
            visitor.note(Note::Clock {
                folder: log.name.clone(),
                zone: Some(TimeZone::UTC),
                day: Some(api.server_time()),
            });
        }
        if !text.is_empty() {
            // Reading from memory cannot fail.
            drop(visitor.log(log, &mut text.as_slice()));
        }
    }
    drop(fetched);
    for ((whose, _), (count, reason)) in unread {
        visitor
            .note(Note::Failed { source: format!("{count} log{} {whose}", if count == 1 { "" } else { "s" }), reason });
    }
    // Why the API server cannot reach a kubelet is evidence too.
    let mut found = Found::default();
    for (node, (_, fault)) in fetcher.failures.into_inner() {
        let about = Reference { kind: Some("Node".into()), name: Some(node), namespace: None };
        found.add_event(Event {
            about,
            words: Words::new("LogsUnavailable", &fault.to_string(), 0),
            count: 1,
            ..Event::default()
        });
    }
    if !found.is_empty() {
        hand_over(visitor, "kubectl logs".into(), found, 0, api);
    }
}

impl Fetcher<'_> {
    /// What came before a fault is still worth reading.
    async fn fetch(&self, wanted: &Wanted) -> (Vec<u8>, Result<(), Fault>) {
        let mut text = Vec::new();
        if let Some((TRIES_OF_A_NODE.., fault)) = self.failures.borrow().get(&wanted.node) {
            return (text, Err(fault.clone()));
        }
        let mut is_cut = self.bytes_left.get() == 0;
        if is_cut {
            return (text, Err(Fault::OutOfBytes));
        }
        let mut take = |bytes: &[u8]| {
            let allowed = usize::try_from(self.bytes_left.get()).map_or(bytes.len(), |left| left.min(bytes.len()));
            self.bytes_left.set(self.bytes_left.get() - allowed as u64);
            text.extend_from_slice(&bytes[..allowed]);
            if text.len() > 2 * KEPT_BYTES {
                let excess = text.len() - KEPT_BYTES;
                text.drain(..memchr::memchr(b'\n', &text[excess..]).map_or(excess, |end| excess + end + 1));
            }
            is_cut = allowed < bytes.len();
            if is_cut { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let outcome = self.api.get(&path(wanted), Wait::Briefly, &mut take).await;
        if let Some(fault) = outcome.as_ref().err().filter(|fault| is_of_kubelet(fault)) {
            self.failures.borrow_mut().entry(wanted.node.clone()).or_insert((0, fault.clone())).0 += 1;
        }
        (text, if is_cut { Err(Fault::OutOfBytes) } else { outcome })
    }
}

/// The API server only passes these requests on.
fn is_of_kubelet(fault: &Fault) -> bool {
    matches!(fault, Fault::Silent(_)) || fault.code().is_some_and(|code| code.is_server_error())
}

fn path(Wanted { node, log }: &Wanted) -> String {
    let of_node = format!("/api/v1/nodes/{}/proxy/logs/", escaped(node));
    match log {
        LogOf::Container { namespace, pod, container, run } => {
            let run = match run {
                Run::Previous => "&previous=true".into(),
                Run::Current => String::new(),
                Run::CurrentSince(time) => format!("&sinceTime={}", escaped(&format!("{:.0}", time.timestamp()))),
            };
            let [namespace, pod, container] = [namespace, pod, container].map(|name| escaped(name));
            format!(
                "/api/v1/namespaces/{namespace}/pods/{pod}/log?container={container}&timestamps=true&tailLines={POD_LINES}{run}"
            )
        }
        // No time is given, because the kubelet would read it in the node's own zone.
        LogOf::Service(name) => format!("{of_node}?query={name}&tailLines={NODE_LINES}"),
        LogOf::Journal => format!("{of_node}journal?tail={NODE_LINES}&tailLines={NODE_LINES}"),
    }
}

/// Each is named after the command that shows it.
fn log(Wanted { node, log }: &Wanted) -> Log {
    let on_node = Context { host: Some(node.clone()), ..Context::default() };
    let (name, context) = match log.clone() {
        LogOf::Container { namespace, pod, container, run } => {
            let name = format!(
                "kubectl logs -n {namespace} {pod} -c {container}{}",
                if run == Run::Previous { " -p" } else { "" }
            );
            (name, Context { namespace: Some(namespace), pod: Some(pod), container: Some(container), ..on_node })
        }
        LogOf::Service(name) => {
            (format!("journalctl -u {name} on {node}"), Context { component: Some(name.into()), ..on_node })
        }
        LogOf::Journal => (format!("journalctl on {node}"), on_node),
    };
    Log { name, context, modified: None, form: Form::Text }
}

/// A kubelet starts its answer before it looks for the log, so a success can hold nothing but an error.
enum Excuse {
    NoSuchLog,
    /// It has ignored the query, and listed `/var/log`.
    NoQueries,
}

fn excuse(log: &LogOf, text: &[u8]) -> Option<Excuse> {
    let text = text.trim_ascii();
    match log {
        // Every line of a log starts with its time.
        LogOf::Container { .. } => {
            text.first().is_some_and(|first| !first.is_ascii_digit()).then_some(Excuse::NoSuchLog)
        }
        _ if text.starts_with(b"<") => Some(Excuse::NoQueries),
        _ => (text.starts_with(b"log not found") || text.starts_with(b"options present and query resolved"))
            .then_some(Excuse::NoSuchLog),
    }
}
