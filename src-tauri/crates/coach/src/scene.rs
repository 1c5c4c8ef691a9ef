//! What can be seen in a position without search.

use std::collections::BTreeSet;

use engine::{Chain, Structure};
use rules::{Line, Position, Square};

pub struct Scene<'a> {
    pub position: &'a Position,
    pub structure: Structure,
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Scene<'a> {
        Scene { position, structure: Structure::of(position) }
    }

    pub fn has_offer(&self) -> bool {
        self.structure.on_offer() > 0
    }

    pub fn safe_line(&self) -> Option<Line> {
        self.structure.safe_lines().first().copied()
    }

    /// A line that takes a box, and keeps a double-deal possible for as long as it can.
    pub fn capture(&self) -> Option<Line> {
        let kept = self.structure.handout().map_or(&[][..], |handout| &handout.boxes);
        let ends = self.open_ends().map(|square| (kept.contains(&square), square));
        free_side(self.position, ends.min()?.1)
    }

    /// The position once everything on offer is taken, and those boxes in order.
    pub fn harvest(&self) -> (Position, Vec<Square>) {
        take_from(self.position.clone(), self.open_ends().collect())
    }

    /// The boxes that the next player can take in a row after a line that takes none.
    pub fn given(&self, line: Line) -> Vec<Square> {
        let beside = self.position.grid().squares_beside(line).into_iter().flatten();
        take_from(after(self.position, line), self.open_ends().chain(beside).collect()).1
    }

    /// The line that leaves the last two or four boxes, if those are all that is on offer.
    pub fn double_deal(&self) -> Option<Line> {
        let handout = self.structure.handout()?;
        (handout.boxes.len() == self.structure.on_offer() as usize).then_some(handout.line)
    }

    pub fn chain_of(&self, line: Line) -> Option<&Chain> {
        self.structure.chains().iter().find(|chain| chain.lines.contains(&line))
    }

    /// The middle line of the unopened chain of two that holds `line`.
    pub fn middle_of_pair(&self, line: Line) -> Option<Line> {
        self.chain_of(line).filter(|chain| chain.boxes.len() == 2 && !chain.is_open).map(opening)
    }

    /// The best line of each unopened chain and loop, with the boxes it gives, the fewest first.
    pub fn openings(&self) -> Vec<(u32, Line)> {
        let closed = self.structure.chains().iter().filter(|chain| !chain.is_open);
        let mut openings: Vec<_> =
            closed.map(opening).map(|line| (self.structure.gives_away(line), line)).collect();
        openings.sort_unstable();
        openings
    }

    /// Whether every free line opens a long chain or a loop, and there is one.
    pub fn only_long_left(&self) -> bool {
        let chains = self.structure.chains();
        self.safe_line().is_none()
            && !chains.is_empty()
            && chains.iter().all(|chain| !chain.is_open && chain.boxes.len() > 2)
    }

    /// The parts of the board that no free line joins to another, and where chains can still form
    /// or grow.
    pub fn open_regions(&self) -> Vec<Vec<Square>> {
        let position = self.position;
        let (mut regions, mut seen) = (Vec::new(), BTreeSet::new());
        for first in position.shape().squares().filter(|&it| position.sides_drawn(it) < 2) {
            let (mut region, mut pending) = (Vec::new(), vec![first]);
            while let Some(square) = pending.pop() {
                if seen.insert(square) {
                    region.push(square);
                    let free = square.sides().into_iter().filter(|&it| !position.is_drawn(it));
                    pending
                        .extend(free.flat_map(|it| position.shape().squares_beside(it)).flatten());
                }
            }
            if !region.is_empty() {
                regions.push(region);
            }
        }
        regions
    }

    fn open_ends(&self) -> impl Iterator<Item = Square> {
        let open = self.structure.chains().iter().filter(|chain| chain.is_open);
        open.flat_map(|chain| [chain.boxes.first(), chain.boxes.last()])
            .filter_map(|end| end.copied())
            .filter(|&square| self.position.sides_drawn(square) == 3)
    }
}

/// In a chain of two this is the middle, which can't be declined. Elsewhere any line will do.
fn opening(chain: &Chain) -> Line {
    chain.lines[1]
}

fn free_side(position: &Position, square: Square) -> Option<Line> {
    square.sides().into_iter().find(|&side| !position.is_drawn(side))
}

fn take_from(mut position: Position, mut pending: Vec<Square>) -> (Position, Vec<Square>) {
    let mut taken = Vec::new();
    while let Some(square) = pending.pop() {
        if position.sides_drawn(square) == 3
            && let Some(side) = free_side(&position, square)
            && let Ok(played) = position.play(side)
        {
            taken.extend(played.claimed());
            pending.extend(position.grid().squares_beside(side).into_iter().flatten());
        }
    }
    (position, taken)
}

/// The position after a line, which the caller knows to be legal.
pub fn after(position: &Position, line: Line) -> Position {
    after_all(position, &[line])
}

pub fn after_all(position: &Position, lines: &[Line]) -> Position {
    let mut next = position.clone();
    for &line in lines {
        let played = next.play(line);
        debug_assert!(played.is_ok(), "{line} is not legal");
    }
    next
}

/// The boxes that have any of these lines as a side, in order.
pub fn boxes_beside(position: &Position, lines: &[Line]) -> Vec<Square> {
    let beside = lines.iter().flat_map(|&line| position.shape().squares_beside(line)).flatten();
    beside.collect::<BTreeSet<_>>().into_iter().collect()
}

fn sides_beside(position: &Position, line: Line) -> impl Iterator<Item = usize> {
    let beside = position.grid().squares_beside(line).into_iter().flatten();
    beside.map(|square| position.sides_drawn(square))
}

/// Whether a free line completes a box.
pub fn takes(position: &Position, line: Line) -> bool {
    sides_beside(position, line).any(|sides| sides == 3)
}

/// Whether a free line is neither a third nor a fourth side.
pub fn is_safe(position: &Position, line: Line) -> bool {
    sides_beside(position, line).all(|sides| sides < 2)
}

/// Whether a free line lies in a run of three or more boxes with two sides each.
pub fn opens_long(position: &Position, line: Line) -> bool {
    let (mut run, mut pending) = (Vec::new(), vec![line]);
    while run.len() < 3
        && let Some(line) = pending.pop()
    {
        for square in position.grid().squares_beside(line).into_iter().flatten() {
            if position.sides_drawn(square) == 2 && !run.contains(&square) {
                run.push(square);
                pending.extend(square.sides().into_iter().filter(|&side| !position.is_drawn(side)));
            }
        }
    }
    run.len() >= 3
}

pub fn is_duel(position: &Position) -> bool {
    position.scores().len() == 2
}

/// How far player 0 is ahead of player 1, with any handicap.
pub fn lead(position: &Position) -> i32 {
    let more = position.scores()[0] as i32 - position.scores()[1] as i32;
    if position.is_misere() { -more } else { more }
}

/// Turns a figure for the player to move into one for player 0, and back.
pub fn for_first(position: &Position, value: i32) -> i32 {
    if position.turn() == Some(0) { value } else { -value }
}

/// Whether the player to move wins (1), ties (0) or loses (-1), if the rest is worth `value` to them.
pub fn outcome(position: &Position, value: i32) -> i32 {
    (for_first(position, lead(position)) + value).signum()
}
