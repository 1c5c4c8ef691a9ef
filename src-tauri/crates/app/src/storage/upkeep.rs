//! The slow work that no move waits for: checkpoints and automatic backups.

use store::backup::automatic::Automatic;
use store::{Background, Millis};

use super::Storage;
use crate::chance;

const FIRST_BACKUP_AFTER: Millis = 5_000;
const BACKUP_EVERY: Millis = 60_000;
/// A larger library takes longer to write, so it is written less often.
const LONGER_FOR_EACH_GAME: Millis = 30;

/// Each count is of the database's writes, when that job last began.
pub(super) struct Upkeep {
    checkpointed: u64,
    backed_up: Option<u64>,
    waiting_since: Millis,
    wait: Millis,
}

impl Upkeep {
    pub fn new(now: Millis) -> Upkeep {
        Upkeep { checkpointed: 0, backed_up: None, waiting_since: now, wait: FIRST_BACKUP_AFTER }
    }
}

impl Storage {
    pub fn tend(&mut self) {
        self.database.tend();
        self.recover();
        // The clock may have been put back.
        let is_due = (self.host.now() - self.upkeep.waiting_since).abs() >= self.upkeep.wait;
        let backup = if is_due { self.backup_job() } else { None };
        let Some(database) = self.database.background() else { return };
        if self.upkeep.checkpointed != self.database.writes() {
            self.upkeep.checkpointed = self.database.writes();
            self.host.in_background(Box::new(move || {
                database.checkpoint();
                backup.inspect(|write| write(&database));
            }));
        }
    }

    /// Waits for any work in the background, and leaves the folder fit to be copied.
    pub fn close(&mut self) {
        let backup = self.backup_job();
        if let Some(database) = self.database.background() {
            backup.inspect(|write| write(&database));
            database.empty_the_log();
        }
    }

    /// None if nothing has changed since the last one, or nothing can be written.
    fn backup_job(&mut self) -> Option<impl Fn(&Background) + Send + use<>> {
        if self.unsaved().is_some() || self.upkeep.backed_up == Some(self.database.writes()) {
            return None;
        }
        let (folder, now) = (self.folder.clone(), self.host.now());
        let reserved = self.write(|tables| {
            Ok((
                Automatic::reserve(tables, &folder, chance::number() as u32)?,
                tables.game_count()?,
            ))
        });
        let (backup, games) = reserved.ok()?;
        self.upkeep.backed_up = Some(self.database.writes());
        self.upkeep.waiting_since = now;
        self.upkeep.wait = BACKUP_EVERY + LONGER_FOR_EACH_GAME * Millis::from(games);
        Some(move |database: &Background| backup.write(database, &folder, now))
    }
}
