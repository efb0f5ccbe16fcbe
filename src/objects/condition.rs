//! Whether a condition is good or bad news. Kubernetes leaves that to each type's name.

use super::model::{Condition, Reference, Truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Its message is not read: an operator that is not degraded still lists the errors that it has got over.
    Good,
    /// Its message may name a fault, but the object is not unwell for it.
    Notable,
    Bad,
}

const BAD_IF_TRUE: [&str; 11] = [
    "Degraded",
    "Fail",
    "Error",
    "Pressure",
    "Unavailable",
    "Unhealthy",
    "Unreachable",
    "NotReady",
    "Stalled",
    "Invalid",
    "Problem",
];
const BAD_UNLESS_TRUE: [&str; 11] = [
    "Reachable",
    "Ready",
    "Available",
    "Scheduled",
    "Healthy",
    "Succeeded",
    "Established",
    "Synced",
    "Accepted",
    "AbleToScale",
    "ScalingActive",
];

pub fn news(object: &Reference, condition: &Condition) -> News {
    let (name, holds) = (condition.name.as_str(), condition.status == Truth::True);
    let bad_if = |is_bad| if is_bad { News::Bad } else { News::Good };
    let notable_if = |is_notable| if is_notable { News::Notable } else { News::Good };
    match name {
        "Progressing" if object.is("Deployment") => bad_if(condition.status == Truth::False),
        "Progressing" | "DisruptionTarget" | "PodResizePending" => notable_if(holds),
        "Upgradeable" | "RetrievedUpdates" => notable_if(condition.status == Truth::False),
        // A Job's `Failed` follows with the same words.
        "FailureTarget" => News::Good,
        // A workload that is scaled to nothing has no metrics.
        "ScalingActive" if condition.words.reason == "ScalingDisabled" => News::Good,
        _ if object.is("Namespace") => bad_if(holds),
        _ if BAD_IF_TRUE.iter().any(|word| name.contains(word)) && !name.starts_with("No")
            || name == "NotReady"
            || name == "NodeDegraded" =>
        {
            bad_if(holds)
        }
        // Operators report Unknown for as long as they have not looked. A node does when it has stopped answering.
        _ if BAD_UNLESS_TRUE.iter().any(|word| name.ends_with(word)) => match condition.status {
            Truth::Unknown if name != "Ready" && name != "Available" => News::Notable,
            _ => bad_if(!holds),
        },
        // node-problem-detector names its conditions for the problem, as in `KernelDeadlock`.
        _ if object.is("Node") => bad_if(holds && is_node_problem(name)),
        _ if ["ClusterOperator", "ClusterVersion", "MachineConfigPool"].iter().any(|kind| object.is(kind)) => {
            News::Good
        }
        // Most types are named for what should hold, as in `Provisioned`.
        _ => notable_if(!holds),
    }
}

fn is_node_problem(name: &str) -> bool {
    ["Deadlock", "Readonly", "ReadOnly", "Frequent", "Corrupt", "OutOf", "Offline"]
        .iter()
        .any(|word| name.contains(word))
}
