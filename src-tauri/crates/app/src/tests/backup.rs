use super::*;

/// Two equal finished games, a deleted one, one on the board, and a profile with a puzzle solved.
fn backed_up() -> (Home, PathBuf) {
    let mut home = Home::new(1, 1);
    for _ in 0..3 {
        home.play_one_box();
        home.app.reset(Some(setup(1, 1))).unwrap();
    }
    let last = home.waiting().id;
    home.app.discard(last).unwrap();
    home.play("a1-b1");
    let ava = home.add_profile("Ava");
    home.solve(Some(ava), "one");
    let path = home.machine.path("all.dabbackup");
    assert_eq!(home.app.back_up(&path), Ok(Tally { games: 3, profiles: 1 }));
    (home, path)
}

fn contents(home: &mut Home, section: Section) -> Vec<(u32, Contents)> {
    home.games(section).into_iter().map(|game| (game.played_at, game.contents)).collect()
}

#[test]
fn a_backup_brings_everything_to_another_computer_once() {
    let (mut first, path) = backed_up();
    let mut school = Home::new(3, 3);
    assert_eq!(school.app.restore(&path), Ok(Tally { games: 3, profiles: 1 }));
    assert_eq!(school.app.restore(&path), Ok(Tally::default()));
    let mut school = school.relaunch();
    assert_eq!(school.app.state().setup, setup(3, 3));
    for section in [Section::All, Section::Deleted] {
        assert_eq!(contents(&mut school, section), contents(&mut first, section));
    }
    assert_eq!(school.app.profiles(), first.app.profiles());
    let ava = school.app.profiles().unwrap()[0].id;
    assert_eq!(school.solved(Some(ava)), ["one"]);
}

#[test]
fn a_restore_keeps_what_came_after_the_backup_and_brings_back_what_was_deleted() {
    let (mut home, path) = backed_up();
    let ava = home.app.profiles().unwrap()[0].id;
    home.solve(Some(ava), "two");
    home.app.delete_profile(ava).unwrap();
    let finished = home.waiting().id;
    home.app.discard(finished).unwrap();
    assert_eq!(home.app.restore(&path), Ok(Tally { games: 1, profiles: 1 }));
    home.play("a2-b2");
    let mut home = home.relaunch();
    assert_eq!(home.status().move_count, 2);
    assert_eq!(home.solved(Some(ava)), ["one", "two"]);
}

#[test]
fn a_game_that_was_played_on_is_kept_once_in_its_later_form() {
    let (mut first, path) = backed_up();
    let mut school = Home::new(3, 3);
    school.app.restore(&path).unwrap();
    let begun = school.games(Section::Unfinished)[0].id;
    school.app.resume(begun).unwrap();
    school.play("a2-b2 a1-a2 b1-b2");
    assert_eq!(school.app.restore(&path), Ok(Tally::default()));

    school.app.back_up(&path).unwrap();
    for games in [1, 0] {
        assert_eq!(first.app.restore(&path), Ok(Tally { games, ..Tally::default() }));
        assert_eq!([Section::All, Section::Finished].map(|it| first.games(it).len()), [3, 3]);
    }
    assert_eq!((first.status().move_count, first.status().unfinished), (4, 0));
}

#[test]
fn a_restore_mends_a_damaged_game_and_keeps_both_of_two_that_part() {
    let (mut home, path) = backed_up();
    home.undo();
    home.play("b1-b2");
    let finished = home.waiting().id;
    let database = rusqlite::Connection::open(home.machine.data("library.sqlite")).unwrap();
    let damage = "UPDATE games SET save = replace(save, 'a1-a2', '?') WHERE id = ?";
    database.execute(damage, [finished]).unwrap();
    for games in [2, 0] {
        assert_eq!(home.app.restore(&path), Ok(Tally { games, ..Tally::default() }));
        assert_eq!([Section::Unfinished, Section::Finished].map(|it| home.games(it).len()), [2, 2]);
    }
}

#[test]
fn a_restore_leaves_classroom_rules_on() {
    let (_home, path) = backed_up();
    let mut school = Home::new(3, 3);
    school.app.set_settings(&Settings { classroom: true, ..Settings::default() }).unwrap();
    school.app.restore(&path).unwrap();
    assert!(school.settings().classroom);
}

#[test]
fn damage_to_a_backup_costs_only_the_lines_that_it_touches() {
    let (_home, path) = backed_up();
    let text =
        fs::read_to_string(&path).unwrap().replacen("a2-b2", "a2-b9", 1).replace('\n', "\r\n");
    fs::write(&path, format!("\u{feff}{}", &text[..text.len() - 20])).unwrap();
    let mut home = Home::new(3, 3);
    assert_eq!(home.app.restore(&path), Ok(Tally { games: 1, profiles: 1 }));
    assert_eq!(home.status().problem, Some(AppError::LeftOut { count: 2 }));
}

#[test]
fn other_files_are_refused_by_name() {
    let mut home = Home::new(2, 2);
    let game = home.save("game.dab");
    assert_eq!(home.app.restore(&game), Err(AppError::open(&game, Unreadable::NotABackup)));
    fs::write(&game, r#"{"format": "dots-and-boxes-backup", "version": 2, "items": 0}"#).unwrap();
    let newer = LoadError::Newer { version: 2 };
    assert_eq!(home.app.restore(&game), Err(AppError::open(&game, newer)));
}

#[test]
fn a_backup_is_restored_however_an_editor_has_saved_it() {
    let (_home, path) = backed_up();
    let text = fs::read_to_string(&path).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    let spaced = format!("\n \n{}", text.replace('\n', "\n\n")).into_bytes();
    let teal = text.replace(r#""colour":"green""#, r#""colour":"teal""#).into_bytes();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), spaced, teal] {
        fs::write(&path, bytes).unwrap();
        let mut home = Home::new(3, 3);
        assert_eq!(home.app.restore(&path), Ok(Tally { games: 3, profiles: 1 }));
        let ava = &home.app.profiles().unwrap()[0];
        assert_eq!((&*ava.persona.symbol, home.solved(Some(ava.id)).len()), ("🦊", 1));
        assert_eq!(home.status().problem, None);
    }
}

#[test]
fn a_backup_past_the_limit_is_refused() {
    let (mut home, path) = backed_up();
    fs::File::options().write(true).open(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    let too_large = FileError::TooLarge { megabytes: 256 };
    assert_eq!(home.app.restore(&path), Err(AppError::open(&path, too_large)));
}

#[test]
fn a_backup_that_is_opened_as_a_game_is_offered_for_restoring() {
    let (_home, path) = backed_up();
    let mut school = Home::new(3, 3);
    assert_eq!(school.app.restore_offered(), Err(AppError::Stale));
    assert_eq!(school.app.open(&path), Err(AppError::open(&path, Unreadable::IsABackup)));
    assert_eq!(school.app.restore_offered(), Ok(Tally { games: 3, profiles: 1 }));
}

#[test]
fn a_restore_brings_back_a_game_that_was_erased() {
    let (mut home, path) = backed_up();
    let finished = home.waiting().id;
    home.app.discard(finished).unwrap();
    home.app.erase_deleted().unwrap();
    assert_eq!(home.app.restore(&path), Ok(Tally { games: 1, profiles: 0 }));
    assert_eq!((home.waiting().id, home.lengths(Section::Deleted)), (finished, vec![4]));
}

#[test]
fn a_game_that_was_finished_in_two_ways_counts_once_after_a_restore() {
    let mut home = Home::new(1, 1);
    let (ada, path) = (home.add_profile("Ada"), home.machine.path("all"));
    home.challenge(ada, Seat::unnamed(Colour::Orange), true);
    let series = Some(record::Series { best_of: 3, results: Vec::new() });
    home.app.reset(Some(Setup { series, ..home.app.state().setup })).unwrap();
    home.play_one_box();
    home.app.back_up(&path).unwrap();
    home.undo();
    home.undo();
    home.play("b1-b2 a1-a2");
    for games in [1, 0] {
        assert_eq!(home.app.restore(&path), Ok(Tally { games, profiles: 0 }));
        assert_eq!(home.record_of(ada), (1, 0));
    }
}
