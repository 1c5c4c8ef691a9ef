//! What follows under best play.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Line, MoveError, Position};

use crate::scene::{Scene, after, is_duel};
use crate::search::Search;
use crate::{ChainCount, Parity};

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

/// How the fight for control ends along one line of proved best play, for the player to move.
pub struct Ending {
    pub wanted: Parity,
    /// How many get opened.
    pub long_chains: u32,
    /// The opponent opens the first long chain or loop.
    pub in_control: bool,
}

impl Ending {
    /// `None` without a proof, or if the long chain rule does not explain who gets control.
    pub fn after(search: &mut Search, scene: &Scene, first: Line) -> Option<Ending> {
        let mover = scene.position.turn()?;
        let wanted = ChainCount::of(scene)?.wants[usize::from(mover)];
        let mut position = after(scene.position, first);
        let (mut opener, mut long_chains) = (None, 0);
        while let Some(player) = position.turn() {
            let line = search.steady_best(&position)?;
            if let Some(chain) = Scene::of(&position).chain_of(line)
                && !chain.is_open
                && chain.boxes.len() > 2
            {
                opener = opener.or(Some(player));
                long_chains += u32::from(chain.is_long());
            }
            position.play(line).ok()?;
        }
        let in_control = opener? != mover;
        (in_control == (Parity::of(long_chains as usize) == wanted)).then_some(Ending {
            wanted,
            long_chains,
            in_control,
        })
    }
}
