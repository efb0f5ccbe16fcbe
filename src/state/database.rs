//! Opens the state database: alone, of a known format, and whatever state the disk is in.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags};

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

/// The state folder, which is locked for as long as this is kept.
pub struct Folder {
    path: PathBuf,
    lock: Option<File>,
    /// Why the state is only in memory.
    pub fault: Option<String>,
    /// Whether the state in memory began as a copy of the file, and so may take its place.
    was_copied: bool,
}

impl Folder {
    /// Where the disk cannot be written, the database is one in memory, with whatever could be read.
    pub fn open(path: &Path) -> Result<(Self, Connection), OpenError> {
        let mut folder = Self { path: path.to_owned(), lock: None, fault: None, was_copied: false };
        let file = folder.file();
        let on_disk = folder.lock().and_then(|()| match connect(&file) {
            Err(Failure::Corrupt(damage)) => {
                let aside = set_aside(&file, "corrupt")?;
                let (file, aside) = (file.display(), aside.display());
                tracing::warn!("{file} is corrupt ({damage}); it is set aside as {aside}, and sigtail starts afresh");
                connect(&folder.file())
            }
            other => other,
        });
        let reason = match on_disk {
            Ok(connection) => return Ok((folder, connection)),
            Err(Failure::Refused(error)) => return Err(error),
            Err(Failure::Corrupt(reason) | Failure::Unusable(reason)) => reason,
        };
        let fault = format!("cannot use {}: {reason}; state is kept in memory until that is mended", file.display());
        tracing::error!("{fault}");
        let copy = copy_to_memory(&file).ok();
        (folder.fault, folder.was_copied) = (Some(fault), copy.is_some());
        let empty = || Ok::<_, tables::Error>(Connection::open_in_memory()?).and_then(upgraded);
        Ok((folder, copy.map_or_else(empty, Ok)?))
    }

    /// Writes the database in memory to the disk, if that can be done now, and returns the connection to use from then on.
    pub fn leave_memory(&mut self, memory: &Connection) -> Option<Connection> {
        let draft = self.file().with_added_extension("new");
        let on_disk = self.write_out(memory, &draft);
        // One that stays is emptied by the next attempt.
        let _ = std::fs::remove_file(draft);
        on_disk.ok().inspect(|_| self.fault = None)
    }

    /// The copy gets its name only when it is whole, so a crash leaves either the old file or the new.
    fn write_out(&mut self, memory: &Connection, draft: &Path) -> Result<Connection, Failure> {
        self.lock()?;
        let written = File::options().write(true).create(true).truncate(true).mode(0o600).open(draft)?;
        memory.backup(rusqlite::MAIN_DB, draft, None::<fn(_)>)?;
        written.sync_all()?;
        let file = self.file();
        if !self.was_copied && file.metadata().is_ok_and(|old| old.len() > 0) {
            let aside = set_aside(&file, "unread")?;
            tracing::warn!(
                "{} could not be read at the start, and is set aside as {}",
                file.display(),
                aside.display()
            );
        }
        self.was_copied = true;
        ignore_missing(std::fs::remove_file(write_ahead_log(&file)))?;
        std::fs::rename(draft, &file)?;
        connect(&file)
    }

    fn file(&self) -> PathBuf {
        self.path.join(FILE_NAME)
    }

    /// The folder itself is locked, which works on a full or read-only disk too.
    fn lock(&mut self) -> Result<(), Failure> {
        if self.lock.is_none() {
            DirBuilder::new().recursive(true).mode(0o700).create(&self.path)?;
            let lock = File::open(&self.path)?;
            lock.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => Failure::Refused(OpenError::InUse(self.path.clone())),
                TryLockError::Error(error) => error.into(),
            })?;
            self.lock = Some(lock);
        }
        Ok(())
    }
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
    Ok(upgraded(connection)?)
}

/// A disk that is too full to migrate a database on can still be read.
fn copy_to_memory(path: &Path) -> Result<Connection, tables::Error> {
    let file = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    file.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let mut memory = Connection::open_in_memory()?;
    Backup::new(&file, &mut memory)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    upgraded(memory)
}

/// Brings an empty database, or one of an older format, to today's. It is one transaction that also changes the format's
/// number, so whenever the process is killed the file is wholly of one format or the other.
fn upgraded(connection: Connection) -> Result<Connection, tables::Error> {
    let found: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found == FORMAT {
        return Ok(connection);
    }
    let transaction = connection.unchecked_transaction()?;
    transaction.execute_batch(SCHEMA)?;
    if found == 1 {
        format1::migrate(&transaction)?;
    }
    transaction.pragma_update(None, "user_version", FORMAT)?;
    transaction.commit()?;
    Ok(connection)
}

/// Returns the file's new name.
fn set_aside(path: &Path, why: &str) -> io::Result<PathBuf> {
    let aside = path.with_added_extension(format!("{why}-{}", Time::now().timestamp().as_second()));
    std::fs::rename(path, &aside)?;
    ignore_missing(std::fs::rename(write_ahead_log(path), write_ahead_log(&aside)))?;
    Ok(aside)
}

fn write_ahead_log(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

fn ignore_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
