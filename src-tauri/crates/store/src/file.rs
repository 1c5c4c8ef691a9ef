//! The database's file: opening it, noticing that it was replaced, and setting it aside.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::schema::{self, Check};
use crate::{Fault, Note, Result, Tables, network};

pub(crate) const NAME: &str = "library.sqlite";
const COMPANIONS: [&str; 3] =
    ["library.sqlite-wal", "library.sqlite-shm", "library.sqlite-journal"];
/// For another instance's transaction. Past it, play goes on in memory.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct File {
    pub connection: Connection,
    pub background: Background,
    identities: Vec<(PathBuf, Identity)>,
}

/// A second connection, for slow work on another thread. It does one job at a time, and none
/// once the file is closed.
#[derive(Clone)]
pub struct Background(Arc<Mutex<Option<Connection>>>);

impl File {
    pub fn open(folder: &Path, check: Check) -> std::result::Result<File, Fault> {
        fs::create_dir_all(folder)?;
        File::open_with(folder, check, if network::is_shared(folder) { "delete" } else { "wal" })
    }

    fn open_with(folder: &Path, check: Check, journal: &str) -> std::result::Result<File, Fault> {
        let mut connection = connect(&folder.join(NAME))?;
        schema::refuse_if_newer(&connection)?;
        schema::check(&connection, check)?;
        connection.pragma_update(None, "journal_mode", journal)?;
        schema::migrate(&mut connection)?;
        let background = connect(&folder.join(NAME))?;
        let paths = [NAME, COMPANIONS[0], COMPANIONS[1]].map(|name| folder.join(name));
        let identities =
            paths.into_iter().filter_map(|path| Some((path.clone(), identity(&path)?)));
        Ok(File {
            connection,
            background: Background(Arc::new(Mutex::new(Some(background)))),
            identities: identities.collect(),
        })
    }

    /// SQLite goes on writing to a file that has been replaced or deleted, where nobody finds it.
    pub fn is_in_place(&self) -> bool {
        self.identities.iter().all(|(path, opened)| identity(path) == Some(*opened))
    }
}

impl Drop for File {
    /// Both connections must be gone before the file is opened again, or they share stale locks.
    fn drop(&mut self) {
        *self.background.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

impl Background {
    /// Makes what was committed safe from a power cut.
    pub fn checkpoint(&self) {
        // The write restarts the log, which waits for the disk, so that the next move need not.
        self.with(|connection| {
            connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
            Tables::quiet(connection, 0).set_note(Note::Checkpoint, &())
        });
    }

    /// Leaves everything in the main file, so that a copy of that alone is whole.
    pub fn empty_the_log(&self) {
        self.with(|it| it.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())));
    }

    /// A failure is dropped: the next commit meets the same fault, and deals with it.
    pub(crate) fn with<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Option<T> {
        work(self.0.lock().unwrap_or_else(PoisonError::into_inner).as_ref()?).ok()
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(LONGEST_WAIT)?;
    // Closing would delete the log by its name, which may by then be another file's.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;
         PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 1000000;",
    )?;
    Ok(connection)
}

pub(crate) fn try_writing_in(folder: &Path) -> io::Result<()> {
    let probe = folder.join("probe.tmp");
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&probe, [0; 1 << 15]));
    let _ = fs::remove_file(probe);
    written
}

/// Moves the database into a new folder, `damaged-N`.
pub(crate) fn set_aside(folder: &Path) -> io::Result<()> {
    let names = (1..).map(|number| folder.join(format!("damaged-{number}")));
    let aside = names.into_iter().find(|path| !path.join(NAME).exists()).unwrap_or_default();
    fs::create_dir_all(&aside)?;
    for name in [NAME].into_iter().chain(COMPANIONS) {
        match fs::rename(folder.join(name), aside.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

type Identity = (u64, u64);

/// The file is not opened for this: closing it again would drop SQLite's locks on it.
#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|found| (found.dev(), found.ino()))
}

/// Windows lets nobody replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.exists().then_some((0, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_network_share_two_instances_work_with_no_shared_memory() {
        let folder = tempfile::tempdir().unwrap();
        let open = |journal| File::open_with(folder.path(), Check::Quick, journal).unwrap();
        Tables::quiet(&open("wal").connection, 0).set_setting("local", &1).unwrap();
        let (first, second) = (open("delete"), open("delete"));
        Tables::quiet(&first.connection, 0).set_setting("shared", &2).unwrap();
        first.background.checkpoint();
        assert_eq!(Tables::quiet(&second.connection, 0).settings().unwrap().len(), 2);
        assert!(first.is_in_place() && second.is_in_place());
        assert!(!folder.path().join(COMPANIONS[0]).exists());
    }
}
