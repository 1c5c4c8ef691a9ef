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
        if table.status().turn.is_some() {
            table = survives(table);
        }
    }
    table.undo();
    table = survives(table);
    assert_eq!((table.status().scores, table.status().turn), (vec![0, 0], Some(0)));
    table.session.redo(table.session.turn()).unwrap();
    let status = table.relaunch().status();
    assert_eq!((status.scores, status.can_undo), (vec![2, 0], false));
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
        fs::read_to_string(table.journal().with_extension("damaged")).unwrap().ends_with("b1-c1\n")
    );
}

#[test]
fn an_autosave_from_a_newer_build_is_reported_and_left_alone() {
    let Table { session, folder, .. } = Table::new(2, 2);
    drop(session);
    let path = folder.path().join("games/9.journal");
    fs::write(&path, "{\"journal\": 2}\n").unwrap();
    let mut table = Table::launch(folder);
    let cause = Unreadable::Content(LoadError::Newer { version: 2 });
    assert_eq!(table.status().problem, Some(AppError::Resume { cause: cause.clone() }));
    assert_eq!(table.waiting().contents, Contents::Unreadable { cause });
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
    let mut second = Session::start(table.folder.path(), drop, drop);
    assert_eq!(second.status().move_count, 0);
    assert_eq!(
        second.resume(table.session.game.id()),
        Err(AppError::Resume { cause: Unreadable::InUse })
    );
}

#[test]
fn the_frozen_data_folder_opens_whole() {
    let table = Table::frozen("v1");
    let status = table.status();
    assert_eq!((status.move_count, status.scores, status.turn), (4, vec![0, 1], Some(1)));
    assert!(status.take_backs && status.can_redo && status.problem.is_none());
    assert_eq!(status.file.as_deref(), Some("Zoë game.dab"));
    assert!(table.session.progress().has(&ExerciseId::Lesson { id: "rules".into(), step: 1 }));
    assert!(table.session.progress().has(&ExerciseId::Puzzle { id: "0a1b2c3d".into() }));
    assert_eq!(serde_json::to_value(table.session.streak.get()).unwrap()["run"], -2);
    assert_eq!(table.session.recent_files()[0].name, "Zoë game.dab");
    assert_eq!(serde_json::to_value(table.session.settings()).unwrap()["appearance"], "dark");
}
