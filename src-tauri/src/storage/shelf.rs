//! The folder of autosaved games.
//!
//! A game's id is its file's name, and it takes a new, higher one whenever it is put on the board.
//! So the highest id is the game to resume at launch, and no index can disagree with the files.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use record::Record;

use super::journal::{self, Condition, Replayed};
use super::{Autosaved, Source};
use crate::error::{AppError, Result, Unreadable};
use crate::view::{Contents, GameId, UnfinishedGame};

pub struct Shelf {
    folder: PathBuf,
    last_id: GameId,
    /// Games that were put away while the disk refused them. They stay here until it relents.
    unwritten: Vec<Autosaved>,
}

/// A game taken from the shelf, with a warning if only part of it could be read.
pub type Resumed = (Autosaved, Option<AppError>);

impl Shelf {
    pub fn new(folder: PathBuf) -> Shelf {
        Shelf { folder, last_id: 0, unwritten: Vec::new() }
    }

    /// Every game's id, from the oldest to the latest played.
    pub fn ids(&self) -> BTreeSet<GameId> {
        let names = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let on_disk =
            names.filter_map(|name| name.to_str()?.strip_suffix(".journal")?.parse().ok());
        on_disk.chain(self.unwritten.iter().map(Autosaved::id)).collect()
    }

    pub fn add(&mut self, record: Record, source: Option<Source>) -> Autosaved {
        let id = self.next_id();
        Autosaved::create(id, self.path(id), record, source)
    }

    /// The game that was on the board when the app last ran.
    pub fn latest(&mut self) -> Result<Option<Resumed>> {
        let Some(&id) = self.ids().last() else { return Ok(None) };
        self.last_id = id;
        match self.read(id) {
            Ok(replayed) => Ok(Some(self.open(id, replayed))),
            Err(Unreadable::InUse) => Ok(None),
            Err(cause) => Err(AppError::Resume { cause }),
        }
    }

    pub fn take(&mut self, id: GameId) -> Result<Resumed> {
        let mut replayed = self.read(id).map_err(|cause| AppError::Resume { cause })?;
        let new_id = self.next_id();
        self.unwritten.retain(|game| game.id() != id);
        if fs::rename(self.path(id), self.path(new_id)).is_err() {
            replayed.condition = Condition::Untidy;
        }
        Ok(self.open(new_id, replayed))
    }

    pub fn keep(&mut self, game: Autosaved) {
        if game.error().is_some() {
            self.unwritten.push(game);
        }
    }

    pub fn forget(&mut self, game: Autosaved) {
        let id = game.id();
        drop(game);
        // If it can't be removed, it shows in the list, which does no harm.
        let _ = self.remove(id);
    }

    pub fn remove(&mut self, id: GameId) -> Result<()> {
        self.unwritten.retain(|game| game.id() != id);
        match fs::remove_file(self.path(id)) {
            Err(error)
                if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Err(AppError::storage(error))
            }
            _ => Ok(()),
        }
    }

    /// The id of a game that is exactly this one.
    pub fn find(&self, record: &Record) -> Option<GameId> {
        self.ids().into_iter().find(|&id| self.read(id).is_ok_and(|found| found.record == *record))
    }

    pub fn describe(&self, id: GameId) -> UnfinishedGame {
        let modified = fs::metadata(self.path(id)).and_then(|metadata| metadata.modified()).ok();
        let since_epoch = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let contents = match self.read(id) {
            Ok(replayed) => Contents::of(&replayed.record),
            Err(cause) => Contents::Unreadable { cause },
        };
        UnfinishedGame {
            id,
            played_at: since_epoch.map(|time| (time.as_secs() / 60) as u32),
            contents,
        }
    }

    pub fn retry(&mut self) {
        self.unwritten.retain_mut(|game| {
            game.retry();
            game.error().is_some()
        });
    }

    fn read(&self, id: GameId) -> std::result::Result<Replayed, Unreadable> {
        let Some(game) = self.unwritten.iter().find(|game| game.id() == id) else {
            return journal::read(&self.path(id));
        };
        Ok(Replayed {
            record: game.record().clone(),
            source: game.source().cloned(),
            condition: Condition::Untidy,
        })
    }

    fn open(&self, id: GameId, replayed: Replayed) -> Resumed {
        let path = self.path(id);
        let warning = (replayed.condition == Condition::Damaged).then(|| {
            let _ = fs::copy(&path, path.with_extension("damaged"));
            AppError::Recovered { moves: replayed.record.game().moves().len() as u32 }
        });
        (Autosaved::resume(id, path, replayed), warning)
    }

    fn next_id(&mut self) -> GameId {
        self.last_id = self.ids().last().map_or(0, |&id| id).max(self.last_id).saturating_add(1);
        self.last_id
    }

    fn path(&self, id: GameId) -> PathBuf {
        self.folder.join(format!("{id}.journal"))
    }
}
