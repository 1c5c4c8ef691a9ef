use std::path::Path;

use record::{FileError, LoadError};
use rules::MoveError;
use serde::Serialize;
use sheets::SheetError;
use specta::Type;
use store::backup::Refusal;

pub type Result<T> = std::result::Result<T, AppError>;

/// Why something was not done. The UI puts it into words.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AppError {
    /// The command was meant for another game or an earlier turn.
    Stale,
    LineTaken,
    OffBoard,
    /// The rules of this game allow only a line that closes a box.
    MustTake,
    /// Nobody can move for the computer.
    ComputersTurn,
    TakeBacksOff,
    /// The player to move may not ask the coach in this game.
    HelpOff,
    /// Values are for games of two.
    NotTwoPlayers,
    /// Pasted text is not a position.
    BadPaste {
        cause: LoadError,
    },
    /// A study has too many moves, or too long a comment.
    StudyTooLarge,
    Tournament {
        cause: TournamentFault,
    },
    /// A list of names has more than this many, or is far too long to be one.
    ListTooLong {
        most: u32,
    },
    /// The PIN must be given first, with `unlock`.
    Locked,
    /// A PIN is 4 to 8 digits.
    BadPin,
    NothingToUndo,
    NothingToRedo,
    BadSetup {
        cause: LoadError,
    },
    Open {
        file: String,
        cause: Unreadable,
    },
    Save {
        file: String,
        cause: FileError,
    },
    /// The pages could not be laid out as asked.
    Print {
        cause: SheetError,
    },
    /// An autosaved game could not be read.
    Resume {
        cause: Unreadable,
    },
    /// The end of an imported autosave was damaged. The game goes on from the last good move.
    Recovered {
        moves: u32,
    },
    /// The files of this many profiles could not be imported.
    ProfilesDamaged {
        count: u32,
    },
    /// The database was damaged or gone, and was made anew from the automatic backup of this time,
    /// in minutes since 1970. With no time there was none.
    #[serde(rename_all = "camelCase")]
    DataLost {
        backup_made_at: Option<u32>,
    },
    /// A later build has written the database, so this one leaves it alone and saves nothing.
    NewerData,
    /// This many other files of the first release could not be read. The first are named.
    NotImported {
        count: u32,
        files: Vec<String>,
    },
    /// A backup or a restore went ahead without this many things, which could not be read.
    LeftOut {
        count: u32,
    },
    /// The app's own data folder could not be changed.
    Storage {
        cause: FileError,
    },
    /// The window was asked to close while something was not saved. Asked again, it closes.
    ClosingUnsaved,
    /// A fault in the program itself.
    Internal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", content = "cause", rename_all = "camelCase")]
pub enum Unreadable {
    File(FileError),
    Content(LoadError),
    /// Another copy of the app is playing this game.
    InUse,
    NotABackup,
    /// It was opened as a game. `restore_offered_backup` restores it.
    IsABackup,
    /// It leaves its size, its way up or its turn open. `offered_text` gives its text.
    HasQuestions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TournamentFault {
    TooFew,
    TooMany {
        most: u32,
    },
    AlreadyIn,
    /// A knockout is past its first round.
    TooLate,
}

impl From<TournamentFault> for AppError {
    fn from(cause: TournamentFault) -> AppError {
        AppError::Tournament { cause }
    }
}

impl AppError {
    pub fn open(path: &Path, cause: impl Into<Unreadable>) -> AppError {
        AppError::Open { file: file_name(path), cause: cause.into() }
    }

    pub fn storage(cause: impl Into<FileError>) -> AppError {
        AppError::Storage { cause: cause.into() }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl From<MoveError> for AppError {
    fn from(error: MoveError) -> AppError {
        match error {
            MoveError::OffBoard => AppError::OffBoard,
            MoveError::AlreadyDrawn => AppError::LineTaken,
            MoveError::MustTake => AppError::MustTake,
        }
    }
}

impl From<SheetError> for AppError {
    fn from(cause: SheetError) -> AppError {
        AppError::Print { cause }
    }
}

impl From<FileError> for Unreadable {
    fn from(error: FileError) -> Unreadable {
        Unreadable::File(error)
    }
}

impl From<LoadError> for Unreadable {
    fn from(error: LoadError) -> Unreadable {
        Unreadable::Content(error)
    }
}

impl From<Refusal> for Unreadable {
    fn from(refusal: Refusal) -> Unreadable {
        match refusal {
            Refusal::File(error) => error.into(),
            Refusal::NotABackup => Unreadable::NotABackup,
            Refusal::Newer { version } => LoadError::Newer { version }.into(),
        }
    }
}
