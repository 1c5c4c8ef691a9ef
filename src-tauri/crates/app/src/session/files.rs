//! Opening and saving the user's own `.dab` files.

use std::path::{self, Path, PathBuf};

use record::Record;

use super::Session;
use crate::error::{AppError, Result, file_name};
use crate::storage::Source;
use crate::view::{Change, GameId, RecentFile};

const RECENT_FILES: usize = 8;

impl Session {
    pub fn open(&mut self, path: &Path) -> Result<()> {
        let path = &path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let bytes = record::read_bytes(path).map_err(|cause| AppError::open(path, cause))?;
        let record = Record::from_bytes(&bytes).map_err(|cause| AppError::open(path, cause))?;
        self.problem = None;
        self.bring(record, Some(Source::new(path, &bytes)));
        self.remember(path);
        Ok(())
    }

    /// Opens a file that came from outside the UI, where no command can return the error.
    pub fn open_or_report(&mut self, path: &Path) {
        if let Err(error) = self.open(path) {
            self.set_problem(Some(error));
        }
    }

    /// The UI can name only files that the user has chosen before.
    pub fn open_recent(&mut self, path: &Path) -> Result<()> {
        if !self.recent.get().iter().any(|recent| recent == path) {
            return Err(AppError::Stale);
        }
        self.open(path)
    }

    /// Saves the game with this id. Another may have been opened while the dialog was up; then it
    /// saves `as_it_was`.
    pub fn save(&mut self, game: GameId, as_it_was: &Record, path: &Path) -> Result<()> {
        let on_board = game == self.game.id();
        let text = if on_board { self.game.record() } else { as_it_was }.to_json();
        record::write_atomically(path, text.as_bytes())
            .map_err(|cause| AppError::Save { file: file_name(path), cause })?;
        if on_board {
            self.game.set_source(Some(Source::new(path, text.as_bytes())));
            self.announce(Change::Status);
        }
        self.remember(path);
        Ok(())
    }

    pub fn snapshot(&self) -> (GameId, Record) {
        (self.game.id(), self.game.record().clone())
    }

    pub fn source(&self) -> Option<Source> {
        self.game.source().cloned()
    }

    /// Where a file dialog should start.
    pub fn last_folder(&self) -> Option<PathBuf> {
        let files =
            self.game.source().map(|source| &source.path).into_iter().chain(self.recent.get());
        files.filter_map(|file| file.parent()).find(|folder| folder.is_dir()).map(Path::to_owned)
    }

    pub fn recent_files(&self) -> Vec<RecentFile> {
        let describe =
            |path: &PathBuf| RecentFile { name: file_name(path), path: path.display().to_string() };
        self.recent.get().iter().map(describe).collect()
    }

    fn remember(&mut self, path: &Path) {
        if path.to_str().is_none() {
            return;
        }
        // The game itself was opened or saved, so a failure here is not worth a message.
        let _ = self.recent.update(|recent| {
            recent.retain(|other| other != path);
            recent.insert(0, path.to_owned());
            recent.truncate(RECENT_FILES);
        });
    }
}
