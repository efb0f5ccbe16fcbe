//! The sinks' queues in the state database.

use std::sync::{Arc, Mutex};

use rusqlite::{Connection, Row, params};

use crate::outbox::{Announcement, Changes, Entry, Saved, SavedEntry, Store, StoreError};
use crate::sync::lock;
use crate::time::Time;

pub(super) fn save(connection: &Connection, changes: &Changes) -> rusqlite::Result<()> {
    let sink = &changes.route;
    trim(connection, sink, changes.done)?;
    let mut add = connection.prepare("INSERT OR REPLACE INTO outbox VALUES (?, ?, ?, ?)")?;
    for Entry { number, held_since, body } in &changes.added {
        add.execute(params![sink, number, held_since.map(Time::as_micros), body.as_str()])?;
    }
    let mut withdraw = connection.prepare("DELETE FROM outbox WHERE sink = ? AND number = ?")?;
    for number in &changes.withdrawn {
        withdraw.execute(params![sink, number])?;
    }
    let mut announce = connection.prepare("INSERT OR REPLACE INTO announced VALUES (?, ?, ?, ?)")?;
    let mut forget = connection.prepare("DELETE FROM announced WHERE sink = ? AND id = ?")?;
    for (id, announcement) in &changes.announced {
        match announcement {
            Some(Announcement { number, identity }) => announce.execute(params![sink, id, number, identity])?,
            None => forget.execute(params![sink, id])?,
        };
    }
    Ok(())
}

fn trim(connection: &Connection, sink: &str, done: i64) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM outbox WHERE sink = ? AND number <= ?", params![sink, done]).map(drop)
}

/// How the sinks read and trim their queues, from their own threads.
pub struct Outbox(pub(super) Arc<Mutex<Connection>>);

impl Outbox {
    fn query<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        row: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        lock(&self.0).prepare(sql)?.query_map(parameters, row)?.collect()
    }
}

fn held_since(row: &Row) -> rusqlite::Result<Option<Time>> {
    Ok(row.get::<_, Option<i64>>("held_since")?.map(Time::from_micros))
}

impl Store for Outbox {
    fn load(&self, route: &str) -> Result<Saved, StoreError> {
        let entries = "SELECT number, held_since, octet_length(alert) FROM outbox WHERE sink = ? ORDER BY number";
        let announced = "SELECT id, number, identity FROM announced WHERE sink = ?";
        Ok(Saved {
            entries: self.query(entries, [route], |row| {
                Ok(SavedEntry { number: row.get(0)?, held_since: held_since(row)?, bytes: row.get(2)? })
            })?,
            announced: self.query(announced, [route], |row| {
                Ok((row.get(0)?, Announcement { number: row.get(1)?, identity: row.get(2)? }))
            })?,
        })
    }

    fn read(&self, route: &str, after: i64, limit: usize) -> Result<Vec<Entry>, StoreError> {
        let sql = "SELECT number, held_since, alert FROM outbox WHERE sink = ? AND number > ? ORDER BY number LIMIT ?";
        Ok(self.query(sql, params![route, after, i64::try_from(limit)?], |row| {
            Ok(Entry { number: row.get(0)?, held_since: held_since(row)?, body: row.get::<_, String>(2)?.into() })
        })?)
    }

    fn trim(&self, route: &str, done: i64) -> Result<(), StoreError> {
        Ok(trim(&lock(&self.0), route, done)?)
    }

    fn retain(&self, routes: &[&str]) -> Result<Vec<(String, i64)>, StoreError> {
        let mut removed = Vec::new();
        let sinks = "SELECT sink FROM outbox UNION SELECT sink FROM announced";
        for sink in self.query(sinks, [], |row| row.get::<_, String>(0))? {
            if !routes.contains(&sink.as_str()) {
                let connection = lock(&self.0);
                connection.execute("DELETE FROM announced WHERE sink = ?", [&sink])?;
                let backlog = connection.execute("DELETE FROM outbox WHERE sink = ?", [&sink])?;
                removed.extend((backlog > 0).then_some((sink, i64::try_from(backlog)?)));
            }
        }
        Ok(removed)
    }
}
