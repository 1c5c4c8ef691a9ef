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

    let cause = LoadError::Move { number: 2, text: "a1-b1".into(), fault: MoveFault::AlreadyDrawn };
    assert_eq!(table.session.open(&path), Err(AppError::open(&path, cause)));
    assert_eq!(
        table.session.save(
            table.session.game.id(),
            &table.session.snapshot().1,
            &path.with_file_name("gone/new.dab")
        ),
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

#[test]
fn a_save_dialog_saves_its_own_game_though_another_was_opened_meanwhile() {
    let mut table = Table::new(2, 2);
    table.play("a1-b1");
    let (game, record) = table.session.snapshot();
    table.session.reset(None).unwrap();
    let path = table.folder.path().join("first.dab");
    table.session.save(game, &record, &path).unwrap();
    assert_eq!(Record::from_bytes(&fs::read(path).unwrap()), Ok(record));
    assert_eq!(table.status().file, None);
}
