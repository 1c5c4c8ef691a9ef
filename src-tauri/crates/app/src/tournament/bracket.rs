//! A knockout as a tree to be shown, with the rounds that are still to come.

use serde::Serialize;
use specta::Type;

use super::Tournament;
use super::knockout::Side;

/// The games of one pair, or a bye.
#[derive(Debug, PartialEq, Serialize, Type)]
pub struct Meeting {
    /// From 0.
    pub round: u32,
    /// It stands in the middle of `rows` rows from this one, which hold all that leads to it.
    pub row: u32,
    pub rows: u32,
    /// Fewer than two for a bye. Null until the round before has decided who it is.
    pub players: Vec<Option<u32>>,
    pub winner: Option<u32>,
    /// Those who lose it without a game.
    pub away: Vec<u32>,
    /// The index of the meeting that its winner goes on to.
    pub next: Option<u32>,
}

struct Bracket<'a> {
    tournament: &'a Tournament,
    fields: Vec<Vec<Side>>,
    meetings: Vec<Meeting>,
    free_row: u32,
}

impl Tournament {
    /// Each meeting comes after those that lead to it. Empty for another system.
    pub(super) fn bracket(&self) -> Vec<Meeting> {
        let fields = self.fields();
        let last_round = fields.len().checked_sub(2);
        let mut bracket = Bracket { tournament: self, fields, meetings: Vec::new(), free_row: 0 };
        if let Some(round) = last_round {
            bracket.add(round, 0);
        }
        bracket.meetings
    }
}

impl Bracket<'_> {
    /// Adds a round's pair and all that leads to it, and returns its index. A bye in the first
    /// round is left out, so its player first shows in the second.
    fn add(&mut self, round: usize, pair: usize) -> Option<usize> {
        let places = self.tournament.draw.chunks(2 << round).nth(pair)?;
        if places.iter().flatten().count() < if round == 0 { 2 } else { 1 } {
            return None;
        }
        let (row, halves) = (self.free_row, [2 * pair, 2 * pair + 1]);
        let earlier = halves.map(|half| self.add(round.checked_sub(1)?, half));
        let index = self.meetings.len();
        for meeting in earlier.into_iter().flatten() {
            self.meetings[meeting].next = Some(index as u32);
        }
        self.free_row = self.free_row.max(row + 1);

        let sides = halves.map(|half| self.fields[round][half]);
        let number = |side: Side| side.player().map(|it| it as u32);
        self.meetings.push(Meeting {
            round: round as u32,
            row,
            rows: self.free_row - row,
            players: sides.into_iter().filter(|&it| it != Side::Nobody).map(number).collect(),
            winner: number(self.fields[round + 1][pair]),
            away: self.tournament.away_from(sides, round).into_iter().map(|it| it as u32).collect(),
            next: None,
        });
        Some(index)
    }
}
