//! Searches for when no proof is in reach. They go by the network, and prove nothing.
//!
//! A [best-first search](BestFirst) ranks the moves, and ProbCut [estimates](likely_value) a value.

mod best_first;
mod tree;

pub use best_first::BestFirst;

use crate::budget::{Budget, Stopped};
use crate::graph::Graph;
use crate::network;
use crate::solver::Solver;

/// ProbCut's thresholds, in log-odds, for one pass after another. Each needs an empty table.
const THRESHOLDS: [f32; 4] = [1.0, 1.6, 2.5, 5.0];

const MEMORY: usize = 16 << 20;

/// The solver's check of the ranked moves is worth starting if a proof would take at most this many
/// times the budget.
const REACH: u64 = 64;

pub fn can_check(graph: &Graph, budget: &Budget) -> bool {
    graph.likely_nodes() / REACH <= budget.expected_nodes()
}

/// The value by the last pass that the budget allows, or else by the network alone.
pub fn likely_value(graph: &Graph, budget: &Budget) -> i32 {
    let mut value = network::likely_value(graph);
    for threshold in THRESHOLDS {
        match Solver::selective(MEMORY, threshold).graph_value(graph, budget) {
            Ok(better) => value = better,
            Err(Stopped) => break,
        }
    }
    value
}
