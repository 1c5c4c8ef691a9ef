//! The games that are kept: listing, resuming and deleting them.

use record::Record;
use store::{Filing, Game, Place, StoredGame};

use crate::App;
use crate::error::{AppError, Result};
use crate::library::{self, EntryPage, LibraryPage, LibraryQuery, matches};
use crate::view::{Change, GameId};

impl App {
    pub fn list_games(&mut self, query: LibraryQuery) -> Result<LibraryPage> {
        self.storage.read(|tables| library::games(tables, query, self.table.game().filing.key))
    }

    pub fn list_entries(&mut self, query: LibraryQuery) -> Result<EntryPage> {
        self.storage.read(|tables| library::entries(tables, query, self.table.game().filing.key))
    }

    /// A kept game, for a review that leaves the board as it is.
    pub fn kept_record(&mut self, id: GameId) -> Result<Record> {
        if id == self.table.turn().game {
            return Ok(self.table.record().clone());
        }
        Ok(self.readable(id)?.record)
    }

    pub fn resume(&mut self, id: GameId) -> Result<()> {
        let game = self.readable(id)?;
        self.problem = None;
        self.set_out_new(game)
    }

    /// Like `resume`, but a match that is between two games goes on to the next.
    pub fn open_entry(&mut self, id: GameId) -> Result<()> {
        if id != self.table.turn().game {
            self.resume(id)?;
        }
        if self.table.is_over() && matches::is_waiting(self.table.record()) {
            self.rematch(id)?;
        }
        Ok(())
    }

    /// Moves a game to the deleted ones, from where `recover` brings it back.
    pub fn discard(&mut self, id: GameId) -> Result<()> {
        self.expect_unlocked()?;
        let game = self.off_board(id)?;
        self.relocate(&[game.filing], Place::Deleted)
    }

    pub fn recover(&mut self, id: GameId) -> Result<()> {
        let game = self.off_board(id)?;
        self.relocate(&[game.filing], Place::Kept)
    }

    /// The same, with all the games of its match.
    pub fn discard_entry(&mut self, id: GameId) -> Result<()> {
        self.expect_unlocked()?;
        let games = self.entry(id)?;
        self.relocate(&games, Place::Deleted)
    }

    pub fn recover_entry(&mut self, id: GameId) -> Result<()> {
        let games = self.entry(id)?;
        self.relocate(&games, Place::Kept)
    }

    pub fn erase_deleted(&mut self) -> Result<()> {
        self.expect_unlocked()?;
        self.storage.write(|tables| tables.erase_deleted())
    }

    fn relocate(&mut self, games: &[Filing], place: Place) -> Result<()> {
        for game in games {
            if game.key == self.table.game().filing.key {
                return Err(AppError::Stale);
            }
            self.storage.claim(game.key)?;
        }
        self.storage
            .write(|tables| games.iter().try_for_each(|game| tables.move_game(game.key, place)))?;
        games.iter().for_each(|game| self.storage.forget(game.key));
        self.refresh(Change::Status);
        Ok(())
    }

    fn entry(&mut self, id: GameId) -> Result<Vec<Filing>> {
        let game = self.off_board(id)?;
        let games = self.storage.read(|tables| tables.games_of_entry(&game.filing))?;
        Ok(games.into_iter().map(|game| game.filing).collect())
    }

    fn readable(&mut self, id: GameId) -> Result<Game> {
        self.off_board(id)?.readable().map_err(|cause| AppError::Resume { cause: cause.into() })
    }

    fn off_board(&mut self, id: GameId) -> Result<StoredGame> {
        if id == self.table.turn().game {
            return Err(AppError::Stale);
        }
        self.storage.read(|tables| tables.game(id))?.ok_or(AppError::Stale)
    }
}
