//! Lessons, puzzles and endings as Learn lists them, with what one player has solved.

use std::collections::BTreeMap;

use coach::{Difficulty, Lesson, Puzzle, Theme};
use serde::Serialize;
use specta::Type;
use store::Progress;

use super::Replay;
use crate::practice::course;

#[derive(Serialize, Type)]
pub struct Catalogue {
    lessons: Vec<LessonEntry>,
    puzzles: Vec<PuzzleEntry>,
    endings: Vec<PuzzleEntry>,
    /// The id of today's puzzle.
    daily: String,
}

#[derive(Serialize, Type)]
struct LessonEntry {
    id: String,
    /// For each step.
    solved: Vec<bool>,
    theme: Theme,
    /// The ids of the puzzle and the ending that it leads to next.
    puzzle: Option<String>,
    ending: Option<String>,
}

#[derive(Serialize, Type)]
struct PuzzleEntry {
    id: String,
    theme: Theme,
    /// The id of the lesson that teaches its theme.
    lesson: String,
    difficulty: Difficulty,
    solved: bool,
}

/// The board that each lesson, puzzle and ending starts from, by its id.
pub fn exercise_pictures() -> BTreeMap<String, Replay> {
    let lessons =
        coach::lessons().iter().filter_map(|it| Some((it.id, &it.steps.last()?.exercise)));
    let puzzles = coach::puzzles().iter().chain(coach::endings());
    let puzzles = puzzles.map(|puzzle| (&*puzzle.id, &puzzle.exercise));
    lessons.chain(puzzles).map(|(id, exercise)| (id.into(), Replay::of(&exercise.start))).collect()
}

impl Catalogue {
    pub fn new(progress: &Progress, daily: String) -> Catalogue {
        let lesson = |lesson: &Lesson| {
            let next_of = |all| course::next_for(lesson, all, progress).map(|it| it.id.clone());
            LessonEntry {
                id: lesson.id.into(),
                solved: course::solved_steps(lesson, progress).collect(),
                theme: lesson.theme,
                puzzle: next_of(coach::puzzles()),
                ending: next_of(coach::endings()),
            }
        };
        let puzzle = |puzzle: &Puzzle| PuzzleEntry {
            id: puzzle.id.clone(),
            theme: puzzle.theme,
            lesson: puzzle.theme.lesson().into(),
            difficulty: puzzle.difficulty,
            solved: progress.puzzles.contains(&puzzle.id),
        };
        Catalogue {
            lessons: coach::lessons().iter().map(lesson).collect(),
            puzzles: coach::puzzles().iter().map(puzzle).collect(),
            endings: coach::endings().iter().map(puzzle).collect(),
            daily,
        }
    }
}
