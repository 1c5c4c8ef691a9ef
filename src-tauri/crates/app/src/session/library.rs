//! The games that are kept: listing, resuming and deleting them.

use std::time::{SystemTime, UNIX_EPOCH};

use record::Record;

use super::Session;
use crate::error::{AppError, Result, Unreadable};
use crate::library::{Contents, LibraryGame, LibraryPage, LibraryQuery, Section, Summary};
use crate::storage::{Entry, GameFile, Place};
use crate::view::{Change, GameId};

const PAGE: usize = 24;

/// A kept game. It has a summary if it can be read.
pub(super) struct Kept {
    pub file: GameFile,
    pub played_at: SystemTime,
    pub summary: Option<Summary>,
}

impl Session {
    pub fn library(&mut self, query: LibraryQuery) -> LibraryPage {
        let mut games = self.kept_games();
        self.shelve_finished(&mut games);
        games.retain(|game| game.matches(query));
        let pages = games.len().div_ceil(PAGE).max(1);
        let page = (query.page as usize).min(pages - 1);
        let describe = |game: &Kept| LibraryGame {
            id: game.file.id,
            played_at: game.played_at.duration_since(UNIX_EPOCH).map_or(0, |t| t.as_secs() / 60)
                as u32,
            contents: match self.entry_of(game.file) {
                Ok(entry) => Contents::of(&entry.record),
                Err(cause) => Contents::Unreadable { cause },
            },
        };
        LibraryPage {
            total: games.len() as u32,
            page: page as u32,
            pages: pages as u32,
            games: games.iter().skip(page * PAGE).take(PAGE).map(describe).collect(),
        }
    }

    /// A kept game, for a review that leaves the board as it is.
    pub fn kept_record(&self, id: GameId) -> Result<Record> {
        let file = if id == self.game.id() { GameFile::open(id) } else { self.shelved(id)? };
        Ok(self.entry_of(file).map_err(|cause| AppError::Resume { cause })?.record)
    }

    pub fn resume(&mut self, id: GameId) -> Result<()> {
        let (game, warning) = self.shelf.take(self.shelved(id)?)?;
        self.problem = warning;
        self.switch_to(game);
        Ok(())
    }

    /// Moves a game to the deleted ones, from where `recover` brings it back.
    pub fn discard(&mut self, id: GameId) -> Result<()> {
        self.relocate(self.shelved(id)?, Place::Deleted)
    }

    pub fn recover(&mut self, id: GameId) -> Result<()> {
        let file = self.shelved(id)?;
        self.relocate(file, self.shelf.entry(file).map_or(Place::Open, |it| Place::of(&it.record)))
    }

    pub fn erase_deleted(&mut self) -> Result<()> {
        let deleted = self.shelf.files().into_iter().filter(|file| file.place == Place::Deleted);
        deleted.into_iter().try_for_each(|file| self.shelf.erase(file))
    }

    /// The game on the board if it is worth keeping, and then the others from the latest played.
    pub(super) fn kept_games(&mut self) -> Vec<Kept> {
        let file = GameFile::open(self.game.id());
        let Entry { key, record, played_at, .. } = self.game.entry();
        let on_board = self.game.is_worth_keeping().then(|| Kept {
            file,
            played_at: *played_at,
            summary: Some(Summary::of(*key, record)),
        });
        let dated = self.shelf.dated(file.id);
        let summaries = self.shelf.summaries(&dated);
        let others = dated.into_iter().zip(summaries);
        let others = others.map(|((file, played_at), summary)| Kept { file, played_at, summary });
        on_board.into_iter().chain(others).collect()
    }

    /// A game off the board that is exactly this one.
    pub(super) fn twin_of(&mut self, record: &Record) -> Option<GameFile> {
        let wanted = Summary::of(0, record).fingerprint;
        let is_alike =
            |game: &Kept| game.summary.as_ref().is_some_and(|it| it.fingerprint == wanted);
        let alike = self.kept_games().into_iter().filter(is_alike);
        (alike.map(|game| game.file).filter(|file| file.id != self.game.id()))
            .find(|&file| self.shelf.entry(file).is_ok_and(|found| found.record == *record))
    }

    pub(super) fn entry_of(&self, file: GameFile) -> std::result::Result<Entry, Unreadable> {
        if file.id == self.game.id() {
            Ok(self.game.entry().clone())
        } else {
            self.shelf.entry(file)
        }
    }

    pub(super) fn count_unfinished(&mut self) {
        let waits = |file: &&GameFile| file.place == Place::Open && file.id != self.game.id();
        self.unfinished = self.shelf.files().iter().filter(waits).count() as u32;
    }

    /// A kill as a game leaves the board, or an earlier build, can leave it filed as unfinished.
    fn shelve_finished(&mut self, games: &mut [Kept]) {
        for Kept { file, summary, .. } in games {
            let misfiled = file.place == Place::Open
                && file.id != self.game.id()
                && summary.as_ref().is_some_and(|game| game.finished);
            if misfiled && self.relocate(*file, Place::Finished).is_ok() {
                file.place = Place::Finished;
            }
        }
    }

    fn relocate(&mut self, file: GameFile, place: Place) -> Result<()> {
        self.shelf.relocate(file, place)?;
        self.count_unfinished();
        self.announce(Change::Status);
        Ok(())
    }

    fn shelved(&self, id: GameId) -> Result<GameFile> {
        let found = self.shelf.files().into_iter().find(|file| file.id == id);
        found.filter(|_| id != self.game.id()).ok_or(AppError::Stale)
    }
}

impl Kept {
    fn matches(&self, query: LibraryQuery) -> bool {
        let summary = self.summary.as_ref();
        let finished = summary.map_or(self.file.place == Place::Finished, |game| game.finished);
        let in_section = match (query.section, self.file.place == Place::Deleted) {
            (Section::Deleted, deleted) => deleted,
            (_, true) => false,
            (Section::All, _) => true,
            (Section::Unfinished, _) => !finished,
            (Section::Finished, _) => finished,
        };
        let played_in = |profile| summary.is_some_and(|game| game.seat_of(profile).is_some());
        in_section && query.profile.is_none_or(played_in)
    }
}
