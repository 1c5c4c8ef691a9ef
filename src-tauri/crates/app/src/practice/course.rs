//! The way through the lessons: each one, then some of its puzzles, then one of its endings.

use coach::{Lesson, Puzzle, Skill};
use store::Progress;

use crate::study::ExerciseId;

const PUZZLES_A_LESSON: usize = 2;

pub fn solved_steps(lesson: &Lesson, progress: &Progress) -> impl Iterator<Item = bool> {
    let steps = progress.lessons.get(lesson.id);
    (0..lesson.steps.len() as u32).map(move |step| steps.is_some_and(|it| it.contains(&step)))
}

pub fn is_finished(lesson: &Lesson, progress: &Progress) -> bool {
    solved_steps(lesson, progress).all(|solved| solved)
}

/// The easiest of `all` that practises the lesson and is not solved, on its own board if any is.
pub fn next_for(
    lesson: &Lesson,
    all: &'static [Puzzle],
    progress: &Progress,
) -> Option<&'static Puzzle> {
    let board = lesson.steps.last()?.exercise.start.setup().grid();
    let open =
        all.iter().filter(|it| it.theme == lesson.theme && !progress.puzzles.contains(&it.id));
    open.min_by_key(|it| (it.difficulty, it.exercise.start.setup().grid() != board))
}

/// What is left of the lesson for a skill that games show to be weak.
pub fn next_for_skill(skill: Skill, progress: &Progress) -> Option<ExerciseId> {
    let first = coach::lessons().iter().find(|lesson| lesson.id == skill.lesson())?;
    // No puzzle is about taking boxes, and those of its lesson are about another skill.
    if skill == Skill::TakingBoxes {
        return left_of(first, progress).filter(|_| !is_finished(first, progress));
    }
    let from_there = coach::lessons().iter().skip_while(|lesson| lesson.id != first.id);
    from_there.take_while(|it| it.theme == first.theme).find_map(|it| left_of(it, progress))
}

/// It goes on from the furthest lesson finished, or from the first skill that games have not shown
/// to be strong, and only then back to the lessons that were skipped.
pub fn next(progress: &Progress, to_learn: Skill) -> Option<ExerciseId> {
    let lessons = coach::lessons();
    let is_reached = |lesson: &Lesson| {
        is_finished(lesson, progress)
            || to_learn > Skill::TakingBoxes && lesson.id == to_learn.lesson()
    };
    let furthest = lessons.iter().rposition(is_reached).unwrap_or(0);
    let (skipped, ahead) = lessons.split_at(furthest);
    ahead.iter().chain(skipped).find_map(|lesson| left_of(lesson, progress)).or_else(|| {
        let puzzle = coach::puzzles().iter().find(|it| !progress.puzzles.contains(&it.id))?;
        Some(ExerciseId::Puzzle { id: puzzle.id.clone() })
    })
}

fn left_of(lesson: &Lesson, progress: &Progress) -> Option<ExerciseId> {
    if let Some(step) = solved_steps(lesson, progress).position(|solved| !solved) {
        return Some(ExerciseId::Lesson { id: lesson.id.into(), step: step as u32 });
    }
    // Where the next lesson goes on with the same idea, its puzzles must wait for that one.
    let following = coach::lessons().iter().skip_while(|it| it.id != lesson.id).nth(1);
    if following.is_some_and(|it| it.theme == lesson.theme && !is_finished(it, progress)) {
        return None;
    }
    let solved = |all: &[Puzzle]| {
        all.iter()
            .filter(|it| it.theme == lesson.theme && progress.puzzles.contains(&it.id))
            .count()
    };
    let next_of = |all| Some(next_for(lesson, all, progress)?.id.clone());
    if solved(coach::puzzles()) < PUZZLES_A_LESSON {
        return next_of(coach::puzzles()).map(|id| ExerciseId::Puzzle { id });
    }
    if solved(coach::endings()) == 0 {
        return next_of(coach::endings()).map(|id| ExerciseId::Ending { id });
    }
    None
}
