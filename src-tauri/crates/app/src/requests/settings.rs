use record::ProfileId;

use crate::App;
use crate::error::Result;
use crate::family::habits;
use crate::settings::Settings;
use crate::view::Change;

impl App {
    pub fn settings(&mut self) -> Result<Settings> {
        self.storage.read(Settings::read)
    }

    /// Changes only the fields in which the two differ.
    pub fn change_settings(&mut self, before: &Settings, after: &Settings) -> Result<()> {
        if before.classroom != after.classroom {
            self.expect_unlocked()?;
        }
        let player = self.player();
        self.storage.write(|tables| {
            if after.opponent != before.opponent {
                habits::set_opponent(tables, player, after.opponent.into())?;
            }
            after.write(tables, before)
        })?;
        self.refresh(Change::Status);
        Ok(())
    }

    pub fn read_to(&mut self) -> Result<Vec<Option<ProfileId>>> {
        self.storage.read(habits::read_to)
    }

    pub fn set_read_to(&mut self, profile: Option<ProfileId>, on: bool) -> Result<()> {
        self.storage.write(|tables| habits::set_read_to(tables, profile, on))
    }

    pub fn set_settings(&mut self, settings: &Settings) -> Result<()> {
        let before = self.settings()?;
        self.change_settings(&before, settings)
    }
}
