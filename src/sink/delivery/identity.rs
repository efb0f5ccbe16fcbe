//! The parts of an alert by which Alertmanager knows it.
//!
//! An open alert can change: a reload gives it another severity, or a later message tells its subject. To Alertmanager
//! that would be a second alert, and the first would never be resolved. So it is always sent as it first was.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::alert::Alert;
use crate::severity::Severity;
use crate::subject::Subject;

/// Stored as JSON, in the form that these fields have in an alert.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    severity: Severity,
    key: BTreeMap<String, Option<String>>,
    labels: BTreeMap<String, String>,
    subject: Option<Subject>,
}

impl Identity {
    pub fn of(alert: &Alert) -> Self {
        let Alert { severity, key, labels, subject, .. } = alert;
        Self { severity: *severity, key: key.clone(), labels: labels.clone(), subject: subject.clone() }
    }

    /// The alert with this identity, or `None` if it has it already.
    pub fn restored_in(&self, alert: &Alert) -> Option<Alert> {
        (*self != Self::of(alert)).then(|| {
            let Self { severity, key, labels, subject } = self.clone();
            Alert { severity, key, labels, subject, ..alert.clone() }
        })
    }
}
