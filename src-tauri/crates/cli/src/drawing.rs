//! A board in plain text.

use rules::{Dot, Line, Position, Square};

/// Boxes show their owner's number, counted from 1. On a shaped board, free boxes show a full stop.
pub fn board(position: &Position) -> String {
    let (shape, grid) = (position.shape(), position.grid());
    let drawn = |a, b| Line::between(a, b).is_some_and(|line| position.is_drawn(line));
    let letters =
        (0..=grid.columns()).map(|column| format!("{:<4}", Dot { column, row: 0 }.column_name()));
    let mut rows = vec![format!("    {}", letters.collect::<String>())];
    for row in 0..=grid.rows() {
        let (mut dots, mut boxes) = (format!("{:>3} ", row + 1), String::from("    "));
        for column in 0..=grid.columns() {
            let dot = Dot { column, row };
            dots += if shape.has_dot(dot) { "+" } else { " " };
            dots += if drawn(dot, Dot { column: column + 1, row }) { "---" } else { "   " };
            boxes += if drawn(dot, Dot { column, row: row + 1 }) { "|" } else { " " };
            let square = Square { column, row };
            boxes += &match position.owner(square) {
                Some(player) => format!(" {} ", player + 1),
                None if !shape.is_rectangle() && shape.contains(square) => " . ".into(),
                None => "   ".into(),
            };
        }
        rows.extend([dots, boxes]);
    }
    rows.pop();
    rows.iter().map(|row| row.trim_end().to_owned() + "\n").collect()
}
