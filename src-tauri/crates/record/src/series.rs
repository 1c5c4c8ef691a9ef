use std::ops::RangeInclusive;

use rules::Player;
use serde::{Deserialize, Serialize};

/// A best-of-N match, as it stood before one of its games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub best_of: u8,
    /// The winner of each earlier game; none for a tie.
    #[serde(default)]
    pub results: Vec<Option<Player>>,
}

impl Series {
    pub const LENGTHS: RangeInclusive<u8> = 2..=99;

    /// The match once a game with these winners is counted.
    pub fn after(&self, winners: &[Player]) -> Series {
        let winner = winners.first().copied().filter(|_| winners.len() == 1);
        Series { best_of: self.best_of, results: [&self.results[..], &[winner]].concat() }
    }

    /// Games won, for each player.
    pub fn wins(&self, players: u8) -> Vec<u32> {
        let won = |player| self.results.iter().filter(|&&winner| winner == Some(player)).count();
        (0..players).map(|player| won(player) as u32).collect()
    }

    /// Everyone with the most wins, once no game is left or nobody can catch up; empty until then.
    pub fn winners(&self, players: u8) -> Vec<Player> {
        let wins = self.wins(players);
        let most = wins.iter().copied().max().unwrap_or(0);
        let left = usize::from(self.best_of).saturating_sub(self.results.len()) as u32;
        let in_reach: Vec<Player> =
            (0..players).filter(|&player| wins[usize::from(player)] + left >= most).collect();
        if left == 0 || in_reach.len() == 1 { in_reach } else { Vec::new() }
    }

    /// Whether these players could have a game of it still to play.
    pub(crate) fn is_open(&self, players: u8) -> bool {
        Series::LENGTHS.contains(&self.best_of)
            && self.results.iter().flatten().all(|&winner| winner < players)
            && self.winners(players).is_empty()
    }
}
