//! The outbox with a real file sink behind it, through restarts and a database that cannot be written.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::alert::{Alert, State};
use crate::sink::{self, Queues, SinkConfig, SinkStatus, Sinks};
use crate::state::Store;

struct Rig {
    dir: tempfile::TempDir,
    runtime: tokio::runtime::Runtime,
    store: Store,
    queues: Queues,
    sinks: Option<Sinks>,
}

impl Rig {
    fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let store = Store::open(dir.path()).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self { dir, runtime, queues: Queues::new(Arc::new(store.outbox())), store, sinks: None }
    }

    fn path(&self) -> PathBuf {
        self.dir.path().join("alerts")
    }

    fn stop(&mut self) {
        if let Some(sinks) = self.sinks.take() {
            self.runtime.block_on(sinks.shutdown(Duration::from_secs(30)));
        }
    }

    /// As a new process would, with nothing but the database.
    fn restart(&mut self, options: &str) {
        self.stop();
        self.queues = Queues::new(Arc::new(self.store.outbox()));
        let config: SinkConfig =
            serde_yaml::from_str(&format!("{{type: file, path: {:?}, {options}}}", self.path())).unwrap();
        self.sinks = Some(sink::start(&[config], "n1", &self.queues, &[], self.runtime.handle()).unwrap());
    }

    /// `a` fires, `a?` is explained and `a.` resolves. Returns whether the commit succeeded.
    fn send(&mut self, alerts: &str) -> bool {
        let alert = |word: &str| Alert {
            id: word.trim_end_matches(['?', '.']).into(),
            state: if word.ends_with('.') { State::Resolved } else { State::Firing },
            explained_by: word.contains('?').then(|| "cause".into()),
            ..Alert::default()
        };
        let alerts: Vec<_> = alerts.split_whitespace().map(alert).collect();
        self.queues.commit(&alerts, |queued| self.store.commit(&[], queued, |_| Ok(()))).is_ok()
    }

    fn set_writable(&self, writable: bool) {
        self.store.connection().pragma_update(None, "query_only", !writable).unwrap();
    }

    fn status(&self) -> SinkStatus {
        self.sinks.as_ref().unwrap().monitor().status().remove(0)
    }

    fn await_delivered(&self, count: u64) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while self.status().delivered < count {
            assert!(Instant::now() < deadline, "{:?}", self.status());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Drains the sink, and returns all it ever got in the notation of `send`.
    fn received(&mut self) -> String {
        self.stop();
        let word = |line: &str| {
            let alert: Alert = serde_json::from_str(line).unwrap();
            let explained = if alert.explained_by.is_some() { "?" } else { "" };
            format!("{}{explained}{}", alert.id, if alert.state == State::Resolved { "." } else { "" })
        };
        std::fs::read_to_string(self.path()).unwrap().lines().map(word).collect::<Vec<_>>().join(" ")
    }

    fn rows(&self, table: &str) -> i64 {
        self.store.connection().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }
}

#[test]
fn alerts_arrive_once_in_order_and_leave_nothing_behind() {
    let mut rig = Rig::new();
    rig.restart("");
    rig.send("a b a?");
    rig.restart("");
    rig.send("b. a?.");
    assert_eq!(rig.received(), "a b a? b. a?.");
    assert_eq!((rig.rows("outbox"), rig.rows("announced")), (0, 0));
}

#[test]
fn a_symptom_on_hold_is_withdrawn_across_a_restart() {
    let mut rig = Rig::new();
    rig.restart("hold: 1h, skip_explained: true");
    rig.send("symptom brief brief.");
    rig.restart("hold: 1h, skip_explained: true");
    rig.send("cause symptom? late?");
    assert_eq!((rig.status().backlog, rig.received().as_str()), (3, ""));
    rig.restart("skip_explained: true");
    rig.send("symptom?. late?. cause.");
    assert_eq!(rig.received(), "brief brief. cause cause.");
}

#[test]
fn a_hold_ends_by_itself() {
    let mut rig = Rig::new();
    rig.restart("hold: 300ms");
    let sent_at = Instant::now();
    rig.send("a");
    rig.await_delivered(1);
    assert!(sent_at.elapsed() >= Duration::from_millis(299), "it was not held");
}

#[test]
fn what_was_sent_resolves_whatever_the_filters_have_become() {
    let mut rig = Rig::new();
    rig.restart("skip_explained: true");
    rig.send("a");
    rig.restart("skip_explained: true, min_severity: critical");
    rig.send("a? b");
    rig.restart("skip_explained: true");
    rig.send("a?. b.");
    assert_eq!(rig.received(), "a a?.");
}

#[test]
fn a_full_disk_neither_stops_nor_repeats_alerts() {
    let mut rig = Rig::new();
    rig.restart("hold: 1h");
    rig.send("a");
    rig.set_writable(false);
    rig.restart("");
    assert!(!rig.send("b a."));
    rig.await_delivered(3);
    rig.set_writable(true);
    assert!(rig.send(""));
    rig.restart("");
    rig.send("b.");
    assert_eq!(rig.received(), "a b a. b.");
}

#[test]
fn what_waits_in_memory_is_saved_once_the_disk_has_room() {
    let mut rig = Rig::new();
    rig.restart("hold: 1h, skip_explained: true");
    rig.send("a b");
    rig.set_writable(false);
    assert!(!rig.send("c b?"));
    rig.set_writable(true);
    rig.send("d");
    rig.restart("");
    assert_eq!(rig.received(), "a c d");
}

#[test]
fn a_full_queue_drops_its_oldest_and_counts_them() {
    let mut rig = Rig::new();
    rig.restart("hold: 1h, max_backlog: 2");
    rig.send("a b c");
    rig.send("d");
    assert_eq!((rig.status().backlog, rig.status().dropped), (2, 2));
    rig.restart("");
    assert_eq!(rig.received(), "c d");
}

#[test]
fn the_backlog_of_a_removed_sink_is_deleted() {
    let mut rig = Rig::new();
    rig.restart("hold: 1h, name: old");
    rig.send("a");
    rig.restart("name: new");
    assert_eq!((rig.rows("outbox"), rig.rows("announced")), (0, 0));
}
