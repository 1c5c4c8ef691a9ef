//! The one reader of games as players have them, which docs/formats.md describes.
//!
//! It tells the formats apart by their content. Text is read as it was meant or refused, and what
//! it leaves open is for the caller to ask.
//!
//! ```
//! use record::notation::write_game;
//! use record::reader::{Answers, Reading};
//!
//! let reading = Reading::of("> Your move!\n> 1. a1-b1 2. a2-a3")?;
//! let mut answers = Answers::default();
//! answers.flip = reading.questions().flip;
//! assert_eq!(write_game(reading.record(&answers)?.game()), "5x5 a6-b6 a4-a5");
//! # Ok::<(), record::LoadError>(())
//! ```

mod ccgc;
mod diagram;
mod json;
pub(crate) mod list;
mod little_golem;
mod mail;

use encoding_rs::{GB18030, WINDOWS_1252};
use rules::{Grid, Line, Player, Shape};

use self::diagram::Diagram;
use self::list::List;
use crate::{Colour, LoadError, MAX_FILE_BYTES, MoveFault, Record, Seat, text};

/// A text whose format is known.
pub struct Reading(Content);

enum Content {
    Whole(Record),
    Save(Record, String),
    List(List),
    Diagram(Diagram),
}

/// What a text leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[non_exhaustive]
pub struct Questions {
    /// It is a list of moves with no size.
    pub size: bool,
    /// It is written like a forum's list, so its rows may count from the bottom.
    pub flip: bool,
    /// It is a diagram that does not say whose turn it is.
    pub turn: bool,
    /// What a diagram calls each of its players. A name may be empty.
    pub players: Vec<String>,
}

/// Each is used only by the formats that it is about.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Answers {
    /// For a list with no size. Without it, that is the board that the moves fill, or else 5x5.
    pub board: Option<Shape>,
    /// The rows of a list count from the bottom.
    pub flip: bool,
    /// Who is to move in a diagram, whatever it says itself.
    pub turn: Option<Player>,
}

/// The text of a file.
pub fn decode(bytes: &[u8]) -> Result<String, LoadError> {
    // What is not Unicode comes from Windows, and a CCGC record from a Chinese one.
    text::decode(bytes).or_else(|lossy| match lossy {
        _ if ccgc::is_one(&lossy) => Ok(GB18030.decode(bytes).0.into_owned()),
        _ if json::is_there(&lossy) => Record::from_bytes(bytes).map(|_| lossy),
        _ => Ok(WINDOWS_1252.decode(bytes).0.into_owned()),
    })
}

impl Reading {
    pub fn of(text: &str) -> Result<Reading, LoadError> {
        if text.len() > MAX_FILE_BYTES as usize {
            return Err(LoadError::TooLong { megabytes: MAX_FILE_BYTES >> 20 });
        }
        if text.trim().is_empty() {
            return Err(LoadError::Empty);
        }
        // No text has these, but a picture or an archive does.
        if text.trim_end_matches('\0').contains('\0') && !json::is_there(text) {
            return Err(LoadError::Foreign);
        }
        let text = mail::unquote(text);
        let content = if json::is_there(&text) {
            read_json(json::mend(&text)?)?
        } else if let Some(record) = little_golem::read(&text)? {
            Content::Whole(record)
        } else if let Some(diagram) = Diagram::find(&text)? {
            diagram.history()?.map_or(Content::Diagram(diagram), Content::Whole)
        } else {
            Content::List(list::parse(&text)?)
        };
        Ok(Reading(content))
    }

    pub fn questions(&self) -> Questions {
        match &self.0 {
            Content::Whole(_) | Content::Save(..) => Questions::default(),
            Content::List(list) => list.questions(),
            Content::Diagram(diagram) => diagram.questions(),
        }
    }

    /// The text of a `.dab` file without what mail has added. It may hold more than the game.
    pub fn save(&self) -> Option<&str> {
        if let Content::Save(_, text) = &self.0 { Some(text) } else { None }
    }

    /// The game. That of a diagram is practice, with [made-up moves](rules::Game::reaching).
    pub fn record(&self, answers: &Answers) -> Result<Record, LoadError> {
        match &self.0 {
            Content::Whole(record) | Content::Save(record, _) => Ok(record.clone()),
            Content::List(list) => list.record(answers),
            Content::Diagram(diagram) => diagram.record(answers.turn),
        }
    }
}

impl Questions {
    pub fn any(&self) -> bool {
        self.size || self.flip || self.turn
    }
}

fn read_json(text: String) -> Result<Content, LoadError> {
    match Record::from_bytes(text.as_bytes()) {
        Err(LoadError::Foreign) if ccgc::is_one(&text) => ccgc::read(&text).map(Content::Whole),
        record => Ok(Content::Save(record?, text)),
    }
}

/// The board of serious play.
fn usual_grid() -> Grid {
    Grid::new(5, 5).expect("5x5 is a board")
}

fn seat(name: &str, colour: Colour) -> Seat {
    Seat { name: name.trim().into(), ..Seat::unnamed(colour) }
}

/// For the records that say who drew each line. None is a line off every board.
fn play_as(record: &mut Record, player: Player, line: Option<Line>) -> Result<(), MoveFault> {
    if record.game.position().turn().is_some_and(|turn| turn != player) {
        return Err(MoveFault::OutOfTurn);
    }
    record.play(line.ok_or(MoveFault::OffBoard)?)?;
    Ok(())
}
