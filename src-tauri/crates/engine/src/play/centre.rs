//! The answer to a player who copies each line through the centre of the board.
//!
//! Copying wins control as long as every move has a twin. Around a central dot there can be a move
//! with none. Below, the joints J are twins, and so are the boxes that link them:
//!
//! ```text
//! +   +---+      +   +---+
//! | J   o |      | o | x |
//! +   +   +  ->  +   +---+
//! | o   J |      | o   o |
//! +---+   +      +---+   +
//! ```
//!
//! Giving away x leaves a long chain that is its own twin, and the opponent to move. Whoever was
//! being copied can now copy, and has control for the price of one box.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::board::{Board, Cell, Edge};
use crate::budget::Budget;
use crate::{Random, playout};

/// A climb keeps the centre that it starts with, so there are several. The plans that each tries
/// cover about this many cells in all.
const CLIMBS: usize = 12;
const CELLS_PER_CLIMB: usize = 40_000;

/// The boxes around the centre, in turn.
type Ring = [Cell; 4];

/// Safe lines to draw, each of which the opponent will copy.
struct Plan {
    lines: Vec<Edge>,
    /// The board after those and the sacrifice.
    ending: Board,
    /// The boxes that the opponent then gets, and a price for each joint, which leaves that in doubt.
    cost: i32,
}

/// While the board is its own image: safe lines that shape the centre or, once that is done, raise
/// what control will be worth, the best first. The search finds the sacrifice when it is in reach.
pub fn prepare(board: &Board, budget: &Budget, random: &mut Random) -> Option<Vec<Edge>> {
    let ring = board.central_ring()?;
    if !board.is_own_image() {
        return None;
    }
    let plans = (0..CLIMBS).map_while(|_| climb(board, ring, budget, random));
    let Plan { mut lines, ending, .. } = plans.min_by_key(|plan| plan.cost)?;
    // The chain grows from the centre, which leaves the least for the opponent to spoil.
    let middle = ring.into_iter().find(|&cell| ending.degree(cell) > 0)?;
    let arms = ending.edges_from(middle).flat_map(|edge| ending.trail(edge).zip(1..));
    let mut distances = vec![usize::MAX; board.cell_count()];
    arms.for_each(|(edge, steps)| distances[edge.from()] = steps);
    ring.into_iter().for_each(|cell| distances[cell] = 0);
    lines.sort_by_key(|edge| distances[edge.from()].min(distances[edge.to()]));
    Some(lines)
}

/// A copier draws whatever it is shown, so the whole board can be planned. This climbs to a good
/// order of the lines, by bringing one at a time to the front.
fn climb(board: &Board, ring: Ring, budget: &Budget, random: &mut Random) -> Option<Plan> {
    let mut order = board.safe_edges();
    order.retain(|&edge| ends_in(ring, edge) < 2);
    order.shuffle(random);
    order.sort_by_key(|&edge| ends_in(ring, edge) == 0);
    let mut best = carry_out(board, ring, &order)?;
    for _ in 0..CELLS_PER_CLIMB / board.cell_count() {
        if order.is_empty() || budget.check().is_err() {
            break;
        }
        let mut changed = order.clone();
        changed[..=random.random_range(0..order.len())].rotate_right(1);
        if let Some(plan) = carry_out(board, ring, &changed)
            && plan.cost <= best.cost
        {
            (order, best) = (changed, plan);
        }
    }
    Some(best)
}

/// Draws each line with its image, if it is still safe and leaves the ring its joints.
fn carry_out(board: &Board, ring: Ring, order: &[Edge]) -> Option<Plan> {
    let (mut board, mut lines) = (board.clone(), Vec::new());
    for &edge in order {
        let closes_ring = ends_in(ring, edge) > 0 && gift(&board, ring).is_some();
        if board.is_free(edge) && board.is_safe(edge) && !closes_ring {
            board.cut(edge);
            board.cut(board.image(edge));
            lines.push(edge);
        }
    }
    let sacrifice = board.edges_from(gift(&board, ring)?).next()?;
    board.give(sacrifice);
    let cost = playout::endgame(board.clone(), 2).own() + board.joints().count() as i32;
    Some(Plan { lines, ending: board, cost })
}

/// The box to give, once the ring is as in the picture.
fn gift(board: &Board, ring: Ring) -> Option<Cell> {
    match (board.degree(ring[0]), board.degree(ring[1])) {
        (2, 3) => Some(ring[0]),
        (3, 2) => Some(ring[1]),
        _ => None,
    }
}

fn ends_in(ring: Ring, edge: Edge) -> usize {
    edge.ends().into_iter().filter(|end| ring.contains(end)).count()
}
