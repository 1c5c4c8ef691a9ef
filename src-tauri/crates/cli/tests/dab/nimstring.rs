use serde_json::{Value, json};

use crate::{answer, assert_refused, printed};

/// Two boxes side by side, with their tops and bottoms drawn.
const CHAIN_OF_TWO: &str = "a1-b1 b1-c1 a2-b2 b2-c2";

fn question<'a>(boxes: &'a str, moves: &'a str) -> Vec<&'a str> {
    vec!["solve", "--nimstring", "--boxes", boxes, "--moves", moves]
}

fn fields(found: &Value) -> Value {
    json!([found["proved"], found["nimber"], found["regions"], found["winning"]])
}

#[test]
fn a_chain_of_two_is_won_by_its_middle_line() {
    let region = json!({"nimber": 1, "lines": ["a1-a2", "b1-b2", "c1-c2"]});
    let question = question("2x1", CHAIN_OF_TWO);
    assert_eq!(fields(&answer(&question)), json!([true, 1, [region], ["b1-b2"]]));
    let text = printed(&question);
    assert!(text.contains("Nimber 1: player 1, to move, wins Nimstring."), "{text}");
    assert!(text.contains("Winning lines\n  b1-b2\n"), "{text}");
}

#[test]
fn a_loony_position_has_a_null_nimber() {
    let moves = format!("{CHAIN_OF_TWO} a1-a2");
    let found = answer(&question("2x1", &moves));
    assert_eq!(found.get("nimber"), Some(&Value::Null));
    assert_eq!(fields(&found), json!([true, null, [], ["c1-c2"]]));
}

#[test]
fn a_position_out_of_reach_has_no_nimber_at_all() {
    for question in [question("20x20", ""), [question("5x5", ""), vec!["--nodes", "99"]].concat()] {
        let found = answer(&question);
        assert_eq!((&found["proved"], found.get("nimber")), (&json!(false), None));
        assert!(printed(&question).contains("out of reach"));
    }
}

#[test]
fn other_rules_are_refused() {
    for rule in ["--misere", "--must-take"] {
        assert_refused(&[question("2x2", ""), vec![rule]].concat(), "standard rules");
    }
}
