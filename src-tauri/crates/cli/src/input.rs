use std::io::{self, BufRead, Read};

use anyhow::Result;
use record::{Character, notation};
use rules::{Game, Setup, Shape};
use serde::Deserialize;
use serde_json::Value;

/// The longest game takes a fifth of this.
pub const MAX_LINE_BYTES: u64 = 1 << 20;

/// A size, a built-in shape's name, or a shape's rows.
pub fn parse_board(text: &str) -> Result<Shape, String> {
    let is_one_row = text.len() > 2 && text.chars().all(|cell| "#.01".contains(cell));
    if is_one_row || text.contains('/') || Shape::named(text.trim()).is_some() {
        return notation::parse_shape(text).map_err(|error| error.to_string());
    }
    notation::parse_grid(text).map(Shape::from).map_err(|error| {
        format!("{error}; write columns, then rows, such as 5x5, or a shape, such as heart")
    })
}

/// A game's one-line text, cut after its first word, which may be any that [`parse_board`] reads.
pub fn parse_position(board: &str, rest: &str) -> Result<Game> {
    let shape = match parse_board(board) {
        Ok(shape) => shape,
        Err(_) if board.contains('=') => {
            return Ok(notation::parse_line(&format!("{board} {rest}"))?);
        }
        Err(cause) => return Err(anyhow::Error::msg(cause)),
    };
    let board = notation::write_setup(&Setup::two_players(shape.grid()).with_shape(shape));
    Ok(notation::parse_line(&format!("{board} {rest}"))?)
}

/// As [`parse_board`] reads it.
pub fn board_name(shape: &Shape) -> String {
    let built_in = Shape::built_in().iter().find(|(_, own)| own == shape);
    match built_in {
        _ if shape.is_rectangle() => shape.grid().to_string(),
        Some((name, _)) => (*name).into(),
        None => shape.rows().join("/"),
    }
}

/// A level's name, or a character's.
pub fn parse_level(name: &str) -> Result<Character, String> {
    let level = record::Level::deserialize(Value::from(name.to_lowercase()));
    level.map(Character::from).ok().or(Character::named(name)).ok_or_else(|| {
        "the levels are beginner, casual, careful, strong and expert, \
         and duck, fox and owl lie between them"
            .into()
    })
}

pub enum TextLine {
    Text(String),
    TooLong,
}

/// The next line from another program, in bounded memory. `None` at the end.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<TextLine>> {
    let mut bytes = Vec::new();
    let count = input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? as u64;
    if count > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(TextLine::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok((count > 0).then(|| TextLine::Text(text.trim_start_matches('\u{feff}').trim().into())))
}

/// Text from outside, made short and safe enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
