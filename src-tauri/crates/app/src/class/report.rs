//! One pupil's row in the table of the class.

use record::Character;
use serde::Serialize;
use specta::Type;
use store::Progress;

use crate::error::Result;
use crate::journey::{self, Journey, StopTask};
use crate::practice::{SkillReport, course};
use crate::study::ExerciseId;

/// So many wrong tries at one exercise, or games lost at one stop, with no success yet.
const TRIES_TO_BE_STUCK: u8 = 3;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Each is how many are done, and how many there are.
    pub stops: (u32, u32),
    pub lessons: (u32, u32),
    pub puzzles: (u32, u32),
    /// Whose land the next stop is in. Null once the journey is over.
    pub land: Option<Character>,
    pub games: u32,
    pub skills: Vec<SkillReport>,
    pub stuck_at: Option<StopTask>,
}

impl Report {
    pub(crate) fn new(progress: &Progress, games: u32, skills: Vec<SkillReport>) -> Result<Report> {
        let map = Journey::new(progress, String::new())?;
        let land = map.next.as_deref().and_then(journey::find).map(|stop| stop.host);
        let stops: Vec<_> = map.lands.into_iter().flat_map(|land| land.stops).collect();
        let is_hard = |key: &str| progress.help.get(key) >= Some(&TRIES_TO_BE_STUCK);
        let done = count(stops.iter().map(|stop| stop.stars > 0));
        let at_a_stop = stops.into_iter().find(|stop| stop.stars == 0 && is_hard(&stop.id));
        let in_a_lesson = coach::lessons().iter().find_map(|lesson| {
            let mut steps = (0..).zip(course::solved_steps(lesson, progress));
            let (step, _) =
                steps.find(|&(step, solved)| !solved && is_hard(&step_key(lesson.id, step)))?;
            Some(StopTask::Lesson { id: lesson.id.into(), step })
        });
        Ok(Report {
            stops: done,
            lessons: count(coach::lessons().iter().map(|it| course::is_finished(it, progress))),
            puzzles: count(coach::puzzles().iter().map(|it| progress.puzzles.contains(&it.id))),
            land,
            games,
            skills,
            stuck_at: at_a_stop.map(|stop| stop.task).or(in_a_lesson),
        })
    }
}

/// What a wrong try at a stop or a lesson's step adds to a player's progress.
pub fn slip(exercise: &ExerciseId, progress: &Progress) -> Option<Progress> {
    let key = match exercise {
        ExerciseId::Stop { id } => id.clone(),
        ExerciseId::Lesson { id, step } => step_key(id, *step),
        _ => return None,
    };
    let tries = progress.help.get(&key).map_or(1, |it| it.saturating_add(1));
    (tries <= TRIES_TO_BE_STUCK)
        .then(|| Progress { help: [(key, tries)].into(), ..Progress::default() })
}

fn step_key(lesson: &str, step: u32) -> String {
    format!("{lesson}/{step}")
}

fn count(all: impl Iterator<Item = bool>) -> (u32, u32) {
    all.fold((0, 0), |(done, total), is_done| (done + u32::from(is_done), total + 1))
}
