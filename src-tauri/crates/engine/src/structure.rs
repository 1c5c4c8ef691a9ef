//! A plain description of a position, for drawing and explaining.

use rules::{Line, Position, Square};

use crate::board::Board;
use crate::captures::Captures;
use crate::run::{LONG, Run};

/// The chains, loops and safe lines of a position, for any number of players.
#[derive(Clone, Debug)]
pub struct Structure {
    position: Position,
    board: Board,
    on_offer: u32,
    chains: Vec<Chain>,
    safe_lines: Vec<Line>,
    handout: Option<Handout>,
}

/// An unbroken run of boxes that each have two or three sides drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// In order, from an end that is on offer if there is one.
    pub boxes: Vec<Square>,
    /// The free sides of those boxes, in the same order.
    pub lines: Vec<Line>,
    /// It has no way out: a closed ring or, if it is open, a run with both ends on offer.
    pub is_loop: bool,
    /// Its boxes can be taken now.
    pub is_open: bool,
    /// It meets no box with three or four free sides, so it can't grow.
    pub is_independent: bool,
}

/// The double-deal: the boxes to leave, once all the others on offer are taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handout {
    /// Two of a chain, or four of a loop.
    pub boxes: Vec<Square>,
    /// The line that hands them over.
    pub line: Line,
}

impl Chain {
    /// Whether it is a chain of three or more. Loops don't count, as in the long chain rule.
    pub fn is_long(&self) -> bool {
        !self.is_loop && self.boxes.len() >= LONG
    }

    fn new(board: &Board, run: Run) -> Chain {
        let on_offer = run.ends().map(|cell| board.degree(cell) == 1);
        Chain {
            boxes: run.cells(board).map(|cell| board.square(cell)).collect(),
            lines: run.edges(board).map(|edge| board.line(edge)).collect(),
            is_loop: run.is_loop || on_offer == [true; 2],
            is_open: on_offer.contains(&true),
            is_independent: run.is_independent(board),
        }
    }
}

impl Structure {
    pub fn of(position: &Position) -> Structure {
        let board = Board::new(position);
        let captures = Captures::new(&board);
        Structure {
            position: position.clone(),
            on_offer: captures.boxes as u32,
            chains: Run::all(&board).into_iter().map(|run| Chain::new(&board, run)).collect(),
            safe_lines: (position.free_lines())
                .filter(|&line| board.is_safe(board.edge(line)))
                .collect(),
            handout: captures.decline.map(|decline| Handout {
                boxes: decline.cells(&board).into_iter().map(|cell| board.square(cell)).collect(),
                line: board.line(decline.edge),
            }),
            board,
        }
    }

    /// Every chain and loop. Each free line is either safe or in exactly one of them.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// The free lines that are neither the third nor the fourth side of a box.
    pub fn safe_lines(&self) -> &[Line] {
        &self.safe_lines
    }

    /// How many boxes the player to move can take in a row.
    pub fn on_offer(&self) -> u32 {
        self.on_offer
    }

    /// The cheapest double-deal open to the player to move, whether or not it is wise.
    pub fn handout(&self) -> Option<&Handout> {
        self.handout.as_ref()
    }

    /// How many boxes the next player can take in a row after `line`, with any already on offer.
    ///
    /// 0 for a line that takes a box, and so keeps the turn, and for one that can't be played.
    pub fn gives_away(&self, line: Line) -> u32 {
        if !self.position.shape().has_line(line) || self.position.is_drawn(line) {
            return 0;
        }
        let edge = self.board.edge(line);
        if self.board.closes(edge) > 0 {
            0
        } else if self.on_offer == 0 {
            self.board.clone().give(edge) as u32
        } else {
            Captures::new(&self.board.without(edge)).boxes as u32
        }
    }
}
