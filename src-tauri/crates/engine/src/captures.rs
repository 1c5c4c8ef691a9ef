//! Boxes on offer. Only two plans matter: take them all and move on, or take all but two (four of
//! a loop) and hand those over, so that the opponent must move on.

use crate::board::{Board, Cell, Edge};

pub struct Captures {
    /// The board once everything on offer is taken.
    pub rest: Board,
    pub boxes: i32,
    /// The cheapest way to decline, if there is one.
    pub decline: Option<Decline>,
    /// A capture that keeps both plans open.
    pub free_capture: Option<Edge>,
    pub any_capture: Option<Edge>,
}

#[derive(Clone, Copy)]
pub struct Decline {
    /// The line that hands the boxes over.
    pub edge: Edge,
    pub boxes: i32,
}

impl Captures {
    pub fn new(board: &Board) -> Captures {
        let takes: Vec<Edge> = board
            .boxes()
            .filter(|&cell| board.degree(cell) == 1)
            .flat_map(|cell| board.edges_from(cell))
            .collect();
        let (mut rest, mut cuts) = (board.clone(), Vec::new());
        let boxes =
            takes.iter().map(|edge| rest.take_from(edge.from(), |cut| cuts.push(cut))).sum();

        let quiet = || cuts.iter().copied().filter(|&edge| board.closes(edge) == 0);
        let stays = |cell: Cell| board.degree(cell) == 0 || rest.degree(cell) > 0;
        let decline =
            (quiet().find(|edge| stays(edge.to())).map(|edge| Decline { edge, boxes: 2 }))
                .or_else(|| quiet().next().map(|edge| Decline { edge, boxes: 4 }));

        let kept = decline.map_or_else(Vec::new, |decline| decline.cells(board));
        let free_capture = takes.iter().copied().find(|edge| !kept.contains(&edge.from()));
        Captures { rest, boxes, decline, free_capture, any_capture: takes.first().copied() }
    }

    /// The position's value, given that of [`rest`](Captures::rest).
    pub fn value(&self, rest: i32) -> i32 {
        better_plan(self.boxes, self.decline.map(|decline| decline.boxes), rest)
    }

    /// The next line, given whether to decline when it comes to that. `None` if nothing is on offer.
    pub fn next_edge(&self, declines: impl FnOnce(Decline) -> bool) -> Option<Edge> {
        let handing_over = || self.decline.filter(|&decline| declines(decline));
        self.free_capture.or_else(|| handing_over().map(|it| it.edge)).or(self.any_capture)
    }
}

impl Decline {
    /// The boxes handed over, in pairs.
    pub fn cells(self, board: &Board) -> Vec<Cell> {
        let pair = |edge: Edge| {
            let partner = board.edges_from(edge.from()).find(|&other| other != edge);
            partner.map(Edge::to).into_iter().chain([edge.from()])
        };
        pair(self.edge).chain(pair(self.edge.reversed())).take(self.boxes as usize).collect()
    }

    /// Whether it beats taking everything, given the value of what then remains.
    pub fn pays(self, rest: i32) -> bool {
        rest < -self.boxes
    }
}

/// The value of being offered `boxes`, of which `handout` may be declined, with `rest` to follow.
pub fn better_plan(boxes: i32, handout: Option<i32>, rest: i32) -> i32 {
    boxes + handout.map_or(rest, |handout| rest.max(-2 * handout - rest))
}
