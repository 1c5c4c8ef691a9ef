//! The game in progress: the only game state there is.

mod backup;
mod coaching;
mod computer;
mod files;
mod library;
mod play;
mod profiles;
mod streak;
mod switch;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use record::{Colour, Record, Seat};
use rules::{Grid, Start};

pub use self::backup::Tally;
use crate::error::{AppError, Result, file_name};
use crate::storage::{Autosaved, JsonFile, Profiles, Settings, Shelf};
use crate::study::Progress;
use crate::thinking::Question;
use crate::view::{self, Change, GameState, GameStatus, Setup, Standing, StateChanged};

pub struct Session {
    game: Autosaved,
    shelf: Shelf,
    unfinished: u32,
    recent: JsonFile<Vec<PathBuf>>,
    settings: JsonFile<Settings>,
    streak: JsonFile<streak::Streak>,
    profiles: Profiles,
    /// What was solved with no profile chosen.
    guest: JsonFile<Progress>,
    computer: computer::Computer,
    problem: Option<AppError>,
    revision: u32,
    listener: Box<dyn FnMut(StateChanged)>,
}

impl Session {
    /// Resumes the last game kept in `folder`, or sets out a first board.
    ///
    /// `think` is asked for the computer's moves, and answers later through `computer_moved`.
    pub fn start(
        folder: &Path,
        listener: impl FnMut(StateChanged) + 'static,
        think: impl FnMut(Question) + 'static,
    ) -> Session {
        let mut shelf = Shelf::new(folder.join("games"));
        let (game, problem) = match shelf.latest() {
            Ok(Some(resumed)) => resumed,
            none => (shelf.add(first_game(), None), none.err()),
        };
        let (profiles, count) = Profiles::load(folder.join("profiles"));
        let mut session = Session {
            game,
            shelf,
            unfinished: 0,
            recent: JsonFile::load(folder.join("recent.json")),
            settings: JsonFile::load(folder.join("settings.json")),
            streak: JsonFile::load(folder.join("streak.json")),
            profiles,
            guest: JsonFile::load(folder.join("progress.json")),
            computer: computer::Computer::new(think),
            problem: problem.or((count > 0).then_some(AppError::ProfilesDamaged { count })),
            revision: 0,
            listener: Box::new(listener),
        };
        session.count_unfinished();
        session.prompt_computer();
        session
    }

    pub fn state(&self) -> GameState {
        let record = self.game.record();
        let setup = record.game().setup();
        GameState {
            revision: self.revision,
            game: self.game.id(),
            setup: Setup::of(record),
            start: Start::of(setup.grid(), &setup.variant().drawn),
            moves: view::moves(record.game()),
            status: self.status(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().clone()
    }

    pub fn set_settings(&mut self, settings: Settings) -> Result<()> {
        let stored = self.settings.update(|stored| *stored = settings);
        self.announce(Change::Status);
        stored.map_err(AppError::storage)
    }

    pub fn set_problem(&mut self, problem: Option<AppError>) {
        self.problem = problem;
        self.announce(Change::Status);
    }

    pub fn retry_autosave(&mut self) {
        let before = self.game.error().cloned();
        self.game.retry();
        self.shelf.retry();
        if self.game.error() != before.as_ref() {
            self.announce(Change::Status);
        }
    }

    fn status(&self) -> GameStatus {
        let record = self.game.record();
        let (position, moves) = (record.game().position(), record.game().moves());
        GameStatus {
            move_count: moves.len() as u32,
            scores: position.scores().to_vec(),
            turn: position.turn(),
            winners: position.winners(),
            go_again: self.goes_again(),
            last_turn_start: (moves.len() - self.last_turn_length()) as u32,
            take_backs: record.take_backs(),
            help: self.help(),
            can_undo: self.is_open_to_take_backs() && self.last_decision().is_some(),
            can_redo: self.is_open_to_take_backs()
                && record.game().undone().len() > 0
                && self.computer_to_move().is_none(),
            can_finish: self.can_finish(),
            standing: Standing::of(record),
            suggested_level: self.suggested_level(),
            file: self.game.source().map(|source| file_name(&source.path)),
            autosave_error: self.game.error().cloned(),
            unfinished: self.unfinished,
            problem: self.problem.clone(),
        }
    }

    fn in_classroom(&self) -> bool {
        self.settings.get().classroom
    }

    fn goes_again(&self) -> bool {
        let game = self.game.record().game();
        game.moves().last().is_some_and(|last| game.position().turn() == Some(last.player()))
    }

    /// How many lines were drawn in the latest turn.
    fn last_turn_length(&self) -> usize {
        let moves = self.game.record().game().moves();
        moves.chunk_by(|a, b| a.player() == b.player()).next_back().map_or(0, <[_]>::len)
    }

    fn announce(&mut self, change: Change) {
        self.revision += 1;
        let event = StateChanged { revision: self.revision, change, status: self.status() };
        (self.listener)(event);
    }
}

fn first_game() -> Record {
    let grid = Grid::new(4, 4).expect("within the size limits");
    let seats = vec![Seat::unnamed(Colour::Blue), Seat::unnamed(Colour::Orange)];
    Record::new(grid, seats, 0).expect("a valid set-up")
}
