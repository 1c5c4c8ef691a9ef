//! A position whose moves are taken back one by one. Lines and boxes go by their grid indices.

use super::ReachError;
use crate::{Line, Player, Setup, Square};

/// What a line did, if it was the last one drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// It closed no box, so the player before drew it.
    Pass,
    Capture,
    DoubleCross,
}

#[derive(Clone)]
pub struct Rewind {
    lines: Vec<Line>,
    beside: Vec<[Option<usize>; 2]>,
    sides: Vec<[usize; 4]>,
    drawn: Vec<bool>,
    sides_drawn: Vec<u8>,
    owners: Vec<Option<Player>>,
    /// For each player, how many of their boxes are still closed.
    closed: Vec<usize>,
    mover: Player,
    /// The latest move first, each with the player who was to move after it.
    taken_back: Vec<(usize, Player)>,
}

impl Rewind {
    pub fn new(
        setup: &Setup,
        drawn: &[Line],
        owners: &[(Square, Player)],
    ) -> Result<Rewind, ReachError> {
        let (shape, grid) = (setup.shape(), setup.grid());
        let beside = |line| shape.squares_beside(line).map(|square| grid.square_index(square?));
        let index = |side| grid.line_index(side).expect("a box's sides are on its grid");
        let mut rewind = Rewind {
            lines: grid.lines().collect(),
            beside: grid.lines().map(beside).collect(),
            sides: grid.squares().map(|square| square.sides().map(index)).collect(),
            drawn: vec![false; grid.line_count()],
            sides_drawn: vec![0; grid.square_count()],
            owners: vec![None; grid.square_count()],
            closed: vec![0; setup.players().into()],
            mover: 0,
            taken_back: Vec::new(),
        };
        for &(square, player) in owners {
            if player >= setup.players() {
                return Err(ReachError::NoSuchPlayer);
            }
            let at = grid.square_index(square).ok_or(ReachError::NotClosed(square))?;
            rewind.owners[at] = Some(player);
        }
        for &line in drawn {
            if !shape.has_line(line) {
                return Err(ReachError::OffBoard(line));
            }
            if !rewind.drawn[index(line)] {
                rewind.mark(index(line), true);
            }
        }
        for (at, square) in grid.squares().enumerate() {
            match (rewind.sides_drawn[at], rewind.owners[at]) {
                (4, None) => return Err(ReachError::Unowned(square)),
                (..4, Some(_)) => return Err(ReachError::NotClosed(square)),
                _ => {}
            }
        }
        Ok(rewind)
    }

    pub fn with_mover(&self, mover: Player) -> Rewind {
        Rewind { mover, ..self.clone() }
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn box_count(&self) -> usize {
        self.sides.len()
    }

    pub fn drawn_lines(&self) -> impl Iterator<Item = Line> {
        self.lines.iter().zip(&self.drawn).filter(|&(_, &drawn)| drawn).map(|(&line, _)| line)
    }

    /// Those taken back, in the order of play.
    pub fn moves(&self) -> impl Iterator<Item = Line> {
        self.taken_back.iter().rev().map(|&(line, _)| self.lines[line])
    }

    pub fn sides(&self, square: usize) -> [usize; 4] {
        self.sides[square]
    }

    pub fn beside(&self, line: usize) -> impl Iterator<Item = usize> + use<> {
        self.beside[line].into_iter().flatten()
    }

    pub fn is_on_offer(&self, square: usize) -> bool {
        self.sides_drawn[square] == 3
    }

    pub fn has_closed_boxes(&self) -> bool {
        self.closed.iter().any(|&boxes| boxes > 0)
    }

    pub fn only_mover_has_boxes(&self) -> bool {
        self.closed.iter().sum::<usize>() == self.closed[usize::from(self.mover)]
    }

    /// None if the line is not drawn, or is a side of someone else's box.
    pub fn step(&self, line: usize) -> Option<Step> {
        if !self.drawn[line] {
            return None;
        }
        let mut step = Step::Pass;
        for square in self.beside(line).filter(|&square| self.sides_drawn[square] == 4) {
            if self.owners[square] != Some(self.mover) {
                return None;
            }
            step = if step == Step::Pass { Step::Capture } else { Step::DoubleCross };
        }
        Some(step)
    }

    pub fn take_back(&mut self, line: usize) {
        self.taken_back.push((line, self.mover));
        if self.step(line) == Some(Step::Pass) {
            let players = self.closed.len() as Player;
            self.mover = (self.mover + players - 1) % players;
        }
        self.mark(line, false);
    }

    /// Reverses the latest `take_back`.
    pub fn put_back(&mut self) {
        if let Some((line, mover)) = self.taken_back.pop() {
            self.mark(line, true);
            self.mover = mover;
        }
    }

    fn mark(&mut self, line: usize, drawn: bool) {
        self.drawn[line] = drawn;
        for square in self.beside(line) {
            let before = self.sides_drawn[square];
            let after = if drawn { before + 1 } else { before - 1 };
            self.sides_drawn[square] = after;
            if let Some(owner) = self.owners[square] {
                let closed = &mut self.closed[usize::from(owner)];
                *closed = *closed + usize::from(after == 4) - usize::from(before == 4);
            }
        }
    }
}
