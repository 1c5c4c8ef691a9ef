use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::DAB;

/// One line is left.
const LAST_MOVE: &str = "position 1x1 a1-b1 a2-b2 a1-a2";

fn start() -> Child {
    Command::new(DAB).arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = start();
    engine.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(Result::unwrap).collect()
}

#[test]
fn each_go_is_answered_before_more_input_comes() {
    let mut engine = start();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines();
    for level in ["beginner", "casual", "careful", "strong", "expert"] {
        writeln!(input, "level {level}\n{LAST_MOVE}\ngo movetime 50").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), "bestmove b1-b2");
    }
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn spacing_line_endings_and_the_case_of_moves_do_not_matter() {
    let input = "\u{feff}\r\n  position\t1X1  B1-A1 a2-b2 a1-a2 \r\n\ngo\r\ngo nodes 5 movetime 0";
    assert_eq!(replies(input), ["bestmove b1-b2"; 2]);
}

#[test]
fn a_bad_command_gets_one_error_and_changes_nothing() {
    let endless = "x".repeat(3 << 20);
    let bad: [(&[u8], &str); 12] = [
        (b"dance", "no command \"dance\""),
        (b"\xff\xfe\0", "no command"),
        (endless.as_bytes(), "at most"),
        (b"position", "size"),
        (b"position 100x2", "1 to 99"),
        (b"position 2x2 a1-b1 a1-b1", "already drawn"),
        (b"position 2x2 a1-c3", "not next to"),
        (b"level", "one name"),
        (b"level master", "beginner, casual"),
        (b"go movetime", "whole number"),
        (b"go movetime -5", "whole number"),
        (b"go depth 3", "not \"depth\""),
    ];
    for (command, cause) in bad {
        let replies = replies([LAST_MOVE.as_bytes(), command, b"go movetime 10"].join(&b'\n'));
        assert!(replies[0].starts_with("error ") && replies[0].contains(cause), "{replies:?}");
        assert_eq!(replies[1..], ["bestmove b1-b2"]);
    }
}

#[test]
fn go_needs_a_game_in_progress() {
    let replies = replies(format!("go movetime 1\n{LAST_MOVE} b1-b2\ngo movetime 1\n"));
    assert_eq!(replies, ["error send a position before go", "error the game is over"]);
}
