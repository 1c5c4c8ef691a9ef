//! The level that searches: for a proof if one is in reach, and otherwise by nimbers or, with few
//! boxes left, by the network. Where those know nothing, it goes by playouts.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::control::Verdict;
use super::proof::{familiar, first_not_outdone, proved_move, proving_budget};
use super::{Turn, centre, control, likeliest, lookahead, stakes, strong};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::captures::{Captures, Decline};
use crate::graph::Move;
use crate::nimstring::Table;
use crate::run::Run;
use crate::solver::Solver;
use crate::{book, playout, selective};

/// When each stage must end, in percent of the time.
const NIMBER_TIME_BEFORE_SEARCH: u32 = 30;
const NIMBER_TIME: u32 = 78;
const PLAYOUT_TIME: u32 = 92;

/// With no more boxes left than this, control often costs more than it wins.
const FEW_BOXES: usize = 25;

/// With more boxes than this, nimbers come into reach well before a search does. So until then it
/// builds long chains, while there are enough safe lines to do so.
const MANY_BOXES: i32 = 36;
const ROOM_FOR_CHAINS: usize = 8;

/// It counts chains ahead when this many safe lines are left.
const HORIZON: usize = 22;

/// How many of the cheapest chains it considers opening, when it has no proof.
const OPENINGS_TRIED: usize = 12;

pub fn choose(turn: &mut Turn, solver: &mut Solver, nimbers: &mut Table) -> Option<Edge> {
    let captures = Captures::new(turn.board);
    captures
        .next_edge(|decline| declines(turn, solver, nimbers, &captures, decline))
        .or_else(|| book_move(turn))
        .or_else(|| against_copying(turn, solver))
        .or_else(|| searched_move(turn, solver, nimbers).map(|edge| either_side(turn, edge)))
        .or_else(|| playout_move(turn))
        .or_else(|| strong::quiet_move(turn))
}

fn advice(turn: &Turn, board: &Board) -> Option<book::Advice> {
    if turn.players == 2 { book::advice(board, turn.budget) } else { None }
}

/// Even in a lost game: a trap would lead out of the book, where a mistake could go unpunished.
fn book_move(turn: &mut Turn) -> Option<Edge> {
    advice(turn, turn.board)?.best.choose(&mut turn.random).copied()
}

fn against_copying(turn: &mut Turn, solver: &mut Solver) -> Option<Edge> {
    if turn.players != 2 {
        return None;
    }
    match centre::prepare(turn.board, turn.budget, &mut turn.random) {
        Some(lines) => first_not_outdone(turn, lines, solver),
        None => stakes::unpair(turn),
    }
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
        Some(graph) => decline.pays(selective::likely_value(&graph, &budget)),
        None => strong::declines(turn, captures, decline),
    }
}

pub fn goes_by_nimbers(turn: &Turn, board: &Board) -> bool {
    turn.players == 2 && board.boxes().count() > FEW_BOXES
}

fn searched_move(turn: &mut Turn, solver: &mut Solver, nimbers: &mut Table) -> Option<Edge> {
    let graph = familiar(turn, turn.board);
    let is_near = graph.as_ref().is_some_and(|graph| selective::can_check(graph, turn.budget));
    // The nimber comes first because it is often far cheaper, and a failed proof leaves little time.
    let verdict = fight_for_control(turn, nimbers, is_near);
    if let Some(edge) = proved_move(turn, solver) {
        return Some(edge);
    }
    if let Some(graph) = &graph
        && is_near
    {
        let moves = control::keeping_moves(turn.board, graph, verdict.as_ref());
        return likeliest::best_move(turn, graph, &moves, solver);
    }
    let budget = turn.budget.until(PLAYOUT_TIME);
    if let Some(edge) = verdict.and_then(|it| control::best_move(turn, &it, nimbers, &budget)) {
        return Some(edge);
    }
    let graph = graph?;
    if graph.boxes() > MANY_BOXES && turn.board.safe_edges().len() > ROOM_FOR_CHAINS {
        return stakes::raise(turn.board, &mut turn.random);
    }
    likeliest::best_move(turn, &graph, &Move::all(&graph), solver)
}

/// A single box can be given by either of its free sides, and a search always names the same one.
fn either_side(turn: &mut Turn, edge: Edge) -> Edge {
    let board = turn.board;
    let given = edge.ends().into_iter().find(|&cell| board.degree(cell) == 2);
    match given {
        Some(cell) if Run::through(board, edge).boxes == 1 => {
            board.edges_from(cell).choose(&mut turn.random).unwrap_or(edge)
        }
        _ => edge,
    }
}

fn fight_for_control(turn: &mut Turn, nimbers: &mut Table, is_near: bool) -> Option<Verdict> {
    if !goes_by_nimbers(turn, turn.board) {
        return None;
    }
    let regions = control::regions_in_reach(turn.board, turn.budget)?;
    let search_follows = is_near || proving_budget(turn, turn.board).is_some();
    let budget =
        turn.budget.until(if search_follows { NIMBER_TIME_BEFORE_SEARCH } else { NIMBER_TIME });
    control::verdict(&regions, nimbers, &budget, &mut turn.random)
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
