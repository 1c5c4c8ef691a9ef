//! A position as strings and coins: only which lines are free, in a form that is quick to walk.

use rules::{Direction, Line, Position, Square};

/// A box, or a piece of the ground: boxes are numbered row by row inside a border of ground.
/// A hole in a shaped board is ground too.
pub type Cell = usize;

/// A free line, crossed from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    from: u16,
    to: u16,
    /// The side of `from`: top, bottom, left or right. `side ^ 1` is its opposite: 2 and 3 swap.
    side: u8,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// A bit for each free side of a box, so `0b0101` is the top and the left; 0 for the ground.
    free: Vec<u8>,
    stride: usize,
    is_rectangle: bool,
}

impl Edge {
    pub fn from(self) -> Cell {
        self.from.into()
    }

    pub fn to(self) -> Cell {
        self.to.into()
    }

    pub fn ends(self) -> [Cell; 2] {
        [self.from(), self.to()]
    }

    pub fn reversed(self) -> Edge {
        Edge { from: self.to, to: self.from, side: self.side ^ 1 }
    }
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let grid = position.grid();
        let stride = usize::from(grid.columns()) + 2;
        let free = vec![0; stride * (usize::from(grid.rows()) + 2)];
        let mut board = Board { free, stride, is_rectangle: position.shape().is_rectangle() };
        for square in position.shape().squares() {
            let cell = board.cell(square);
            for (side, line) in square.sides().into_iter().enumerate() {
                board.free[cell] |= u8::from(!position.is_drawn(line)) << side;
            }
        }
        board
    }

    fn cell(&self, square: Square) -> Cell {
        (usize::from(square.row) + 1) * self.stride + usize::from(square.column) + 1
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square { column: (cell % self.stride - 1) as u8, row: (cell / self.stride - 1) as u8 }
    }

    pub fn line(&self, edge: Edge) -> Line {
        let top_or_left = usize::from(edge.side & 2);
        self.square(edge.from().max(edge.to())).sides()[top_or_left]
    }

    /// The edge of a line that is on the grid.
    pub fn edge(&self, line: Line) -> Edge {
        let cell = self.cell(Square { column: line.start().column, row: line.start().row });
        self.leaving(cell, if line.direction() == Direction::Across { 0 } else { 2 })
    }

    fn leaving(&self, cell: Cell, side: u8) -> Edge {
        let to = [cell - self.stride, cell + self.stride, cell - 1, cell + 1][usize::from(side)];
        Edge { from: cell as u16, to: to as u16, side }
    }

    pub fn is_square_of(&self, side: u8) -> bool {
        self.is_rectangle
            && self.stride == usize::from(side) + 2
            && self.free.len() == self.stride * self.stride
    }

    /// Where half a turn of the board takes a line.
    pub fn image(&self, edge: Edge) -> Edge {
        let last = (self.free.len() - 1) as u16;
        Edge { from: last - edge.from, to: last - edge.to, side: edge.side ^ 1 }
    }

    /// Whether half a turn of the board leaves the same lines free.
    pub fn is_own_image(&self) -> bool {
        // Swaps the top's bit with the bottom's, and the left's with the right's: 0b0110 is 0b1001.
        let turned = |free: &u8| (free & 0b0101) << 1 | (free & 0b1010) >> 1;
        self.free.iter().copied().eq(self.free.iter().rev().map(turned))
    }

    /// The four boxes around the centre, clockwise, if that is a dot with all its lines free.
    pub fn central_ring(&self) -> Option<[Cell; 4]> {
        let (columns, rows) = (self.stride, self.free.len() / self.stride);
        let first = (rows / 2 - 1) * columns + columns / 2 - 1;
        let ring = [first, first + 1, first + columns + 1, first + columns];
        let leads_on =
            |at: usize| self.edges_from(ring[at]).any(|it| it.to() == ring[(at + 1) % 4]);
        (columns % 2 == 0 && rows % 2 == 0 && (0..4).all(leads_on)).then_some(ring)
    }

    pub fn cell_count(&self) -> usize {
        self.free.len()
    }

    /// The boxes not yet taken.
    pub fn boxes(&self) -> impl Iterator<Item = Cell> {
        (0..self.free.len()).filter(|&cell| self.free[cell] != 0)
    }

    /// The boxes where three or four free lines meet.
    pub fn joints(&self) -> impl Iterator<Item = Cell> {
        self.boxes().filter(|&cell| self.degree(cell) > 2)
    }

    /// A box's free sides. At the end of a free line, 0 means the ground.
    pub fn degree(&self, cell: Cell) -> u8 {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(self.free[cell] & 15)]
    }

    pub fn edges_from(&self, cell: Cell) -> impl Iterator<Item = Edge> {
        let free = self.free[cell];
        (0..4).filter(move |side| free >> side & 1 != 0).map(move |side| self.leaving(cell, side))
    }

    /// Every free line, once.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let first_sight = |edge: &Edge| edge.to > edge.from || self.free[edge.to()] == 0;
        self.boxes().flat_map(|cell| self.edges_from(cell)).filter(first_sight)
    }

    pub fn is_free(&self, edge: Edge) -> bool {
        (self.free[edge.from()] >> edge.side | self.free[edge.to()] >> (edge.side ^ 1)) & 1 != 0
    }

    /// Whether drawing a free line neither takes a box nor offers one.
    pub fn is_safe(&self, edge: Edge) -> bool {
        edge.ends().into_iter().all(|cell| !matches!(self.degree(cell), 1 | 2))
    }

    pub fn safe_edges(&self) -> Vec<Edge> {
        self.edges().filter(|&edge| self.is_safe(edge)).collect()
    }

    /// The boxes that drawing a free line takes.
    pub fn closes(&self, edge: Edge) -> i32 {
        edge.ends().into_iter().map(|cell| i32::from(self.degree(cell) == 1)).sum()
    }

    /// Draws a free line, and counts the boxes it takes.
    pub fn cut(&mut self, edge: Edge) -> i32 {
        let taken = self.closes(edge);
        self.free[edge.from()] &= !(1 << edge.side);
        self.free[edge.to()] &= !(1 << (edge.side ^ 1));
        taken
    }

    pub fn without(&self, edge: Edge) -> Board {
        let mut board = self.clone();
        board.cut(edge);
        board
    }

    /// Takes the box at `cell` if it is on offer, and each box that this offers in turn.
    pub fn take_from(&mut self, mut cell: Cell, mut on_cut: impl FnMut(Edge)) -> i32 {
        let mut taken = 0;
        while self.degree(cell) == 1 {
            let edge = self.leaving(cell, self.free[cell].trailing_zeros() as u8);
            taken += self.cut(edge);
            on_cut(edge);
            cell = edge.to();
        }
        taken
    }

    /// Draws a line that takes nothing, then takes and counts the boxes that it offers.
    pub fn give(&mut self, edge: Edge) -> i32 {
        self.cut(edge);
        edge.ends().into_iter().map(|cell| self.take_from(cell, |_| ())).sum()
    }

    /// `first` and the lines after it, for as long as they pass through boxes with two free sides.
    pub fn trail(&self, first: Edge) -> impl Iterator<Item = Edge> {
        std::iter::successors(Some(first), move |edge| {
            (self.degree(edge.to()) == 2 && edge.to != first.from).then(|| {
                let onward = self.free[edge.to()] & !(1 << (edge.side ^ 1));
                self.leaving(edge.to(), onward.trailing_zeros() as u8)
            })
        })
    }

    /// The last line of a [`trail`](Board::trail), and the boxes passed on the way.
    pub fn trail_end(&self, first: Edge) -> (Edge, usize) {
        self.trail(first).zip(0..).last().unwrap_or((first, 0))
    }
}
