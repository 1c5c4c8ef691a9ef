use crate::{Grid, Line, Player, Setup, Square};

/// The lines drawn, the boxes taken, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    drawn: Vec<bool>,
    owners: Vec<Option<Player>>,
    scores: Vec<u32>,
    mover: Player,
    free_count: usize,
}

/// A line that was drawn, with what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    line: Line,
    player: Player,
    claimed: [Option<Square>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is off the board")]
    OffBoard,
    #[error("it is already drawn")]
    AlreadyDrawn,
}

impl Move {
    pub fn line(self) -> Line {
        self.line
    }

    pub fn player(self) -> Player {
        self.player
    }

    /// The boxes it closed: none, one or two.
    pub fn claimed(self) -> impl Iterator<Item = Square> {
        self.claimed.into_iter().flatten()
    }
}

impl Position {
    pub fn new(setup: &Setup) -> Position {
        let grid = setup.grid();
        Position {
            grid,
            drawn: vec![false; grid.line_count()],
            owners: vec![None; grid.square_count()],
            scores: vec![0; usize::from(setup.players())],
            mover: setup.starter(),
            free_count: grid.line_count(),
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Boxes taken, for each player.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// The player to move; `None` once every line is drawn.
    pub fn turn(&self) -> Option<Player> {
        (self.free_count > 0).then_some(self.mover)
    }

    /// Everyone with the top score at the end; empty until then.
    pub fn winners(&self) -> Vec<Player> {
        let top = self.scores.iter().max().filter(|_| self.free_count == 0);
        (0..)
            .zip(&self.scores)
            .filter(|&(_, score)| Some(score) == top)
            .map(|(player, _)| player)
            .collect()
    }

    pub fn is_drawn(&self, line: Line) -> bool {
        self.grid.line_index(line).is_some_and(|index| self.drawn[index])
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    /// The lines still to be drawn, in the grid's index order.
    pub fn free_lines(&self) -> impl Iterator<Item = Line> {
        self.grid.lines().zip(&self.drawn).filter(|&(_, &drawn)| !drawn).map(|(line, _)| line)
    }

    pub fn sides_drawn(&self, square: Square) -> usize {
        square.sides().into_iter().filter(|&side| self.is_drawn(side)).count()
    }

    pub fn owner(&self, square: Square) -> Option<Player> {
        self.owners[self.grid.square_index(square)?]
    }

    /// Draws a line for the player to move, who moves again if it closes a box.
    pub fn play(&mut self, line: Line) -> Result<Move, MoveError> {
        if self.drawn[self.grid.line_index(line).ok_or(MoveError::OffBoard)?] {
            return Err(MoveError::AlreadyDrawn);
        }
        let claimed = self
            .grid
            .squares_beside(line)
            .map(|beside| beside.filter(|&square| self.sides_drawn(square) == 3));
        let played = Move { line, player: self.mover, claimed };
        self.mark(played, true);
        self.free_count -= 1;
        match played.claimed().count() {
            0 => self.mover = (self.mover + 1) % self.scores.len() as u8,
            boxes => self.scores[usize::from(self.mover)] += boxes as u32,
        }
        Ok(played)
    }

    /// Reverses `last`, which must be the latest move.
    pub(crate) fn take_back(&mut self, last: Move) {
        self.mark(last, false);
        self.free_count += 1;
        self.mover = last.player;
        self.scores[usize::from(last.player)] -= last.claimed().count() as u32;
    }

    fn mark(&mut self, played: Move, drawn: bool) {
        if let Some(index) = self.grid.line_index(played.line) {
            self.drawn[index] = drawn;
        }
        for index in played.claimed().filter_map(|square| self.grid.square_index(square)) {
            self.owners[index] = drawn.then_some(played.player);
        }
    }
}
