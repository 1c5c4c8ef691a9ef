//! What is drawn between the dots of a diagram.

use std::collections::HashSet;

use rules::{Direction, Dot, Line, Shape, Square};

use super::frame::{Frame, out_of_shape};
use super::row::Row;
use crate::LoadError;

/// On a shaped board, it marks a box that nobody has taken.
const FREE_BOX: char = '.';

pub struct Picture {
    pub shape: Shape,
    /// In the grid's order.
    pub drawn: Vec<Line>,
    pub marks: Vec<(Square, char)>,
}

impl Picture {
    pub fn read(frame: &Frame, is_shaped: bool) -> Result<Picture, LoadError> {
        let (mut dots, mut drawn, mut marks) = (HashSet::new(), HashSet::new(), Vec::new());
        for (row, [of_dots, of_boxes]) in (0..).zip(&frame.rows) {
            for (column, is_between, c) in cells(frame, of_dots)? {
                let dot = Dot { column, row };
                match (is_between, c) {
                    (false, _) if c == frame.dot => drop(dots.insert(dot)),
                    (true, '-') => {
                        drawn.extend(Line::between(dot, Dot { column: column + 1, row }))
                    }
                    _ => return Err(out_of_shape(of_dots.line)),
                }
            }
            for (column, is_between, c) in cells(frame, of_boxes)? {
                let (dot, square) = (Dot { column, row }, Square { column, row });
                let is_marked = marks.last().is_some_and(|&(last, _)| last == square);
                match (is_between, c) {
                    (false, '|') => drawn.extend(Line::between(dot, Dot { column, row: row + 1 })),
                    (true, _) if !is_marked && (c.is_alphanumeric() || c == FREE_BOX) => {
                        marks.push((square, c));
                    }
                    _ => return Err(out_of_shape(of_boxes.line)),
                }
            }
        }
        let grid = frame.grid;
        let is_shaped = is_shaped || marks.iter().any(|&(_, mark)| mark == FREE_BOX);
        let shape = if is_shaped { shape_of(frame, &marks)? } else { grid.into() };
        for (row, [of_dots, _]) in (0..).zip(&frame.rows) {
            let mut own = (0..=grid.columns()).map(|column| Dot { column, row });
            if own.any(|dot| dots.contains(&dot) != shape.has_dot(dot)) {
                return Err(out_of_shape(of_dots.line));
            }
        }
        if let Some(line) = drawn.iter().filter(|&&line| !shape.has_line(line)).min() {
            let rows = &frame.rows[usize::from(line.start().row)];
            return Err(out_of_shape(rows[usize::from(line.direction() == Direction::Down)].line));
        }
        marks.retain(|&(_, mark)| mark != FREE_BOX);
        let drawn = shape.lines().filter(|line| drawn.contains(line)).collect();
        Ok(Picture { shape, drawn, marks })
    }

    /// How many lines are drawn, and how many there are.
    pub fn line_counts(&self) -> [usize; 2] {
        [self.drawn.len(), self.shape.line_count()]
    }
}

/// Each character but the spaces, with the column of the dot at or before it, and whether it
/// stands between that one and the next.
fn cells(frame: &Frame, row: &Row) -> Result<Vec<(u8, bool, char)>, LoadError> {
    let width = usize::from(frame.grid.columns()) * frame.step;
    let place = |(at, &c): (usize, &char)| {
        let at = at.checked_sub(frame.left).filter(|&at| at <= width)?;
        Some(((at / frame.step) as u8, at % frame.step != 0, c))
    };
    let filled = row.cells.iter().enumerate().filter(|&(_, &c)| c != ' ');
    filled.map(place).collect::<Option<_>>().ok_or(out_of_shape(row.line))
}

fn shape_of(frame: &Frame, marks: &[(Square, char)]) -> Result<Shape, LoadError> {
    let mut rows = vec![vec!['.'; frame.grid.columns().into()]; frame.grid.rows().into()];
    for (square, _) in marks {
        rows[usize::from(square.row)][usize::from(square.column)] = '#';
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    Ok(Shape::from_rows(&rows)?)
}
