use serde_json::json;

use crate::{DAB, answer, assert_refused, printed};

#[test]
fn seats_are_swapped_in_pairs() {
    // Whoever starts on one box loses it.
    let result = answer(&["match", "expert", "casual", "--boxes", "1x1", "--games", "4"]);
    let games = result["games"].as_array().unwrap();
    let seen: Vec<_> = games.iter().map(|game| json!([game["starter"], game["scores"]])).collect();
    assert_eq!(json!(seen), json!([[0, [0, 1]], [1, [1, 0]], [0, [0, 1]], [1, [1, 0]]]));
    assert_eq!(json!([result["wins"], result["losses"], result["score"]]), json!([2, 2, 0.5]));
}

#[test]
fn a_seed_repeats_a_match_and_a_pair_shares_its_opening() {
    let options = ["--boxes", "4x4", "--games", "4", "--nodes", "500", "--opening", "3", "--seed"];
    let play = |seed| answer(&[&["match", "expert", "strong"], &options[..], &[seed]].concat());
    let result = play("1");
    assert_eq!(result, play("1"));
    assert_ne!(result["games"], play("2")["games"]);
    let opening = |game: usize| &result["games"][game]["moves"].as_str().unwrap()[..17];
    assert_eq!(opening(0), opening(1));
    assert_ne!(opening(0), opening(2));
}

#[test]
fn a_program_plays_through_the_protocol() {
    let program = format!("'{DAB}' engine --level careful --seed 1");
    let options = ["--games", "4", "--seed", "1", "--grace", "60000"];
    let text = printed(&[&["match", &program, "beginner"], &options[..]].concat());
    assert!(text.contains("4 won, 0 tied, 0 lost"), "{text}");
    assert!(text.contains("100.0% (95% interval 51.0% to 100.0%)"), "{text}");
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_forfeits_each_game_and_the_match_goes_on() {
    let cases = [
        ("true", "60000", "stopped without answering"),
        ("sleep 600", "20", "no move within 21 ms"),
        ("yes info", "20", "no move within"),
        ("yes bestmove a1-b1", "60000", "already drawn"),
        ("yes bestmove z8-z9", "60000", "off the board"),
        ("yes bestmove pass", "60000", "illegal move \"pass\""),
        ("yes error tired", "60000", "error tired"),
    ];
    for (program, grace, reason) in cases {
        let options = ["--games", "2", "--movetime", "1", "--grace", grace];
        let result = answer(&[&["match", "beginner", program], &options[..]].concat());
        assert_eq!(json!([result["wins"], result["forfeits"]]), json!([2, [0, 2]]), "{program}");
        assert!(result["games"][1]["reason"].as_str().unwrap().contains(reason), "{result}");
    }
}

#[cfg(unix)]
#[test]
fn what_a_program_starts_ends_with_its_game() {
    // The child shares stderr, so the output would not end while it lived.
    for script in ["sleep 600 & wait", "sleep 600 >/dev/null &"] {
        let program = format!("sh -c '{script}'");
        let options = ["--games", "2", "--movetime", "1", "--grace", "20"];
        let result = answer(&[&["match", "beginner", &program], &options[..]].concat());
        assert_eq!(result["forfeits"], json!([0, 2]));
    }
}

#[test]
fn the_games_are_kept_with_their_players_and_rules() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("games");
    let rules = ["--boxes", "plus", "--handicap", "0/2", "--games", "10"];
    let command =
        [&["match", "fox", "duck", "--save", folder.to_str().unwrap()], &rules[..]].concat();
    let games = &answer(&command)["games"];
    for (index, file, first) in [(0, "game-01.dab", "1. fox"), (9, "game-10.dab", "1. duck")] {
        let path = folder.join(file);
        let [setup, moves] = ["setup", "moves"].map(|field| games[index][field].as_str().unwrap());
        let line = printed(&["convert", path.to_str().unwrap(), "--to", "line"]);
        assert_eq!(line, format!("{setup} {moves}\n"));
        assert!(printed(&["show", path.to_str().unwrap()]).contains(first));
    }
    assert_refused(&command, "is already there");
}

#[test]
fn bad_input_names_its_cause() {
    assert_refused(&["match", "expret", "casual"], "\"expret\" is not a level");
    assert_refused(&["match", "", "casual"], "name a level");
    assert_refused(&["match", "'open", "casual"], "quote");
    assert_refused(&["match", "casual", "casual", "--games", "0"], "--games");
}
