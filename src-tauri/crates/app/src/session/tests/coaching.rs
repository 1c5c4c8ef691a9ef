use super::*;

#[test]
fn between_people_only_the_agreed_player_has_help() {
    let mut table = Table::new(2, 2);
    let mut handicap = setup(2, 2);
    handicap.players[1].help = true;
    table.session.reset(Some(handicap)).unwrap();
    assert_eq!(table.session.position_for_coach(table.session.turn()), Err(AppError::HelpOff));
    table.play("a1-b1");
    let table = table.relaunch();
    assert!(table.session.position_for_coach(table.session.turn()).is_ok());
}

#[test]
fn playing_on_keeps_the_finished_original_and_its_file() {
    let mut table = Table::new(2, 1);
    table.play(DOUBLE_CAPTURE);
    let path = table.save("original.dab");
    let (original, saved) = (table.session.state().moves, fs::read(&path).unwrap());

    table.session.play_on(setup(2, 1), &[line("a1-b1")]).unwrap();
    table.play("b1-b2");
    assert_eq!((table.status().move_count, table.status().file), (2, None));
    let kept = table.waiting().id;
    table.session.resume(kept).unwrap();
    assert_eq!((table.session.state().moves, fs::read(&path).unwrap()), (original, saved));
}

#[test]
fn progress_outlasts_a_kill() {
    let mut table = Table::new(2, 2);
    let step = |step| ExerciseId::Lesson { id: "rules".into(), step };
    table.solve(step(1));
    let table = table.relaunch();
    assert!(table.session.progress().has(&step(1)) && !table.session.progress().has(&step(0)));
}

#[test]
fn classroom_rules_keep_hints_and_take_backs_off() {
    let mut table = Table::new(2, 2);
    let mut helped = setup(2, 2);
    helped.players[1].help = true;
    table.session.reset(Some(helped)).unwrap();
    table.play("a1-b1");
    table.session.allow_take_backs(table.session.turn()).unwrap();
    table.session.set_settings(Settings { classroom: true, ..Settings::default() }).unwrap();
    assert_eq!(table.session.position_for_coach(table.session.turn()), Err(AppError::HelpOff));
    assert_eq!(table.session.undo(table.session.turn()), Err(AppError::TakeBacksOff));
    assert!(!table.events.borrow().last().unwrap().status.can_undo);
}
