//! Counting chains ahead: tries every way that the last safe lines can run out, and plays out
//! the endgame that each leaves.

use std::collections::HashMap;

use crate::board::{Board, Edge};
use crate::budget::Stopped;
use crate::playout::{self, Shares};

/// The best of at most 32 `safe` lines, which are all that the board has. `spend` is called for
/// each position, and can stop the search.
pub fn best_safe_edge(
    board: &Board,
    safe: &[Edge],
    players: usize,
    spend: impl FnMut() -> Result<(), Stopped>,
) -> Result<Option<Edge>, Stopped> {
    let mut lookahead = Lookahead { safe, players, spend, known: HashMap::new() };
    Ok(lookahead.best(board, 0)?.map(|(edge, _)| edge))
}

struct Lookahead<'a, Spend> {
    safe: &'a [Edge],
    players: usize,
    spend: Spend,
    /// By the set of safe lines drawn.
    known: HashMap<u32, Shares>,
}

impl<Spend: FnMut() -> Result<(), Stopped>> Lookahead<'_, Spend> {
    fn best(&mut self, board: &Board, drawn: u32) -> Result<Option<(Edge, Shares)>, Stopped> {
        let mut best: Option<(Edge, Shares)> = None;
        for (index, &edge) in self.safe.iter().enumerate() {
            if board.is_free(edge) && board.is_safe(edge) {
                let shares = self.after(board, edge, drawn | 1 << index)?.before_pass();
                if best.is_none_or(|(_, best)| shares.own() > best.own()) {
                    best = Some((edge, shares));
                }
            }
        }
        Ok(best)
    }

    fn after(&mut self, board: &Board, edge: Edge, drawn: u32) -> Result<Shares, Stopped> {
        if let Some(&shares) = self.known.get(&drawn) {
            return Ok(shares);
        }
        (self.spend)()?;
        let board = board.without(edge);
        let shares = match self.best(&board, drawn)? {
            Some((_, shares)) => shares,
            None => playout::endgame(board, self.players),
        };
        self.known.insert(drawn, shares);
        Ok(shares)
    }
}
