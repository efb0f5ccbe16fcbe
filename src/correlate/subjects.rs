//! Works out an episode's subject from its messages.

use super::placed::{PlacedHit, SharedHit, captured};
use crate::subject::Subject;

/// What the messages say is hit: the object that they are about, else their captures, else the pod that wrote them.
///
/// An alert with no `key` may gather messages about several pods. So the subject is always that of one message, the
/// earliest that tells it, and never the namespace of one with the pod of another.
pub fn subject_of(messages: &[&SharedHit]) -> Option<Subject> {
    let ways: [fn(&PlacedHit) -> Option<Subject>; 3] = [about, named, place];
    ways.iter().find_map(|way| messages.iter().find_map(|message| way(message)))
}

fn capture<'a>(message: &'a PlacedHit, name: &str) -> Option<&'a str> {
    let value = message.hit.parts.iter().find_map(|part| captured(&part.captures, name))?;
    Some(value.as_str()).filter(|value| !value.is_empty())
}

fn named(message: &PlacedHit) -> Option<Subject> {
    Subject::captured(|name| capture(message, name))
}

fn about(message: &PlacedHit) -> Option<Subject> {
    let object = Subject::clone(message.hit.context.object.as_ref().filter(|object| object.name.is_some())?);
    let container = capture(message, "container").filter(|_| object.pod.is_some()).map(str::to_owned);
    Some(Subject { container: object.container.or(container), ..object })
}

fn place(message: &PlacedHit) -> Option<Subject> {
    let (capture, writer) = (|name| capture(message, name), &message.hit.context);
    if let Some(node) = capture("node") {
        return Some(Subject::object("Node", None, node));
    }
    // A message that speaks of another pod is not about its writer, even if that pod's name is unknown.
    if ["namespace", "container", "pod_uid", "container_id"].into_iter().any(|name| capture(name).is_some()) {
        return Subject::in_pod(capture("namespace"), None, capture("container"));
    }
    Subject::in_pod(writer.namespace.as_deref(), writer.pod.as_deref(), writer.container.as_deref())
}
