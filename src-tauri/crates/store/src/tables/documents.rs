//! Whole things that people have made, each under a kind and a key.

use rusqlite::Row;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Tables, from_json, text, to_json};
use crate::{Millis, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// Any text: a kind that this build does not know stays stored.
    pub kind: String,
    pub key: String,
    /// Null once it has been removed.
    pub value: Value,
    pub changed: Millis,
}

impl Document {
    /// None if it has been removed, or this build can't read it.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.value).ok()
    }
}

impl Tables<'_> {
    /// A removed one is found too.
    pub fn document(&self, kind: &str, key: &str) -> Result<Option<Document>> {
        self.first("SELECT * FROM documents WHERE kind = ? AND key = ?", [kind, key], document)
    }

    /// Those of this kind, or of every kind, from the latest changed. Removed ones are left out.
    pub fn documents(&self, kind: Option<&str>) -> Result<Vec<Document>> {
        let sql = "SELECT * FROM documents WHERE (?1 IS NULL OR kind = ?1) AND value <> 'null'
                   ORDER BY changed DESC";
        self.all(sql, [kind], document)
    }

    /// Like `documents`, but only those that were changed at this time or later.
    pub fn documents_since(&self, kind: &str, since: Millis) -> Result<Vec<Document>> {
        let sql = "SELECT * FROM documents WHERE kind = ? AND changed >= ? AND value <> 'null'
                   ORDER BY changed DESC";
        self.all(sql, (kind, since), document)
    }

    /// Those of this kind whose JSON holds this text, which spares reading the others.
    pub fn documents_holding(&self, kind: &str, text: &str) -> Result<Vec<Document>> {
        let sql =
            "SELECT * FROM documents WHERE kind = ? AND instr(value, ?) ORDER BY changed DESC";
        self.all(sql, [kind, text], document)
    }

    pub fn put_document(&self, kind: &str, key: &str, value: &impl Serialize) -> Result<()> {
        self.write_document(kind, key, to_json(value), self.stamp)
    }

    /// Stores one from another database, under its own date.
    pub fn copy_document(&self, Document { kind, key, value, changed }: &Document) -> Result<()> {
        self.write_document(kind, key, to_json(value), self.now.min(*changed))
    }

    pub fn remove_document(&self, kind: &str, key: &str) -> Result<()> {
        self.put_document(kind, key, &Value::Null)
    }

    fn write_document(
        &self,
        kind: &str,
        key: &str,
        json: Option<String>,
        time: Millis,
    ) -> Result<()> {
        let sql = "INSERT INTO documents VALUES (?1, ?2, coalesce(?3, 'null'), ?4)
                   ON CONFLICT DO UPDATE SET value = excluded.value, changed = max(?4, changed + 1)";
        self.execute(sql, (kind, key, json, time)).map(drop)
    }
}

fn document(row: &Row) -> Result<Document> {
    Ok(Document {
        kind: text(row, "kind")?,
        key: text(row, "key")?,
        value: from_json(row, "value")?.unwrap_or_default(),
        changed: row.get("changed")?,
    })
}
