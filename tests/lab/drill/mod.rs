//! The faults of `faults.yaml`, one after another on a real node, with the chart's default config. Run `.ci/drill`.

mod site;

use std::time::{Duration, Instant};

use serde::Deserialize;

use site::{Alert, Site};

/// How soon a broken component must be named, and its alert resolved once it is back.
const TARGET: Duration = Duration::from_secs(30);
/// How long to wait for either before giving up.
const PATIENCE: Duration = Duration::from_secs(45);
/// A fault lasts at least this long, so that its symptoms are in the logs beside it.
const SHORTEST_FAULT: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drill {
    /// Shell functions for all the scripts.
    functions: String,
    /// Ordinary work, which must raise nothing.
    healthy: String,
    faults: Vec<Fault>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    name: String,
    provoke: String,
    /// Returns once the component is back. A fault without it is of a pod, which is simply deleted.
    mend: Option<String>,
    /// The signatures that name the cause.
    causes: Vec<String>,
    /// How many seconds to wait for them, where they are known to take longer than [`PATIENCE`].
    patience: Option<u64>,
}

struct Outcome {
    first: Option<(Alert, Duration)>,
    /// The first alert that names the cause.
    cause: Option<(Alert, Duration)>,
    resolved_after: Option<Duration>,
    first_problem: Option<String>,
}

#[test]
#[ignore = "takes 20 minutes, and measures time: run .ci/drill"]
fn sigtail_names_each_fault_soon_and_is_quiet_otherwise() {
    let file = std::fs::read_to_string(crate::support::repository("tests/lab/drill/faults.yaml")).unwrap();
    let drill: Drill = serde_yaml::from_str(&file).unwrap();
    let names = std::env::var("DRILL_FAULTS").expect("run this through .ci/drill");
    for name in names.split_whitespace() {
        assert!(name == "healthy" || drill.faults.iter().any(|fault| fault.name == name), "no fault is named {name}");
    }
    let is_chosen = |name: &str| names.is_empty() || names.split_whitespace().any(|chosen| chosen == name);

    let site = Site::start(&drill.functions);
    let mut missed = Vec::new();
    println!("\n| Fault | First alert | After | Resolved after | `replay`'s first problem |\n|---|---|---|---|---|");
    if is_chosen("healthy") {
        missed.extend(stay_healthy(&site, &drill.healthy));
    }
    for fault in drill.faults.iter().filter(|fault| is_chosen(&fault.name)) {
        let outcome = provoke(&site, fault);
        println!("{}", row(fault, &outcome));
        missed.extend(missed_targets(fault, &outcome).into_iter().map(|target| format!("{}: {target}", fault.name)));
    }
    drop(site);
    assert!(missed.is_empty(), "missed targets:\n{}", missed.join("\n"));
}

fn stay_healthy(site: &Site, work: &str) -> Option<String> {
    let round = site.begin("healthy");
    site.sh(work);
    let (alerts, events) = (round.alerts(), site.count_events());
    let first = alerts.first().map(|alert| alert.signature.as_str());
    println!("| healthy | {} | | | {} |", code(first), code(round.first_problem().as_deref()));
    round.end();
    (!alerts.is_empty() || events > 0).then(|| format!("healthy: {} alerts and {events} Events", alerts.len()))
}

fn provoke(site: &Site, fault: &Fault) -> Outcome {
    let round = site.begin(&fault.name);
    let began = Instant::now();
    site.sh(&fault.provoke);
    let (mut first, mut cause) = (None, None);
    wait(fault.patience.map_or(PATIENCE, Duration::from_secs), || {
        let (alerts, delay) = (round.alerts(), began.elapsed());
        first = first.take().or(alerts.first().map(|alert| (alert.clone(), delay)));
        cause = alerts.into_iter().find(|alert| fault.causes.contains(&alert.signature)).map(|alert| (alert, delay));
        cause.is_some()
    });
    std::thread::sleep(SHORTEST_FAULT.saturating_sub(began.elapsed()));
    let first_problem = round.first_problem();
    let resolved_after = fault.mend.as_ref().and_then(|mend| {
        site.sh(mend);
        let (cause, _) = cause.as_ref()?;
        wait(PATIENCE, || round.has_resolved(cause))
    });
    round.end();
    Outcome { first, cause, resolved_after, first_problem }
}

/// How long it took for `condition` to hold, if it did.
fn wait(patience: Duration, mut condition: impl FnMut() -> bool) -> Option<Duration> {
    let began = Instant::now();
    while !condition() {
        if began.elapsed() > patience {
            return None;
        }
        std::thread::sleep(Duration::from_millis(250));
    }
    Some(began.elapsed())
}

fn missed_targets(fault: &Fault, outcome: &Outcome) -> Vec<&'static str> {
    let is_cause = |signature: &String| fault.causes.contains(signature);
    let names_it_soon =
        outcome.first.as_ref().is_some_and(|(alert, delay)| is_cause(&alert.signature) && *delay <= TARGET);
    let resolves_soon = outcome.resolved_after.is_some_and(|delay| delay <= TARGET);
    let is_component = fault.mend.is_some();
    let targets = [
        (outcome.cause.is_some(), "no alert names the cause"),
        (!is_component || names_it_soon, "the first alert does not name the cause within 30 s"),
        (!is_component || resolves_soon, "it does not resolve within 30 s"),
        (outcome.first_problem.as_ref().is_some_and(is_cause), "replay's first problem is not the cause"),
    ];
    targets.into_iter().filter(|(is_met, _)| !is_met).map(|(_, target)| target).collect()
}

fn row(fault: &Fault, outcome: &Outcome) -> String {
    let mut alert = code(outcome.first.as_ref().map(|(alert, _)| alert.signature.as_str()));
    let delay = outcome.first.as_ref().map(|(_, delay)| seconds(*delay)).unwrap_or_default();
    if let (Some((first, _)), Some((cause, delay))) = (&outcome.first, &outcome.cause)
        && first.id != cause.id
    {
        alert += &format!(", then `{}` at {}", cause.signature, seconds(*delay));
    }
    let resolved = match outcome.resolved_after {
        Some(delay) => seconds(delay),
        None if fault.mend.is_some() && outcome.cause.is_some() => format!("over {}", seconds(PATIENCE)),
        None => String::new(),
    };
    format!("| {} | {alert} | {delay} | {resolved} | {} |", fault.name, code(outcome.first_problem.as_deref()))
}

fn code(signature: Option<&str>) -> String {
    signature.map_or("none".into(), |id| format!("`{id}`"))
}

fn seconds(delay: Duration) -> String {
    format!("{:.0} s", delay.as_secs_f64())
}
