//! The expert's use of spare time: on the opponent's turn, and where the game hangs on its own line.

use super::expert::goes_by_nimbers;
use super::proof::{cheapest_first, familiar};
use super::{Turn, control};
use crate::board::Board;
use crate::book;
use crate::budget::Budget;
use crate::captures::Captures;
use crate::graph::{Graph, Move};
use crate::nimstring::{Search, Table};
use crate::selective;
use crate::solver::{self, Solver};

/// In percent of the budget: the share of pondering for nimbers, and the try that shows a line easy.
const NIMBER_TIME: u32 = 50;
const QUICK_TRY: u32 = 10;

/// Fills the tables with what follows each of the mover's lines, once all on offer is taken.
pub fn prepare_replies(turn: Turn, solver: &mut Solver, nimbers: &mut Table) {
    let Captures { rest, boxes, .. } = &Captures::new(turn.board);
    let mut turn = Turn { board: rest, lead: turn.lead + boxes, ..turn };
    if rest.edges().all(|edge| is_in_book(&rest.without(edge), turn.budget)) {
        return;
    }
    let graph = searchable(&turn);
    if goes_by_nimbers(&turn, rest)
        && let Some(regions) = control::regions_in_reach(rest, turn.budget)
    {
        let budget = turn.budget.stage(0, if graph.is_some() { NIMBER_TIME } else { 100 });
        control::verdict(&regions, nimbers, &budget, &mut turn.random);
    }
    let Some(graph) = graph else { return };
    if solver.prepare(&graph, turn.budget).is_err() {
        return;
    }
    for candidate in cheapest_first(&mut turn, &graph, Move::all(&graph)) {
        // A line that misses the tie has a winning reply, which the table then holds.
        if solver.move_reaches(&graph, candidate, -turn.lead, turn.budget).is_err() {
            return;
        }
    }
}

pub fn is_critical(turn: &Turn, solver: &mut Solver, nimbers: &mut Table) -> bool {
    let board = turn.board;
    if Captures::new(board).any_capture.is_some() || is_in_book(board, turn.budget) {
        return false;
    }
    let budget = &turn.budget.stage(0, QUICK_TRY);
    if goes_by_nimbers(turn, board) {
        let is_near = control::regions_in_reach(board, turn.budget).is_some();
        return is_near && Search { table: nimbers, budget }.is_zero(board).is_err();
    }
    let is_open = |graph: Graph| solver.graph_reaches(&graph, 1 - turn.lead, budget).is_err();
    searchable(turn).is_some_and(is_open)
}

fn is_in_book(board: &Board, budget: &Budget) -> bool {
    book::advice(&Captures::new(board).rest, budget).is_some()
}

/// The graph, if a proof or a selective search's check is in reach.
fn searchable(turn: &Turn) -> Option<Graph> {
    if solver::is_worth_trying(turn.board, turn.budget) {
        return Graph::new(turn.board);
    }
    familiar(turn, turn.board).filter(|graph| selective::can_check(graph, turn.budget))
}
