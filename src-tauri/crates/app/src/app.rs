use std::collections::HashMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use record::ProfileId;
use store::{Claim, Game, GameId, Millis, Step};

use crate::Host;
use crate::error::{AppError, Result};
use crate::library::board::{self, Stored};
use crate::seat::Seat;
use crate::status::Surroundings;
use crate::storage::Storage;
use crate::study::notebook::History;
use crate::table::{Table, seating};
use crate::view::{Change, StateChanged};

pub struct App {
    host: Rc<dyn Host>,
    pub(crate) storage: Storage,
    pub(crate) table: Table,
    pub(crate) around: Surroundings,
    pub(crate) problem: Option<AppError>,
    /// A backup that was opened as if it were a game.
    pub(crate) offered_backup: Option<PathBuf>,
    /// The text of a file that can't be opened until the player has answered its questions.
    pub(crate) offered_text: Option<String>,
    /// A study that was opened from a file, until the window has asked for it.
    pub(crate) study_to_show: Option<String>,
    pub(crate) study_histories: HashMap<String, History>,
    /// When the PIN was last given.
    pub(crate) unlocked_at: Option<Millis>,
    pub(crate) revision: u32,
    /// As the last event had it.
    said_unsaved: Option<store::Fault>,
    /// The game on the board and whether it was over, as the last event had them.
    said_stage: (GameId, bool),
}

impl App {
    /// Resumes the last game kept in `folder`, or sets out a first board.
    pub fn start(folder: &Path, host: impl Host + 'static) -> App {
        let host = Rc::new(host);
        let mut storage = Storage::open(folder, host.clone());
        let (game, claim, problem) = board::at_launch(&mut storage);
        let said_unsaved = storage.unsaved().cloned();
        let table = Table::new(game, claim);
        let said_stage = (table.turn().game, table.is_over());
        let mut app = App {
            host,
            storage,
            table,
            around: Surroundings::default(),
            problem,
            offered_backup: None,
            offered_text: None,
            study_to_show: None,
            study_histories: HashMap::new(),
            unlocked_at: None,
            revision: 0,
            said_unsaved,
            said_stage,
        };
        app.storage.take_caught_up();
        app.look_around();
        app.prompt_computer();
        app
    }

    /// The host calls this after each request. Any of them may have met a fault of the disk.
    pub fn settle(&mut self) {
        if self.storage.take_caught_up() {
            self.store_board(&[]);
            self.refresh(Change::Replaced);
        } else if self.storage.unsaved() != self.said_unsaved.as_ref() {
            self.announce(Change::Status);
        }
    }

    /// The host calls this every few seconds.
    pub fn tend(&mut self) {
        self.storage.tend();
        let (filing, around) = (&self.table.game().filing, &self.around);
        let is_current = self.storage.read(|tables| {
            Ok(tables.revision_of(filing.key)? == Some(filing.revision)
                && around.is_current(tables)?)
        });
        if is_current == Ok(false) {
            self.store_board(&[]);
            self.refresh(Change::Replaced);
        }
        self.settle();
    }

    /// Whether the app may end. It refuses once for each change that is not saved.
    pub fn close(&mut self) -> bool {
        self.tend();
        if self.storage.warn_of_unsaved() {
            self.set_problem(Some(AppError::ClosingUnsaved));
            return false;
        }
        self.storage.close();
        true
    }

    pub fn set_problem(&mut self, problem: Option<AppError>) {
        self.problem = problem;
        self.announce(Change::Status);
    }

    pub fn dismiss_problem(&mut self) {
        if self.problem.is_none() {
            self.storage.dismiss_notice();
        }
        self.set_problem(None);
    }

    /// Who is playing: the profile whose name is on the screen.
    pub(crate) fn player(&self) -> Option<ProfileId> {
        let Surroundings { roster, settings, .. } = &self.around;
        seating::player(
            &roster.shown(&Seat::all_of(self.table.record())),
            roster.id(settings.profile),
        )
    }

    /// The path of every move. It is stored before anyone hears of it, so none shown is lost.
    pub(crate) fn play(&mut self, action: impl FnOnce(&mut Table) -> Result<Change>) -> Result<()> {
        let was_over = self.table.is_over();
        let change = action(&mut self.table)?;
        if self.table.is_over() && !was_over {
            // Before the move is stored, so that no kill leaves a won game without its stars or result.
            let noted = self.note_stop().and_then(|()| self.note_tournament_result());
            self.problem = noted.err().or(self.problem.take());
        }
        let steps = self.table.take_steps();
        if !steps.is_empty() && !self.store_board(&steps) {
            self.refresh(Change::Replaced);
        } else if was_over != self.table.is_over() {
            self.refresh(change);
        } else {
            self.announce(change);
        }
        Ok(())
    }

    /// Puts a game on the board, and the one that was there in the library.
    pub(crate) fn set_out(&mut self, game: Game, claim: Claim) -> Result<()> {
        let (leaving, roster) = (self.table.game(), &self.around.roster);
        let game = self.storage.write(|tables| board::exchange(tables, leaving, &game, roster))?;
        let left = self.table.replace(game, claim);
        self.storage.remember(left);
        self.storage.forget(self.table.game().filing.key);
        self.refresh(Change::Replaced);
        Ok(())
    }

    /// False if the board now holds another game, since someone else had changed the stored one.
    pub(crate) fn store_board(&mut self, steps: &[Step]) -> bool {
        match board::store(&mut self.storage, self.table.game(), steps) {
            Ok(Stored::AsItIs(filing)) => self.table.refile(filing),
            Ok(Stored::As(game)) => {
                let claim = self.storage.claim(game.filing.key).unwrap_or(Claim::NONE);
                self.table.replace(*game, claim);
                return false;
            }
            Err(error) => self.problem = Some(error),
        }
        true
    }

    /// Announces a change that may have reached beyond the board.
    pub(crate) fn refresh(&mut self, change: Change) {
        self.look_around();
        self.announce(change);
    }

    pub(crate) fn announce(&mut self, change: Change) {
        self.revision += 1;
        self.said_unsaved = self.storage.unsaved().cloned();
        let stage = (self.table.turn().game, self.table.is_over());
        if mem::replace(&mut self.said_stage, stage) != stage {
            self.host.forget_searches();
        }
        self.host.announce(StateChanged { revision: self.revision, change, status: self.status() });
        self.prompt_computer();
    }

    fn look_around(&mut self) {
        match self.storage.read(|tables| Surroundings::of(tables, self.table.game())) {
            Ok(around) => self.around = around,
            Err(error) => self.problem = Some(error),
        }
        self.table.follow(&self.around.settings);
    }

    fn prompt_computer(&mut self) {
        if let Some(question) = self.table.take_question() {
            self.host.think(question);
        }
    }
}
