//! The game as commands and events carry it.

use record::{Character, FileError, Level, LoadError, ProfileId, Record, Series};
use rules::{Line, Shape, Square, Start, Variant};
use serde::{Deserialize, Serialize};
use specta::Type;
pub use store::GameId;

use crate::error::AppError;
use crate::journey::StopStatus;
use crate::seat::{self, Seat};
use crate::table::ClockStatus;
use crate::tournament::{TournamentStatus, WaitingTournament};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Move {
    pub line: Line,
    pub player: u8,
    /// The boxes that it claimed.
    pub boxes: Vec<Square>,
}

/// A board's size in boxes, and which of them it has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Size {
    pub columns: u32,
    pub rows: u32,
    /// Its rows, with `#` for a box and `.` for none. It is left out for a whole rectangle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Setup {
    pub boxes: Size,
    pub players: Vec<Seat>,
    pub starter: u8,
    #[serde(default)]
    pub variant: Variant,
    /// The seconds that a person has for each line.
    #[serde(default)]
    pub clock: Option<u16>,
    #[serde(default)]
    pub series: Option<Series>,
    /// A rematch adjusts the handicap to make the next game closer.
    #[serde(default)]
    pub fair: bool,
}

/// How a best-of-N match stands, with this game counted once it is over.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Standing {
    /// Games won, for each player.
    pub wins: Vec<u32>,
    /// Everyone with the most wins; empty until the match is over.
    pub winners: Vec<u8>,
}

/// The point in a game that a command was meant for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub game: GameId,
    pub move_count: u32,
}

/// Everything about the game but its set-up and moves. Its size does not grow with the board.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    pub move_count: u32,
    /// Boxes taken, and any handicap.
    pub scores: Vec<u32>,
    /// Null at the end.
    pub turn: Option<u8>,
    /// Everyone with the best score; empty until the end.
    pub winners: Vec<u8>,
    /// The winners of the match if this game ended one, or else of the game.
    pub honoured: Vec<u8>,
    /// The player to move, or at the end the only one honoured.
    pub leader: Option<u8>,
    /// The player to move has just claimed a box.
    pub go_again: bool,
    /// The index of the first move of the latest turn.
    pub last_turn_start: u32,
    pub take_backs: bool,
    /// For each player, whether they may ask the coach.
    pub help: Vec<bool>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Every player's place is certain, and the settings allow `finish_game`.
    pub can_finish: bool,
    /// Null without a clock, and at the end.
    pub clock: Option<ClockStatus>,
    pub standing: Option<Standing>,
    /// This game is part of a match that is not decided, so `rematch` goes on with that.
    pub match_goes_on: bool,
    /// At the end of a game that made a run of wins or losses: the level to try next.
    pub suggested_level: Option<Level>,
    /// The same among all the characters.
    pub suggested_character: Option<Character>,
    /// The run was of wins.
    pub suggests_harder: bool,
    /// Who is playing: a profile that this game counts for, or null for a guest.
    pub player: Option<ProfileId>,
    /// The name of the file that this game was opened from or saved to.
    pub file: Option<String>,
    /// Why something is not saved, while anything is not.
    pub autosave_error: Option<FileError>,
    /// Nothing can be saved, since a later build has written the database.
    pub data_is_newer: bool,
    /// How many other games and matches wait to be continued.
    pub unfinished: u32,
    /// No game has been finished here yet, so the window offers its first choices.
    pub is_newcomer: bool,
    /// Null unless this is a game of the journey.
    pub stop: Option<StopStatus>,
    /// Null unless this is a game of a tournament.
    pub tournament: Option<TournamentStatus>,
    pub waiting_tournament: Option<WaitingTournament>,
    /// The id of a study that was opened from a file, until `open_study` is called.
    pub study_to_show: Option<String>,
    /// A failure that no command could return, kept until `dismiss_problem`.
    pub problem: Option<AppError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct GameState {
    pub revision: u32,
    pub game: GameId,
    pub setup: Setup,
    /// The players under the names of the records that the game goes to. A person with no profile
    /// here is a guest, for whom it does not count.
    pub seats: Vec<Seat>,
    /// It counts for no record.
    pub practice: bool,
    /// The pattern of the lines that the set-up begins with.
    pub start: Start,
    pub moves: Vec<Move>,
    pub status: GameStatus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    /// One move, or several after a redo or while the computer is hurried.
    Played { moves: Vec<Move> },
    /// The last few moves are gone.
    TookBack { count: u32 },
    /// Another game is on the board, or other players: call `query_game`.
    Replaced,
    /// Only the status changed.
    Status,
}

/// Each change raises the revision by one. After a gap, call `query_game`.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct StateChanged {
    pub revision: u32,
    pub change: Change,
    pub status: GameStatus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SatDown {
    /// Someone else's game has left the board, and waits to be continued.
    pub left_unfinished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct RecentFile {
    pub name: String,
    pub path: String,
}

impl From<rules::Move> for Move {
    fn from(played: rules::Move) -> Move {
        Move { line: played.line(), player: played.player(), boxes: played.claimed().collect() }
    }
}

impl From<&Shape> for Size {
    fn from(shape: &Shape) -> Size {
        let (columns, rows) = (shape.grid().columns().into(), shape.grid().rows().into());
        Size { columns, rows, shape: (!shape.is_rectangle()).then(|| shape.rows()) }
    }
}

pub fn moves(game: &rules::Game) -> Vec<Move> {
    game.moves().iter().copied().map(Move::from).collect()
}

/// Since 1970, which suits a number of 32 bits.
pub(crate) fn minutes(time: store::Millis) -> u32 {
    (time / 60_000).clamp(0, u32::MAX.into()) as u32
}

impl Size {
    pub fn to_shape(&self) -> Result<Shape, LoadError> {
        let grid = rules::Grid::new(self.columns, self.rows)?;
        let shape = self.shape.as_ref().map_or(Ok(grid.into()), |rows| Shape::from_rows(rows))?;
        if shape.grid() == grid { Ok(shape) } else { Err(LoadError::ShapeSize) }
    }

    pub fn checked(&self) -> Result<Shape, AppError> {
        self.to_shape().map_err(|cause| AppError::BadSetup { cause })
    }
}

impl Setup {
    pub fn of(record: &Record) -> Setup {
        let setup = record.game().setup();
        Setup {
            boxes: setup.shape().into(),
            players: Seat::all_of(record),
            starter: setup.starter(),
            variant: setup.variant().clone(),
            clock: record.clock(),
            series: record.series().cloned(),
            fair: record.is_evened(),
        }
    }

    pub fn into_record(self) -> Result<Record, LoadError> {
        seat::new_record(self.boxes.to_shape()?, self.players, self.starter)?
            .with_evening(self.fair)
            .with_variant(self.variant)?
            .with_clock(self.clock)?
            .with_series(self.series)
    }

    pub(crate) fn checked(self) -> Result<Record, AppError> {
        self.into_record().map_err(|cause| AppError::BadSetup { cause })
    }
}

impl Standing {
    pub fn of(record: &Record) -> Option<Standing> {
        let (series, players) = (record.series_now()?, record.game().setup().players());
        Some(Standing { wins: series.wins(players), winners: series.winners(players) })
    }
}
