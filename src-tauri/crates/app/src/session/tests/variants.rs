use record::Series;
use rules::Variant;

use super::*;

fn under(variant: Variant, columns: u32, rows: u32) -> Table {
    let mut table = Table::new(columns, rows);
    table.session.reset(Some(Setup { variant, ..setup(columns, rows) })).unwrap();
    table
}

#[test]
fn the_rules_hold_after_a_kill() {
    let drawn = ["a1-b1", "a2-b2"].map(line).to_vec();
    let mut table =
        under(Variant { drawn, handicap: vec![1, 0], must_take: true, misere: true }, 2, 1);
    assert_eq!(
        table.session.make_move(table.session.turn(), line("a1-b1")),
        Err(AppError::LineTaken)
    );
    table.play("a1-a2");
    let mut table = table.relaunch();
    assert_eq!(
        table.session.make_move(table.session.turn(), line("b1-c1")),
        Err(AppError::MustTake)
    );
    table.play("b1-b2 b1-c1 b2-c2 c1-c2");
    assert_eq!((table.status().scores, table.status().winners), (vec![1, 2], vec![0]));
}

#[test]
fn a_match_ends_when_nobody_can_catch_up_and_then_starts_again() {
    let mut table = Table::new(1, 1);
    let series = Some(Series { best_of: 3, results: Vec::new() });
    table.session.reset(Some(Setup { series, ..setup(1, 1) })).unwrap();
    let mut standings = Vec::new();
    for _ in 0..4 {
        table.play_one_box();
        let Standing { wins, winners } = table.status().standing.unwrap();
        standings.push((wins, winners));
        table.session.reset(None).unwrap();
        table = table.relaunch();
    }
    let expected =
        [(vec![0, 1], vec![]), (vec![1, 1], vec![]), (vec![1, 2], vec![1]), (vec![1, 0], vec![])];
    assert_eq!(standings, expected);
}

#[test]
fn time_draws_a_legal_line_only_in_a_game_with_a_clock() {
    let mut table = Table::new(3, 3);
    assert_eq!(table.session.time_up(table.session.turn()), Err(AppError::Stale));
    let variant = Variant { must_take: true, ..Variant::default() };
    table.session.reset(Some(Setup { clock: Some(5), variant, ..setup(3, 3) })).unwrap();
    table.play("a1-b1 a2-b2 a1-a2");
    let turn = table.session.turn();
    table.session.time_up(turn).unwrap();
    assert_eq!(table.status().scores, [0, 1]);
    assert_eq!(table.session.time_up(turn), Err(AppError::Stale));
}

#[test]
fn only_a_decided_game_can_be_finished_and_only_if_the_settings_offer_it() {
    let mut table = under(Variant { handicap: vec![0, 1], ..Variant::default() }, 2, 1);
    let offer = |table: &mut Table, offer_finish| {
        table.session.set_settings(Settings { offer_finish, ..Settings::default() }).unwrap();
        table.status().can_finish
    };
    table.play("a1-b1 a2-b2 a1-a2");
    assert!(!offer(&mut table, true));
    table.play("b1-b2");
    assert!(!offer(&mut table, false));
    assert_eq!(table.session.finish(table.session.turn()), Err(AppError::Stale));
    assert!(offer(&mut table, true));

    table.session.finish(table.session.turn()).unwrap();
    table.answer("b1-c1 b2-c2 c1-c2");
    assert_eq!(table.status().turn, None);
    table.undo();
    assert!(table.questions.try_recv().is_err() && table.status().can_finish);
}
