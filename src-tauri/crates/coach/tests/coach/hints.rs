use std::time::Duration;

use coach::{Idea, Parity, hint, overview};
use engine::{Level, Limits};

use crate::claims::games::{nodes, play, positions};
use crate::claims::ideas::check_hint;
use crate::claims::oracle::Oracle;
use crate::{engine, game, lines, setup};

const TWO_ROWS: &str = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3";

#[test]
fn a_hint_leads_through_a_double_deal() {
    let hinted = |moves: &str| {
        let game = game(setup(3, 2, 2), &format!("{TWO_ROWS} {moves}"));
        hint(game.position(), &mut engine(), &Limits::default()).map(|hint| (hint.idea, hint.line))
    };
    let [take, leave] = lines("b1-b2 d1-d2").try_into().unwrap();
    assert_eq!(hinted("a1-a2"), Some((Idea::TakeThenLeave { take: 1, leave: 2 }, take)));
    assert_eq!(hinted("a1-a2 b1-b2"), Some((Idea::Leave { leave: 2, opens: true }, leave)));
    assert_eq!(hinted("a1-a2 b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3"), None);
}

#[test]
fn a_hint_is_true_even_without_time() {
    let limits = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    for players in [2, 3] {
        let game = play(setup(7, 6, players), &[Level::Beginner, Level::Strong], 5);
        let (engine, oracle) = (&mut engine(), &mut Oracle::new(game.position(), 0));
        for position in positions(&game).iter().filter(|position| position.turn().is_some()) {
            let hint = hint(position, engine, &limits).unwrap();
            assert_eq!((check_hint(oracle, position, &hint), hint.proved), (Ok(()), false));
        }
    }
}

#[test]
fn the_largest_board_gets_a_hint_and_an_overview() {
    let game = game(setup(99, 99, 2), "a1-b1 a1-a2 a2-b2");
    let hint = hint(game.position(), &mut engine(), &nodes(1000)).unwrap();
    assert_eq!((hint.idea, hint.proved), (Idea::TakeBoxes { count: 1 }, false));
    let view = overview(game.position());
    assert_eq!((view.captures, view.safe.len()), (lines("b1-b2"), 2 * 99 * 100 - 4));
}

#[test]
fn the_starter_wants_odd_only_on_an_odd_number_of_dots() {
    for (boxes, wanted) in [(3, Parity::Even), (4, Parity::Odd), (5, Parity::Even)] {
        let count = overview(game(setup(boxes, boxes, 2), "").position()).count.unwrap();
        assert_eq!((count.wants[0], count.favours), (wanted, None));
    }
}

#[test]
fn the_count_favours_one_player_all_through_a_double_deal() {
    let game = game(setup(3, 2, 2), &format!("{TWO_ROWS} a1-a2 b1-b2 d1-d2 c1-c2 a2-a3"));
    let counts = positions(&game).into_iter().skip(9).map(|it| overview(&it).count.unwrap());
    let seen: Vec<_> = counts.map(|count| (count.long_chains, count.favours)).collect();
    assert_eq!(seen, [2, 2, 2, 1, 1, 1].map(|chains| (chains, Some(0))));
}
