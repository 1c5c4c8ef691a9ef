//! Board sizes and lists of moves, as people type and paste them.

use rules::{Game, Grid, Line, Setup, Shape, Start};

use crate::reader::{Answers, Reading, list};
use crate::{LoadError, MoveFault, Record};

/// Reads `WxH`, which counts boxes, columns first.
pub fn parse_grid(text: &str) -> Result<Grid, LoadError> {
    let side = |text: &str| text.trim().parse().map_err(|_| LoadError::BoardSize);
    let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(LoadError::BoardSize)?;
    Ok(Grid::new(side(columns)?, side(rows)?)?)
}

/// Reads a built-in shape's name, such as `heart`, or a shape's rows, such as `010/111/010`.
pub fn parse_shape(text: &str) -> Result<Shape, LoadError> {
    let rows: Vec<&str> = text.split('/').map(str::trim).collect();
    Ok(Shape::named(text.trim()).map_or_else(|| Shape::from_rows(&rows), Ok)?)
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
/// `3x2 shape=110/111 players=3 first=2 swedish handicap=0/0/2 must-take misere`.
pub fn write_setup(setup: &Setup) -> String {
    let variant = setup.variant();
    let mut words = vec![setup.grid().to_string()];
    if !setup.shape().is_rectangle() {
        // Digits survive mail and chat, which make links and ellipses of # and dots.
        let rows = setup.shape().rows().join("/").replace('#', "1").replace('.', "0");
        words.push(format!("shape={rows}"));
    }
    words.extend((setup.players() != 2).then(|| format!("players={}", setup.players())));
    words.extend((setup.starter() != 0).then(|| format!("first={}", setup.starter() + 1)));
    words.extend(match Start::on(setup.shape(), &variant.drawn) {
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

/// Reads a line like [`write_game`]'s. It must have a size or a shape, and no words of its own.
pub fn parse_line(text: &str) -> Result<Game, LoadError> {
    Ok(list::parse_bare(text)?.record(&Answers::default())?.game)
}

/// Reads any text that the [reader](crate::reader) does. Without a size, the moves are played on
/// `grid`, which is also what blank text gives.
pub fn parse_pasted(text: &str, grid: Grid) -> Result<Record, LoadError> {
    parse_pasted_on(text, &grid.into())
}

/// The same, where moves without a size are played on any board.
pub fn parse_pasted_on(text: &str, board: &Shape) -> Result<Record, LoadError> {
    let answers = Answers { board: Some(board.clone()), ..Answers::default() };
    match Reading::of(text) {
        Err(LoadError::Empty) => list::List::default().record(&answers),
        reading => reading?.record(&answers),
    }
}

pub(crate) fn replay(
    setup: Setup,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<Game, LoadError> {
    let mut game = Game::new(setup);
    for (index, name) in names.enumerate() {
        let name = name.as_ref();
        let mut play = || -> Result<_, MoveFault> { Ok(game.play(name.parse()?)?) };
        play().map_err(|fault| LoadError::bad_move(index, name, fault))?;
    }
    Ok(game)
}
