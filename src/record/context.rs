//! Where a message comes from.

use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::stored;
use crate::subject::Subject;

/// What standard input is called, on the command line and as a source. `from.path` takes it for an unknown path.
pub const STANDARD_INPUT: &str = "-";

/// Who wrote a message. A host's own line has a `component`, and a pod's has the last three fields instead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Context {
    pub host: Option<CompactString>,
    pub component: Option<CompactString>,
    pub namespace: Option<CompactString>,
    pub pod: Option<CompactString>,
    pub container: Option<CompactString>,
    /// The program, where only the text or a file's name tells it. It may have run as a unit or in a pod.
    pub program: Option<CompactString>,
    /// The object that the message is about, if it is an Event, a condition or a container's state and not a log line.
    pub object: Option<Arc<Subject>>,
}

impl Context {
    pub fn is_pod(&self) -> bool {
        self.namespace.is_some() || self.pod.is_some() || self.container.is_some()
    }

    pub fn names_writer(&self) -> bool {
        self.is_pod() || self.component.is_some() || self.program.is_some()
    }

    /// What to show as the component.
    pub fn component_or_program(&self) -> Option<&CompactString> {
        self.component.as_ref().or(self.program.as_ref())
    }

    /// This context of a section or of a line's prefix, with its gaps filled from the log around it.
    pub(super) fn within(self, log: &Self) -> Self {
        let host = log.host.clone().or(self.host.clone().filter(|_| !log.is_pod()));
        if self.names_writer() { Self { host, ..self } } else { Self { host, ..log.clone() } }
    }

    pub fn is_kernel(&self) -> bool {
        self.component.as_deref() == Some("kernel")
    }

    /// Combines what an envelope states with what the file's path says. The path wins, except that a unit's log
    /// also holds lines of systemd and the kernel, which keep their own name.
    pub(super) fn under(self, path: &Self) -> Self {
        let is_pod = self.is_pod();
        let keeps_name = is_pod || matches!(self.component.as_deref(), Some("kernel" | "systemd" | "sigtail"));
        let component = if keeps_name { self.component } else { path.component.clone().or(self.component) };
        let program = self.program.or(path.program.clone()).filter(|_| component.is_none() && !is_pod);
        Self { host: path.host.clone().or(self.host), component, program, ..self }
    }

    /// This context of a host's line, with its gaps filled from an inner envelope.
    pub(super) fn filled_from(&self, inner: Self) -> Self {
        let host = self.host.clone().or(inner.host.clone());
        if self.component.is_some() || !inner.names_writer() {
            Self { host, ..self.clone() }
        } else {
            Self { host, ..inner }
        }
    }

    /// The field that a signature calls `name`.
    pub fn get(&self, name: &str) -> Option<&CompactString> {
        match name {
            "host" => self.host.as_ref(),
            "component" => self.component_or_program(),
            "namespace" => self.namespace.as_ref(),
            "pod" => self.pod.as_ref(),
            "container" => self.container.as_ref(),
            _ => None,
        }
    }
}

impl Context {
    pub fn to_stored(&self) -> stored::Context {
        // The daemon reads only logs, so there is never an object to store.
        let Self { host, component, namespace, pod, container, object: _, program: _ } = self.clone();
        stored::Context { host, component, namespace, pod, container }
    }

    pub fn from_stored(stored::Context { host, component, namespace, pod, container }: stored::Context) -> Self {
        Self { host, component, namespace, pod, container, object: None, program: None }
    }
}
