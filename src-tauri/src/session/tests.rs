use std::cell::RefCell;
use std::fs;
use std::io::Write;
use std::rc::Rc;

use record::{FileError, LoadError, MoveFault};
use tempfile::TempDir;

use super::*;
use crate::error::Unreadable;
use crate::view::{Contents, Size, Turn};

const DOUBLE_CAPTURE: &str = "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2";

pub(super) struct Table {
    pub session: Session,
    pub events: Rc<RefCell<Vec<StateChanged>>>,
    pub folder: TempDir,
}

pub(super) fn setup(columns: u32, rows: u32) -> Setup {
    Setup { boxes: Size { columns, rows }, ..Setup::of(&first_game()) }
}

pub(super) fn line(name: &str) -> rules::Line {
    name.parse().unwrap()
}

impl Table {
    pub fn new(columns: u32, rows: u32) -> Table {
        let mut table = Table::launch(tempfile::tempdir().unwrap());
        table.session.reset(Some(setup(columns, rows))).unwrap();
        table
    }

    pub fn launch(folder: TempDir) -> Table {
        let events = Rc::new(RefCell::new(Vec::new()));
        let heard = events.clone();
        let session = Session::start(folder.path(), move |event| heard.borrow_mut().push(event));
        Table { session, events, folder }
    }

    /// A session writes nothing as it ends, so this is the same as a kill.
    pub fn relaunch(self) -> Table {
        drop(self.session);
        Table::launch(self.folder)
    }

    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.session.make_move(self.session.turn(), line(name)).unwrap();
        }
    }

    pub fn undo(&mut self) {
        self.session.allow_take_backs(self.session.turn()).unwrap();
        self.session.undo(self.session.turn()).unwrap();
    }

    pub fn save(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.session.save(self.session.game_id(), &path).unwrap();
        path
    }

    pub fn status(&self) -> Status {
        self.session.status()
    }

    fn journal(&self) -> PathBuf {
        self.folder.path().join(format!("games/{}.journal", self.session.game_id()))
    }

    fn append_to_journal(self, text: &str) -> Table {
        let path = self.journal();
        drop(self.session);
        fs::File::options().append(true).open(path).unwrap().write_all(text.as_bytes()).unwrap();
        Table::launch(self.folder)
    }
}

mod playing {
    use super::*;

    #[test]
    fn each_change_is_one_event_with_the_next_revision() {
        let mut table = Table::new(2, 1);
        table.play("a1-b1 a2-b2 a1-a2 b1-b2");
        let events = table.events.borrow();
        assert_eq!(events.iter().map(|event| event.revision).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
        let boxes = vec![rules::Square { column: 0, row: 0 }];
        assert_eq!(
            events[4].change,
            Change::Played { played: view::Move { line: line("b1-b2"), player: 1, boxes } }
        );
        assert!(events[4].status.go_again && !events[3].status.go_again);
    }

    #[test]
    fn the_last_turn_runs_back_through_its_captures() {
        let mut table = Table::new(2, 1);
        table.play("a1-b1 a2-b2 a1-a2 b1-b2 b1-c1");
        assert_eq!((table.status().last_turn_start, table.status().turn), (3, Some(0)));
    }

    #[test]
    fn refused_moves_change_nothing() {
        let mut table = Table::new(2, 1);
        let first = table.session.turn();
        table.play("a1-b1");
        let (before, now) = (table.session.state(), table.session.turn());
        let far =
            serde_json::from_str(r#"{"column": 255, "row": 0, "direction": "across"}"#).unwrap();
        assert_eq!(table.session.make_move(first, line("b1-c1")), Err(AppError::Stale));
        assert_eq!(
            table.session.make_move(Turn { game: 0, ..now }, line("b1-c1")),
            Err(AppError::Stale)
        );
        assert_eq!(table.session.make_move(now, line("a1-b1")), Err(AppError::LineTaken));
        assert_eq!(table.session.make_move(now, far), Err(AppError::OffBoard));
        assert_eq!(table.session.undo(now), Err(AppError::TakeBacksOff));
        assert_eq!(table.session.redo(now), Err(AppError::NothingToRedo));
        assert_eq!(
            table.session.reset(Some(setup(0, 3))),
            Err(AppError::BadSetup { cause: LoadError::BoardSize })
        );
        assert_eq!(table.session.state(), before);
    }

    #[test]
    fn a_rematch_rotates_the_starter_and_asks_again_about_take_backs() {
        let mut table = Table::new(2, 1);
        table.session.allow_take_backs(table.session.turn()).unwrap();
        table.play(DOUBLE_CAPTURE);
        table.session.reset(None).unwrap();
        let status = table.status();
        assert_eq!((status.turn, status.take_backs, status.unfinished), (Some(1), false, 0));
    }

    #[test]
    fn an_event_is_as_small_on_the_largest_board() {
        let size = |columns| {
            let mut table = Table::new(columns, columns);
            table.play("a1-b1 a2-b2 a1-a2 b1-b2");
            serde_json::to_string(table.events.borrow().last().unwrap()).unwrap().len()
        };
        assert_eq!(size(99), size(5));
    }
}

mod autosave {
    use super::*;

    #[test]
    fn every_move_and_take_back_survives_a_kill() {
        let mut table = Table::new(2, 1);
        let survives = |table: Table| {
            let before = table.session.state();
            let table = table.relaunch();
            assert_eq!(table.session.state(), GameState { revision: 0, ..before });
            table
        };
        for name in DOUBLE_CAPTURE.split(' ') {
            table.play(name);
            table = survives(table);
        }
        table.undo();
        table = survives(table);
        assert_eq!((table.status().scores, table.status().turn), (vec![0, 0], Some(0)));
        table.session.redo(table.session.turn()).unwrap();
        assert_eq!(survives(table).status().scores, [2, 0]);
    }

    #[test]
    fn half_a_step_is_dropped_quietly_and_play_goes_on() {
        let mut table = Table::new(20, 20);
        table.play("a1-b1");
        // The first part of "a10-b10" or "b1-b12" must not be taken for a move.
        let mut table = table.append_to_journal("b1-b2");
        assert_eq!((table.status().move_count, table.status().problem), (1, None));
        table.play("c1-c2");
        assert_eq!(table.relaunch().status().move_count, 2);
    }

    #[test]
    fn a_damaged_step_is_reported_and_the_file_is_kept() {
        let mut table = Table::new(2, 2);
        table.play("a1-b1");
        let table = table.append_to_journal("\0\0\0\nb1-c1\n");
        assert_eq!(table.status().problem, Some(AppError::Recovered { moves: 1 }));
        assert!(
            fs::read_to_string(table.journal().with_extension("damaged"))
                .unwrap()
                .ends_with("b1-c1\n")
        );
    }

    #[test]
    fn an_autosave_from_a_newer_build_is_reported_and_left_alone() {
        let Table { session, folder, .. } = Table::new(2, 2);
        drop(session);
        let path = folder.path().join("games/9.journal");
        fs::write(&path, "{\"journal\": 2}\n").unwrap();
        let table = Table::launch(folder);
        let cause = Unreadable::Content(LoadError::Newer { version: 2 });
        assert_eq!(table.status().problem, Some(AppError::Resume { cause: cause.clone() }));
        assert_eq!(table.session.unfinished_games()[0].contents, Contents::Unreadable { cause });
        assert_eq!(fs::read_to_string(path).unwrap(), "{\"journal\": 2}\n");
    }

    #[test]
    fn a_failing_disk_is_shown_and_retried_and_loses_no_game() {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join("games");
        fs::write(&obstacle, "not a folder").unwrap();
        let mut table = Table::launch(folder);
        table.play("a1-b1");
        assert!(table.status().autosave_error.is_some());
        table.session.reset(None).unwrap();
        table.play("a1-a2 b1-b2");
        assert_eq!(table.status().unfinished, 1);

        fs::remove_file(obstacle).unwrap();
        table.session.retry_autosave();
        assert_eq!(table.events.borrow().last().unwrap().status.autosave_error, None);
        let status = table.relaunch().status();
        assert_eq!((status.move_count, status.unfinished), (2, 1));
    }

    #[test]
    fn a_second_copy_of_the_app_leaves_the_first_one_its_game() {
        let mut table = Table::new(2, 2);
        table.play("a1-b1");
        let mut second = Session::start(table.folder.path(), drop);
        assert_eq!(second.status().move_count, 0);
        assert_eq!(
            second.resume(table.session.game_id()),
            Err(AppError::Resume { cause: Unreadable::InUse })
        );
    }

    #[test]
    fn a_game_left_unfinished_can_be_continued_or_discarded() {
        let mut table = Table::new(2, 2);
        table.play("a1-b1");
        table.session.reset(Some(setup(3, 3))).unwrap();
        table.play("a1-a2 b1-b2");
        let first = table.session.unfinished_games()[0].id;
        table.session.resume(first).unwrap();
        let mut table = table.relaunch();
        assert_eq!((table.session.state().setup, table.status().move_count), (setup(2, 2), 1));

        assert_eq!(table.session.discard(table.session.game_id()), Err(AppError::Stale));
        table.session.discard(table.session.unfinished_games()[0].id).unwrap();
        assert_eq!(table.relaunch().status().unfinished, 0);
    }

    #[test]
    fn the_frozen_data_folder_opens_whole() {
        let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/saves/v1/app-data");
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        for file in ["games/3.journal", "recent.json", "settings.json"] {
            fs::copy(frozen.join(file), folder.path().join(file)).unwrap();
        }
        let table = Table::launch(folder);
        let status = table.status();
        assert_eq!((status.move_count, status.scores, status.turn), (4, vec![0, 1], Some(1)));
        assert!(status.take_backs && status.can_redo && status.problem.is_none());
        assert_eq!(status.file.as_deref(), Some("Zoë game.dab"));
        assert_eq!(table.session.recent_files()[0].name, "Zoë game.dab");
        assert_eq!(serde_json::to_value(table.session.settings()).unwrap()["appearance"], "dark");
    }
}

mod files {
    use super::*;

    #[test]
    fn opening_keeps_the_game_in_progress_and_makes_no_copies() {
        let mut table = Table::new(2, 2);
        table.play("a1-b1");
        let path = table.save("one.dab");
        table.play("b1-c1");
        for _ in 0..2 {
            table.session.open(&path).unwrap();
            table.session.open(&path).unwrap();
            assert_eq!((table.status().move_count, table.status().unfinished), (1, 1));
            table.session.reset(None).unwrap();
        }
        assert_eq!(table.session.recent_files().len(), 1);
    }

    #[test]
    fn a_refused_file_leaves_itself_and_the_game_as_they_were() {
        let mut table = Table::new(2, 2);
        table.play("a1-b1 b1-c1");
        let path = table.save("game.dab");
        let damaged = fs::read_to_string(&path).unwrap().replace("b1-c1", "a1-b1");
        fs::write(&path, &damaged).unwrap();
        let before = table.session.state();

        let cause =
            LoadError::Move { number: 2, text: "a1-b1".into(), fault: MoveFault::AlreadyDrawn };
        assert_eq!(table.session.open(&path), Err(AppError::open(&path, cause)));
        assert_eq!(
            table.session.save(table.session.game_id(), &path.with_file_name("gone/new.dab")),
            Err(AppError::Save { file: "new.dab".into(), cause: FileError::NotFound })
        );
        assert_eq!(table.session.state(), before);
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }

    #[test]
    fn save_does_not_reuse_a_file_that_now_holds_another_game() {
        let mut table = Table::new(2, 2);
        table.play("a1-b1");
        table.save("game.dab");
        let mut table = table.relaunch();
        let source = table.session.source().unwrap();
        assert!(source.is_unchanged());
        table.session.reset(None).unwrap();
        table.save("game.dab");
        assert!(!source.is_unchanged());
    }

    #[test]
    fn only_a_recent_file_can_be_opened_by_its_path() {
        let mut table = Table::new(2, 2);
        let path = table.save("game.dab");
        let copy = path.with_file_name("copy.dab");
        fs::copy(&path, &copy).unwrap();
        assert_eq!(table.session.open_recent(&copy), Err(AppError::Stale));
        assert_eq!(table.relaunch().session.open_recent(&path), Ok(()));
    }
}
