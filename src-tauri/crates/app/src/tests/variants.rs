use record::Series;
use rules::Variant;

use super::*;
use crate::table::Tick;

fn under(variant: Variant, columns: u32, rows: u32) -> Home {
    let mut home = Home::new(columns, rows);
    home.app.reset(Some(Setup { variant, ..setup(columns, rows) })).unwrap();
    home
}

#[test]
fn the_rules_hold_after_a_kill() {
    let drawn = ["a1-b1", "a2-b2"].map(line).to_vec();
    let mut home =
        under(Variant { drawn, handicap: vec![1, 0], must_take: true, misere: true }, 2, 1);
    assert_eq!(home.app.make_move(home.turn(), line("a1-b1")), Err(AppError::LineTaken));
    home.play("a1-a2");
    let mut home = home.relaunch();
    assert_eq!(home.app.make_move(home.turn(), line("b1-c1")), Err(AppError::MustTake));
    home.play("b1-b2 b1-c1 b2-c2 c1-c2");
    assert_eq!((home.status().scores, home.status().winners), (vec![1, 2], vec![0]));
}

#[test]
fn a_match_ends_when_nobody_can_catch_up_and_then_starts_again() {
    let mut home = Home::new(1, 1);
    let series = Some(Series { best_of: 3, results: Vec::new() });
    home.app.reset(Some(Setup { series, ..setup(1, 1) })).unwrap();
    let mut standings = Vec::new();
    for _ in 0..4 {
        home.play_one_box();
        let Standing { wins, winners } = home.status().standing.unwrap();
        standings.push((wins, winners));
        home.app.reset(None).unwrap();
        home = home.relaunch();
    }
    let expected =
        [(vec![0, 1], vec![]), (vec![1, 1], vec![]), (vec![1, 2], vec![1]), (vec![1, 0], vec![])];
    assert_eq!(standings, expected);
}

#[test]
fn time_draws_a_legal_line_only_in_a_game_with_a_clock() {
    let mut home = Home::new(3, 3);
    assert_eq!(home.app.time_up(home.turn()), Err(AppError::Stale));
    let variant = Variant { must_take: true, ..Variant::default() };
    home.app.reset(Some(Setup { clock: Some(5), variant, ..setup(3, 3) })).unwrap();
    home.play("a1-b1 a2-b2 a1-a2");
    let turn = home.turn();
    home.app.time_up(turn).unwrap();
    assert_eq!(home.status().scores, [0, 1]);
    assert_eq!(home.app.time_up(turn), Err(AppError::Stale));
}

#[test]
fn only_a_decided_game_can_be_finished_and_only_if_the_settings_offer_it() {
    let mut home = under(Variant { handicap: vec![0, 1], ..Variant::default() }, 2, 1);
    let offer = |home: &mut Home, offer_finish| {
        home.app.set_settings(&Settings { offer_finish, ..Settings::default() }).unwrap();
        home.status().can_finish
    };
    home.play("a1-b1 a2-b2 a1-a2");
    assert!(!offer(&mut home, true));
    home.play("b1-b2");
    assert!(!offer(&mut home, false));
    assert_eq!(home.app.finish(home.turn()), Err(AppError::Stale));
    assert!(offer(&mut home, true));

    home.app.finish(home.turn()).unwrap();
    home.answer("b1-c1 b2-c2 c1-c2");
    assert_eq!(home.status().turn, None);
    home.undo();
    assert!(home.questions.try_recv().is_err() && home.status().can_finish);
}

#[test]
fn the_clock_waits_for_a_line_and_stops_after_three_time_outs() {
    let mut home = Home::new(3, 3);
    home.app.reset(Some(Setup { clock: Some(5), ..setup(3, 3) })).unwrap();
    assert_eq!(home.app.tick_clock(home.turn()), Err(AppError::Stale));
    home.play("a1-b1");
    let mut ticks = Vec::new();
    while let Ok(tick) = home.app.tick_clock(home.turn()) {
        let clock = home.heard().clock.unwrap();
        ticks.push((tick, clock.seconds_left, clock.is_late));
    }
    let one_line = [
        (Tick::Passed, 4, false),
        (Tick::Hurry, 3, true),
        (Tick::Passed, 2, true),
        (Tick::Passed, 1, true),
        (Tick::RanOut, 5, false),
    ];
    assert_eq!((ticks, home.status().move_count), (one_line.repeat(3), 4));
}
