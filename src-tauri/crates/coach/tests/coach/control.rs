//! The expected answers are worked out by the long chain rule.

use coach::control;
use engine::Limits;
use rules::{Line, Player, Setup};

use crate::{engine, game, lines, setup};

/// On 3x2, the top row is a chain of three, and the bottom row is closed above.
const TOP_CHAIN: &str = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2";

fn answer(setup: Setup, moves: &str) -> Option<(Player, Vec<Line>, bool)> {
    let found = control(game(setup, moves).position(), &mut engine(), &Limits::default())?;
    Some((found.winner, found.lines, found.is_at_stake))
}

#[test]
fn who_must_open_a_long_chain_has_lost_control() {
    let two_chains = format!("{TOP_CHAIN} a3-b3 b3-c3 c3-d3");
    assert_eq!(answer(setup(3, 2, 2), &two_chains), Some((0, vec![], true)));
}

#[test]
fn control_is_kept_by_taking_one_box_and_then_double_dealing() {
    let opened = format!("{TOP_CHAIN} a3-b3 b3-c3 c3-d3 a1-a2");
    let (winner, winning, is_at_stake) = answer(setup(3, 2, 2), &opened).unwrap();
    assert!(winner == 0 && is_at_stake && winning.contains(&lines("b1-b2")[0]));
    let two_left = format!("{opened} b1-b2");
    assert_eq!(answer(setup(3, 2, 2), &two_left), Some((0, lines("d1-d2"), true)));
}

#[test]
fn short_chains_alone_put_no_control_at_stake() {
    let chain_of_two = "a1-b1 b1-c1 a2-b2 b2-c2";
    assert_eq!(answer(setup(2, 1, 2), chain_of_two), Some((0, lines("b1-b2"), false)));
}

#[test]
fn there_is_no_answer_without_a_proof() {
    assert_eq!(answer(setup(20, 20, 2), ""), None);
    assert_eq!(answer(setup(2, 1, 3), ""), None);
    assert_eq!(answer(setup(1, 1, 2), "a1-b1 a2-b2 a1-a2 b1-b2"), None);
}
