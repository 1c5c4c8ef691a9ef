use super::*;

fn counts(home: &mut Home) -> [usize; 4] {
    [Section::All, Section::Unfinished, Section::Finished, Section::Deleted]
        .map(|section| home.games(section).len())
}

#[test]
fn finished_and_unfinished_games_are_kept_and_empty_ones_are_not() {
    let mut home = Home::new(2, 1);
    home.play(DOUBLE_CAPTURE);
    assert_eq!(counts(&mut home), [1, 0, 1, 0]);
    home.app.reset(Some(setup(2, 2))).unwrap();
    home.play("a1-b1");
    home.app.reset(None).unwrap();
    home.app.reset(None).unwrap();
    let mut home = home.relaunch();
    assert_eq!((counts(&mut home), home.status().unfinished), ([2, 1, 1, 0], 1));

    let finished = home.games(Section::Finished)[0].id;
    assert_eq!(home.app.kept_record(finished).unwrap().game().position().scores(), [2, 0]);
    let unfinished = home.games(Section::Unfinished)[0].id;
    home.app.resume(unfinished).unwrap();
    let home = home.relaunch();
    assert_eq!((home.app.state().setup, home.status().move_count), (setup(2, 2), 1));
}

#[test]
fn a_delete_can_be_undone_after_a_restart_until_it_is_erased() {
    let mut home = Home::new(2, 1);
    home.play(DOUBLE_CAPTURE);
    home.app.reset(None).unwrap();
    assert_eq!(home.app.discard(home.turn().game), Err(AppError::Stale));
    let game = home.waiting();
    home.app.discard(game.id).unwrap();
    let mut home = home.relaunch();
    assert_eq!(counts(&mut home), [0, 0, 0, 1]);
    home.app.recover(game.id).unwrap();
    assert_eq!((home.games(Section::Finished), home.status().unfinished), (vec![game.clone()], 0));

    home.app.discard(game.id).unwrap();
    home.app.erase_deleted().unwrap();
    assert_eq!(counts(&mut home), [0; 4]);
}

#[test]
fn pages_hold_each_game_once_from_the_latest() {
    let mut home = Home::new(1, 1);
    let mut played = Vec::new();
    for _ in 0..30 {
        home.play("a1-b1");
        played.insert(0, home.turn().game);
        home.app.reset(None).unwrap();
    }
    let mut page =
        |page| home.app.list_games(LibraryQuery { page, ..LibraryQuery::default() }).unwrap();
    let (first, last) = (page(0), page(7));
    assert_eq!((last.total, last.page, last.pages), (30, 1, 2));
    assert_eq!(
        first.games.iter().chain(&last.games).map(|game| game.id).collect::<Vec<_>>(),
        played
    );
}

#[test]
fn a_match_waits_between_its_games_but_a_computers_opening_does_not() {
    let mut home = Home::new(1, 1);
    let series = Some(record::Series { best_of: 3, results: vec![Some(0)] });
    home.app.reset(Some(Setup { series, ..setup(1, 1) })).unwrap();
    let mut duel = setup(1, 1);
    duel.players[0].computer = Some(Level::Casual);
    home.app.reset(Some(duel)).unwrap();
    home.answer("a1-b1");
    home.app.reset(None).unwrap();
    assert_eq!(home.status().unfinished, 1);
}

#[test]
fn a_game_that_cannot_be_read_spares_the_others() {
    let mut home = Home::new(1, 1);
    for _ in 0..3 {
        home.play_one_box();
        home.app.reset(None).unwrap();
    }
    let (damaged, machine) = (home.waiting().id, home.kill());
    let database = rusqlite::Connection::open(machine.data("library.sqlite")).unwrap();
    database
        .execute("UPDATE games SET save = '{\"form', summary = '[' WHERE id = ?", [damaged])
        .unwrap();
    drop(database);
    let mut home = machine.launch();
    let readable = home.games(Section::Finished).into_iter().map(|game| game.contents);
    let readable: Vec<_> = readable.map(|it| matches!(it, Contents::Game { .. })).collect();
    assert_eq!(readable, [false, true, true]);
    assert_eq!(home.app.back_up(&machine.path("all")), Ok(Tally { games: 2, profiles: 0 }));
    assert_eq!(home.status().problem, Some(AppError::LeftOut { count: 1 }));
    home.app.discard(damaged).unwrap();
    assert_eq!(counts(&mut home), [2, 0, 2, 1]);
}

#[test]
fn a_finished_game_keeps_its_id_its_ending_and_its_date_when_it_is_opened_and_saved() {
    let mut home = Home::new(1, 1);
    home.play_one_box();
    let id = home.turn().game;
    home.machine.wait(1000 * MINUTE);
    home.app.reset(None).unwrap();
    home.app.resume(id).unwrap();
    assert_eq!((home.turn().game, home.status().can_undo), (id, false));
    assert_eq!(home.app.allow_take_backs(home.turn()), Err(AppError::TakeBacksOff));
    let text = fs::read_to_string(home.save("old.dab")).unwrap();
    home.app.reset(None).unwrap();
    home.app.paste(&text).unwrap();
    let copy = Machine { clock: home.machine.clock.clone(), ..Machine::new() };
    copy_folder(&home.kill().data(""), &copy.data(""));
    let games = copy.launch().games(Section::All);
    let found: Vec<_> = games.iter().map(|game| (game.id, i64::from(game.played_at))).collect();
    assert_eq!(found, [(id, TODAY / MINUTE)]);
}

#[test]
fn a_new_game_comes_first_though_the_clock_was_once_ahead() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    home.machine.wait(-1000 * MINUTE);
    home.app.reset(None).unwrap();
    home.play("a1-b1 b1-c1");
    home.app.reset(None).unwrap();
    assert_eq!(home.lengths(Section::All), [2, 1]);
}
