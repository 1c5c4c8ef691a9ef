//! Lessons and puzzles, as the UI lists and plays them.

use coach::{Difficulty, Exercise, Hint, Theme, View};
use rules::{Line, Square};
use serde::{Deserialize, Serialize};
use specta::Type;
use store::Progress;

use super::Replay;
use crate::error::{AppError, Result};

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ExerciseId {
    Lesson { id: String, step: u32 },
    Puzzle { id: String },
}

/// The user's own date, with months and days from 1.
#[derive(Clone, Copy, Deserialize, Type)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

#[derive(Serialize, Type)]
pub struct Catalogue {
    lessons: Vec<LessonEntry>,
    puzzles: Vec<PuzzleEntry>,
    /// The id of today's puzzle.
    daily: String,
}

#[derive(Serialize, Type)]
struct LessonEntry {
    id: String,
    /// For each step.
    solved: Vec<bool>,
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

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseStart {
    start: Replay,
    has_last_move: bool,
    view: View,
    /// To highlight.
    lines: Vec<Line>,
    boxes: Vec<Square>,
}

#[derive(Serialize, Type)]
pub struct ExerciseState {
    /// The whole exercise so far, ending with the defence's replies.
    replay: Replay,
    verdict: coach::Status,
}

impl Catalogue {
    pub fn new(progress: &Progress, today: Date) -> Catalogue {
        let lesson = |lesson: &coach::Lesson| {
            let steps = progress.lessons.get(lesson.id);
            let solved = |step| steps.is_some_and(|steps| steps.contains(&step));
            LessonEntry {
                id: lesson.id.into(),
                solved: (0..lesson.steps.len() as u32).map(solved).collect(),
            }
        };
        let puzzle = |puzzle: &coach::Puzzle| PuzzleEntry {
            id: puzzle.id.clone(),
            theme: puzzle.theme,
            lesson: puzzle.theme.lesson().into(),
            difficulty: puzzle.difficulty,
            solved: progress.puzzles.contains(&puzzle.id),
        };
        Catalogue {
            lessons: coach::lessons().iter().map(lesson).collect(),
            puzzles: coach::puzzles().iter().map(puzzle).collect(),
            daily: coach::daily(today.year.into(), today.month.into(), today.day.into()).id.clone(),
        }
    }
}

impl ExerciseId {
    pub fn open(&self) -> Result<ExerciseStart> {
        let (exercise, view) = self.find()?;
        Ok(ExerciseStart {
            start: Replay::of(&exercise.start),
            has_last_move: exercise.has_last_move,
            view,
            lines: exercise.lines.clone(),
            boxes: exercise.boxes.clone(),
        })
    }

    /// `played` has both sides' lines since the start.
    pub fn attempt(&self, played: &[Line]) -> Result<ExerciseState> {
        let (exercise, _) = self.find()?;
        let assessment = exercise.assess(played)?;
        let mut game = exercise.start.clone();
        for &line in played.iter().chain(&assessment.replies) {
            game.play(line)?;
        }
        Ok(ExerciseState { replay: Replay::of(&game), verdict: assessment.status })
    }

    pub fn hint(&self, played: &[Line]) -> Result<Option<Hint>> {
        Ok(self.find()?.0.hint(played))
    }

    /// The progress of someone who has solved only this.
    pub(crate) fn into_progress(self) -> Progress {
        match self {
            ExerciseId::Lesson { id, step } => {
                Progress { lessons: [(id, [step].into())].into(), ..Progress::default() }
            }
            ExerciseId::Puzzle { id } => Progress { puzzles: [id].into(), ..Progress::default() },
        }
    }

    fn find(&self) -> Result<(&'static Exercise, View)> {
        let found = match self {
            ExerciseId::Lesson { id, step } => {
                (coach::lessons().iter().find(|lesson| lesson.id == id))
                    .and_then(|lesson| lesson.steps.get(*step as usize))
                    .map(|step| (&step.exercise, step.view))
            }
            ExerciseId::Puzzle { id } => coach::puzzles()
                .iter()
                .find(|puzzle| puzzle.id == *id)
                .map(|puzzle| (&puzzle.exercise, View::Board)),
        };
        found.ok_or(AppError::Stale)
    }
}

impl ExerciseState {
    pub fn is_solved(&self) -> bool {
        self.verdict == coach::Status::Solved
    }
}
