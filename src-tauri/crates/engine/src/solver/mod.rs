//! Exact values of two-player boards with nothing on offer.

mod bracket;
mod closed_form;
mod graph;
mod key;
mod loose;
mod order;
mod root;
mod search;
mod table;
mod team;

pub use bracket::Verdict;
use graph::{Graph, MAX_JOINTS};
use table::Table;

use crate::Random;
use crate::board::Board;
use crate::budget::{Budget, Stopped};

/// Table space for each node of a search, which leaves room to spare.
const BYTES_PER_NODE: u64 = 32;

pub struct Solver {
    memory_bytes: usize,
    table: Option<Table>,
}

impl Solver {
    pub fn new(memory_bytes: usize) -> Solver {
        Solver { memory_bytes, table: None }
    }

    /// Whether the board's value is at least `goal`.
    pub fn reaches(&mut self, board: &Board, goal: i32, budget: &Budget) -> Result<bool, Stopped> {
        let graph = Graph::new(board).ok_or(Stopped)?;
        team::reaches(self.table_for(&graph, budget)?, budget, &graph, goal)
    }

    pub fn value(&mut self, board: &Board, budget: &Budget) -> Result<i32, Stopped> {
        let graph = Graph::new(board).ok_or(Stopped)?;
        if let Some(value) = graph.known_value() {
            return Ok(value);
        }
        let table = self.table_for(&graph, budget)?;
        let mut verdict = Verdict::unknown(graph.boxes());
        verdict.narrow(0, |goal| team::reaches(table, budget, &graph, goal))?;
        Ok(verdict.at_least)
    }

    /// As much as the budget can prove about the value and the best line, trying `first_goal` first.
    pub fn best_move(
        &mut self,
        board: &Board,
        first_goal: i32,
        budget: &Budget,
        random: &mut Random,
    ) -> Verdict {
        let unknown = Verdict::unknown(board.boxes().count() as i32);
        let Some(graph) = Graph::new(board) else { return unknown };
        let Ok(table) = self.table_for(&graph, budget) else { return unknown };
        root::best_move(table, budget, board, graph.known_value().unwrap_or(first_goal), random)
    }

    /// The table, grown first if this search could outgrow it. A small search stays in the cache.
    fn table_for(&mut self, graph: &Graph, budget: &Budget) -> Result<&Table, Stopped> {
        let nodes = graph.likely_nodes().min(budget.expected_nodes());
        let wanted = nodes.saturating_mul(BYTES_PER_NODE).checked_next_power_of_two();
        let bytes = wanted.unwrap_or(u64::MAX).min(self.memory_bytes as u64) as usize;
        if self.table.as_ref().is_none_or(|table| table.bytes_asked() < bytes) {
            // Freed first, so that the two never count against the limit together.
            self.table = None;
            self.table = Table::new(bytes);
        }
        let table = self.table.as_mut().ok_or(Stopped)?;
        table.age();
        Ok(table)
    }
}

/// Whether a proof has a fair chance within the budget.
pub fn is_worth_trying(board: &Board, budget: &Budget) -> bool {
    const LUCK: u64 = 64;
    Graph::new(board).is_some_and(|graph| {
        graph.likely_nodes() / LUCK <= budget.expected_nodes() || board.safe_edges().is_empty()
    })
}

/// Whether some line could leave few enough joints to search.
pub fn may_fit_after_a_move(board: &Board) -> bool {
    board.joints().count() <= MAX_JOINTS + 2
}
