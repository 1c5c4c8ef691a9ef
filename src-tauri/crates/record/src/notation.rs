//! Board sizes and lists of moves, as people type and paste them.

use rules::{Game, Grid, Setup};

use crate::{LoadError, MoveFault, Record};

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

/// Reads a pasted position: the text of a save, or moves with an optional `WxH` before them.
/// Without a size, the moves are played on `grid`. Numbers between the moves are ignored.
pub fn parse_pasted(text: &str, grid: Grid) -> Result<Game, LoadError> {
    if text.contains('{') {
        return Ok(Record::from_bytes(text.as_bytes())?.game);
    }
    let spaced = text.replace(['–', '—'], "-");
    let joined = spaced.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut words = (joined.split(|c: char| !c.is_alphanumeric() && !"-×".contains(c)))
        .filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
        .skip_while(|word| word.eq_ignore_ascii_case("position"))
        .peekable();
    let size = words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    replay(Setup::two_players(size.map_or(Ok(grid), parse_grid)?), words)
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
