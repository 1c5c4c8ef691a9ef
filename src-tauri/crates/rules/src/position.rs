use crate::{Grid, Line, Player, Setup, Shape, Square};

/// The lines drawn, the boxes taken, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    shape: Shape,
    drawn: Vec<bool>,
    owners: Vec<Option<Player>>,
    scores: Vec<u32>,
    mover: Player,
    free_count: usize,
    boxes_left: u32,
    /// How many boxes have three sides.
    on_offer: u32,
    must_take: bool,
    misere: bool,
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
    #[error("a box is there to be taken, and must be")]
    MustTake,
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
        let (shape, grid, variant) = (setup.shape(), setup.grid(), setup.variant());
        let mut scores = variant.handicap.clone();
        scores.resize(usize::from(setup.players()), 0);
        let mut position = Position {
            shape: shape.clone(),
            drawn: vec![false; grid.line_count()],
            owners: vec![None; grid.square_count()],
            scores,
            mover: setup.starter(),
            free_count: shape.line_count(),
            boxes_left: shape.square_count() as u32,
            on_offer: 0,
            must_take: variant.must_take,
            misere: variant.misere,
        };
        for &line in &variant.drawn {
            position.mark(Move { line, player: setup.starter(), claimed: [None; 2] }, true);
        }
        position
    }

    pub fn grid(&self) -> Grid {
        self.shape.grid()
    }

    /// The boxes of the grid that the board has.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// For each player, the boxes taken and any handicap.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// The player to move; `None` once every line is drawn.
    pub fn turn(&self) -> Option<Player> {
        (self.free_count > 0).then_some(self.mover)
    }

    /// The boxes that nobody has taken yet.
    pub fn boxes_left(&self) -> u32 {
        self.boxes_left
    }

    /// Whether a box on offer has to be taken.
    pub fn must_take(&self) -> bool {
        self.must_take
    }

    /// Whether the lowest score wins.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    /// Whether every player's final place is certain, however the rest is played.
    pub fn is_decided(&self) -> bool {
        let mut ranked = self.scores.clone();
        ranked.sort_unstable();
        ranked.windows(2).all(|pair| pair[1] - pair[0] > self.boxes_left)
    }

    /// Everyone with the best score at the end; empty until then.
    pub fn winners(&self) -> Vec<Player> {
        let best = if self.misere { self.scores.iter().min() } else { self.scores.iter().max() };
        let top = best.filter(|_| self.free_count == 0);
        (0..)
            .zip(&self.scores)
            .filter(|&(_, score)| Some(score) == top)
            .map(|(player, _)| player)
            .collect()
    }

    pub fn is_drawn(&self, line: Line) -> bool {
        self.grid().line_index(line).is_some_and(|index| self.drawn[index])
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    /// The lines still to be drawn, in the grid's index order.
    pub fn free_lines(&self) -> impl Iterator<Item = Line> {
        let undrawn = self.grid().lines().zip(&self.drawn).filter(|&(_, &drawn)| !drawn);
        undrawn
            .map(|(line, _)| line)
            .filter(|&line| self.shape.is_rectangle() || self.shape.has_line(line))
    }

    /// The free lines that the rules allow now.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> {
        self.free_lines()
            .filter(|&line| !self.has_to_take() || self.offered_beside(line) != [None; 2])
    }

    /// 0 for a hole in the shape, whose sides are only those of the boxes around it.
    pub fn sides_drawn(&self, square: Square) -> usize {
        if !self.shape.is_rectangle() && !self.shape.contains(square) {
            return 0;
        }
        square.sides().into_iter().filter(|&side| self.is_drawn(side)).count()
    }

    pub fn owner(&self, square: Square) -> Option<Player> {
        self.owners[self.grid().square_index(square)?]
    }

    /// Draws a line for the player to move, who moves again if it closes a box.
    pub fn play(&mut self, line: Line) -> Result<Move, MoveError> {
        if !self.shape.has_line(line) {
            return Err(MoveError::OffBoard);
        }
        if self.is_drawn(line) {
            return Err(MoveError::AlreadyDrawn);
        }
        let claimed = self.offered_beside(line);
        if self.has_to_take() && claimed == [None; 2] {
            return Err(MoveError::MustTake);
        }
        let played = Move { line, player: self.mover, claimed };
        self.mark(played, true);
        match played.claimed().count() {
            0 => self.mover = (self.mover + 1) % self.scores.len() as u8,
            boxes => self.scores[usize::from(self.mover)] += boxes as u32,
        }
        Ok(played)
    }

    /// Reverses `last`, which must be the latest move.
    pub(crate) fn take_back(&mut self, last: Move) {
        self.mark(last, false);
        self.mover = last.player;
        self.scores[usize::from(last.player)] -= last.claimed().count() as u32;
    }

    fn has_to_take(&self) -> bool {
        self.must_take && self.on_offer > 0
    }

    /// The boxes with three sides on either side of a line.
    fn offered_beside(&self, line: Line) -> [Option<Square>; 2] {
        let beside = self.grid().squares_beside(line);
        beside.map(|square| square.filter(|&square| self.sides_drawn(square) == 3))
    }

    fn mark(&mut self, played: Move, drawn: bool) {
        let three_sided =
            |position: &Position| position.offered_beside(played.line).iter().flatten().count();
        self.on_offer -= three_sided(self) as u32;
        if let Some(index) = self.grid().line_index(played.line) {
            self.drawn[index] = drawn;
        }
        self.on_offer += three_sided(self) as u32;
        let boxes = played.claimed().count() as u32;
        (self.free_count, self.boxes_left) = match drawn {
            true => (self.free_count - 1, self.boxes_left - boxes),
            false => (self.free_count + 1, self.boxes_left + boxes),
        };
        let grid = self.grid();
        for index in played.claimed().filter_map(|square| grid.square_index(square)) {
            self.owners[index] = drawn.then_some(played.player);
        }
    }
}
