//! Board sizes and lists of moves, as people type and paste them.

use rules::{Game, Grid, Line, Setup, Start};

use crate::{LoadError, MoveFault, Record, pasted};

/// Reads `WxH`, which counts boxes, columns first.
pub fn parse_grid(text: &str) -> Result<Grid, LoadError> {
    let side = |text: &str| text.trim().parse().map_err(|_| LoadError::BoardSize);
    let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(LoadError::BoardSize)?;
    Ok(Grid::new(side(columns)?, side(rows)?)?)
}

/// Plays moves, separated by spaces or commas, on an empty two-player board.
pub fn parse_game(grid: Grid, moves: &str) -> Result<Game, LoadError> {
    parse_moves(Setup::two_players(grid), moves)
}

/// Plays moves, separated by spaces or commas.
pub fn parse_moves(setup: Setup, moves: &str) -> Result<Game, LoadError> {
    let names =
        moves.split(|c: char| c.is_whitespace() || c == ',').filter(|name| !name.is_empty());
    replay(setup, names)
}

/// A game as one line: its set-up as [`write_setup`] gives it, then its moves.
pub fn write_game(game: &Game) -> String {
    let moves = game.moves().iter().map(|played| format!(" {}", played.line()));
    std::iter::once(write_setup(game.setup())).chain(moves).collect()
}

/// The size, and then whatever is not as usual:
/// `3x2 players=3 first=2 swedish handicap=0/0/2 must-take misere`.
pub fn write_setup(setup: &Setup) -> String {
    let variant = setup.variant();
    let mut words = vec![setup.grid().to_string()];
    words.extend((setup.players() != 2).then(|| format!("players={}", setup.players())));
    words.extend((setup.starter() != 0).then(|| format!("first={}", setup.starter() + 1)));
    words.extend(match Start::of(setup.grid(), &variant.drawn) {
        Start::Empty => None,
        Start::Swedish => Some("swedish".into()),
        Start::Icelandic => Some("icelandic".into()),
        Start::Random => {
            let names: Vec<String> = variant.drawn.iter().map(Line::to_string).collect();
            Some(format!("drawn={}", names.join("+")))
        }
    });
    let handicap: Vec<String> = variant.handicap.iter().map(u32::to_string).collect();
    words.extend((!handicap.is_empty()).then(|| format!("handicap={}", handicap.join("/"))));
    words.extend(variant.must_take.then(|| "must-take".into()));
    words.extend(variant.misere.then(|| "misere".into()));
    words.join(" ")
}

/// Reads the text of a save, or a line from [`write_game`] however it was retyped. Without a size,
/// the moves are played on `grid`. Numbers between the moves are ignored.
pub fn parse_pasted(text: &str, grid: Grid) -> Result<Record, LoadError> {
    if text.contains('{') { Record::from_bytes(text.as_bytes()) } else { pasted::read(text, grid) }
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
