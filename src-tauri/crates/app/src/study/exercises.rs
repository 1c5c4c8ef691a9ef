//! Lessons and puzzles, as the UI lists and plays them.

use std::collections::BTreeMap;

use coach::{Difficulty, Exercise, Goal, Hint, Theme, View};
use rules::{Line, Square};
use serde::{Deserialize, Serialize};
use specta::Type;
use store::Progress;

use super::Replay;
use crate::error::{AppError, Result};
use crate::journey::{self, Reward, Task};

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ExerciseId {
    Lesson {
        id: String,
        step: u32,
    },
    Puzzle {
        id: String,
    },
    /// Any stop of the journey but a game.
    Stop {
        id: String,
    },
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
    /// Those boxes are to keep away from.
    is_warning: bool,
}

#[derive(Serialize, Type)]
pub struct ExerciseState {
    /// The whole exercise so far, ending with the defence's replies.
    replay: Replay,
    verdict: coach::Status,
    /// For a stop that is solved.
    reward: Option<Reward>,
}

/// The board that each lesson and puzzle starts from, by its id.
pub fn exercise_pictures() -> BTreeMap<String, Replay> {
    let lessons =
        coach::lessons().iter().filter_map(|it| Some((it.id, &it.steps.last()?.exercise)));
    let puzzles = coach::puzzles().iter().map(|puzzle| (&*puzzle.id, &puzzle.exercise));
    lessons.chain(puzzles).map(|(id, exercise)| (id.into(), Replay::of(&exercise.start))).collect()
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
            is_warning: exercise.goal == Goal::PlaySafe,
        })
    }

    /// `played` has both sides' lines since the start. `slips` counts earlier mistakes and hints.
    pub fn attempt(&self, played: &[Line], slips: u32) -> Result<ExerciseState> {
        let (exercise, _) = self.find()?;
        let assessment = exercise.assess(played)?;
        let mut game = exercise.start.clone();
        for &line in played.iter().chain(&assessment.replies) {
            game.play(line)?;
        }
        let reward = match (self.stop(), &assessment.status) {
            (Some(stop), coach::Status::Solved) => {
                Some(Reward { stars: journey::stars_after(slips), sticker: stop.sticker.into() })
            }
            _ => None,
        };
        Ok(ExerciseState { replay: Replay::of(&game), verdict: assessment.status, reward })
    }

    pub fn hint(&self, played: &[Line]) -> Result<Option<Hint>> {
        Ok(self.find()?.0.hint(played))
    }

    /// What an attempt adds to a player's progress, if it has solved this.
    pub fn gain(&self, state: &ExerciseState) -> Option<Progress> {
        if state.verdict != coach::Status::Solved {
            return None;
        }
        let mut gain = Progress::default();
        if let (Some(stop), Some(reward)) = (self.stop(), &state.reward) {
            gain = reward.progress(stop);
        }
        match self.behind() {
            ExerciseId::Lesson { id, step } => gain.lessons = [(id.clone(), [*step].into())].into(),
            ExerciseId::Puzzle { id } => gain.puzzles = [id.clone()].into(),
            ExerciseId::Stop { .. } => {}
        }
        Some(gain)
    }

    pub(crate) fn is_in(&self, progress: &Progress) -> bool {
        match self {
            ExerciseId::Lesson { id, step } => {
                progress.lessons.get(id).is_some_and(|steps| steps.contains(step))
            }
            ExerciseId::Puzzle { id } => progress.puzzles.contains(id),
            ExerciseId::Stop { id } => progress.stars.contains_key(id),
        }
    }

    pub(crate) fn theme(&self) -> Option<Theme> {
        let ExerciseId::Puzzle { id } = self else { return None };
        coach::puzzles().iter().find(|puzzle| puzzle.id == *id).map(|puzzle| puzzle.theme)
    }

    fn stop(&self) -> Option<&'static journey::Stop> {
        if let ExerciseId::Stop { id } = self { journey::find(id) } else { None }
    }

    /// The lesson's step or the puzzle that a stop stands for, or else this one itself.
    fn behind(&self) -> &ExerciseId {
        match self.stop().map(|stop| &stop.task) {
            Some(Task::Exercise(id)) => id,
            _ => self,
        }
    }

    pub(crate) fn find(&self) -> Result<(&'static Exercise, View)> {
        let found = match self.behind() {
            ExerciseId::Lesson { id, step } => {
                (coach::lessons().iter().find(|lesson| lesson.id == id))
                    .and_then(|lesson| lesson.steps.get(*step as usize))
                    .map(|step| (&step.exercise, step.view))
            }
            ExerciseId::Puzzle { id } => coach::puzzles()
                .iter()
                .find(|puzzle| puzzle.id == *id)
                .map(|puzzle| (&puzzle.exercise, View::Board)),
            ExerciseId::Stop { .. } => match self.stop().map(|stop| &stop.task) {
                Some(Task::Ending(exercise)) => Some((&**exercise, View::Board)),
                _ => None,
            },
        };
        found.ok_or(AppError::Stale)
    }
}
