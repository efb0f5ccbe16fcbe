//! Objects as `kubectl describe`, `get` and `events` print them, whole or in part, among other lines.

mod description;
mod rows;
mod table;
mod words;

use compact_str::CompactString;

use self::description::{Description, Taken, field, starts_part};
use self::rows::{Parsed, Rows};
use self::table::Table;
use super::found::Found;
use super::model::{Condition, Event, Object, Reference, Truth, When, Words, given};
use crate::time::Time;

/// A termination message has at most 80 lines.
const MAX_MESSAGE_LINES: u64 = 100;
/// After this many lines of something else, a row is no longer taken to be about the object described before.
const MAX_INTERRUPTION: u64 = 60;
/// One description has no more containers, conditions and lines of message than this.
const MAX_DESCRIPTION_LINES: u64 = 20_000;

#[derive(Default)]
pub struct Printed {
    table: Option<(Table, Rows)>,
    description: Option<Description>,
    /// The line of the description's start.
    started: u64,
    /// The Events that are listed under the description, or in a table that names no object.
    events: Vec<Event>,
    /// Whether the description has come to its Events, which are its last part.
    is_at_events: bool,
    /// The line before, if it was `Name:`. Volumes have names too, so only the next line tells if a description starts.
    name: Option<(CompactString, usize, u64)>,
    open: Open,
    last_taken: u64,
}

/// What a line may continue, since `kubectl` prints the line ends within a text as they are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Open {
    #[default]
    Nothing,
    /// Nothing marks its end, so it takes only lines that look like nothing else.
    Event,
    /// It goes on until the next field.
    Message,
    /// The content of a ConfigMap or a Secret.
    Data,
}

impl Printed {
    /// Whether even a line with a time stamp may belong here.
    pub fn is_in_message(&self) -> bool {
        self.open == Open::Message
    }

    pub fn is_in_description(&self) -> bool {
        self.description.is_some() && !self.is_at_events
    }

    /// Takes a line, without its indentation. False if it is none of `kubectl`'s.
    pub fn line(&mut self, number: u64, indent: usize, text: &str, found: &mut Found) -> bool {
        let is_interrupted = number > self.last_taken + MAX_INTERRUPTION;
        if is_interrupted {
            self.table = None;
        }
        if is_interrupted || number > self.started + MAX_DESCRIPTION_LINES {
            self.close(found);
            self.started = number;
        }
        if number > self.last_taken + 1 {
            self.open = Open::Nothing;
        }
        let is_taken = self.continues(number, text) || self.take(number, indent, text, found);
        if is_taken {
            self.last_taken = number;
        }
        is_taken
    }

    fn continues(&mut self, number: u64, text: &str) -> bool {
        let key = field(text).map(|(key, _)| key);
        match self.open {
            Open::Data => !matches!(key, Some("Events" | "Name")) && !is_prompt(text),
            Open::Message
                if !matches!(key, Some("Exit Code" | "Reason" | "Status" | "Observed Generation" | "Events")) =>
            {
                self.description
                    .as_mut()
                    .and_then(Description::open_message)
                    .is_some_and(|words| extend(words, number, text))
            }
            _ => false,
        }
    }

    fn take(&mut self, number: u64, indent: usize, text: &str, found: &mut Found) -> bool {
        let (open, name) = (std::mem::take(&mut self.open), self.name.take());
        if text.is_empty() {
            return false;
        }
        if self.is_in_description() && self.description.as_ref().is_some_and(|each| each.ignores(indent)) {
            return true;
        }
        if is_prompt(text) {
            self.close(found);
            self.table = None;
            return false;
        }
        if let Some((key, value)) = field(text)
            && self.field(name, indent, (key, value), number, found)
        {
            return true;
        }
        if self.header(text, found) || self.row(number, text, found) {
            return true;
        }
        if open == Open::Event && self.name.is_none() && !text.starts_with(['`', '#', '=', '.']) {
            self.open = Open::Event;
            return self.events.last_mut().is_some_and(|event| extend(&mut event.words, number, text));
        }
        self.is_in_description() && self.is_of_description(indent, text)
    }

    /// Whether a line that says nothing of interest is still a part of the description, and so no log.
    fn is_of_description(&mut self, indent: usize, text: &str) -> bool {
        let Some(Description { margin: Some(margin), .. }) = self.description else { return false };
        if text == "Data" {
            self.open = Open::Data;
            return true;
        }
        let is_aligned = text.ends_with(':') || text.contains(":  ") || text.contains(":\t");
        let is_in_status = self.description.as_ref().is_some_and(Description::is_in_status);
        !is_in_status && (indent > margin || is_aligned && field(text).is_some())
    }

    fn field(
        &mut self,
        name: Option<(CompactString, usize, u64)>,
        indent: usize,
        field: (&str, &str),
        number: u64,
        found: &mut Found,
    ) -> bool {
        let (key, value) = field;
        let follows_name =
            matches!(key, "Namespace" | "Roles" | "Role" | "Labels" | "Node" | "Selector" | "Priority" | "Status");
        if let Some((name, margin, line)) = name.filter(|(_, margin, _)| follows_name && *margin == indent) {
            self.close(found);
            (self.description, self.started, self.table) = (Some(Description::named(&name, margin, line)), line, None);
        }
        let is_nested = self.is_in_description()
            && self.description.as_ref().and_then(|each| each.margin).is_some_and(|margin| indent > margin);
        match key {
            "Name" if !is_nested => {
                self.name = Some((value.into(), indent, number));
                return false;
            }
            "Events" if !is_nested && (value.is_empty() || value == "<none>") => {
                if self.is_at_events {
                    self.close(found);
                }
                self.is_at_events = true;
                return true;
            }
            _ if !self.is_in_description() && starts_part(key, value) => {
                self.close(found);
                self.description = Some(Description::default());
            }
            _ => {}
        }
        let Some(description) = self.description.as_mut().filter(|_| !self.is_at_events) else { return false };
        match description.take(indent, key, value, number) {
            Taken::No => return false,
            Taken::Yes => {}
            Taken::Message => self.open = Open::Message,
        }
        true
    }

    fn header(&mut self, text: &str, found: &mut Found) -> bool {
        if text.starts_with("----") && text.chars().all(|c| c == '-' || c.is_whitespace()) {
            return self.table.is_some();
        }
        let Some((rows, table)) = Table::from_header(text).and_then(|table| Some((Rows::under(&table)?, table))) else {
            return false;
        };
        let is_of_description = match rows {
            Rows::Conditions => !self.is_at_events,
            Rows::Events => table.has(&["FROM"]) && self.events.is_empty(),
            _ => false,
        };
        if !is_of_description {
            self.close(found);
        }
        self.table = Some((table, rows));
        true
    }

    fn row(&mut self, number: u64, text: &str, found: &mut Found) -> bool {
        let under_header = self.table.as_ref().and_then(|(table, rows)| rows.parse(table, text, number));
        match under_header.or_else(|| rows::without_header(text, number)) {
            None => return false,
            Some(Parsed::Object(object)) => {
                self.close(found);
                found.add_object(object);
            }
            Some(Parsed::Condition(condition, heartbeat)) => {
                if self.is_at_events {
                    self.close(found);
                }
                let object = &mut self.description.get_or_insert_default().object;
                object.heartbeat = [object.heartbeat, heartbeat].into_iter().flatten().max_by_key(|when| when.exact());
                object.conditions.push(condition);
            }
            Some(Parsed::Event(event)) => {
                // A table of `get events` cuts a message at its first line end.
                if event.about.kind.is_some() {
                    self.close(found);
                    found.add_event(event);
                } else {
                    self.open = if text.starts_with("Normal") { Open::Nothing } else { Open::Event };
                    self.is_at_events = true;
                    self.events.push(event);
                }
            }
        }
        true
    }

    /// Ends the description, if there is one, and says what its Events are about.
    pub fn close(&mut self, found: &mut Found) {
        self.is_at_events = false;
        if self.description.is_none() && self.events.is_empty() {
            return;
        }
        let mut object = self.description.take().map(Description::finish).unwrap_or_default();
        if object.id.name.is_none()
            && let Some(id) = self.events.iter().find_map(named_in)
        {
            object.id = id;
        }
        complete_from_events(&mut object, &self.events);
        found.collected = found.collected.max(printed_at(&object, &self.events));
        found.not_before = found.not_before.max(earliest_printing(&object, &self.events));
        for event in self.events.drain(..) {
            found.add_event(Event { about: object.id.clone(), ..event });
        }
        if object.id.kind.is_some() || !object.conditions.is_empty() || !object.words.is_empty() {
            found.add_object(object);
        }
    }
}

/// Adds a line to a message. False if it is long enough already.
fn extend(words: &mut Words, number: u64, text: &str) -> bool {
    let first = *words.lines.start();
    let has_room = number < first + MAX_MESSAGE_LINES;
    if has_room {
        words.message.extend(["\n", text]);
        words.lines = first..=number;
    }
    has_room
}

/// A command, as pasted with its output.
fn is_prompt(text: &str) -> bool {
    let command = text
        .split_once("$ ")
        .or(text.split_once("# "))
        .or(text.split_once("% "))
        .filter(|(prompt, _)| prompt.len() < 80);
    let command = command.map_or(text, |(_, command)| command);
    text.starts_with("$ ")
        || text.starts_with("==> ")
        || ["kubectl ", "oc ", "k "].iter().any(|name| command.starts_with(name))
}

/// The object that an Event's own message names.
fn named_in(event: &Event) -> Option<Reference> {
    let message = &event.words.message;
    let (kind, name, namespace) = if let Some(rest) = message.strip_prefix("Successfully assigned ") {
        let pod = rest.split(' ').next()?;
        pod.split_once('/').map_or(("Pod", pod, ""), |(namespace, name)| ("Pod", name, namespace))
    } else if let Some((_, rest)) = message.split_once(" in pod ").filter(|_| event.words.reason == "BackOff") {
        let (name, namespace) = rest.split_once('(')?.0.split_once('_')?;
        ("Pod", name, namespace)
    } else {
        let (name, rest) = message.strip_prefix("Node ")?.split_once(' ')?;
        let is_about_it = ["status is now", "event: ", "has been rebooted"].iter().any(|words| rest.starts_with(words));
        is_about_it.then_some(("Node", name, ""))?
    };
    Some(Reference { kind: given(kind), name: given(name), namespace: given(namespace) })
}

/// A description prints no more of a pod's conditions than their status. But the scheduler puts the same words in the
/// condition and in its Event, which it does not repeat while nothing changes.
fn complete_from_events(pod: &mut Object, events: &[Event]) {
    let refusals = || events.iter().filter(|event| event.words.reason == "FailedScheduling");
    let is_bare =
        |each: &&mut Condition| each.name == "PodScheduled" && each.status == Truth::False && each.words.is_empty();
    if let Some((condition, latest)) = pod.conditions.iter_mut().find(is_bare).zip(refusals().next_back()) {
        condition.words = Words { reason: "Unschedulable".into(), ..latest.words.clone() };
        condition.since = refusals().next().and_then(|earliest| earliest.first);
    }
}

/// The kubelet says nothing about a pod before its start time. That of a static pod is set anew with each boot.
fn earliest_printing(pod: &Object, events: &[Event]) -> Option<Time> {
    let is_static =
        pod.id.name.as_ref().zip(pod.node.as_ref()).is_some_and(|(name, node)| name.ends_with(node.as_str()));
    let started = pod.created?.exact().filter(|_| pod.id.is("Pod") && !is_static)?;
    let of_kubelet = events.iter().filter(|event| event.writer.as_deref() == Some("kubelet"));
    let times = of_kubelet.filter_map(|event| match event.first? {
        When::Ago(age) => Some(started + age),
        When::At(_) => None,
    });
    times.max()
}

/// When a description was printed. Some things stand in it twice, with their time and as an Event with its age.
fn printed_at(object: &Object, events: &[Event]) -> Option<Time> {
    let age = |reason: &str| {
        let ages = events.iter().filter(|event| event.words.reason == reason).filter_map(|event| match event.last? {
            When::Ago(age) => Some(age),
            When::At(_) => None,
        });
        ages.min()
    };
    let (time, age) = if object.id.is("Node") {
        let ready = object.condition("Ready")?;
        (ready.since?, age(if ready.status == Truth::True { "NodeReady" } else { "NodeNotReady" })?)
    } else {
        (object.created?, age("Scheduled")?)
    };
    Some(time.exact()? + age)
}
