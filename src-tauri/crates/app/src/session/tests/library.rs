use super::*;

fn counts(table: &mut Table) -> [usize; 4] {
    [Section::All, Section::Unfinished, Section::Finished, Section::Deleted]
        .map(|section| table.games(section).len())
}

#[test]
fn finished_and_unfinished_games_are_kept_and_empty_ones_are_not() {
    let mut table = Table::new(2, 1);
    table.play(DOUBLE_CAPTURE);
    assert_eq!(counts(&mut table), [1, 0, 1, 0]);
    table.session.reset(Some(setup(2, 2))).unwrap();
    table.play("a1-b1");
    table.session.reset(None).unwrap();
    table.session.reset(None).unwrap();
    let mut table = table.relaunch();
    assert_eq!((counts(&mut table), table.status().unfinished), ([2, 1, 1, 0], 1));

    let finished = table.games(Section::Finished)[0].id;
    assert_eq!(table.session.kept_record(finished).unwrap().game().position().scores(), [2, 0]);
    let unfinished = table.games(Section::Unfinished)[0].id;
    table.session.resume(unfinished).unwrap();
    let table = table.relaunch();
    assert_eq!((table.session.state().setup, table.status().move_count), (setup(2, 2), 1));
}

#[test]
fn a_delete_can_be_undone_after_a_restart_until_it_is_erased() {
    let mut table = Table::new(2, 1);
    table.play(DOUBLE_CAPTURE);
    table.session.reset(None).unwrap();
    assert_eq!(table.session.discard(table.session.game.id()), Err(AppError::Stale));
    let game = table.waiting();
    table.session.discard(game.id).unwrap();
    let mut table = table.relaunch();
    assert_eq!(counts(&mut table), [0, 0, 0, 1]);
    table.session.recover(game.id).unwrap();
    assert_eq!(
        (table.games(Section::Finished), table.status().unfinished),
        (vec![game.clone()], 0)
    );

    table.session.discard(game.id).unwrap();
    table.session.erase_deleted().unwrap();
    assert_eq!(counts(&mut table), [0; 4]);
}

#[test]
fn a_damaged_game_or_index_spares_the_others() {
    let mut table = Table::new(1, 1);
    for _ in 0..3 {
        table.play_one_box();
        table.session.reset(None).unwrap();
    }
    let (damaged, games) = (table.waiting().id, table.folder.path().join("games"));
    fs::write(games.join(format!("{damaged}.finished")), "{\"journal").unwrap();
    fs::write(games.join("index.json"), "[1, 2").unwrap();
    let mut table = table.relaunch();
    let listed = table.games(Section::Finished);
    let readable = |game: &LibraryGame| matches!(game.contents, Contents::Game { .. });
    assert_eq!(listed.iter().map(readable).collect::<Vec<_>>(), [false, true, true]);
    table.session.discard(damaged).unwrap();
    assert_eq!(counts(&mut table), [2, 0, 2, 1]);
}

#[test]
fn pages_hold_each_game_once_from_the_latest() {
    let mut table = Table::new(1, 1);
    let mut played = Vec::new();
    for _ in 0..30 {
        table.play("a1-b1");
        played.insert(0, table.session.game.id());
        table.session.reset(None).unwrap();
    }
    let mut page = |page| table.session.library(LibraryQuery { page, ..LibraryQuery::default() });
    let (first, last) = (page(0), page(7));
    assert_eq!((last.total, last.page, last.pages), (30, 1, 2));
    assert_eq!(
        first.games.iter().chain(&last.games).map(|game| game.id).collect::<Vec<_>>(),
        played
    );
}

#[test]
fn a_finished_game_filed_as_open_stops_counting_as_unfinished() {
    let mut table = Table::new(1, 1);
    table.play_one_box();
    let journal = table.journal();
    table.session.reset(None).unwrap();
    fs::rename(journal.with_extension("finished"), journal).unwrap();
    let mut table = table.relaunch();
    assert_eq!((counts(&mut table), table.status().unfinished), ([1, 0, 1, 0], 0));
}

#[test]
fn a_finished_game_keeps_its_ending_and_its_date_when_it_is_opened_and_saved() {
    let mut table = Table::new(1, 1);
    table.play_one_box();
    let file = table.journal().with_extension("finished");
    table.session.reset(None).unwrap();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(60_000);
    fs::File::options().write(true).open(file).unwrap().set_modified(long_ago).unwrap();
    let id = table.waiting().id;
    table.session.resume(id).unwrap();
    assert!(!table.status().can_undo);
    assert_eq!(table.session.allow_take_backs(table.session.turn()), Err(AppError::TakeBacksOff));
    let text = fs::read_to_string(table.save("old.dab")).unwrap();
    table.session.reset(None).unwrap();
    table.session.paste(&text).unwrap();
    let dates: Vec<_> =
        table.relaunch().games(Section::All).iter().map(|it| it.played_at).collect();
    assert_eq!(dates, [1000]);
}

#[test]
fn a_match_waits_between_its_games_but_a_computers_opening_does_not() {
    let mut table = Table::new(1, 1);
    let series = Some(record::Series { best_of: 3, results: vec![Some(0)] });
    table.session.reset(Some(Setup { series, ..setup(1, 1) })).unwrap();
    let mut duel = setup(1, 1);
    duel.players[0].computer = Some(Level::Casual);
    table.session.reset(Some(duel)).unwrap();
    table.answer("a1-b1");
    table.session.reset(None).unwrap();
    assert_eq!(table.status().unfinished, 1);
}
