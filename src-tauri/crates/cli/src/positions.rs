//! Many positions, one a line.

use std::io;
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, bail};
use rules::{Position, Shape};
use serde::Deserialize;

use crate::game_file::{self, ReadingOptions};
use crate::input::{self, MAX_LINE_BYTES, TextLine};

/// As the engine's test data has them.
#[derive(Deserialize)]
struct Case {
    boxes: String,
    #[serde(default)]
    moves: String,
}

/// With their numbers from 1, and without blank lines and comments. Stdin is read as it comes, so
/// that another program can wait for each answer.
pub fn lines(path: &Path) -> Result<impl Iterator<Item = (usize, io::Result<TextLine>)> + use<>> {
    let lines: Box<dyn Iterator<Item = io::Result<TextLine>>> = if game_file::is_stdin(path) {
        Box::new(iter::from_fn(|| input::read_line(&mut io::stdin().lock()).transpose()))
    } else {
        let text = game_file::read_text(path).with_context(|| game_file::cannot_open(path))?;
        let lines = text.lines().map(|line| Ok(TextLine::Text(line.trim().into())));
        Box::new(lines.collect::<Vec<_>>().into_iter())
    };
    let is_remark = |text: &str| text.is_empty() || text.starts_with('#');
    Ok((1..)
        .zip(lines)
        .filter(move |(_, line)| !matches!(line, Ok(TextLine::Text(it)) if is_remark(it))))
}

pub fn read(line: TextLine, reading: &ReadingOptions, board: Option<&Shape>) -> Result<Position> {
    let TextLine::Text(text) = line else { bail!("a line has at most {MAX_LINE_BYTES} bytes") };
    let game = match serde_json::from_str::<Case>(&text) {
        Ok(Case { boxes, moves }) => input::parse_position(&boxes, &moves)?,
        Err(_) => reading.read(&text, board)?.game().clone(),
    };
    Ok(game.position().clone())
}
