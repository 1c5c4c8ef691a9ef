//! The free lines of a 4x4 board as bits, and which such boards are the same game.

use std::sync::LazyLock;

use rules::{Dot, Grid, Line, Position, Setup};

use crate::board::{Board, Edge};

const SIDE: u8 = 4;
const COUNT: usize = 40;

/// A bit for each free line, in the grid's order: `0b101` has only the first and the third free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lines(pub u64);

/// The two outer sides of each corner box. Both lead from that box to the ground, so they are alike.
const CORNERS: [(u8, u8); 4] = [(0, 20), (3, 24), (16, 35), (19, 39)];

/// Where each line goes, in each of the eight ways to turn and flip the board.
static IMAGES: LazyLock<[Vec<u8>; 8]> = LazyLock::new(|| {
    std::array::from_fn(|way| {
        let flip = |at: u8, bit: usize| if way & bit == 0 { at } else { SIDE - at };
        let moved = |Dot { column, row }| {
            let (column, row) = if way & 4 == 0 { (column, row) } else { (row, column) };
            Dot { column: flip(column, 1), row: flip(row, 2) }
        };
        let image = |line: Line| Line::between(moved(line.start()), moved(line.end()));
        grid().lines().filter_map(image).map(index).collect()
    })
});

impl Lines {
    pub const ALL: Lines = Lines((1 << COUNT) - 1);

    /// `None` for a board of another size.
    pub fn of(board: &Board) -> Option<Lines> {
        let bit = |edge| 1 << Lines::index(board, edge);
        board.is_square_of(SIDE).then(|| Lines(board.edges().map(bit).sum()))
    }

    pub fn index(board: &Board, edge: Edge) -> u8 {
        index(board.line(edge))
    }

    pub fn board(self) -> Board {
        let setup = Setup::new(grid(), 2, 0).expect("two can play");
        let mut board = Board::new(&Position::new(&setup));
        for line in grid().lines().filter(|&line| !self.has(index(line))) {
            board.cut(board.edge(line));
        }
        board
    }

    pub fn without(self, index: u8) -> Lines {
        Lines(self.0 & !(1 << index))
    }

    /// The one board that stands for all those that are the same game as this.
    pub fn standard(self) -> Lines {
        let free = || (0..COUNT as u8).filter(|&index| self.has(index));
        let image = |to: &Vec<u8>| Lines(free().map(|at| 1 << to[usize::from(at)]).sum());
        IMAGES.iter().map(|to| image(to).with_standard_corners()).fold(Lines::ALL, Lines::min)
    }

    fn with_standard_corners(self) -> Lines {
        let swapped = CORNERS.iter().filter(|&&(across, down)| self.has(down) && !self.has(across));
        Lines(swapped.fold(self.0, |bits, (across, down)| bits ^ (1 << across | 1 << down)))
    }

    fn has(self, index: u8) -> bool {
        self.0 >> index & 1 != 0
    }
}

fn grid() -> Grid {
    Grid::new(SIDE.into(), SIDE.into()).expect("the size is valid")
}

fn index(line: Line) -> u8 {
    grid().line_index(line).expect("the line is on the board") as u8
}
