//! Dots and lines, and their names: `a1` is the top left dot, `a1-b1` the line to its right.

use std::fmt;
use std::str::FromStr;

/// A dot, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dot {
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Direction {
    Across,
    Down,
}

/// The line from a dot to the next one right or down. It need not fit any particular grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
pub struct Line {
    column: u8,
    row: u8,
    direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseLineError {
    #[error("it is not two dots joined by a dash, such as a1-b1")]
    Syntax,
    #[error("its two dots are not next to each other")]
    NotAdjacent,
}

impl Line {
    /// The line that joins two dots, in either order, if they are adjacent.
    pub fn between(a: Dot, b: Dot) -> Option<Line> {
        let direction = match (a.column.abs_diff(b.column), a.row.abs_diff(b.row)) {
            (1, 0) => Direction::Across,
            (0, 1) => Direction::Down,
            _ => return None,
        };
        let Dot { column, row } = a.min(b);
        Some(Line { column, row, direction })
    }

    pub(crate) fn new(column: u8, row: u8, direction: Direction) -> Line {
        Line { column, row, direction }
    }

    /// The left or upper end.
    pub fn start(self) -> Dot {
        Dot { column: self.column, row: self.row }
    }

    /// The right or lower end.
    pub fn end(self) -> Dot {
        let Dot { column, row } = self.start();
        match self.direction {
            Direction::Across => Dot { column: column.saturating_add(1), row },
            Direction::Down => Dot { column, row: row.saturating_add(1) },
        }
    }

    pub fn direction(self) -> Direction {
        self.direction
    }
}

impl Dot {
    /// The letters of this dot's column: `a` to `z`, then `aa` and on.
    pub fn column_name(self) -> String {
        let letter = |index: u8| char::from(b'a' + index);
        let first = (self.column / 26).checked_sub(1).map(letter);
        first.into_iter().chain([letter(self.column % 26)]).collect()
    }

    fn parse(text: &str) -> Option<Dot> {
        let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let column = letters.bytes().try_fold(0u8, |column, letter| {
            column.checked_mul(26)?.checked_add(letter.to_ascii_lowercase() - b'a' + 1)
        })?;
        Some(Dot {
            column: column.checked_sub(1)?,
            row: digits.parse::<u8>().ok()?.checked_sub(1)?,
        })
    }
}

impl fmt::Display for Dot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), u16::from(self.row) + 1)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.start(), self.end()))
    }
}

impl FromStr for Line {
    type Err = ParseLineError;

    fn from_str(text: &str) -> Result<Line, ParseLineError> {
        let (a, b) = text.split_once('-').ok_or(ParseLineError::Syntax)?;
        let dot = |name: &str| Dot::parse(name.trim()).ok_or(ParseLineError::Syntax);
        Line::between(dot(a)?, dot(b)?).ok_or(ParseLineError::NotAdjacent)
    }
}
