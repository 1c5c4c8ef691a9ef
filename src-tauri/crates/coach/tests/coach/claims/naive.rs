//! The board, read slowly and plainly.

use std::collections::{BTreeSet, HashMap};

use rules::{Line, Position, Square};

pub type Boxes = BTreeSet<Square>;

pub fn set(boxes: &[Square]) -> Boxes {
    boxes.iter().copied().collect()
}

pub fn after(position: &Position, line: Line) -> Position {
    let mut next = position.clone();
    next.play(line).unwrap();
    next
}

pub fn takes(position: &Position, line: Line) -> bool {
    after(position, line).scores() != position.scores()
}

/// The position once the player to move has taken all they can, and those boxes.
pub fn take_all(position: &Position) -> (Position, Boxes) {
    let (mut position, mut taken) = (position.clone(), Boxes::new());
    while let Some(square) = position.grid().squares().find(|&it| position.sides_drawn(it) == 3) {
        let side = square.sides().into_iter().find(|&side| !position.is_drawn(side)).unwrap();
        taken.extend(position.play(side).unwrap().claimed());
    }
    (position, taken)
}

pub fn on_offer(position: &Position) -> Boxes {
    take_all(position).1
}

/// What the next player can take after a line; nothing if the line keeps the turn.
pub fn given(position: &Position, line: Line) -> Boxes {
    if takes(position, line) { Boxes::new() } else { on_offer(&after(position, line)) }
}

pub fn safe_lines(position: &Position) -> Vec<Line> {
    let beside = |line| position.shape().squares_beside(line).into_iter().flatten();
    position
        .free_lines()
        .filter(|&line| beside(line).all(|it| position.sides_drawn(it) < 2))
        .collect()
}

/// Whether the line leaves only pairs of boxes, each of which one line takes.
pub fn is_double_deal(position: &Position, line: Line) -> bool {
    let (next, left) = (after(position, line), given(position, line));
    let pairs =
        next.free_lines().filter(|&it| next.clone().play(it).unwrap().claimed().count() == 2);
    [2, 4].contains(&left.len()) && left == on_offer(position) && 2 * pairs.count() == left.len()
}

/// The two-sided boxes joined to a line by free lines, and whether they close into a ring.
pub fn run_through(position: &Position, line: Line) -> (Boxes, bool) {
    let (mut lines, mut boxes, mut pending) = (BTreeSet::new(), Boxes::new(), vec![line]);
    while let Some(line) = pending.pop() {
        lines.insert(line);
        for square in position.shape().squares_beside(line).into_iter().flatten() {
            if position.sides_drawn(square) == 2 && boxes.insert(square) {
                pending.extend(square.sides().into_iter().filter(|&it| !position.is_drawn(it)));
            }
        }
    }
    let is_ring = lines.len() == boxes.len();
    (boxes, is_ring)
}

pub fn is_middle_of_pair(position: &Position, line: Line) -> bool {
    let beside: Boxes = position.shape().squares_beside(line).into_iter().flatten().collect();
    beside.len() == 2 && run_through(position, line).0 == beside
}

pub fn only_long_left(position: &Position) -> bool {
    position.turn().is_some()
        && on_offer(position).is_empty()
        && position.free_lines().all(|line| run_through(position, line).0.len() > 2)
}

/// In Nimstring, whoever takes the last box must move again, can't, and loses.
pub fn wins_nimstring(position: &Position, known: &mut HashMap<Vec<Line>, bool>) -> bool {
    let free: Vec<Line> = position.free_lines().collect();
    if let Some(&wins) = known.get(&free) {
        return wins;
    }
    let mut lines = free.clone();
    lines.sort_by_cached_key(|&it| !takes(position, it));
    let wins = lines.into_iter().any(|line| wins_nimstring_by(position, line, known));
    known.insert(free, wins);
    wins
}

pub fn wins_nimstring_by(
    position: &Position,
    line: Line,
    known: &mut HashMap<Vec<Line>, bool>,
) -> bool {
    wins_nimstring(&after(position, line), known) == takes(position, line)
}

pub fn is_standard(position: &Position) -> bool {
    !position.must_take() && !position.is_misere()
}

/// What a box is worth to whoever takes it.
pub fn box_worth(position: &Position) -> i32 {
    if position.is_misere() { -1 } else { 1 }
}

/// How far the player to move is ahead.
pub fn lead(position: &Position) -> i32 {
    let (scores, mover) = (position.scores(), usize::from(position.turn().unwrap_or(0)));
    box_worth(position) * (scores[mover] as i32 - scores[1 - mover] as i32)
}
