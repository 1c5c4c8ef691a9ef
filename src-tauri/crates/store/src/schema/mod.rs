use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::Fault;

/// A released step never changes. Add another.
const STEPS: &[M] = &[M::up(include_str!("1.sql")), M::up(include_str!("2.sql"))];

pub(crate) const TABLES: [&str; 7] =
    ["games", "profiles", "progress", "settings", "notes", "marks", "documents"];

pub(crate) fn refuse_if_newer(connection: &Connection) -> Result<(), Fault> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > STEPS.len() as i64 { Err(Fault::Newer) } else { Ok(()) }
}

pub(crate) fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    Migrations::from_slice(STEPS).to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => Fault::Damaged,
    })?;
    // A sound SQLite file may still be some other program's.
    let has = |table| connection.table_exists(None, table);
    for table in TABLES {
        if !has(table)? {
            return Err(Fault::Damaged);
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub(crate) enum Check {
    /// Every page, but not whether the indexes agree with their tables.
    Quick,
    Thorough,
}

pub(crate) fn check(connection: &Connection, check: Check) -> Result<(), Fault> {
    let pragma = match check {
        Check::Quick => "PRAGMA quick_check(1)",
        Check::Thorough => "PRAGMA integrity_check(1)",
    };
    let is_sound = connection.query_row(pragma, [], |row| {
        Ok(row.get_ref(0)?.as_bytes().is_ok_and(|verdict| verdict == b"ok"))
    })?;
    if is_sound { Ok(()) } else { Err(Fault::Damaged) }
}
