//! Guesses on boards that are too large for the network.

use engine::{Engine, Limits, Solution};
use rand::SeedableRng;
use rules::Position;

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
