mod autosave;
mod coaching;
mod computer;
mod files;
mod playing;

use std::cell::RefCell;
use std::fs;
use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc;

use record::{FileError, LoadError, MoveFault};
use tempfile::TempDir;

use super::*;
use crate::error::Unreadable;
use crate::study::ExerciseId;
use crate::view::{Contents, Size, Turn};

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

fn line(name: &str) -> rules::Line {
    name.parse().unwrap()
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
