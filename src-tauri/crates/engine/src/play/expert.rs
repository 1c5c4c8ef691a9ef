//! The level that searches: for a proof if one is in reach, and otherwise with the network. Where
//! that knows nothing, it goes by forecasts.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Turn, lookahead, prospect, strong, trap, tree};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::harvest::{Decline, Harvest};
use crate::solver::{self, Graph, Move, Solver};
use crate::{book, forecast, network};

/// When each stage must end, in percent of the time.
const PROVING_TIME: u32 = 75;
const CHOOSING_TIME: u32 = 85;
const FORECAST_TIME: u32 = 92;

/// The most that it spends on looking for another move as good as the one it has proved.
const NODES_FOR_VARIETY: u64 = 20_000;

/// It counts chains ahead when this many safe lines are left.
const HORIZON: usize = 22;

/// How many of the cheapest chains it considers opening, when it has no proof.
const OPENINGS_TRIED: usize = 12;

pub fn choose(turn: &mut Turn, solver: &mut Solver) -> Option<Edge> {
    let harvest = Harvest::new(turn.board);
    harvest
        .next_edge(|decline| declines(turn, solver, &harvest, decline))
        .or_else(|| book_move(turn))
        .or_else(|| proved_move(turn, solver))
        .or_else(|| promising_move(turn, solver))
        .or_else(|| forecast_move(turn))
        .or_else(|| strong::quiet_move(turn))
}

fn advice(turn: &Turn, board: &Board) -> Option<book::Advice> {
    book::advice(board, turn.budget).filter(|_| turn.players == 2)
}

/// Even in a lost game: a trap would lead out of the book, where a mistake could go unpunished.
fn book_move(turn: &mut Turn) -> Option<Edge> {
    advice(turn, turn.board)?.best.choose(&mut turn.random).copied()
}

/// The budget for a proof, unless trying would only keep the other players waiting.
fn proving_budget(turn: &Turn, board: &Board) -> Option<Budget> {
    let budget = turn.budget.until(PROVING_TIME);
    (turn.players == 2 && solver::is_worth_trying(board, &budget)).then_some(budget)
}

/// The board's graph, if the network can judge it.
fn familiar(turn: &Turn, board: &Board) -> Option<Graph> {
    Graph::new(board).filter(|graph| turn.players == 2 && network::knows(graph))
}

fn declines(turn: &mut Turn, solver: &mut Solver, harvest: &Harvest, decline: Decline) -> bool {
    let rest = &harvest.rest;
    if let Some(advice) = advice(turn, rest) {
        return decline.pays(advice.value);
    }
    proving_budget(turn, rest)
        .and_then(|budget| solver.reaches(rest, -decline.boxes, &budget).ok())
        .map(|taking_pays| !taking_pays)
        .or_else(|| familiar(turn, rest).map(|graph| decline.pays(network::likely_value(&graph))))
        .unwrap_or_else(|| strong::declines(turn, harvest, decline))
}

/// Proves the win first, then the margin for as long as time allows.
fn proved_move(turn: &mut Turn, solver: &mut Solver) -> Option<Edge> {
    let budget = proving_budget(turn, turn.board)?;
    let (bracket, best) = solver.best_edge(turn.board, Some(1 - turn.lead), &budget);
    let Some(graph) = familiar(turn, turn.board) else { return best };
    let budget = turn.budget.until(CHOOSING_TIME);
    let moves = cheapest_first(turn, &graph, Move::all(&graph));
    let chosen = if bracket.at_most() + turn.lead < 0 {
        trap::best_move(&graph, turn.lead, &moves, solver, &budget)
    } else if best.is_some() && bracket.at_least() + turn.lead >= 0 {
        let budget = budget.with_at_most(NODES_FOR_VARIETY);
        first_as_good(&graph, &moves, bracket.at_least(), solver, &budget)
    } else {
        return None;
    };
    chosen.and_then(|chosen| solver::edge(turn.board, &graph, chosen)).or(best)
}

/// Those that give equally many boxes are in random order, so that games vary.
fn cheapest_first(turn: &mut Turn, graph: &Graph, mut moves: Vec<Move>) -> Vec<Move> {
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
        let mut rest = graph.clone();
        let offered = candidate.play(&mut rest);
        if !solver.graph_reaches(&rest, 1 - value - offered, budget).ok()? {
            return Some(candidate);
        }
    }
    None
}

/// Leaves out the moves that an unfinished proof has shown to lose, unless all do.
fn promising_move(turn: &mut Turn, solver: &Solver) -> Option<Edge> {
    let graph = familiar(turn, turn.board)?;
    let hopeful = Some(solver.hopeful_moves(&graph, -turn.lead)).filter(|moves| !moves.is_empty());
    let moves = hopeful.unwrap_or_else(|| Move::all(&graph));
    let lead = prospect::effective_lead(&graph, turn.lead);
    let best = tree::best_moves(&graph, lead, moves, &turn.budget.until(FORECAST_TIME));
    let chosen = *cheapest_first(turn, &graph, best).first()?;
    solver::edge(turn.board, &graph, chosen)
}

fn forecast_move(turn: &mut Turn) -> Option<Edge> {
    let budget = turn.budget.until(FORECAST_TIME);
    let mut safe = turn.board.safe_edges();
    match safe.len() {
        0 => best_opening(turn, &budget),
        1..=HORIZON => {
            safe.shuffle(&mut turn.random);
            let spend = || budget.draw(1).map(drop);
            lookahead::best_safe_edge(turn.board, &safe, turn.players, spend).ok()?
        }
        _ => None,
    }
}

fn best_opening(turn: &mut Turn, budget: &Budget) -> Option<Edge> {
    let runs = strong::cheapest_runs(turn).into_iter().take(OPENINGS_TRIED);
    let forecasts = runs.take_while(|_| budget.draw(1).is_ok()).map(|run| {
        let (edge, mut rest) = (run.opening(turn.board), turn.board.clone());
        let boxes = rest.give(edge);
        (edge, forecast::endgame(rest, turn.players).before_opening(boxes, run.handout()))
    });
    forecasts.min_by_key(|(_, shares)| -shares.own()).map(|(edge, _)| edge)
}
