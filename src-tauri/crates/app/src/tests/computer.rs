use engine::Engine;

use super::*;
use crate::view::GameStatus;

impl Home {
    fn against(level: Level, columns: u32, rows: u32) -> Home {
        let mut home = Home::new(columns, rows);
        home.restart(level, 0);
        home
    }

    fn restart(&mut self, level: Level, starter: u8) {
        let mut setup = Setup { starter, ..self.app.state().setup };
        setup.players[1].computer = Some(level);
        self.app.reset(Some(setup)).unwrap();
    }

    fn lose_or_win(&mut self, level: Level, win: bool) -> Option<Level> {
        self.restart(level, win.into());
        self.play_one_box();
        self.status().suggested_level
    }
}

#[test]
fn nobody_can_move_for_the_computer() {
    let mut home = Home::against(Level::Casual, 2, 2);
    home.play("a1-b1");
    assert_eq!(home.app.make_move(home.turn(), line("b1-c1")), Err(AppError::ComputersTurn));
    home.answer("a3-b3");
    assert_eq!((home.status().move_count, home.status().turn), (2, Some(0)));
}

#[test]
fn undo_new_game_and_open_cancel_thinking_and_drop_its_answer() {
    let interruptions: [fn(&mut Home); 3] = [
        |home| {
            home.undo();
            home.play("b1-c1");
        },
        |home| home.app.reset(None).unwrap(),
        |home| home.app.open(&home.machine.path("empty.dab")).unwrap(),
    ];
    for interrupt in interruptions {
        let mut home = Home::against(Level::Expert, 2, 2);
        home.save("empty.dab");
        home.play("a1-b1");
        let question = home.question();
        interrupt(&mut home);
        assert!(question.cancel.is_cancelled());
        let before = home.app.state();
        home.app.computer_moved(question.ticket, &[line("a3-b3")]);
        assert_eq!(home.app.state(), before);
    }
}

#[test]
fn undo_goes_back_to_the_persons_decision_even_as_the_computer_moves() {
    let mut home = Home::against(Level::Casual, 2, 1);
    home.play("a1-b1");
    home.answer("a2-b2");
    home.play("a1-a2");
    let seen = home.turn();
    home.answer("b1-b2 b1-c1");
    let whole = home.app.state().moves;

    home.app.allow_take_backs(seen).unwrap();
    home.app.undo(seen).unwrap();
    assert_eq!(home.events.borrow().last().unwrap().change, Change::TookBack { count: 3 });
    assert_eq!((home.status().turn, home.status().scores), (Some(0), vec![0, 0]));
    assert_eq!(home.app.undo(seen), Err(AppError::Stale));

    home.app.redo(home.turn()).unwrap();
    assert_eq!(home.app.state().moves, whole);
    assert!(home.questions.try_recv().is_err());
}

#[test]
fn the_computers_opening_move_cannot_be_taken_back() {
    let mut home = Home::new(2, 2);
    home.restart(Level::Casual, 1);
    home.answer("a1-b1");
    assert!(!home.status().can_undo);
}

#[test]
fn a_game_left_on_the_computers_turn_resumes() {
    let mut home = Home::against(Level::Strong, 2, 2);
    home.play("a1-b1");
    let path = home.save("game.dab");
    let mut home = home.relaunch();
    assert_eq!(home.question().characters, [None, Some(Character::Cat)]);
    home.app.reset(Some(setup(2, 2))).unwrap();
    home.app.open(&path).unwrap();
    assert_eq!(home.question().position.free_count(), 11);
}

#[test]
fn a_chain_speeds_up_and_a_skip_lasts_one_turn() {
    let mut home = Home::against(Level::Casual, 4, 1);
    for (top, bottom) in [("a1-b1", "a2-b2"), ("b1-c1", "b2-c2"), ("c1-d1", "c2-d2")] {
        home.play(top);
        home.answer(bottom);
    }
    home.play("a1-a2");
    let first = home.question();
    home.app.computer_moved(first.ticket, &[line("b1-b2")]);
    home.answer("c1-c2");
    let third = home.question();
    assert!(third.pause < first.pause * 3 / 4);

    home.app.skip_ahead();
    home.app.computer_moved(third.ticket, &[line("d1-d2")]);
    let last = home.question();
    assert!(last.hurry.is_cancelled());
    home.app.computer_moved(last.ticket, &[line("d1-e1")]);
    home.play("d2-e2");
    assert!(!home.question().hurry.is_cancelled());
}

#[test]
fn three_wins_or_losses_in_a_row_offer_the_next_level() {
    let mut home = Home::new(1, 1);
    let mut offers = |level, wins: &[bool]| -> Vec<_> {
        wins.iter().map(|&win| home.lose_or_win(level, win)).collect()
    };
    assert_eq!(offers(Level::Casual, &[true, true, false, true, true]), [None; 5]);
    assert_eq!(offers(Level::Casual, &[true]), [Some(Level::Careful)]);
    assert_eq!(offers(Level::Careful, &[false; 3]), [None, None, Some(Level::Casual)]);
    assert_eq!(offers(Level::Beginner, &[false; 3]), [None; 3]);
    assert_eq!(offers(Level::Expert, &[true; 3]), [None; 3]);
}

#[test]
fn a_run_outlasts_a_restart_and_counts_each_game_once() {
    let mut home = Home::new(1, 1);
    home.lose_or_win(Level::Casual, true);
    for _ in 0..3 {
        home.undo();
        home.play("b1-b2");
    }
    assert_eq!(home.lose_or_win(Level::Casual, true), None);
    assert_eq!(home.relaunch().lose_or_win(Level::Casual, true), Some(Level::Careful));
}

#[test]
fn siblings_who_take_turns_each_keep_their_run() {
    let mut home = Home::new(1, 1);
    let (ada, ben) = (home.add_profile("Ada"), home.add_profile("Ben"));
    let mut offers = Vec::new();
    for _ in 0..3 {
        for (profile, to_win) in [(ada, true), (ben, false)] {
            home.duel(profile, computer(Level::Casual), to_win);
            offers.push(home.heard().suggested_level.map(|it| (it, home.heard().suggests_harder)));
        }
        home = home.relaunch();
    }
    let runs = [Some((Level::Careful, true)), Some((Level::Beginner, false))];
    assert_eq!(offers, [[None; 2], [None; 2], runs].concat());
}

#[test]
fn a_character_between_levels_is_saved_resumed_offered_and_recorded_as_itself() {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    for _ in 0..3 {
        home.duel(ada, Seat::for_character(Character::Fox, Colour::Orange), false);
    }
    let GameStatus { suggested_character, suggested_level, .. } = home.heard();
    assert_eq!(
        (suggested_character, suggested_level),
        (Some(Character::Turtle), Some(Level::Careful))
    );
    let career = json!(home.app.career(ada).unwrap());
    let fox = json!({"kind": "computer", "level": "careful", "character": "fox"});
    assert_eq!(career["results"], json!([{"opponent": fox, "won": 0, "tied": 0, "lost": 3}]));

    home.app.rematch(home.turn().game).unwrap();
    let save: serde_json::Value =
        serde_json::from_slice(&fs::read(home.save("fox.dab")).unwrap()).unwrap();
    assert_eq!((&save["version"], &save["players"][1]["character"]), (&json!(3), &json!("fox")));
    assert_eq!(home.relaunch().question().characters, [None, Some(Character::Fox)]);
}

#[test]
fn a_program_that_changes_only_the_level_gets_that_level() {
    let mut home = Home::new(1, 1);
    home.app.play_computer(Some(Character::Owl)).unwrap();
    home.restart(Level::Casual, 1);
    assert_eq!(home.question().characters, [None, Some(Character::Rabbit)]);
}

#[test]
fn raven_ponders_on_a_persons_turn_until_anything_changes() {
    let changes: [fn(&mut Home); 4] = [
        |home| home.play("b1-c1"),
        Home::undo,
        |home| home.app.reset(Some(setup(2, 2))).unwrap(),
        |home| home.app.open(&home.machine.path("empty.dab")).unwrap(),
    ];
    for change in changes {
        let mut home = Home::against(Level::Expert, 2, 2);
        home.save("empty.dab");
        home.play("a1-b1");
        home.answer("a3-b3");
        let pondering = home.question();
        assert_eq!((pondering.mover(), pondering.position.free_count()), (None, 10));
        assert!(!pondering.cancel.is_cancelled());
        change(&mut home);
        assert!(pondering.cancel.is_cancelled());
    }
}

#[test]
fn nobody_ponders_between_people_below_raven_among_three_or_after_the_game() {
    let is_idle = |home: &Home| home.questions.try_iter().all(|it| it.cancel.is_cancelled());
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    assert!(is_idle(&home));
    home.restart(Level::Strong, 0);
    assert!(is_idle(&home));
    home.restart(Level::Expert, 0);
    assert!(!is_idle(&home));

    let mut three = home.app.state().setup;
    three.players.push(Seat::unnamed(Colour::Green));
    home.app.reset(Some(three)).unwrap();
    assert!(is_idle(&home));

    let mut home = Home::against(Level::Expert, 1, 1);
    home.play_one_box();
    assert!(is_idle(&home));
}

#[test]
fn a_question_is_answered_only_for_a_computer() {
    let (mut home, mut engine) = (Home::against(Level::Expert, 2, 1), Engine::new(1 << 20));
    let (pondering, watch) = (home.question(), engine.watch());
    assert_eq!(pondering.choose(&mut engine, 1), None);
    pondering.ponder(&mut engine);
    assert!(watch.nodes() > 0);

    home.play("a1-b1");
    home.answer("a2-b2");
    home.play("a1-a2");
    assert_eq!(home.question().choose(&mut engine, 1), Some(line("b1-b2")));
}

#[test]
fn searches_are_kept_through_a_game_and_forgotten_when_it_ends_or_leaves() {
    let mut home = Home::new(1, 1);
    home.forgotten.take();
    for text in ["a1-b1", "a1-a2", "a2-b2"] {
        home.play(text);
    }
    home.app.set_problem(None);
    assert_eq!(home.forgotten.take(), 0);

    home.play("b1-b2");
    assert_eq!(home.forgotten.take(), 1);
    home.app.set_problem(None);
    assert_eq!(home.forgotten.take(), 0, "a review keeps its table");

    for _ in 0..2 {
        home.app.reset(None).unwrap();
        assert_eq!(home.forgotten.take(), 1);
        home.play("a1-b1");
    }
}
