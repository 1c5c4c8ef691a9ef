//! Who may ask the coach.

use rules::Position;

use super::Session;
use crate::error::{AppError, Result};
use crate::view::Turn;

impl Session {
    /// The position, if the player to move may have help with it.
    pub fn position_for_coach(&self, turn: Turn) -> Result<Position> {
        self.expect_person(turn)?;
        let position = self.game.record().game().position();
        let allowed = position.turn().is_some_and(|player| self.help()[usize::from(player)]);
        if allowed { Ok(position.clone()) } else { Err(AppError::HelpOff) }
    }

    /// Between people, help is agreed for each. Someone who plays only computers always has it.
    pub(super) fn help(&self) -> Vec<bool> {
        let seats = self.game.record().seats();
        let alone = seats.iter().filter(|seat| seat.computer.is_none()).count() == 1;
        seats
            .iter()
            .map(|seat| !self.in_classroom() && seat.computer.is_none() && (seat.help || alone))
            .collect()
    }
}
