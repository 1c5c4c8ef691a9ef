//! A guess at the value of a two-player board, for when there is no proof.

use rand::SeedableRng;

use crate::board::Board;
use crate::budget::Budget;
use crate::captures::Captures;
use crate::graph::Graph;
use crate::playout::playout;
use crate::{Random, network, selective};

/// An estimate plays out about this many cells in all, to cost the same on every board.
const CELLS_PLAYED_OUT: usize = 2000;

/// Where the network knows the board, it searches for `nodes`, or until the time is up.
pub fn estimate(board: &Board, nodes: u64, budget: &Budget) -> i32 {
    let captures = Captures::new(board);
    captures.value(match Graph::new(&captures.rest).filter(network::knows) {
        Some(graph) => selective::likely_value(&graph, &budget.with_nodes(nodes)),
        None => by_playouts(&captures.rest),
    })
}

/// A playout gives most of the board to whoever happens to get control. The more safe lines are
/// left, the less that says about who will, so the mean is drawn towards an even game.
fn by_playouts(board: &Board) -> i32 {
    let random = &mut Random::seed_from_u64(0);
    let count = (CELLS_PLAYED_OUT / board.cell_count()).clamp(1, 32);
    let total: i32 = (0..count).map(|_| playout(board.clone(), 2, random).own()).sum();
    let boxes = board.boxes().count() as i32;
    let even = boxes as f32 / 2.0;
    let doubt = 1.0 + board.safe_edges().len() as f32;
    let lead = (total as f32 / count as f32 - even) / (doubt * doubt);
    // With an odd number of boxes no value is even, and noise must not choose between +1 and -1.
    let own = if lead.abs() < 0.5 { even.ceil() } else { (even + lead).round() };
    2 * own as i32 - boxes
}
