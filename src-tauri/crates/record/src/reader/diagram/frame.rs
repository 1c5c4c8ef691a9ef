//! Where in a text the dots of a diagram stand.

use std::ops::Range;

use rules::Grid;

use super::row::{Row, WIDEST_STEP};
use crate::LoadError;

/// The full stop is last, because a shaped board also has it in its boxes.
const DOTS: [char; 6] = ['+', '*', 'o', '•', '·', '.'];

pub struct Frame {
    pub grid: Grid,
    pub dot: char,
    /// The column of the text that the first dot is in.
    pub left: usize,
    pub step: usize,
    /// Each row of dots without its label, and then the row of boxes under it.
    pub rows: Vec<[Row; 2]>,
    /// The lines of the text that it takes up.
    pub lines: Range<usize>,
    pub counts_from_bottom: bool,
}

pub fn out_of_shape(line: usize) -> LoadError {
    LoadError::Diagram { line: line as u32 + 1 }
}

impl Frame {
    /// A shaped board may have a row with a label and no dots.
    pub fn find(lines: &[&str], is_shaped: bool) -> Result<Option<Frame>, LoadError> {
        let Some(dot) = DOTS.into_iter().find(|&dot| is_drawn_with(lines, dot)) else {
            return Ok(None);
        };
        let is_of_dots = |row: &Row| row.has_dots(dot) || is_shaped && row.is_only_a_label();
        let dot_rows = (0..lines.len()).map(|at| Row::unlabelled(lines, at)).filter(is_of_dots);
        let dot_rows: Vec<Row> = dot_rows.collect();
        let lines_taken = dot_rows[0].line..dot_rows[dot_rows.len() - 1].line + 1;
        let rows = with_boxes(dot_rows, lines)?;

        let dots = || rows.iter().map(|[row, _]| row.columns_of(dot).collect::<Vec<_>>());
        let steps = dots().filter_map(|row| row.windows(2).map(|pair| pair[1] - pair[0]).min());
        let step = steps.min().unwrap_or(WIDEST_STEP).min(WIDEST_STEP);
        let (mut left, mut right) = (usize::MAX, 0);
        for column in dots().flatten() {
            (left, right) = (left.min(column), right.max(column));
        }
        let beside = [lines_taken.start.checked_sub(1), Some(lines_taken.end)];
        let letters = beside.into_iter().flatten().find_map(|at| Row::new(lines, at).letters());
        if let Some((first, count)) = letters {
            if is_shaped && first <= left {
                (left, right) = (first, right.max(first + (count - 1) * step));
            } else if count != (right - left) / step + 1 {
                return Err(out_of_shape(lines_taken.start));
            }
        }
        let side = |boxes: usize| boxes.try_into().unwrap_or(u32::MAX);
        let grid = Grid::new(side((right - left) / step), side(rows.len() - 1))?;
        check_nothing_is_left_out(lines, &lines_taken, dot, step)?;
        let counts_from_bottom = counts_from_bottom(&rows)?;
        Ok(Some(Frame { grid, dot, left, step, rows, lines: lines_taken, counts_from_bottom }))
    }
}

/// Whether two rows of such dots have nothing but boxes between them. Two rows of stars around a
/// message do not.
fn is_drawn_with(lines: &[&str], dot: char) -> bool {
    let mut is_under_dots = false;
    for at in (0..lines.len()).filter(|&at| !lines[at].trim().is_empty()) {
        let row = Row::unlabelled(lines, at);
        if row.has_dots(dot) && is_under_dots {
            return true;
        }
        let is_of_boxes = row.cells.contains(&'|') || row.cells.iter().all(|c| " .".contains(*c));
        is_under_dots = row.has_dots(dot) || is_under_dots && is_of_boxes;
    }
    false
}

/// Mail may have doubled every line break, and chat dropped the empty rows.
fn with_boxes(dot_rows: Vec<Row>, lines: &[&str]) -> Result<Vec<[Row; 2]>, LoadError> {
    let distances = || dot_rows.windows(2).map(|pair| pair[1].line - pair[0].line);
    let is_regular = distances().max() <= Some(2) || distances().min() == distances().max();
    let mut box_rows = Vec::new();
    for pair in dot_rows.windows(2) {
        let between = (pair[0].line + 1..pair[1].line).map(|at| Row::new(lines, at));
        let mut filled = between.filter(|row| !row.is_blank());
        box_rows.push(filled.next().unwrap_or_default());
        if let Some(second) = filled.next() {
            let is_prose = second.has_a_word() || box_rows.last().is_some_and(Row::has_a_word);
            return Err(if is_prose { LoadError::SeveralGames } else { out_of_shape(second.line) });
        }
    }
    if !is_regular {
        return Err(LoadError::SeveralGames);
    }
    box_rows.push(Row::default());
    Ok(dot_rows.into_iter().zip(box_rows).map(Into::into).collect())
}

/// A first or last row with a slip in it would pass for prose, and the board would shrink.
fn check_nothing_is_left_out(
    lines: &[&str],
    taken: &Range<usize>,
    dot: char,
    step: usize,
) -> Result<(), LoadError> {
    for at in (taken.start.saturating_sub(2)..taken.start).chain(taken.end..taken.end + 2) {
        let row = Row::new(lines, at);
        let padded = [&[' '], &row.cells[..], &[' ']].concat();
        let has_two_dots = padded.windows(step + 3).any(|run| {
            let is_apart = !run[0].is_alphabetic() && !run[step + 2].is_alphabetic();
            let is_gap = run[2..=step].iter().all(|c| " -".contains(*c));
            is_apart && is_gap && run[1] == dot && run[step + 1] == dot
        });
        if has_two_dots || row.cells.iter().find(|&&c| c != ' ') == Some(&'|') {
            return Err(out_of_shape(at));
        }
    }
    Ok(())
}

/// Labels must run from 1, or from 0, up or down. If they do not, a row is missing.
fn counts_from_bottom(rows: &[[Row; 2]]) -> Result<bool, LoadError> {
    let (top, bottom) = (rows[0][0].label, rows[rows.len() - 1][0].label);
    let from_bottom = top > bottom;
    let first = top.min(bottom).map(|label| label.min(1));
    for (at, [row, _]) in rows.iter().enumerate() {
        let offset = if from_bottom { rows.len() - 1 - at } else { at };
        if row.label != first.map(|first| first + offset as u32) {
            return Err(out_of_shape(row.line));
        }
    }
    Ok(from_bottom)
}
