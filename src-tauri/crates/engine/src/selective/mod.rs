//! Searches for when no proof is in reach. They go by the network, and prove nothing.
//!
//! A [best-first search](BestFirst) ranks the moves. The solver then [checks](first_that_works)
//! them in that order with ProbCut, which sees much further but can only say yes or no.

mod best_first;
mod tree;

pub use best_first::BestFirst;

use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, Move};
use crate::network;
use crate::solver::Solver;

/// ProbCut's thresholds, in log-odds, for one pass after another. Each needs an empty table.
const MOVE_THRESHOLDS: [f32; 2] = [2.5, 5.0];
const VALUE_THRESHOLDS: [f32; 4] = [1.0, 1.6, 2.5, 5.0];

const MEMORY: usize = 16 << 20;

/// A check is worth starting if a proof would take at most this many times the budget.
const REACH: u64 = 64;

pub fn can_check(graph: &Graph, budget: &Budget) -> bool {
    graph.likely_nodes() / REACH <= budget.expected_nodes()
}

/// The first of `moves` that is not found to miss the goal, for as long as the budget lasts.
pub fn first_that_works(graph: &Graph, goal: i32, moves: &[Move], budget: &Budget) -> Option<Move> {
    let mut moves = moves.to_vec();
    for threshold in MOVE_THRESHOLDS {
        let mut solver = Solver::selective(MEMORY, threshold);
        if solver.prepare(graph, budget).is_err() {
            break;
        }
        let mut may_work = |&it: &Move| solver.move_reaches(graph, it, goal, budget) != Ok(false);
        let first = moves.iter().position(&mut may_work)?;
        moves[..=first].rotate_right(1);
    }
    moves.first().copied()
}

/// The value by the last pass that the budget allows, or else by the network alone.
pub fn likely_value(graph: &Graph, budget: &Budget) -> i32 {
    let mut value = network::likely_value(graph);
    for threshold in VALUE_THRESHOLDS {
        match Solver::selective(MEMORY, threshold).graph_value(graph, budget) {
            Ok(better) => value = better,
            Err(Stopped) => break,
        }
    }
    value
}
