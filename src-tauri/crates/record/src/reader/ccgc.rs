//! Records of the Chinese computer games championship: `{"game": [{"piece": "r(a2,h)"}]}`.

use rules::{Dot, Line, Player};
use serde_json::Value;

use super::{mail, play_as, seat, usual_grid};
use crate::{Colour, LoadError, MoveFault, Record, format};

pub fn is_one(json: &str) -> bool {
    json.contains("\"piece\"") || json.contains("\"RScore\"")
}

pub fn read(json: &str) -> Result<Record, LoadError> {
    let fields: Value = serde_json::from_str(json).map_err(|error| format::damage(&error))?;
    let name = |key| fields[key].as_str().unwrap_or_default();
    let seats = vec![seat(name("R"), Colour::Orange), seat(name("B"), Colour::Blue)];
    let mut record = Record::new(usual_grid(), seats, 0)?;
    let entries = fields["game"].as_array().ok_or(LoadError::Field { field: "game".into() })?;
    for (index, entry) in entries.iter().enumerate() {
        let piece = entry["piece"].as_str().map_or_else(|| entry.to_string(), str::to_owned);
        (parse_piece(&piece).ok_or(MoveFault::NotALine))
            .and_then(|(player, line)| play_as(&mut record, player, line))
            .map_err(|fault| LoadError::bad_move(index, &piece, fault))?;
    }
    // A game that was given up may be scored in any way.
    let end = record.game().position();
    let differs = |(key, &score): (&str, &u32)| {
        fields[key].as_u64().is_some_and(|given| given != u64::from(score))
    };
    if end.turn().is_none() && ["RScore", "BScore"].into_iter().zip(end.scores()).any(differs) {
        return Err(LoadError::Scores);
    }
    Ok(record)
}

/// Rows count from the bottom, and `v` goes up.
fn parse_piece(text: &str) -> Option<(Player, Option<Line>)> {
    let text = mail::fold(text).replace(char::is_whitespace, "");
    let &[colour, b'(', column @ b'a'..=b'z', row @ b'0'..=b'9', b',', way @ (b'h' | b'v'), b')'] =
        text.as_bytes()
    else {
        return None;
    };
    let player = b"rb".iter().position(|&own| own == colour)? as Player;
    let dot = |right: u8, up: u8| {
        let row = (usual_grid().rows() + 1).checked_sub(row - b'0' + up)?;
        Some(Dot { column: column - b'a' + right, row })
    };
    let end = if way == b'h' { dot(1, 0) } else { dot(0, 1) };
    Some((player, dot(0, 0).zip(end).and_then(|(start, end)| Line::between(start, end))))
}
