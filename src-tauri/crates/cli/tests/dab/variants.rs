use serde_json::json;

use crate::{answer, assert_refused, file, printed};

const EVERY_FIELD: &str = include_str!("../../../../../tests/saves/v2/every-field.dab");

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn show_tells_people_the_rules_and_counts_the_handicap() {
    let save = file(EVERY_FIELD);
    let show = ["show", save.to_str().unwrap()];
    assert_eq!(answer(&show), json!({"scores": [1, 2, 1], "turn": 1, "winners": []}));
    let heading = "3x3 dots (2x2 boxes), 5 of 12 lines drawn
Lines drawn at the start: 2.
Handicap: the scores start from 0 and 2 and 1.
A box on offer must be taken.
Misère: the lowest score wins.

";
    assert!(printed(&show).starts_with(heading), "{}", printed(&show));
}

#[test]
fn solve_values_the_legal_lines_under_each_rule() {
    // A row of four with both ends on offer. The middle line hands all four to the opponent.
    for (rules, values) in [
        ("--handicap 0/3", json!({"b1-b2": 4, "c1-c2": -4, "d1-d2": 4})),
        ("--must-take", json!({"b1-b2": 4, "d1-d2": 4})),
        ("--misere", json!({"b1-b2": -4, "c1-c2": 4, "d1-d2": -4})),
        ("--misere --must-take", json!({"b1-b2": -4, "d1-d2": -4})),
    ] {
        let result = answer(&words(&format!("solve --boxes 4x1 --start swedish --all {rules}")));
        assert_eq!((&result["values"], &result["proved"]), (&values, &json!(true)), "{rules}");
    }
}

#[test]
fn review_blames_the_right_move_under_misere() {
    let save = json!({
        "format": "dots-and-boxes", "version": 2, "boxes": {"columns": 4, "rows": 1},
        "players": [{"name": "Ada"}, {"name": "Ben"}], "moves": ["b1-b2", "c1-c2", "d1-d2"],
        "rules": {"misere": true, "drawn": words(
            "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 e1-e2"
        )},
    });
    let save = file(&save.to_string());
    let review = ["review", save.to_str().unwrap()];
    let first = &answer(&review)["moves"][0];
    let verdict = ["loss", "proved", "best", "lesson", "margin"].map(|field| &first[field]);
    assert_eq!(json!(verdict), json!([8, true, "c1-c2", null, -4]));
    assert!(printed(&review).contains("before it, Ada wins by 4; after it, Ben wins by 4"));
}

#[test]
fn review_says_what_it_cannot_judge() {
    let save = file(EVERY_FIELD);
    let text = printed(&["review", save.to_str().unwrap()]);
    assert!(text.contains("the coach can't judge"), "{text}");
}

#[test]
fn a_handicap_follows_its_player_and_misere_turns_the_result() {
    // Whoever starts on one box does not get it.
    let result =
        answer(&words("match casual casual --boxes 1x1 --games 2 --handicap 0/1 --misere"));
    let games = result["games"].as_array().unwrap();
    let seen: Vec<_> = games.iter().map(|game| json!([game["setup"], game["scores"]])).collect();
    let expected = [("1x1 handicap=0/1 misere", [0, 2]), ("1x1 handicap=1/0 misere", [1, 1])];
    assert_eq!(json!(seen), json!(expected));
    assert_eq!(json!([result["wins"], result["ties"], result["losses"]]), json!([1, 1, 0]));
}

#[test]
fn a_pair_of_games_shares_its_random_start() {
    let result = answer(&words("match casual casual --games 4 --start random --seed 1"));
    let setup = |game: usize| &result["games"][game]["setup"];
    assert_eq!(setup(0), setup(1));
    assert_ne!(setup(0), setup(2));
}

#[test]
fn bad_rules_name_their_cause() {
    for (command, cause) in [
        ("match casual ./rival --misere", "can't tell a program of other rules"),
        ("match casual casual --boxes 1x1 --start swedish", "close a box"),
        ("solve --boxes 2x2 --handicap 3", "such as 0/3"),
        ("solve --boxes 2x2 --handicap 0/5", "at most the boxes on the board"),
        ("solve --boxes 2x2 --start danish", "swedish, icelandic, random"),
        ("solve --boxes 4x1 --start swedish --must-take --moves c1-c2", "must be"),
        ("solve game.dab --misere", "cannot be used with"),
    ] {
        assert_refused(&words(command), cause);
    }
}
