//! The database, wherever it is at the moment.
//!
//! When its file fails, by a full disk, a read-only folder or being replaced, it is copied into
//! memory and everything goes on there. `tend` merges the copy back once the file works again.

use std::path::{Path, PathBuf};

use record::FileError;
use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::file::{self, Background, File};
use crate::schema::Check;
use crate::{Fault, Millis, Result, Tables, memory};

pub struct Database {
    folder: PathBuf,
    home: Home,
    reopening: Option<Reopening>,
    writes: u64,
}

enum Home {
    Disk(File),
    Memory {
        copy: Connection,
        /// It began as a copy of the file, and not empty.
        is_whole: bool,
        began_with: memory::Revisions,
        fault: Fault,
    },
}

/// The database was opened, and may lack things that the folder's other files hold.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Reopening {
    Sound,
    /// The file was damaged, and what it held is not here.
    AfterDamage,
}

impl Database {
    /// Never fails: see `unsaved`.
    pub fn open(folder: &Path) -> Database {
        let (opened, reopening) = open_or_replace(folder, Check::Quick);
        let home = match opened {
            Ok(file) => Home::Disk(file),
            Err(fault @ Fault::Disk(_)) => Home::in_memory(memory::copy_from(folder), fault),
            Err(fault) => Home::in_memory(None, fault),
        };
        Database { folder: folder.to_owned(), home, reopening: Some(reopening), writes: 0 }
    }

    /// Why changes are in memory alone, while they are.
    pub fn unsaved(&self) -> Option<&Fault> {
        match &self.home {
            Home::Disk(_) => None,
            Home::Memory { fault, .. } => Some(fault),
        }
    }

    /// Tells once of each time that the database was opened.
    pub fn take_reopening(&mut self) -> Option<Reopening> {
        self.reopening.take()
    }

    /// Rises with each change.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    pub fn background(&self) -> Option<Background> {
        match &self.home {
            Home::Disk(file) => Some(file.background.clone()),
            Home::Memory { .. } => None,
        }
    }

    pub fn read<T>(
        &mut self,
        now: Millis,
        query: impl Fn(&Tables) -> Result<T>,
    ) -> std::result::Result<T, FileError> {
        self.run(|connection| query(&Tables::quiet(&*connection.unchecked_transaction()?, now)))
    }

    /// One transaction. `change` runs a second time, in memory, if the file fails it. If the file
    /// can't be read either it fails, to be asked again once the database has been filled in.
    pub fn write<T>(
        &mut self,
        now: Millis,
        change: impl Fn(&Tables) -> Result<T>,
    ) -> std::result::Result<T, FileError> {
        self.writes += 1;
        self.run(|connection| {
            let transaction =
                Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let outcome = change(&Tables::new(&transaction, now))?;
            transaction.commit().map(|()| outcome)
        })
    }

    /// Notices a replaced file, and tries a failed one again.
    pub fn tend(&mut self) {
        if matches!(&self.home, Home::Disk(file) if !file.is_in_place()) {
            self.leave_disk(Fault::Disk(FileError::NotFound));
        }
        self.return_to_disk();
    }

    fn run<T>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T>,
    ) -> std::result::Result<T, FileError> {
        let named = |error| FileError::from(Fault::from(error));
        let Home::Disk(file) = &self.home else {
            return work(self.home.connection()).map_err(named);
        };
        let outcome = work(&file.connection);
        let fault = match outcome {
            Ok(done) if file.is_in_place() => return Ok(done),
            Ok(_) => Fault::Disk(FileError::NotFound),
            Err(ref error) => error.into(),
        };
        self.leave_disk(fault);
        let outcome = match &self.home {
            Home::Memory { is_whole: true, copy, .. } => {
                outcome.or_else(|_| work(copy)).map_err(named)
            }
            _ => Err(Fault::Damaged.into()),
        };
        self.return_to_disk();
        outcome
    }

    fn leave_disk(&mut self, fault: Fault) {
        self.home = Home::in_memory(memory::copy_of(self.home.connection()), fault);
        self.note(Reopening::Sound);
    }

    fn return_to_disk(&mut self) {
        let Home::Memory { copy, is_whole, began_with, fault } = &mut self.home else { return };
        if *fault == Fault::Newer {
            return;
        }
        // Checking and merging a large library takes too long to do in vain every few seconds.
        if let Err(error) = file::try_writing_in(&self.folder) {
            *fault = error.into();
            return;
        }
        let (opened, reopening) = open_or_replace(&self.folder, Check::Thorough);
        let is_loss = reopening == Reopening::AfterDamage && !*is_whole;
        // A file that can't be set aside is found damaged at each try, and is one loss.
        *is_whole |= is_loss;
        match opened
            .and_then(|file| Ok(memory::merge(copy, began_with, &file.connection).map(|()| file)?))
        {
            Ok(file) => {
                self.home = Home::Disk(file);
                self.note(Reopening::Sound);
            }
            Err(latest) => *fault = latest,
        }
        if is_loss {
            self.note(Reopening::AfterDamage);
        }
    }

    fn note(&mut self, reopening: Reopening) {
        self.reopening = self.reopening.max(Some(reopening));
    }
}

impl Home {
    fn in_memory(copy: Option<Connection>, fault: Fault) -> Home {
        let (is_whole, copy) = (copy.is_some(), copy.unwrap_or_else(memory::empty));
        let revisions = Tables::quiet(&copy, 0).revisions().unwrap_or_default();
        Home::Memory { copy, is_whole, began_with: revisions.into_iter().collect(), fault }
    }

    fn connection(&self) -> &Connection {
        match self {
            Home::Disk(file) => &file.connection,
            Home::Memory { copy, .. } => copy,
        }
    }
}

fn open_or_replace(folder: &Path, check: Check) -> (std::result::Result<File, Fault>, Reopening) {
    match File::open(folder, check) {
        Err(Fault::Damaged) => {
            let set_aside = file::set_aside(folder).map_err(Fault::from);
            (set_aside.and_then(|()| File::open(folder, check)), Reopening::AfterDamage)
        }
        other => (other, Reopening::Sound),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transaction_that_fills_the_disk_is_kept_whole_and_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::open(folder.path());
        database.write(1, |tables| tables.set_setting("before", &1)).unwrap();
        // This connection can't grow the file. The next one can, as if room had been made.
        database.home.connection().pragma_update(None, "max_page_count", 1).unwrap();
        let runs = std::cell::Cell::new(0);
        let many = |tables: &Tables| {
            runs.set(runs.get() + 1);
            (0..5000).try_for_each(|mark| tables.add_mark(mark))
        };
        assert_eq!((database.write(2, many), runs.get()), (Ok(()), 2));

        let mut reopened = Database::open(folder.path());
        let found = reopened.read(3, |it| Ok((it.setting("before")?, it.marks()?.len())));
        assert_eq!((found, database.unsaved()), (Ok((Some(1), 5000)), None));
    }

    #[test]
    fn another_programs_database_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let foreign = "CREATE TABLE other (x); PRAGMA user_version = 1";
        Connection::open(folder.path().join(file::NAME)).unwrap().execute_batch(foreign).unwrap();
        assert_eq!(Database::open(folder.path()).take_reopening(), Some(Reopening::AfterDamage));
        let aside = Connection::open(folder.path().join("damaged-1").join(file::NAME)).unwrap();
        assert!(aside.table_exists(None, "other").unwrap());
    }
}
