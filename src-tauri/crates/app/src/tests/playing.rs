use super::*;

#[test]
fn each_change_is_one_event_with_the_next_revision() {
    let mut home = Home::new(2, 1);
    home.play("a1-b1 a2-b2 a1-a2 b1-b2");
    let events = home.events.borrow();
    assert_eq!(events.iter().map(|event| event.revision).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    let boxes = vec![rules::Square { column: 0, row: 0 }];
    assert_eq!(
        events[4].change,
        Change::Played { moves: vec![view::Move { line: line("b1-b2"), player: 1, boxes }] }
    );
    assert!(events[4].status.go_again && !events[3].status.go_again);
}

#[test]
fn the_last_turn_runs_back_through_its_captures() {
    let mut home = Home::new(2, 1);
    home.play("a1-b1 a2-b2 a1-a2 b1-b2 b1-c1");
    assert_eq!((home.status().last_turn_start, home.status().turn), (3, Some(0)));
}

#[test]
fn refused_moves_change_nothing() {
    let mut home = Home::new(2, 1);
    let first = home.turn();
    home.play("a1-b1");
    let (before, now) = (home.app.state(), home.turn());
    let far = serde_json::from_str(r#"{"column": 255, "row": 0, "direction": "across"}"#).unwrap();
    assert_eq!(home.app.make_move(first, line("b1-c1")), Err(AppError::Stale));
    assert_eq!(home.app.make_move(Turn { game: 0, ..now }, line("b1-c1")), Err(AppError::Stale));
    assert_eq!(home.app.make_move(now, line("a1-b1")), Err(AppError::LineTaken));
    assert_eq!(home.app.make_move(now, far), Err(AppError::OffBoard));
    assert_eq!(home.app.undo(now), Err(AppError::TakeBacksOff));
    assert_eq!(home.app.redo(now), Err(AppError::NothingToRedo));
    assert_eq!(
        home.app.reset(Some(setup(0, 3))),
        Err(AppError::BadSetup { cause: LoadError::BoardSize })
    );
    assert_eq!(home.app.state(), before);
}

#[test]
fn a_rematch_rotates_the_starter_and_asks_again_about_take_backs() {
    let mut home = Home::new(2, 1);
    home.app.allow_take_backs(home.turn()).unwrap();
    home.play(DOUBLE_CAPTURE);
    home.app.reset(None).unwrap();
    let status = home.status();
    assert_eq!((status.turn, status.take_backs, status.unfinished), (Some(1), false, 0));
}

#[test]
fn an_event_is_as_small_on_the_largest_board() {
    let size = |columns| {
        let mut home = Home::new(columns, columns);
        home.play("a1-b1 a2-b2 a1-a2 b1-b2");
        serde_json::to_string(home.events.borrow().last().unwrap()).unwrap().len()
    };
    assert_eq!(size(99), size(5));
}

#[test]
fn every_move_and_take_back_survives_a_kill() {
    let mut home = Home::new(2, 1);
    let survives = |home: Home| {
        let before = home.app.state();
        let home = home.relaunch();
        assert_eq!(home.app.state(), GameState { revision: 0, ..before });
        home
    };
    for name in DOUBLE_CAPTURE.split(' ') {
        home.play(name);
        if home.status().turn.is_some() {
            home = survives(home);
        }
    }
    home.undo();
    home = survives(home);
    assert_eq!((home.status().scores, home.status().turn), (vec![0, 0], Some(0)));
    home.app.redo(home.turn()).unwrap();
    let status = home.relaunch().status();
    assert_eq!((status.scores, status.can_undo), (vec![2, 0], false));
}
