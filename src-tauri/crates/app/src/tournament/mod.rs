//! Tournaments: who meets whom in each round, and how they stand. An entrant is their index.

mod attendance;
mod bracket;
mod changes;
mod draw;
mod knockout;
mod matching;
mod merging;
mod pairing;
pub(crate) mod shelf;
mod standings;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;

use record::{Character, ProfileId};
use serde::{Deserialize, Serialize};
use specta::Type;
use store::{GameKey, Millis};

pub use self::attendance::AttendanceEffects;
pub use self::changes::{TournamentEdit, TournamentPlan};
pub use self::view::{TournamentCard, TournamentStatus, TournamentView, WaitingTournament};
use crate::view::Size;

pub const MOST_ENTRANTS: usize = 64;
pub const MOST_SWISS_ROUNDS: u8 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    pub(crate) name: String,
    pub(crate) system: System,
    pub(crate) boxes: Size,
    /// Each game gets head starts from its players' records.
    pub(crate) fair: bool,
    /// In the order of the draw, and then of joining.
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) rounds: Vec<Round>,
    /// A knockout's first round, pair by pair, with none for the other side of a bye. The winners
    /// of two neighbours meet in the next.
    #[serde(default)]
    pub(crate) draw: Vec<Option<usize>>,
    /// The round and the entrant of each knockout game that was lost by being away.
    #[serde(default)]
    pub(crate) forfeits: BTreeSet<(usize, usize)>,
    /// A knockout's games that a correction or an absence has taken away, in case they come back.
    #[serde(default)]
    pub(crate) set_aside: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum System {
    AllPlayAll { twice: bool },
    Knockout,
    Swiss { rounds: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entrant {
    pub who: Who,
    /// A profile's name on entering, for when the profile is gone.
    pub name: String,
    /// They are not paired while this lasts.
    pub is_absent: bool,
    /// When they were last marked as away or back.
    #[serde(default)]
    pub marked: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Who {
    Profile { id: ProfileId },
    Character { character: Character },
    Guest { name: String },
}

/// Whoever is in neither list was absent, out, or yet to join.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub pairings: Vec<Pairing>,
    pub byes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    /// The first of them starts.
    pub players: [usize; 2],
    /// Once it has been set out in the app.
    pub game: Option<GameKey>,
    pub result: Option<GameResult>,
    /// When its result was last taken away.
    #[serde(default)]
    pub cleared: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub outcome: GameOutcome,
    /// None if it was entered by hand.
    pub scores: Option<[u32; 2]>,
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum GameOutcome {
    FirstWon,
    Tie,
    SecondWon,
}

/// A pairing's round, and its place in that round.
pub(crate) type Slot = (usize, usize);

impl Tournament {
    pub(crate) fn pairing(&self, (round, index): Slot) -> Option<&Pairing> {
        self.rounds.get(round)?.pairings.get(index)
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = (Slot, &Pairing)> {
        self.rounds.iter().enumerate().flat_map(|(number, round)| {
            round.pairings.iter().enumerate().map(move |(index, it)| ((number, index), it))
        })
    }

    /// The first game that has no result.
    pub(crate) fn next_game(&self) -> Option<Slot> {
        self.slots().find(|(_, pairing)| pairing.result.is_none()).map(|(slot, _)| slot)
    }

    pub(crate) fn is_over(&self) -> bool {
        let has_rounds_left =
            matches!(self.system, System::Swiss { rounds } if self.rounds.len() < rounds.into());
        !self.rounds.is_empty() && self.next_game().is_none() && !has_rounds_left
    }

    /// It has a result, on which a later round has begun to build.
    pub(crate) fn is_settled(&self, slot: Slot) -> bool {
        self.pairing(slot).is_some_and(|it| it.result.is_some())
            && !self.rounds[slot.0 + 1..].iter().all(Round::is_untouched)
    }

    fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    fn byes_of(&self, entrant: usize) -> usize {
        self.rounds.iter().filter(|round| round.byes.contains(&entrant)).count()
    }
}

impl Round {
    fn is_under_way(&self) -> bool {
        self.pairings.iter().any(|it| it.result.is_none())
    }

    fn is_won_by(&self, entrant: usize) -> bool {
        self.pairings.iter().any(|it| it.winner() == Some(entrant))
    }

    fn is_untouched(&self) -> bool {
        self.pairings.iter().all(Pairing::is_untouched)
    }
}

impl Pairing {
    fn new(players: [usize; 2]) -> Pairing {
        Pairing { players, game: None, result: None, cleared: 0 }
    }

    /// It has not been set out, and has no result.
    fn is_untouched(&self) -> bool {
        self.game.is_none() && self.result.is_none()
    }

    fn is_tie(&self) -> bool {
        self.result.is_some_and(|it| it.outcome == GameOutcome::Tie)
    }

    fn is_between(&self, [one, other]: [usize; 2]) -> bool {
        self.players == [one, other] || self.players == [other, one]
    }

    fn opponent_of(&self, entrant: usize) -> Option<usize> {
        Some(self.players[1 - self.players.iter().position(|&it| it == entrant)?])
    }

    fn winner(&self) -> Option<usize> {
        match self.result?.outcome {
            GameOutcome::FirstWon => Some(self.players[0]),
            GameOutcome::SecondWon => Some(self.players[1]),
            GameOutcome::Tie => None,
        }
    }

    /// In half points. None without a result, and for someone else.
    fn score_of(&self, entrant: usize) -> Option<u32> {
        self.opponent_of(entrant).and(self.result)?;
        Some(self.winner().map_or(1, |winner| if winner == entrant { 2 } else { 0 }))
    }
}
