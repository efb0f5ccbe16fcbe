//! Opens the state database: alone, of a known format, and whatever state the disk is in.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

use super::format1;
use super::tables::{self, SCHEMA};
use crate::time::Time;

/// Stored as SQLite's `user_version`. A change to the tables or to the JSON in them needs a new one and a migration.
const FORMAT: i64 = 2;
const FILE_NAME: &str = "state.db";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another sigtail is using {0}; stop it, or give this one another state folder")]
    InUse(PathBuf),
    #[error(
        "{path} has format {found}, from a newer sigtail than this one, which reads format {FORMAT}; upgrade, or move the file away to start afresh"
    )]
    Newer { path: PathBuf, found: i64 },
    #[error("cannot keep state, even in memory: {0}")]
    Memory(#[from] tables::Error),
}

pub struct Opened {
    pub connection: Connection,
    /// Held for as long as the database is in use.
    pub lock: Option<File>,
    /// Why the state is only in memory.
    pub fault: Option<String>,
}

pub fn open(folder: &Path) -> Result<Opened, OpenError> {
    let path = folder.join(FILE_NAME);
    let mut lock = None;
    let on_disk = lock_folder(folder).and_then(|held| {
        lock = Some(held);
        match connect(&path) {
            Err(Failure::Corrupt(damage)) => {
                set_aside(&path, &damage).map_err(Failure::from).and_then(|()| connect(&path))
            }
            other => other,
        }
    });
    let reason = match on_disk {
        Ok(connection) => return Ok(Opened { connection, lock, fault: None }),
        Err(Failure::Refused(error)) => return Err(error),
        Err(Failure::Corrupt(reason) | Failure::Unusable(reason)) => reason,
    };
    let fault = format!(
        "cannot use {}: {reason}; state is kept in memory until that is mended and sigtail restarted",
        path.display()
    );
    tracing::error!("{fault}");
    let connection = Connection::open_in_memory().map_err(tables::Error::from)?;
    upgrade(&connection, 0)?;
    Ok(Opened { connection, lock, fault: Some(fault) })
}

enum Failure {
    Refused(OpenError),
    Corrupt(String),
    Unusable(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Corrupt(error.to_string()),
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl From<tables::Error> for Failure {
    fn from(error: tables::Error) -> Self {
        match error {
            tables::Error::Database(error) => error.into(),
            tables::Error::Encoding(error) => Self::Unusable(error.to_string()),
        }
    }
}

/// The folder itself is locked, which works on a full or read-only disk too.
fn lock_folder(folder: &Path) -> Result<File, Failure> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let lock = File::open(folder)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Failure::Refused(OpenError::InUse(folder.to_owned()))),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn connect(path: &Path) -> Result<Connection, Failure> {
    // Made here for its mode, since it holds log text. SQLite gives its other files the same.
    File::options().append(true).create(true).mode(0o600).open(path)?;
    let connection = Connection::open(path)?;
    // With no other process to share with, the write-ahead log needs no shared memory, which a full disk would refuse.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let found: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found > FORMAT {
        connection.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        return Err(Failure::Refused(OpenError::Newer { path: path.to_owned(), found }));
    }
    // A commit writes whole pages, and most change a few hundred bytes in each of several. Only a new file takes the size.
    connection.execute_batch("PRAGMA page_size = 1024; PRAGMA cache_size = -512; PRAGMA temp_store = MEMORY;")?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    let tables: i64 = connection.query_row("SELECT count(*) FROM sqlite_master", [], |row| row.get(0))?;
    if verdict != "ok" || (found < 1 && tables > 0) {
        return Err(Failure::Corrupt(if verdict == "ok" { "it is not sigtail's".to_owned() } else { verdict }));
    }
    // A killed process loses no commit. A power cut may lose the last few, and then their lines are read again.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4194304;",
    )?;
    if found < FORMAT {
        upgrade(&connection, found)?;
    }
    Ok(connection)
}

/// Brings an empty database, or one of an older format, to today's. It is one transaction that also changes the format's
/// number, so whenever the process is killed the file is wholly of one format or the other.
fn upgrade(connection: &Connection, found: i64) -> Result<(), tables::Error> {
    let transaction = connection.unchecked_transaction()?;
    transaction.execute_batch(SCHEMA)?;
    if found == 1 {
        format1::migrate(&transaction)?;
    }
    transaction.pragma_update(None, "user_version", FORMAT)?;
    Ok(transaction.commit()?)
}

fn set_aside(path: &Path, damage: &str) -> io::Result<()> {
    let aside = path.with_added_extension(format!("corrupt-{}", Time::now().timestamp().as_second()));
    tracing::warn!(
        "{} is corrupt ({damage}); it is set aside as {}, and sigtail starts afresh",
        path.display(),
        aside.display()
    );
    std::fs::rename(path, &aside)?;
    let log = |path: &Path| format!("{}-wal", path.display());
    std::fs::rename(log(path), log(&aside))
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
