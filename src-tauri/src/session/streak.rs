//! Runs of wins or losses by one person against one computer.

use record::Level;
use serde::{Deserialize, Serialize};

use super::Session;
use crate::view::GameId;

const RUN_BEFORE_OFFER: i32 = 3;

#[derive(Default, Serialize, Deserialize)]
pub struct Streak {
    level: Level,
    /// Wins in a row, or losses if it is negative.
    run: i32,
    /// The last game counted, so that taking back its end does not count it twice.
    game: GameId,
}

impl Session {
    pub(super) fn count_result(&mut self) {
        let game = self.game.id();
        let Some((level, result)) = self.duel_result().filter(|_| self.streak.get().game != game)
        else {
            return;
        };
        // A run that is forgotten costs only an offer.
        let _ = self.streak.update(|streak| {
            let continues = streak.level == level && streak.run.signum() == result;
            *streak = Streak {
                level,
                run: if continues { streak.run.saturating_add(result) } else { result },
                game,
            };
        });
    }

    pub(super) fn suggested_level(&self) -> Option<Level> {
        let (level, result) = self.duel_result()?;
        let streak = self.streak.get();
        let earned =
            streak.game == self.game.id() && streak.run.saturating_mul(result) >= RUN_BEFORE_OFFER;
        let next = (level as usize).checked_add_signed(result as isize).filter(|_| earned)?;
        Level::ALL.get(next).copied()
    }

    /// For a finished game of a person and a computer: its level, and 1, 0 or -1 for the person.
    fn duel_result(&self) -> Option<(Level, i32)> {
        let record = self.game.record();
        let position = record.game().position();
        let ([first, second], [a, b], None) = (record.seats(), position.scores(), position.turn())
        else {
            return None;
        };
        match (first.computer, second.computer) {
            (None, Some(level)) => Some((level, a.cmp(b) as i32)),
            (Some(level), None) => Some((level, b.cmp(a) as i32)),
            _ => None,
        }
    }
}
