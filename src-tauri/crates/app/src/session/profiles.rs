//! Profiles, and what each has learned.

use record::{LoadError, MAX_NAME_LENGTH, ProfileId};

use super::Session;
use crate::chance;
use crate::error::{AppError, Result};
use crate::family::{Career, Persona, Profile};
use crate::storage::{Place, ProfileFile};
use crate::study::{ExerciseId, Progress};

impl Session {
    pub fn profiles(&self) -> Vec<Profile> {
        let all = self.profiles.all().iter();
        all.map(|(&id, file)| Profile { id, persona: file.persona.clone() }).collect()
    }

    /// Changes a profile, or with no id makes one. The first inherits what was solved as a guest.
    pub fn save_profile(&mut self, id: Option<ProfileId>, persona: Persona) -> Result<ProfileId> {
        let too_long = |text: &String| text.chars().count() > MAX_NAME_LENGTH as usize;
        if too_long(&persona.name) || too_long(&persona.symbol) {
            let cause = LoadError::NameTooLong { player: 1, limit: MAX_NAME_LENGTH };
            return Err(AppError::BadSetup { cause });
        }
        let all = self.profiles.all();
        let (id, progress) = match id {
            Some(id) => (id, all.get(&id).ok_or(AppError::Stale)?.progress.clone()),
            None if all.is_empty() => (self.unused_profile_id(), self.guest.get().clone()),
            None => (self.unused_profile_id(), Progress::default()),
        };
        self.profiles.put(id, ProfileFile { persona, progress }).map_err(AppError::storage)?;
        Ok(id)
    }

    /// Its games stay in the library.
    pub fn delete_profile(&mut self, id: ProfileId) -> Result<()> {
        self.profiles.remove(id).map_err(AppError::storage)
    }

    pub fn career(&mut self, profile: ProfileId) -> Career {
        let mut games = self.kept_games();
        games.retain(|game| game.file.place != Place::Deleted);
        games.sort_by_key(|game| (game.played_at, game.file.id));
        let summaries = games.iter().filter_map(|game| game.summary.as_ref());
        Career::of(profile, summaries, |id| self.profiles.all().contains_key(&id))
    }

    pub fn progress_of(&self, profile: Option<ProfileId>) -> &Progress {
        let found = profile.and_then(|id| self.profiles.all().get(&id));
        found.map_or(self.guest.get(), |profile| &profile.progress)
    }

    pub fn note_solved(&mut self, profile: Option<ProfileId>, exercise: ExerciseId) {
        let stored = match profile.and_then(|id| Some((id, self.profiles.all().get(&id)?.clone())))
        {
            Some((id, mut profile)) => {
                profile.progress.add(exercise);
                self.profiles.put(id, profile)
            }
            None => self.guest.update(|progress| progress.add(exercise)),
        };
        if let Err(cause) = stored {
            self.set_problem(Some(AppError::storage(cause)));
        }
    }

    fn unused_profile_id(&self) -> ProfileId {
        loop {
            let id = chance::number() as ProfileId;
            if !self.profiles.all().contains_key(&id) {
                return id;
            }
        }
    }
}
