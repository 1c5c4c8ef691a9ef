use std::fs;

use serde_json::{Value, json};

use crate::{answer, assert_refused, file, printed, run_on};

const GOLEM: &str =
    "[Size \"2\"]\n[Yellow \"Ada\"]\n[Red \"Ben\"]\n;b[haa];r[hba];b[vaa];r[vabhcb]";
const DIAGRAM: &str = "+-+-+\n|B|\n+-+-+\n";

fn piped(input: &str, arguments: &[&str]) -> String {
    let output = run_on(input, arguments);
    assert!(output.status.success(), "{input}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_command_reads_a_foreign_record_from_stdin() {
    let json = |command| -> Value {
        serde_json::from_str(&piped(GOLEM, &[command, "-", "--json"])).unwrap()
    };
    assert_eq!(json("show"), json!({"scores": [0, 1], "turn": 0, "winners": []}));
    let moves = "a1-b1 a2-b2 a1-a2 b1-b2 b3-c3";
    assert_eq!(
        json("solve")["value"],
        answer(&["solve", "--boxes", "2x2", "--moves", moves])["value"]
    );
    let positions: Value =
        serde_json::from_str(&piped(&GOLEM.replace('\n', ""), &["bench", "-", "--json"])).unwrap();
    assert_eq!(positions["positions"], 1);
    assert_eq!(json("review")["moves"][4]["move"], "b3-c3");
    assert_eq!(piped(GOLEM, &["convert", "-", "--to", "line"]), format!("2x2 {moves}\n"));

    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("game.svg");
    piped(GOLEM, &["print", "position", "-", "-o", picture.to_str().unwrap()]);
    assert!(fs::read_to_string(picture).unwrap().contains("Ben"));
}

#[test]
fn convert_writes_a_save_and_replaces_no_file_unasked() {
    let (source, target) = (file(GOLEM), file("precious"));
    let command = ["convert", source.to_str().unwrap(), "-o", target.to_str().unwrap()];
    assert_refused(&command, "--force");
    assert_eq!(fs::read_to_string(&target).unwrap(), "precious");
    printed(&[&command[..], &["--force"]].concat());
    let save: Value = serde_json::from_slice(&fs::read(&target).unwrap()).unwrap();
    assert_eq!(json!([save["version"], save["players"][1]["name"]]), json!([1, "Ben"]));
    assert_eq!(save["moves"][4], "b3-c3");
}

#[test]
fn convert_keeps_the_variations_and_comments_of_a_study() {
    let study = include_str!("../../../../../tests/saves/v3/study.dab");
    let output = run_on(format!("> {}", study.replace('\n', "\n> ")), &["convert", "-"]);
    let converted: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(converted, serde_json::from_str::<Value>(study).unwrap());
}

#[test]
fn a_list_takes_its_size_and_its_way_up_from_the_options() {
    let output = run_on("1. a1-b1", &["convert", "-", "--to", "line", "--flip"]);
    assert_eq!(output.stdout, b"5x5 a6-b6\n");
    assert!(String::from_utf8(output.stderr).unwrap().contains("--boxes"));
    let options = ["convert", "-", "--to", "line", "--flip", "--boxes", "7x2"];
    assert_eq!(piped("1. g1-h1", &options), "7x2 g3-h3\n");
    assert_refused(&["show", file("1. g1-h1").to_str().unwrap()], "add --boxes");
}

#[test]
fn a_diagram_needs_its_turn() {
    let diagram = file(DIAGRAM);
    let path = diagram.to_str().unwrap();
    assert_refused(&["show", path], "whose turn it is; add --turn A or B");
    assert_refused(&["solve", path, "--turn", "0"], "no player \"0\"");
    for (turn, seat) in [("a", 0), ("1", 0), ("B", 1), ("2", 1)] {
        let expected = json!({"scores": [0, 1], "turn": seat, "winners": []});
        assert_eq!(answer(&["show", path, "--turn", turn]), expected);
    }
}

#[test]
fn what_show_writes_reads_back_as_the_same_position() {
    // Only how the lines came to be there is lost.
    let shown = |text: &str| {
        let shown = piped(text, &["show", "-"]);
        shown.lines().filter(|line| !line.contains("start:")).collect::<Vec<_>>().join("\n")
    };
    let names = GOLEM.replace("Ada", "Mr Handicap 3: 1").replace("Ben", "Misere to move");
    for game in [
        "30x11 ad12-ae12",
        &names,
        &GOLEM.replace("Ada", "R2D2"),
        "2x1 handicap=0/2 must-take misere a1-b1 a2-b2 a1-a2 b1-b2",
        "2x2 players=4 first=3 a1-b1 a2-b2 a1-a2 b1-b2 b3-c3",
        "shape=0000/0100/0000/0000/0010 b2-c2 b3-c3 b2-b3 c2-c3 c5-d5",
        "shape=111/101/111 b2-c2 b3-c3 b2-b3 c2-c3",
        "shape=10/01 a1-b1 a2-b2 a1-a2 b1-b2 b2-c2 b3-c3 b2-b3 c2-c3",
    ] {
        let diagram = piped(game, &["show", "-"]);
        let quoted: String = diagram.lines().map(|line| format!("> {line}\n")).collect();
        assert_eq!(shown(&quoted), shown(game));
    }
}
