use super::*;

/// Two equal finished games, a deleted one, one on the board, and a profile with a puzzle solved.
fn backed_up() -> (Table, PathBuf) {
    let mut table = Table::new(1, 1);
    for _ in 0..3 {
        table.play_one_box();
        table.session.reset(Some(setup(1, 1))).unwrap();
    }
    let last = table.waiting().id;
    table.session.discard(last).unwrap();
    table.play("a1-b1");
    let ava = table.add_profile("Ava");
    table.pick(Some(ava));
    table.solve(puzzle("one"));
    let path = table.folder.path().join("all.dabbackup");
    assert_eq!(table.session.back_up(&path), Ok(Tally { games: 3, profiles: 1, damaged: 0 }));
    (table, path)
}

fn contents(table: &mut Table, section: Section) -> Vec<(u32, Contents)> {
    table.games(section).into_iter().map(|game| (game.played_at, game.contents)).collect()
}

#[test]
fn a_backup_brings_everything_to_another_computer_once() {
    let (mut home, path) = backed_up();
    let mut school = Table::new(3, 3);
    assert_eq!(school.session.restore(&path), Ok(Tally { games: 3, profiles: 1, damaged: 0 }));
    assert_eq!(school.session.restore(&path), Ok(Tally::default()));
    let mut school = school.relaunch();
    assert_eq!(school.session.state().setup, setup(3, 3));
    for section in [Section::All, Section::Deleted] {
        assert_eq!(contents(&mut school, section), contents(&mut home, section));
    }
    assert_eq!(school.session.profiles(), home.session.profiles());
    assert!(school.session.progress().has(&puzzle("one")));
}

#[test]
fn a_restore_keeps_what_came_after_the_backup_and_brings_back_what_was_deleted() {
    let (mut table, path) = backed_up();
    table.solve(puzzle("two"));
    let finished = table.waiting().id;
    table.session.discard(finished).unwrap();
    assert_eq!(table.session.restore(&path), Ok(Tally { games: 1, ..Tally::default() }));
    table.play("a2-b2");
    let table = table.relaunch();
    assert_eq!(table.status().move_count, 2);
    assert!(["one", "two"].iter().all(|id| table.session.progress().has(&puzzle(id))));
}

#[test]
fn a_game_that_was_played_on_is_kept_once_in_its_later_form() {
    let (mut home, path) = backed_up();
    let mut school = Table::new(3, 3);
    school.session.restore(&path).unwrap();
    let begun = school.games(Section::Unfinished)[0].id;
    school.session.resume(begun).unwrap();
    school.play("a2-b2 a1-a2 b1-b2");
    assert_eq!(school.session.restore(&path), Ok(Tally::default()));

    school.session.back_up(&path).unwrap();
    for games in [1, 0] {
        assert_eq!(home.session.restore(&path), Ok(Tally { games, ..Tally::default() }));
        assert_eq!([Section::All, Section::Finished].map(|it| home.games(it).len()), [3, 3]);
    }
    assert_eq!((home.status().move_count, home.status().unfinished), (4, 0));
}

#[test]
fn a_restore_mends_a_damaged_game_and_keeps_both_of_two_that_part() {
    let (mut table, path) = backed_up();
    table.undo();
    table.play("b1-b2");
    let finished = table.waiting().id;
    let file = table.folder.path().join(format!("games/{finished}.finished"));
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("a1-a2", "?")).unwrap();
    for games in [2, 0] {
        assert_eq!(table.session.restore(&path), Ok(Tally { games, ..Tally::default() }));
        assert_eq!(
            [Section::Unfinished, Section::Finished].map(|it| table.games(it).len()),
            [2, 2]
        );
    }
}

#[test]
fn files_that_cannot_be_used_are_left_alone_and_stop_nothing_else() {
    let (home, path) = backed_up();
    let table = Table::new(3, 3);
    let profile =
        table.folder.path().join(format!("profiles/{}.json", home.session.profiles()[0].id));
    for obstacle in [&profile, &table.folder.path().join("settings.json")] {
        fs::create_dir_all(obstacle).unwrap();
    }
    let mut table = table.relaunch();
    fs::remove_dir(&profile).unwrap();
    fs::write(&profile, "newer").unwrap();
    assert_eq!(table.session.restore(&path), Err(AppError::storage(FileError::NotAFile)));
    assert_eq!(table.games(Section::All).len(), 3);
    assert_eq!(fs::read_to_string(profile).unwrap(), "newer");
}

#[test]
fn a_restore_leaves_classroom_rules_on() {
    let (_home, path) = backed_up();
    let mut school = Table::new(3, 3);
    school.session.set_settings(Settings { classroom: true, ..Settings::default() }).unwrap();
    school.session.restore(&path).unwrap();
    assert!(school.session.settings().classroom);
}

#[test]
fn damage_to_a_backup_costs_only_the_lines_that_it_touches() {
    let (_home, path) = backed_up();
    let text =
        fs::read_to_string(&path).unwrap().replacen("a2-b2", "a2-b9", 1).replace('\n', "\r\n");
    fs::write(&path, format!("\u{feff}{}", &text[..text.len() - 20])).unwrap();
    let mut table = Table::new(3, 3);
    assert_eq!(table.session.restore(&path), Ok(Tally { games: 1, profiles: 1, damaged: 2 }));
    assert_eq!(table.status().problem, Some(AppError::LeftOut { count: 2 }));
}

#[test]
fn other_files_are_refused_by_name() {
    let mut table = Table::new(2, 2);
    let game = table.save("game.dab");
    assert_eq!(table.session.restore(&game), Err(AppError::open(&game, Unreadable::NotABackup)));
    fs::write(&game, r#"{"format": "dots-and-boxes-backup", "version": 2, "items": 0}"#).unwrap();
    let newer = LoadError::Newer { version: 2 };
    assert_eq!(table.session.restore(&game), Err(AppError::open(&game, newer)));
}

#[test]
fn the_frozen_backup_and_the_frozen_library_open_whole() {
    let restored = |name| {
        let mut table = Table::new(2, 2);
        for _ in 0..2 {
            table.session.restore(&frozen_saves().join("v2").join(name)).unwrap();
        }
        table
    };
    for mut table in [restored("all.dabbackup"), restored("keyless.dabbackup"), Table::frozen("v2")]
    {
        assert_eq!(table.status().problem, None);
        let sections = [Section::Unfinished, Section::Finished, Section::Deleted];
        assert_eq!(sections.map(|section| table.games(section).len()), [1, 1, 1]);
        let zoe = &table.session.profiles()[0];
        assert_eq!((&*zoe.persona.name, &*zoe.persona.symbol), ("Zoë", "🦊"));
        assert_eq!(table.session.career(zoe.id).results[0].won, 1);
        assert!(table.session.progress().has(&puzzle("0a1b2c3d")));
        assert!(table.session.settings().offer_finish);
    }
}
