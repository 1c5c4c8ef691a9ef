mod evaluation;
mod review;

use crate::seat::Seat;
use record::Colour;
use record::notation::parse_pasted;
use rules::{Game, Grid};
use serde_json::json;

use super::{Adviser, Sketch};
use crate::error::AppError;

/// Two rows of four boxes, each a chain, with the first player to move after one more line.
const RAILS: &str =
    "4x2 first=2 a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3";

fn game(text: &str) -> Game {
    parse_pasted(text, Grid::new(2, 1).unwrap()).unwrap().game().clone()
}

fn people() -> Vec<Seat> {
    vec![Seat::unnamed(Colour::Blue), Seat::unnamed(Colour::Orange)]
}

#[test]
fn a_new_request_makes_the_last_one_stale() {
    let adviser = Adviser::default();
    let (first, second) = (adviser.request(), adviser.request());
    assert_eq!(first.hint(game("").position()), Err(AppError::Stale));
    assert!(second.hint(game("").position()).unwrap().is_some());
}

#[test]
fn a_sketch_is_copied_and_saved_with_its_rules_and_counts_for_nobody() {
    let sketch: Sketch = serde_json::from_value(json!({
        "boxes": { "columns": 2, "rows": 1 },
        "players": 2,
        "starter": 1,
        "variant": { "misere": true },
        "lines": [{ "column": 0, "row": 0, "direction": "across" }],
    }))
    .unwrap();
    let expected = game("2x1 first=2 misere a1-b1");
    assert_eq!(game(&sketch.text().unwrap()), expected);
    let record = sketch.record(people()).unwrap();
    assert_eq!(record.game(), &expected);
    assert!(record.is_practice());
}
