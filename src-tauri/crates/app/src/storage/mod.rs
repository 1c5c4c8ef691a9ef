//! The database, with what keeps it whole: imports, recovery and automatic backups.

mod recovery;
mod upkeep;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use store::{Claim, Database, Fault, Game, GameKey, Note, Place, Tables};

use self::upkeep::Upkeep;
use crate::Host;
use crate::error::{AppError, Result, Unreadable};

pub struct Storage {
    database: Database,
    folder: PathBuf,
    host: Rc<dyn Host>,
    /// The games that have left the board in this run, in case the file should lose them.
    put_away: HashMap<GameKey, Game>,
    /// For the player to read, from the first.
    notices: Vec<AppError>,
    has_caught_up: bool,
    /// The count of writes at the last warning about closing.
    warned_at: Option<u64>,
    upkeep: Upkeep,
}

impl Storage {
    pub fn open(folder: &Path, host: Rc<dyn Host>) -> Storage {
        let mut storage = Storage {
            database: Database::open(folder),
            folder: folder.to_owned(),
            upkeep: Upkeep::new(host.now()),
            host,
            put_away: HashMap::new(),
            notices: Vec::new(),
            has_caught_up: false,
            warned_at: None,
        };
        if storage.unsaved() == Some(&Fault::Newer) {
            storage.notices.push(AppError::NewerData);
        }
        storage.recover();
        storage
    }

    pub fn read<T>(&mut self, query: impl Fn(&Tables) -> store::Result<T>) -> Result<T> {
        let mut outcome = self.database.read(self.host.now(), &query);
        if self.recover() {
            outcome = self.database.read(self.host.now(), &query);
        }
        outcome.map_err(AppError::storage)
    }

    /// It does not fail for a fault of the disk: see `unsaved`.
    pub fn write<T>(&mut self, change: impl Fn(&Tables) -> store::Result<T>) -> Result<T> {
        let mut outcome = self.database.write(self.host.now(), &change);
        if self.recover() && outcome.is_err() {
            outcome = self.database.write(self.host.now(), &change);
        }
        outcome.map_err(AppError::storage)
    }

    /// Why changes are in memory alone, while they are.
    pub fn unsaved(&self) -> Option<&Fault> {
        self.database.unsaved()
    }

    /// True once for each state that would be lost with the app.
    pub fn warn_of_unsaved(&mut self) -> bool {
        let writes = Some(self.database.writes());
        self.unsaved().is_some() && std::mem::replace(&mut self.warned_at, writes) != writes
    }

    pub fn claim(&self, game: GameKey) -> Result<Claim> {
        Claim::take(&self.folder, game).map_err(|_| AppError::Resume { cause: Unreadable::InUse })
    }

    pub fn remember(&mut self, game: Game) {
        if game.filing.place == Place::Kept {
            self.put_away.insert(game.filing.key, game);
        }
    }

    /// The game is back on the board, or deleted.
    pub fn forget(&mut self, game: GameKey) {
        self.put_away.remove(&game);
    }

    pub fn notice(&self) -> Option<&AppError> {
        self.notices.first()
    }

    pub fn dismiss_notice(&mut self) {
        if !self.notices.is_empty() && matches!(self.notices.remove(0), AppError::DataLost { .. }) {
            // At worst it is shown once more.
            let _ = self.write(|tables| tables.set_note(Note::Loss, &()));
        }
    }

    /// Whether things may have come into the database, or gone from it, since this was last asked.
    pub fn take_caught_up(&mut self) -> bool {
        std::mem::take(&mut self.has_caught_up)
    }
}
