//! Every query. Each runs inside one transaction of the [`Database`](crate::Database).

mod documents;
mod games;
mod kin;
mod listing;
mod profiles;
mod values;

use rusqlite::{Connection, OptionalExtension, Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::documents::Document;
pub use self::listing::{Counted, Listing, Section};
pub use self::profiles::{ProfileState, StoredProfile};
pub use self::values::Note;
use crate::{Millis, Result};

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    connection: &'a Connection,
    now: Millis,
    /// What a written row's `changed` becomes, unless that would not raise it.
    stamp: Millis,
}

impl<'a> Tables<'a> {
    pub(crate) fn new(connection: &'a Connection, now: Millis) -> Tables<'a> {
        Tables { connection, now, stamp: now }
    }

    pub(crate) fn quiet(connection: &'a Connection, now: Millis) -> Tables<'a> {
        Tables { connection, now, stamp: 0 }
    }

    /// For imports. Their rows give way in a merge to any that a person has changed.
    pub fn quietly(&self) -> Tables<'a> {
        Tables::quiet(self.connection, self.now)
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.connection.prepare_cached(sql)?.execute(params)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.connection.prepare_cached(sql)?.query_row(params, read).optional()
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}

/// SQLite has no checksums, so a damaged byte can reach here. It must cost one row at most.
fn text(row: &Row, column: &str) -> Result<String> {
    let bytes = row.get_ref(column)?.as_bytes_or_null().ok().flatten().unwrap_or_default();
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

/// None for a null, and for a value that this build can't read.
fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<Option<T>> {
    Ok(serde_json::from_str(&text(row, column)?).ok())
}

/// None for a path that is not Unicode, which JSON can't hold.
fn to_json(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}
