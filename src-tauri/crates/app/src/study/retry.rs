//! "Try again": another line in place of a reviewed move.

use coach::Hint;
use engine::{Engine, Limits};
use rules::{Game, Line, Position};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::error::Result;

/// As much of a review's finding on a move as it takes to judge another line there.
#[derive(Debug, Deserialize, Type)]
pub struct Moment {
    index: u32,
    line: Line,
    best: Line,
    cost: u32,
    proved: bool,
    before: Option<MarginBefore>,
}

#[derive(Debug, Deserialize, Type)]
struct MarginBefore {
    boxes: i16,
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct RetryVerdict {
    pub(super) accepted: bool,
    /// The boxes that the line costs. A line that can't be judged costs 0 and is not accepted.
    pub(super) cost: u32,
    pub(super) proved: bool,
}

impl Moment {
    pub(super) fn judge(
        &self,
        game: Game,
        line: Line,
        engine: &mut Engine,
        limits: &Limits,
    ) -> Result<RetryVerdict> {
        if line == self.line && self.cost > 0 {
            return Ok(RetryVerdict { accepted: false, cost: self.cost, proved: self.proved });
        }
        let position = position_before(game, self.index);
        let attempt =
            coach::judge_line(&position, self.best, self.proved_margin(), line, engine, limits)?;
        // A guess can't overrule a proof that the line played was wrong.
        let accepted = attempt.accepted && attempt.proved == self.proved;
        Ok(RetryVerdict { accepted, cost: attempt.cost, proved: attempt.proved })
    }

    pub(super) fn hint(&self, game: Game, engine: &mut Engine, limits: &Limits) -> Result<Hint> {
        let position = position_before(game, self.index);
        Ok(coach::hint_for_line(&position, self.best, self.proved_margin(), engine, limits)?)
    }

    fn proved_margin(&self) -> Option<i32> {
        if !self.proved {
            return None;
        }
        self.before.as_ref().map(|margin| margin.boxes.into())
    }
}

pub(super) fn position_before(mut game: Game, index: u32) -> Position {
    while game.moves().len() > index as usize {
        game.undo();
    }
    game.position().clone()
}
