//! Chains and loops: unbroken runs of boxes with one or two free sides.

use crate::board::{Board, Cell, Edge};

/// The shortest chain whose opener can't stop the opponent from double-dealing.
pub const LONG: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The line at one end, pointing along the run. If an end is on offer, it is this one.
    first: Edge,
    last: Edge,
    pub boxes: usize,
    pub is_loop: bool,
}

impl Run {
    /// The run that holds `edge`, which must not be safe.
    pub fn through(board: &Board, edge: Edge) -> Run {
        let (end, passed) = board.trail_end(edge);
        if end.to() == edge.from() && board.degree(end.to()) == 2 {
            return Run { first: edge, last: end, boxes: passed + 1, is_loop: true };
        }
        let (other_end, passed) = board.trail_end(end.reversed());
        let on_offer = |edge: Edge| usize::from(board.degree(edge.to()) == 1);
        let boxes = passed + on_offer(end) + on_offer(other_end);
        let (near, far) = if on_offer(end) == 1 { (end, other_end) } else { (other_end, end) };
        Run { first: near.reversed(), last: far, boxes, is_loop: false }
    }

    pub fn all(board: &Board) -> Vec<Run> {
        let mut seen = vec![false; board.cell_count()];
        let mut runs = Vec::new();
        for cell in board.boxes().filter(|&cell| board.degree(cell) <= 2) {
            if !seen[cell]
                && let Some(edge) = board.edges_from(cell).next()
            {
                let run = Run::through(board, edge);
                run.cells(board).for_each(|cell| seen[cell] = true);
                runs.push(run);
            }
        }
        runs
    }

    pub fn edges(self, board: &Board) -> impl Iterator<Item = Edge> {
        board.trail(self.first)
    }

    pub fn cells(self, board: &Board) -> impl Iterator<Item = Cell> {
        let start = Some(self.first.from()).filter(|&cell| board.degree(cell) == 1);
        start.into_iter().chain(self.edges(board).map(Edge::to)).take(self.boxes)
    }

    /// What lies at each end: the ground, a joint, or the run's own box on offer.
    pub fn ends(self) -> [Cell; 2] {
        [self.first.from(), self.last.to()]
    }

    /// Whether it meets no joint.
    pub fn is_independent(self, board: &Board) -> bool {
        self.ends().into_iter().all(|cell| board.degree(cell) <= 2)
    }

    /// The best line to open it with. In a chain of two that is the middle, which can't be declined.
    pub fn opening(self, board: &Board) -> Edge {
        self.edges(board).nth(1).unwrap_or(self.first)
    }

    /// The boxes that keeping control costs once it is opened; `None` if it can't be declined.
    pub fn handout(self) -> Option<i32> {
        (self.boxes >= LONG).then_some(if self.is_loop { 4 } else { 2 })
    }

    /// Lower is opened sooner: short chains, then by what an opponent who keeps control gains.
    pub fn rank(self) -> usize {
        match self.handout() {
            None => self.boxes,
            Some(_) if self.is_loop => 2 * self.boxes - 5,
            Some(_) => 2 * self.boxes,
        }
    }
}
