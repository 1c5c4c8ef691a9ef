//! The level that fights for control: it counts chains, and double-deals.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Turn, lookahead};
use crate::board::Edge;
use crate::captures::{Captures, Decline};
use crate::playout::playout;
use crate::run::Run;

/// It starts counting when this many safe lines are left.
const HORIZON: usize = 6;

/// On a board of more cells than this, a count is too slow to make for so many endings.
const LARGE_BOARD: usize = 1000;
const LARGE_BOARD_HORIZON: usize = 3;

pub fn choose(turn: &mut Turn) -> Option<Edge> {
    let captures = Captures::new(turn.board);
    captures.next_edge(|decline| declines(turn, &captures, decline)).or_else(|| quiet_move(turn))
}

pub fn declines(turn: &mut Turn, captures: &Captures, decline: Decline) -> bool {
    // With many safe lines left nobody has control yet, and one playout is a coin toss.
    captures.rest.safe_edges().len() <= HORIZON
        && playout(captures.rest.clone(), turn.players, &mut turn.random)
            .favour_declining(decline.boxes)
}

/// The move when nothing is on offer.
pub fn quiet_move(turn: &mut Turn) -> Option<Edge> {
    let mut safe = turn.board.safe_edges();
    if safe.is_empty() {
        return cheapest_runs(turn).first().map(|run| run.opening(turn.board));
    }
    let large = turn.board.cell_count() > LARGE_BOARD;
    if safe.len() <= if large { LARGE_BOARD_HORIZON } else { HORIZON } {
        safe.shuffle(&mut turn.random);
        let check = || turn.budget.check();
        if let Ok(best) = lookahead::best_safe_edge(turn.board, &safe, turn.players, check) {
            return best;
        }
    }
    safe.choose(&mut turn.random).copied()
}

/// Every chain and loop, the best to open first.
pub fn cheapest_runs(turn: &mut Turn) -> Vec<Run> {
    let mut runs = Run::all(turn.board);
    runs.shuffle(&mut turn.random);
    runs.sort_by_key(|run| run.rank());
    runs
}
