//! Every search here would run for days if its limit were ignored.

use std::time::Duration;

use engine::{Cancel, Engine, Level, Limits, SolveError};
use rules::MoveError;

use crate::boards::{MEMORY, empty, position, random_position};

fn gives_estimates(limits: &Limits) {
    let (position, mut engine) = (empty(5, 5, 2), Engine::new(MEMORY));
    let solution = engine.solve(&position, limits).unwrap();
    assert!(!solution.proved && solution.value.abs() <= 25);
    let best = solution.best.unwrap();
    assert!(!engine.value_of(&position, best, limits).unwrap().proved);
    let lines = engine.analyse(&position, limits).unwrap().lines;
    assert_eq!(lines.iter().filter(|line| !line.proved).count(), 60);
    assert!(engine.choose(&position, Level::Expert, limits, 0).is_some());
}

#[test]
fn running_out_of_time_gives_estimates() {
    for (ms, threads) in [(0, 0), (20, 1), (20, 2)] {
        let time = Some(Duration::from_millis(ms));
        gives_estimates(&Limits { time, threads, ..Limits::default() });
    }
}

#[test]
fn cancelling_from_another_thread_gives_estimates() {
    let cancel = Cancel::default();
    let limits = Limits { cancel: cancel.clone(), threads: 2, ..Limits::default() };
    let search = std::thread::spawn(move || gives_estimates(&limits));
    std::thread::sleep(Duration::from_millis(30));
    cancel.cancel();
    search.join().unwrap();
}

#[test]
fn the_node_limit_is_exact() {
    for nodes in [0, 1, 1000] {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        gives_estimates(&limits);
        assert_eq!(Engine::new(MEMORY).solve(&empty(5, 5, 2), &limits).unwrap().nodes, nodes);
        let shared = Limits { threads: 3, ..limits };
        assert!(Engine::new(MEMORY).solve(&empty(5, 5, 2), &shared).unwrap().nodes <= nodes);
    }
}

#[test]
fn a_search_that_is_cut_short_proves_nothing_false() {
    let (mut proved, mut estimated) = (0, 0);
    for seed in 0..200 {
        let position = random_position(seed, 26);
        let truth = Engine::new(MEMORY).analyse(&position, &Limits::default()).unwrap();
        let mut engine = Engine::new(MEMORY);
        let limits = Limits { nodes: Some(seed), ..Limits::default() };
        let solution = engine.solve(&position, &limits).unwrap();
        let best = truth.lines.iter().map(|line| line.value).max();
        assert!(!solution.proved || Some(solution.value) == best, "case {seed}");
        for (line, exact) in
            engine.analyse(&position, &limits).unwrap().lines.iter().zip(&truth.lines)
        {
            assert!(!line.proved || line == exact, "case {seed}");
            *if line.proved { &mut proved } else { &mut estimated } += 1;
        }
        assert_eq!(engine.analyse(&position, &Limits::default()).unwrap().lines, truth.lines);
    }
    assert!(proved > 100 && estimated > 100);
}

#[test]
fn a_board_out_of_reach_is_estimated_even_without_limits() {
    let (position, mut engine) = (empty(99, 99, 2), Engine::new(MEMORY));
    assert!(!engine.solve(&position, &Limits::default()).unwrap().proved);
    let lines = engine.analyse(&position, &Limits::default()).unwrap().lines;
    assert_eq!(lines.iter().filter(|line| !line.proved).count(), 19_800);
}

#[test]
fn any_amount_of_memory_will_do() {
    for memory in [0, 1, 5000, usize::MAX] {
        let solution = Engine::new(memory).solve(&empty(3, 2, 2), &Limits::default()).unwrap();
        assert_eq!((solution.value, solution.proved), (-2, true));
    }
}

#[test]
fn a_finished_game_is_worth_nothing() {
    let over = position("1x1", "a1-b1 a2-b2 a1-a2 b1-b2");
    let solution = Engine::new(0).solve(&over, &Limits::default()).unwrap();
    assert_eq!((solution.value, solution.best, solution.proved), (0, None, true));
}

#[test]
fn questions_without_an_answer_are_refused() {
    let (mut engine, limits) = (Engine::new(0), &Limits::default());
    assert_eq!(engine.solve(&empty(2, 2, 3), limits), Err(SolveError::Players(3)));
    for (name, fault) in [("a1-b1", MoveError::AlreadyDrawn), ("z9-z10", MoveError::OffBoard)] {
        let line = name.parse().unwrap();
        let answer = engine.value_of(&position("2x2", "a1-b1"), line, limits);
        assert_eq!(answer, Err(SolveError::Line(line, fault)));
    }
}
