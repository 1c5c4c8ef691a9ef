//! Settings, notes and marks.

use std::collections::HashSet;

use record::ProfileId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Tables, from_json, text, to_json};
use crate::{GameKey, Mark, Result};

#[derive(Clone, Copy, Debug)]
pub enum Note {
    /// The key of the game to resume at launch.
    Board,
    /// The files last opened or saved.
    Recent,
    /// The run of wins or losses that the release before the database had counted.
    Streak,
    /// What damage has cost, until the player has read of it.
    Loss,
    /// The app has started on this database before.
    Started,
    Checkpoint,
    /// A fingerprint of the PIN, which a backup from elsewhere must not be able to change.
    Pin,
    /// The study that was last open, and the place in it.
    Study,
    /// The puzzle of the day that was chosen for a player, or for guests.
    Daily(Option<ProfileId>),
    /// What the coach found in a game, so that it need not look again.
    Chances(GameKey),
}

impl Note {
    fn name(self) -> String {
        match self {
            Note::Board => "board".into(),
            Note::Recent => "recent".into(),
            Note::Streak => "streak".into(),
            Note::Loss => "loss".into(),
            Note::Started => "started".into(),
            Note::Checkpoint => "checkpoint".into(),
            Note::Pin => "pin".into(),
            Note::Study => "study".into(),
            Note::Daily(None) => "daily".into(),
            Note::Daily(Some(profile)) => format!("daily/{profile}"),
            Note::Chances(game) => format!("chances/{game}"),
        }
    }
}

impl Tables<'_> {
    pub fn settings(&self) -> Result<Map<String, Value>> {
        let rows = self.all("SELECT name, value FROM settings", [], |row| {
            Ok((text(row, "name")?, from_json(row, "value")?))
        })?;
        Ok(rows.into_iter().filter_map(|(name, value)| Some((name, value?))).collect())
    }

    /// None also for a value that this build does not know, which stays stored.
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.value("settings", name)
    }

    pub fn set_setting(&self, name: &str, value: &impl Serialize) -> Result<()> {
        self.set_value("settings", name, value)
    }

    pub fn note<T: DeserializeOwned>(&self, note: Note) -> Result<Option<T>> {
        self.value("notes", &note.name())
    }

    pub fn set_note(&self, note: Note, value: &impl Serialize) -> Result<()> {
        self.set_value("notes", &note.name(), value)
    }

    pub(super) fn remove_note(&self, note: Note) -> Result<()> {
        self.execute("DELETE FROM notes WHERE name = ?", [note.name()]).map(drop)
    }

    pub fn marks(&self) -> Result<HashSet<Mark>> {
        Ok(HashSet::from_iter(self.all("SELECT mark FROM marks", [], |row| row.get(0))?))
    }

    pub fn add_mark(&self, mark: Mark) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO marks (mark) VALUES (?)", [mark]).map(drop)
    }

    /// The time in UTC, written so that it sorts and suits a file's name.
    pub(crate) fn now_as_text(&self) -> Result<String> {
        let sql = "SELECT strftime('%Y-%m-%d %H%M', ? / 1000, 'unixepoch') AS time";
        Ok(self.first(sql, [self.now], |row| text(row, "time"))?.unwrap_or_default())
    }

    fn value<T: DeserializeOwned>(&self, table: &str, name: &str) -> Result<Option<T>> {
        let sql = format!("SELECT value FROM {table} WHERE name = ?");
        Ok(self.first(&sql, [name], |row| from_json(row, "value"))?.flatten())
    }

    fn set_value(&self, table: &str, name: &str, value: &impl Serialize) -> Result<()> {
        let sql = format!(
            "INSERT INTO {table} VALUES (?1, coalesce(?2, 'null'), ?3)
             ON CONFLICT DO UPDATE SET value = excluded.value, changed = max(?3, changed + 1)"
        );
        self.execute(&sql, (name, to_json(value), self.stamp)).map(drop)
    }
}
