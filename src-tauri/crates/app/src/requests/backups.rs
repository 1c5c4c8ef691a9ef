//! Backing up, and restoring.

use std::path::Path;

use store::backup::{self, Export, Purpose};

use crate::App;
use crate::error::{AppError, Result, file_name};
use crate::library::Tally;
use crate::library::intake::{Intake, take_in};
use crate::view::Change;

impl App {
    pub fn back_up(&mut self, path: &Path) -> Result<Tally> {
        let (export, now) = self
            .storage
            .read(|tables| Ok((Export::of(tables, Purpose::ToCarry)?, tables.now())))?;
        export.write(path, now).map_err(|cause| AppError::Save { file: file_name(path), cause })?;
        self.report_left_out(export.unreadable);
        Ok(Tally { games: export.games, profiles: export.profiles })
    }

    /// The caller has checked the PIN, before asking which file.
    pub fn restore(&mut self, path: &Path) -> Result<Tally> {
        let backup = backup::read(path).map_err(|cause| AppError::open(path, cause))?;
        let tally =
            self.storage.write(|tables| take_in(tables, &backup.contents, Intake::Restore))?;
        // The backup may have had more of the game on the board.
        self.store_board(&[]);
        self.refresh(Change::Replaced);
        self.report_left_out(backup.damaged);
        Ok(tally)
    }

    /// Restores the backup that `open` last turned down.
    pub fn restore_offered(&mut self) -> Result<Tally> {
        self.expect_unlocked()?;
        let path = self.offered_backup.take().ok_or(AppError::Stale)?;
        self.restore(&path)
    }

    fn report_left_out(&mut self, count: u32) {
        if count > 0 {
            self.set_problem(Some(AppError::LeftOut { count }));
        }
    }
}
