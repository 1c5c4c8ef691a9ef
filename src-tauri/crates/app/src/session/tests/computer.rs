use super::*;

impl Table {
    fn against(level: Level, columns: u32, rows: u32) -> Table {
        let mut table = Table::new(columns, rows);
        table.restart(level, 0);
        table
    }

    fn restart(&mut self, level: Level, starter: u8) {
        let mut setup = Setup { starter, ..self.session.state().setup };
        setup.players[1].computer = Some(level);
        self.session.reset(Some(setup)).unwrap();
    }

    fn lose_or_win(&mut self, level: Level, win: bool) -> Option<Level> {
        self.restart(level, win.into());
        self.play_one_box();
        self.status().suggested_level
    }
}

#[test]
fn nobody_can_move_for_the_computer() {
    let mut table = Table::against(Level::Casual, 2, 2);
    table.play("a1-b1");
    assert_eq!(
        table.session.make_move(table.session.turn(), line("b1-c1")),
        Err(AppError::ComputersTurn)
    );
    table.answer("a3-b3");
    assert_eq!((table.status().move_count, table.status().turn), (2, Some(0)));
}

#[test]
fn undo_new_game_and_open_cancel_thinking_and_drop_its_answer() {
    let interruptions: [fn(&mut Table); 3] = [
        |table| {
            table.undo();
            table.play("b1-c1");
        },
        |table| table.session.reset(None).unwrap(),
        |table| table.session.open(&table.folder.path().join("empty.dab")).unwrap(),
    ];
    for interrupt in interruptions {
        let mut table = Table::against(Level::Expert, 2, 2);
        table.save("empty.dab");
        table.play("a1-b1");
        let question = table.question();
        interrupt(&mut table);
        assert!(question.cancel.is_cancelled());
        let before = table.session.state();
        table.session.computer_moved(question.ticket, &[line("a3-b3")]);
        assert_eq!(table.session.state(), before);
    }
}

#[test]
fn undo_goes_back_to_the_persons_decision_even_as_the_computer_moves() {
    let mut table = Table::against(Level::Casual, 2, 1);
    table.play("a1-b1");
    table.answer("a2-b2");
    table.play("a1-a2");
    let seen = table.session.turn();
    table.answer("b1-b2 b1-c1");
    let whole = table.session.state().moves;

    table.session.allow_take_backs(seen).unwrap();
    table.session.undo(seen).unwrap();
    assert_eq!(table.events.borrow().last().unwrap().change, Change::TookBack { count: 3 });
    assert_eq!((table.status().turn, table.status().scores), (Some(0), vec![0, 0]));
    assert_eq!(table.session.undo(seen), Err(AppError::Stale));

    table.session.redo(table.session.turn()).unwrap();
    assert_eq!(table.session.state().moves, whole);
    assert!(table.questions.try_recv().is_err());
}

#[test]
fn the_computers_opening_move_cannot_be_taken_back() {
    let mut table = Table::new(2, 2);
    table.restart(Level::Casual, 1);
    table.answer("a1-b1");
    assert!(!table.status().can_undo);
}

#[test]
fn a_game_left_on_the_computers_turn_resumes() {
    let mut table = Table::against(Level::Strong, 2, 2);
    table.play("a1-b1");
    let path = table.save("game.dab");
    let mut table = table.relaunch();
    assert_eq!(table.question().levels, [None, Some(Level::Strong)]);
    table.session.reset(Some(setup(2, 2))).unwrap();
    table.session.open(&path).unwrap();
    assert_eq!(table.question().position.free_count(), 11);
}

#[test]
fn a_chain_speeds_up_and_a_skip_lasts_one_turn() {
    let mut table = Table::against(Level::Casual, 4, 1);
    for (top, bottom) in [("a1-b1", "a2-b2"), ("b1-c1", "b2-c2"), ("c1-d1", "c2-d2")] {
        table.play(top);
        table.answer(bottom);
    }
    table.play("a1-a2");
    let first = table.session.pause();
    table.answer("b1-b2 c1-c2");
    assert!(table.session.pause() < first * 3 / 4);

    table.session.skip_ahead();
    table.answer("d1-d2");
    let last = table.question();
    assert!(last.hurry.is_cancelled());
    table.session.computer_moved(last.ticket, &[line("d1-e1")]);
    table.play("d2-e2");
    assert!(!table.question().hurry.is_cancelled());
}

#[test]
fn three_wins_or_losses_in_a_row_offer_the_next_level() {
    let mut table = Table::new(1, 1);
    let mut offers = |level, wins: &[bool]| -> Vec<_> {
        wins.iter().map(|&win| table.lose_or_win(level, win)).collect()
    };
    assert_eq!(offers(Level::Casual, &[true, true, false, true, true]), [None; 5]);
    assert_eq!(offers(Level::Casual, &[true]), [Some(Level::Careful)]);
    assert_eq!(offers(Level::Careful, &[false; 3]), [None, None, Some(Level::Casual)]);
    assert_eq!(offers(Level::Beginner, &[false; 3]), [None; 3]);
    assert_eq!(offers(Level::Expert, &[true; 3]), [None; 3]);
}

#[test]
fn a_run_outlasts_a_restart_and_counts_each_game_once() {
    let mut table = Table::new(1, 1);
    table.lose_or_win(Level::Casual, true);
    for _ in 0..3 {
        table.undo();
        table.play("b1-b2");
    }
    assert_eq!(table.lose_or_win(Level::Casual, true), None);
    assert_eq!(table.relaunch().lose_or_win(Level::Casual, true), Some(Level::Careful));
}
