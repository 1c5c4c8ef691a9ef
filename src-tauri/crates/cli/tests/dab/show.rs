use std::process::{Command, Output};

use serde_json::{Value, json};

fn show(names: [&str; 2], moves: &str, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Zoë game.dab");
    let save = json!({
        "format": "dots-and-boxes", "version": 1, "boxes": {"columns": 2, "rows": 1},
        "players": names.map(|name| json!({"name": name})), "moves": moves.split(' ').collect::<Vec<_>>(),
    });
    std::fs::write(&path, save.to_string()).unwrap();
    Command::new(env!("CARGO_BIN_EXE_dab")).arg("show").arg(path).args(flags).output().unwrap()
}

#[test]
fn json_gives_scores_turn_and_winners() {
    let summary = |moves| {
        serde_json::from_slice::<Value>(&show(["Ada", "Ben"], moves, &["--json"]).stdout).unwrap()
    };
    assert_eq!(
        summary("a1-b1 a2-b2 a1-a2 b1-b2"),
        json!({"scores": [0, 1], "turn": 1, "winners": []})
    );
    assert_eq!(
        summary("a1-b1 a2-b2 b1-c1 a1-a2 b1-b2 b2-c2 c1-c2"),
        json!({"scores": [1, 1], "turn": null, "winners": [0, 1]})
    );
}

#[test]
fn people_get_a_drawing_and_names_stay_text() {
    let output = show(["\x1b[2JAda", ""], "a1-b1 a2-b2 a1-a2 b1-b2", &[]);
    let expected = r"3x2 dots (2x1 boxes), 4 of 7 lines drawn

    a   b   c
  1 +---+   +
    | 2 |
  2 +---+   +

1. \u{1b}[2JAda: 0
2. Orange: 1
Orange to move.
";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[test]
fn a_bad_move_fails_with_its_number_on_stderr() {
    let output = show(["Ada", "Ben"], "a1-b1 b1-a1", &["--json"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty());
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message
            .ends_with("Zoë game.dab: move 2 (\"b1-a1\") can't be played: it is already drawn\n")
    );
}
