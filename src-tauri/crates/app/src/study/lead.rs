//! Who is ahead in a game of two.

use std::cmp::Ordering;

use rules::Player;
use serde::Serialize;
use specta::Type;

/// How a game ends under best play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct Lead {
    /// Null for a tie.
    pub winner: Option<Player>,
    pub boxes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum GameResult {
    Win,
    Tie,
    Loss,
}

impl Lead {
    /// `margin` is how far ahead the first player ends.
    pub fn of(margin: i32) -> Lead {
        let winner = match margin.cmp(&0) {
            Ordering::Greater => Some(0),
            Ordering::Equal => None,
            Ordering::Less => Some(1),
        };
        Lead { winner, boxes: margin.unsigned_abs() }
    }

    pub fn result_for(self, player: Player) -> GameResult {
        match self.winner {
            None => GameResult::Tie,
            Some(winner) if winner == player => GameResult::Win,
            Some(_) => GameResult::Loss,
        }
    }
}
