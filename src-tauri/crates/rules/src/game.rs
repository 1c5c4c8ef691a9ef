use crate::{Line, Move, MoveError, Position, Setup};

/// A set-up and its moves, with those that were taken back and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    position: Position,
    moves: Vec<Move>,
    /// The next move to redo is last.
    undone: Vec<Line>,
}

impl Game {
    pub fn new(setup: Setup) -> Game {
        Game { position: Position::new(&setup), setup, moves: Vec::new(), undone: Vec::new() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The lines taken back, in the order that redo would play them.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = Line> {
        self.undone.iter().rev().copied()
    }

    /// Plays a line. Any line but the next one to redo forgets the moves taken back.
    pub fn play(&mut self, line: Line) -> Result<Move, MoveError> {
        let played = self.position.play(line)?;
        self.moves.push(played);
        if self.undone.pop() != Some(line) {
            self.undone.clear();
        }
        Ok(played)
    }

    /// Takes back one line, with its boxes and its turn.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position.take_back(last);
        self.undone.push(last.line());
        Some(last)
    }

    pub fn redo(&mut self) -> Option<Move> {
        self.play(*self.undone.last()?).ok()
    }
}
