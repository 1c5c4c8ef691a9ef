//! The library as the UI asks for it and sees it.

use record::{ProfileId, Record};
use serde::{Deserialize, Serialize};
use specta::Type;
use store::StoredGame;

use crate::error::Unreadable;
use crate::family::Roster;
use crate::view::{self, GameId, Move, Setup, Standing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Section {
    /// All but the deleted.
    #[default]
    All,
    Unfinished,
    Finished,
    Deleted,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Type)]
pub struct LibraryQuery {
    pub section: Section,
    /// Only the games that this profile played in.
    pub profile: Option<ProfileId>,
    /// From 0. Past the end, it is the last page.
    pub page: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct LibraryPage {
    /// The games on all its pages.
    pub total: u32,
    pub page: u32,
    pub pages: u32,
    /// The latest played comes first.
    pub games: Vec<LibraryGame>,
}

/// Like a `LibraryPage`, but a match is one thing on it.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct EntryPage {
    pub total: u32,
    pub page: u32,
    pub pages: u32,
    pub entries: Vec<LibraryEntry>,
}

/// A game, or a match. Its players have the names of the records that it goes to.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LibraryEntry {
    pub latest: LibraryGame,
    /// The other games of its match, from the first.
    pub earlier: Vec<LibraryGame>,
    pub standing: Option<Standing>,
    /// It can be continued.
    pub is_waiting: bool,
    /// It counts for no record.
    pub is_practice: bool,
    /// The name of the tournament that it is played in.
    pub tournament: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LibraryGame {
    pub id: GameId,
    /// Minutes since 1970.
    pub played_at: u32,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Contents {
    Game {
        setup: Setup,
        scores: Vec<u32>,
        winners: Vec<u8>,
        lines_left: u32,
        /// Empty for a board too large for a thumbnail.
        moves: Vec<Move>,
    },
    Unreadable {
        cause: Unreadable,
    },
}

impl Contents {
    const THUMBNAIL_LINES: usize = 1000;

    pub(crate) fn of(record: &Record) -> Contents {
        let position = record.game().position();
        let small = position.shape().line_count() <= Contents::THUMBNAIL_LINES;
        Contents::Game {
            setup: Setup::of(record),
            scores: position.scores().to_vec(),
            winners: position.winners(),
            lines_left: position.free_count() as u32,
            moves: if small { view::moves(record.game()) } else { Vec::new() },
        }
    }
}

impl LibraryGame {
    pub(super) fn of(game: &StoredGame) -> LibraryGame {
        LibraryGame {
            id: game.filing.id,
            played_at: view::minutes(game.filing.played_at),
            contents: match &game.record {
                Ok(record) => Contents::of(record),
                Err(cause) => Contents::Unreadable { cause: cause.clone().into() },
            },
        }
    }

    pub(super) fn as_shown(game: &StoredGame, roster: &Roster) -> LibraryGame {
        let mut shown = LibraryGame::of(game);
        if let Contents::Game { setup, .. } = &mut shown.contents {
            setup.players = roster.shown(&setup.players);
        }
        shown
    }
}
