//! Moves and take-backs.

use rules::Line;

use super::Session;
use crate::chance;
use crate::error::{AppError, Result};
use crate::storage::Step;
use crate::view::{Change, Move, Turn};

impl Session {
    pub fn make_move(&mut self, turn: Turn, line: Line) -> Result<()> {
        self.expect_person(turn)?;
        self.draw(&[line])
    }

    /// The clock has run out: any line that the rules allow is drawn for the player.
    pub fn time_up(&mut self, turn: Turn) -> Result<()> {
        self.expect_person(turn)?;
        let record = self.game.record();
        let lines: Vec<Line> = record.game().position().legal_lines().collect();
        let index = (chance::number() as usize).checked_rem(lines.len());
        let index = index.filter(|_| record.clock().is_some()).ok_or(AppError::Stale)?;
        self.draw(&[lines[index]])
    }

    pub fn allow_take_backs(&mut self, turn: Turn) -> Result<()> {
        self.expect_no_decision_since(turn)?;
        self.expect_open_to_take_backs()?;
        self.game.apply(Step::AllowTakeBacks)?;
        self.announce(Change::Status);
        Ok(())
    }

    /// Takes back the last line that a person drew, and the computer's lines since.
    pub fn undo(&mut self, turn: Turn) -> Result<()> {
        self.expect_no_decision_since(turn)?;
        self.expect_open_to_take_backs()?;
        if !self.game.record().take_backs() {
            return Err(AppError::TakeBacksOff);
        }
        let count = self.turn().move_count - self.last_decision().ok_or(AppError::NothingToUndo)?;
        for _ in 0..count {
            self.game.apply(Step::Undo)?;
        }
        self.computer.finishing = false;
        self.announce(Change::TookBack { count });
        self.prompt_computer();
        Ok(())
    }

    /// Plays a person's next line again, and the computer's answer to it.
    pub fn redo(&mut self, turn: Turn) -> Result<()> {
        self.expect_person(turn)?;
        self.expect_open_to_take_backs()?;
        let mut ahead = self.game.record().game().clone();
        let mut lines = vec![ahead.redo().ok_or(AppError::NothingToRedo)?.line()];
        while let Some(answer) = ahead.redo().filter(|next| self.level_of(next.player()).is_some())
        {
            lines.push(answer.line());
        }
        self.draw(&lines)
    }

    /// The journal has each line before anyone hears of it, so what was shown is never lost.
    pub(super) fn draw(&mut self, lines: &[Line]) -> Result<()> {
        let mut moves = Vec::new();
        for &line in lines {
            moves.extend(self.game.apply(Step::Play(line))?.map(Move::from));
        }
        self.count_result();
        self.announce(Change::Played { moves });
        self.prompt_computer();
        Ok(())
    }

    pub(super) fn turn(&self) -> Turn {
        Turn { game: self.game.id(), move_count: self.game.record().game().moves().len() as u32 }
    }

    /// The index of the last move that a person made.
    pub(super) fn last_decision(&self) -> Option<u32> {
        let moves = self.game.record().game().moves();
        let index = moves.iter().rposition(|played| self.level_of(played.player()).is_none())?;
        Some(index as u32)
    }

    pub(super) fn is_open_to_take_backs(&self) -> bool {
        !self.in_classroom() && !self.game.is_sealed
    }

    fn expect_open_to_take_backs(&self) -> Result<()> {
        if self.is_open_to_take_backs() { Ok(()) } else { Err(AppError::TakeBacksOff) }
    }

    pub(super) fn expect_person(&self, turn: Turn) -> Result<()> {
        if turn != self.turn() {
            return Err(AppError::Stale);
        }
        self.computer_to_move().map_or(Ok(()), |_| Err(AppError::ComputersTurn))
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
