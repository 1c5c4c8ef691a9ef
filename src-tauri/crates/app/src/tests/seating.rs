//! The name on the screen is the record that the game goes to.

use super::*;
use crate::family::Persona;

fn siblings() -> (Home, ProfileId, ProfileId) {
    let mut home = Home::new(1, 1);
    let (ada, ben) = (home.add_profile("Ada"), home.add_profile("Ben"));
    (home, ada, ben)
}

#[test]
fn someone_who_sits_down_after_the_computers_first_line_gets_the_game() {
    let (mut home, ada, ben) = siblings();
    home.duel(ben, computer(Level::Beginner), false);
    home.app.reset(None).unwrap();
    home.answer("a1-b1");
    let game = home.turn().game;
    home.app.sit_down(Some(ada)).unwrap();
    assert_eq!(
        (home.heard().player, &*home.names()[0], home.turn().game),
        (Some(ada), "Ada", game)
    );
    home.play_one_box();
    assert_eq!((home.record_of(ada), home.record_of(ben)), ((0, 1), (0, 1)));
}

#[test]
fn who_sat_down_is_still_there_after_a_restart() {
    let (mut home, ada, ben) = siblings();
    home.duel(ben, computer(Level::Beginner), false);
    home.app.sit_down(Some(ada)).unwrap();
    let mut home = home.relaunch();
    home.app.reset(None).unwrap();
    assert_eq!((home.status().player, &*home.names()[0]), (Some(ada), "Ada"));
}

#[test]
fn siblings_who_swap_in_the_middle_each_get_their_own_game_back() {
    let (mut home, ada, ben) = siblings();
    home.challenge(ben, computer(Level::Casual), false);
    home.play("a1-b1");
    let bens = home.turn();
    assert!(home.app.sit_down(Some(ada)).unwrap().left_unfinished);
    home.play("b1-b2");
    let adas = home.turn();
    for (profile, turn) in [(ben, bens), (ada, adas)] {
        home.app.sit_down(Some(profile)).unwrap();
        assert_eq!((home.heard().player, home.turn()), (Some(profile), turn));
    }
    home.app.sit_down(None).unwrap();
    assert_eq!((home.heard().player, home.heard().unfinished), (None, 2));
}

#[test]
fn choosing_someone_at_the_table_leaves_the_game_and_anyone_else_takes_their_seat() {
    let (mut home, ada, ben) = siblings();
    let cem = home.add_profile("Cem");
    home.challenge(ada, Seat { profile: Some(ben), ..Seat::unnamed(Colour::Pink) }, false);
    home.play("a1-b1");
    let turn = home.turn();
    home.app.sit_down(Some(ben)).unwrap();
    assert_eq!((home.heard().player, home.turn()), (Some(ben), turn));
    home.app.sit_down(Some(cem)).unwrap();
    assert_eq!(home.names(), ["Ada", "Cem"]);
}

#[test]
fn a_game_that_is_not_the_players_names_nobody_or_its_own_player() {
    let (mut home, ada, ben) = siblings();
    home.duel(ben, computer(Level::Casual), true);
    let bens = home.turn().game;
    home.app.sit_down(Some(ada)).unwrap();
    home.app.open(&frozen_saves().join("v2/every-field.dab")).unwrap();
    assert_eq!(home.heard().player, None);
    assert!(home.app.state().seats.iter().all(|seat| seat.profile.is_none()));
    home.app.resume(bens).unwrap();
    assert_eq!(home.relaunch().status().player, Some(ben));
}

#[test]
fn each_profile_keeps_its_own_opponent_and_ways_and_a_new_one_has_none() {
    let (mut home, ada, ben) = siblings();
    home.app.sit_down(Some(ben)).unwrap();
    let mut plan = home.app.plan();
    plan.players = vec![computer(Level::Expert), plan.players[0].clone()];
    plan.ways = Ways { head_starts: vec![0, 3], clock: Some(10), must_take: true, ..Ways::PLAIN };
    home.app.start_game(Plan { boxes: Size { columns: 3, rows: 2, shape: None }, ..plan }).unwrap();

    let mut home = home.relaunch();
    let mut table_of = |profile| {
        home.app.sit_down(Some(profile)).unwrap();
        let at_once = home.app.state().setup;
        home.app.play_computer(None).unwrap();
        assert_eq!(home.app.state().setup, at_once);
        let Setup { players, variant, clock, .. } = at_once;
        (players[1].computer.unwrap(), variant.handicap, variant.must_take, clock)
    };
    assert_eq!(table_of(ada), (Level::Beginner, vec![], false, None));
    assert_eq!(table_of(ben), (Level::Expert, vec![3, 0], true, Some(10)));
}

#[test]
fn a_new_profile_takes_only_a_seat_that_nobody_has() {
    let mut home = Home::new(2, 2);
    for name in ["Ada", "Ben"] {
        let persona = Persona { name: name.into(), colour: Colour::Orange, symbol: String::new() };
        home.app.add_profile(&persona).unwrap();
        assert_eq!(home.names(), ["Ada", ""]);
    }
    let colours: Vec<_> = home.app.state().seats.iter().map(|seat| seat.colour).collect();
    assert_eq!(colours, [Colour::Orange, Colour::Blue]);
    home.app.delete_profile(home.status().player.unwrap()).unwrap();
    assert_eq!(home.names(), ["", ""]);
}

#[test]
fn the_released_setting_of_the_opponent_chooses_for_whoever_is_playing() {
    let (mut home, ada, ben) = siblings();
    home.app.sit_down(Some(ada)).unwrap();
    home.change(|settings| settings.opponent = Level::Strong);
    for (profile, level) in [(ben, Level::Beginner), (ada, Level::Strong)] {
        home.app.sit_down(Some(profile)).unwrap();
        home.app.play_computer(None).unwrap();
        assert_eq!(
            (home.app.state().seats[1].computer, home.settings().opponent),
            (Some(level), level)
        );
    }
}
