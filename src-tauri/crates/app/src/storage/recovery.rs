//! Gives a database that has just been opened whatever it lacks. The marks of what it has had
//! make this quick and harmless, so it is the same after a first launch, damage or a replaced file.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use store::backup::automatic::Automatic;
use store::released::{self, Folder};
use store::{Mark, Millis, Note, Reopening, Tables, backup};

use super::Storage;
use crate::error::AppError;
use crate::family::streak::CarriedRun;
use crate::library::intake::{Intake, take_in};
use crate::view::minutes;

/// Nobody would read of more.
const MOST_FILES_NAMED: usize = 5;

#[derive(Serialize, Deserialize)]
struct Loss {
    backup_made_at: Option<Millis>,
}

impl Storage {
    /// Returns whether the database had been opened anew.
    pub(super) fn recover(&mut self) -> bool {
        let Some(reopening) = self.database.take_reopening() else { return false };
        self.fill_in(reopening == Reopening::AfterDamage);
        true
    }

    pub fn catch_up(&mut self) {
        self.fill_in(false);
    }

    fn fill_in(&mut self, was_damaged: bool) {
        let now = self.host.now();
        let mut marks = self.database.read(now, |tables| tables.marks()).unwrap_or_default();
        let is_on_disk = self.unsaved().is_none();
        let (backups, backup_made_at) = self.unseen_backups(&mut marks);
        let released = released::read(&self.folder, &marks);
        let loss = self.database.write(now, |tables| {
            for contents in &backups {
                take_in(tables, contents, Intake::Import)?;
            }
            import(tables, &released)?;
            for game in self.put_away.values() {
                if tables.revision_of(game.filing.key)? < Some(game.filing.revision) {
                    tables.put_game(&mut game.filing.clone(), &game.record)?;
                }
            }
            // A new database beside backups has taken the place of one that is gone.
            let is_new = is_on_disk && tables.note::<bool>(Note::Started)?.is_none();
            if is_new {
                tables.set_note(Note::Started, &true)?;
            }
            if was_damaged || is_new && !backups.is_empty() {
                tables.set_note(Note::Loss, &Loss { backup_made_at })?;
            }
            tables.note::<Loss>(Note::Loss)
        });
        match loss {
            Ok(None) => {}
            Ok(Some(loss)) => {
                self.tell(AppError::DataLost { backup_made_at: loss.backup_made_at.map(minutes) });
            }
            Err(cause) => self.tell(AppError::storage(cause)),
        }
        self.tell_of_unread(&released);
        self.has_caught_up = true;
    }

    /// From the latest, whose date it also returns. A whole backup vouches for those before it.
    fn unseen_backups(&self, marks: &mut HashSet<Mark>) -> (Vec<store::Contents>, Option<Millis>) {
        let (mut unseen, mut made_at) = (Vec::new(), None);
        for file in Automatic::all(&self.folder) {
            if marks.contains(&file.mark()) {
                continue;
            }
            let Ok(mut backup) = backup::read(&file.path) else { continue };
            if backup.damaged > 0 {
                backup.contents.marks.clear();
            }
            backup.contents.marks.push(file.mark());
            marks.extend(&backup.contents.marks);
            made_at = made_at.or(backup.made_at);
            unseen.push(backup.contents);
        }
        (unseen, made_at)
    }

    fn tell_of_unread(&mut self, released: &Folder) {
        if released.unread_profiles > 0 {
            self.tell(AppError::ProfilesDamaged { count: released.unread_profiles });
        }
        if !released.unread.is_empty() {
            let files = released.unread.iter().take(MOST_FILES_NAMED).cloned().collect();
            self.tell(AppError::NotImported { count: released.unread.len() as u32, files });
        }
        for &moves in released.cut_short.iter().take(MOST_FILES_NAMED) {
            self.tell(AppError::Recovered { moves });
        }
    }

    fn tell(&mut self, notice: AppError) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

fn import(tables: &Tables, released: &Folder) -> store::Result<()> {
    let tables = &tables.quietly();
    take_in(tables, &released.contents, Intake::Import)?;
    if released.board.is_some() && tables.note::<u64>(Note::Board)?.is_none() {
        tables.set_note(Note::Board, &released.board)?;
    }
    if let Some(Ok(mut run)) = released.streak.as_ref().map(CarriedRun::deserialize)
        && tables.note::<CarriedRun>(Note::Streak)?.is_none()
    {
        run.imported_at = tables.now();
        tables.set_note(Note::Streak, &run)?;
    }
    Ok(())
}
