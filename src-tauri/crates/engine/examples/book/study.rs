//! Solves positions for the book. They have so much in common that one table serves them all.

use engine::Limits;
use engine::workshop::{Board, Budget, Edge, Entry, Lines, Solver};

use crate::reach::Reach;

const MEMORY: usize = 1 << 30;

pub struct Study {
    solver: Solver,
    budget: Budget,
}

impl Study {
    pub fn new(threads: usize) -> Study {
        let budget = Budget::new(&Limits { threads, ..Limits::default() });
        Study { solver: Solver::new(MEMORY), budget }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.spent()
    }

    /// Of the best lines, it takes one that adds little to the book.
    pub fn entry(&mut self, position: Lines, reach: &Reach) -> Entry {
        let board = position.board();
        let (bounds, found) = self.solver.best_edge(&board, None, &self.budget, |_| ());
        let (value, found) = bounds.value().zip(found).expect("the search has no limit");
        let cost = |&edge: &Edge| reach.cost(position.without(Lines::index(&board, edge)));
        let to_beat = cost(&found);
        let mut cheaper = board.safe_edges();
        cheaper.retain(|edge| to_beat > 0 && cost(edge) < to_beat);
        cheaper.sort_by_cached_key(cost);
        let best = cheaper.into_iter().find(|&edge| self.keeps(&board, edge, value));
        Entry { position, best: Lines::index(&board, best.unwrap_or(found)), value: value as i8 }
    }

    fn keeps(&mut self, board: &Board, safe: Edge, value: i32) -> bool {
        self.solver.reaches(&board.without(safe), 1 - value, &self.budget) == Ok(false)
    }
}
