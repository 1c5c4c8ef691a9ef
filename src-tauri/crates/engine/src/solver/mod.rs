//! Exact values of two-player boards with nothing on offer.

mod cuts;
mod key;
mod lanes;
mod move_list;
mod mtd;
mod network_order;
mod order;
mod parallel;
mod preview;
mod probcut;
mod probe;
mod root;
mod search;
mod splice;
mod symmetry;
mod table;

pub use key::numbered_key;
pub use mtd::Bounds;
use parallel::Team;
use probcut::ProbCut;
pub use root::{edge, move_of};
use table::Table;

use crate::board::{Board, Edge};
use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, MAX_JOINTS, Move};
use crate::network;

/// Table space for each node of a search. More saves a few nodes, and costs more than that in time.
const BYTES_PER_NODE: u64 = 8;

/// Some proofs take several times the likely nodes, and a crowded table then doubles their work.
/// Room for that is given while it is quick to clear.
const BAD_LUCK: u64 = 4;
const QUICK_BYTES: u64 = 32 << 20;

pub struct Solver {
    memory_bytes: usize,
    table: Option<Table>,
    probcut: Option<ProbCut>,
}

impl Solver {
    pub fn new(memory_bytes: usize) -> Solver {
        Solver { memory_bytes, table: None, probcut: None }
    }

    /// One whose answers are only likely, and the more so the higher `threshold` is, in log-odds.
    pub fn selective(memory_bytes: usize, threshold: f32) -> Solver {
        Solver { probcut: Some(ProbCut { threshold }), ..Solver::new(memory_bytes) }
    }

    /// Whether the board's value is at least `goal`.
    pub fn reaches(&mut self, board: &Board, goal: i32, budget: &Budget) -> Result<bool, Stopped> {
        self.graph_reaches(&Graph::new(board).ok_or(Stopped)?, goal, budget)
    }

    pub fn graph_reaches(
        &mut self,
        graph: &Graph,
        goal: i32,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        if let Some(value) = graph.known_value() {
            return Ok(value >= goal);
        }
        if goal <= -graph.boxes() {
            return Ok(true);
        }
        Ok(self.winning_move(graph, goal, budget)?.is_some())
    }

    /// Whether a move's value is at least `goal`.
    pub fn move_reaches(
        &mut self,
        graph: &Graph,
        candidate: Move,
        goal: i32,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        let mut rest = graph.clone();
        let offered = candidate.play(&mut rest);
        if let Some(handout) = candidate.handout()
            && (handout - offered < goal
                || !self.graph_reaches(&rest, goal + offered - 2 * handout, budget)?)
        {
            return Ok(false);
        }
        Ok(!self.graph_reaches(&rest, 1 - goal - offered, budget)?)
    }

    /// A move that reaches `goal`, which must be more than the loss of every box.
    pub fn winning_move(
        &mut self,
        graph: &Graph,
        goal: i32,
        budget: &Budget,
    ) -> Result<Option<Move>, Stopped> {
        let probcut = self.probcut;
        let mut team = Team::new(self.table_for(graph, budget)?, budget, graph, probcut);
        Ok(team.winning_move(goal)?.map(|(winner, _)| winner))
    }

    pub fn value(&mut self, board: &Board, budget: &Budget) -> Result<i32, Stopped> {
        self.graph_value(&Graph::new(board).ok_or(Stopped)?, budget)
    }

    pub fn graph_value(&mut self, graph: &Graph, budget: &Budget) -> Result<i32, Stopped> {
        if let Some(value) = graph.known_value() {
            return Ok(value);
        }
        let (bounds, _) = self.narrow(graph, first_guess(graph), budget, |_| ());
        bounds.value().ok_or(Stopped)
    }

    /// As much as the budget can prove about the value, and the best line found on the way.
    /// `report` hears the bounds before each question.
    pub fn best_edge(
        &mut self,
        board: &Board,
        first_goal: Option<i32>,
        budget: &Budget,
        report: impl FnMut(Bounds),
    ) -> (Bounds, Option<Edge>) {
        let Some(graph) = Graph::new(board) else {
            return (Bounds::unknown(board.boxes().count() as i32), None);
        };
        let first_goal = graph.known_value().or(first_goal).unwrap_or_else(|| first_guess(&graph));
        let (bounds, best) = self.narrow(&graph, first_goal, budget, report);
        let edge = match best {
            Some(best) => root::edge(board, &graph, best),
            None => bounds.value().and_then(|_| root::last_resort(board)),
        };
        (bounds, edge)
    }

    fn narrow(
        &mut self,
        graph: &Graph,
        first_goal: i32,
        budget: &Budget,
        report: impl FnMut(Bounds),
    ) -> (Bounds, Option<Move>) {
        let (mut bounds, mut best) = (Bounds::unknown(graph.boxes()), None);
        let probcut = self.probcut;
        if let Ok(table) = self.table_for(graph, budget) {
            let mut team = Team::new(table, budget, graph, probcut);
            let reaches = |goal| {
                let found = team.winning_move(goal)?;
                best = found.map(|(best, _)| best).or(best);
                Ok(found.map(|(_, bound)| bound))
            };
            bounds.narrow(first_goal, reaches, report);
        }
        (bounds, best)
    }

    /// Grows the table now for many searches below `graph`, since growing it later would empty it.
    pub fn prepare(&mut self, graph: &Graph, budget: &Budget) -> Result<(), Stopped> {
        self.table_for(graph, budget).map(drop)
    }

    /// The table, grown first if this search could outgrow it. A small search stays in the cache.
    fn table_for(&mut self, graph: &Graph, budget: &Budget) -> Result<&Table, Stopped> {
        let likely = graph.likely_nodes();
        let unlucky = likely.saturating_mul(BAD_LUCK).min(QUICK_BYTES / BYTES_PER_NODE);
        let nodes = likely.max(unlucky).min(budget.expected_nodes());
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

fn first_guess(graph: &Graph) -> i32 {
    if network::knows(graph) { network::likely_value(graph) } else { 0 }
}

/// Whether a proof has a fair chance within the budget.
pub fn is_worth_trying(board: &Board, budget: &Budget) -> bool {
    Graph::new(board).is_some_and(|graph| {
        // A failed proof costs less where the network can't use the time.
        let luck = if network::knows(&graph) { 1 } else { 128 };
        graph.likely_nodes() / luck <= budget.expected_nodes() || board.safe_edges().is_empty()
    })
}

/// Whether some line could leave few enough joints to search.
pub fn may_fit_after_a_move(board: &Board) -> bool {
    board.joints().count() <= MAX_JOINTS + 2
}
