//! The board's geometry: which lines and boxes there are, and which touch.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Direction, Dot, Line};

/// A box, named by its top left dot. (`Box` is taken.)
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

/// A rectangle of boxes.
///
/// Lines are indexed across first, row by row, then down, row by row; boxes row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: u8,
    rows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to 99 boxes (2 to 100 dots) a side")]
pub struct SizeError;

impl Square {
    /// Top, bottom, left and right.
    pub fn sides(self) -> [Line; 4] {
        let Square { column, row } = self;
        [
            Line::new(column, row, Direction::Across),
            Line::new(column, row + 1, Direction::Across),
            Line::new(column, row, Direction::Down),
            Line::new(column + 1, row, Direction::Down),
        ]
    }
}

impl Grid {
    pub const BOXES_PER_SIDE: RangeInclusive<u8> = 1..=99;

    /// A grid of `columns` by `rows` boxes.
    pub fn new(columns: u32, rows: u32) -> Result<Grid, SizeError> {
        let side = |boxes: u32| {
            u8::try_from(boxes).ok().filter(|n| Grid::BOXES_PER_SIDE.contains(n)).ok_or(SizeError)
        };
        Ok(Grid { columns: side(columns)?, rows: side(rows)? })
    }

    /// Boxes from left to right.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// Boxes from top to bottom.
    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn square_count(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    pub fn line_count(self) -> usize {
        self.across_count() + self.square_count() + usize::from(self.rows)
    }

    fn across_count(self) -> usize {
        self.square_count() + usize::from(self.columns)
    }

    /// The line's index, or `None` if it is off the grid.
    pub fn line_index(self, line: Line) -> Option<usize> {
        if line.end().column > self.columns || line.end().row > self.rows {
            return None;
        }
        let (column, row) = (usize::from(line.start().column), usize::from(line.start().row));
        let columns = usize::from(self.columns);
        Some(match line.direction() {
            Direction::Across => row * columns + column,
            Direction::Down => self.across_count() + row * (columns + 1) + column,
        })
    }

    /// The box's index, or `None` if it is off the grid.
    pub fn square_index(self, square: Square) -> Option<usize> {
        (square.column < self.columns && square.row < self.rows).then(|| {
            usize::from(square.row) * usize::from(self.columns) + usize::from(square.column)
        })
    }

    /// Every line, in index order.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let run = |columns, rows, direction| {
            places(columns, rows).map(move |(column, row)| Line::new(column, row, direction))
        };
        run(self.columns, self.rows + 1, Direction::Across).chain(run(
            self.columns + 1,
            self.rows,
            Direction::Down,
        ))
    }

    /// Every box, in index order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        places(self.columns, self.rows).map(|(column, row)| Square { column, row })
    }

    /// The boxes before (above or left of) and after a line; `None` past the border.
    pub fn squares_beside(self, line: Line) -> [Option<Square>; 2] {
        let Dot { column, row } = line.start();
        let before = match line.direction() {
            Direction::Across => row.checked_sub(1).map(|row| Square { column, row }),
            Direction::Down => column.checked_sub(1).map(|column| Square { column, row }),
        };
        [before, Some(Square { column, row })]
            .map(|square| square.filter(|&square| self.square_index(square).is_some()))
    }
}

fn places(columns: u8, rows: u8) -> impl Iterator<Item = (u8, u8)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

/// `WxH`, in boxes.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
