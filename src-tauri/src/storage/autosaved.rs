use std::fs;
use std::path::PathBuf;

use record::{FileError, Record};
use rules::Move;

use super::journal::{Condition, Journal, Replayed};
use super::{Source, Step};
use crate::error::AppError;
use crate::view::GameId;

/// A game whose every change goes to its journal. Where that fails, play goes on in memory.
pub struct Autosaved {
    id: GameId,
    path: PathBuf,
    record: Record,
    source: Option<Source>,
    journal: Result<Journal, FileError>,
}

impl Autosaved {
    pub(super) fn create(
        id: GameId,
        path: PathBuf,
        record: Record,
        source: Option<Source>,
    ) -> Autosaved {
        let journal = Journal::create(&path, &record, source.as_ref());
        Autosaved { id, path, record, source, journal }
    }

    pub(super) fn resume(id: GameId, path: PathBuf, replayed: Replayed) -> Autosaved {
        let Replayed { record, source, condition } = replayed;
        match condition {
            Condition::Appendable => {
                Autosaved { journal: Journal::open(&path), id, path, record, source }
            }
            Condition::Untidy | Condition::Damaged => Autosaved::create(id, path, record, source),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn has_begun(&self) -> bool {
        let game = self.record.game();
        !game.moves().is_empty() || game.undone().len() > 0
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn error(&self) -> Option<&FileError> {
        self.journal.as_ref().err()
    }

    pub fn apply(&mut self, step: Step) -> Result<Option<Move>, AppError> {
        let moved = step.apply(&mut self.record)?;
        if let Ok(Err(error)) = self.journal.as_ref().map(|journal| journal.append(step)) {
            self.journal = Err(error);
        }
        Ok(moved)
    }

    pub fn set_source(&mut self, source: Source) {
        self.source = Some(source);
        self.rewrite();
    }

    /// Writes the whole game again if its journal has failed or was removed.
    pub fn retry(&mut self) {
        let sound = self.journal.as_ref().is_ok_and(|journal| journal.sync_error().is_none());
        if !sound || !self.path.exists() {
            self.rewrite();
        }
    }

    pub(super) fn move_to(&mut self, id: GameId, path: PathBuf) {
        // The journal stays open, and follows its file.
        if fs::rename(&self.path, &path).is_ok() {
            (self.id, self.path) = (id, path);
        }
    }

    fn rewrite(&mut self) {
        self.journal = Journal::create(&self.path, &self.record, self.source.as_ref());
    }
}
