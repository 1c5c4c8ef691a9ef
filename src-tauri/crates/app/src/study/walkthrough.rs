//! The coach's walkthrough, with the moves that the board draws for it.

use coach::{Continuation, Difference, Reason, Walkthrough};
use rules::{Position, Square};
use serde::Serialize;
use specta::Type;

use crate::error::Result;
use crate::view::Move;

#[derive(Debug, Serialize, Type)]
pub struct Explanation {
    reason: Reason,
    difference: Option<Difference>,
    regions: Vec<Vec<Square>>,
    better: Branch,
    worse: Option<Branch>,
}

#[derive(Debug, Serialize, Type)]
struct Branch {
    #[serde(flatten)]
    continuation: Continuation,
    /// One for each of its lines.
    moves: Vec<Move>,
}

impl Explanation {
    pub(super) fn new(start: &Position, walkthrough: Walkthrough) -> Result<Explanation> {
        let branch = |continuation: Continuation| -> Result<Branch> {
            let mut position = start.clone();
            let moves = continuation.lines.iter().map(|&line| Ok(position.play(line)?.into()));
            Ok(Branch { moves: moves.collect::<Result<_>>()?, continuation })
        };
        Ok(Explanation {
            reason: walkthrough.reason,
            difference: walkthrough.difference,
            regions: walkthrough.regions,
            better: branch(walkthrough.better)?,
            worse: walkthrough.worse.map(branch).transpose()?,
        })
    }
}
