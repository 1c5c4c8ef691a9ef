//! The user's own files, and games as text.

use std::path::{self, Path, PathBuf};

use record::reader::{self, Answers, Reading};
use record::{LoadError, Record, notation};
use store::{Filing, Source, backup};

use crate::App;
use crate::error::{AppError, Result, Unreadable, file_name};
use crate::library::files::{self, Incoming};
use crate::view::{Change, GameId, RecentFile};

impl App {
    pub fn open(&mut self, path: &Path) -> Result<()> {
        let path = &path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if backup::is_backup(path) {
            self.offered_backup = Some(path.clone());
            return Err(AppError::open(path, Unreadable::IsABackup));
        }
        let bytes = record::read_bytes(path).map_err(|cause| AppError::open(path, cause))?;
        let refusal = |cause: LoadError| AppError::open(path, cause);
        let text = reader::decode(&bytes).map_err(refusal)?;
        if self.open_if_study(path, &text)? {
            return Ok(());
        }
        let reading = Reading::of(&text).map_err(refusal)?;
        if reading.questions().any() {
            self.offered_text = Some(text);
            self.storage.write(|tables| files::remember(tables, path))?;
            return Err(AppError::open(path, Unreadable::HasQuestions));
        }
        let record = reading.record(&Answers::default()).map_err(refusal)?;
        // Save writes to a game's source, which would destroy any file but a plain save.
        let source = Record::from_bytes(&bytes).is_ok().then(|| Source::new(path, &bytes));
        self.problem = None;
        self.bring(&record, source)?;
        self.storage.write(|tables| files::remember(tables, path))
    }

    pub fn offered_text(&self) -> Result<String> {
        self.offered_text.clone().ok_or(AppError::Stale)
    }

    /// Opens a file that came from outside the UI, where no command can return the error.
    pub fn open_or_report(&mut self, path: &Path) {
        if let Err(error) = self.open(path) {
            self.set_problem(Some(error));
        }
    }

    /// The UI can name only files that the user has chosen before.
    pub fn open_recent(&mut self, path: &Path) -> Result<()> {
        if !self.storage.read(files::recent)?.iter().any(|recent| recent == path) {
            return Err(AppError::Stale);
        }
        self.open(path)
    }

    /// Saves the game with this id. Another may have been opened while the dialog was up; then it
    /// saves `as_it_was`.
    pub fn save(&mut self, game: GameId, as_it_was: &Record, path: &Path) -> Result<()> {
        if game != self.table.turn().game {
            return self.save_copy(as_it_was, path);
        }
        let source = write(self.table.record(), path)?;
        self.set_source(source);
        self.storage.write(|tables| files::remember(tables, path))
    }

    /// Saves a game that is not the one on the board.
    pub fn save_copy(&mut self, record: &Record, path: &Path) -> Result<()> {
        write(record, path)?;
        self.storage.write(|tables| files::remember(tables, path))
    }

    pub fn snapshot(&self) -> (GameId, Record) {
        (self.table.turn().game, self.table.record().clone())
    }

    pub fn source(&self) -> Option<Source> {
        self.table.game().filing.source.clone()
    }

    /// Where a file dialog should start.
    pub fn last_folder(&mut self) -> Option<PathBuf> {
        let recent = self.storage.read(files::recent).unwrap_or_default();
        let files = self.source().map(|source| source.path).into_iter().chain(recent);
        files.filter_map(|file| file.parent().map(Path::to_owned)).find(|folder| folder.is_dir())
    }

    pub fn recent_files(&mut self) -> Result<Vec<RecentFile>> {
        let describe =
            |path: &PathBuf| RecentFile { name: file_name(path), path: path.display().to_string() };
        Ok(self.storage.read(files::recent)?.iter().map(describe).collect())
    }

    pub fn as_text(&self) -> String {
        notation::write_game(self.table.record().game())
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        let board = self.table.record().game().setup().shape();
        let record =
            notation::parse_pasted_on(text, board).map_err(|cause| AppError::BadPaste { cause })?;
        self.bring(&record, None)
    }

    fn bring(&mut self, record: &Record, source: Option<Source>) -> Result<()> {
        let Incoming { twin, fresh } =
            self.storage.read(|tables| files::receive(tables, record, source.as_ref()))?;
        let is_on_board = |twin: &store::Game| twin.filing.key == self.table.game().filing.key;
        if record == self.table.record() || twin.as_ref().is_some_and(is_on_board) {
            match source {
                Some(source) => self.set_source(source),
                None => self.announce(Change::Status),
            }
            return Ok(());
        }
        // Another instance may have the twin on its board.
        if twin.is_some_and(|twin| self.set_out_new(twin).is_ok()) {
            return Ok(());
        }
        self.set_out_new(fresh)
    }

    fn set_source(&mut self, source: Source) {
        self.table.refile(Filing { source: Some(source), ..self.table.game().filing.clone() });
        let change = if self.store_board(&[]) { Change::Status } else { Change::Replaced };
        self.refresh(change);
    }
}

fn write(record: &Record, path: &Path) -> Result<Source> {
    let text = record.to_json();
    record::write_atomically(path, text.as_bytes())
        .map_err(|cause| AppError::Save { file: file_name(path), cause })?;
    Ok(Source::new(path, text.as_bytes()))
}
