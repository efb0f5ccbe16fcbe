//! What survives a restart: read positions, open windows, alerts and the sinks' queues, committed together.

mod database;
mod format1;
mod outbox;
mod tables;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use self::database::Folder;
pub use self::database::OpenError;
pub use self::outbox::Outbox;
pub use self::tables::{Error, ONLY, Row, Signatures, Writer};
use crate::alert::{Alert, State};
use crate::outbox::Changes;
use crate::sync::lock;

/// Alerts whose rows wait in memory while the disk is full. Past this the history misses some; sinks miss none.
const MAX_UNSAVED: usize = 10_000;
const RETRY_DISK_AFTER: Duration = Duration::from_secs(2);

pub struct Store {
    /// Shared with the sinks' threads, which read and trim their queues.
    connection: Arc<Mutex<Connection>>,
    unsaved: BTreeMap<String, Alert>,
    /// Why the latest commit failed.
    commit_fault: Option<String>,
    disk_tried_at: Instant,
    /// Last, so that it stays locked until the database has been closed.
    folder: Folder,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let (folder, connection) = Folder::open(folder)?;
        let connection = Arc::new(Mutex::new(connection));
        Ok(Self { connection, unsaved: BTreeMap::new(), commit_fault: None, disk_tried_at: Instant::now(), folder })
    }

    /// If the state is only in memory, tries now and then to move it to the disk.
    pub fn retry_disk(&mut self) {
        if self.folder.fault.is_none() || self.disk_tried_at.elapsed() < RETRY_DISK_AFTER {
            return;
        }
        let mut connection = lock(&self.connection);
        if let Some(on_disk) = self.folder.leave_memory(&connection) {
            tracing::info!("the state is now being saved");
            *connection = on_disk;
        }
        self.disk_tried_at = Instant::now();
    }

    pub fn outbox(&self) -> Outbox {
        Outbox(self.connection.clone())
    }

    /// Why the state is not reaching the disk.
    pub fn fault(&self) -> Option<&str> {
        self.folder.fault.as_deref().or(self.commit_fault.as_deref())
    }

    /// Whether the latest commit failed, so that another is worth trying with nothing new to save.
    pub fn is_retrying(&self) -> bool {
        self.commit_fault.is_some()
    }

    /// All rows of one type, by name.
    pub fn rows<R: Row>(&self) -> BTreeMap<String, R> {
        tables::select(&lock(&self.connection), &format!("SELECT name, value FROM {}", R::TABLE)).into_iter().collect()
    }

    /// The row of a type that has only one.
    pub fn only<R: Row>(&self) -> Option<R> {
        self.rows().remove(ONLY)
    }

    pub fn signatures(&self) -> Signatures {
        tables::signatures(&lock(&self.connection))
    }

    /// The alerts that were last sent in this state, oldest first.
    pub fn alerts(&self, state: State) -> Vec<Alert> {
        let query = format!("SELECT id, alert FROM alerts WHERE firing = {} ORDER BY rowid", state == State::Firing);
        let stored = tables::select(&lock(&self.connection), &query);
        let stored = stored.into_iter().filter(|(id, _)| !self.unsaved.contains_key(id)).map(|(_, alert)| alert);
        stored.chain(self.unsaved.values().filter(|alert| alert.state == state).cloned()).collect()
    }

    /// Saves the alerts, the changes to the sinks' queues and whatever `write` writes, all or nothing.
    ///
    /// After a failure the alerts are kept for the next commit. The rest must be passed again.
    pub fn commit(
        &mut self,
        alerts: &[Alert],
        queues: &[Changes],
        write: impl FnOnce(&Writer) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let outcome = self.transact(alerts, queues, write);
        let Err(error) = &outcome else {
            if self.commit_fault.take().is_some() {
                tracing::info!("the state is being saved again");
            }
            self.unsaved.clear();
            return outcome;
        };
        if self.commit_fault.replace(format!("cannot save the state: {error}")).is_none() {
            tracing::error!("cannot save the state: {error}; alerts are still sent, but a restart may repeat them");
        }
        for alert in alerts {
            if self.unsaved.len() < MAX_UNSAVED || self.unsaved.contains_key(&alert.id) {
                self.unsaved.insert(alert.id.clone(), alert.clone());
            }
        }
        outcome
    }

    fn transact(
        &self,
        alerts: &[Alert],
        queues: &[Changes],
        write: impl FnOnce(&Writer) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut connection = lock(&self.connection);
        let transaction = connection.transaction()?;
        let writer = Writer::new(&transaction);
        writer.put_alerts(&Vec::from_iter(self.unsaved.values().chain(alerts)))?;
        write(&writer)?;
        queues.iter().try_for_each(|changes| outbox::save(&transaction, changes))?;
        Ok(transaction.commit()?)
    }

    /// For tests that make the database refuse writes, or look inside it.
    #[cfg(test)]
    pub fn connection(&self) -> std::sync::MutexGuard<'_, Connection> {
        lock(&self.connection)
    }
}
