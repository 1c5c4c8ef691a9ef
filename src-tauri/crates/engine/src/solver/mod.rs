//! Exact values of two-player boards with nothing on offer.

mod bracket;
mod closed_form;
mod graph;
mod key;
mod loose;
mod moves;
mod order;
mod root;
mod search;
mod table;
mod team;

use rand::seq::SliceRandom;

use bracket::Bracket;
use graph::{Graph, MAX_JOINTS};
use moves::Move;
use table::Table;
use team::Team;

use crate::Random;
use crate::board::{Board, Edge};
use crate::budget::{Budget, Stopped};

/// Table space for each node of a search, which leaves room to spare.
const BYTES_PER_NODE: u64 = 16;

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
        if let Some(value) = graph.known_value() {
            return Ok(value >= goal);
        }
        let mut team = Team::new(self.table_for(&graph, budget)?, budget, &graph);
        Ok(team.winning_move(&root::moves(&graph), goal)?.is_some())
    }

    pub fn value(&mut self, board: &Board, budget: &Budget) -> Result<i32, Stopped> {
        let graph = Graph::new(board).ok_or(Stopped)?;
        if let Some(value) = graph.known_value() {
            return Ok(value);
        }
        let (bracket, _) = self.narrow(&graph, &root::moves(&graph), 0, budget);
        bracket.value().ok_or(Stopped)
    }

    /// As much as the budget can prove about the value, and the best line found on the way.
    /// `random` chooses between equally good lines.
    pub fn best_edge(
        &mut self,
        board: &Board,
        first_goal: i32,
        budget: &Budget,
        random: &mut Random,
    ) -> (Bracket, Option<Edge>) {
        let Some(graph) = Graph::new(board) else {
            return (Bracket::unknown(board.boxes().count() as i32), None);
        };
        let mut moves = root::moves(&graph);
        moves.shuffle(random);
        let first_goal = graph.known_value().unwrap_or(first_goal);
        let (bracket, best) = self.narrow(&graph, &moves, first_goal, budget);
        let edge = match best {
            Some(best) => root::edge(board, &graph, best),
            None => bracket.value().and_then(|_| root::last_resort(board)),
        };
        (bracket, edge)
    }

    fn narrow(
        &mut self,
        graph: &Graph,
        moves: &[Move],
        first_goal: i32,
        budget: &Budget,
    ) -> (Bracket, Option<Move>) {
        let (mut bracket, mut best) = (Bracket::unknown(graph.boxes()), None);
        if let Ok(table) = self.table_for(graph, budget) {
            let mut team = Team::new(table, budget, graph);
            bracket.narrow(first_goal, |goal| {
                let found = team.winning_move(moves, goal)?;
                best = found.or(best);
                Ok(found.is_some())
            });
        }
        (bracket, best)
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
        if nodes > 0 {
            table.make_resident(budget)?;
        }
        table.age();
        Ok(table)
    }
}

/// Whether a proof has a fair chance within the budget.
pub fn is_worth_trying(board: &Board, budget: &Budget) -> bool {
    const LUCK: u64 = 128;
    Graph::new(board).is_some_and(|graph| {
        graph.likely_nodes() / LUCK <= budget.expected_nodes() || board.safe_edges().is_empty()
    })
}

/// Whether some line could leave few enough joints to search.
pub fn may_fit_after_a_move(board: &Board) -> bool {
    board.joints().count() <= MAX_JOINTS + 2
}
