//! The tables of format 2, and reading and writing their rows. Every `value` is the JSON of a [`stored`] type.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::alert::{Alert, State};
use crate::stored::{self, MessageNumber};

/// Resolved alerts that are kept for `sigtail alerts --all`.
const MAX_HISTORY: i64 = 1000;

/// The name of the row in a table that has only one.
pub const ONLY: &str = "";

/// `IF NOT EXISTS` marks the tables that format 1 had too.
pub const SCHEMA: &str = "
    CREATE TABLE run (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE first_starts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE files (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE journals (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE silences (name TEXT PRIMARY KEY, value TEXT NOT NULL);

    -- The correlator. The `name` is the host, the host and key, or the message's number.
    CREATE TABLE hosts (signature TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (signature, name));
    CREATE TABLE tracks (signature TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (signature, name));
    CREATE TABLE messages (signature TEXT NOT NULL, name INTEGER NOT NULL, value TEXT NOT NULL, UNIQUE (signature, name));

    -- Each alert as it was last sent. A replaced row gets a new rowid, so that orders them.
    CREATE TABLE IF NOT EXISTS alerts (id TEXT NOT NULL UNIQUE, firing INTEGER NOT NULL, alert TEXT NOT NULL);
    CREATE INDEX IF NOT EXISTS alerts_by_state ON alerts (firing);

    -- The alerts that wait for each sink.
    CREATE TABLE IF NOT EXISTS outbox (
        sink TEXT NOT NULL,
        number INTEGER NOT NULL,
        held_since INTEGER,
        alert TEXT NOT NULL,
        PRIMARY KEY (sink, number)
    );
    -- The open alerts that each sink was given, and so is owed a `resolved` for.
    CREATE TABLE IF NOT EXISTS announced (
        sink TEXT NOT NULL,
        id TEXT NOT NULL,
        number INTEGER NOT NULL,
        PRIMARY KEY (sink, id)
    ) WITHOUT ROWID;
    -- For Alertmanager, the labels that the alert was first sent with.
    ALTER TABLE announced ADD COLUMN identity TEXT;
";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    Encoding(#[from] serde_json::Error),
}

/// A type that has a table of names and values to itself.
pub trait Row: Serialize + DeserializeOwned {
    const TABLE: &str;
}

impl Row for stored::Run {
    const TABLE: &str = "run";
}

impl Row for stored::FirstStarts {
    const TABLE: &str = "first_starts";
}

impl Row for stored::File {
    const TABLE: &str = "files";
}

impl Row for stored::Journal {
    const TABLE: &str = "journals";
}

impl Row for stored::Silence {
    const TABLE: &str = "silences";
}

/// Writes within a transaction that the caller has begun.
pub struct Writer<'a>(&'a Connection);

impl<'a> Writer<'a> {
    pub(super) fn new(connection: &'a Connection) -> Self {
        Self(connection)
    }

    pub fn put<R: Row>(&self, name: &str, row: &R) -> Result<(), Error> {
        // Updating in place leaves the index alone, and SQLite does not write a page whose bytes stay the same.
        let sql = format!("INSERT INTO {} VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2", R::TABLE);
        self.0.execute(&sql, params![name, serde_json::to_string(row)?])?;
        Ok(())
    }

    pub fn remove<R: Row>(&self, name: &str) -> Result<(), Error> {
        self.0.execute(&format!("DELETE FROM {} WHERE name = ?", R::TABLE), [name])?;
        Ok(())
    }

    /// Removes the rows whose names are not among these.
    pub fn keep_only<R: Row>(&self, names: &[&str]) -> Result<(), Error> {
        let sql = format!("DELETE FROM {} WHERE name NOT IN (SELECT value FROM json_each(?))", R::TABLE);
        self.0.execute(&sql, [serde_json::to_string(names)?])?;
        Ok(())
    }

    pub fn clear_signatures(&self) -> Result<(), Error> {
        Ok(self.0.execute_batch("DELETE FROM hosts; DELETE FROM tracks; DELETE FROM messages")?)
    }

    /// Makes the stored signature equal to this one, writing only the rows that differ.
    ///
    /// The rows are compared with the database itself and not with a record of changes, so a commit that fails leaves
    /// nothing to undo. A message never changes, so only those with a new number are converted and written.
    pub fn put_signature<M>(
        &self,
        id: &str,
        signature: &stored::Signature,
        mut messages: BTreeMap<MessageNumber, M>,
        to_stored: impl Fn(M) -> stored::Message,
    ) -> Result<(), Error> {
        self.replace_rows("hosts", id, signature.hosts.iter().map(|row| (&row.host, row)))?;
        self.replace_rows("tracks", id, signature.tracks.iter().map(|row| ((&row.host, &row.key), row)))?;

        let mut numbers = self.0.prepare("SELECT name FROM messages WHERE signature = ?")?;
        let numbers: Vec<i64> = numbers.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let mut delete = self.0.prepare("DELETE FROM messages WHERE signature = ? AND name = ?")?;
        for number in numbers.into_iter().filter(|number| messages.remove(&number.cast_unsigned()).is_none()) {
            delete.execute(params![id, number])?;
        }
        let mut insert = self.0.prepare("INSERT INTO messages VALUES (?, ?, ?)")?;
        for (number, message) in messages {
            insert.execute(params![id, number.cast_signed(), serde_json::to_string(&to_stored(message))?])?;
        }
        Ok(())
    }

    fn replace_rows(
        &self,
        table: &str,
        signature: &str,
        rows: impl Iterator<Item = (impl Serialize, impl Serialize)>,
    ) -> Result<(), Error> {
        let mut select = self.0.prepare(&format!("SELECT name, value FROM {table} WHERE signature = ?"))?;
        let mut old: HashMap<String, String> =
            select.query_map([signature], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let mut put =
            self.0.prepare(&format!("INSERT INTO {table} VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3"))?;
        for (name, value) in rows {
            let (name, value) = (serde_json::to_string(&name)?, serde_json::to_string(&value)?);
            if old.remove(&name).as_ref() != Some(&value) {
                put.execute(params![signature, name, value])?;
            }
        }
        let mut delete = self.0.prepare(&format!("DELETE FROM {table} WHERE signature = ? AND name = ?"))?;
        for name in old.keys() {
            delete.execute(params![signature, name])?;
        }
        Ok(())
    }

    pub(super) fn put_alerts(&self, alerts: &[&Alert]) -> Result<(), Error> {
        if alerts.is_empty() {
            return Ok(());
        }
        let mut insert = self.0.prepare("INSERT OR REPLACE INTO alerts VALUES (?, ?, ?)")?;
        for alert in alerts {
            insert.execute(params![alert.id, alert.state == State::Firing, serde_json::to_string(alert)?])?;
        }
        let too_old = "SELECT rowid FROM alerts WHERE firing = 0 ORDER BY rowid DESC LIMIT 1 OFFSET ?";
        self.0.execute(&format!("DELETE FROM alerts WHERE firing = 0 AND rowid <= ({too_old})"), [MAX_HISTORY])?;
        Ok(())
    }
}

/// Each signature's rows and its messages, by its id.
pub type Signatures = BTreeMap<String, (stored::Signature, BTreeMap<MessageNumber, stored::Message>)>;

pub(super) fn signatures(connection: &Connection) -> Signatures {
    let mut all = Signatures::new();
    for (id, host) in select(connection, "SELECT signature, value FROM hosts") {
        all.entry(id).or_default().0.hosts.push(host);
    }
    for (id, track) in select(connection, "SELECT signature, value FROM tracks") {
        all.entry(id).or_default().0.tracks.push(track);
    }
    for (id, (number, message)) in
        select(connection, "SELECT signature, '[' || name || ',' || value || ']' FROM messages")
    {
        all.entry(id).or_default().1.insert(number, message);
    }
    all
}

/// Runs a query for a name and a JSON value. A value that cannot be read is left out with a warning.
pub(super) fn select<T: DeserializeOwned>(connection: &Connection, query: &str) -> Vec<(String, T)> {
    let decode = |row: &rusqlite::Row| {
        let (name, json): (String, String) = row.try_into()?;
        let value = serde_json::from_str(&json)
            .inspect_err(|error| tracing::warn!("the saved state of {name} is damaged and left out: {error}"));
        Ok(value.ok().map(|value| (name, value)))
    };
    let rows = connection.prepare(query).and_then(|mut query| query.query_map([], decode)?.collect());
    let rows: Vec<_> =
        rows.inspect_err(|error| tracing::error!("cannot read the saved state: {error}")).unwrap_or_default();
    rows.into_iter().flatten().collect()
}
