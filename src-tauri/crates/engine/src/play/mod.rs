//! How each level picks a line.

mod centre;
mod control;
mod expert;
mod likeliest;
mod lookahead;
mod proof;
mod rollout;
mod simple;
mod stakes;
pub mod strong;
mod trap;

use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::solver::Solver;
use crate::{Level, Random, nimstring};

/// One decision of a computer player.
pub struct Turn<'a> {
    pub board: &'a Board,
    pub players: usize,
    /// The mover's boxes so far, minus everyone else's.
    pub lead: i32,
    pub budget: &'a Budget,
    pub random: Random,
}

impl Turn<'_> {
    /// `None` if no line is free.
    pub fn play(
        mut self,
        level: Level,
        solver: &mut Solver,
        nimbers: &mut nimstring::Table,
    ) -> Option<Edge> {
        match level {
            Level::Beginner => simple::beginner(self.board, &mut self.random),
            Level::Casual => simple::casual(self.board, &mut self.random),
            Level::Careful => simple::careful(self.board, &mut self.random),
            Level::Strong => strong::choose(&mut self),
            Level::Expert => expert::choose(&mut self, solver, nimbers),
        }
    }
}
