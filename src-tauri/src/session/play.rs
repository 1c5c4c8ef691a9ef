//! Moves and take-backs.

use rules::Line;

use super::Session;
use crate::error::{AppError, Result};
use crate::storage::Step;
use crate::view::{Change, Turn};

impl Session {
    pub fn make_move(&mut self, turn: Turn, line: Line) -> Result<()> {
        self.expect(turn)?;
        self.apply(Step::Play(line))
    }

    pub fn allow_take_backs(&mut self, turn: Turn) -> Result<()> {
        self.expect(turn)?;
        self.apply(Step::AllowTakeBacks)
    }

    pub fn undo(&mut self, turn: Turn) -> Result<()> {
        self.expect(turn)?;
        if !self.game.record().take_backs() {
            return Err(AppError::TakeBacksOff);
        }
        self.apply(Step::Undo)
    }

    pub fn redo(&mut self, turn: Turn) -> Result<()> {
        self.expect(turn)?;
        let next = self.game.record().game().undone().next();
        self.apply(Step::Play(next.ok_or(AppError::NothingToRedo)?))
    }

    pub(super) fn turn(&self) -> Turn {
        Turn { game: self.game.id(), move_count: self.game.record().game().moves().len() as u32 }
    }

    fn expect(&self, turn: Turn) -> Result<()> {
        if turn == self.turn() { Ok(()) } else { Err(AppError::Stale) }
    }

    /// The journal has the step before anyone hears of it, so what was shown is never lost.
    fn apply(&mut self, step: Step) -> Result<()> {
        let change = match (step, self.game.apply(step)?) {
            (Step::Play(_), Some(played)) => Change::Played { played: played.into() },
            (Step::Undo, _) => Change::TookBack,
            _ => Change::Status,
        };
        self.announce(change);
        Ok(())
    }
}
