//! Guesses at the value, where there is no proof.

use engine::{Engine, Limits, Solution};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rules::{Grid, Position, Setup, Variant};

use crate::boards::{MEMORY, Random, draw_safe_lines, empty};

fn no_search() -> Limits {
    Limits { nodes: Some(0), ..Limits::default() }
}

fn estimate(position: &Position) -> i32 {
    Engine::new(0).solve(position, &no_search()).unwrap().value
}

#[test]
fn a_game_with_control_wide_open_looks_even() {
    for side in [8, 9, 20, 99] {
        let mut position = empty(side, side, 2);
        for tenths_free in [10, 9, 8] {
            let free = position.grid().line_count() * tenths_free / 10;
            draw_safe_lines(&mut position, free, &mut Random::seed_from_u64(1));
            assert_eq!(estimate(&position), side as i32 % 2, "{side}, {free} free");
        }
    }
}

#[test]
fn no_safe_line_looks_better_than_another_on_an_empty_board() {
    for side in [8, 9] {
        let lines = Engine::new(0).analyse(&empty(side, side, 2), &no_search()).unwrap().lines;
        assert!(lines.iter().all(|line| line.value == -(side as i32 % 2)), "{side}");
    }
}

#[test]
fn near_the_last_safe_line_an_estimate_is_better_than_calling_it_even() {
    let (mut judge, mut errors, mut sizes) = (Engine::new(MEMORY), [0; 4], [0; 4]);
    for seed in 0..120 {
        let with_free = |free| {
            let mut position = empty(8, 7, 2);
            draw_safe_lines(&mut position, free, &mut Random::seed_from_u64(seed));
            position
        };
        let early = seed as usize % 4;
        let position = with_free(with_free(0).free_count() + early);
        let Solution { value, proved, .. } = judge.solve(&position, &Limits::default()).unwrap();
        assert!(proved);
        errors[early] += (estimate(&position) - value).abs();
        sizes[early] += value.abs();
    }
    assert!(errors[0] < sizes[0] * 3 / 4, "{errors:?} and {sizes:?}");
    assert!(errors.iter().sum::<i32>() < sizes.iter().sum(), "{errors:?} and {sizes:?}");
}

#[test]
fn an_estimate_is_a_margin_that_the_boxes_left_can_make() {
    let random = &mut Random::seed_from_u64(1);
    for (must_take, misere) in [(false, false), (true, false), (false, true), (true, true)] {
        for (columns, rows) in [(13, 1), (5, 5), (9, 9), (17, 17)] {
            let mut variant = Variant::default();
            (variant.must_take, variant.misere) = (must_take, misere);
            let setup = Setup::two_players(Grid::new(columns, rows).unwrap());
            let mut position = Position::new(&setup.with_variant(variant).unwrap());
            let stride = position.free_count() / 6;
            while let Some(line) = position.legal_lines().choose(random) {
                if position.free_count().is_multiple_of(stride) {
                    let lines = Engine::new(0).analyse(&position, &no_search()).unwrap().lines;
                    let boxes = position.boxes_left() as i32;
                    for value in lines.iter().map(|it| it.value).chain([estimate(&position)]) {
                        assert!(
                            value.abs() <= boxes && (value - boxes) % 2 == 0,
                            "{value}, {boxes}"
                        );
                    }
                }
                position.play(line).unwrap();
            }
        }
    }
}

#[test]
fn an_estimate_of_a_strip_is_within_two_boxes() {
    for length in 2..=12 {
        let strip = empty(length, 1, 2);
        let value = Engine::new(MEMORY).solve(&strip, &Limits::default()).unwrap().value;
        assert!((estimate(&strip) - value).abs() <= 2, "{length}");
    }
}
