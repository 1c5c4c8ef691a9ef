//! The solver and the computer opponents.
//!
//! A position's **value** is the boxes that the player to move will still take, minus those the
//! opponent will, under best play. A move's value is the same figure if that move is played first.

mod analysis;
mod board;
mod budget;
mod engine;
mod forecast;
mod harvest;
mod level;
mod limits;
mod play;
mod run;
mod solver;
mod structure;

pub use analysis::{Analysis, LineValue, Solution, SolveError};
pub use engine::Engine;
pub use level::{Level, ParseLevelError};
pub use limits::{Cancel, Limits};
pub use structure::{Chain, Handout, Structure};

/// Gives the same numbers from a seed on every platform.
type Random = rand::rngs::Xoshiro256PlusPlus;
