use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use record::{FileError, Record};
use rules::Move;

use super::journal::{Condition, Journal};
use super::{Entry, Source, Step};
use crate::error::AppError;
use crate::view::GameId;

/// A game whose every change goes to its journal. Where that fails, play goes on in memory.
pub struct Autosaved {
    id: GameId,
    path: PathBuf,
    entry: Entry,
    journal: Result<Journal, FileError>,
    /// It came out of the library finished, so it has counted as it stands.
    pub is_sealed: bool,
}

impl Autosaved {
    pub(super) fn open(id: GameId, path: PathBuf, entry: Entry, condition: Condition) -> Autosaved {
        let journal = match condition {
            Condition::Appendable => Journal::open(&path),
            Condition::Untidy | Condition::Damaged => Journal::create(&path, &entry),
        };
        Autosaved { id, path, entry, journal, is_sealed: false }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn record(&self) -> &Record {
        &self.entry.record
    }

    /// A computer's opening line is not enough, but earlier games of a match are.
    pub fn is_worth_keeping(&self) -> bool {
        let (game, seats) = (self.record().game(), self.record().seats());
        let watched = seats.iter().all(|seat| seat.computer.is_some());
        let counts =
            |played: &Move| watched || seats[usize::from(played.player())].computer.is_none();
        game.moves().iter().any(counts)
            || game.undone().len() > 0
            || self.record().series().is_some_and(|series| !series.results.is_empty())
    }

    pub fn source(&self) -> Option<&Source> {
        self.entry.source.as_ref()
    }

    pub fn error(&self) -> Option<&FileError> {
        self.journal.as_ref().err()
    }

    pub fn apply(&mut self, step: Step) -> Result<Option<Move>, AppError> {
        let moved = step.apply(&mut self.entry.record)?;
        self.entry.played_at = SystemTime::now();
        if let Ok(Err(error)) = self.journal.as_ref().map(|journal| journal.append(step)) {
            self.journal = Err(error);
        }
        Ok(moved)
    }

    /// With none, it keeps the one that it has.
    pub fn set_source(&mut self, source: Option<Source>) {
        if source.is_some() {
            self.entry.source = source;
            self.rewrite();
        }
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
        self.journal = Journal::create(&self.path, &self.entry);
    }
}
