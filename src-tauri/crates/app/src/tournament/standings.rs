//! Points, tie-breaks and places. Points are counted in halves.

use std::cmp::Reverse;

use serde::Serialize;
use specta::Type;

use super::{System, Tournament};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TableRow {
    pub entrant: u32,
    /// From 1. Those whom no tie-break parts share one.
    pub place: u32,
    pub half_points: u32,
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    pub byes: u32,
    /// In a Swiss, the opponents' points. In an all-play-all, those won against the others on the
    /// same score. In a knockout, twice the rounds come through.
    pub tie_break: u32,
}

impl Tournament {
    /// From the first place.
    pub(super) fn standings(&self) -> Vec<TableRow> {
        let points: Vec<u32> = (0..self.entrants.len()).map(|it| self.half_points(it)).collect();
        let mut rows: Vec<TableRow> = (0..points.len()).map(|it| self.row(it, &points)).collect();
        // A finalist who is away leaves the cup to the other.
        let champion = self.champion().filter(|_| self.is_over()).map(|it| it as u32);
        let merit = |row: &TableRow| match self.system {
            System::Knockout => (row.tie_break, (champion == Some(row.entrant)).into(), 0),
            _ => (row.half_points, row.tie_break, row.won),
        };
        let is_out = |row: &TableRow| self.system == System::Knockout && row.lost > 0;
        rows.sort_by_key(|row| (Reverse(merit(row)), is_out(row)));
        let place =
            |row: &TableRow| 1 + rows.iter().filter(|it| merit(it) > merit(row)).count() as u32;
        rows.iter().map(|row| TableRow { place: place(row), ..row.clone() }).collect()
    }

    /// A bye is worth a win only in a Swiss, where not everyone has one.
    pub(super) fn half_points(&self, entrant: usize) -> u32 {
        let for_a_bye = if matches!(self.system, System::Swiss { .. }) { 2 } else { 0 };
        let played: u32 = self.pairings().filter_map(|it| it.score_of(entrant)).sum();
        played + for_a_bye * self.earned_byes(entrant)
    }

    /// A bye in the round under way would put its player ahead of those who have yet to play.
    fn earned_byes(&self, entrant: usize) -> u32 {
        let under_way = self.rounds.last().filter(|round| round.is_under_way());
        (self.byes_of(entrant)
            - usize::from(under_way.is_some_and(|it| it.byes.contains(&entrant)))) as u32
    }

    fn row(&self, entrant: usize, points: &[u32]) -> TableRow {
        let games: Vec<(usize, u32)> = self
            .pairings()
            .filter_map(|it| it.opponent_of(entrant).zip(it.score_of(entrant)))
            .collect();
        let count = |score| games.iter().filter(|game| game.1 == score).count() as u32;
        let (won, byes) = (count(2), self.earned_byes(entrant));
        let tie_break = match self.system {
            System::Swiss { .. } => games.iter().map(|&(other, _)| points[other]).sum(),
            System::AllPlayAll { .. } => {
                games.iter().filter(|it| points[it.0] == points[entrant]).map(|it| it.1).sum()
            }
            System::Knockout => 2 * (won + byes),
        };
        let (entrant, half_points) = (entrant as u32, points[entrant]);
        TableRow {
            entrant,
            place: 0,
            half_points,
            won,
            tied: count(1),
            lost: count(0),
            byes,
            tie_break,
        }
    }
}
