use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ExerciseId;

/// What has been solved. Ids that this build does not know are kept.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The steps of each lesson.
    lessons: BTreeMap<String, BTreeSet<u32>>,
    puzzles: BTreeSet<String>,
}

impl Progress {
    pub fn has(&self, exercise: &ExerciseId) -> bool {
        match exercise {
            ExerciseId::Lesson { id, step } => {
                self.lessons.get(id).is_some_and(|steps| steps.contains(step))
            }
            ExerciseId::Puzzle { id } => self.puzzles.contains(id),
        }
    }

    pub fn absorb(&mut self, other: Progress) {
        for (id, steps) in other.lessons {
            self.lessons.entry(id).or_default().extend(steps);
        }
        self.puzzles.extend(other.puzzles);
    }

    pub fn add(&mut self, exercise: ExerciseId) {
        match exercise {
            ExerciseId::Lesson { id, step } => self.lessons.entry(id).or_default().insert(step),
            ExerciseId::Puzzle { id } => self.puzzles.insert(id),
        };
    }
}
