//! What happens to a tournament: its draw, results, corrections, absences and late entries.

use record::{LoadError, MAX_NAME_LENGTH};
use serde::Deserialize;
use specta::Type;
use store::Millis;

use super::{
    Entrant, GameOutcome, GameResult, MOST_ENTRANTS, MOST_SWISS_ROUNDS, Pairing, Round, Slot,
    System, Tournament, Who,
};
use crate::error::{AppError, Result, TournamentFault};
use crate::view::Size;

#[derive(Clone, Debug, Deserialize, Type)]
pub struct TournamentPlan {
    pub name: String,
    pub system: System,
    pub boxes: Size,
    pub fair: bool,
    pub entrants: Vec<Who>,
}

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TournamentEdit {
    /// Enters, corrects or clears a result. `players` guards against a list that has changed since.
    Result {
        round: u32,
        index: u32,
        players: [u32; 2],
        outcome: Option<GameOutcome>,
    },
    /// All at once, so that those who are left are paired only once.
    Attendance {
        away: Vec<u32>,
        back: Vec<u32>,
    },
    Join {
        who: Who,
    },
    /// Pairs the last round afresh, if none of its games has begun.
    PairAgain,
}

impl Tournament {
    /// The entrants are in the order of the draw.
    pub(crate) fn new(plan: TournamentPlan, entrants: Vec<Entrant>) -> Result<Tournament> {
        let TournamentPlan { name, mut system, boxes, fair, .. } = plan;
        boxes.checked()?;
        check_name(&name)?;
        if let System::Swiss { rounds } = &mut system {
            *rounds = (*rounds).clamp(1, MOST_SWISS_ROUNDS);
        }
        let name = name.trim().into();
        let (rounds, draw, forfeits, set_aside) = Default::default();
        let mut tournament = Tournament {
            name,
            system,
            boxes,
            fair,
            entrants: Vec::new(),
            rounds,
            draw,
            forfeits,
            set_aside,
        };
        entrants.into_iter().try_for_each(|entrant| tournament.enter(entrant))?;
        if tournament.entrants.len() < 2 {
            return Err(TournamentFault::TooFew.into());
        }
        tournament.follow_attendance();
        Ok(tournament)
    }

    pub(crate) fn set_result(&mut self, slot: Slot, result: GameResult) {
        if let Some(pairing) = self.pairing(slot).cloned() {
            self.replace(slot, Pairing { result: Some(result), ..pairing });
        }
    }

    /// The game is to be played afresh.
    pub(crate) fn clear_result(&mut self, slot: Slot, at: Millis) {
        if let Some(&Pairing { players, .. }) = self.pairing(slot) {
            self.forfeits.retain(|(round, player)| *round != slot.0 || !players.contains(player));
            self.replace(slot, Pairing { cleared: at, ..Pairing::new(players) });
        }
    }

    pub(super) fn replace(&mut self, (round, index): Slot, pairing: Pairing) {
        self.rounds[round].pairings[index] = pairing;
        self.go_on();
    }

    pub(crate) fn take_attendance(&mut self, away: &[u32], back: &[u32], at: Millis) -> Result<()> {
        for (listed, is_absent) in [(away, true), (back, false)] {
            for &index in listed {
                let entrant = self.entrants.get_mut(index as usize).ok_or(AppError::Stale)?;
                (entrant.is_absent, entrant.marked) = (is_absent, at);
            }
        }
        back.iter().for_each(|&it| self.undo_forfeit(it as usize));
        self.follow_attendance();
        Ok(())
    }

    pub(crate) fn join(&mut self, entrant: Entrant) -> Result<()> {
        if !self.takes_entries() {
            return Err(TournamentFault::TooLate.into());
        }
        self.enter(entrant)?;
        self.follow_attendance();
        Ok(())
    }

    pub(super) fn takes_entries(&self) -> bool {
        self.system != System::Knockout || (self.is_in_first_round() && !self.is_over())
    }

    pub(crate) fn can_pair_again(&self) -> bool {
        self.system != System::Knockout && self.rounds.last().is_some_and(Round::is_untouched)
    }

    pub(crate) fn pair_again(&mut self) {
        if self.can_pair_again() {
            self.rounds.pop();
            let round = self.next_round();
            self.rounds.extend(round);
        }
    }

    pub(super) fn enter(&mut self, entrant: Entrant) -> Result<()> {
        check_name(&entrant.name)?;
        if self.entrants.iter().any(|other| other.who == entrant.who) {
            return Err(TournamentFault::AlreadyIn.into());
        }
        if self.entrants.len() == MOST_ENTRANTS {
            return Err(TournamentFault::TooMany { most: MOST_ENTRANTS as u32 }.into());
        }
        self.entrants.push(entrant);
        Ok(())
    }

    /// Pairs the next round once every game has its result.
    pub(super) fn go_on(&mut self) {
        if self.system == System::Knockout {
            return self.follow_draw();
        }
        while self.next_game().is_none()
            && let Some(round) = self.next_round()
        {
            self.rounds.push(round);
        }
        let mut last = self.rounds.last().into_iter().flat_map(|round| &round.pairings);
        if !last.all(|it| self.stands(it)) {
            self.follow_attendance();
        }
    }
}

fn check_name(name: &str) -> Result<()> {
    if name.chars().count() > MAX_NAME_LENGTH as usize {
        return Err(AppError::BadSetup {
            cause: LoadError::NameTooLong { player: 1, limit: MAX_NAME_LENGTH },
        });
    }
    Ok(())
}
