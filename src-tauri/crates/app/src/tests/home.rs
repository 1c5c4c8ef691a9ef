use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::mpsc;

use tempfile::TempDir;

use super::*;
use crate::family::Persona;
use crate::library::{LibraryEntry, LibraryGame};
use crate::thinking::Question;
use crate::view::{GameStatus, StateChanged};
use crate::{App, Host, Millis};

/// In 2030, so later than any file's time in the frozen samples.
pub const TODAY: Millis = 1_900_000_000_000;
pub const MINUTE: Millis = 60_000;

/// One computer with the app running on it.
pub struct Home {
    pub app: App,
    pub events: Rc<RefCell<Vec<StateChanged>>>,
    pub questions: mpsc::Receiver<Question>,
    /// How often the host was told to forget its searches.
    pub forgotten: Rc<Cell<u32>>,
    pub machine: Machine,
}

/// What outlasts the app. Its data is in `data`, and the user's own files lie beside that.
#[derive(Clone)]
pub struct Machine {
    pub folder: Rc<TempDir>,
    pub clock: Rc<Cell<Millis>>,
    /// Jobs that are left to the background never get their turn.
    pub is_overloaded: Rc<Cell<bool>>,
}

struct TestHost {
    machine: Machine,
    events: Rc<RefCell<Vec<StateChanged>>>,
    questions: mpsc::Sender<Question>,
    forgotten: Rc<Cell<u32>>,
}

impl Host for TestHost {
    fn now(&self) -> Millis {
        self.machine.clock.replace(self.machine.clock.get() + 1)
    }

    fn announce(&self, event: StateChanged) {
        self.events.borrow_mut().push(event);
    }

    fn think(&self, question: Question) {
        self.questions.send(question).unwrap();
    }

    fn forget_searches(&self) {
        self.forgotten.set(self.forgotten.get() + 1);
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) {
        if !self.machine.is_overloaded.get() {
            job();
        }
    }
}

impl Machine {
    pub fn new() -> Machine {
        Machine {
            folder: Rc::new(tempfile::tempdir().unwrap()),
            clock: Rc::new(Cell::new(TODAY)),
            is_overloaded: Rc::default(),
        }
    }

    /// With a copy of a frozen data folder.
    pub fn frozen(version: &str) -> Machine {
        let machine = Machine::new();
        copy_folder(&frozen_saves().join(version).join("app-data"), &machine.data(""));
        machine
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.folder.path().join("data").components().chain(Path::new(name).components()).collect()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.data(name).parent().unwrap()).unwrap();
        fs::write(self.data(name), contents).unwrap();
    }

    pub fn wait(&self, time: Millis) {
        self.clock.set(self.clock.get() + time);
    }

    pub fn launch(&self) -> Home {
        let (events, (ask, questions)) = (Rc::<RefCell<_>>::default(), mpsc::channel());
        let forgotten = Rc::<Cell<_>>::default();
        let host = TestHost {
            machine: self.clone(),
            events: events.clone(),
            questions: ask,
            forgotten: forgotten.clone(),
        };
        let app = App::start(&self.data(""), host);
        Home { app, events, questions, forgotten, machine: self.clone() }
    }
}

impl Home {
    pub fn new(columns: u32, rows: u32) -> Home {
        let mut home = Machine::new().launch();
        home.app.reset(Some(setup(columns, rows))).unwrap();
        home
    }

    /// The app writes nothing as it is dropped.
    pub fn kill(self) -> Machine {
        self.machine
    }

    pub fn quit(mut self) -> Machine {
        assert!(self.app.close());
        self.kill()
    }

    pub fn relaunch(self) -> Home {
        self.kill().launch()
    }

    pub fn turn(&self) -> Turn {
        self.app.table.turn()
    }

    pub fn status(&self) -> GameStatus {
        self.app.status()
    }

    /// As the window last heard it.
    pub fn heard(&self) -> GameStatus {
        self.events.borrow().last().unwrap().status.clone()
    }

    pub fn names(&self) -> Vec<String> {
        self.app.state().seats.into_iter().map(|seat| seat.name).collect()
    }

    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.app.make_move(self.turn(), line(name)).unwrap();
            self.app.settle();
        }
    }

    pub fn undo(&mut self) {
        self.app.allow_take_backs(self.turn()).unwrap();
        self.app.undo(self.turn()).unwrap();
    }

    pub fn question(&self) -> Question {
        self.questions.try_iter().last().expect("the computer was asked")
    }

    pub fn answer(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.app.computer_moved(self.question().ticket, &[line(name)]);
        }
    }

    /// Plays out a board of one box, which whoever starts loses.
    pub fn play_one_box(&mut self) {
        for name in &["a1-b1", "a2-b2", "a1-a2", "b1-b2"][self.turn().move_count as usize..] {
            if self.app.table.computer_to_move().is_some() {
                self.answer(name)
            } else {
                self.play(name)
            }
        }
    }

    /// Sets out a board of one box, for a profile to win or to lose.
    pub fn challenge(&mut self, profile: ProfileId, other: Seat, to_win: bool) {
        let own = Seat { profile: Some(profile), ..Seat::unnamed(Colour::Blue) };
        let setup = Setup { players: vec![own, other], starter: to_win.into(), ..setup(1, 1) };
        self.app.reset(Some(setup)).unwrap();
    }

    pub fn duel(&mut self, profile: ProfileId, other: Seat, to_win: bool) {
        self.challenge(profile, other, to_win);
        self.play_one_box();
    }

    /// Games won and lost.
    pub fn record_of(&mut self, profile: ProfileId) -> (u32, u32) {
        let results = self.app.career(profile).unwrap().results;
        (results.iter().map(|it| it.won).sum(), results.iter().map(|it| it.lost).sum())
    }

    pub fn save(&mut self, name: &str) -> PathBuf {
        let (path, (game, record)) = (self.machine.path(name), self.app.snapshot());
        self.app.save(game, &record, &path).unwrap();
        path
    }

    pub fn games(&mut self, section: Section) -> Vec<LibraryGame> {
        self.app.list_games(LibraryQuery { section, ..LibraryQuery::default() }).unwrap().games
    }

    pub fn entries(&mut self, section: Section) -> Vec<LibraryEntry> {
        self.app.list_entries(LibraryQuery { section, ..LibraryQuery::default() }).unwrap().entries
    }

    /// How many lines each game has had drawn, from the latest.
    pub fn lengths(&mut self, section: Section) -> Vec<usize> {
        let length = |game: LibraryGame| match game.contents {
            Contents::Game { moves, .. } => moves.len(),
            Contents::Unreadable { cause } => panic!("{cause:?}"),
        };
        self.games(section).into_iter().map(length).collect()
    }

    /// The latest game that is off the board.
    pub fn waiting(&mut self) -> LibraryGame {
        let on_board = self.turn().game;
        self.games(Section::All).into_iter().find(|game| game.id != on_board).unwrap()
    }

    pub fn add_profile(&mut self, name: &str) -> ProfileId {
        let persona = Persona { name: name.into(), colour: Colour::Green, symbol: "🦊".into() };
        self.app.save_profile(None, &persona).unwrap()
    }

    pub fn settings(&mut self) -> Settings {
        self.app.settings().unwrap()
    }

    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.app.set_settings(&settings).unwrap();
    }

    pub fn solve(&mut self, profile: Option<ProfileId>, id: &str) {
        self.app.note_solved(profile, &puzzle(id)).unwrap();
    }

    /// Solves an exercise by the lines that its hints give, without asking the app for them.
    pub fn follow_hints(&mut self, profile: Option<ProfileId>, id: ExerciseId, slips: u32) {
        let (open, mut played) = (self.app.exercise(id.clone()).unwrap(), Vec::new());
        let before = open.exercise.start.moves().len();
        let mut answers = (0..5).filter_map(|answer| open.count(answer, slips).ok());
        if let Some(verdict) = answers.find(|verdict| verdict.is_right) {
            return self.app.note_success(profile, &id, verdict.reward.as_ref()).unwrap();
        }
        loop {
            played.push(open.hint(&played).unwrap().line);
            let state = open.attempt(&played, slips).unwrap();
            if state.verdict == coach::Status::Solved {
                return self.app.note_success(profile, &id, state.reward.as_ref()).unwrap();
            }
            assert_eq!(state.verdict, coach::Status::Open, "{id:?}");
            let state = json!(state);
            let moves = state["replay"]["moves"].as_array().unwrap()[before..].iter();
            played = moves.map(|it| serde_json::from_value(it["line"].clone()).unwrap()).collect();
        }
    }

    pub fn solved(&mut self, profile: Option<ProfileId>) -> Vec<String> {
        self.app.progress_of(profile).unwrap().puzzles.into_iter().collect()
    }
}
