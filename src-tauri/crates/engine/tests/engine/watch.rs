use std::thread;

use engine::{Engine, Limits};

use crate::boards::{MEMORY, empty, random_position};
use crate::exhaustive::naive_values;

#[test]
fn a_running_search_is_seen_from_another_thread() {
    let (mut engine, limits) = (Engine::new(MEMORY), Limits::default());
    let (watch, cancel) = (engine.watch(), limits.cancel.clone());
    let search = thread::spawn(move || engine.solve(&empty(5, 5, 2), &limits).unwrap());
    while watch.nodes() < 1000 {
        thread::yield_now();
    }
    assert_eq!(watch.bounds(), Some(-25..=25));
    cancel.cancel();
    assert_eq!(search.join().unwrap().nodes, watch.nodes());
}

#[test]
fn the_bounds_hold_the_value_and_meet_at_a_proof() {
    let (mut proved, mut narrowed) = (0, 0);
    for seed in 0..300 {
        let (position, mut engine) = (random_position(seed, 14), Engine::new(MEMORY));
        let (watch, limits) =
            (engine.watch(), Limits { nodes: Some(seed % 4), ..Limits::default() });
        let solution = engine.solve(&position, &limits).unwrap();
        let value = naive_values(&position).into_values().max().unwrap();
        let bounds = watch.bounds().unwrap();
        assert!(bounds.contains(&value), "case {seed}");
        if solution.proved {
            assert_eq!(bounds, value..=value, "case {seed}");
            proved += 1;
        } else if bounds.end() - bounds.start() < 2 * position.boxes_left() as i32 {
            narrowed += 1;
        }
    }
    assert!(proved > 50 && narrowed > 10, "{proved} and {narrowed}");
}
