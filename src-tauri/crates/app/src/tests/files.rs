use super::*;

#[test]
fn opening_keeps_the_game_in_progress_and_makes_no_copies() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let path = home.save("one.dab");
    home.play("b1-c1");
    for _ in 0..2 {
        home.app.open(&path).unwrap();
        home.app.open(&path).unwrap();
        assert_eq!((home.status().move_count, home.status().unfinished), (1, 1));
        home.app.reset(None).unwrap();
    }
    assert_eq!(home.app.recent_files().unwrap().len(), 1);
}

#[test]
fn a_refused_file_leaves_itself_and_the_game_as_they_were() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1 b1-c1");
    let path = home.save("game.dab");
    let damaged = fs::read_to_string(&path).unwrap().replace("b1-c1", "a1-b1");
    fs::write(&path, &damaged).unwrap();
    let before = home.app.state();

    let cause = LoadError::Move { number: 2, text: "a1-b1".into(), fault: MoveFault::AlreadyDrawn };
    assert_eq!(home.app.open(&path), Err(AppError::open(&path, cause)));
    assert_eq!(
        home.app.save(
            home.turn().game,
            &home.app.snapshot().1,
            &path.with_file_name("gone/new.dab")
        ),
        Err(AppError::Save { file: "new.dab".into(), cause: FileError::NotFound })
    );
    assert_eq!(home.app.state(), before);
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
}

#[test]
fn save_does_not_reuse_a_file_that_now_holds_another_game() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    home.save("game.dab");
    let mut home = home.relaunch();
    let source = home.app.source().unwrap();
    assert!(source.is_unchanged());
    home.app.reset(None).unwrap();
    home.save("game.dab");
    assert!(!source.is_unchanged());
}

#[test]
fn only_a_recent_file_can_be_opened_by_its_path() {
    let mut home = Home::new(2, 2);
    let path = home.save("game.dab");
    let copy = path.with_file_name("copy.dab");
    fs::copy(&path, &copy).unwrap();
    assert_eq!(home.app.open_recent(&copy), Err(AppError::Stale));
    assert_eq!(home.relaunch().app.open_recent(&path), Ok(()));
}

#[test]
fn a_save_dialog_saves_its_own_game_though_another_was_opened_meanwhile() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let (game, record) = home.app.snapshot();
    home.app.reset(None).unwrap();
    let path = home.machine.path("first.dab");
    home.app.save(game, &record, &path).unwrap();
    assert_eq!(Record::from_bytes(&fs::read(path).unwrap()), Ok(record));
    assert_eq!(home.status().file, None);
}

#[test]
fn a_game_counts_once_however_often_its_file_is_finished() {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    home.challenge(ada, Seat::unnamed(Colour::Orange), true);
    home.play("a1-b1 a2-b2");
    let (path, elsewhere) = (home.save("half.dab"), home.machine.path("copy.dab"));
    fs::copy(&path, &elsewhere).unwrap();
    home.play_one_box();
    for file in [&path, &elsewhere] {
        home.app.open(file).unwrap();
        home.app.reset(None).unwrap();
        home.app.open(file).unwrap();
        assert_eq!((home.app.state().practice, home.status().unfinished), (true, 0));
        home.play("b1-b2 a1-a2");
        assert_eq!(home.record_of(ada), (1, 0));
    }
}

#[test]
fn of_two_unfinished_copies_of_a_game_the_first_to_end_counts() {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    home.challenge(ada, Seat::unnamed(Colour::Orange), true);
    home.play("a1-b1 b1-b2");
    let (path, original) = (home.save("half.dab"), home.turn().game);
    home.undo();
    home.play("a2-b2");
    home.app.open(&path).unwrap();
    home.play("a2-b2 a1-a2");
    assert_eq!(home.record_of(ada), (1, 0));
    home.app.resume(original).unwrap();
    assert!(home.app.state().practice);
    home.play_one_box();
    assert_eq!(home.record_of(ada), (1, 0));
}
