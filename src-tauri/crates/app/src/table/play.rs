//! Moves and take-backs.

use rules::Line;
use store::Step;

use super::Table;
use crate::error::{AppError, Result};
use crate::view::{Change, Move, Turn};

impl Table {
    pub fn make_move(&mut self, turn: Turn, line: Line) -> Result<Change> {
        self.expect_person(turn)?;
        let change = self.draw(&[line])?;
        self.clock.wind();
        Ok(change)
    }

    pub fn allow_take_backs(&mut self, turn: Turn) -> Result<Change> {
        self.expect_no_decision_since(turn)?;
        self.expect_open_to_take_backs()?;
        self.game.record.allow_take_backs();
        self.steps.push(Step::AllowTakeBacks);
        Ok(Change::Status)
    }

    /// Takes back the last line that a person drew, and the computer's lines since.
    pub fn undo(&mut self, turn: Turn) -> Result<Change> {
        self.expect_no_decision_since(turn)?;
        self.expect_open_to_take_backs()?;
        if !self.record().take_backs() {
            return Err(AppError::TakeBacksOff);
        }
        let count = self.turn().move_count - self.last_decision().ok_or(AppError::NothingToUndo)?;
        for _ in 0..count {
            self.game.record.undo();
            self.steps.push(Step::Undo);
        }
        self.computer.calm_down();
        self.position_changed();
        Ok(Change::TookBack { count })
    }

    /// Plays a person's next line again, and the computer's answer to it.
    pub fn redo(&mut self, turn: Turn) -> Result<Change> {
        self.expect_person(turn)?;
        self.expect_open_to_take_backs()?;
        let mut ahead = self.record().game().clone();
        let mut lines = vec![ahead.redo().ok_or(AppError::NothingToRedo)?.line()];
        while let Some(answer) = ahead.redo()
            && self.record().character(answer.player()).is_some()
        {
            lines.push(answer.line());
        }
        self.draw(&lines)
    }

    pub fn can_undo(&self) -> bool {
        self.is_open_to_take_backs() && self.last_decision().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.is_open_to_take_backs()
            && self.record().game().undone().len() > 0
            && self.computer_to_move().is_none()
    }

    /// Draws the lines up to the first that the rules refuse, and fails if that leaves none.
    pub(super) fn draw(&mut self, lines: &[Line]) -> Result<Change> {
        let mut moves = Vec::new();
        for &line in lines {
            match self.game.record.play(line) {
                Ok(played) => moves.push(Move::from(played)),
                Err(refusal) if moves.is_empty() => return Err(refusal.into()),
                Err(_) => break,
            }
            self.steps.push(Step::Play(line));
        }
        self.position_changed();
        Ok(Change::Played { moves })
    }

    pub(super) fn expect_person(&self, turn: Turn) -> Result<()> {
        if turn != self.turn() {
            return Err(AppError::Stale);
        }
        self.computer_to_move().map_or(Ok(()), |_| Err(AppError::ComputersTurn))
    }

    /// The index of the last move that a person made.
    fn last_decision(&self) -> Option<u32> {
        let moves = self.record().game().moves();
        let index =
            moves.iter().rposition(|played| self.record().character(played.player()).is_none())?;
        Some(index as u32)
    }

    fn is_open_to_take_backs(&self) -> bool {
        !self.in_classroom && !self.is_sealed
    }

    fn expect_open_to_take_backs(&self) -> Result<()> {
        if self.is_open_to_take_backs() { Ok(()) } else { Err(AppError::TakeBacksOff) }
    }

    /// The computer may have moved since `turn`: a take-back must work in the middle of its chain.
    fn expect_no_decision_since(&self, turn: Turn) -> Result<()> {
        let now = self.turn();
        let unchanged = self.last_decision().map_or(0, |index| index + 1)..=now.move_count;
        if turn.game == now.game && unchanged.contains(&turn.move_count) {
            Ok(())
        } else {
            Err(AppError::Stale)
        }
    }
}
