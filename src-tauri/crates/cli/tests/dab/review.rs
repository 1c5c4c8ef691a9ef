use serde_json::{Value, json};

use crate::{answer, assert_refused, file, printed};

/// Ben opens the top row of 3x2 boxes, and Ada takes all of it instead of leaving two.
const GREEDY: &str = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a1-a2 \
                      b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3";

fn save(columns: u32, rows: u32, names: &[&str], moves: &str) -> tempfile::TempPath {
    let players: Vec<Value> = names.iter().map(|name| json!({"name": name})).collect();
    let save = json!({
        "format": "dots-and-boxes", "version": 1, "boxes": {"columns": columns, "rows": rows},
        "players": players, "moves": moves.split_whitespace().collect::<Vec<_>>(),
    });
    file(&save.to_string())
}

#[test]
fn each_loss_is_the_best_value_minus_the_played_one() {
    let path = save(3, 2, &["Ada", "Ben"], GREEDY);
    let review = answer(&["review", path.to_str().unwrap()]);
    let lines: Vec<&str> = GREEDY.split_whitespace().collect();
    assert_eq!(review["moves"].as_array().unwrap().len(), lines.len());
    for (index, &line) in lines.iter().enumerate() {
        let solved =
            answer(&["solve", "--boxes", "3x2", "--all", "--moves", &lines[..index].join(" ")]);
        let (verdict, values) = (&review["moves"][index], &solved["values"]);
        let loss = solved["value"].as_i64().unwrap() - values[line].as_i64().unwrap();
        assert_eq!((&verdict["move"], &verdict["loss"]), (&json!(line), &json!(loss)));
        assert_eq!(verdict["proved"], true);
        assert_eq!(values[verdict["best"].as_str().unwrap()], solved["value"]);
    }
}

#[test]
fn people_get_the_moments_in_words() {
    let path = save(3, 2, &["Ada", "Ben"], GREEDY);
    let text = printed(&["review", path.to_str().unwrap()]);
    let expected = "Move 12: Ada played c1-c2 here.

    a   b   c   d
  1 +---+---+---+
    | 1 |
  2 +---+---+---+

  3 +---+---+---+

Leaving the last 2 boxes would have kept control. Taking them meant moving next.
Best was d1-d2. This cost 1 box (proved).
With best play: before it, Ada wins by 2; after it, a tie.
";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn three_players_get_estimates() {
    let path = save(2, 2, &["Ada", "Ben", "Cy"], "a1-b1 a1-a2 a2-b2");
    let gift = &answer(&["review", path.to_str().unwrap()])["moves"][2];
    assert_eq!([&gift["player"], &gift["loss"]], [2, 2]);
    assert_eq!((&gift["proved"], &gift["margin"]), (&json!(false), &Value::Null));
    assert!(printed(&["review", path.to_str().unwrap()]).contains("(estimated)"));
}

#[test]
fn a_game_without_moves_is_fine_and_a_bad_file_is_refused() {
    let path = save(5, 5, &["Ada", "Ben"], "");
    assert_eq!(answer(&["review", path.to_str().unwrap()])["moves"], json!([]));
    assert_refused(&["review", file("{}").to_str().unwrap()], "can't open");
}

#[test]
fn with_a_node_limit_it_is_the_same_each_time_and_blames_no_move_of_a_game_already_lost() {
    // This time Ada double-deals, so Ben's eighth line has lost the game.
    let moves = GREEDY.replace("c1-c2 d1-d2", "d1-d2 c1-c2");
    let path = save(3, 2, &["Ada", "Ben"], &moves);
    let review = |nodes| answer(&["review", path.to_str().unwrap(), "--nodes", nodes]);
    let whole = review("100000");
    assert_eq!((&whole["decisive"], &whole["lostBy"]), (&json!(7), &Value::Null));

    let hurried = review("0");
    assert_eq!((&hurried, &hurried["decisive"]), (&review("0"), &Value::Null));
    assert!(hurried["lostBy"].as_u64() > Some(7));
    assert_eq!(hurried["practise"][0]["player"], 1);
}
