//! The coach: it turns the engine's results into typed facts, which a front end words and draws.
//!
//! Nothing here keeps state between calls. Whatever is not marked `proved` is an estimate, and
//! only games of two players have proofs.

mod advice;
mod chance;
mod control;
mod count;
mod difference;
mod endgame;
mod exercise;
mod explain;
mod fact;
mod heuristic;
mod hint;
mod insight;
mod lessons;
mod moments;
mod overview;
mod picture;
mod playout;
mod puzzles;
mod retry;
mod review;
mod scene;
mod search;
mod verdict;
mod walkthrough;

pub use advice::Advice;
pub use chance::{Chance, Skill, chances};
pub use control::{Control, ControlChange, Region, control};
pub use count::{ChainCount, Parity};
pub use difference::{Difference, Gain};
pub use endgame::Endgame;
pub use exercise::{Assessment, Exercise, Goal, Mark, Status};
pub use fact::Fact;
pub use hint::{Hint, Idea, hint};
pub use insight::Insight;
pub use lessons::{Lesson, Step, View, lessons};
pub use overview::{Chain, Gift, Overview, overview};
pub use playout::{BestPlay, best_play};
pub use puzzles::{Difficulty, Puzzle, Theme, daily, endings, puzzles};
pub use retry::{Attempt, hint_for_line, judge_line, try_again};
pub use review::{Review, review};
pub use verdict::{Grade, Margin, MoveReview};
pub use walkthrough::{Continuation, Reason, Walkthrough, walkthrough};
