//! `all` and `sequence`: recent messages for each step, and the search for a set of them that completes the rule.
//!
//! The newest message is tried in every place, so a sequence is found even if its sources are read out of order.

use std::collections::VecDeque;

use super::episode::Tally;
use super::placed::{Key, SharedHit, add_missing, disagreement};
use super::trace::{Obstacle, Outcome};
use crate::search::{Captures, Role};
use crate::signature::{Rule, Signature};
use crate::time::Period;

/// Messages kept for each step of one signature on one host.
pub const MAX_HELD: usize = 256;
/// Messages that one search may try.
const MAX_TRIES: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Steps(Vec<VecDeque<Candidate>>);

#[derive(Clone, Debug)]
struct Candidate {
    message: SharedHit,
    /// What the step captured, and the parts of the key that come from the context. All of it must agree.
    values: Captures,
}

pub struct Completion {
    pub key: Key,
    /// The message that came last in time.
    pub last: SharedHit,
    pub tally: Tally,
    used: Vec<u64>,
}

impl Steps {
    /// Takes back the messages that were held for each step. If the number of steps has changed they mean nothing.
    pub fn of(rule: &Signature, held: Vec<Vec<SharedHit>>) -> Self {
        if held.len() != rule.rule.steps().len() {
            return Self::default();
        }
        let for_step = |(step, messages): (usize, &Vec<SharedHit>)| {
            let all = messages.iter().flat_map(|message| candidates(rule, message));
            all.filter(|(each, _)| *each == step).map(|(_, candidate)| candidate).collect()
        };
        Self(held.iter().enumerate().map(for_step).collect())
    }

    /// The messages that are held for each step.
    pub fn held(&self) -> impl Iterator<Item = impl Iterator<Item = &SharedHit>> {
        self.0.iter().map(|held| held.iter().map(|candidate| &candidate.message))
    }

    /// Holds the message and looks for a completion with it. `overflow` counts what a limit cost.
    pub fn add(&mut self, rule: &Signature, message: &SharedHit, overflow: &mut u64) -> Result<Completion, Outcome> {
        self.0.resize_with(rule.rule.steps().len(), VecDeque::new);
        let own: Vec<(usize, Candidate)> = candidates(rule, message).collect();
        let stale = |old: &Candidate| (message.time() - old.message.time()).abs() > rule.within;
        for held in &mut self.0 {
            while held.pop_front_if(|old| old.message.clock_id == message.clock_id && stale(old)).is_some() {}
        }
        for (step, candidate) in &own {
            let Some(held) = self.0.get_mut(*step) else { continue };
            if held.len() >= MAX_HELD {
                // An older message with the same values adds least, so a flood of one kind cannot push out the others.
                let repeat = held.iter().position(|old| old.values == candidate.values);
                *overflow +=
                    u64::from(held.remove(repeat.unwrap_or(0)).is_some_and(|old| repeat.is_none() && !stale(&old)));
            }
            held.push_back(candidate.clone());
        }
        let missing: Vec<usize> = (0..self.0.len()).filter(|&step| self.0[step].is_empty()).collect();
        if !missing.is_empty() {
            return Err(Outcome::Incomplete(Obstacle::Missing(missing)));
        }
        let mut search = Search { steps: &self.0, rule, chosen: Vec::new(), tries: 0, obstacle: Obstacle::Order };
        let found = own.iter().any(|(step, candidate)| {
            search.chosen = vec![(*step, candidate)];
            search.fill(0)
        });
        *overflow += u64::from(search.tries > MAX_TRIES);
        found.then(|| search.completion()).flatten().ok_or(Outcome::Incomplete(search.obstacle))
    }

    /// Forgets the messages that have become part of an alert.
    pub fn consume(&mut self, completion: &Completion) {
        self.0.iter_mut().for_each(|held| held.retain(|old| !completion.used.contains(&old.message.arrival)));
    }
}

fn candidates(rule: &Signature, message: &SharedHit) -> impl Iterator<Item = (usize, Candidate)> {
    message.hit.parts.iter().filter_map(|part| {
        let Role::Step(step) = part.role else { return None };
        let mut values = part.captures.clone();
        let key = rule.key.iter().filter_map(|name| Some((name.into(), message.lookup(&part.captures, name)?.clone())));
        add_missing(&mut values, &key.collect());
        Some((step.into(), Candidate { message: message.clone(), values }))
    })
}

struct Search<'a> {
    steps: &'a [VecDeque<Candidate>],
    rule: &'a Signature,
    chosen: Vec<(usize, &'a Candidate)>,
    tries: usize,
    /// Of the reasons for which a message was refused, the one that says most.
    obstacle: Obstacle,
}

impl Search<'_> {
    /// Chooses a message for this step and each later one.
    fn fill(&mut self, step: usize) -> bool {
        let Some(held) = self.steps.get(step) else { return true };
        if self.chosen.iter().any(|(taken, _)| *taken == step) {
            return self.fill(step + 1);
        }
        for candidate in held {
            self.tries += 1;
            if self.tries > MAX_TRIES {
                return false;
            }
            if let Some(obstacle) = self.chosen.iter().find_map(|other| conflict(self.rule, (step, candidate), *other))
            {
                self.obstacle = obstacle.max(self.obstacle.clone());
                continue;
            }
            self.chosen.push((step, candidate));
            if self.fill(step + 1) {
                return true;
            }
            self.chosen.pop();
        }
        false
    }

    /// The chosen messages, and the held ones between them that agree with them.
    fn completion(&mut self) -> Option<Completion> {
        self.chosen.sort_by_key(|(step, _)| *step);
        let mut values = Captures::new();
        self.chosen.iter().for_each(|(_, candidate)| add_missing(&mut values, &candidate.values));
        let mut members: Vec<&SharedHit> = self.chosen.iter().map(|(_, candidate)| &candidate.message).collect();
        let first = members.iter().map(|message| message.order()).min()?;
        let last = (*members.iter().max_by_key(|message| message.order())?).clone();
        for other in self.steps.iter().flatten() {
            let belongs = (first..=last.order()).contains(&other.message.order())
                && disagreement(&other.values, &values).is_none();
            if belongs && members.iter().all(|message| message.arrival != other.message.arrival) {
                members.push(&other.message);
            }
        }
        let mut tally = Tally::of(members.iter().copied())?;
        tally.last_heard = last.clock_time();
        let key = last.key(&self.rule.key, &values);
        Some(Completion { key, last, tally, used: members.iter().map(|message| message.arrival).collect() })
    }
}

fn conflict(
    rule: &Signature,
    (step, this): (usize, &Candidate),
    (other_step, other): (usize, &Candidate),
) -> Option<Obstacle> {
    let ordered = matches!(rule.rule, Rule::Sequence(_));
    let apart: Period = (this.message.time() - other.message.time()).abs();
    if this.message.arrival == other.message.arrival {
        Some(Obstacle::SameMessage)
    } else if apart > rule.within {
        Some(Obstacle::Apart(apart))
    } else if ordered && (step < other_step) != (this.message.order() < other.message.order()) {
        Some(Obstacle::Order)
    } else {
        disagreement(&this.values, &other.values).map(|name| Obstacle::Differs(name.clone()))
    }
}
