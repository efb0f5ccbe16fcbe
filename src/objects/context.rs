//! What a statement means once the other objects and Events beside it are taken into account.

use foldhash::{HashMap, HashSet};

use super::found::Found;
use super::model::{Event, Object, Reference};
use super::statement::Statement;
use super::status::FINISHES;
use crate::time::{Period, Time};

/// An Event and the condition that it announces are stamped by different programs.
const SLACK: Period = Period::minutes(1);

/// The reasons of the Events that can come only once the step at which this one failed has succeeded.
fn successes(event: &Event) -> &'static [&'static str] {
    match event.words.reason.as_str() {
        "FailedScheduling" | "NotTriggerScaleUp" => &["Scheduled", "Pulling", "Pulled", "Created", "Started"],
        "FailedMount" | "FailedAttachVolume" | "FailedMapVolume" | "FailedCreatePodSandBox" | "NetworkNotReady" => {
            &["Pulling", "Pulled", "Created", "Started"]
        }
        "Failed" | "InspectFailed" | "ErrImageNeverPull" => &["Started"],
        // The other back-off is that of a crash loop, of which every turn has a start.
        "BackOff" if event.words.message.contains("pulling image") => &["Started"],
        "ProvisioningFailed" | "FailedBinding" | "ExternalProvisioning" => &["ProvisioningSucceeded"],
        _ => &[],
    }
}

/// The statements of a file's Events, with those marked that a later Event shows to be over.
pub fn of_events(events: &[Event], now: Time) -> Vec<Statement> {
    let mut statements = Vec::from_iter(events.iter().map(|event| Statement::of_event(event, now)));
    // Ages are rounded, so among equals the order of the rows decides.
    let mut latest = HashMap::default();
    for (place, (event, statement)) in events.iter().zip(&statements).enumerate() {
        let known = latest.entry((&event.about, event.words.reason.as_str())).or_insert((statement.time, place));
        *known = (statement.time, place).max(*known);
    }
    for (place, (event, statement)) in events.iter().zip(&mut statements).enumerate() {
        let mut later = successes(event).iter().filter_map(|reason| latest.get(&(&event.about, *reason)));
        statement.is_overtaken = later.any(|&(time, other)| {
            let containers = event.container.as_ref().zip(events[other].container.as_ref());
            (time, other) > (statement.time, place) && containers.is_none_or(|(one, other)| one == other)
        });
    }
    statements
}

/// The pods of a file whose state is everyday life: a Job's attempt that another has made good, and a single pod that
/// a table catches as it goes.
pub fn routine_pods(file: &Found) -> HashSet<&Reference> {
    let pods = || file.objects.iter().filter(|object| object.id.is("Pod"));
    let done: HashSet<_> = pods().filter(|pod| pod.is_in_phase("Succeeded")).filter_map(job).collect();
    let is_made_good = |pod: &&Object| pod.is_in_phase("Failed") && job(pod).is_some_and(|job| done.contains(&job));
    let going = Vec::from_iter(pods().filter(|pod| pod.deleted.is_none() && pod.words.reason == "Terminating"));
    let is_one_of_many = going.len() == 1 && pods().nth(1).is_some();
    let made_good = pods().filter(is_made_good).filter(|pod| pod.words.is_empty());
    made_good.chain(going.into_iter().filter(|_| is_one_of_many)).map(|pod| &pod.id).collect()
}

/// A Job's pods are named for it, with five random characters.
fn job(pod: &Object) -> Option<(Option<&str>, &str)> {
    let (job, ending) = pod.id.name.as_deref()?.rsplit_once('-')?;
    (ending.len() == 5 && !ending.contains(['a', 'e', 'i', 'o', 'u'])).then_some((pod.id.namespace.as_deref(), job))
}

/// Removes the statements that another says better, or shows to be misleading.
pub fn prune(statements: &mut Vec<(usize, Statement)>) {
    let (mut down_since, mut probed, mut unused) = (HashMap::default(), HashSet::default(), HashSet::default());
    for (_, each) in statements.iter() {
        let starts = |texts: &[&str]| texts.iter().any(|text| each.text.starts_with(text));
        if starts(&["Node Ready=False", "Node Ready=Unknown"]) {
            down_since.extend(each.node.clone().map(|node| (node, each.start())));
        } else if starts(&["Unhealthy: Liveness probe", "Unhealthy: Startup probe"]) {
            probed.insert(each.about.clone());
        } else if starts(&["WaitForFirstConsumer"]) {
            unused.insert(each.about.clone());
        }
    }
    statements.retain(|(_, each)| match each.text.as_str() {
        // The node's condition has the reason, and is not repeated for each pod.
        text if text.starts_with("NodeNotReady: ") => {
            each.node.as_ref().and_then(|node| down_since.get(node)).is_none_or(|since| each.time + SLACK < *since)
        }
        // A program that is stopped for failing a probe may exit with 0 too.
        text if text.starts_with(FINISHES) => !probed.contains(&each.about),
        text if text.starts_with("PersistentVolumeClaim Pending") => !unused.contains(&each.about),
        _ => true,
    });
}
