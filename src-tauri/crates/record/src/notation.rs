//! Board sizes and lists of moves, as typed on a command line.

use rules::{Game, Grid, Setup};

use crate::{LoadError, MoveFault};

/// Reads `WxH`, which counts boxes, columns first.
pub fn parse_grid(text: &str) -> Result<Grid, LoadError> {
    let side = |text: &str| text.trim().parse().map_err(|_| LoadError::BoardSize);
    let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(LoadError::BoardSize)?;
    Ok(Grid::new(side(columns)?, side(rows)?)?)
}

/// Plays moves, separated by spaces or commas, on an empty two-player board.
pub fn parse_game(grid: Grid, moves: &str) -> Result<Game, LoadError> {
    let names =
        moves.split(|c: char| c.is_whitespace() || c == ',').filter(|name| !name.is_empty());
    replay(Setup::two_players(grid), names)
}

pub(crate) fn replay(
    setup: Setup,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<Game, LoadError> {
    let mut game = Game::new(setup);
    for (number, name) in (1..).zip(names) {
        let name = name.as_ref();
        let mut play = || -> Result<_, MoveFault> { Ok(game.play(name.parse()?)?) };
        play().map_err(|fault| LoadError::Move {
            number,
            text: name.chars().take(24).collect(),
            fault,
        })?;
    }
    Ok(game)
}
