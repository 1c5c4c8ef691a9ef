//! Boards that are looked at and tried out beside the game in progress, which they never change.

mod adviser;
mod catalogue;
mod evaluation;
mod exercises;
mod findings;
mod lead;
pub mod notebook;
mod retry;
mod sketch;
#[cfg(test)]
mod tests;
mod walkthrough;

pub use adviser::Adviser;
pub use catalogue::{Catalogue, exercise_pictures};
pub use evaluation::{Evaluation, LineValue};
pub use exercises::{CountVerdict, ExerciseId, ExerciseStart, ExerciseState, OpenExercise};
pub use findings::{Findings, FindingsSoFar};
pub use retry::{Moment, RetryVerdict};
pub use sketch::{Replay, Sketch};
pub use walkthrough::Explanation;
