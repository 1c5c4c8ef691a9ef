//! The expert's move where the network knows the position and the solver has no proof.

use rand::seq::SliceRandom;

use super::Turn;
use crate::board::Edge;
use crate::graph::{Graph, Move};
use crate::network::{self, odds::chance};
use crate::selective::{self, BestFirst};
use crate::solver::{self, Solver};

/// The share of the budget that is left for the whole search and, if there is to be a check, for the ranking.
const SEARCH_TIME: u32 = 95;
const RANKING_TIME: u32 = 15;

/// A game that looks more decided than this is played as if it were not, so that a better margin
/// still shows as better odds.
const DECIDED: i32 = 4;

/// With a smaller chance of a win, it plays for a tie if there can be one.
const WORTH_PLAYING_FOR: f32 = 0.25;

/// Moves this close in log-odds count as equal, so that games vary.
const AS_GOOD: f32 = 0.1;

/// The one of `moves` that is likeliest to win or, failing that, to tie.
pub fn best_move(
    turn: &mut Turn,
    graph: &Graph,
    moves: &[Move],
    solver: &mut Solver,
) -> Option<Edge> {
    let likely = network::likely_value(graph);
    let mut goal = graph.attainable((1 - turn.lead).clamp(likely - DECIDED, likely + DECIDED));
    let tie = -turn.lead;
    let budget = turn.budget.rest();
    let checks = selective::can_check(graph, turn.budget);
    let time = if checks { RANKING_TIME } else { SEARCH_TIME };

    // Sized for the whole budget, so that the check keeps what the ranking has proved.
    let _ = solver.prepare(graph, &budget);
    let mut search = BestFirst::new(graph, goal, moves);
    search.run(solver, &budget.stage(0, time / 2));
    if search.ranking().is_empty() || (goal - 2 == tie && chance(search.odds()) < WORTH_PLAYING_FOR)
    {
        goal -= 2;
        search = BestFirst::new(graph, goal, moves);
    }
    search.run(solver, &budget.stage(time / 2, time));

    let mut ranking = search.ranking();
    let &(_, merit) = ranking.first()?;
    let equals = ranking.partition_point(|it| it.1 >= merit - AS_GOOD);
    ranking[..equals].shuffle(&mut turn.random);
    let mut chosen = ranking[0].0;
    if checks && !search.is_proved() {
        let budget = budget.stage(time, SEARCH_TIME);
        // The first that is proved to work, or is still standing when the budget ends.
        let mut check = |goal| {
            let mut moves = ranking.iter().map(|&(candidate, _)| candidate);
            moves.find(|&it| solver.move_reaches(graph, it, goal, &budget) != Ok(false))
        };
        let or_tie = goal - 2 == tie;
        chosen = check(goal).or_else(|| if or_tie { check(tie) } else { None }).unwrap_or(chosen);
    }
    solver::edge(turn.board, graph, chosen)
}
