//! Which boxes of a grid a board has.

use std::sync::{Arc, LazyLock};

use crate::{Dot, Grid, Line, SizeError, Square};

/// Any set of a grid's boxes. Its lines are their sides, and a hole is like the outside.
///
/// ```
/// let ring = rules::Shape::from_rows(&["###", "#.#", "###"])?;
/// assert_eq!((ring.square_count(), ring.line_count()), (8, 24));
/// # Ok::<(), rules::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    grid: Grid,
    /// For each box of the grid, whether it is there. None if all are.
    present: Option<Arc<[bool]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    #[error("{}", SizeError)]
    Size,
    #[error(
        "a shape is rows of one length, with # or 1 for a box and . or 0 for none, and has a box"
    )]
    Picture,
}

impl Shape {
    /// From rows of one length, with `#` or `1` for a box and `.` or `0` for none.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Shape, ShapeError> {
        let width = rows.first().ok_or(ShapeError::Picture)?.as_ref().len();
        let cells = || rows.iter().flat_map(|row| row.as_ref().bytes());
        let is_box = |cell: u8| b"#1".contains(&cell);
        if rows.iter().any(|row| row.as_ref().len() != width)
            || !cells().all(|cell| b"#1.0".contains(&cell))
            || !cells().any(is_box)
        {
            return Err(ShapeError::Picture);
        }
        let side = |boxes: usize| boxes.try_into().unwrap_or(u32::MAX);
        let grid = Grid::new(side(width), side(rows.len())).map_err(|_| ShapeError::Size)?;
        let present = (!cells().all(is_box)).then(|| cells().map(is_box).collect());
        Ok(Shape { grid, present })
    }

    /// The shapes that come with the game, by their names, from the smallest.
    pub fn built_in() -> &'static [(&'static str, Shape)] {
        static SHAPES: LazyLock<Vec<(&str, Shape)>> = LazyLock::new(|| {
            let lines: Vec<&str> = include_str!("../data/shapes.txt").lines().collect();
            let read = |entry: &[&'static str]| {
                (entry[0], Shape::from_rows(&entry[1..]).expect("the tests read every shape"))
            };
            lines.split(|line| line.is_empty()).map(read).collect()
        });
        &SHAPES
    }

    /// One of [`Shape::built_in`], whatever the case of its name.
    pub fn named(name: &str) -> Option<Shape> {
        let found = Shape::built_in().iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, shape)| shape.clone())
    }

    /// With `#` for a box and `.` for none.
    pub fn rows(&self) -> Vec<String> {
        let cell = |column, row| if self.contains(Square { column, row }) { '#' } else { '.' };
        let row = |row| (0..self.grid.columns()).map(|column| cell(column, row)).collect();
        (0..self.grid.rows()).map(row).collect()
    }

    /// The rectangle that it lies in, which names its dots.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether it has every box of its grid.
    pub fn is_rectangle(&self) -> bool {
        self.present.is_none()
    }

    pub fn contains(&self, square: Square) -> bool {
        let is_present = |index: usize| self.present.as_ref().is_none_or(|present| present[index]);
        self.grid.square_index(square).is_some_and(is_present)
    }

    pub fn has_line(&self, line: Line) -> bool {
        self.grid.line_index(line).is_some()
            && (self.is_rectangle() || self.squares_beside(line) != [None; 2])
    }

    /// Whether a dot is a corner of one of its boxes.
    pub fn has_dot(&self, Dot { column, row }: Dot) -> bool {
        let around = |at: u8| at.saturating_sub(1)..=at;
        around(row).any(|row| around(column).any(|column| self.contains(Square { column, row })))
    }

    pub fn square_count(&self) -> usize {
        if self.is_rectangle() { self.grid.square_count() } else { self.squares().count() }
    }

    pub fn line_count(&self) -> usize {
        if self.is_rectangle() { self.grid.line_count() } else { self.lines().count() }
    }

    /// In the grid's order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.grid.squares().filter(|&square| self.contains(square))
    }

    /// In the grid's order.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.grid.lines().filter(|&line| self.has_line(line))
    }

    /// The boxes before (above or left of) and after a line; `None` where it has none.
    pub fn squares_beside(&self, line: Line) -> [Option<Square>; 2] {
        self.grid.squares_beside(line).map(|square| square.filter(|&it| self.contains(it)))
    }
}

impl From<Grid> for Shape {
    fn from(grid: Grid) -> Shape {
        Shape { grid, present: None }
    }
}
