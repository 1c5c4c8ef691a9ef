use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use crate::{DAB, run_on};

/// One line is left.
const LAST_MOVE: &str = "position 1x1 a1-b1 a2-b2 a1-a2";
/// No test would end if this search were left to run.
const ENDLESS: &str = "position 5x5\ngo nodes 999999999999";

struct Conversation(Child, Lines<BufReader<ChildStdout>>);

impl Conversation {
    fn start() -> Conversation {
        let mut command = Command::new(DAB);
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut engine = command.spawn().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap()).lines();
        Conversation(engine, output)
    }

    fn send(&mut self, commands: &str) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
    }

    fn hear(&mut self, is_wanted: impl Fn(&str) -> bool) -> String {
        self.1.by_ref().map(Result::unwrap).find(|line| is_wanted(line)).unwrap()
    }

    fn reply(&mut self) -> String {
        self.hear(|line| !line.starts_with("info"))
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn all_replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run_on(input, &["engine"]);
    assert!(output.status.success());
    output.stdout.lines().map(Result::unwrap).collect()
}

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    all_replies(input).into_iter().filter(|line| !line.starts_with("info")).collect()
}

fn first_words(replies: &[String]) -> Vec<&str> {
    replies.iter().flat_map(|reply| reply.split(' ').next()).collect()
}

#[test]
fn each_go_is_answered_before_more_input_comes() {
    let mut engine = Conversation::start();
    for level in ["beginner", "casual", "careful", "strong", "expert"] {
        engine.send(&format!("level {level}\n{LAST_MOVE}\ngo movetime 50"));
        assert_eq!(engine.reply(), "bestmove b1-b2");
    }
    engine.send("quit");
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn commands_queue_behind_a_limited_search_until_stop_ends_it() {
    let replies = replies(format!("stop\n{ENDLESS}\nisready\n{LAST_MOVE}\nstop\ngo\nquit\ngo"));
    assert_eq!(first_words(&replies), ["bestmove", "readyok", "bestmove"]);
    assert_eq!(replies[2], "bestmove b1-b2");
}

#[test]
fn an_infinite_search_reports_its_proof_and_waits_for_stop() {
    // Its values come from another solver.
    let case = include_str!("../../../../../tests/data/every-move.jsonl").lines().nth(1).unwrap();
    let case: Value = serde_json::from_str(case).unwrap();
    let [boxes, moves] = ["boxes", "moves"].map(|field| case[field].as_str().unwrap());
    let values = case["values"].as_object().unwrap();
    let value = values.values().flat_map(Value::as_i64).max().unwrap();

    let mut engine = Conversation::start();
    engine.send(&format!("position {boxes} {moves}\ngo infinite"));
    let info = engine.hear(|line| !line.contains("proved false"));
    assert!(info.starts_with(&format!("info value {value} proved true nodes ")), "{info}");
    engine.send(&format!("{LAST_MOVE}\ngo\nisready"));
    assert_eq!(engine.reply(), "readyok");
    engine.send("stop");
    assert_eq!(values[&engine.reply()["bestmove ".len()..]], value);
    assert_eq!(engine.reply(), "bestmove b1-b2");
}

#[test]
fn an_infinite_search_ends_with_the_input() {
    for (end, expected) in [("", 1), ("quit\nisready", 1), ("stop\ngo infinite", 2)] {
        let replies = replies(format!("position 5x5\ngo infinite\n{end}"));
        assert_eq!(first_words(&replies), vec!["bestmove"; expected]);
    }
}

#[test]
fn a_position_brings_its_rules_and_newgame_forgets_it() {
    // Both boxes are on offer. Under misère the mover leaves them, unless they must be taken.
    let chain = "2x1 drawn=a1-b1+b1-c1+a2-b2+b2-c2 first=2 handicap=0/1 a1-a2";
    for (rules, value, line) in
        [("", 2, "b1-b2"), ("misere", 2, "c1-c2"), ("misere must-take", -2, "b1-b2")]
    {
        let replies = all_replies(format!("position {chain} {rules}\ngo nodes 9999\nnewgame\ngo"));
        assert!(replies[0].starts_with(&format!("info value {value} proved true")), "{replies:?}");
        assert_eq!(replies[1..], [&format!("bestmove {line}"), "error send a position before go"]);
    }
    let shapes =
        "position shape=01 players=3 b1-c1 b1-b2 b2-c2\ngo\nposition 1/0 a1-b1 a1-a2 a2-b2\ngo";
    assert_eq!(replies(shapes), ["bestmove c1-c2", "bestmove b1-b2"]);
}

#[test]
fn spacing_line_endings_and_the_case_of_moves_do_not_matter() {
    let input = "\u{feff}\r\n  position\t1X1  B1-A1 a2-b2 a1-a2 \r\n\ngo\r\ngo nodes 5 movetime 0";
    assert_eq!(replies(input), ["bestmove b1-b2"; 2]);
}

#[test]
fn a_bad_command_gets_one_error_and_changes_nothing() {
    let endless = "x".repeat(3 << 20);
    let bad: [(&[u8], &str); 14] = [
        (b"dance", "no command \"dance\""),
        (b"\xff\xfe\0", "no command"),
        (endless.as_bytes(), "at most"),
        (b"position", "size"),
        (b"position 100x2", "1 to 99"),
        (b"position 2x2 a1-b1 a1-b1", "already drawn"),
        (b"position 2x2 a1-c3", "not next to"),
        (b"position 2x2 a1-b1 and so on", "move 2 (\"and\")"),
        (b"go infinite nodes 5", "no limit"),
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
