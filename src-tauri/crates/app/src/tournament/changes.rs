//! What happens to a tournament: its draw, results, corrections, absences and late entries.

use record::{LoadError, MAX_NAME_LENGTH};
use serde::Deserialize;
use specta::Type;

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
    Attendance {
        entrant: u32,
        is_absent: bool,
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
        let mut tournament =
            Tournament { name, system, boxes, fair, entrants: Vec::new(), rounds: Vec::new() };
        entrants.into_iter().try_for_each(|entrant| tournament.enter(entrant))?;
        if tournament.entrants.len() < 2 {
            return Err(TournamentFault::TooFew.into());
        }
        tournament.go_on();
        Ok(tournament)
    }

    pub(crate) fn set_result(&mut self, slot @ (round, index): Slot, result: Option<GameResult>) {
        let Some(before) = self.pairing(slot).cloned() else { return };
        let pairing = &mut self.rounds[round].pairings[index];
        pairing.result = result;
        // Cleared, it is to be played afresh.
        pairing.game = result.and(pairing.game);
        let outcome = |result: Option<GameResult>| result.map(|it| it.outcome);
        if self.system == System::Knockout && outcome(result) != outcome(before.result) {
            self.redraw_after(slot);
        }
        self.go_on();
    }

    pub(crate) fn set_absent(&mut self, entrant: usize, is_absent: bool) -> Result<()> {
        self.entrants.get_mut(entrant).ok_or(AppError::Stale)?.is_absent = is_absent;
        self.follow_attendance();
        Ok(())
    }

    pub(crate) fn join(&mut self, entrant: Entrant) -> Result<()> {
        if self.system == System::Knockout && (self.rounds.len() > 1 || self.is_over()) {
            return Err(TournamentFault::TooLate.into());
        }
        self.enter(entrant)?;
        self.follow_attendance();
        Ok(())
    }

    pub(crate) fn can_pair_again(&self) -> bool {
        self.rounds.last().is_some_and(Round::is_untouched)
    }

    pub(crate) fn pair_again(&mut self) {
        if self.can_pair_again() {
            self.rounds.pop();
            let round = self.next_round();
            self.rounds.extend(round);
        }
    }

    /// Takes the results that another copy has of the same games, where they are the later.
    pub(crate) fn take_results(&mut self, other: &Tournament) {
        for (slot, theirs) in other.slots() {
            let time = |it: &Pairing| it.result.map(|result| result.at);
            if self
                .pairing(slot)
                .is_some_and(|own| own.players == theirs.players && time(own) < time(theirs))
            {
                self.rounds[slot.0].pairings[slot.1].game = theirs.game;
                self.set_result(slot, theirs.result);
            }
        }
    }

    fn enter(&mut self, entrant: Entrant) -> Result<()> {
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
        if self.next_game().is_none() {
            let round = self.next_round();
            self.rounds.extend(round);
        }
    }

    /// In a knockout a tie is played again, and another winner changes the later rounds. Those
    /// games of theirs that come about again are kept.
    fn redraw_after(&mut self, (number, index): Slot) {
        let later = self.rounds.split_off(number + 1);
        let pairings = &mut self.rounds[number].pairings;
        let changed = pairings[index].clone();
        let mut places = 0..;
        pairings.retain(|it| places.next() <= Some(index) || !it.is_between(changed.players));
        if changed.result.is_some_and(|it| it.outcome == GameOutcome::Tie) {
            pairings.insert(index + 1, Pairing::new([changed.players[1], changed.players[0]]));
        }
        for old in later {
            let Some(mut round) = self.next_game().is_none().then(|| self.next_round()).flatten()
            else {
                break;
            };
            let as_played = |new: Pairing| {
                let played: Vec<_> =
                    old.pairings.iter().filter(|it| it.is_between(new.players)).cloned().collect();
                if played.is_empty() { vec![new] } else { played }
            };
            round.pairings = round.pairings.into_iter().flat_map(as_played).collect();
            self.rounds.push(round);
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
