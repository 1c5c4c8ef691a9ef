//! Every game that the app keeps.
//!
//! A game takes a new, higher id whenever it is put on the board. So the highest open one is the
//! game to resume at launch.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use record::{FileError, Record};

use super::game_files::GameFolder;
use super::index::Index;
use super::journal::{self, Condition};
use super::{Autosaved, Entry, GameFile, Place, Source};
use crate::chance;
use crate::error::{AppError, Result, Unreadable};
use crate::library::{Summary, key_from};
use crate::view::GameId;

pub struct Shelf {
    folder: GameFolder,
    index: Index,
    last_id: GameId,
    /// Games that were put away while the disk refused them. They stay here until it relents.
    unwritten: Vec<Autosaved>,
}

/// A game taken from the shelf, with a warning if only part of it could be read.
pub type Resumed = (Autosaved, Option<AppError>);

impl Shelf {
    pub fn new(folder: PathBuf) -> Shelf {
        let index = Index::new(folder.join("index.json"));
        Shelf { folder: GameFolder(folder), index, last_id: 0, unwritten: Vec::new() }
    }

    /// Every game, by rising id.
    pub fn files(&self) -> Vec<GameFile> {
        let unwritten = self.unwritten.iter().map(|game| GameFile::open(game.id()));
        let by_id: BTreeMap<GameId, GameFile> =
            self.folder.list().chain(unwritten).map(|file| (file.id, file)).collect();
        by_id.into_values().collect()
    }

    /// Every game but one, with when it was played, from the latest.
    pub fn dated(&self, except: GameId) -> Vec<(GameFile, SystemTime)> {
        let date = |file| (file, self.folder.modified(file).unwrap_or_else(SystemTime::now));
        let others = self.files().into_iter().filter(|file| file.id != except);
        let mut dated: Vec<_> = others.map(date).collect();
        dated.sort_by_key(|&(file, time)| Reverse((time, file.id)));
        dated
    }

    /// For each game that `dated` gave, its summary, unless it can't be read.
    pub fn summaries(&mut self, dated: &[(GameFile, SystemTime)]) -> Vec<Option<Summary>> {
        let files: BTreeMap<_, _> = dated.iter().map(|&(file, _)| (file.id, file)).collect();
        let summarise = |id| {
            let (entry, _) = read(&self.folder, &self.unwritten, files[&id]).ok()?;
            Some(Summary::of(entry.key, &entry.record))
        };
        self.index.summaries(dated.iter().map(|&(file, time)| (file.id, time)), summarise)
    }

    pub fn entry(&self, file: GameFile) -> std::result::Result<Entry, Unreadable> {
        Ok(read(&self.folder, &self.unwritten, file)?.0)
    }

    pub fn add(&mut self, record: Record, source: Option<Source>) -> Autosaved {
        let id = self.next_id();
        let path = self.folder.path(GameFile::open(id));
        let entry =
            Entry { key: key_from(chance::number()), record, source, played_at: SystemTime::now() };
        Autosaved::open(id, path, entry, Condition::Untidy)
    }

    /// The game that was on the board when the app last ran.
    pub fn latest(&mut self) -> Result<Option<Resumed>> {
        let files = self.files();
        let Some(&file) = files.iter().rfind(|file| file.place == Place::Open) else {
            return Ok(None);
        };
        match read(&self.folder, &self.unwritten, file) {
            Ok((entry, condition)) => Ok(Some(self.open(file.id, entry, condition))),
            Err(Unreadable::InUse) => Ok(None),
            Err(cause) => Err(AppError::Resume { cause }),
        }
    }

    pub fn take(&mut self, file: GameFile) -> Result<Resumed> {
        let (entry, mut condition) = read(&self.folder, &self.unwritten, file)
            .map_err(|cause| AppError::Resume { cause })?;
        let id = self.next_id();
        self.unwritten.retain(|game| game.id() != file.id);
        if self.folder.rename(file, GameFile::open(id)).is_err() {
            condition = Condition::Untidy;
        }
        Ok(self.open(id, entry, condition))
    }

    /// Takes back a game that has left the board.
    pub fn put_away(&mut self, game: Autosaved) {
        let (file, worth_keeping) = (GameFile::open(game.id()), game.is_worth_keeping());
        if worth_keeping && game.error().is_some() {
            return self.unwritten.push(game);
        }
        let place = Place::of(game.record());
        drop(game);
        // If either fails, the game shows among the unfinished, which does no harm.
        let _ = match worth_keeping {
            true => self.folder.rename(file, GameFile { place, ..file }),
            false => self.folder.remove(file),
        };
    }

    pub fn relocate(&mut self, file: GameFile, place: Place) -> Result<()> {
        let waiting = self.unwritten.iter().find(|game| game.id() == file.id);
        if let Some(error) = waiting.and_then(Autosaved::error) {
            return Err(AppError::storage(error.clone()));
        }
        self.folder.rename(file, GameFile { place, ..file }).map_err(AppError::storage)
    }

    pub fn erase(&mut self, file: GameFile) -> Result<()> {
        self.folder.remove(file).map_err(AppError::storage)
    }

    /// Files games that were played elsewhere.
    pub fn import(&mut self, games: &[(Entry, Place)]) -> std::result::Result<(), FileError> {
        for (id, (entry, place)) in (self.next_id()..GameId::MAX).zip(games) {
            journal::import(&self.folder.path(GameFile { id, place: *place }), entry)?;
        }
        Ok(())
    }

    /// Gives the game on the board the highest id again.
    pub fn renumber(&mut self, game: &mut Autosaved) {
        let id = self.next_id();
        game.move_to(id, self.folder.path(GameFile::open(id)));
    }

    pub fn retry(&mut self) {
        for mut game in std::mem::take(&mut self.unwritten) {
            game.retry();
            self.put_away(game);
        }
    }

    fn open(&self, id: GameId, entry: Entry, condition: Condition) -> Resumed {
        let path = self.folder.path(GameFile::open(id));
        let warning = (condition == Condition::Damaged).then(|| {
            let _ = fs::copy(&path, path.with_extension("damaged"));
            AppError::Recovered { moves: entry.record.game().moves().len() as u32 }
        });
        let mut game = Autosaved::open(id, path, entry, condition);
        game.is_sealed = Place::of(game.record()) == Place::Finished;
        (game, warning)
    }

    fn next_id(&mut self) -> GameId {
        let highest = self.files().last().map_or(0, |file| file.id);
        self.last_id = highest.max(self.last_id).saturating_add(1);
        self.last_id
    }
}

fn read(
    folder: &GameFolder,
    unwritten: &[Autosaved],
    file: GameFile,
) -> std::result::Result<(Entry, Condition), Unreadable> {
    match unwritten.iter().find(|game| game.id() == file.id) {
        Some(game) => Ok((game.entry().clone(), Condition::Untidy)),
        None => journal::read(&folder.path(file)),
    }
}
