//! When the computer is asked to move, and which of its answers count.

use std::time::{Duration, Instant};

use engine::Cancel;
use record::Level;
use rules::{Line, Player};

use super::Session;
use crate::error::{AppError, Result};
use crate::thinking::Question;
use crate::view::{Change, Turn};

/// Time for a child to see one move before the next.
const PAUSE: Duration = Duration::from_millis(700);
/// Each box of a chain comes this much sooner than the one before.
const QUICKENING: f32 = 0.8;
const SHORTEST_PAUSE: Duration = Duration::from_millis(16);
/// Who plays for people in a decided game: sensible, and never slow.
const STAND_IN: Level = Level::Strong;

pub struct Computer {
    think: Box<dyn FnMut(Question)>,
    /// The number of the only question whose answer may be played.
    ticket: u64,
    cancel: Cancel,
    pub hurry: Cancel,
    /// It plays every seat until this game ends.
    pub finishing: bool,
}

impl Computer {
    pub fn new(think: impl FnMut(Question) + 'static) -> Computer {
        Computer {
            think: Box::new(think),
            ticket: 0,
            cancel: Cancel::default(),
            hurry: Cancel::default(),
            finishing: false,
        }
    }
}

impl Session {
    pub fn computer_moved(&mut self, ticket: u64, lines: &[Line]) {
        if ticket == self.computer.ticket
            && let Err(error) = self.draw(lines)
        {
            self.set_problem(Some(error));
        }
    }

    /// No pauses until a person is to move.
    pub fn skip_ahead(&mut self) {
        if self.computer_to_move().is_some() {
            self.computer.hurry.cancel();
        }
    }

    /// Draws the rest of a decided game at once.
    pub fn finish(&mut self, turn: Turn) -> Result<()> {
        if turn.game != self.game.id() || !self.can_finish() {
            return Err(AppError::Stale);
        }
        self.computer.finishing = true;
        self.computer.hurry.cancel();
        self.announce(Change::Status);
        self.prompt_computer();
        Ok(())
    }

    pub(super) fn can_finish(&self) -> bool {
        let position = self.game.record().game().position();
        self.settings.get().offer_finish
            && !self.computer.finishing
            && position.turn().is_some()
            && position.is_decided()
    }

    /// Follows every change of position: ends any thinking, and starts anew if a computer is to move.
    pub(super) fn prompt_computer(&mut self) {
        self.computer.cancel.cancel();
        self.computer.ticket += 1;
        if self.computer_to_move().is_none() {
            self.computer.hurry = Cancel::default();
            return;
        }
        let question = Question {
            ticket: self.computer.ticket,
            position: self.game.record().game().position().clone(),
            levels: (0..self.game.record().game().setup().players())
                .map(|player| self.moves_for(player))
                .collect(),
            not_before: Instant::now() + self.pause(),
            cancel: Cancel::default(),
            hurry: self.computer.hurry.clone(),
        };
        self.computer.cancel = question.cancel.clone();
        (self.computer.think)(question);
    }

    pub(super) fn level_of(&self, player: Player) -> Option<Level> {
        self.game.record().seats()[usize::from(player)].computer
    }

    pub(super) fn computer_to_move(&self) -> Option<Level> {
        self.moves_for(self.game.record().game().position().turn()?)
    }

    fn moves_for(&self, player: Player) -> Option<Level> {
        if self.computer.finishing { Some(STAND_IN) } else { self.level_of(player) }
    }

    pub(super) fn pause(&self) -> Duration {
        let boxes_so_far = if self.goes_again() { self.last_turn_length() } else { 0 };
        PAUSE.mul_f32(QUICKENING.powi(boxes_so_far as i32)).max(SHORTEST_PAUSE)
    }
}
