//! The opening book for 4x4 boxes, against search without it.

use std::time::Duration;

use engine::{Engine, Level, Limits, Solution};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rules::{Position, Setup, Variant};

use crate::boards::{MEMORY, Random, empty, position};

fn book_alone() -> Limits {
    Limits { nodes: Some(0), ..Limits::default() }
}

fn search_alone(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), book: false, ..Limits::default() }
}

fn look_up(position: &Position) -> Option<Solution> {
    Engine::new(0).solve(position, &book_alone()).ok().filter(|solution| solution.proved)
}

/// What the expert meets while the book answers, and then the first position that it doesn't.
/// The opponent draws any line, and so both gives boxes away and leaves them lying.
fn opening(seed: u64) -> (Vec<Position>, Position) {
    let (mut position, mut known) = (empty(4, 4, 2), Vec::new());
    let random = &mut Random::seed_from_u64(seed);
    loop {
        let line = if position.turn() != Some(seed as u8 % 2) {
            position.free_lines().choose(random)
        } else if look_up(&position).is_some() {
            known.push(position.clone());
            Engine::new(0).choose(&position, Level::Expert, &book_alone(), seed)
        } else {
            return (known, position);
        };
        position.play(line.unwrap()).unwrap();
    }
}

#[test]
fn the_file_is_at_most_five_megabytes() {
    assert!(include_bytes!("../../data/book.bin").len() <= 5_000_000);
}

#[test]
fn the_empty_board_is_the_published_tie() {
    let lines = Engine::new(0).analyse(&empty(4, 4, 2), &book_alone()).unwrap().lines;
    assert!(lines.iter().all(|line| line.proved));
    assert_eq!(lines.iter().map(|line| line.value).max(), Some(0));
    assert_eq!(look_up(&empty(4, 4, 2)).unwrap().value, 0);
}

#[test]
fn it_can_be_turned_off_and_knows_no_other_board() {
    assert!(!Engine::new(0).solve(&empty(4, 4, 2), &search_alone(0)).unwrap().proved);
    for boxes in ["4x5", "5x4", "2x7", "7x2"] {
        assert_eq!(look_up(&position(boxes, "")), None, "{boxes}");
    }
}

#[test]
fn it_holds_with_a_handicap_and_not_under_other_rules() {
    let under = |variant| {
        let setup = Setup::new(empty(4, 4, 2).grid(), 2, 1).unwrap();
        look_up(&Position::new(&setup.with_variant(variant).unwrap())).map(|it| it.value)
    };
    assert_eq!(under(Variant { handicap: vec![3, 0], ..Variant::default() }), Some(0));
    assert_eq!(under(Variant { must_take: true, ..Variant::default() }), None);
    assert_eq!(under(Variant { misere: true, ..Variant::default() }), None);
}

#[test]
fn it_answers_for_the_opponent_too_and_when_time_is_up() {
    let no_time = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    for mut position in (0..6).flat_map(|seed| opening(seed).0).filter(|it| it.free_count() >= 38) {
        let Solution { value, best, .. } = look_up(&position).unwrap();
        let lines = Engine::new(0).analyse(&position, &no_time).unwrap().lines;
        assert!(lines.iter().any(|line| line.proved && Some(line.line) == best));
        position.play(best.unwrap()).unwrap();
        assert_eq!(look_up(&position).unwrap().value, -value);
    }
}

/// The first lines are too costly to search again, but each value must follow from the next.
#[test]
fn an_early_value_is_that_of_the_best_reply_to_its_line() {
    let early = (0..40).flat_map(|seed| opening(seed).0).filter(|it| it.free_count() >= 38);
    for mut position in early {
        let Solution { value, best, .. } = look_up(&position).unwrap();
        position.play(best.unwrap()).unwrap();
        let replies = Engine::new(0).analyse(&position, &book_alone()).unwrap().lines;
        assert!(replies.iter().all(|reply| reply.proved));
        assert_eq!(replies.iter().map(|reply| reply.value).max(), Some(-value));
    }
}

#[test]
fn search_confirms_the_last_entry_of_an_opening() {
    let (mut judge, limits) = (Engine::new(MEMORY), search_alone(u64::MAX));
    let late = (0..).filter_map(|seed| opening(seed).0.pop()).filter(|it| it.free_count() <= 34);
    for position in late.take(8) {
        let Solution { value, best, .. } = look_up(&position).unwrap();
        assert_eq!(judge.solve(&position, &limits).unwrap().value, value);
        assert_eq!(judge.value_of(&position, best.unwrap(), &limits).unwrap().value, value);
    }
}

#[test]
fn where_it_ends_a_short_search_is_enough() {
    for seed in 0..30 {
        let solution = Engine::new(MEMORY).solve(&opening(seed).1, &search_alone(400_000));
        assert!(solution.unwrap().proved, "game {seed}");
    }
}
