use engine::{Cancel, Engine, Level, Limits};
use rand::SeedableRng;
use rules::Position;

use crate::boards::{MEMORY, Random, draw_safe_lines, empty, with_safe_lines_left};

fn with_nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn midgame(free: usize, seed: u64) -> Position {
    let mut position = empty(5, 5, 2);
    draw_safe_lines(&mut position, free, &mut Random::seed_from_u64(seed));
    position
}

#[test]
fn after_pondering_a_win_that_needed_a_search_is_known_and_kept() {
    let (mut judge, limits, mut cases) = (Engine::new(MEMORY), with_nodes(4000), 0);
    for seed in 0..30 {
        let (mut position, mut engine) = (midgame(38, seed), Engine::new(MEMORY));
        engine.ponder(&position, &Limits::default());
        let line = judge.choose(&position, Level::Careful, &Limits::default(), seed).unwrap();
        position.play(line).unwrap();
        let is_won = judge.solve(&position, &Limits::default()).unwrap().value > 0;
        if is_won && Engine::new(MEMORY).is_critical(&position, &limits) {
            assert!(!engine.is_critical(&position, &limits), "case {seed}");
            let line = engine.choose(&position, Level::Expert, &limits, seed).unwrap();
            assert!(judge.value_of(&position, line, &Limits::default()).unwrap().value > 0);
            cases += 1;
        }
    }
    assert!(cases >= 10, "{cases}");
}

#[test]
fn there_is_no_pondering_out_of_reach_in_the_book_or_once_cancelled() {
    let nodes = |position: Position, limits: &Limits| {
        let mut engine = Engine::new(MEMORY);
        let watch = engine.watch();
        engine.ponder(&position, limits);
        watch.nodes()
    };
    for position in [empty(5, 5, 2), empty(20, 20, 2), empty(3, 3, 3)] {
        assert_eq!(nodes(position, &with_nodes(1_000_000)), 0);
    }
    assert_eq!(nodes(empty(4, 4, 2), &with_nodes(10_000_000)), 0);
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(nodes(midgame(40, 0), &Limits { cancel, ..Limits::default() }), 0);
}

#[test]
fn a_line_is_critical_only_between_the_opening_and_an_easy_proof() {
    let is_critical = |position| Engine::new(MEMORY).is_critical(&position, &with_nodes(200_000));
    assert_eq!([60, 41, 30].map(|free| is_critical(midgame(free, 0))), [false, true, false]);

    let fight: Vec<bool> =
        (0..100).step_by(4).map(|left| is_critical(with_safe_lines_left(11, left, 0))).collect();
    assert!(!fight[0] && fight.contains(&true) && !fight[24], "{fight:?}");
}
