//! The objects of one file or list, kept until every input has been read.

use super::model::{Event, Object, Words};
use crate::text::clip;
use crate::time::Time;

/// The API server accepts no longer message in an Event.
const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// What is kept of one file's objects: some 400,000 pods or Events.
const MAX_KEPT_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub objects: Vec<Object>,
    pub events: Vec<Event>,
    /// When they were read from the cluster, if that is known or can be worked out.
    pub collected: Option<Time>,
    /// They cannot have been read before this, or an Event would be older than its pod.
    pub(super) not_before: Option<Time>,
    /// The first object that was left out, with its line, and how many were.
    refused: Option<(u64, Refusal, u64)>,
    kept_bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("is larger than {} MiB, which no API server would store", super::MAX_OBJECT_BYTES >> 20)]
    TooLarge,
    #[error("is nested more than {} levels deep", super::MAX_DEPTH)]
    TooDeep,
    #[error("is not valid {0}; save the output of kubectl again, without editing or wrapping it")]
    Invalid(&'static str),
    #[error("does not fit in the {} MiB kept for one file's objects; split the file", MAX_KEPT_BYTES >> 20)]
    TooMany,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty() && self.events.is_empty() && self.refused.is_none()
    }

    /// What to tell the user, if any object was left out.
    pub fn refusal(&self) -> Option<String> {
        self.refused.as_ref().map(|(line, refusal, count)| match count {
            1 => format!("the object at line {line} {refusal}"),
            _ => format!("{count} objects were left out: the one at line {line} {refusal}"),
        })
    }

    pub fn append(&mut self, other: Self) {
        other.objects.into_iter().for_each(|object| self.add_object(object));
        other.events.into_iter().for_each(|event| self.add_event(event));
        self.collected = self.collected.max(other.collected);
        self.not_before = self.not_before.max(other.not_before);
        if let Some((line, refusal, count)) = other.refused {
            self.refused.get_or_insert((line, refusal, 0)).2 += count;
        }
    }

    /// Forgets text that could not be read as an object. Objects that found no room are still told of.
    pub(super) fn forget_unreadable(&mut self) {
        if self.kept_bytes <= MAX_KEPT_BYTES {
            self.refused = None;
        }
    }

    pub(super) fn refuse(&mut self, line: u64, refusal: Refusal) {
        self.refused.get_or_insert((line, refusal, 0)).2 += 1;
    }

    pub fn add_event(&mut self, mut event: Event) {
        let bytes = size_of::<Event>() + shorten(&mut event.words);
        if self.has_room(bytes, &event.words) {
            self.events.push(event);
        }
    }

    pub fn add_object(&mut self, mut object: Object) {
        let bytes = size_of::<Object>() + size_of_val(&*object.conditions) + size_of_val(&*object.containers);
        let states = object.containers.iter_mut().flat_map(|each| [&mut each.state, &mut each.last]).flatten();
        let words =
            states.map(|state| &mut state.words).chain(object.conditions.iter_mut().map(|each| &mut each.words));
        let bytes = bytes + words.chain([&mut object.words]).map(shorten).sum::<usize>();
        if self.has_room(bytes, &object.words) {
            self.objects.push(object);
        }
    }

    fn has_room(&mut self, bytes: usize, words: &Words) -> bool {
        self.kept_bytes = self.kept_bytes.saturating_add(bytes);
        if self.kept_bytes > MAX_KEPT_BYTES {
            self.refuse(*words.lines.start(), Refusal::TooMany);
        }
        self.kept_bytes <= MAX_KEPT_BYTES
    }

    /// The latest time that any of the objects states.
    pub fn latest(&self) -> Option<Time> {
        let events = self.events.iter().filter_map(|event| event.last?.exact());
        events.chain(self.objects.iter().filter_map(Object::latest)).chain(self.collected).chain(self.not_before).max()
    }
}

/// Returns the bytes that are left.
fn shorten(words: &mut Words) -> usize {
    if words.message.len() > MAX_MESSAGE_BYTES {
        words.message = clip(&words.message, MAX_MESSAGE_BYTES).into_owned();
    }
    words.message.len() + words.reason.len()
}
