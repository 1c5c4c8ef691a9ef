//! How well the network thinks a game is going, from 0 for a sure loss to 1 for a sure win.

use crate::graph::{Graph, Move};
use crate::network::{self, Evaluation, chance};

/// Final margins to reach, and their weights. A tie is half a win. Where there can be none, a
/// little goes to the margins beside a win, which steadies the network's guesses.
const EVEN_MARGINS: [(i32, f32); 2] = [(0, 0.5), (2, 0.5)];
const ODD_MARGINS: [(i32, f32); 3] = [(-1, 0.1), (1, 0.8), (3, 0.1)];

/// For a player who is `lead` boxes ahead and makes a move.
pub fn of_move(graph: &Graph, lead: i32, candidate: Move) -> f32 {
    let mut rest = graph.clone();
    let offered = candidate.play(&mut rest);
    let is_even = (graph.boxes() + lead) % 2 == 0;
    let margins = if is_even { &EVEN_MARGINS[..] } else { &ODD_MARGINS[..] };
    let weigh = |chance: &dyn Fn(i32) -> f32| {
        margins.iter().map(|&(margin, weight)| weight * chance(margin - lead)).sum()
    };
    match rest.known_value() {
        Some(value) => weigh(&|goal| f32::from(candidate.value(offered, value) >= goal)),
        None => {
            let evaluation = Evaluation::of(&rest);
            weigh(&|goal| chance(evaluation.odds_before(candidate, offered, goal)))
        }
    }
}

/// The lead to play for. A game that looks decided is played as if it were close, so that a better
/// margin still shows as a better win_rate.
pub fn effective_lead(graph: &Graph, lead: i32) -> i32 {
    const DECIDED: i32 = 4;
    let margin = lead + network::likely_value(graph);
    lead - (margin - margin.clamp(-DECIDED, DECIDED)) / 2 * 2
}
