//! Puts the objects of several files together: one state for each object, and each statement once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use compact_str::CompactString;
use foldhash::HashMap;

use super::context;
use super::found::Found;
use super::model::{Event, Reference};
use super::statement::Statement;
use super::status::{Collected, Status};
use crate::diagnosis::ObjectState;
use crate::subject::Subject;
use crate::time::{Period, Time};

/// The files of one collection are written within this long of each other, and `kubectl` rounds ages down by less.
const SAME_TIME: Period = Period::minutes(5);

#[derive(Default)]
pub struct Snapshot {
    /// Each with the place of its file, in order of file and time.
    pub statements: Vec<(usize, Statement)>,
    pub states: Vec<ObjectState>,
}

impl Reference {
    pub fn subject(&self, container: Option<&str>) -> Subject {
        let text = |part: &Option<CompactString>| part.as_ref().map(ToString::to_string);
        Subject {
            kind: text(&self.kind),
            name: text(&self.name),
            namespace: text(&self.namespace),
            pod: text(&self.name).filter(|_| self.is("Pod")),
            container: container.map(str::to_owned),
        }
    }
}

impl Found {
    /// The node of each pod that names one, or that an Event places.
    pub fn placements(&self) -> impl Iterator<Item = (&Reference, &str)> {
        let stated = self.objects.iter().filter_map(|pod| Some((&pod.id, pod.node.as_deref()?)));
        stated.chain(self.events.iter().filter_map(|event| Some((&event.about, assigned_node(event)?))))
    }

    /// Whether its times are exact, rather than worked out from ages.
    fn is_exact(&self) -> bool {
        self.events.first().is_none_or(|event| event.last.is_some_and(|last| last.exact().is_some()))
            && self
                .objects
                .iter()
                .flat_map(|object| &object.conditions)
                .all(|each| each.since.is_some_and(|since| since.exact().is_some()))
    }
}

fn assigned_node(event: &Event) -> Option<&str> {
    let assigned = || Some(event.words.message.strip_prefix("Successfully assigned ")?.rsplit_once(" to ")?.1);
    event.node.as_deref().or_else(assigned).filter(|_| event.about.is("Pod"))
}

impl Snapshot {
    /// `time` is that of collection, for the files that do not know their own. `has_logs` says that logs vouch for it.
    pub fn new(files: &[&Found], time: Time, has_logs: bool) -> Self {
        let is_close = has_logs || files.iter().any(|file| !file.events.is_empty() || file.latest().is_none());
        let collected = |file: &Found| match file.collected {
            Some(own) => Collected { time: file.latest().unwrap_or(own), is_close: true },
            None => Collected { time, is_close },
        };
        let index = Index::new(files);
        let mut snapshot = Self::default();
        // Where files overlap, the one that says more is believed: a description leaves out times and messages.
        let mut order: Vec<usize> = (0..files.len()).collect();
        order.sort_by_cached_key(|&place| (!files[place].is_exact(), Reverse(collected(files[place]).time)));
        let mut states = BTreeMap::new();
        let mut said = HashMap::<(Reference, u64), (usize, Time)>::default();
        for place in order {
            let (file, collected) = (files[place], collected(files[place]));
            let mut statements = context::of_events(&file.events, collected.time);
            let routine = context::routine_pods(file);
            for object in &file.objects {
                let (status, id) = (Status::of(object, collected), index.complete(&object.id));
                // An object that stands in two files has one status.
                if id.name.is_none() || states.get(&id).is_none_or(|(owner, _)| *owner == place) {
                    statements.extend(status.statements.into_iter().filter(|_| !routine.contains(&object.id)));
                    states.insert(id, (place, status.health.map(|health| (health, collected.time))));
                }
            }
            for mut statement in statements {
                statement.about = index.complete(&statement.about);
                statement.node = statement.node.take().or_else(|| index.node(&statement.about));
                let text = xxhash_rust::xxh3::xxh3_64(statement.text.lines().next().unwrap_or_default().as_bytes());
                let (owner, latest) = said.entry((statement.about.clone(), text)).or_insert((place, statement.time));
                if *owner == place || statement.start() > *latest + SAME_TIME {
                    (*owner, *latest) = (place, statement.time.max(*latest));
                    snapshot.statements.push((place, statement));
                }
            }
        }
        context::prune(&mut snapshot.statements);
        snapshot.statements.sort_by_key(|(place, statement)| (*place, statement.time));
        for (id, (_, health)) in states {
            if let Some(((health, since), observed)) = health.filter(|_| id.name.is_some()) {
                let state = ObjectState { subject: id.subject(None), health, since, observed: Some(observed) };
                snapshot.states.push(state);
            }
        }
        snapshot
    }
}

/// What one file knows about the objects that another only mentions.
struct Index<'a> {
    nodes: HashMap<&'a Reference, &'a str>,
    /// By kind and name, the one namespace that has such an object.
    namespaces: HashMap<(&'a str, &'a str), Option<&'a CompactString>>,
}

impl<'a> Index<'a> {
    fn new(files: &[&'a Found]) -> Self {
        let objects = files.iter().flat_map(|file| &file.objects);
        let mentioned = files.iter().flat_map(|file| &file.events).map(|event| &event.about);
        let mut namespaces = HashMap::default();
        for id in objects.clone().map(|object| &object.id).chain(mentioned) {
            if let (Some(kind), Some(name), Some(namespace)) = (&id.kind, &id.name, &id.namespace) {
                let known = namespaces.entry((kind.as_str(), name.as_str())).or_insert(Some(namespace));
                *known = known.filter(|known| *known == namespace);
            }
        }
        // A pod's own word comes last, so that it wins over an Event about an earlier pod of its name.
        let stated = objects.filter_map(|pod| Some((&pod.id, pod.node.as_deref()?)));
        Self {
            nodes: files
                .iter()
                .flat_map(|file| file.placements())
                .chain(stated)
                .filter(|(id, _)| id.name.is_some())
                .collect(),
            namespaces,
        }
    }

    /// `kubectl get` leaves out the namespace unless it is asked for all of them.
    fn complete(&self, id: &Reference) -> Reference {
        let known = || (*self.namespaces.get(&(id.kind.as_deref()?, id.name.as_deref()?))?).cloned();
        Reference { namespace: id.namespace.clone().or_else(known), ..id.clone() }
    }

    fn node(&self, id: &Reference) -> Option<CompactString> {
        if id.is("Node") {
            return id.name.clone();
        }
        let without_namespace = || self.nodes.get(&Reference { namespace: None, ..id.clone() });
        self.nodes.get(id).or_else(without_namespace).map(|&node| node.into())
    }
}
