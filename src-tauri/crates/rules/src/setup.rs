use std::ops::RangeInclusive;

use crate::{Grid, Shape, Variant};

/// A seat, numbered from 0 in playing order.
pub type Player = u8;

/// What is agreed before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    shape: Shape,
    players: u8,
    starter: Player,
    variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a game has 2 to 4 players")]
    PlayerCount,
    #[error("the starter is not one of the players")]
    Starter,
    #[error("a line drawn at the start is off the board")]
    StartOffBoard,
    #[error("the lines drawn at the start close a box")]
    StartClosesBox,
    #[error("a handicap is one number for each player, of at most the boxes on the board")]
    Handicap,
}

impl Setup {
    pub const PLAYERS: RangeInclusive<u8> = 2..=4;

    pub fn new(grid: Grid, players: usize, starter: Player) -> Result<Setup, SetupError> {
        let players = u8::try_from(players)
            .ok()
            .filter(|count| Setup::PLAYERS.contains(count))
            .ok_or(SetupError::PlayerCount)?;
        if starter >= players {
            return Err(SetupError::Starter);
        }
        Ok(Setup { shape: grid.into(), players, starter, variant: Variant::default() })
    }

    /// Two players, and the first starts.
    pub fn two_players(grid: Grid) -> Setup {
        Setup { shape: grid.into(), players: 2, starter: 0, variant: Variant::default() }
    }

    /// The same players on another board, under the plain rules.
    pub fn with_shape(self, shape: Shape) -> Setup {
        Setup { shape, variant: Variant::default(), ..self }
    }

    /// The same table under other rules. The lines are put in the grid's order, once each.
    pub fn with_variant(self, mut variant: Variant) -> Result<Setup, SetupError> {
        let (shape, grid) = (&self.shape, self.grid());
        if variant.drawn.iter().any(|&line| !shape.has_line(line)) {
            return Err(SetupError::StartOffBoard);
        }
        variant.drawn.sort_by_key(|&line| grid.line_index(line));
        variant.drawn.dedup();
        let is_drawn = |side| {
            let index = grid.line_index(side);
            variant.drawn.binary_search_by_key(&index, |&line| grid.line_index(line)).is_ok()
        };
        if !variant.drawn.is_empty()
            && shape.squares().any(|square| square.sides().into_iter().all(is_drawn))
        {
            return Err(SetupError::StartClosesBox);
        }
        if variant.handicap.iter().all(|&boxes| boxes == 0) {
            variant.handicap.clear();
        } else if variant.handicap.len() != usize::from(self.players)
            || variant.handicap.iter().any(|&boxes| boxes as usize > shape.square_count())
        {
            return Err(SetupError::Handicap);
        }
        Ok(Setup { variant, ..self })
    }

    /// The same game, started by the next player.
    pub fn rematch(&self) -> Setup {
        Setup { starter: (self.starter + 1) % self.players, ..self.clone() }
    }

    pub fn grid(&self) -> Grid {
        self.shape.grid()
    }

    /// The boxes of the grid that the board has.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn players(&self) -> u8 {
        self.players
    }

    pub fn starter(&self) -> Player {
        self.starter
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }
}
