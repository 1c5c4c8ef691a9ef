//! Endgames far too large to search line by line.

use engine::{Engine, Level, Limits};
use rand::SeedableRng;
use rules::{Line, Position, Square};

use crate::boards::{
    MEMORY, Random, corner_joint, draw_safe_lines, empty, upright_chain, with_only,
};
use crate::levels::play_out;

fn upright_chains(columns: std::ops::Range<u8>, rows: u8) -> Vec<Line> {
    columns.flat_map(|column| upright_chain(column, rows)).collect()
}

#[test]
fn independent_chains_are_proved_without_search() {
    let position = with_only(99, 99, &upright_chains(0..99, 99));
    // The opener gets two boxes of each chain but the last.
    let expected = 2 * (2 * 98) - 99 * 99;
    let mut engine = Engine::new(0);
    let solution = engine.solve(&position, &Limits::default()).unwrap();
    assert_eq!((solution.value, solution.proved, solution.nodes), (expected, true, 0));
    let lines = engine.analyse(&position, &Limits::default()).unwrap().lines;
    assert_eq!(lines.len(), 9900);
    assert!(lines.iter().all(|line| line.proved && line.value == expected));
}

#[test]
fn a_joint_among_huge_chains_is_searched() {
    let joint = ["a1-a2".parse().unwrap()];
    let position = with_only(99, 99, &[&upright_chains(0..99, 99)[..], &joint].concat());
    // The mover draws the one safe line, which leaves the opponent to open the first chain.
    let solution = Engine::new(MEMORY).solve(&position, &Limits::default()).unwrap();
    assert_eq!((solution.value, solution.proved), (99 * 99 - 2 * (2 * 98), true));
}

#[test]
fn thousands_of_loops_beside_a_joint_fit_a_small_stack() {
    let small_loop = |(column, row): (u8, u8)| {
        let [_, bottom, _, right] = Square { column, row }.sides();
        let [top, _, left, _] = Square { column: column + 1, row: row + 1 }.sides();
        [bottom, right, top, left]
    };
    let corners = (0..49).flat_map(|across| (0..49).map(move |down| (2 * across, 2 * down + 1)));
    let loops: Vec<Line> = corners.flat_map(small_loop).collect();
    for stalk in 1..=6 {
        let mut position = with_only(99, 99, &[&loops[..], &corner_joint(stalk)].concat());
        let solve = move || {
            let best = Engine::new(MEMORY).solve(&position, &Limits::default()).unwrap().best;
            position.play(best.unwrap())
        };
        let search = std::thread::Builder::new().stack_size(1 << 20).spawn(solve).unwrap();
        assert!(search.join().unwrap().is_ok());
    }
}

#[test]
fn the_top_levels_keep_control_to_the_last_chain() {
    for level in [Level::Strong, Level::Expert] {
        let position = with_only(12, 12, &upright_chains(0..12, 12));
        let opener = usize::from(position.turn().unwrap());
        let before = position.scores()[opener];
        let end = play_out(position, &[level, level], 0);
        assert_eq!(end.scores()[opener] - before, 2 * 11, "{level}");
    }
}

#[test]
fn every_level_has_a_legal_move_on_the_largest_board() {
    let mut late = empty(99, 99, 2);
    draw_safe_lines(&mut late, 0, &mut Random::seed_from_u64(1));
    let starts: [Position; 3] = [empty(99, 99, 2), empty(99, 99, 4), late];
    let mut engine = Engine::new(MEMORY);
    for level in Level::ALL {
        for mut position in starts.clone() {
            for _ in 0..10 {
                let line = engine.choose(&position, level, &Limits::default(), 0).unwrap();
                assert!(position.play(line).is_ok(), "{level} played {line}");
            }
        }
    }
}
