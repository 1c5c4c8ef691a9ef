//! The running result of a match, as its first player sees it.

use std::cmp::Ordering;
use std::fmt;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_964;

/// Entrants are numbered from 0 in the order of the command line, whichever seat they had.
pub enum Outcome {
    Boxes { scores: [u32; 2], lowest_wins: bool },
    Forfeit { entrant: usize, reason: String },
}

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
    pub forfeits: [u32; 2],
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome) {
        let result = match *outcome {
            Outcome::Boxes { scores: [first, second], lowest_wins: false } => first.cmp(&second),
            Outcome::Boxes { scores: [first, second], lowest_wins: true } => second.cmp(&first),
            Outcome::Forfeit { entrant, .. } => {
                self.forfeits[entrant] += 1;
                [Ordering::Less, Ordering::Greater][entrant]
            }
        };
        match result {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.ties += 1,
            Ordering::Less => self.losses += 1,
        }
    }

    /// The share of the points, with a tie as half, and the ends of its Wilson interval.
    pub fn score_and_interval(&self) -> [f64; 3] {
        let games = f64::from(self.wins + self.ties + self.losses);
        let score = (f64::from(self.wins) + f64::from(self.ties) / 2.0) / games;
        let centre = (score * games + Z * Z / 2.0) / (games + Z * Z);
        let radius = Z * (score * (1.0 - score) * games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        [score, (centre - radius).clamp(0.0, score), (centre + radius).clamp(score, 1.0)]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} tied, {} lost", self.wins, self.ties, self.losses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each end solves (score − p)² = Z² p (1 − p) / games, which defines the interval.
    #[test]
    fn the_interval_is_wilsons() {
        for (wins, ties, losses, score) in [(70, 20, 10, 0.8), (0, 0, 20, 0.0), (1, 0, 0, 1.0)] {
            let [found, low, high] =
                Tally { wins, ties, losses, forfeits: [0; 2] }.score_and_interval();
            assert_eq!(found, score);
            assert!(low < high);
            for p in [low, high] {
                let variance = p * (1.0 - p) / f64::from(wins + ties + losses);
                assert!(((score - p).powi(2) - Z * Z * variance).abs() < 1e-9);
            }
        }
    }
}
