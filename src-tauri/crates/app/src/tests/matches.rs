use record::Series;

use super::*;

/// A best of three on one box, of which so many games are played. The first player wins game 2.
fn after(games: usize) -> (Home, Vec<view::GameId>) {
    let mut home = Home::new(1, 1);
    let series = Some(Series { best_of: 3, results: Vec::new() });
    home.app.reset(Some(Setup { series, ..setup(1, 1) })).unwrap();
    let ids = (0..games).map(|game| {
        if game > 0 {
            home.app.rematch(home.turn().game).unwrap();
        }
        home.play_one_box();
        home.turn().game
    });
    let ids = ids.collect();
    home.app.reset(Some(setup(2, 2))).unwrap();
    (home.relaunch(), ids)
}

fn results(home: &Home) -> Vec<Option<u8>> {
    home.app.state().setup.series.unwrap().results
}

#[test]
fn a_match_between_two_games_waits_to_be_continued() {
    let (mut home, ids) = after(2);
    let [entry] = &home.entries(Section::Unfinished)[..] else { panic!("one entry") };
    assert_eq!((entry.latest.id, entry.earlier[0].id), (ids[1], ids[0]));
    assert_eq!((home.status().unfinished, home.entries(Section::Finished).len()), (1, 0));

    home.app.open_entry(ids[1]).unwrap();
    assert_eq!((results(&home), home.status().unfinished), (vec![Some(1), Some(0)], 0));
    home.play_one_box();
    assert_eq!((home.heard().honoured, home.heard().match_goes_on), (vec![1], false));
    let [entry] = &home.entries(Section::Finished)[..] else { panic!("one entry") };
    assert_eq!(entry.standing, Some(Standing { wins: vec![1, 2], winners: vec![1] }));
    assert_eq!(home.games(Section::Finished).len(), 3);
}

#[test]
fn an_earlier_game_leads_on_to_where_its_match_has_got() {
    let (mut home, ids) = after(2);
    for _ in 0..2 {
        home.app.resume(ids[0]).unwrap();
        assert!(home.heard().match_goes_on);
        home.app.rematch(ids[0]).unwrap();
        assert_eq!((results(&home).len(), home.games(Section::All).len()), (2, 3));
    }
    assert_eq!(home.app.rematch(ids[0]), Err(AppError::Stale));
}

#[test]
fn no_game_of_a_finished_match_is_played_again() {
    let (mut home, ids) = after(3);
    home.app.resume(ids[0]).unwrap();
    assert!(!home.heard().match_goes_on);
    home.app.reset(None).unwrap();
    assert_eq!(results(&home), []);
    home.play_one_box();
    let entries = home.entries(Section::All);
    assert_eq!(entries.iter().map(|entry| entry.earlier.len()).collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn a_match_is_deleted_brought_back_and_backed_up_as_one() {
    let (mut home, ids) = after(3);
    home.app.discard_entry(ids[2]).unwrap();
    assert_eq!((home.games(Section::All).len(), home.entries(Section::Deleted).len()), (0, 1));
    home.app.recover_entry(ids[2]).unwrap();
    home.app.back_up(&home.machine.path("all")).unwrap();
    let mut school = Home::new(2, 2);
    school.app.restore(&home.machine.path("all")).unwrap();
    assert_eq!(school.entries(Section::All), home.entries(Section::All));
}

#[test]
fn the_games_of_released_matches_find_each_other() {
    let machine = Machine::new();
    let games =
        [(0, json!([])), (1, json!([1])), (0, json!([])), (1, json!([1])), (0, json!([1, 0]))];
    for (number, (starter, results)) in (1..).zip(games) {
        let more = json!({"starter": starter, "match": {"bestOf": 3, "results": results}});
        let name = format!("{number}.finished");
        machine.write_journal(&name, number, more, "a1-b1\na2-b2\na1-a2\nb1-b2\n");
        machine.date(&name, number as i64 * MINUTE);
    }
    let dates = |entry: &crate::library::LibraryEntry| {
        let games = entry.earlier.iter().chain([&entry.latest]);
        (games.map(|game| game.played_at).collect::<Vec<_>>(), entry.is_waiting)
    };
    let entries: Vec<_> = machine.launch().entries(Section::All).iter().map(dates).collect();
    assert_eq!(entries, [(vec![3, 4, 5], false), (vec![1, 2], true)]);
}

#[test]
fn starting_a_game_of_a_match_again_makes_no_second_match() {
    let (mut home, ids) = after(1);
    home.app.open_entry(ids[0]).unwrap();
    home.play("a1-b1");
    home.app.reset(None).unwrap();
    assert_eq!((home.entries(Section::All).len(), home.status().unfinished), (1, 0));
}
