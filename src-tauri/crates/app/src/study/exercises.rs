//! Lessons, puzzles and endings, as the UI plays them.

use coach::{Chain, Exercise, Goal, Hint, Mark, Puzzle, Status, Theme, View};
use rules::{Game, Line, Square};
use serde::{Deserialize, Serialize};
use specta::Type;
use store::Progress;

use super::Replay;
use crate::error::{AppError, Result};
use crate::journey::{self, Reward, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ExerciseId {
    Lesson {
        id: String,
        step: u32,
    },
    Puzzle {
        id: String,
    },
    Ending {
        id: String,
    },
    /// Any stop of the journey but a game.
    Stop {
        id: String,
    },
    /// A mistake from a player's own game.
    Mistake {
        id: String,
    },
}

/// An exercise with its position, ready to be played off the app's thread.
pub struct OpenExercise {
    pub(crate) id: ExerciseId,
    pub(crate) exercise: Exercise,
    pub(crate) view: View,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseStart {
    start: Replay,
    has_last_move: bool,
    view: View,
    goal: Goal,
    /// To highlight.
    lines: Vec<Line>,
    boxes: Vec<Square>,
    mark: Mark,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseState {
    /// The whole exercise so far, ending with the defence's replies.
    replay: Replay,
    pub verdict: Status,
    /// For a stop that is solved.
    pub reward: Option<Reward>,
    /// Once there is a verdict on an exercise that is about the score.
    played_out: Option<PlayedOut>,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
struct PlayedOut {
    /// The same game, finished by best play.
    replay: Replay,
    scores: Vec<u32>,
    /// After a mistake, how the right way ends.
    right_scores: Option<Vec<u32>>,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct CountVerdict {
    pub is_right: bool,
    /// The long chains and loops to come.
    chains: Vec<Chain>,
    pub reward: Option<Reward>,
}

impl OpenExercise {
    pub fn start(&self) -> ExerciseStart {
        let exercise = &self.exercise;
        ExerciseStart {
            start: Replay::of(&exercise.start),
            has_last_move: exercise.has_last_move,
            view: self.view,
            goal: exercise.goal,
            lines: exercise.lines.clone(),
            boxes: exercise.boxes.clone(),
            mark: exercise.mark,
        }
    }

    /// `played` has both sides' lines since the start. `slips` counts earlier mistakes and hints.
    pub fn attempt(&self, played: &[Line], slips: u32) -> Result<ExerciseState> {
        let assessment = self.exercise.assess(played)?;
        let lines = [played, &assessment.replies].concat();
        Ok(ExerciseState {
            replay: Replay::of(&self.game_after(&lines)?),
            reward: self.id.reward(assessment.status == Status::Solved, slips),
            played_out: self.play_out(&lines, &assessment.status),
            verdict: assessment.status,
        })
    }

    /// Judges an answer to "how many long chains will there be?".
    pub fn count(&self, answer: u32, slips: u32) -> Result<CountVerdict> {
        if self.exercise.goal != Goal::CountChains {
            return Err(AppError::Stale);
        }
        let endgame = self.exercise.coming_chains().ok_or(AppError::Internal)?;
        let is_right = answer == endgame.long_chains();
        Ok(CountVerdict {
            is_right,
            chains: endgame.chains,
            reward: self.id.reward(is_right, slips),
        })
    }

    pub fn hint(&self, played: &[Line]) -> Option<Hint> {
        self.exercise.hint(played)
    }

    fn play_out(&self, lines: &[Line], status: &Status) -> Option<PlayedOut> {
        let finish = |lines: &[Line]| {
            self.game_after(&[lines, &self.exercise.play_out(lines)?].concat()).ok()
        };
        let right = match *status {
            Status::Open => return None,
            Status::Solved => None,
            Status::Failed { index, best, .. } => {
                finish(&[&lines[..index as usize], &[best]].concat())
            }
        };
        let (game, scores) = (finish(lines)?, |game: &Game| game.position().scores().to_vec());
        let right_scores = right.as_ref().map(scores);
        Some(PlayedOut { replay: Replay::of(&game), scores: scores(&game), right_scores })
    }

    fn game_after(&self, lines: &[Line]) -> Result<Game> {
        let mut game = self.exercise.start.clone();
        for &line in lines {
            game.play(line)?;
        }
        Ok(game)
    }
}

impl ExerciseId {
    /// What solving it adds to a player's progress.
    pub(crate) fn gain(&self, reward: Option<&Reward>) -> Progress {
        let mut gain = match (self.stop(), reward) {
            (Some(stop), Some(reward)) => reward.progress(stop),
            _ => Progress::default(),
        };
        match self.behind() {
            ExerciseId::Lesson { id, step } => gain.lessons = [(id.clone(), [*step].into())].into(),
            ExerciseId::Puzzle { id } | ExerciseId::Ending { id } => {
                gain.puzzles = [id.clone()].into()
            }
            ExerciseId::Stop { .. } | ExerciseId::Mistake { .. } => {}
        }
        gain
    }

    pub(crate) fn is_in(&self, progress: &Progress) -> bool {
        match self {
            ExerciseId::Lesson { id, step } => {
                progress.lessons.get(id).is_some_and(|steps| steps.contains(step))
            }
            ExerciseId::Puzzle { id } | ExerciseId::Ending { id } => progress.puzzles.contains(id),
            ExerciseId::Stop { id } => progress.stars.contains_key(id),
            ExerciseId::Mistake { .. } => false,
        }
    }

    pub(crate) fn theme(&self) -> Option<Theme> {
        let ExerciseId::Puzzle { id } = self else { return None };
        find_in(coach::puzzles(), id).map(|puzzle| puzzle.theme)
    }

    /// Any that comes with the game.
    pub(crate) fn find(&self) -> Result<(&'static Exercise, View)> {
        let on_the_board = |puzzle: &'static Puzzle| (&puzzle.exercise, View::Board);
        let found = match self.behind() {
            ExerciseId::Lesson { id, step } => {
                (coach::lessons().iter().find(|lesson| lesson.id == id))
                    .and_then(|lesson| lesson.steps.get(*step as usize))
                    .map(|step| (&step.exercise, step.view))
            }
            ExerciseId::Puzzle { id } => find_in(coach::puzzles(), id).map(on_the_board),
            ExerciseId::Ending { id } => find_in(coach::endings(), id).map(on_the_board),
            ExerciseId::Stop { .. } => match self.stop().map(|stop| &stop.task) {
                Some(Task::Ending(exercise)) => Some((&**exercise, View::Board)),
                _ => None,
            },
            ExerciseId::Mistake { .. } => None,
        };
        found.ok_or(AppError::Stale)
    }

    fn reward(&self, is_solved: bool, slips: u32) -> Option<Reward> {
        let stop = if is_solved { self.stop()? } else { return None };
        Some(Reward { stars: journey::stars_after(slips), sticker: stop.sticker.into() })
    }

    fn stop(&self) -> Option<&'static journey::Stop> {
        if let ExerciseId::Stop { id } = self { journey::find(id) } else { None }
    }

    /// The exercise that a stop stands for, or else this one itself.
    fn behind(&self) -> &ExerciseId {
        match self.stop().map(|stop| &stop.task) {
            Some(Task::Exercise(id)) => id,
            _ => self,
        }
    }
}

fn find_in(all: &'static [Puzzle], id: &str) -> Option<&'static Puzzle> {
    all.iter().find(|puzzle| puzzle.id == id)
}
