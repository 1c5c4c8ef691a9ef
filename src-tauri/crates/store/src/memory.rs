//! The copy in memory that stands in for the file while the file can't be written.

use std::collections::HashMap;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior, params_from_iter};

use crate::schema::{self, Check, TABLES};
use crate::{Game, GameKey, Place, Result, Tables, file, game};

pub(crate) fn empty() -> Connection {
    let mut connection = Connection::open_in_memory().expect("SQLite needs only memory for this");
    schema::migrate(&mut connection).expect("the schema is valid");
    connection
}

/// None unless all of it can be read, and is sound.
pub(crate) fn copy_of(original: &Connection) -> Option<Connection> {
    let mut copy = Connection::open_in_memory().ok()?;
    let all_pages = -1;
    if Backup::new(original, &mut copy).ok()?.step(all_pages).ok()? != StepResult::Done {
        return None;
    }
    schema::check(&copy, Check::Thorough).ok()?;
    schema::migrate(&mut copy).ok()?;
    Some(copy)
}

/// Reads a database that can't be opened for writing.
pub(crate) fn copy_from(folder: &Path) -> Option<Connection> {
    let path = folder.join(file::NAME).to_str()?.replace('%', "%25");
    let path = path.replace('?', "%3f").replace('#', "%23");
    let read = |query: &str, pragma: &str| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let original = Connection::open_with_flags(format!("file:{path}{query}"), flags).ok()?;
        original.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).ok()?;
        original.execute_batch(pragma).ok()?;
        copy_of(&original)
    };
    // The second way needs no room for the log's index, and the third no log.
    read("", "")
        .or_else(|| read("?nolock=1", "PRAGMA locking_mode = EXCLUSIVE"))
        .or_else(|| read("?immutable=1", ""))
}

/// The revision of each game.
pub(crate) type Revisions = HashMap<GameKey, i64>;

/// Writes each row of `copy` that `file` lacks, or has from an earlier time. `began_with` is what
/// the copy had at first, which shows the games that someone else has changed in the file since.
pub(crate) fn merge(copy: &Connection, began_with: &Revisions, file: &Connection) -> Result<()> {
    let transaction = Transaction::new_unchecked(file, TransactionBehavior::Immediate)?;
    let (ours, theirs) = (Tables::quiet(copy, 0), Tables::quiet(&transaction, 0));
    for (key, revision) in theirs.revisions()? {
        if began_with.get(&key) != Some(&revision) {
            keep_both_if_parted(key, &ours, &theirs)?;
        }
    }
    for table in TABLES {
        let mut select = copy.prepare(&format!("SELECT * FROM {table}"))?;
        let names: Vec<_> = select.column_names().collect();
        let (width, places) = (names.len(), vec!["?"; names.len()].join(", "));
        let updates: Vec<_> =
            names.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        let mut upsert = transaction.prepare(&format!(
            "INSERT INTO {table} VALUES ({places})
             ON CONFLICT DO UPDATE SET {} WHERE excluded.changed > changed",
            updates.join(", ")
        ))?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let values: Result<Vec<ValueRef>> =
                (0..width).map(|index| row.get_ref(index)).collect();
            upsert.execute(params_from_iter(values?.into_iter().map(ToSqlOutput::Borrowed)))?;
        }
    }
    transaction.commit()
}

/// The earlier version is about to give way, so it gets a key of its own if it has other moves.
fn keep_both_if_parted(key: GameKey, ours: &Tables, theirs: &Tables) -> Result<()> {
    let read = |tables: &Tables| -> Result<Option<Game>> {
        Ok(tables.game_by_key(key)?.and_then(|game| game.readable().ok()))
    };
    let Some(our_game) = read(ours)? else { return Ok(()) };
    let Some(their_game) = read(theirs)? else { return Ok(()) };
    let (later, earlier) = if our_game.filing.revision > their_game.filing.revision {
        (our_game, their_game)
    } else {
        (their_game, our_game)
    };
    if earlier.filing.place == Place::Kept && !game::holds(&later.record, &earlier.record) {
        theirs.put_copy(&earlier.filing, &earlier.record)?;
    }
    Ok(())
}
