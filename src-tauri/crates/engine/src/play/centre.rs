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

use super::stakes;
use crate::Random;
use crate::board::{Board, Edge};

/// While the board is its own image: a safe line that shapes the centre or, once that is done,
/// builds chains and leaves it alone. The search finds the sacrifice when it comes into reach.
pub fn prepare(board: &Board, random: &mut Random) -> Option<Edge> {
    let ring = board.central_ring()?;
    if !board.is_own_image() {
        return None;
    }
    let mut sides = [board.degree(ring[0]), board.degree(ring[1])];
    sides.sort_unstable();
    let wanted_ends = match sides {
        [2, 2] => return None,
        [2, 3] => 0,
        _ => 1,
    };
    let ends_in_ring = |edge: &Edge| edge.ends().iter().filter(|end| ring.contains(end)).count();
    let mut safe = board.safe_edges();
    safe.retain(|edge| ends_in_ring(edge) == wanted_ends);
    stakes::longest_chains(board, safe, random)
}
