//! Mending the round under way when someone leaves, comes back or joins.

use serde::Serialize;
use specta::Type;

use super::{Pairing, Round, System, Tournament};
use crate::error::Result;

/// What a change of attendance would do that coming back does not undo.
#[derive(Debug, Default, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AttendanceEffects {
    /// A game that has been set out would not count.
    pub drops_game: bool,
    /// The round would end without a game that could not be played later.
    pub closes_round: bool,
}

impl Tournament {
    pub(crate) fn effects_of(&self, away: &[u32], back: &[u32]) -> Result<AttendanceEffects> {
        let mut after = self.clone();
        after.take_attendance(away, back, 0)?;
        let is_kept = |game| after.pairings().any(|it| it.game == Some(game));
        let has_closed =
            |(before, after): (&Round, &Round)| before.is_under_way() && !after.is_under_way();
        Ok(AttendanceEffects {
            drops_game: !self.pairings().filter_map(|it| it.game).all(is_kept),
            closes_round: !matches!(self.system, System::AllPlayAll { .. })
                && self.rounds.iter().zip(&after.rounds).any(has_closed),
        })
    }

    /// Games may be under way on paper, so only those who have no opponent now are paired anew. A
    /// round that has not begun is all paired again if that would go badly.
    pub(super) fn follow_attendance(&mut self) {
        if self.system == System::Knockout {
            self.draw_for_attendance();
            return self.follow_draw();
        }
        let Some(mut round) = self.rounds.pop_if(|it| it.is_under_way()) else {
            return self.go_on();
        };
        let (present, was_untouched) = (self.present(), round.is_untouched());
        round.pairings.retain(|it| self.stands(it));

        let is_free = |player: &usize| !round.pairings.iter().any(|it| it.players.contains(player));
        let added = self.round_for(&Vec::from_iter(present.into_iter().filter(is_free)));
        let starts_afresh = was_untouched && self.goes_badly(&added);
        round.pairings.extend(added.pairings);
        round.byes = added.byes;
        let round = if starts_afresh { self.next_round() } else { Some(round) };
        self.rounds.extend(round.filter(|it| !it.pairings.is_empty()));
        self.go_on();
    }

    /// It has been played, or can be.
    pub(super) fn stands(&self, pairing: &Pairing) -> bool {
        pairing.result.is_some() || pairing.players.iter().all(|&it| !self.entrants[it].is_absent)
    }

    fn goes_badly(&self, added: &Round) -> bool {
        if matches!(self.system, System::AllPlayAll { .. }) {
            return added.byes.len() > 1;
        }
        let meetings = self.meetings();
        added.pairings.iter().any(|it| meetings[it.players[0]][it.players[1]] > 0)
            || added.byes.iter().any(|&it| self.byes_of(it) > 0)
    }
}
