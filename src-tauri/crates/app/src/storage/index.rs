//! A cache of the games' summaries, so that a question about all of them reads one file.
//!
//! An entry counts only while its game's file has the time that it had then. Losing the index
//! loses nothing.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use crate::library::Summary;
use crate::view::GameId;

/// Raise it when a summary, or the text of a save that its fingerprint is made from, changes.
const VERSION: u32 = 2;

type Entries = HashMap<GameId, (SystemTime, Summary)>;

pub struct Index {
    path: PathBuf,
    /// None until it is first needed, which keeps it out of the launch.
    entries: Option<Entries>,
}

impl Index {
    pub fn new(path: PathBuf) -> Index {
        Index { path, entries: None }
    }

    /// A summary for each game that has one. `read` is asked for those not in the cache.
    pub fn summaries(
        &mut self,
        games: impl Iterator<Item = (GameId, SystemTime)>,
        read: impl Fn(GameId) -> Option<Summary>,
    ) -> Vec<Option<Summary>> {
        let stored = || {
            let (version, entries): (u32, _) =
                serde_json::from_slice(&fs::read(&self.path).ok()?).ok()?;
            (version == VERSION).then_some(entries)
        };
        let mut known: Entries = self.entries.take().or_else(stored).unwrap_or_default();
        let (mut entries, mut grown) = (Entries::new(), false);
        let summaries = games.map(|(id, modified)| {
            let summary = match known.remove(&id) {
                Some((then, summary)) if then == modified => summary,
                _ => read(id).inspect(|_| grown = true)?,
            };
            entries.insert(id, (modified, summary.clone()));
            Some(summary)
        });
        let summaries = summaries.collect();
        if (grown || !known.is_empty())
            && let Ok(bytes) = serde_json::to_vec(&(VERSION, &entries))
        {
            let _ = fs::write(&self.path, bytes);
        }
        self.entries = Some(entries);
        summaries
    }
}
