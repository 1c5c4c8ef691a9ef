//! A game beside a copy of itself has nimber 0, at any size: the second player answers each move
//! with its twin. So has a board on which every box and every line has a twin.

use crate::board::{Board, Cell};
use crate::hash::scramble;

/// How many boxes away a box's surroundings are compared.
const ROUNDS: usize = 12;

/// Whether every box and line has a twin with the same surroundings. It guides play, and is no proof.
pub fn is_paired(board: &Board) -> bool {
    let mut colours: Vec<u64> = (0..board.cell_count()).map(|it| board.degree(it).into()).collect();
    for _ in 0..ROUNDS {
        let around = |cell: Cell| {
            let neighbours = board.edges_from(cell).map(|edge| scramble(!colours[edge.to()]));
            scramble(neighbours.fold(colours[cell], u64::wrapping_add))
        };
        colours = (0..board.cell_count()).map(around).collect();
        if !cancel_out(board.boxes().map(|cell| colours[cell])) {
            return false;
        }
    }
    cancel_out(board.edges().map(|it| scramble(colours[it.from()].wrapping_add(colours[it.to()]))))
}

/// Equal numbers cancel under XOR: 5 ^ 9 ^ 5 ^ 9 is 0.
fn cancel_out(colours: impl Iterator<Item = u64>) -> bool {
    colours.fold(0, |sum, colour| sum ^ colour) == 0
}
