use std::time::Duration;

use rules::{Line, Position};

use super::{RAILS, game};
use crate::study::evaluation::Knowledge;
use crate::study::lead::Lead;
use crate::study::{Adviser, LineValue};

/// How far ahead the first player ends under best play, by the rules alone.
fn minimax(position: &Position) -> i32 {
    let margins = position.legal_lines().map(|line| after(position, line));
    let more_boxes = position.scores()[0] as i32 - position.scores()[1] as i32;
    match position.turn() {
        Some(0) => margins.max().unwrap(),
        Some(_) => margins.min().unwrap(),
        None if position.is_misere() => -more_boxes,
        None => more_boxes,
    }
}

fn after(position: &Position, line: Line) -> i32 {
    let mut next = position.clone();
    next.play(line).unwrap();
    minimax(&next)
}

#[test]
fn the_lead_and_the_best_lines_agree_with_exhaustive_search() {
    let adviser = Adviser::default();
    let moves = "a1-b1 a2-b2 b1-c1 a1-a2 b1-b2 c1-c2 b2-c2 a3-b3 b3-c3 a2-a3 b2-b3 c2-c3";
    let moves: Vec<&str> = moves.split(' ').collect();
    for rules in ["", "first=2", "misere", "must-take", "handicap=0/3", "misere handicap=2/0"] {
        for count in 5..=moves.len() {
            let text = format!("2x2 {rules} {}", moves[..count].join(" "));
            let game = game(&text);
            let (position, margin) = (game.position(), minimax(game.position()));
            let found =
                adviser.request().evaluate(position, Duration::from_secs(30), drop).unwrap();
            assert_eq!(found.lead, Some(Lead::of(margin)), "{text}");
            for rated in &found.lines {
                assert_eq!(rated.is_best, after(position, rated.worth.line) == margin, "{text}");
            }
            let keeps_the_margin = found.best.map(|line| after(position, line) == margin);
            assert_eq!(keeps_the_margin, position.turn().map(|_| true), "{text}");
        }
    }
}

#[test]
fn one_guess_leaves_the_lead_and_the_best_line_unknown() {
    let worth =
        |name: &str, value, proved| LineValue { line: name.parse().unwrap(), value, proved };
    let values = [worth("a1-a2", 0, true), worth("b1-b2", 2, false), worth("c1-c2", 2, true)];
    let found = Knowledge { values: values.into(), ..Knowledge::default() }
        .evaluation(game(RAILS).position());
    assert_eq!((found.lead, found.best), (None, None));
    let ranks: Vec<_> = found.lines.iter().map(|it| (it.rank, it.is_best)).collect();
    assert_eq!(ranks, [(2, false), (1, false), (0, false)]);
}

#[test]
fn estimates_come_first_and_no_proof_is_ever_taken_back() {
    let game = game("4x4 a1-b1 c1-d1 b2-c2 a3-b3 d3-e3 c4-d4 a5-b5 b3-b4 d1-d2 e4-e5");
    let mut reports = Vec::new();
    let request = Adviser::default().request();
    let last =
        request.evaluate(game.position(), Duration::from_secs(250), |it| reports.push(it)).unwrap();
    assert!(reports[0].lines.iter().any(|it| !it.worth.proved));
    assert!(last.lines.iter().all(|it| it.worth.proved));
    for report in reports {
        assert!(report.lead.is_none_or(|lead| Some(lead) == last.lead));
        let mut lines = report.lines.iter().zip(&last.lines);
        assert!(lines.all(|(then, now)| !then.worth.proved || then.worth == now.worth));
    }
}
