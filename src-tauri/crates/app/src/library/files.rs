//! Games that come from outside, and the list of recent files.

use std::path::{Path, PathBuf};

use record::Record;
use store::{Game, Note, Source, Tables};

use super::board;

const RECENT_FILES: usize = 8;

/// A game from outside, as the library would file it.
pub struct Incoming {
    /// A kept game that is exactly this one, so that bringing it again makes no copy.
    pub twin: Option<Game>,
    /// As a new game, which knows if it is a copy of a kept one at another move.
    pub fresh: Game,
}

pub fn receive(
    tables: &Tables,
    record: &Record,
    source: Option<&Source>,
) -> store::Result<Incoming> {
    let mut fresh = board::new_game(tables, record)?;
    let mut versions = tables.versions_of(record, source)?;
    versions.sort_by_key(|game| game.record.game().position().turn().is_some());
    if let Some(original) = versions.first()
        && !record.game().moves().is_empty()
    {
        fresh.filing.origin = original.filing.origin;
    }
    let mut twin = versions.into_iter().find(|game| game.record == *record);
    if twin.is_none() && tables.has_counted_elsewhere(&fresh.filing)? {
        let practice = record.clone().for_practice();
        let earlier_copies = tables.versions_of(&practice, None)?;
        twin = earlier_copies.into_iter().find(|game| game.record == practice);
    }
    for game in twin.iter_mut().chain([&mut fresh]) {
        game.filing.source = source.cloned().or(game.filing.source.take());
    }
    Ok(Incoming { twin, fresh })
}

pub fn recent(tables: &Tables) -> store::Result<Vec<PathBuf>> {
    Ok(tables.note(Note::Recent)?.unwrap_or_default())
}

pub fn remember(tables: &Tables, path: &Path) -> store::Result<()> {
    if path.to_str().is_none() {
        return Ok(());
    }
    let mut paths = recent(tables)?;
    paths.retain(|other| other != path);
    paths.insert(0, path.to_owned());
    paths.truncate(RECENT_FILES);
    tables.set_note(Note::Recent, &paths)
}
