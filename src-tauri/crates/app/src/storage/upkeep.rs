//! The slow work that no move waits for: checkpoints and automatic backups.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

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
    latest_backup: Option<Arc<BackupJob>>,
}

struct BackupJob {
    backup: Automatic,
    folder: PathBuf,
    made_at: Millis,
    is_written: OnceLock<bool>,
}

impl BackupJob {
    /// The first caller writes it, and any other waits for that one.
    fn finish(&self, database: &Background) {
        self.is_written.get_or_init(|| self.backup.write(database, &self.folder, self.made_at));
    }
}

impl Upkeep {
    pub fn new(now: Millis) -> Upkeep {
        Upkeep {
            checkpointed: 0,
            backed_up: None,
            waiting_since: now,
            wait: FIRST_BACKUP_AFTER,
            latest_backup: None,
        }
    }
}

impl Storage {
    pub fn tend(&mut self) {
        self.database.tend();
        self.recover();
        // The clock may have been put back.
        let is_due = (self.host.now() - self.upkeep.waiting_since).abs() >= self.upkeep.wait;
        if is_due {
            self.plan_backup();
        }
        let backup = self.upkeep.latest_backup.clone();
        let Some(database) = self.database.background() else { return };
        if self.upkeep.checkpointed != self.database.writes() {
            self.upkeep.checkpointed = self.database.writes();
            self.host.in_background(Box::new(move || {
                database.checkpoint();
                backup.inspect(|it| it.finish(&database));
            }));
        }
    }

    /// Waits for any work in the background, and leaves the folder fit to be copied.
    pub fn close(&mut self) {
        let Some(database) = self.database.background() else { return };
        // One may have been left to the background, whose thread ends with the app.
        self.upkeep.latest_backup.as_ref().inspect(|it| it.finish(&database));
        self.plan_backup();
        self.upkeep.latest_backup.as_ref().inspect(|it| it.finish(&database));
        database.empty_the_log();
    }

    /// Unless the last one holds everything, or nothing can be written.
    fn plan_backup(&mut self) {
        let latest = self.upkeep.latest_backup.as_ref();
        let has_failed = latest.is_some_and(|it| it.is_written.get() == Some(&false));
        let is_current = self.upkeep.backed_up == Some(self.database.writes()) && !has_failed;
        if is_current || self.unsaved().is_some() {
            return;
        }
        let (folder, now) = (self.folder.clone(), self.host.now());
        let reserved = self.write(|tables| {
            Ok((
                Automatic::reserve(tables, &folder, chance::number() as u32)?,
                tables.game_count()?,
            ))
        });
        let Ok((backup, games)) = reserved else { return };
        self.upkeep.backed_up = Some(self.database.writes());
        self.upkeep.waiting_since = now;
        self.upkeep.wait = BACKUP_EVERY + LONGER_FOR_EACH_GAME * Millis::from(games);
        let job = BackupJob { backup, folder, made_at: now, is_written: OnceLock::new() };
        self.upkeep.latest_backup = Some(Arc::new(job));
    }
}
