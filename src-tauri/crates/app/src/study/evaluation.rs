//! What the analysis board says of a position: estimates at once, and then ever more proofs.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use coach::Control;
use engine::{Engine, Limits, Structure};
use rules::{Line, Position};
use serde::Serialize;
use specta::Type;

use super::lead::Lead;
use crate::error::{AppError, Result};

/// Enough to prove an ending, and too few to hold up the first estimates.
const FIRST_NODES: u64 = 3_000;
/// With more safe lines than this no proof can come, so the computer is spared the search.
const PROOF_HORIZON: usize = 64;
const REPORT_EVERY: Duration = Duration::from_millis(80);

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
#[serde(rename_all = "camelCase")]
pub struct Evaluation {
    /// Every legal line, in the grid's order.
    pub(super) lines: Vec<RatedLine>,
    /// Null until it is proved.
    pub(super) lead: Option<Lead>,
    /// Null without a lead, and at the end.
    pub(super) best: Option<Line>,
    /// Null where Nimstring does not apply, or is out of reach.
    control: Option<Control>,
    /// Some line is not proved, and more time might prove it.
    can_go_deeper: bool,
}

/// What has been found so far.
#[derive(Default)]
pub(super) struct Knowledge {
    pub values: Vec<LineValue>,
    /// A line that is proved best.
    pub best: Option<LineValue>,
    pub control: Option<Control>,
    pub is_in_reach: bool,
}

impl From<engine::LineValue> for LineValue {
    fn from(found: engine::LineValue) -> LineValue {
        LineValue { line: found.line, value: found.value, proved: found.proved }
    }
}

/// Searches for as long as `limits` allows, or until every line is proved.
pub(super) fn deepen(
    position: &Position,
    engine: &mut Engine,
    limits: &Limits,
    mut report: impl FnMut(Evaluation),
) -> Result<Evaluation> {
    let deadline = Instant::now() + limits.time.unwrap_or_default();
    let left = || deadline.saturating_duration_since(Instant::now());
    let share = |share: f64| Limits { time: Some(left().mul_f64(share)), ..limits.clone() };

    let first = engine.analyse(position, &Limits { nodes: Some(FIRST_NODES), ..share(0.3) });
    let values = first.map_err(|_| AppError::NotTwoPlayers)?.lines;
    let mut known = Knowledge {
        values: values.into_iter().map(LineValue::from).collect(),
        is_in_reach: Structure::of(position).safe_lines().len() <= PROOF_HORIZON,
        ..Knowledge::default()
    };
    report(known.evaluation(position));
    known.control = coach::control(position, engine, &share(0.2));
    if !known.is_in_reach {
        return Ok(known.evaluation(position));
    }
    report(known.evaluation(position));

    if let Ok(solution) = engine.solve(position, &share(0.8))
        && let (true, Some(line)) = (solution.proved, solution.best)
    {
        let best = LineValue { line, value: solution.value, proved: true };
        known.values.iter_mut().filter(|it| it.line == line).for_each(|it| *it = best);
        known.best = Some(best);
        report(known.evaluation(position));
    }
    let mut reported = Instant::now();
    for index in known.ranking() {
        if known.values[index].proved || left().is_zero() || limits.cancel.is_cancelled() {
            continue;
        }
        if let Ok(found) = engine.value_of(position, known.values[index].line, &share(0.5))
            && found.proved
        {
            known.values[index] = found.into();
        }
        if reported.elapsed() > REPORT_EVERY {
            report(known.evaluation(position));
            reported = Instant::now();
        }
    }
    Ok(known.evaluation(position))
}

impl Knowledge {
    pub fn evaluation(&self, position: &Position) -> Evaluation {
        let ranking = self.ranking();
        let is_complete = self.values.iter().all(|it| it.proved);
        let top = ranking.first().map(|&index| self.values[index]);
        let best = if is_complete { top } else { self.best };
        let rated = |&worth: &LineValue| RatedLine {
            worth: LineValue { value: self.bounded(worth), ..worth },
            rank: 0,
            is_best: worth.proved && best.is_some_and(|best| best.value == worth.value),
        };
        let mut lines: Vec<RatedLine> = self.values.iter().map(rated).collect();
        for (rank, index) in (0..).zip(ranking) {
            lines[index].rank = rank;
        }
        let to_come = best.map(|it| it.value).or(is_complete.then_some(0));
        Evaluation {
            lines,
            lead: to_come.map(|to_come| Lead::of(margin(position, to_come))),
            best: best.map(|it| it.line),
            control: self.control.clone(),
            can_go_deeper: self.is_in_reach && !is_complete,
        }
    }

    /// The indices of the values, from the best.
    fn ranking(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.values.len()).collect();
        indices.sort_by_key(|&it| Reverse((self.bounded(self.values[it]), self.values[it].proved)));
        indices
    }

    /// No guess can beat a line that is proved best.
    fn bounded(&self, worth: LineValue) -> i32 {
        self.best.map_or(worth.value, |best| worth.value.min(best.value))
    }
}

/// How far ahead the first player ends, if the rest is worth `to_come` to the mover.
fn margin(position: &Position, to_come: i32) -> i32 {
    let more_boxes = position.scores()[0] as i32 - position.scores()[1] as i32;
    let so_far = if position.is_misere() { -more_boxes } else { more_boxes };
    if position.turn() == Some(0) { so_far + to_come } else { so_far - to_come }
}
