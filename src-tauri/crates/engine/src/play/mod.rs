//! How each level picks a line.

mod centre;
mod control;
mod expert;
mod likeliest;
mod lookahead;
pub mod ponder;
mod proof;
mod rollout;
mod simple;
mod stakes;
pub mod strong;
mod trap;

use rand::SeedableRng;
use rules::Position;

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

impl<'a> Turn<'a> {
    /// `None` if the game is over.
    pub fn new(
        position: &Position,
        board: &'a Board,
        budget: &'a Budget,
        seed: u64,
    ) -> Option<Turn<'a>> {
        let scores = position.scores();
        let own = scores[usize::from(position.turn()?)];
        Some(Turn {
            board,
            players: scores.len(),
            lead: 2 * own as i32 - scores.iter().sum::<u32>() as i32,
            budget,
            // One seed can then serve a whole game.
            random: Random::seed_from_u64(seed ^ (position.free_count() as u64).rotate_right(16)),
        })
    }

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
