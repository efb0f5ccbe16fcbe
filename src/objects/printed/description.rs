//! The `Key: value` lines that `kubectl describe` prints for one object, up to its Events.
//!
//! Keys decide what a line means, and indentation only what it cannot mean, because a web page removes it.

use super::words::{age, is_name};
use crate::objects::model::{Condition, Container, Object, Replicas, Stage, State, Truth, When, Words, given};

/// Keys that only one kind's description has. The first to come decides.
const TELLING_KEYS: [(&str, &str); 15] = [
    ("Node", "Pod"),
    ("Roles", "Node"),
    ("Role", "Node"),
    ("Taints", "Node"),
    ("StrategyType", "Deployment"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("Update Strategy", "StatefulSet"),
    ("Schedule", "CronJob"),
    ("Parallelism", "Job"),
    ("Pods Status", "ReplicaSet"),
    ("Volume", "PersistentVolumeClaim"),
    ("Claim", "PersistentVolume"),
    ("Reference", "HorizontalPodAutoscaler"),
    ("Session Affinity", "Service"),
    ("Default backend", "Ingress"),
];

#[derive(Default)]
pub struct Description {
    pub object: Object,
    /// The column of its `Name:`, unless the paste starts further down.
    pub margin: Option<usize>,
    section: Section,
    /// The condition of a custom resource that is being read. Its keys come sorted, so `Type` is the last.
    condition: Condition,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Other,
    /// With the column of the containers' names.
    Containers(Option<usize>, Slot),
    /// The status of a kind that `kubectl` prints field by field.
    Status,
    Conditions,
    /// Labels, annotations, a spec or a template: the user's own words, which may look like anything.
    Ignored(usize),
}

/// Which of a container's states the lines are about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Neither,
    Present,
    Last,
}

pub enum Taken {
    No,
    Yes,
    /// A message, which may go on for more lines.
    Message,
}

/// `Key:   value`
pub fn field(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let is_key = key.len() < 64 && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" -_.".contains(&byte));
    (is_key && value.chars().next().is_none_or(char::is_whitespace)).then(|| (key, value.trim()))
}

/// Whether a paste that starts with this line is a part of a description.
pub fn starts_part(key: &str, value: &str) -> bool {
    match key {
        "State" | "Last State" => stage(value).is_some(),
        "Containers" | "Init Containers" | "Conditions" => value.is_empty(),
        "Status" => value == "Failed",
        _ => false,
    }
}

fn stage(text: &str) -> Option<Stage> {
    match text {
        "Waiting" => Some(Stage::Waiting),
        "Running" => Some(Stage::Running),
        "Terminated" => Some(Stage::Terminated),
        _ => None,
    }
}

impl Description {
    pub fn named(name: &str, margin: usize, line: u64) -> Self {
        let mut description = Self { margin: Some(margin), ..Self::default() };
        description.object.id.name = given(name);
        description.object.words.lines = line..=line;
        description
    }

    /// Whether a line in this column belongs to a part that is never read.
    pub fn ignores(&self, indent: usize) -> bool {
        match self.section {
            Section::Ignored(column) => indent > column,
            // A container's command, arguments and environment.
            Section::Containers(Some(column), Slot::Neither) => indent > column + 2,
            _ => false,
        }
    }

    /// Whether lines that are not understood should still be read as a log. A custom resource may put its error in
    /// any field of its status.
    pub fn is_in_status(&self) -> bool {
        self.section == Section::Status
    }

    pub fn take(&mut self, indent: usize, key: &str, value: &str, line: u64) -> Taken {
        let is_outermost = self.margin.is_none_or(|margin| indent <= margin);
        let taken = match self.section {
            Section::Containers(column, slot) => self.container_field(column, slot, indent, (key, value), line),
            Section::Status | Section::Conditions => self.status_field(key, value, line),
            _ if stage(value).is_some() => self.container_field(None, Slot::Neither, indent, (key, value), line),
            _ => Taken::No,
        };
        if !matches!(taken, Taken::No) {
            return taken;
        }
        if is_outermost && self.margin.is_some() && self.object.id.kind.is_none() {
            let kind = TELLING_KEYS.iter().find(|(telling, _)| *telling == key).map(|(_, kind)| *kind);
            self.object.id.kind = kind.or((key == "Kind").then_some(value)).and_then(given);
        }
        // Where the indentation is lost, a container's fields are outermost too, and must not end its section.
        if is_outermost && !matches!(self.section, Section::Containers(Some(column), _) if column <= indent) {
            self.section = Section::Other;
        }
        self.object_field(is_outermost, indent, (key, value), line)
    }

    fn object_field(&mut self, is_outermost: bool, indent: usize, (key, value): (&str, &str), line: u64) -> Taken {
        let object = &mut self.object;
        match key {
            "Conditions" if value.is_empty() => self.section = Section::Conditions,
            "RenewTime" => object.heartbeat = When::parse(value),
            "Kubelet Version" => object.software.get_or_insert_default().kubelet = value.into(),
            "Kernel Version" => object.software.get_or_insert_default().kernel = value.into(),
            "OS Image" => object.software.get_or_insert_default().operating_system = value.into(),
            "Container Runtime Version" => object.software.get_or_insert_default().runtime = value.into(),
            "ProviderID" => object.software.get_or_insert_default().provider = value.into(),
            "InternalIP" => object.software.get_or_insert_default().addresses.extend(given(value)),
            _ if !is_outermost => return Taken::No,
            "Labels" | "Annotations" | "Spec" | "Metadata" | "Pod Template" | "Volumes" => {
                self.section = Section::Ignored(indent);
            }
            "Containers" | "Init Containers" => self.section = Section::Containers(None, Slot::Neither),
            "Status" if value.is_empty() => self.section = Section::Status,
            "Status" if value.starts_with("Terminating") => {
                object.deleted =
                    value.strip_prefix("Terminating (lasts ").and_then(|rest| age(rest.strip_suffix(')')?));
            }
            "Status" if object.phase.is_none() => object.phase = given(value),
            "Namespace" if object.id.namespace.is_none() => object.id.namespace = given(value),
            "Node" => object.node = value.split('/').next().and_then(given),
            "Start Time" | "CreationTimestamp" => object.created = When::parse(value),
            "Reason" if object.phase.is_some() => object.words = Words::new(value, "", line),
            "Message" if object.phase.is_some() => object.words = Words::new(&object.words.reason, value, line),
            "Replicas" => object.replicas = replicas(value),
            _ => return Taken::No,
        }
        Taken::Yes
    }

    fn container_field(
        &mut self,
        column: Option<usize>,
        slot: Slot,
        indent: usize,
        field: (&str, &str),
        line: u64,
    ) -> Taken {
        let (key, value) = field;
        let containers = &mut self.object.containers;
        if value.is_empty() && is_name(key) && column.is_none_or(|column| column == indent) {
            containers.push(Container { name: Some(key.into()), ..Container::default() });
            self.section = Section::Containers(Some(indent), Slot::Neither);
            return Taken::Yes;
        }
        if let ("State" | "Last State", Some(stage)) = (key, stage(value)) {
            let slot = if key == "State" { Slot::Present } else { Slot::Last };
            // The names may have been left out of the paste.
            if containers.last_mut().is_none_or(|container| slot.of(container).is_some_and(|state| state.is_some())) {
                containers.push(Container::default());
            }
            if let Some(state) = containers.last_mut().and_then(|container| slot.of(container)) {
                *state = Some(State::new(stage, Words::new("", "", line)));
            }
            self.section = Section::Containers(column, slot);
            self.object.id.kind.get_or_insert("Pod".into());
            return Taken::Yes;
        }
        let Some(container) = containers.last_mut() else { return Taken::No };
        match (key, slot.of(container).and_then(Option::as_mut)) {
            ("Reason", Some(state)) => state.words = Words::new(value, "", line),
            ("Message", Some(state)) => {
                state.words = Words::new(&state.words.reason, value, line);
                return Taken::Message;
            }
            ("Exit Code", Some(state)) => state.exit_code = value.parse().ok(),
            ("Started", Some(state)) => state.started = When::parse(value),
            ("Finished", Some(state)) => state.finished = When::parse(value),
            ("Signal", Some(_)) => {}
            ("Ready" | "Restart Count", _) => {
                container.restarts = value.parse().unwrap_or(container.restarts);
                self.section = Section::Containers(column, Slot::Neither);
            }
            _ => return Taken::No,
        }
        Taken::Yes
    }

    fn status_field(&mut self, key: &str, value: &str, line: u64) -> Taken {
        let condition = &mut self.condition;
        match (self.section, key) {
            (Section::Conditions, "Last Transition Time") => condition.since = When::parse(value),
            (
                Section::Conditions,
                "Last Heartbeat Time" | "Last Probe Time" | "Last Update Time" | "Observed Generation" | "Severity",
            ) => {}
            (Section::Conditions, "Message") => {
                condition.words = Words::new(&condition.words.reason, value, line);
                return Taken::Message;
            }
            (Section::Conditions, "Reason") => condition.words.reason = value.into(),
            (Section::Conditions, "Status") if !value.is_empty() => {
                condition.status = Truth::parse(value).unwrap_or_default()
            }
            (Section::Conditions, "Type") => {
                let mut condition = Condition { name: value.into(), ..std::mem::take(condition) };
                if condition.words.message.is_empty() {
                    condition.words.lines = line..=line;
                }
                self.object.conditions.push(condition);
            }
            (Section::Conditions, _) => {
                self.section = Section::Status;
                return Taken::No;
            }
            _ => return Taken::No,
        }
        Taken::Yes
    }

    /// The message that the latest [`Taken::Message`] began.
    pub fn open_message(&mut self) -> Option<&mut Words> {
        match self.section {
            Section::Containers(_, slot) => Some(&mut slot.of(self.object.containers.last_mut()?)?.as_mut()?.words),
            Section::Conditions => Some(&mut self.condition.words),
            _ => None,
        }
    }

    pub fn finish(mut self) -> Object {
        // The paste stops before the condition's type, but its message still counts.
        if !self.condition.words.message.is_empty() {
            self.object.words = self.condition.words;
        }
        if self.object.id.kind.is_none() && self.object.heartbeat.is_some() {
            self.object.id.kind = Some("Node".into());
        }
        if self.object.id.kind.is_none()
            && (self.object.condition("PodScheduled").is_some() || self.object.is_in_phase("Failed"))
        {
            self.object.id.kind = Some("Pod".into());
        }
        self.object
    }
}

impl Slot {
    fn of(self, container: &mut Container) -> Option<&mut Option<State>> {
        match self {
            Self::Neither => None,
            Self::Present => Some(&mut container.state),
            Self::Last => Some(&mut container.last),
        }
    }
}

/// A Deployment's `3 desired | 3 updated | 3 total | 2 available | 1 unavailable`.
fn replicas(text: &str) -> Option<Replicas> {
    let count = |word| text.split('|').find_map(|part| part.trim().strip_suffix(word)?.parse().ok());
    Some(Replicas { ready: count(" available")?, wanted: count(" desired")? })
}
