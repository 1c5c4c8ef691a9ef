//! What the frozen players see of a position, by the rules alone.

use rules::{Line, Position, Square};

use crate::nimbers::{GROUND, LONG, Link, add_link};

fn most_sides_beside(position: &Position, line: Line) -> usize {
    let squares = position.grid().squares_beside(line).into_iter().flatten();
    squares.map(|square| position.sides_drawn(square)).max().unwrap_or(0)
}

pub fn safe_lines(position: &Position) -> Vec<Line> {
    position.free_lines().filter(|&line| most_sides_beside(position, line) < 2).collect()
}

pub fn has_box_on_offer(position: &Position) -> bool {
    position.grid().squares().any(|square| position.sides_drawn(square) == 3)
}

pub fn joint_count(position: &Position) -> usize {
    position.grid().squares().filter(|&square| position.sides_drawn(square) < 2).count()
}

/// The links of a position with nothing on offer, and beside each a line that cuts it.
pub fn links(position: &Position) -> (Vec<Link>, Vec<Line>) {
    let (mut links, mut cuts) = (Vec::new(), Vec::new());
    for line in position.free_lines() {
        let [(a, before), (b, after)] =
            position.grid().squares_beside(line).map(|square| follow(position, line, square));
        let boxes = (before.len() + after.len()) as u16;
        let stands_for_link = match boxes {
            2 => before.len() == 1,
            _ => before.iter().chain(&after).all(|&other| line < other),
        };
        if stands_for_link {
            add_link(&mut links, a, b, boxes.min(LONG));
            cuts.resize(links.len(), line);
        }
    }
    (links, cuts)
}

/// The joint or the ground beyond one side of a line, and the lines on the way to it.
fn follow(position: &Position, first: Line, mut square: Option<Square>) -> (u16, Vec<Line>) {
    let (grid, mut line, mut passed) = (position.grid(), first, Vec::new());
    while let Some(here) = square {
        if position.sides_drawn(here) < 2 {
            return (u16::from(here.row) << 8 | u16::from(here.column), passed);
        }
        let onward = here.sides().into_iter().find(|&it| it != line && !position.is_drawn(it));
        let Some(onward) = onward.filter(|&onward| onward != first) else { break };
        line = onward;
        passed.push(line);
        square = grid.squares_beside(line).into_iter().flatten().find(|&other| other != here);
    }
    (GROUND, passed)
}
