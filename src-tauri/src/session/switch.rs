//! Putting another game on the board.

use std::mem;

use record::notation;
use rules::Line;

use super::Session;
use crate::error::{AppError, Result};
use crate::storage::Autosaved;
use crate::view::{Change, Setup};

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

    /// Starts a new game from a position. It is practice, so it counts for no record or match.
    pub fn play_on(&mut self, mut setup: Setup, lines: &[Line]) -> Result<()> {
        setup.series = None;
        setup.players.iter_mut().for_each(|seat| seat.profile = None);
        let mut record = setup.into_record().map_err(|cause| AppError::BadSetup { cause })?;
        for &line in lines {
            record.play(line)?;
        }
        let game = self.shelf.add(record, None);
        self.switch_to(game);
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

    pub(super) fn switch_to(&mut self, game: Autosaved) {
        self.shelf.put_away(mem::replace(&mut self.game, game));
        self.count_unfinished();
        (self.computer.hurry, self.computer.finishing) = Default::default();
        self.announce(Change::Replaced);
        self.prompt_computer();
    }
}
