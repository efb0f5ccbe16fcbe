//! What an object's status says, and whether the object is well.

use super::condition::{News, news};
use super::model::{Condition, Container, Object, Stage, State, Truth, When, Words};
use super::statement::{CONTROLLER_MANAGER, KUBELET, SCHEDULER, Statement};
use crate::diagnosis::Health;
use crate::time::{Period, Time};

/// Every pod and workload is not ready at first. That is no news until it has lasted this long.
const STARTING: Period = Period::minutes(1);
/// The kubelet forgets a container's crashes once it has run for this long.
const STABLE: Period = Period::minutes(10);
/// A container that has restarted this often, and again just now, is in a crash loop also between two crashes.
const LOOP_RESTARTS: u64 = 3;
/// A container that waits for another to come up restarts a few times too, but not this often.
const MANY_RESTARTS: u64 = 10;
/// No number of reboots and upgrades adds up to this.
const COUNTLESS_RESTARTS: u64 = 100;
/// A container that keeps restarting after runs this short is not merely being rebooted.
const SHORT_RUN: Period = Period::minutes(60);
/// A new node or workload has this long to pull its images and become ready.
const SETTING_UP: Period = Period::minutes(5);
/// A pod that has failed at an unknown time, and is older than this, is taken to be a leftover.
const LEFTOVER: Period = Period::minutes(24 * 60);

/// How the statement begins that a container is restarted although it does not fail.
pub const FINISHES: &str = "Container restarting after Completed";

/// When the objects were read.
#[derive(Clone, Copy)]
pub struct Collected {
    pub time: Time,
    /// False if the time is only the latest that the objects themselves state, so that any of them may be far older.
    pub is_close: bool,
}

#[derive(Default)]
pub struct Status {
    pub statements: Vec<Statement>,
    /// With the time since when. `None` for an object that is starting, going or has ended for good.
    pub health: Option<(Health, Option<Time>)>,
}

struct Judge<'a> {
    object: &'a Object,
    collected: Collected,
    statements: Vec<Statement>,
}

impl Status {
    pub fn of(object: &Object, collected: Collected) -> Self {
        let mut judge = Judge { object, collected, statements: Vec::new() };
        let health = if object.id.is("Pod") { judge.pod() } else { judge.other() };
        Self { statements: judge.statements, health }
    }
}

impl Judge<'_> {
    fn time(&self, when: Option<When>) -> Option<Time> {
        when.map(|when| when.time(self.collected.time))
    }

    fn is_starting(&self, since: Option<Time>) -> bool {
        self.collected.is_close && since.is_some_and(|since| self.collected.time - since < STARTING)
    }

    fn kind(&self) -> &str {
        self.object.id.kind.as_deref().unwrap_or("Object")
    }

    fn say(&self, heading: &str, words: &Words, time: Option<Time>) -> Statement {
        Statement::new(&self.object.id, heading, words, time.unwrap_or(self.collected.time))
    }

    /// `KIND TYPE=STATUS REASON: MESSAGE`
    fn condition(&self, condition: &Condition, time: Option<Time>) -> Statement {
        let writer = match self.kind() {
            "Pod" if condition.name == "PodScheduled" => Some(SCHEDULER),
            "Node" if condition.status == Truth::Unknown => Some(CONTROLLER_MANAGER),
            "Pod" => Some(KUBELET),
            "Node" => Some(KUBELET).filter(|_| condition.name == "Ready" || condition.name.ends_with("Pressure")),
            "Deployment"
            | "ReplicaSet"
            | "StatefulSet"
            | "DaemonSet"
            | "Job"
            | "Namespace"
            | "HorizontalPodAutoscaler" => Some(CONTROLLER_MANAGER),
            _ => None,
        };
        let heading = format!("{} {}={}", self.kind(), condition.name, condition.status.word());
        self.say(&heading, &condition.words, time).by(writer)
    }

    fn other(&mut self) -> Option<(Health, Option<Time>)> {
        let object = self.object;
        let (mut bad, mut good_since, mut is_starting) = (Vec::new(), None, false);
        for condition in &object.conditions {
            let since = self.time(condition.since);
            match news(&object.id, condition) {
                // The node controller marks every condition when a kubelet falls silent. `Ready` is the one that matters.
                _ if object.id.is("Node") && condition.name != "Ready" && condition.status == Truth::Unknown => {}
                News::Good if object.id.is("Node") && since.is_some() && is_kubelets(condition) => {
                    // This ends what the node reported before.
                    self.statements.push(self.condition(condition, since));
                    good_since = good_since.max(since);
                }
                News::Good
                    if matches!(&*condition.name, "Ready" | "Available" | "Degraded" | "Failing" | "Complete") =>
                {
                    good_since = good_since.max(since);
                }
                News::Good => {}
                News::Notable if condition.words.is_empty() => {}
                News::Notable => self.statements.push(self.condition(condition, None).since(since)),
                // A Job stays failed for as long as it is kept, so that is history.
                News::Bad if object.id.is("Job") => {
                    self.statements.push(self.condition(condition, since));
                    return None;
                }
                News::Bad if object.replicas.is_some() && condition.name == "Available" && self.is_starting(since) => {
                    is_starting = true;
                }
                News::Bad if object.id.is("Node") && condition.name == "Ready" && self.is_booting(condition) => {
                    let statement = self.condition(condition, None).since(since);
                    self.statements.push(Statement { text: format!("Starting {}", statement.text), ..statement });
                    bad.push(since);
                }
                News::Bad => {
                    self.statements.push(self.condition(condition, None).since(since));
                    bad.push(since);
                }
            }
        }
        let phase = object.phase.as_deref().filter(|phase| matches!(*phase, "Pending" | "Lost" | "Failed" | "Error"));
        if let Some(phase) = phase {
            let since = self.time(object.created).filter(|_| phase == "Pending");
            self.statements.push(self.say(&format!("{} {phase}", self.kind()), &object.words, None).since(since));
            bad.push(since);
        } else if !object.words.message.is_empty() {
            self.statements.push(self.say(self.kind(), &object.words, None));
        }
        self.statements.extend(self.no_pod_ready());
        if !bad.is_empty() || object.replicas.is_some_and(|replicas| replicas.ready < replicas.wanted) && !is_starting {
            return Some((Health::Unwell, bad.into_iter().flatten().min()));
        }
        let has_status = !object.conditions.is_empty() || object.replicas.is_some() || object.phase.is_some();
        (has_status && !is_starting).then_some((Health::Well, good_since))
    }

    fn is_younger(&self, when: Option<When>, age: Period) -> bool {
        self.time(when).is_some_and(|time| self.collected.time - time < age)
    }

    /// Whether a node is not ready only because it is new, or its kubelet has just started.
    fn is_booting(&self, ready: &Condition) -> bool {
        let waits = ["may not have completed yet", "NetworkPluginNotReady", "CSINode is not yet initialized"];
        let is_waiting = waits.iter().any(|words| ready.words.message.contains(words));
        ready.status == Truth::False
            && (self.is_younger(self.object.created, SETTING_UP)
                || is_waiting && self.is_younger(ready.since, STARTING))
    }

    /// `KIND Unavailable: 0 of N pods are ready`, for a workload that has no condition to say so.
    fn no_pod_ready(&self) -> Option<Statement> {
        let object = self.object;
        let wanted = object.replicas.filter(|replicas| replicas.ready == 0 && replicas.wanted > 0)?.wanted;
        let is_told = object.id.is("ReplicaSet") || object.condition("Available").is_some();
        let words = Words {
            reason: "Unavailable".into(),
            message: format!("0 of {wanted} pods are ready"),
            ..object.words.clone()
        };
        (!is_told && !self.is_younger(object.created, SETTING_UP)).then(|| self.say(self.kind(), &words, None))
    }

    fn pod(&mut self) -> Option<(Health, Option<Time>)> {
        let pod = self.object;
        if pod.is_in_phase("Succeeded") {
            return Some((Health::Well, pod.latest()));
        }
        self.exits();
        if pod.is_in_phase("Failed") {
            if !pod.words.is_empty() {
                self.statements.push(self.say("Pod", &pod.words, pod.latest()).by(Some(KUBELET)));
            }
            return None;
        }
        if let Some(due) = self.time(pod.deleted) {
            let words = Words { reason: "Terminating".into(), ..pod.words.clone() };
            let is_stuck = !self.is_starting(Some(due));
            self.statements.extend(is_stuck.then(|| self.say("Pod", &words, None).since(Some(due)).by(Some(KUBELET))));
            return is_stuck.then_some((Health::Unwell, Some(due)));
        }
        if pod.is_in_phase("Unknown") {
            self.statements.push(self.say("Pod Unknown", &pod.words, None));
            return Some((Health::Unwell, None));
        }
        if !pod.words.is_empty() {
            self.statements.push(self.say("Pod", &pod.words, None).by(Some(KUBELET)));
        }
        self.restarts();
        let ready = pod.condition("Ready");
        let since = self.time(ready.and_then(|ready| ready.since)).or_else(|| self.latest_start());
        match ready {
            Some(Condition { status: Truth::True, .. }) if pod.containers.iter().any(|each| self.is_looping(each)) => {
                Some((Health::Unwell, None))
            }
            Some(Condition { status: Truth::True, .. }) if !pod.containers.iter().any(is_waiting) => {
                Some((Health::Well, since))
            }
            _ => self.unready_pod(since),
        }
    }

    /// A description gives no time for its conditions, but readiness cannot be older than the containers.
    fn latest_start(&self) -> Option<Time> {
        let pod = self.object;
        let states =
            pod.containers.iter().filter_map(|each| each.state.as_ref().filter(|state| state.stage == Stage::Running));
        let starts = states.map(|state| state.started);
        let exits = pod.containers.iter().map(|each| each.last.as_ref()?.finished);
        let never_restarted = pod.containers.iter().all(|each| each.restarts == 0);
        starts.chain(exits).chain([pod.created.filter(|_| never_restarted)]).filter_map(|when| self.time(when)).max()
    }

    fn is_looping(&self, container: &Container) -> bool {
        let Some(last) = container.last.as_ref().filter(|_| container.restarts >= LOOP_RESTARTS) else { return false };
        let Some(finished) = self.time(last.finished) else { return false };
        // After a reboot every container has restarted just now, but its run before that was long.
        let short = if container.restarts >= COUNTLESS_RESTARTS { SHORT_RUN } else { STABLE };
        self.collected.time - finished < STABLE
            && self.time(last.started).is_none_or(|started| finished - started < short)
    }

    /// Whether a loop is beyond doubt. A table does not say how long the last run was, but the pod's age gives the mean.
    fn keeps_restarting(&self, container: &Container) -> bool {
        let is_timed = container.last.as_ref().is_some_and(|last| last.started.is_some());
        let runs =
            Period::micros(SHORT_RUN.as_micros().saturating_mul(container.restarts.try_into().unwrap_or(i64::MAX)));
        self.is_looping(container)
            && container.restarts >= MANY_RESTARTS
            && (is_timed || container.restarts >= COUNTLESS_RESTARTS || self.is_younger(self.object.created, runs))
    }

    /// `Container restarting: N restarts`, or `Container restarting after Completed: N restarts`
    fn restarts(&mut self) {
        for container in &self.object.containers {
            let (Some(state), Some(last)) = (&container.state, &container.last) else { continue };
            let is_between_crashes = state.stage == Stage::Running && self.keeps_restarting(container);
            let is_in_loop = is_between_crashes || state.words.reason == "CrashLoopBackOff";
            let heading = match last.words.reason.as_str() {
                "Completed" if is_in_loop => FINISHES,
                _ if is_between_crashes => "Container restarting",
                _ => continue,
            };
            let message = format!("{} restarts", container.restarts);
            let words = Words { reason: "".into(), message, lines: last.words.lines.clone() };
            let statement = self.say(heading, &words, None).by(Some(KUBELET));
            self.statements.push(Statement { container: container.name.clone(), ..statement });
        }
    }

    /// `Container terminated REASON, exit code N: MESSAGE`
    fn exits(&mut self) {
        // A table does not say when a pod ended.
        let pod = self.object;
        let long_ago = pod.created.filter(|_| pod.is_in_phase("Failed") && !self.is_younger(pod.created, LEFTOVER));
        for container in &self.object.containers {
            for state in [&container.last, &container.state].into_iter().flatten().filter(|state| state.has_failed()) {
                let code = state.exit_code.map(|code| format!(", exit code {code}")).unwrap_or_default();
                let words = Words { reason: format!("{}{code}", state.words.reason).into(), ..state.words.clone() };
                let statement =
                    self.say("Container terminated", &words, self.time(state.finished.or(long_ago))).by(Some(KUBELET));
                self.statements.push(Statement { container: container.name.clone(), ..statement });
            }
        }
    }

    /// Says the most telling thing that holds: why the pod has no node, why containers wait, or just that it is not ready.
    fn unready_pod(&mut self, since: Option<Time>) -> Option<(Health, Option<Time>)> {
        let pod = self.object;
        let created = self.time(pod.created);
        if let Some(unscheduled) = pod.condition("PodScheduled").filter(|each| each.status == Truth::False) {
            let since = self.time(unscheduled.since).or(created);
            if unscheduled.words.reason == "SchedulingGated" || unscheduled.words.is_empty() && self.is_starting(since)
            {
                return None;
            }
            self.statements.push(self.condition(unscheduled, None).since(since));
            return Some((Health::Unwell, since));
        }
        let has_crashed = pod
            .containers
            .iter()
            .any(|each| each.state.as_ref().is_some_and(State::has_failed) || self.is_looping(each));
        let has_reason = pod.containers.iter().any(|each| is_waiting(each) && !is_being_created(each));
        if !has_crashed && !has_reason && self.is_starting(since) {
            return None;
        }
        let is_initializing =
            |each: &Container| each.state.as_ref().is_some_and(|state| state.words.reason == "PodInitializing");
        let is_told = |each: &&Container| {
            is_waiting(each) && (!is_being_created(each) || !(has_reason || has_crashed && is_initializing(each)))
        };
        let waits: Vec<_> = pod.containers.iter().filter(is_told).filter_map(|each| self.wait(each, since)).collect();
        if waits.is_empty() && !has_crashed {
            let plain = match pod.condition("Ready") {
                Some(ready) => self.condition(ready, None),
                None if pod.is_in_phase("Pending") && pod.node.is_none() => self.say("Pod Pending", &pod.words, None),
                None if pod.is_in_phase("Pending") => return Some((Health::Unwell, since)),
                None => return None,
            };
            self.statements.push(plain.since(since));
        }
        let since = waits.iter().map(Statement::start).chain(since).min().filter(|_| since.is_some());
        self.statements.extend(waits);
        Some((Health::Unwell, since))
    }

    /// `Container waiting REASON: MESSAGE`
    fn wait(&self, container: &Container, since: Option<Time>) -> Option<Statement> {
        let words = &container.state.as_ref()?.words;
        let statement = Statement { container: container.name.clone(), ..self.say("Container waiting", words, None) };
        let statement = statement.by(Some(KUBELET));
        // A pod turns ready for a moment at each start, so its conditions do not show how long a loop has lasted. If
        // the restarts are enough to fill its life, the loop is as old as the pod.
        let longest_loop =
            Period::micros(STABLE.as_micros().saturating_mul(container.restarts.try_into().unwrap_or(i64::MAX)));
        let created = self.time(self.object.created).filter(|created| self.collected.time - *created <= longest_loop);
        Some(statement.since(created.filter(|_| words.reason == "CrashLoopBackOff").or(since)))
    }
}

fn is_kubelets(condition: &Condition) -> bool {
    condition.name == "Ready" || condition.name.ends_with("Pressure")
}

fn is_waiting(container: &Container) -> bool {
    container.state.as_ref().is_some_and(|state| state.stage == Stage::Waiting)
}

fn is_being_created(container: &Container) -> bool {
    container
        .state
        .as_ref()
        .is_some_and(|state| matches!(&*state.words.reason, "ContainerCreating" | "PodInitializing" | ""))
}
