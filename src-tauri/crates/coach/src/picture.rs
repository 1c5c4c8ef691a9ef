//! Lesson positions, drawn in text.
//!
//! ```text
//! +---+ ? +     Y and C are boxes taken by the learner ("you") and the computer.
//! | Y | *       ? highlights a free line. A box is marked by * (look), T (take), G or X (give, avoid).
//! +===+---+     = or ! is the line that the computer has just drawn.
//! ```

use rules::{Direction, Game, Grid, Line, Player, Setup, Square};

use crate::Mark;

pub struct Picture<'a> {
    rows: &'a [&'a str],
    grid: Grid,
}

impl<'a> Picture<'a> {
    pub fn new(rows: &'a [&'a str]) -> Option<Picture<'a>> {
        let grid = Grid::new(rows.first()?.len() as u32 / 4, rows.len() as u32 / 2).ok()?;
        Some(Picture { rows, grid })
    }

    pub fn highlighted_lines(&self) -> Vec<Line> {
        self.grid.lines().filter(|&line| self.on_line(line) == b'?').collect()
    }

    pub fn highlighted_boxes(&self) -> Vec<Square> {
        self.grid.squares().filter(|&square| self.mark_of(square).is_some()).collect()
    }

    pub fn mark(&self) -> Mark {
        self.grid.squares().find_map(|square| self.mark_of(square)).unwrap_or(Mark::Look)
    }

    pub fn last_line(&self) -> Option<Line> {
        self.grid.lines().find(|&line| b"=!".contains(&self.on_line(line)))
    }

    /// A game that reaches the picture with player 0 to move, found by taking its lines back.
    pub fn game(&self) -> Option<Game> {
        let mut drawn: Vec<Line> =
            self.grid.lines().filter(|&line| b"-|=!".contains(&self.on_line(line))).collect();
        drawn.sort_by_key(|&line| Some(line) != self.last_line());
        let (mut mover, mut taken_back): (Player, Vec<Line>) = (0, Vec::new());
        while !drawn.is_empty() {
            let owners = |line: Line| -> Vec<Player> {
                let beside = self.grid.squares_beside(line).into_iter().flatten();
                let whole = beside.filter(|it| it.sides().iter().all(|side| drawn.contains(side)));
                whole.map(|square| Player::from(self.in_box(square) == b'C')).collect()
            };
            let capture = drawn.iter().position(|&line| owners(line) == [mover]);
            let index =
                capture.or_else(|| drawn.iter().position(|&line| owners(line).is_empty()))?;
            mover ^= Player::from(capture.is_none());
            taken_back.push(drawn.remove(index));
        }
        let mut game = Game::new(Setup::new(self.grid, 2, mover).ok()?);
        taken_back.iter().rev().try_for_each(|&line| game.play(line).map(drop)).ok()?;
        Some(game)
    }

    fn mark_of(&self, square: Square) -> Option<Mark> {
        match self.in_box(square) {
            b'*' => Some(Mark::Look),
            b'T' => Some(Mark::Take),
            b'G' => Some(Mark::Give),
            b'X' => Some(Mark::Avoid),
            _ => None,
        }
    }

    fn on_line(&self, line: Line) -> u8 {
        let (column, row) =
            (4 * usize::from(line.start().column), 2 * usize::from(line.start().row));
        match line.direction() {
            Direction::Across => self.at(column + 2, row),
            Direction::Down => self.at(column, row + 1),
        }
    }

    fn in_box(&self, square: Square) -> u8 {
        self.at(4 * usize::from(square.column) + 2, 2 * usize::from(square.row) + 1)
    }

    fn at(&self, column: usize, row: usize) -> u8 {
        self.rows[row].as_bytes().get(column).copied().unwrap_or(b' ')
    }
}
