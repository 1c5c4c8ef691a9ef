//! What follows under best play.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Line, MoveError, Position};

use crate::scene::is_duel;
use crate::search::Search;

const USUAL_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct BestPlay {
    /// In order, starting with the first line if one was given.
    pub lines: Vec<Line>,
    /// The lines end the game, and each that the coach chose is proved best.
    pub proved: bool,
    /// Whether the lines end the game. On a large board the time can run out first.
    pub finished: bool,
    /// Each player's score after those lines.
    pub scores: Vec<u32>,
}

/// Plays `first`, if given, and then the best lines for everyone. Fails if `first` is not legal.
///
/// The time limit is for the whole call, and is 2 s if there is no limit.
pub fn best_play(
    position: &Position,
    first: Option<Line>,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<BestPlay, MoveError> {
    let mut search = Search::new(engine, limits, USUAL_TIME);
    let (mut position, mut lines) = (position.clone(), Vec::from_iter(first));
    first.map(|line| position.play(line)).transpose()?;
    let mut proved = is_duel(&position);
    while position.turn().is_some() && !search.is_over() {
        let best = if proved { search.part(0.7).steady_best(&position) } else { None };
        proved = best.is_some();
        let share = 1.0 / (position.free_count() + 1) as f64;
        let guess = || search.part(share).suggest(&position);
        let Some(line) = best.or_else(guess) else { break };
        position.play(line)?;
        lines.push(line);
    }
    let finished = position.turn().is_none();
    Ok(BestPlay { lines, proved: proved && finished, finished, scores: position.scores().to_vec() })
}
