//! Board sizes and lists of moves, as people type and paste them.

use rules::{Game, Grid, Setup};

use crate::{Colour, LoadError, MoveFault, Record, Seat};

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

/// A game as one line: `3x2 a1-b1 b1-b2`. After the size come `players=3` if there are more than
/// two, and `first=2` unless the first of them started.
pub fn write_game(game: &Game) -> String {
    let setup = game.setup();
    let mut words = vec![setup.grid().to_string()];
    words.extend((setup.players() != 2).then(|| format!("players={}", setup.players())));
    words.extend((setup.starter() != 0).then(|| format!("first={}", setup.starter() + 1)));
    words.extend(game.moves().iter().map(|played| played.line().to_string()));
    words.join(" ")
}

/// Reads the text of a save, or a line from [`write_game`] however it was retyped. Without a size,
/// the moves are played on `grid`. Numbers between the moves are ignored.
pub fn parse_pasted(text: &str, grid: Grid) -> Result<Record, LoadError> {
    if text.contains('{') {
        return Record::from_bytes(text.as_bytes());
    }
    let mut text = text.to_lowercase().replace(['–', '—', '−'], "-").replace('×', "x");
    for joint in ["-", "="] {
        text = text.split(joint).map(str::trim).collect::<Vec<_>>().join(joint);
    }
    let text = text.replacen(" x ", "x", 1);
    let mut words = (text.split(|c: char| !c.is_alphanumeric() && !"-=".contains(c)))
        .filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
        .skip_while(|&word| word == "position")
        .peekable();
    let size = words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let mut number = |key: &str| {
        Some(words.next_if(|word| word.starts_with(key))?[key.len()..].parse::<u8>().ok())
    };
    let players = number("players=").unwrap_or(Some(2)).ok_or(LoadError::PlayerCount)?;
    let starter = number("first=").unwrap_or(Some(1)).and_then(|first| first.checked_sub(1));

    let seats = Colour::ALL.into_iter().take(players.into()).map(Seat::unnamed).collect();
    let mut record =
        Record::new(size.map_or(Ok(grid), parse_grid)?, seats, starter.ok_or(LoadError::Starter)?)?;
    record.game = replay(record.game.setup().clone(), words)?;
    Ok(record)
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
