//! Values found by other programs.

use engine::{Engine, Limits};
use rules::Position;
use serde_json::Value;

use crate::boards::{MEMORY, position};

fn cases(text: &str) -> Vec<(Position, Value)> {
    let case = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (position(case["boxes"].as_str().unwrap(), case["moves"].as_str().unwrap()), case)
    };
    text.lines().map(case).collect()
}

fn midgames() -> Vec<(Position, Value)> {
    cases(include_str!("../../../../../tests/data/midgame.jsonl"))
}

#[test]
fn every_move_has_its_known_value() {
    let cases = cases(include_str!("../../../../../tests/data/every-move.jsonl"));
    assert_eq!(cases.len(), 330);
    let mut engine = Engine::new(MEMORY);
    for (position, case) in cases {
        let lines = engine.analyse(&position, &Limits::default()).unwrap().lines;
        assert!(lines.iter().all(|line| line.proved));
        let values: Value = lines.iter().map(|it| (it.line.to_string(), it.value)).collect();
        assert_eq!(values, case["values"], "{case}");

        let solution = engine.solve(&position, &Limits::default()).unwrap();
        assert_eq!(Some(solution.value), lines.iter().map(|line| line.value).max(), "{case}");
        assert_eq!(values[solution.best.unwrap().to_string()], solution.value, "{case}");
    }
}

#[test]
fn midgames_have_their_known_values() {
    assert_eq!(midgames().len(), 30);
    let mut engine = Engine::new(MEMORY);
    for (position, case) in midgames() {
        let solution = engine.solve(&position, &Limits::default()).unwrap();
        assert!(solution.proved);
        assert_eq!(case["value"], solution.value, "{case}");
    }
}

#[test]
fn fresh_midgames_have_their_known_values() {
    let cases = cases(include_str!("../../../../../tests/data/fresh-midgame.jsonl"));
    assert_eq!(cases.len(), 30);
    let mut engine = Engine::new(MEMORY);
    for (position, case) in cases {
        let solution = engine.solve(&position, &Limits::default()).unwrap();
        assert!(solution.proved);
        assert_eq!(case["value"], solution.value, "{case}");
    }
}

#[test]
fn threads_and_a_crowded_table_change_no_value() {
    for (threads, memory) in [(3, MEMORY), (1, 64 << 10), (2, 64 << 10)] {
        let mut engine = Engine::new(memory);
        for (position, case) in midgames().into_iter().skip(10).take(7) {
            let solution = engine.solve(&position, &Limits { threads, ..Limits::default() });
            assert_eq!(case["value"], solution.unwrap().value, "{case}");
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let known =
        [("1x1", -1), ("2x1", 0), ("2x2", 2), ("3x2", -2), ("4x2", 2), ("5x2", -2), ("3x3", -3)];
    for (boxes, value) in known.into_iter().chain([("4x3", 0)]) {
        let solution = Engine::new(MEMORY).solve(&position(boxes, ""), &Limits::default()).unwrap();
        assert_eq!((solution.value, solution.proved), (value, true), "{boxes}");
    }
}
