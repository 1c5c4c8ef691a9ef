//! One line of a diagram's text, by its columns.

use rules::Dot;

use crate::reader::mail;

/// From one dot to the next, where a line across is three dashes.
pub const WIDEST_STEP: usize = 4;
const TAB: usize = 8;

#[derive(Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<char>,
    pub label: Option<u32>,
}

impl Row {
    /// Past the end of the text it is blank.
    pub fn new(lines: &[&str], line: usize) -> Row {
        let mut cells = Vec::new();
        for typed in lines.get(line).copied().unwrap_or_default().trim_end().chars() {
            match mail::plain(typed) {
                Some('\t') => cells.resize((cells.len() / TAB + 1) * TAB, ' '),
                // An owner's mark stays as it was typed.
                _ if typed.is_alphabetic() && typed < '\u{3000}' => cells.push(typed),
                plain => cells.extend(plain),
            }
        }
        Row { line, cells, label: None }
    }

    /// With spaces in place of a number at either end.
    pub fn unlabelled(lines: &[&str], line: usize) -> Row {
        let mut row = Row::new(lines, line);
        let is_margin = |c: &&char| c.is_ascii_digit() || **c == ' ';
        let start = row.cells.iter().take_while(is_margin).count();
        let end = row.cells.len() - row.cells[start..].iter().rev().take_while(is_margin).count();
        let number = |cells: &[char]| String::from_iter(cells).trim().parse().ok();
        row.label = number(&row.cells[..start]).or(number(&row.cells[end..]));
        row.cells.truncate(end);
        row.cells[..start].fill(' ');
        row
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&c| c == ' ')
    }

    pub fn has_a_word(&self) -> bool {
        self.cells.windows(3).any(|run| run.iter().all(|c| c.is_alphabetic()))
    }

    pub fn is_only_a_label(&self) -> bool {
        self.label.is_some() && self.is_blank()
    }

    pub fn columns_of(&self, dot: char) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&at| self.cells[at] == dot)
    }

    /// Two or more, with only spaces and lines between them.
    pub fn has_dots(&self, dot: char) -> bool {
        let is_line_or_gap = |gap: &[char]| {
            gap.iter().all(|&c| c == ' ')
                || gap.len() < WIDEST_STEP && gap.iter().all(|c| " -".contains(*c))
        };
        let is_crowded = self.cells.windows(2).any(|pair| pair == [dot, dot]);
        self.columns_of(dot).nth(1).is_some()
            && !is_crowded
            && self.cells.split(|&c| c == dot).all(is_line_or_gap)
    }

    /// If it names the columns, `a b c`: where the first stands, and how many there are.
    pub fn letters(&self) -> Option<(usize, usize)> {
        let text = String::from_iter(&self.cells).to_ascii_lowercase();
        let count = text.split_whitespace().count();
        let names = (0..=u8::MAX).map(|column| Dot { column, row: 0 }.column_name()).take(count);
        let is_one = count > 1 && text.split_whitespace().eq(names);
        is_one.then(|| (text.len() - text.trim_start().len(), count))
    }
}
