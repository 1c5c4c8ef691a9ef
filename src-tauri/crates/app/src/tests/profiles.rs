use super::*;
use crate::family::Persona;

#[test]
fn a_record_counts_each_finished_game_once_against_each_opponent() {
    let mut home = Home::new(1, 1);
    let (ava, ben) = (home.add_profile("Ava"), home.add_profile("Ben"));
    let as_ben = Seat { name: "Ben".into(), profile: Some(ben), ..Seat::unnamed(Colour::Orange) };
    home.duel(ava, computer(Level::Casual), true);
    home.duel(ava, computer(Level::Casual), false);
    home.duel(ava, as_ben, true);
    home.undo();
    home.play("b1-b2");
    let mut home = home.relaunch();
    let results = |home: &mut Home, id| json!(home.app.career(id).unwrap().results);
    assert_eq!(
        results(&mut home, ava),
        json!([
            {"opponent": {"kind": "computer", "level": "casual", "character": "rabbit"}, "won": 1, "tied": 0, "lost": 1},
            {"opponent": {"kind": "profile", "id": ben}, "won": 1, "tied": 0, "lost": 0},
        ])
    );
    assert_eq!(results(&mut home, ben)[0]["lost"], 1);
    let of_ben = LibraryQuery { profile: Some(ben), ..LibraryQuery::default() };
    assert_eq!(home.app.list_games(of_ben).unwrap().total, 1);

    home.app.delete_profile(ben).unwrap();
    assert_eq!(results(&mut home, ava)[1]["opponent"], json!({"kind": "guest", "name": "Ben"}));
}

#[test]
fn playing_on_from_a_position_counts_for_nobody_but_its_rematch_does() {
    let mut home = Home::new(1, 1);
    let ava = home.add_profile("Ava");
    let mut won = setup(1, 1);
    won.players[1].profile = Some(ava);
    home.app.play_on(won, &["a1-b1", "a2-b2", "a1-a2"].map(line)).unwrap();
    home.play("b1-b2");
    assert_eq!(home.app.career(ava).unwrap().results, []);
    home.app.reset(None).unwrap();
    home.play_one_box();
    assert_eq!(home.app.career(ava).unwrap().results[0].lost, 1);
}

#[test]
fn each_profile_has_its_own_progress_and_the_first_inherits_the_guests() {
    let mut home = Home::new(2, 2);
    home.solve(None, "early");
    let (ava, ben) = (home.add_profile("Ava"), home.add_profile("Ben"));
    home.solve(Some(ben), "late");
    let mut home = home.relaunch();
    assert_eq!(
        [None, Some(ava), Some(ben)].map(|it| home.solved(it)),
        [["early"], ["early"], ["late"]]
    );

    home.app.reset_progress(Some(ava)).unwrap();
    let mut home = home.relaunch();
    assert_eq!([None, Some(ava), Some(ben)].map(|it| home.solved(it).len()), [1, 0, 1]);
}

#[test]
fn a_deleted_profile_comes_back_whole_until_it_is_erased() {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    home.solve(Some(ada), "one");
    home.duel(ada, computer(Level::Casual), true);
    home.app.delete_profile(ada).unwrap();
    assert_eq!((home.app.profiles(), home.heard().player), (Ok(vec![]), None));

    let mut home = home.relaunch();
    home.app.recover_profile(ada).unwrap();
    assert_eq!((home.solved(Some(ada)), home.record_of(ada)), (vec!["one".into()], (1, 0)));
    assert_eq!(home.app.erase_profile(ada), Err(AppError::Stale));

    home.app.delete_profile(ada).unwrap();
    home.app.erase_profile(ada).unwrap();
    assert_eq!(home.app.deleted_profiles(), Ok(vec![]));
    assert_eq!(home.app.recover_profile(ada), Err(AppError::Stale));
}

#[test]
fn namesakes_are_told_apart_and_can_be_merged() {
    let mut home = Home::new(1, 1);
    let (first, second) = (home.add_profile("Ada"), home.add_profile("ada "));
    home.solve(Some(first), "one");
    home.solve(Some(second), "two");
    home.duel(first, computer(Level::Casual), true);
    assert_eq!(home.names()[0], "Ada (1)");
    home.duel(second, computer(Level::Casual), false);
    home.challenge(second, computer(Level::Casual), true);
    assert_eq!(home.names()[0], "ada (2)");
    let before_merging = home.machine.path("before.dabbackup");
    home.app.back_up(&before_merging).unwrap();

    assert_eq!(home.app.merge_profiles(first, first), Err(AppError::Stale));
    home.app.merge_profiles(second, first).unwrap();
    assert_eq!((&*home.names()[0], home.heard().player), ("Ada", Some(first)));
    home.play_one_box();
    assert_eq!(home.app.restore(&before_merging), Ok(Tally::default()));

    let after_merging = home.machine.path("after.dabbackup");
    home.app.back_up(&after_merging).unwrap();
    let mut school = Home::new(1, 1);
    school.app.restore(&before_merging).unwrap();
    school.app.restore(&after_merging).unwrap();
    for home in [&mut home, &mut school] {
        assert_eq!(home.app.profiles().unwrap().len(), 1);
        assert_eq!(home.solved(Some(first)), ["one", "two"]);
        assert_eq!(home.record_of(first), (2, 1));
        let of_ada = LibraryQuery { profile: Some(first), ..LibraryQuery::default() };
        assert_eq!(home.app.list_entries(of_ada).unwrap().total, 3);
    }
}

#[test]
fn a_renamed_profile_is_shown_by_its_new_name_at_once() {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    home.challenge(ada, computer(Level::Casual), false);
    home.play("a1-b1");
    let persona = Persona { name: "Adele".into(), colour: Colour::Pink, symbol: String::new() };
    home.app.save_profile(Some(ada), &persona).unwrap();
    assert_eq!(home.events.borrow().last().unwrap().change, Change::Replaced);
    assert_eq!((&*home.names()[0], home.status().move_count), ("Adele", 1));
}
