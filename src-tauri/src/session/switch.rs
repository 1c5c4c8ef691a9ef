//! Putting another game on the board, and the list of those that wait.

use std::mem;

use record::notation;
use rules::Line;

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

    /// Starts a new game from a position. The game that it came from is kept, even if it is over.
    pub fn play_on(&mut self, setup: Setup, lines: &[Line]) -> Result<()> {
        let mut record = setup.into_record().map_err(|cause| AppError::BadSetup { cause })?;
        for &line in lines {
            record.play(line)?;
        }
        let game = self.shelf.add(record, None);
        self.swap(game, self.game.has_begun());
        Ok(())
    }

    pub fn as_text(&self) -> String {
        notation::write_game(self.game.record().game())
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        let grid = self.game.record().game().setup().grid();
        let record =
            notation::parse_pasted(text, grid).map_err(|cause| AppError::BadPaste { cause })?;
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
        let unfinished = self.game.record().game().position().turn().is_some();
        self.swap(game, unfinished && self.game.has_begun());
    }

    fn swap(&mut self, game: Autosaved, keep_old: bool) {
        let old = mem::replace(&mut self.game, game);
        if keep_old {
            self.shelf.keep(old)
        } else {
            self.shelf.forget(old)
        }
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
