//! A game as it is kept: its record, and where and when it is filed.

use std::path::{Path, PathBuf};

use record::{LoadError, Record, Seat};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::Millis;
use crate::fingerprint::{fingerprint, mark};

/// Names a game for life, on every computer that a backup takes it to.
pub type GameKey = u64;

/// Names a game for life in commands and events, whose numbers are smaller.
pub type GameId = u32;

/// Keeps 53 bits, which any program that reads JSON can hold exactly.
pub fn key_from(bits: u64) -> GameKey {
    bits >> 11
}

#[derive(Clone, Debug)]
pub struct Game {
    pub filing: Filing,
    pub record: Record,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub filing: Filing,
    pub record: Result<Record, LoadError>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filing {
    pub key: GameKey,
    pub id: GameId,
    /// The key of the game that this one is a copy of, or else its own.
    pub origin: GameKey,
    pub place: Place,
    pub played_at: Millis,
    /// Orders the library. It is the date, unless a wrong clock would put a later game earlier.
    pub sequence: Millis,
    /// Shared by the games of a match.
    pub match_key: Option<GameKey>,
    pub source: Option<Source>,
    /// Rises with each write.
    pub revision: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// On the board, with nothing yet worth listing.
    Blank,
    Kept,
    Deleted,
    /// Only its key is left, so that no import brings it back.
    Erased,
}

/// The `.dab` file that a game was opened from or saved to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// Of the bytes that were last read or written.
    fingerprint: u64,
}

impl Source {
    pub fn new(path: &Path, bytes: &[u8]) -> Source {
        Source { path: path.to_owned(), fingerprint: fingerprint(bytes) }
    }

    /// False once the file is gone, or holds something else that Save must not replace unasked.
    pub fn is_unchanged(&self) -> bool {
        record::read_bytes(&self.path).is_ok_and(|bytes| fingerprint(&bytes) == self.fingerprint)
    }
}

impl StoredGame {
    pub fn readable(self) -> Result<Game, LoadError> {
        Ok(Game { filing: self.filing, record: self.record? })
    }
}

impl Place {
    /// A computer's opening line is not worth listing, but earlier games of a match are.
    pub fn of(record: &Record) -> Place {
        let (game, seats) = (record.game(), record.seats());
        let watched = seats.iter().all(|seat| seat.computer.is_some());
        let counts = |player| watched || seats[usize::from(player)].computer.is_none();
        let has_begun = game.moves().iter().any(|played| counts(played.player()));
        if has_begun || game.undone().len() > 0 || round(record) > 0 {
            Place::Kept
        } else {
            Place::Blank
        }
    }
}

/// Whether `longer` is the same game as `shorter`, at the same move or a later one.
pub fn continues(longer: &Record, shorter: &Record) -> bool {
    longer.game().moves().starts_with(shorter.game().moves()) && opening(longer) == opening(shorter)
}

/// Whether every move of `other` is in `record`, if only as one to redo.
pub(crate) fn holds(record: &Record, other: &Record) -> bool {
    let game = record.game();
    let mut lines = game.moves().iter().map(|played| played.line()).chain(game.undone());
    other.game().moves().iter().all(|played| lines.next() == Some(played.line()))
}

/// How many games of its match came before it.
pub(crate) fn round(record: &Record) -> usize {
    record.series().map_or(0, |series| series.results.len())
}

/// The same for games that have the same players and rules. It is stored, so its text is fixed.
pub(crate) fn opening(record: &Record) -> i64 {
    let (setup, series) = (record.game().setup(), record.series());
    let (shape, variant) = (setup.shape(), setup.variant());
    let board =
        if shape.is_rectangle() { shape.grid().to_string() } else { shape.rows().join("/") };
    let seat =
        |(player, seat): (u8, &Seat)| json!([seat.name, record.character(player), seat.profile]);
    let seats: Vec<_> = (0..).zip(record.seats()).map(seat).collect();
    let drawn: Vec<String> = variant.drawn.iter().map(ToString::to_string).collect();
    // Such head starts change from one game of a match to the next.
    let handicap = (!record.is_evened()).then_some(&variant.handicap);
    let rules = json!([drawn, handicap, variant.must_take, variant.misere, record.clock()]);
    let series = series.map(|series| json!([series.best_of, series.results]));
    mark(&json!([board, seats, setup.starter(), rules, series]).to_string())
}
