mod autosave;
mod backup;
mod coaching;
mod computer;
mod files;
mod library;
mod playing;
mod profiles;
mod variants;

use std::cell::RefCell;
use std::fs;
use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc;

use record::{FileError, Level, LoadError, MoveFault, ProfileId};
use tempfile::TempDir;

use super::*;
use crate::error::Unreadable;
use crate::family::Persona;
use crate::library::{Contents, LibraryGame, LibraryQuery, Section};
use crate::study::ExerciseId;
use crate::view::{Size, Turn};

const DOUBLE_CAPTURE: &str = "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2";

struct Table {
    session: Session,
    events: Rc<RefCell<Vec<StateChanged>>>,
    questions: mpsc::Receiver<Question>,
    folder: TempDir,
}

fn setup(columns: u32, rows: u32) -> Setup {
    Setup { boxes: Size { columns, rows }, ..Setup::of(&first_game()) }
}

fn frozen_saves() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/saves")
}

fn puzzle(id: &str) -> ExerciseId {
    ExerciseId::Puzzle { id: id.into() }
}

fn line(name: &str) -> rules::Line {
    name.parse().unwrap()
}

impl Session {
    fn progress(&self) -> &Progress {
        self.progress_of(self.settings().profile)
    }
}

impl Table {
    fn new(columns: u32, rows: u32) -> Table {
        let mut table = Table::launch(tempfile::tempdir().unwrap());
        table.session.reset(Some(setup(columns, rows))).unwrap();
        table
    }

    fn launch(folder: TempDir) -> Table {
        let events = Rc::new(RefCell::new(Vec::new()));
        let heard = events.clone();
        let (ask, questions) = mpsc::channel();
        let session = Session::start(
            folder.path(),
            move |event| heard.borrow_mut().push(event),
            move |question| ask.send(question).unwrap(),
        );
        Table { session, events, questions, folder }
    }

    /// A session writes nothing as it ends, so this is the same as a kill.
    fn relaunch(self) -> Table {
        drop(self.session);
        Table::launch(self.folder)
    }

    fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.session.make_move(self.session.turn(), line(name)).unwrap();
        }
    }

    fn undo(&mut self) {
        self.session.allow_take_backs(self.session.turn()).unwrap();
        self.session.undo(self.session.turn()).unwrap();
    }

    fn save(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.session.save(self.session.game.id(), &self.session.snapshot().1, &path).unwrap();
        path
    }

    fn status(&self) -> GameStatus {
        self.session.status()
    }

    fn games(&mut self, section: Section) -> Vec<LibraryGame> {
        self.session.library(LibraryQuery { section, ..LibraryQuery::default() }).games
    }

    /// The latest game that is off the board.
    fn waiting(&mut self) -> LibraryGame {
        let on_board = self.session.game.id();
        self.games(Section::All).into_iter().find(|game| game.id != on_board).unwrap()
    }

    fn add_profile(&mut self, name: &str) -> ProfileId {
        let persona = Persona { name: name.into(), colour: Colour::Green, symbol: "🦊".into() };
        self.session.save_profile(None, persona).unwrap()
    }

    fn pick(&mut self, profile: Option<ProfileId>) {
        self.session.set_settings(Settings { profile, ..self.session.settings() }).unwrap();
    }

    fn solve(&mut self, exercise: ExerciseId) {
        self.session.note_solved(self.session.settings().profile, exercise);
    }

    fn question(&self) -> Question {
        self.questions.try_iter().last().expect("the computer was asked")
    }

    fn answer(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.session.computer_moved(self.question().ticket, &[line(name)]);
        }
    }

    /// Plays out a board of one box, which whoever starts loses.
    fn play_one_box(&mut self) {
        for name in ["a1-b1", "a2-b2", "a1-a2", "b1-b2"] {
            if self.session.computer_to_move().is_some() {
                self.answer(name)
            } else {
                self.play(name)
            }
        }
    }

    /// Starts on a copy of a frozen data folder.
    fn frozen(version: &str) -> Table {
        fn copy(from: &Path, to: &Path) {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
                let target = to.join(entry.file_name().unwrap());
                if entry.is_dir() {
                    copy(&entry, &target)
                } else {
                    fs::copy(entry, target).unwrap();
                }
            }
        }
        let folder = tempfile::tempdir().unwrap();
        copy(&frozen_saves().join(version).join("app-data"), folder.path());
        Table::launch(folder)
    }

    fn journal(&self) -> PathBuf {
        self.folder.path().join(format!("games/{}.journal", self.session.game.id()))
    }

    fn append_to_journal(self, text: &str) -> Table {
        let path = self.journal();
        drop(self.session);
        fs::File::options().append(true).open(path).unwrap().write_all(text.as_bytes()).unwrap();
        Table::launch(self.folder)
    }
}
