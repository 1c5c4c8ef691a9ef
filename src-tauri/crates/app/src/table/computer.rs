//! When the computer is asked to move, and which of its answers count.

use std::time::Duration;

use engine::Cancel;
use record::Character;
use rules::{Line, Player};

use super::Table;
use crate::error::{AppError, Result};
use crate::thinking::{Question, SEARCHER};
use crate::view::{Change, Turn};

/// Time for a child to see one move before the next.
const PAUSE: Duration = Duration::from_millis(700);
/// Each box of a chain comes this much sooner than the one before.
const QUICKENING: f32 = 0.8;
const SHORTEST_PAUSE: Duration = Duration::from_millis(16);
/// Who plays for people in a decided game: sensible, and never slow.
const STAND_IN: Character = Character::Cat;

#[derive(Default)]
pub(super) struct Computer {
    /// The number of the only question whose answer may be played.
    ticket: u64,
    /// It waits until the position that it asks about has been stored and shown.
    unsent: Option<Question>,
    cancel: Cancel,
    hurry: Cancel,
    /// It plays every seat until this game ends.
    is_finishing: bool,
}

impl Computer {
    pub fn calm_down(&mut self) {
        (self.hurry, self.is_finishing) = Default::default();
    }
}

impl Table {
    pub fn take_question(&mut self) -> Option<Question> {
        self.computer.unsent.take()
    }

    pub fn computer_moved(&mut self, ticket: u64, lines: &[Line]) -> Result<Change> {
        if ticket == self.computer.ticket { self.draw(lines) } else { Err(AppError::Stale) }
    }

    /// No pauses until a person is to move.
    pub fn skip_ahead(&self) {
        if self.computer_to_move().is_some() {
            self.computer.hurry.cancel();
        }
    }

    /// Draws the rest of a decided game at once.
    pub fn finish(&mut self, turn: Turn) -> Result<Change> {
        if turn.game != self.turn().game || !self.can_finish() {
            return Err(AppError::Stale);
        }
        self.computer.is_finishing = true;
        self.computer.hurry.cancel();
        self.ask_computer();
        Ok(Change::Status)
    }

    pub fn can_finish(&self) -> bool {
        self.offers_finish
            && !self.computer.is_finishing
            && !self.is_over()
            && self.position().is_decided()
    }

    pub fn computer_to_move(&self) -> Option<Character> {
        self.moves_for(self.position().turn()?)
    }

    /// Ends any thinking, and starts anew if a computer is to move or may ponder.
    pub(super) fn ask_computer(&mut self) {
        self.computer.cancel.cancel();
        self.computer.ticket += 1;
        self.computer.unsent = None;
        if self.computer_to_move().is_none() {
            self.computer.hurry = Cancel::default();
            if !self.may_ponder() {
                return;
            }
        }
        self.computer.cancel = Cancel::default();
        let players = 0..self.record().game().setup().players();
        self.computer.unsent = Some(Question {
            ticket: self.computer.ticket,
            position: self.position().clone(),
            characters: players.map(|player| self.moves_for(player)).collect(),
            pause: self.pause(),
            cancel: self.computer.cancel.clone(),
            hurry: self.computer.hurry.clone(),
        });
    }

    fn may_ponder(&self) -> bool {
        let is_duel = self.record().game().setup().players() == 2;
        let waits = |person: Player| self.moves_for(1 - person) == Some(SEARCHER);
        is_duel && self.position().turn().is_some_and(waits)
    }

    fn moves_for(&self, player: Player) -> Option<Character> {
        if self.computer.is_finishing { Some(STAND_IN) } else { self.record().character(player) }
    }

    fn pause(&self) -> Duration {
        let boxes_so_far = if self.goes_again() { self.last_turn_length() } else { 0 };
        PAUSE.mul_f32(QUICKENING.powi(boxes_so_far as i32)).max(SHORTEST_PAUSE)
    }
}
