use super::*;

#[test]
fn between_people_only_the_agreed_player_has_help() {
    let mut home = Home::new(2, 2);
    let mut handicap = setup(2, 2);
    handicap.players[1].help = true;
    home.app.reset(Some(handicap)).unwrap();
    assert_eq!(home.app.position_for_coach(home.turn()), Err(AppError::HelpOff));
    home.play("a1-b1");
    let home = home.relaunch();
    assert!(home.app.position_for_coach(home.turn()).is_ok());
}

#[test]
fn playing_on_keeps_the_finished_original_and_its_file() {
    let mut home = Home::new(2, 1);
    home.play(DOUBLE_CAPTURE);
    let path = home.save("original.dab");
    let (original, saved) = (home.app.state().moves, fs::read(&path).unwrap());

    home.app.play_on(setup(2, 1), &[line("a1-b1")]).unwrap();
    home.play("b1-b2");
    assert_eq!((home.status().move_count, home.status().file), (2, None));
    let kept = home.waiting().id;
    home.app.resume(kept).unwrap();
    assert_eq!((home.app.state().moves, fs::read(&path).unwrap()), (original, saved));
}

#[test]
fn progress_outlasts_a_kill() {
    let mut home = Home::new(2, 2);
    home.app
        .note_solved(
            None,
            &store::Progress {
                lessons: [("rules".into(), [1].into())].into(),
                ..Default::default()
            },
        )
        .unwrap();
    let progress = home.relaunch().app.progress_of(None).unwrap();
    assert_eq!(json!(progress), json!({"lessons": {"rules": [1]}, "puzzles": []}));
}

#[test]
fn classroom_rules_keep_hints_and_take_backs_off() {
    let mut home = Home::new(2, 2);
    let mut helped = setup(2, 2);
    helped.players[1].help = true;
    home.app.reset(Some(helped)).unwrap();
    home.play("a1-b1");
    home.app.allow_take_backs(home.turn()).unwrap();
    home.app.set_settings(&Settings { classroom: true, ..Settings::default() }).unwrap();
    assert_eq!(home.app.position_for_coach(home.turn()), Err(AppError::HelpOff));
    assert_eq!(home.app.undo(home.turn()), Err(AppError::TakeBacksOff));
    assert!(!home.events.borrow().last().unwrap().status.can_undo);
}
