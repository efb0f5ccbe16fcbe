//! The tree that JSON and YAML are both parsed to. It has room only for the keys that tell how an object is, so
//! nothing in a spec, an annotation, a Secret or a ConfigMap can be mistaken for a message.

use compact_str::CompactString;

use crate::objects::model::When;

/// No key that is kept lies deeper than `status.containerStatuses[].state.waiting.reason`.
pub const KEPT_DEPTH: usize = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Missing,
    Null,
    Scalar {
        text: CompactString,
        line: u64,
    },
    List(Vec<Value>),
    Map(Vec<(CompactString, Value)>),
}

#[rustfmt::skip]
pub fn is_kept(key: &str) -> bool {
    matches!(
        key,
        "kind" | "metadata" | "spec" | "status"
        // Metadata, and the little of a spec that says where an object is and how many it wants.
        | "name" | "namespace" | "creationTimestamp" | "deletionTimestamp" | "continue"
        | "nodeName" | "replicas" | "providerID" | "uid" | "containerID"
        // Events of both API groups.
        | "involvedObject" | "regarding" | "fieldPath" | "reason" | "message" | "note" | "type"
        | "count" | "firstTimestamp" | "lastTimestamp" | "source" | "component" | "host"
        | "deprecatedCount" | "deprecatedFirstTimestamp" | "deprecatedLastTimestamp" | "deprecatedSource"
        | "eventTime" | "series" | "lastObservedTime" | "reportingComponent" | "reportingController"
        | "reportingInstance"
        // Statuses.
        | "phase" | "conditions" | "lastTransitionTime" | "lastHeartbeatTime" | "errorMessage" | "failureMessage"
        | "error" | "lastError" | "attachError" | "detachError"
        | "containerStatuses" | "initContainerStatuses" | "restartCount" | "state" | "lastState"
        | "waiting" | "running" | "terminated" | "exitCode" | "startedAt" | "finishedAt"
        | "readyReplicas" | "numberReady" | "desiredNumberScheduled"
        | "nodeInfo" | "kubeletVersion" | "kernelVersion" | "osImage" | "containerRuntimeVersion"
        | "addresses" | "address" | "desired" | "version"
        // These only tell the kind of an object that does not state it.
        | "qosClass" | "fullyLabeledReplicas" | "updateRevision" | "machineCount" | "extension" | "backoffLimit"
        | "volumeMode" | "persistentVolumeReclaimPolicy" | "progressDeadlineSeconds"
    )
}

impl Value {
    /// [`Value::Missing`] if this is no map or has no such key.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Map(entries) = self else { return &Self::Missing };
        entries.iter().find(|(name, _)| name == key).map_or(&Self::Missing, |(_, value)| value)
    }

    /// The first of these keys that has a value which is not empty.
    pub fn first_of(&self, keys: &[&str]) -> &Self {
        let is_filled = |value: &&Self| matches!(value, Self::Map(_) | Self::List(_)) || !value.text().is_empty();
        keys.iter().map(|key| self.get(key)).find(is_filled).unwrap_or(&Self::Missing)
    }

    pub fn has(&self, key: &str) -> bool {
        *self.get(key) != Self::Missing
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Empty for anything but a scalar.
    pub fn text(&self) -> &str {
        if let Self::Scalar { text, .. } = self { text } else { "" }
    }

    pub fn line(&self) -> Option<u64> {
        if let Self::Scalar { line, .. } = self { Some(*line) } else { None }
    }

    pub fn number<T: std::str::FromStr>(&self) -> Option<T> {
        self.text().parse().ok()
    }

    pub fn when(&self) -> Option<When> {
        Some(self.text()).filter(|text| !text.is_empty()).and_then(When::parse)
    }
}
