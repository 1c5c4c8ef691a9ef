//! Boards that are looked at and tried out beside the game in progress, which they never change.

mod adviser;
mod exercises;
mod sketch;

pub use adviser::{Adviser, LineValue};
pub use exercises::{Catalogue, Date, ExerciseId, ExerciseStart, ExerciseState};
pub use sketch::{Replay, Sketch};
