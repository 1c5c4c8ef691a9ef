//! Exercises, and what each player should practise.

use coach::{Skill, View};
use record::ProfileId;
use store::Progress;

use crate::App;
use crate::class;
use crate::error::{AppError, Result};
use crate::family::Roster;
use crate::journey::Reward;
use crate::practice::{
    self, Date, Examined, Practice, SkillReport, Suggested, Trend, Unexamined, course, history,
    mistakes,
};
use crate::study::{Catalogue, ExerciseId, OpenExercise, Replay};

impl App {
    pub fn catalogue(&mut self, profile: Option<ProfileId>, today: Date) -> Result<Catalogue> {
        let daily = self
            .storage
            .write(|tables| practice::daily(tables, Roster::read(tables)?.id(profile), today))?;
        Ok(Catalogue::new(&self.progress_of(profile)?, daily))
    }

    pub fn exercise(&mut self, id: ExerciseId) -> Result<OpenExercise> {
        let (exercise, view) = match &id {
            ExerciseId::Mistake { id } => {
                let found = self.storage.read(|tables| mistakes::exercise(tables, id))?;
                (found.ok_or(AppError::Stale)?, View::Board)
            }
            _ => id.find().map(|(exercise, view)| (exercise.clone(), view))?,
        };
        Ok(OpenExercise { id, exercise, view })
    }

    pub fn note_success(
        &mut self,
        profile: Option<ProfileId>,
        id: &ExerciseId,
        reward: Option<&Reward>,
    ) -> Result<()> {
        match id {
            ExerciseId::Mistake { id } => self.storage.write(|it| mistakes::note_solved(it, id)),
            _ => self.note_solved(profile, &id.gain(reward)),
        }
    }

    /// A wrong line or a hint.
    pub fn note_slip(&mut self, id: &ExerciseId) -> Result<()> {
        let ExerciseId::Mistake { id } = id else { return Ok(()) };
        self.storage.write(|tables| mistakes::note_slip(tables, id))
    }

    /// Also counts towards the class's table of who is stuck.
    pub fn note_wrong_try(&mut self, profile: Option<ProfileId>, id: &ExerciseId) -> Result<()> {
        match class::slip(id, &self.progress_of(profile)?) {
            Some(slip) => self.note_solved(profile, &slip),
            None => self.note_slip(id),
        }
    }

    /// The caller has each examined in turn, where that holds up no move, before `practice`.
    pub fn unexamined_game(&mut self, profile: Option<ProfileId>) -> Result<Option<Unexamined>> {
        self.storage.read(|tables| Unexamined::first(tables, profile))
    }

    pub fn keep_examined(&mut self, examined: &Examined) -> Result<()> {
        self.storage.write(|tables| examined.keep(tables))
    }

    pub fn practice(&mut self, profile: Option<ProfileId>) -> Result<Practice> {
        let games = self.storage.read(|tables| history::read(tables, profile))?;
        let skills: Vec<_> = Skill::ALL.map(|skill| SkillReport::new(skill, &games)).into();
        Ok(Practice {
            games: games.len() as u32,
            next: next(&skills, &self.progress_of(profile)?)?,
            mistakes: self.storage.read(|tables| mistakes::due(tables, &games))?,
            skills,
        })
    }
}

/// The first weak skill comes before the course.
fn next(skills: &[SkillReport], progress: &Progress) -> Result<Option<Suggested>> {
    let mut weak = skills.iter().filter(|it| matches!(it.trend, Trend::Weak | Trend::Slipping));
    let is_strong = |it: &&SkillReport| matches!(it.trend, Trend::Strong | Trend::Growing);
    let to_learn = skills.iter().find(|it| !is_strong(it)).map_or(Skill::ChainCount, |it| it.skill);
    let for_skill =
        weak.find_map(|it| Some((course::next_for_skill(it.skill, progress)?, Some(it.skill))));
    let Some((exercise, skill)) =
        for_skill.or_else(|| Some((course::next(progress, to_learn)?, None)))
    else {
        return Ok(None);
    };
    Ok(Some(Suggested { picture: Replay::of(&exercise.find()?.0.start), exercise, skill }))
}
