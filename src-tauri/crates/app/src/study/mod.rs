//! Boards that are looked at and tried out beside the game in progress, which they never change.

mod adviser;
mod evaluation;
mod exercises;
mod findings;
mod lead;
mod retry;
mod sketch;
#[cfg(test)]
mod tests;

pub use adviser::Adviser;
pub use evaluation::{Evaluation, LineValue};
pub use exercises::{Catalogue, Date, ExerciseId, ExerciseStart, ExerciseState, exercise_pictures};
pub use findings::{Findings, FindingsSoFar};
pub use retry::{Moment, RetryVerdict};
pub use sketch::{Replay, Sketch};
