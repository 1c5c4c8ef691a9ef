//! Profiles, and what each has learned.

use record::ProfileId;
use store::Note;
use store::ProfileState::{Active, Deleted, Erased};
use store::{Place, Progress, Tables};

use crate::App;
use crate::class::members;
use crate::error::{AppError, Result};
use crate::family::{Career, Persona, Profile, Roster, profiles};
use crate::view::Change;

impl App {
    pub fn profiles(&mut self) -> Result<Vec<Profile>> {
        let mut profiles = self.storage.read(Roster::read)?.active;
        profiles.sort_by_key(|profile| profile.id);
        Ok(profiles)
    }

    pub fn deleted_profiles(&mut self) -> Result<Vec<Profile>> {
        Ok(self.storage.read(Roster::read)?.deleted)
    }

    /// Changes a profile, or with no id makes one.
    pub fn save_profile(&mut self, id: Option<ProfileId>, persona: &Persona) -> Result<ProfileId> {
        profiles::check(persona)?;
        if self.around.roster.find(id).is_some_and(|it| it.persona.name != persona.name) {
            self.expect_unlocked()?;
        }
        self.change_profiles(|tables| match id {
            Some(id) => Ok(profiles::change(tables, id, persona)?.and(Some(id))),
            None => profiles::create(tables, persona).map(Some),
        })
    }

    /// Makes a profile, and seats it if that takes nobody's place and ends no game.
    pub fn add_profile(&mut self, persona: &Persona) -> Result<ProfileId> {
        let id = self.save_profile(None, persona)?;
        let is_free = self.plan_of_board().players.iter().all(|seat| seat.profile.is_none());
        if is_free && self.table.game().filing.place == Place::Blank {
            self.sit_down(Some(id))?;
        }
        Ok(id)
    }

    /// Its games stay in the library, and `recover_profile` brings it back.
    pub fn delete_profile(&mut self, id: ProfileId) -> Result<()> {
        self.expect_unlocked()?;
        let mut plan = self.plan_of_board();
        self.change_profiles(|tables| profiles::set_state(tables, id, Active, Deleted).map(Some))?;
        if let Some(seat) = plan.players.iter().position(|seat| seat.profile == Some(id))
            && self.table.game().filing.place == Place::Blank
        {
            plan.seat(seat, None);
            self.reseat(&plan.into_record()?)?;
        }
        Ok(())
    }

    pub fn recover_profile(&mut self, id: ProfileId) -> Result<()> {
        self.change_profiles(|tables| profiles::set_state(tables, id, Deleted, Active))
    }

    /// Removes a deleted profile for good.
    pub fn erase_profile(&mut self, id: ProfileId) -> Result<()> {
        self.expect_unlocked()?;
        self.change_profiles(|tables| {
            let erased = profiles::set_state(tables, id, Deleted, Erased)?;
            let forget = |own| members::forget(tables, own);
            let ids = Roster::read(tables)?.ids_of(id);
            erased.map(|()| ids.into_iter().try_for_each(forget)).transpose()
        })
    }

    pub fn merge_profiles(&mut self, gone: ProfileId, kept: ProfileId) -> Result<()> {
        self.expect_unlocked()?;
        self.change_profiles(|tables| profiles::merge(tables, gone, kept))
    }

    pub fn career(&mut self, profile: ProfileId) -> Result<Career> {
        self.storage.read(|tables| Career::read(tables, profile))
    }

    /// With no profile, or one that is gone, what guests have solved.
    pub fn progress_of(&mut self, profile: Option<ProfileId>) -> Result<Progress> {
        self.storage.read(|tables| tables.progress(Roster::read(tables)?.id(profile)))
    }

    pub fn note_solved(&mut self, profile: Option<ProfileId>, solved: &Progress) -> Result<()> {
        self.storage.write(|tables| tables.add_progress(Roster::read(tables)?.id(profile), solved))
    }

    /// Forgets which lessons, puzzles and stops were solved. The record follows from games, and stays.
    pub fn reset_progress(&mut self, profile: Option<ProfileId>) -> Result<()> {
        self.expect_unlocked()?;
        self.storage.write(|tables| {
            tables.set_note(Note::Daily(profile), &())?;
            tables.clear_progress(profile)
        })
    }

    /// `change` gives None if the profile is no longer as the request took it to be.
    fn change_profiles<T>(
        &mut self,
        change: impl Fn(&Tables) -> store::Result<Option<T>>,
    ) -> Result<T> {
        let seats = self.plan_of_board().players;
        let outcome = self.storage.write(change)?.ok_or(AppError::Stale)?;
        self.refresh(Change::Status);
        if self.plan_of_board().players != seats {
            self.announce(Change::Replaced);
        }
        Ok(outcome)
    }
}
