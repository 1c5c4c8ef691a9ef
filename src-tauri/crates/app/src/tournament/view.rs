//! Tournaments as the window shows them, and the seats of their games.

use record::{Colour, Record};
use serde::Serialize;
use specta::Type;
use store::{GameKey, Millis, Tables};

use super::bracket::Meeting;
use super::standings::TableRow;
use super::{GameOutcome, Pairing, Round, Slot, System, Tournament, Who, shelf};
use crate::family::Roster;
use crate::seat::Seat;
use crate::view::{Size, minutes};

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    pub id: String,
    pub name: String,
    pub system: System,
    pub boxes: Size,
    pub fair: bool,
    pub entrants: Vec<EntrantView>,
    pub rounds: Vec<RoundView>,
    pub table: Vec<TableRow>,
    /// Empty unless it is a knockout.
    pub bracket: Vec<Meeting>,
    pub is_over: bool,
    /// The round and the index of the first game that has no result.
    pub next: Option<(u32, u32)>,
    pub can_pair_again: bool,
    pub takes_entries: bool,
}

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct EntrantView {
    pub seat: Seat,
    pub is_absent: bool,
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct RoundView {
    pub games: Vec<PairingView>,
    pub byes: Vec<u32>,
}

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PairingView {
    /// The first of them starts.
    pub players: [u32; 2],
    pub outcome: Option<GameOutcome>,
    /// Null unless it was played in the app.
    pub scores: Option<[u32; 2]>,
    /// It has been set out on the board, and has no result.
    pub is_begun: bool,
    /// In a fair tournament, for a game that is yet to be played.
    pub head_starts: Vec<u32>,
}

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TournamentCard {
    pub id: String,
    pub name: String,
    pub system: System,
    pub entrants: u32,
    pub round: u32,
    /// Empty until it is over.
    pub winners: Vec<Seat>,
    /// In minutes since 1970.
    pub changed_at: u32,
}

/// The tournament that the game on the board is played in.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TournamentStatus {
    pub id: String,
    pub name: String,
    /// From 1.
    pub round: u32,
    /// That round is a knockout's last.
    pub is_final: bool,
    /// Who plays the first game that has no result. Empty if there is none.
    pub next: Vec<Seat>,
    pub is_over: bool,
}

/// An unfinished tournament that was in use within the last day.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct WaitingTournament {
    pub id: String,
    pub name: String,
}

impl Tournament {
    pub(crate) fn view(&self, id: &str, roster: &Roster) -> TournamentView {
        let entrant = |index: usize| EntrantView {
            seat: self.seat_of(index, roster),
            is_absent: self.entrants[index].is_absent,
        };
        let game = |pairing: &Pairing| PairingView {
            players: pairing.players.map(|it| it as u32),
            outcome: pairing.result.map(|it| it.outcome),
            scores: pairing.result.and_then(|it| it.scores),
            is_begun: pairing.game.is_some() && pairing.result.is_none(),
            head_starts: Vec::new(),
        };
        let round = |round: &Round| RoundView {
            games: round.pairings.iter().map(game).collect(),
            byes: round.byes.iter().map(|&it| it as u32).collect(),
        };
        TournamentView {
            id: id.into(),
            name: self.name.clone(),
            system: self.system,
            boxes: self.boxes.clone(),
            fair: self.fair,
            entrants: (0..self.entrants.len()).map(entrant).collect(),
            rounds: self.rounds.iter().map(round).collect(),
            table: self.standings(),
            bracket: self.bracket(),
            is_over: self.is_over(),
            next: self.next_game().map(|(round, index)| (round as u32, index as u32)),
            can_pair_again: matches!(self.system, System::Swiss { .. })
                && self.rounds.len() > 1
                && self.can_pair_again(),
            takes_entries: self.takes_entries(),
        }
    }

    pub(crate) fn card(&self, id: String, changed: Millis, roster: &Roster) -> TournamentCard {
        let table = if self.is_over() { self.standings() } else { Vec::new() };
        let first = table.iter().filter(|row| row.place == 1);
        TournamentCard {
            id,
            name: self.name.clone(),
            system: self.system,
            entrants: self.entrants.len() as u32,
            round: self.rounds.len() as u32,
            winners: first.map(|row| self.seat_of(row.entrant as usize, roster)).collect(),
            changed_at: minutes(changed),
        }
    }

    /// The second gives way if they have one colour.
    pub(crate) fn seats(&self, pairing: &Pairing, roster: &Roster) -> Vec<Seat> {
        let [first, mut second] = pairing.players.map(|it| self.seat_of(it, roster));
        if first.colour == second.colour {
            second.colour =
                if first.colour == Colour::Orange { Colour::Blue } else { Colour::Orange };
        }
        roster.shown(&[first, second])
    }

    /// A board on which nobody had moved may have been given to other people since.
    pub(crate) fn is_played_by(&self, slot: Slot, record: &Record, roster: &Roster) -> bool {
        let who = |seat: Seat| (seat.plays_as(), seat.profile, seat.name);
        let seated = roster.shown(&Seat::all_of(record)).into_iter().map(who);
        self.pairing(slot).is_some_and(|it| self.seats(it, roster).into_iter().map(who).eq(seated))
    }

    fn seat_of(&self, index: usize, roster: &Roster) -> Seat {
        let (entrant, colour) = (&self.entrants[index], Colour::ALL[index % Colour::ALL.len()]);
        let profile = match entrant.who {
            Who::Character { character } => return Seat::for_character(character, colour),
            Who::Profile { id } => roster.find(Some(id)),
            Who::Guest { .. } => None,
        };
        let mut seat = Seat { name: entrant.name.clone(), ..Seat::unnamed(colour) };
        if let Some(profile) = profile {
            profile.sit_in(&mut seat);
            seat.colour = profile.persona.colour;
        }
        seat
    }
}

impl TournamentStatus {
    pub(crate) fn of(
        tables: &Tables,
        game: GameKey,
        record: &Record,
        roster: &Roster,
    ) -> store::Result<Option<TournamentStatus>> {
        let found = shelf::of_game(tables, game)?;
        Ok(found.filter(|(_, it, slot)| it.is_played_by(*slot, record, roster)).map(
            |(id, tournament, (round, _))| {
                let next = tournament.next_game().and_then(|slot| tournament.pairing(slot));
                let next = next.map_or_else(Vec::new, |pairing| tournament.seats(pairing, roster));
                let (is_final, is_over) = (tournament.is_final(round), tournament.is_over());
                TournamentStatus {
                    id,
                    name: tournament.name,
                    round: round as u32 + 1,
                    is_final,
                    next,
                    is_over,
                }
            },
        ))
    }
}

impl WaitingTournament {
    pub(crate) fn of(tables: &Tables) -> store::Result<Option<WaitingTournament>> {
        const DAY: Millis = 24 * 60 * 60 * 1000;
        let lately = shelf::changed_since(tables, tables.now().saturating_sub(DAY))?;
        let waiting = lately.into_iter().find(|(_, it, _)| !it.is_over());
        Ok(waiting.map(|(id, Tournament { name, .. }, _)| WaitingTournament { id, name }))
    }
}
