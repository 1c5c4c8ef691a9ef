//! Runs of wins or losses by one person against one computer.

use record::{Level, ProfileId};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::library::{Duel, GameKey, Summary};

const RUN_BEFORE_OFFER: i32 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Streak {
    level: Level,
    profile: Option<ProfileId>,
    /// Wins in a row, or losses if it is negative.
    run: i32,
    /// The last game counted, so that taking back its end does not count it twice.
    game: GameKey,
}

impl Session {
    pub(super) fn count_result(&mut self) {
        let game = self.game.entry().key;
        let Some(Duel { level, profile, result }) =
            self.duel().filter(|_| self.streak.get().game != game)
        else {
            return;
        };
        // A run that is forgotten costs only an offer.
        let _ = self.streak.update(|streak| {
            let continues =
                (streak.level, streak.profile) == (level, profile) && streak.run.signum() == result;
            *streak = Streak {
                level,
                profile,
                run: if continues { streak.run.saturating_add(result) } else { result },
                game,
            };
        });
    }

    pub(super) fn suggested_level(&self) -> Option<Level> {
        let Duel { level, result, .. } = self.duel()?;
        let streak = self.streak.get();
        let earned = streak.game == self.game.entry().key
            && streak.run.saturating_mul(result) >= RUN_BEFORE_OFFER;
        let next = (level as usize).checked_add_signed(result as isize).filter(|_| earned)?;
        Level::ALL.get(next).copied()
    }

    fn duel(&self) -> Option<Duel> {
        let record = self.game.record();
        record
            .game()
            .position()
            .turn()
            .is_none()
            .then(|| Summary::of(self.game.entry().key, record).duel())?
    }
}
