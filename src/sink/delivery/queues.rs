//! The queues of all routes. They outlive a reload.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::queue::Queue;
use crate::alert::Alert;
use crate::outbox::{Body, Changes, Store, StoreError};
use crate::sink::route::Route;
use crate::sync::lock;

#[derive(Clone)]
pub struct Queues {
    store: Arc<dyn Store>,
    /// Locked for the whole of a commit.
    queues: Arc<Mutex<Vec<Arc<Queue>>>>,
    silenced: Arc<Mutex<HashSet<String>>>,
}

impl Queues {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, queues: Arc::default(), silenced: Arc::default() }
    }

    /// The open alerts that receivers must not be reminded of. The caller keeps them out of its commits.
    pub fn set_silenced(&self, ids: &HashSet<String>) {
        lock(&self.silenced).clone_from(ids);
        lock(&self.queues).iter().for_each(|queue| queue.set_silenced(ids));
    }

    /// Queues the alerts, has `save` store the changes, and only then wakes the sinks.
    ///
    /// If `save` fails, the alerts are sent from memory, and what is left of them is offered to the next `save`.
    pub fn commit<T, E>(&self, alerts: &[Alert], save: impl FnOnce(&[Changes]) -> Result<T, E>) -> Result<T, E> {
        let queues = lock(&self.queues);
        let alerts: Vec<_> = alerts.iter().map(|alert| (alert, Body::of(alert))).collect();
        let changes: Vec<_> = queues.iter().filter_map(|queue| queue.offer(&alerts)).collect();
        let outcome = save(&changes);
        for queue in queues.iter() {
            if outcome.is_ok() {
                queue.mark_saved();
            }
            if !alerts.is_empty() {
                queue.release();
            }
        }
        outcome
    }

    /// Gives the current state of open alerts to the receivers that are told again what is firing.
    pub fn update(&self, open: impl Iterator<Item = Alert>) {
        let refreshed: Vec<_> = lock(&self.queues).iter().filter(|queue| queue.is_refreshed()).cloned().collect();
        if !refreshed.is_empty() {
            for alert in open {
                let body = Body::of(&alert);
                refreshed.iter().for_each(|queue| queue.update(&alert, &body));
            }
        }
    }

    /// Makes `routes` the only ones, and returns the queue of each.
    pub(in crate::sink) fn configure(&self, routes: &[Route], open: &[Alert]) -> Result<Vec<Arc<Queue>>, StoreError> {
        let mut queues = lock(&self.queues);
        let queue_of = |route: &Route| match queues.iter().find(|queue| queue.name == route.name) {
            Some(queue) => Ok(queue.clone()),
            None => Queue::load(&route.name, route.policy.clone(), self.store.clone()).map(Arc::new),
        };
        *queues = routes.iter().map(queue_of).collect::<Result<_, _>>()?;
        for (queue, route) in queues.iter().zip(routes) {
            queue.set_silenced(&lock(&self.silenced));
            queue.configure(&route.policy, open);
        }
        self.forget_all_but(routes);
        Ok(queues.clone())
    }

    fn forget_all_but(&self, routes: &[Route]) {
        let names: Vec<_> = routes.iter().map(|route| route.name.as_str()).collect();
        match self.store.retain(&names) {
            Ok(removed) => {
                for (name, backlog) in removed {
                    tracing::warn!("sink {name} is no longer configured; its {backlog} waiting alerts are dropped");
                }
            }
            Err(error) => tracing::warn!("cannot clear the outbox of removed sinks: {error}"),
        }
    }
}
