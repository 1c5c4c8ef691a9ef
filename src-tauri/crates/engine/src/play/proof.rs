//! The expert's move where the solver has a chance.

use rand::seq::SliceRandom;

use super::{Turn, trap};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::graph::{Graph, Move};
use crate::solver::{self, Solver};
use crate::{network, selective};

/// When each stage must end, in percent of the time.
const PROVING_TIME: u32 = 75;
const CHOOSING_TIME: u32 = 85;

/// The most that it spends on looking for another move as good as the one it has proved.
const NODES_FOR_VARIETY: u64 = 20_000;

/// Enough to read a proof that pondering or an earlier move has left in the table.
const NODES_TO_RECALL: u64 = 100;

/// The budget for a proof, unless trying would only keep the other players waiting.
pub fn proving_budget(turn: &Turn, board: &Board) -> Option<Budget> {
    let budget = turn.budget.until(PROVING_TIME);
    (turn.players == 2 && solver::is_worth_trying(board, &budget)).then_some(budget)
}

fn recalling_budget(turn: &Turn) -> Option<Budget> {
    let is_near = selective::can_check(&familiar(turn, turn.board)?, turn.budget);
    is_near.then(|| turn.budget.until(PROVING_TIME).with_at_most(NODES_TO_RECALL))
}

/// The board's graph, if the network can judge it.
pub fn familiar(turn: &Turn, board: &Board) -> Option<Graph> {
    Graph::new(board).filter(|graph| turn.players == 2 && network::knows(graph))
}

/// Proves the win first, then the margin for as long as time allows.
pub fn proved_move(turn: &mut Turn, solver: &mut Solver) -> Option<Edge> {
    let budget = proving_budget(turn, turn.board).or_else(|| recalling_budget(turn))?;
    let (bounds, best) = solver.best_edge(turn.board, Some(1 - turn.lead), &budget, |_| ());
    let Some(graph) = familiar(turn, turn.board) else { return best };
    let budget = turn.budget.until(CHOOSING_TIME);
    let moves = cheapest_first(turn, &graph, Move::all(&graph));
    let chosen = if bounds.at_most() + turn.lead < 0 {
        trap::best_move(&graph, -turn.lead, &moves, solver, &budget)
    } else if bounds.value() == Some(-turn.lead) {
        let ties = |&it: &Move| solver.move_reaches(&graph, it, -turn.lead, &budget) == Ok(true);
        let moves: Vec<Move> = moves.into_iter().filter(ties).collect();
        trap::best_move(&graph, 1 - turn.lead, &moves, solver, &budget).or(moves.first().copied())
    } else if best.is_some() && bounds.at_least() + turn.lead >= 0 {
        let budget = budget.with_at_most(NODES_FOR_VARIETY);
        first_as_good(&graph, &moves, bounds.at_least(), solver, &budget)
    } else {
        return None;
    };
    chosen.and_then(|chosen| solver::edge(turn.board, &graph, chosen)).or(best)
}

/// The first of some safe lines that keeps a proved tie. `None` if a win is proved.
pub fn first_not_outdone(turn: &Turn, safe: Vec<Edge>, solver: &mut Solver) -> Option<Edge> {
    let Some(budget) = proving_budget(turn, turn.board) else { return safe.first().copied() };
    let mut reaches = |board: &Board, goal| solver.reaches(board, goal, &budget);
    if reaches(turn.board, 1 - turn.lead) == Ok(true) {
        return None;
    }
    let is_tied = reaches(turn.board, -turn.lead) == Ok(true);
    let keeps =
        |&it: &Edge| !is_tied || reaches(&turn.board.without(it), 1 + turn.lead) == Ok(false);
    safe.into_iter().find(keeps)
}

/// Those that give equally many boxes are in random order, so that games vary.
pub fn cheapest_first(turn: &mut Turn, graph: &Graph, mut moves: Vec<Move>) -> Vec<Move> {
    moves.shuffle(&mut turn.random);
    moves.sort_by_cached_key(|candidate| candidate.play(&mut graph.clone()));
    moves
}

fn first_as_good(
    graph: &Graph,
    moves: &[Move],
    value: i32,
    solver: &mut Solver,
    budget: &Budget,
) -> Option<Move> {
    for &candidate in moves.iter().filter(|it| it.handout().is_none()) {
        if solver.move_reaches(graph, candidate, value, budget).ok()? {
            return Some(candidate);
        }
    }
    None
}
