//! Play in a lost or tied game: the move after which the opponent is likeliest to go wrong.

use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, Move};
use crate::network::Evaluation;
use crate::network::odds::chance;
use crate::solver::Solver;

/// A smaller chance of a mistake is not worth a worse margin.
const WORTH_TRYING: f32 = 0.03;

/// A later move must be this much likelier to draw a mistake, so that games vary.
const CLEARLY_BETTER: f32 = 1.15;

/// How likely a reply is, beside a safe one, by the boxes that it gives away.
const APPEAL: [f32; 3] = [1.0, 0.25, 0.0625];

/// The best trap for a player who falls short of `goal`. The solver says which replies are
/// mistakes if the budget allows, and otherwise the network does. Earlier moves win ties.
pub fn best_move(
    graph: &Graph,
    goal: i32,
    moves: &[Move],
    solver: &mut Solver,
    budget: &Budget,
) -> Option<Move> {
    let proof = |graph: &Graph, goal| solver.graph_reaches(graph, goal, budget).map(f32::from);
    let guess =
        |graph: &Graph, goal| Ok(chance(Evaluation::of(graph).odds(graph.attainable(goal))));
    likeliest(graph, goal, moves, proof)
        .or_else(|Stopped| likeliest(graph, goal, moves, guess))
        .ok()?
}

fn likeliest(
    graph: &Graph,
    goal: i32,
    moves: &[Move],
    mut reaches: impl FnMut(&Graph, i32) -> Result<f32, Stopped>,
) -> Result<Option<Move>, Stopped> {
    let (mut best, mut to_beat) = (None, WORTH_TRYING);
    for (candidate, rest, given) in keeping_control(graph, moves) {
        let (mut mistakes, mut replies) = (0.0, f32::MIN_POSITIVE);
        for (_, after, returned) in keeping_control(&rest, &Move::all(&rest)) {
            let appeal = APPEAL[returned as usize];
            mistakes += appeal * reaches(&after, goal + given - returned)?;
            replies += appeal;
        }
        if mistakes / replies > to_beat {
            (best, to_beat) = (Some(candidate), CLEARLY_BETTER * mistakes / replies);
        }
    }
    Ok(best)
}

/// The moves that open nothing long, each with the graph that it leaves and the boxes it gives.
fn keeping_control(graph: &Graph, moves: &[Move]) -> impl Iterator<Item = (Move, Graph, i32)> {
    moves.iter().filter(|it| it.handout().is_none()).map(|&candidate| {
        let mut rest = graph.clone();
        let offered = candidate.play(&mut rest);
        (candidate, rest, offered)
    })
}
