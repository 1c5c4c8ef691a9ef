use std::io;

use rules::{
    Dot, MoveError, ParseLineError, ReachError, SetupError, ShapeError, SizeError, Square,
};
use serde::Serialize;

use crate::{MAX_FILE_BYTES, MAX_NAME_LENGTH};

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum FileError {
    #[error("the file or its folder does not exist")]
    NotFound,
    #[error("permission to use the file or its folder was denied")]
    Denied,
    #[error("the file or its folder is read-only")]
    ReadOnly,
    #[error("the disk is full")]
    DiskFull,
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("it is larger than the {megabytes} MB that a saved game may be")]
    TooLarge { megabytes: u32 },
    #[error("{detail}")]
    Other { detail: String },
}

/// Why a save or a set-up is not a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum LoadError {
    #[error("the file is empty")]
    Empty,
    #[error("it is not a Dots and Boxes game")]
    Foreign,
    #[error("it was saved by a newer Dots and Boxes (format version {version})")]
    Newer { version: u32 },
    #[error("it is damaged: its text is neither UTF-8 nor UTF-16")]
    Encoding,
    #[error("it is damaged: it ends too early")]
    CutShort,
    #[error("it is damaged at line {line}, column {column}")]
    Syntax { line: u32, column: u32 },
    #[error("it is damaged: \"{field}\" is missing or has the wrong kind of value")]
    Field { field: String },
    #[error("{}", SizeError)]
    BoardSize,
    #[error("{}", ShapeError::Picture)]
    Shape,
    #[error("the shape is not of the board's size")]
    ShapeSize,
    #[error("{}", SetupError::PlayerCount)]
    PlayerCount,
    #[error("{}", SetupError::Starter)]
    Starter,
    #[error("{}", SetupError::StartOffBoard)]
    StartOffBoard,
    #[error("{}", SetupError::StartClosesBox)]
    StartClosesBox,
    #[error("{}", SetupError::Handicap)]
    Handicap,
    /// `player` counts from 1.
    #[error("the name of player {player} is longer than {limit} characters")]
    NameTooLong { player: u32, limit: u32 },
    #[error("two players have the same colour")]
    SharedColour,
    /// `number` counts from 1, and runs on through the moves taken back.
    #[error("move {number} ({text:?}) can't be played: {fault}")]
    Move { number: u32, text: String, fault: MoveFault },
    #[error("it is longer than the {megabytes} MB that a game's text may be")]
    TooLong { megabytes: u32 },
    #[error("it holds more than one game or position")]
    SeveralGames,
    #[error("moves are missing before number {number}")]
    MissingMoves { number: u32 },
    #[error("{text:?} may or may not belong to the game: move it there, or take it out")]
    Stray { text: String },
    #[error("{text:?} is not clear as a size: give one, in boxes, such as 3x2")]
    UnclearSize { text: String },
    #[error("the score that it gives is not the one on its board")]
    Scores,
    /// `line` counts the lines of the text, from 1.
    #[error("the diagram is out of shape at line {line}; it may have lost spaces or rows")]
    Diagram { line: u32 },
    /// `text` is the box's top left dot.
    #[error("the box at {text} is closed, but has no owner")]
    Unowned { text: String },
    #[error("the box at {text} has an owner, but is not closed")]
    NotClosed { text: String },
    #[error("{}", ReachError::GaveUp)]
    Unreachable,
    /// [`Answers::turn`](crate::reader::Answers::turn) is needed.
    #[error("the diagram does not say whose turn it is")]
    WhoseTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum MoveFault {
    #[error("{}", ParseLineError::Syntax)]
    NotALine,
    #[error("{}", ParseLineError::NotAdjacent)]
    NotAdjacent,
    #[error("{}", MoveError::OffBoard)]
    OffBoard,
    #[error("{}", MoveError::AlreadyDrawn)]
    AlreadyDrawn,
    #[error("{}", MoveError::MustTake)]
    MustTake,
    #[error("it is the other player's turn")]
    OutOfTurn,
}

impl FileError {
    pub(crate) const TOO_LARGE: FileError = FileError::TooLarge { megabytes: MAX_FILE_BYTES >> 20 };
}

impl LoadError {
    pub(crate) fn name_too_long(index: usize) -> LoadError {
        LoadError::NameTooLong { player: index as u32 + 1, limit: MAX_NAME_LENGTH }
    }

    pub(crate) fn bad_move(index: usize, text: &str, fault: MoveFault) -> LoadError {
        LoadError::Move { number: index as u32 + 1, text: excerpt(text), fault }
    }

    pub(crate) fn stray(text: &str) -> LoadError {
        LoadError::Stray { text: excerpt(text) }
    }

    pub(crate) fn unclear_size(text: &str) -> LoadError {
        LoadError::UnclearSize { text: excerpt(text) }
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory => FileError::NotFound,
            PermissionDenied => FileError::Denied,
            ReadOnlyFilesystem => FileError::ReadOnly,
            StorageFull | QuotaExceeded => FileError::DiskFull,
            IsADirectory => FileError::NotAFile,
            _ => FileError::Other { detail: error.to_string() },
        }
    }
}

impl From<SizeError> for LoadError {
    fn from(_: SizeError) -> LoadError {
        LoadError::BoardSize
    }
}

impl From<ShapeError> for LoadError {
    fn from(error: ShapeError) -> LoadError {
        if error == ShapeError::Size { LoadError::BoardSize } else { LoadError::Shape }
    }
}

impl From<SetupError> for LoadError {
    fn from(error: SetupError) -> LoadError {
        match error {
            SetupError::PlayerCount => LoadError::PlayerCount,
            SetupError::Starter => LoadError::Starter,
            SetupError::StartOffBoard => LoadError::StartOffBoard,
            SetupError::StartClosesBox => LoadError::StartClosesBox,
            SetupError::Handicap => LoadError::Handicap,
        }
    }
}

impl From<ReachError> for LoadError {
    fn from(error: ReachError) -> LoadError {
        let corner = |Square { column, row }| Dot { column, row }.to_string();
        match error {
            ReachError::OffBoard(_) => LoadError::StartOffBoard,
            ReachError::NoSuchPlayer => LoadError::Starter,
            ReachError::Unowned(square) => LoadError::Unowned { text: corner(square) },
            ReachError::NotClosed(square) => LoadError::NotClosed { text: corner(square) },
            _ => LoadError::Unreachable,
        }
    }
}

impl From<ParseLineError> for MoveFault {
    fn from(error: ParseLineError) -> MoveFault {
        match error {
            ParseLineError::Syntax => MoveFault::NotALine,
            ParseLineError::NotAdjacent => MoveFault::NotAdjacent,
        }
    }
}

impl From<MoveError> for MoveFault {
    fn from(error: MoveError) -> MoveFault {
        match error {
            MoveError::OffBoard => MoveFault::OffBoard,
            MoveError::AlreadyDrawn => MoveFault::AlreadyDrawn,
            MoveError::MustTake => MoveFault::MustTake,
        }
    }
}
