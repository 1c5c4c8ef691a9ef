//! A knockout as a tree, with the rounds that are still to come.

use serde::Serialize;
use specta::Type;

use super::{GameOutcome, GameResult, Pairing, Round, System, Tournament};

/// The games of one pair in one round, or a bye.
#[derive(Debug, PartialEq, Serialize, Type)]
pub struct Meeting {
    /// From 0.
    pub round: u32,
    /// It stands in the middle of `rows` rows from this one, which hold all that leads to it.
    pub row: u32,
    pub rows: u32,
    /// One for a bye. Null until the round before has decided who it is.
    pub players: Vec<Option<u32>>,
    pub winner: Option<u32>,
    /// The index of the meeting that its winner goes on to.
    pub next: Option<u32>,
}

struct Branch {
    round: usize,
    players: Vec<usize>,
    goes_on: Option<usize>,
}

impl Tournament {
    /// In the order of the rounds, and empty for another system. A bye in the first round is left
    /// out, so its player first shows in the second.
    pub(super) fn bracket(&self) -> Vec<Meeting> {
        if self.system != System::Knockout {
            return Vec::new();
        }
        let branches: Vec<Branch> = (self.played_out().rounds.iter().enumerate())
            .flat_map(|(number, round)| branches_of(number, round))
            .collect();
        let leads_to = |from: &Branch| {
            let player = from.goes_on?;
            branches
                .iter()
                .rposition(|it| it.round == from.round + 1 && it.players.contains(&player))
        };
        let meeting = |branch: &Branch| {
            let mut players = branch.players.clone();
            // So each name is on the side that its line comes from.
            players.sort_by_key(|&player| {
                let won = |it: &Branch| it.round + 1 == branch.round && it.goes_on == Some(player);
                branches.iter().position(won).unwrap_or(branches.len() + player)
            });
            let known = |player| self.has_reached(player, branch.round).then_some(player as u32);
            let has_won = |&player: &usize| {
                self.rounds.get(branch.round).is_some_and(|round| round.is_won_by(player))
            };
            Meeting {
                round: branch.round as u32,
                row: 0,
                rows: 0,
                players: players.into_iter().map(known).collect(),
                winner: branch.goes_on.filter(has_won).map(|it| it as u32),
                next: leads_to(branch).map(|it| it as u32),
            }
        };
        let mut meetings: Vec<Meeting> = branches.iter().map(meeting).collect();
        // The final comes first, and then any branch that an absence has cut off.
        let mut free_row = 0;
        for index in (0..meetings.len()).rev() {
            if meetings[index].next.is_none() {
                free_row = place(&mut meetings, index, free_row);
            }
        }
        meetings
    }

    /// As it would end if every starter won. Other winners would give the same tree.
    fn played_out(&self) -> Tournament {
        let mut forecast = self.clone();
        while let Some(slot) = forecast.next_game() {
            let result = GameResult { outcome: GameOutcome::FirstWon, scores: None, at: 0 };
            forecast.set_result(slot, result);
        }
        forecast
    }

    fn has_reached(&self, player: usize, round: usize) -> bool {
        round < self.rounds.len()
            || self.rounds.get(round - 1).is_some_and(|it| it.lets_through(player))
    }
}

fn branches_of(number: usize, round: &Round) -> Vec<Branch> {
    let mut branches = Vec::new();
    for (index, first) in round.pairings.iter().enumerate() {
        let is_theirs = |it: &Pairing| it.is_between(first.players);
        if !round.pairings[..index].iter().any(is_theirs) {
            let goes_on =
                round.pairings.iter().filter(|it| is_theirs(it)).find_map(Pairing::winner);
            branches.push(Branch { round: number, players: first.players.into(), goes_on });
        }
    }
    let byes = round.byes.iter().filter(|_| number > 0);
    branches.extend(byes.map(|&it| Branch { round: number, players: vec![it], goes_on: Some(it) }));
    branches
}

/// Gives rows to a meeting and to all that leads to it, and returns the first row below them.
fn place(meetings: &mut [Meeting], index: usize, row: u32) -> u32 {
    let mut end = row;
    for earlier in 0..index {
        if meetings[earlier].next == Some(index as u32) {
            end = place(meetings, earlier, end);
        }
    }
    let rows = (end - row).max(1);
    (meetings[index].row, meetings[index].rows) = (row, rows);
    row + rows
}
