//! The level that searches: for a proof if one is in reach, and otherwise by forecasts.

use rand::seq::SliceRandom;

use super::{Turn, lookahead, strong};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::forecast;
use crate::harvest::{Decline, Harvest};
use crate::solver::{self, Solver};

/// When each stage must end, in percent of the time.
const PROVING_TIME: u32 = 80;
const FORECAST_TIME: u32 = 92;

/// It counts chains ahead when this many safe lines are left.
const HORIZON: usize = 22;

/// How many of the cheapest chains it considers opening, when it has no proof.
const OPENINGS_TRIED: usize = 12;

pub fn choose(turn: &mut Turn, solver: &mut Solver) -> Option<Edge> {
    let harvest = Harvest::new(turn.board);
    harvest
        .next_edge(|decline| declines(turn, solver, &harvest, decline))
        .or_else(|| proved_move(turn, solver))
        .or_else(|| forecast_move(turn))
        .or_else(|| strong::quiet_move(turn))
}

/// The budget for a proof, unless trying would only keep the other players waiting.
fn proving_budget(turn: &Turn, board: &Board) -> Option<Budget> {
    let budget = turn.budget.until(PROVING_TIME);
    (turn.players == 2 && solver::is_worth_trying(board, &budget)).then_some(budget)
}

fn declines(turn: &mut Turn, solver: &mut Solver, harvest: &Harvest, decline: Decline) -> bool {
    proving_budget(turn, &harvest.rest)
        .and_then(|budget| solver.reaches(&harvest.rest, -decline.boxes, &budget).ok())
        .map_or_else(|| strong::declines(turn, harvest, decline), |taking_pays| !taking_pays)
}

/// Proves the win first, then the margin for as long as time allows.
fn proved_move(turn: &mut Turn, solver: &mut Solver) -> Option<Edge> {
    let budget = proving_budget(turn, turn.board)?;
    let (_, best) = solver.best_edge(turn.board, 1 - turn.lead, &budget, &mut turn.random);
    best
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
