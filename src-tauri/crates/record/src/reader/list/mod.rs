//! Lists of moves: a game as one line, and a forum's numbered list.
//!
//! `words` cuts the text up, `tokens` says what each piece is, and `message` tells the game from
//! the prose around it.

mod gap;
mod message;
mod rule;
mod suspects;
mod tokens;
mod words;

use rules::{Dot, Grid, Line, Shape, Start, Variant};

pub use self::message::{has_list, parse, parse_bare};
use self::rule::Rule;
use super::{Answers, Questions, usual_grid};
use crate::{Colour, LoadError, MoveFault, Record, Seat};

#[derive(Default)]
pub struct List {
    size: Option<Result<Grid, LoadError>>,
    rules: Vec<Rule>,
    /// As they were typed, and as they were understood.
    moves: Vec<(String, Result<Line, MoveFault>)>,
    /// The last number that stood before a move, as in `4.`
    label: Option<u32>,
}

impl List {
    pub fn questions(&self) -> Questions {
        let (size, has_moves) = (!self.has_board(), !self.moves.is_empty());
        let flip = has_moves && (size || self.label.is_some());
        Questions { size, flip, ..Questions::default() }
    }

    pub fn record(&self, answers: &Answers) -> Result<Record, LoadError> {
        let size = self.size.clone().transpose()?;
        let (mut shape, mut players, mut first) = (None, 2, 1);
        let mut variant = Variant::default();
        for rule in &self.rules {
            match rule {
                Rule::Shape(own) => shape = Some(own.clone()),
                Rule::Players(count) => players = *count,
                Rule::First(number) => first = *number,
                Rule::Handicap(boxes) => variant.handicap.clone_from(boxes),
                Rule::Drawn(lines) => variant.drawn.extend(lines),
                Rule::MustTake => variant.must_take = true,
                Rule::Misere => variant.misere = true,
                Rule::Start(_) => {}
            }
        }
        let shape = (shape.or(size.map(Shape::from)).or(answers.board.clone()))
            .unwrap_or_else(|| self.filled_grid().unwrap_or(usual_grid()).into());
        let grid = size.unwrap_or(shape.grid());
        let upright = |line: Line| if answers.flip { flipped(line, grid) } else { Some(line) };
        let drawn: Option<_> = variant.drawn.into_iter().map(upright).collect();
        variant.drawn = drawn.ok_or(LoadError::StartOffBoard)?;
        for start in [Start::Swedish, Start::Icelandic] {
            if self.rules.contains(&Rule::Start(start)) {
                variant.drawn.extend(start.lines_on(&shape, 0));
            }
        }
        let colours = Colour::ALL.get(..players).ok_or(LoadError::PlayerCount)?;
        let seats = colours.iter().copied().map(Seat::unnamed).collect();
        let starter = first.checked_sub(1).ok_or(LoadError::Starter)?;
        let plain = Record::new(grid, seats, starter)?.with_shape(shape)?;
        // Zeros too: `handicap=0 3` has lost its 3.
        if ![0, players].contains(&variant.handicap.len()) {
            return Err(LoadError::Handicap);
        }
        let mut record = plain.with_variant(variant)?;
        for (index, (name, line)) in self.moves.iter().enumerate() {
            (line.and_then(|line| upright(line).ok_or(MoveFault::OffBoard)))
                .and_then(|line| Ok(record.play(line)?))
                .map_err(|fault| LoadError::bad_move(index, name, fault))?;
        }
        Ok(record)
    }

    fn has_board(&self) -> bool {
        self.size.is_some() || self.rules.iter().any(|rule| matches!(rule, Rule::Shape(_)))
    }

    fn lines(&self) -> impl Iterator<Item = Result<Line, MoveFault>> {
        self.moves.iter().map(|&(_, line)| line)
    }

    /// Whether this is the same game as `earlier`, at the same move or a later one.
    fn continues(&self, earlier: &List) -> bool {
        (&self.size, &self.rules) == (&earlier.size, &earlier.rules)
            && self.lines().take(earlier.moves.len()).eq(earlier.lines())
    }

    /// The board of a finished game. A box or two in the corner are more likely an opening.
    fn filled_grid(&self) -> Option<Grid> {
        let ends = || self.lines().flatten().map(Line::end);
        let (columns, rows) = (ends().map(|it| it.column).max()?, ends().map(|it| it.row).max()?);
        let grid = Grid::new(columns.into(), rows.into()).ok()?;
        (grid.square_count() > 2 && grid.line_count() == self.moves.len()).then_some(grid)
    }
}

/// None if it is off the grid.
fn flipped(line: Line, grid: Grid) -> Option<Line> {
    let flip = |dot: Dot| Some(Dot { row: grid.rows().checked_sub(dot.row)?, ..dot });
    Line::between(flip(line.start())?, flip(line.end())?)
}
