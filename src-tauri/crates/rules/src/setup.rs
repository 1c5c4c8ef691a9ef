use std::ops::RangeInclusive;

use crate::Grid;

/// A seat, numbered from 0 in playing order.
pub type Player = u8;

/// What is agreed before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    grid: Grid,
    players: u8,
    starter: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a game has 2 to 4 players")]
    PlayerCount,
    #[error("the starter is not one of the players")]
    Starter,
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
        Ok(Setup { grid, players, starter })
    }

    /// Two players, and the first starts.
    pub fn two_players(grid: Grid) -> Setup {
        Setup { grid, players: 2, starter: 0 }
    }

    /// The same game, started by the next player.
    pub fn rematch(&self) -> Setup {
        Setup { starter: (self.starter + 1) % self.players, ..self.clone() }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn players(&self) -> u8 {
        self.players
    }

    pub fn starter(&self) -> Player {
        self.starter
    }
}
