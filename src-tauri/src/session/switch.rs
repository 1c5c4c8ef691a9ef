//! Putting another game on the board, and the list of those that wait.

use std::mem;

use super::Session;
use crate::error::{AppError, Result};
use crate::storage::Autosaved;
use crate::view::{Change, GameId, Setup, UnfinishedGame};

impl Session {
    /// Starts a new game; with no set-up, a rematch of this one.
    pub fn reset(&mut self, setup: Option<Setup>) -> Result<()> {
        let record = match setup {
            Some(setup) => setup.into_record().map_err(|cause| AppError::BadSetup { cause })?,
            None => self.game.record().rematch(),
        };
        let game = self.shelf.add(record, None);
        self.switch_to(game);
        Ok(())
    }

    /// The latest played comes first.
    pub fn unfinished_games(&self) -> Vec<UnfinishedGame> {
        self.waiting().rev().map(|id| self.shelf.describe(id)).collect()
    }

    pub fn resume(&mut self, id: GameId) -> Result<()> {
        self.expect_waiting(id)?;
        let (game, warning) = self.shelf.take(id)?;
        self.problem = warning;
        self.switch_to(game);
        Ok(())
    }

    pub fn discard(&mut self, id: GameId) -> Result<()> {
        self.expect_waiting(id)?;
        self.shelf.remove(id)?;
        self.count_unfinished();
        self.announce(Change::Status);
        Ok(())
    }

    pub(super) fn switch_to(&mut self, game: Autosaved) {
        self.shelf.put_away(mem::replace(&mut self.game, game));
        self.count_unfinished();
        self.announce(Change::Replaced);
        self.computer.hurry = Default::default();
        self.prompt_computer();
    }

    pub(super) fn count_unfinished(&mut self) {
        self.unfinished = self.waiting().count() as u32;
    }

    fn waiting(&self) -> impl DoubleEndedIterator<Item = GameId> {
        self.shelf.ids().into_iter().filter(|&id| id != self.game.id())
    }

    fn expect_waiting(&self, id: GameId) -> Result<()> {
        if self.waiting().any(|waiting| waiting == id) { Ok(()) } else { Err(AppError::Stale) }
    }
}
