//! The solver against a search that knows nothing but the rules.

use std::collections::BTreeMap;

use engine::{Engine, Level, Limits};
use rules::{Line, Position};

use crate::boards::{
    MEMORY, chain, corner_joint, most_sides_beside, random_position, ring, with_only,
};

/// Every free line's value, from the value of every subset of the free lines.
pub fn naive_values(position: &Position) -> BTreeMap<Line, i32> {
    let lines: Vec<Line> = position.free_lines().collect();
    let bit = |line| lines.iter().position(|&free| free == line).map_or(0, |index| 1 << index);
    let boxes_beside = |&line: &Line| {
        let squares = position.grid().squares_beside(line);
        squares.map(|square| square.map_or(0, |it| it.sides().into_iter().map(bit).sum::<usize>()))
    };
    let beside: Vec<[usize; 2]> = lines.iter().map(boxes_beside).collect();
    let move_value = |values: &[i8], free: usize, index: usize| {
        let closed = beside[index].iter().filter(|&&sides| sides & free == 1 << index).count();
        let after = values[free ^ 1 << index];
        if closed > 0 { closed as i8 + after } else { -after }
    };
    let all = (1 << lines.len()) - 1;
    let mut values = vec![0; all + 1];
    for free in 1..=all {
        let playable = (0..lines.len()).filter(|index| free >> index & 1 == 1);
        values[free] = playable.map(|index| move_value(&values, free, index)).max().unwrap();
    }
    (0..lines.len()).map(|index| (lines[index], move_value(&values, all, index).into())).collect()
}

/// The mover's boxes so far, minus the opponent's.
pub fn lead(position: &Position) -> i32 {
    let (scores, mover) = (position.scores(), usize::from(position.turn().unwrap()));
    scores[mover] as i32 - scores[1 - mover] as i32
}

/// Whether the opponent, having taken what a line offers, has a reply that doesn't win.
fn can_go_wrong(position: &Position, line: Line) -> bool {
    let mut next = position.clone();
    next.play(line).unwrap();
    let capture = |next: &Position| next.free_lines().find(|&it| most_sides_beside(next, it) == 3);
    while let Some(capture) = capture(&next) {
        next.play(capture).unwrap();
    }
    naive_values(&next).values().any(|value| value + lead(&next) <= 0)
}

fn check(engine: &mut Engine, position: &Position, seed: u64) {
    let limits = &Limits::default();
    let expected = naive_values(position);
    let best = *expected.values().max().unwrap();

    let lines = engine.analyse(position, limits).unwrap().lines;
    assert!(lines.iter().all(|line| line.proved), "case {seed}");
    let found: BTreeMap<_, _> = lines.iter().map(|it| (it.line, it.value)).collect();
    assert_eq!(found, expected, "case {seed}");

    let one = lines[seed as usize % lines.len()];
    assert_eq!(engine.value_of(position, one.line, limits), Ok(one), "case {seed}");

    let solution = engine.solve(position, limits).unwrap();
    assert_eq!((solution.value, solution.proved), (best, true), "case {seed}");
    assert_eq!(expected[&solution.best.unwrap()], best, "case {seed}");

    let untimed = Limits { nodes: Some(u64::MAX), ..Limits::default() };
    let chosen = engine.choose(position, Level::Expert, &untimed, seed).unwrap();
    if expected[&chosen] != best {
        // Only a trap is worth a worse margin, and only in a game that is lost anyway.
        assert!(best + lead(position) < 0, "case {seed}");
        assert!(can_go_wrong(position, chosen), "case {seed}");
    }
}

#[test]
fn random_positions() {
    let mut engine = Engine::new(MEMORY);
    for seed in 0..1500 {
        check(&mut engine, &random_position(seed, if seed < 60 { 19 } else { 14 }), seed);
    }
}

/// Random positions this small seldom have two of the chains or loops that the solver merges.
#[test]
fn merged_chains_and_loops_beside_a_joint() {
    let pairs = [
        [chain(4, 2), chain(9, 2)],
        [chain(4, 4), chain(9, 4)],
        [chain(4, 5), chain(9, 6)],
        [chain(4, 3), chain(9, 5)],
        [chain(4, 4), ring(9, 8)],
        [ring(4, 4), ring(9, 6)],
        [ring(4, 6), ring(9, 8)],
        [ring(4, 8), ring(9, 8)],
    ];
    let mut engine = Engine::new(MEMORY);
    for (seed, pair) in (0..).zip(pairs) {
        for stalk in 1..=3 {
            let free = [corner_joint(stalk), pair.concat()].concat();
            if free.len() <= 21 {
                check(&mut engine, &with_only(15, 2, &free), seed);
            }
        }
    }
}
