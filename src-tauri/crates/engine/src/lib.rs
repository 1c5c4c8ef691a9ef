//! The solver and the computer opponents.
//!
//! A position's **value** is the boxes that the player to move will still take, minus those the
//! opponent will, under best play. A move's value is the same figure if that move is played first.
//! Under misère it is the opponent's boxes minus the mover's, so that higher is always better.
//!
//! ```
//! use engine::{Engine, Level, Limits};
//! use rules::{Grid, Position, Setup};
//!
//! let mut position = Position::new(&Setup::new(Grid::new(2, 2)?, 2, 0)?);
//! let (mut engine, limits) = (Engine::new(16 << 20), Limits::default());
//!
//! // The first player wins 2x2 by three boxes to one.
//! let solution = engine.solve(&position, &limits)?;
//! assert_eq!((solution.value, solution.proved), (2, true));
//!
//! // The expert keeps that margin.
//! let line = engine.choose(&position, Level::Expert, &limits, 7).ok_or("the game is over")?;
//! position.play(line)?;
//! assert_eq!(engine.solve(&position, &limits)?.value, -2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod book;
mod budget;
mod captures;
mod engine;
mod estimate;
mod graph;
mod hash;
mod level;
mod limits;
mod network;
mod nimstring;
mod play;
mod playout;
mod run;
mod selective;
mod solver;
mod structure;
mod variant;
mod watch;

pub use analysis::{Analysis, LineValue, Solution, SolveError};
pub use engine::Engine;
pub use level::{Level, ParseLevelError};
pub use limits::{Cancel, Limits};
pub use nimstring::{NimRegion, Nimstring};
pub use structure::{Chain, Handout, Structure};
pub use watch::Watch;

/// What the tools in `examples` need. It may change at any time.
#[doc(hidden)]
pub mod workshop {
    pub use crate::board::{Board, Edge};
    pub use crate::book::{Entry, Lines};
    pub use crate::budget::Budget;
    pub use crate::captures::Captures;
    pub use crate::graph::{Graph, Move};
    pub use crate::network::Evaluation;
    pub use crate::network::features::Features;
    pub use crate::network::model::{Activations, Model, Pair, ROUNDS, add, slot};
    pub use crate::network::odds::{SURE, chance, of_any, weight};
    pub use crate::network::vector::{Layer, Vector, WIDTH};
    pub use crate::solver::{Solver, numbered_key};
}

/// Gives the same numbers from a seed on every platform.
type Random = rand::rngs::Xoshiro256PlusPlus;

/// Every set of vector instructions that this processor can run.
#[cfg(test)]
fn instruction_sets() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let sets = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let sets = [Some(best)];
    sets.into_iter().flatten().collect()
}
