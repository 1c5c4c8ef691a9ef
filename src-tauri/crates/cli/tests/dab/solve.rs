use serde_json::{Value, json};

use crate::{answer, assert_refused, file, printed, run_on};

fn save(players: usize, moves: &[&str]) -> tempfile::TempPath {
    let save = json!({
        "format": "dots-and-boxes", "version": 1, "boxes": {"columns": 2, "rows": 1},
        "players": vec![json!({"name": "Ada"}); players], "moves": moves,
    });
    file(&save.to_string())
}

#[test]
fn json_gives_the_known_value_of_every_line() {
    for case in include_str!("../../../../../tests/data/every-move.jsonl").lines().take(5) {
        let case: Value = serde_json::from_str(case).unwrap();
        let [boxes, moves] = ["boxes", "moves"].map(|field| case[field].as_str().unwrap());
        let options = ["--all", "--threads", "2", "--no-book"];
        let found =
            answer(&[&["solve", "--boxes", boxes, "--moves", moves], &options[..]].concat());
        assert_eq!(found["values"], case["values"]);
        assert_eq!(found["value"], case["values"][found["best"].as_str().unwrap()]);
        assert_eq!((&found["proved"], &found["estimated"]), (&json!(true), &json!([])));
        assert!(found["nodes"].is_u64() && found["seconds"].is_f64());
    }
}

#[test]
fn a_saved_game_is_solved_for_people() {
    let path = save(2, &["a1-b1", "b1-c1", "a2-b2", "b2-c2", "a1-a2", "c1-c2"]);
    let text = printed(&["solve", path.to_str().unwrap(), "--all"]);
    assert!(text.contains("+---+---+"), "{text}");
    assert!(text.contains("Value for player 1, to move: +2 (proved)\nBest line: b1-b2"), "{text}");
}

#[test]
fn each_line_gets_one_answer_and_a_bad_one_stops_no_other() {
    let known = include_str!("../../../../../tests/data/every-move.jsonl").lines().next().unwrap();
    let pair = "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2";
    let input = format!("# Endings\n2x1 {pair}\n\n2x1 a1-b1 oops\n{pair}\n{known}\n");
    let output = run_on(&input, &["solve", "--each", "--boxes", "2x1", "--all", "--json"]);
    assert_eq!(output.status.code(), Some(1));
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let answers: Vec<Value> = answers.map(Result::unwrap).collect();
    let seen: Vec<_> = answers.iter().map(|it| json!([it["line"], it["values"]])).collect();
    let known = &serde_json::from_str::<Value>(known).unwrap()["values"];
    assert_eq!(json!(seen), json!([[2, {"b1-b2": 2}], [4, null], [5, {"b1-b2": 2}], [6, known]]));
    assert!(answers[1]["error"].as_str().unwrap().contains("move 2"));

    let path = file(&format!("2x1 {pair}\r\n2x1 {pair} b1-b2"));
    let text = printed(&["solve", "--each", path.to_str().unwrap()]);
    assert_eq!(text, "1: +2 proved b1-b2\n2: the game is over\n");
}

#[test]
fn a_finished_game_has_no_best_line() {
    let found = answer(&["solve", "--boxes", "1x1", "--moves", "a1-b1 a2-b2 a1-a2 b1-b2", "--all"]);
    assert_eq!(json!([found["value"], found["best"], found["values"]]), json!([0, null, {}]));
}

#[test]
fn an_estimate_says_so() {
    let found = answer(&["solve", "--boxes", "5x5", "--nodes", "500", "--all"]);
    assert_eq!(json!([found["proved"], found["nodes"]]), json!([false, 500]));
    assert_eq!(found["estimated"].as_array().unwrap().len(), 60);
    assert!(printed(&["solve", "--boxes", "5x5", "--time", "10"]).contains("(estimated)"));
}

#[test]
fn bad_input_names_its_cause() {
    assert_refused(&["solve"], "--boxes");
    assert_refused(&["solve", "--boxes", "0x3"], "1 to 99");
    assert_refused(&["solve", "--boxes", "2x2", "--moves", "a1-b1 b1-a1"], "already drawn");
    assert_refused(&["solve", "--boxes", "2x2", "--threads", "0"], "--threads");
    assert_refused(&["solve", "missing.dab"], "missing.dab");
    assert_refused(&["solve", save(3, &[]).to_str().unwrap()], "two players");
}

#[test]
fn the_book_proves_the_published_tie_unless_it_is_turned_off() {
    let question = ["solve", "--boxes", "4x4", "--nodes", "0"];
    let found = answer(&question);
    assert_eq!(json!([found["value"], found["proved"]]), json!([0, true]));
    assert_eq!(answer(&[&question[..], &["--no-book"]].concat())["proved"], false);
}
