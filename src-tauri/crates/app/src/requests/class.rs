//! A class of pupils.

use record::ProfileId;

use crate::App;
use crate::class::{self, Class, ClassPreview, ListChoices, NameList, Report, members};
use crate::error::{AppError, Result};
use crate::view::Change;

impl App {
    pub fn preview_class(
        &mut self,
        name: &str,
        text: &str,
        choices: &ListChoices,
    ) -> Result<ClassPreview> {
        let list = NameList::read(text, choices)?;
        self.storage.read(|tables| class::preview(tables, name, list.clone()))
    }

    /// Returns how many profiles it made.
    pub fn add_class(&mut self, name: &str, text: &str, choices: &ListChoices) -> Result<u32> {
        self.expect_unlocked()?;
        let list = NameList::read(text, choices)?;
        let added = self.storage.write(|tables| class::add(tables, name, &list.names))?;
        self.refresh(Change::Status);
        Ok(added)
    }

    /// With no name, out of every class.
    pub fn move_pupil(&mut self, profile: ProfileId, class: &str) -> Result<()> {
        self.expect_unlocked()?;
        let pupil = self.around.roster.id(Some(profile)).ok_or(AppError::Stale)?;
        self.storage.write(|tables| members::move_to(tables, pupil, class))
    }

    pub fn classes(&mut self) -> Result<Vec<Class>> {
        self.storage.read(|tables| members::all(tables, &self.around.roster))
    }

    /// As for `practice`, the caller has had the pupil's games examined.
    pub fn report(&mut self, profile: ProfileId) -> Result<Report> {
        let practice = self.practice(Some(profile))?;
        Report::new(&self.progress_of(Some(profile))?, practice.games, practice.skills)
    }
}
