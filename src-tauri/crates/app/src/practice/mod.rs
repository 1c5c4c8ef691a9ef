//! What each player should do next, from what they have solved and how they have played.

pub(crate) mod course;
mod daily;
pub(crate) mod history;
pub(crate) mod mistakes;
mod skills;

use coach::Skill;
use serde::Serialize;
use specta::Type;

pub use self::daily::Date;
pub(crate) use self::daily::daily;
pub use self::history::{Examined, Unexamined};
pub use self::skills::{SkillReport, Trend};
use crate::study::{ExerciseId, Replay};

#[derive(Debug, Serialize, Type)]
pub struct Practice {
    /// How many games the skills and mistakes come from.
    pub games: u32,
    pub skills: Vec<SkillReport>,
    /// Null once everything is solved.
    pub next: Option<Suggested>,
    /// Those that are due, from the latest game.
    pub mistakes: Vec<Suggested>,
}

#[derive(Debug, Serialize, Type)]
pub struct Suggested {
    pub exercise: ExerciseId,
    /// For a mistake, its skill. For anything else, the weak skill that it was chosen for, if any.
    pub skill: Option<Skill>,
    pub picture: Replay,
}
