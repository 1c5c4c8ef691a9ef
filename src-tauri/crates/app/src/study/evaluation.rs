//! What the analysis board says of a position.

use std::cmp::Reverse;

use rules::{Line, Position};
use serde::Serialize;
use specta::Type;

use super::lead::Lead;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct LineValue {
    pub(super) line: Line,
    /// The boxes that the mover will still take, less the opponent's, after this line.
    pub(super) value: i32,
    pub(super) proved: bool,
}

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RatedLine {
    #[serde(flatten)]
    pub(super) worth: LineValue,
    /// From 0. Of two lines with one value, a proved one comes first.
    pub(super) rank: u32,
    /// No line is better, and that is proved.
    pub(super) is_best: bool,
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct Evaluation {
    /// Every legal line, in the grid's order.
    pub(super) lines: Vec<RatedLine>,
    /// Null unless every line's value is proved.
    pub(super) lead: Option<Lead>,
    /// Null without a lead, and at the end.
    pub(super) best: Option<Line>,
}

impl Evaluation {
    pub(super) fn new(position: &Position, values: &[LineValue]) -> Evaluation {
        let mut ranked: Vec<(usize, &LineValue)> = values.iter().enumerate().collect();
        ranked.sort_by_key(|(_, it)| Reverse((it.value, it.proved)));
        let mut lines: Vec<RatedLine> =
            values.iter().map(|&worth| RatedLine { worth, rank: 0, is_best: false }).collect();
        for (rank, &(index, _)) in ranked.iter().enumerate() {
            lines[index].rank = rank as u32;
        }
        if values.iter().any(|it| !it.proved) {
            return Evaluation { lines, lead: None, best: None };
        }

        let best = ranked.first().map(|&(_, it)| it);
        let to_come = best.map_or(0, |it| it.value);
        for line in &mut lines {
            line.is_best = line.worth.value == to_come;
        }
        let lead = Lead::of(margin(position, to_come));
        Evaluation { lines, lead: Some(lead), best: best.map(|it| it.line) }
    }
}

/// How far ahead the first player ends, if the rest is worth `to_come` to the mover.
fn margin(position: &Position, to_come: i32) -> i32 {
    let more_boxes = position.scores()[0] as i32 - position.scores()[1] as i32;
    let so_far = if position.is_misere() { -more_boxes } else { more_boxes };
    if position.turn() == Some(0) { so_far + to_come } else { so_far - to_come }
}
