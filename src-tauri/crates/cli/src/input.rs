use std::io::{self, BufRead, Read};
use std::path::Path;

use anyhow::{Context, Result};
use record::{Character, Record};
use rules::Grid;
use serde::Deserialize;
use serde_json::Value;

/// The longest game takes a fifth of this.
pub const MAX_LINE_BYTES: u64 = 1 << 20;

pub fn open(path: &Path) -> Result<Record> {
    let read = || -> Result<Record> { Ok(Record::from_bytes(&record::read_bytes(path)?)?) };
    read().with_context(|| format!("can't open {}", path.display()))
}

pub fn parse_grid(text: &str) -> Result<Grid, String> {
    record::notation::parse_grid(text)
        .map_err(|error| format!("{error}; write columns, then rows, such as 5x5"))
}

/// A level's name, or a character's.
pub fn parse_level(name: &str) -> Result<Character, String> {
    let level = record::Level::deserialize(Value::from(name.to_lowercase()));
    level.map(Character::from).ok().or(Character::named(name)).ok_or_else(|| {
        "the levels are beginner, casual, careful, strong and expert, \
         and duck, fox and owl lie between them".into()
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
