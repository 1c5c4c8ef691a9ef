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
        Change::Played { moves: vec![view::Move { line: line("b1-b2"), player: 1, boxes }] }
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
    let far = serde_json::from_str(r#"{"column": 255, "row": 0, "direction": "across"}"#).unwrap();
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
