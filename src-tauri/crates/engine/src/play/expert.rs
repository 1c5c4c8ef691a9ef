//! The level that searches: for a proof if one is in reach, and otherwise by nimbers or, with few
//! boxes left, by the network. Where those know nothing, it goes by playouts.

use rand::seq::{IndexedRandom, SliceRandom};

use super::proof::{cheapest_first, familiar, proved_move, proving_budget};
use super::{Turn, control, lookahead, stakes, strong, tree, win_rate};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::captures::{Captures, Decline};
use crate::graph::Move;
use crate::nimstring::Table;
use crate::solver::{self, Solver};
use crate::{book, network, playout};

/// When each stage must end, in percent of the time.
const NIMBER_TIME_BEFORE_PROOF: u32 = 30;
const NIMBER_TIME: u32 = 78;
const PLAYOUT_TIME: u32 = 92;

/// With no more boxes left than this, control often costs more than it wins.
const FEW_BOXES: usize = 25;

/// It counts chains ahead when this many safe lines are left.
const HORIZON: usize = 22;

/// How many of the cheapest chains it considers opening, when it has no proof.
const OPENINGS_TRIED: usize = 12;

pub fn choose(turn: &mut Turn, solver: &mut Solver, nimbers: &mut Table) -> Option<Edge> {
    let captures = Captures::new(turn.board);
    captures
        .next_edge(|decline| declines(turn, solver, nimbers, &captures, decline))
        .or_else(|| book_move(turn))
        .or_else(|| searched_move(turn, solver, nimbers))
        .or_else(|| playout_move(turn))
        .or_else(|| strong::quiet_move(turn))
}

fn advice(turn: &Turn, board: &Board) -> Option<book::Advice> {
    book::advice(board, turn.budget).filter(|_| turn.players == 2)
}

/// Even in a lost game: a trap would lead out of the book, where a mistake could go unpunished.
fn book_move(turn: &mut Turn) -> Option<Edge> {
    advice(turn, turn.board)?.best.choose(&mut turn.random).copied()
}

fn declines(
    turn: &mut Turn,
    solver: &mut Solver,
    nimbers: &mut Table,
    captures: &Captures,
    decline: Decline,
) -> bool {
    let rest = &captures.rest;
    if let Some(advice) = advice(turn, rest) {
        return decline.pays(advice.value);
    }
    if let Some(budget) = proving_budget(turn, rest)
        && let Ok(taking_pays) = solver.reaches(rest, -decline.boxes, &budget)
    {
        return !taking_pays;
    }
    let budget = turn.budget.until(PLAYOUT_TIME);
    if goes_by_nimbers(turn, rest)
        && let Some(value) = control::likely_value(rest, nimbers, &budget, &mut turn.random)
    {
        return decline.pays(value);
    }
    match familiar(turn, rest) {
        Some(graph) => decline.pays(network::likely_value(&graph)),
        None => strong::declines(turn, captures, decline),
    }
}

fn goes_by_nimbers(turn: &Turn, board: &Board) -> bool {
    turn.players == 2 && board.boxes().count() > FEW_BOXES
}

fn searched_move(turn: &mut Turn, solver: &mut Solver, nimbers: &mut Table) -> Option<Edge> {
    if !goes_by_nimbers(turn, turn.board) {
        return proved_move(turn, solver).or_else(|| promising_move(turn, solver));
    }
    let Some(regions) = control::regions_in_reach(turn.board, turn.budget) else {
        return proved_move(turn, solver);
    };
    // The nimber comes first because it is far cheaper, and a failed proof leaves little time.
    let tries_proof = proving_budget(turn, turn.board).is_some();
    let budget =
        turn.budget.until(if tries_proof { NIMBER_TIME_BEFORE_PROOF } else { NIMBER_TIME });
    let verdict = control::verdict(&regions, nimbers, &budget, &mut turn.random);
    proved_move(turn, solver)
        .or_else(|| control::best_move(turn, &verdict?, nimbers, &turn.budget.until(PLAYOUT_TIME)))
        .or_else(|| promising_move(turn, solver))
}

/// Leaves out the moves that an unfinished proof has shown to lose, unless all do.
fn promising_move(turn: &mut Turn, solver: &Solver) -> Option<Edge> {
    let graph = familiar(turn, turn.board)?;
    let hopeful = Some(solver.hopeful_moves(&graph, -turn.lead)).filter(|moves| !moves.is_empty());
    let moves = hopeful.unwrap_or_else(|| Move::all(&graph));
    let lead = win_rate::effective_lead(&graph, turn.lead);
    let best = tree::best_moves(&graph, lead, moves, &turn.budget.until(PLAYOUT_TIME));
    let chosen = *cheapest_first(turn, &graph, best).first()?;
    solver::edge(turn.board, &graph, chosen)
}

fn playout_move(turn: &mut Turn) -> Option<Edge> {
    let budget = turn.budget.until(PLAYOUT_TIME);
    let mut safe = turn.board.safe_edges();
    match safe.len() {
        0 => best_opening(turn, &budget),
        1..=HORIZON => {
            safe.shuffle(&mut turn.random);
            let spend = || budget.draw(1).map(drop);
            lookahead::best_safe_edge(turn.board, &safe, turn.players, spend).ok()?
        }
        _ if turn.players == 2 => stakes::raise(turn.board, &mut turn.random),
        _ => None,
    }
}

fn best_opening(turn: &mut Turn, budget: &Budget) -> Option<Edge> {
    let runs = strong::cheapest_runs(turn).into_iter().take(OPENINGS_TRIED);
    let endings = runs.take_while(|_| budget.draw(1).is_ok()).map(|run| {
        let (edge, mut rest) = (run.opening(turn.board), turn.board.clone());
        let boxes = rest.give(edge);
        (edge, playout::endgame(rest, turn.players).before_opening(boxes, run.handout()))
    });
    endings.min_by_key(|(_, shares)| -shares.own()).map(|(edge, _)| edge)
}
