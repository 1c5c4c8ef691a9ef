//! Putting another game on the board.

use std::mem;

use record::{Record, notation};
use rules::Line;

use super::Session;
use crate::error::{AppError, Result};
use crate::storage::{Autosaved, Source};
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
    pub fn play_on(&mut self, setup: Setup, lines: &[Line]) -> Result<()> {
        let record = setup.into_record().map_err(|cause| AppError::BadSetup { cause })?;
        let mut record = record.for_practice();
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
        self.bring(record, None);
        Ok(())
    }

    /// Puts a game from outside on the board. Bringing it again makes no copy in the library.
    pub(super) fn bring(&mut self, record: Record, source: Option<Source>) {
        if record == *self.game.record() {
            self.game.set_source(source);
            return self.announce(Change::Status);
        }
        let game = match self.twin_of(&record).and_then(|file| self.shelf.take(file).ok()) {
            Some((mut twin, _)) => {
                twin.set_source(source);
                twin
            }
            None => self.shelf.add(record, source),
        };
        self.switch_to(game);
    }

    pub(super) fn switch_to(&mut self, game: Autosaved) {
        self.shelf.put_away(mem::replace(&mut self.game, game));
        self.count_unfinished();
        (self.computer.hurry, self.computer.finishing) = Default::default();
        self.announce(Change::Replaced);
        self.prompt_computer();
    }
}
