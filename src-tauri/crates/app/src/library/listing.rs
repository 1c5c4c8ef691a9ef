//! Pages of the library.

use record::Record;
use store::{GameKey, Listing, StoredGame, Tables};

use super::{EntryPage, LibraryEntry, LibraryGame, LibraryPage, LibraryQuery, Section, matches};
use crate::family::Roster;
use crate::tournament::TournamentStatus;
use crate::view::Standing;

const PAGE: usize = 24;

/// Each game by itself. The one on the board comes first.
pub fn games(tables: &Tables, query: LibraryQuery, board: GameKey) -> store::Result<LibraryPage> {
    let Page { total, page, pages, games } = Page::read(tables, query, board, false)?;
    Ok(LibraryPage { total, page, pages, games: games.iter().map(LibraryGame::of).collect() })
}

pub fn entries(tables: &Tables, query: LibraryQuery, board: GameKey) -> store::Result<EntryPage> {
    let Page { total, page, pages, games } = Page::read(tables, query, board, true)?;
    let roster = Roster::read(tables)?;
    let entry = |latest: &StoredGame| {
        let mut earlier = tables.games_of_entry(&latest.filing)?;
        earlier.retain(|game| game.filing.key != latest.filing.key);
        let record = latest.record.as_ref().ok();
        let tournament = match record {
            Some(record) => TournamentStatus::of(tables, latest.filing.key, record, &roster)?,
            None => None,
        };
        Ok(LibraryEntry {
            latest: LibraryGame::as_shown(latest, &roster),
            earlier: earlier.iter().map(|game| LibraryGame::as_shown(game, &roster)).collect(),
            standing: record.and_then(Standing::of),
            is_waiting: record.is_some_and(matches::is_waiting),
            is_practice: record.is_some_and(Record::is_practice),
            tournament: tournament.map(|it| it.name),
        })
    };
    let entries = games.iter().map(entry).collect::<store::Result<_>>()?;
    Ok(EntryPage { total, page, pages, entries })
}

struct Page {
    total: u32,
    page: u32,
    pages: u32,
    games: Vec<StoredGame>,
}

impl Page {
    fn read(
        tables: &Tables,
        query: LibraryQuery,
        board: GameKey,
        whole_matches: bool,
    ) -> store::Result<Page> {
        let section = match query.section {
            Section::All => store::Section::Kept,
            Section::Unfinished => store::Section::Unfinished,
            Section::Finished => store::Section::Finished,
            Section::Deleted => store::Section::Deleted,
        };
        let roster = Roster::read(tables)?;
        let ids = query.profile.map(|profile| roster.ids_of(profile));
        let listing =
            Listing { section, profiles: ids.as_deref(), whole_matches, first: Some(board) };
        let keys = tables.list(listing)?;
        let pages = keys.len().div_ceil(PAGE).max(1);
        let page = (query.page as usize).min(pages - 1);
        let shown = keys.iter().skip(page * PAGE).take(PAGE);
        let games = shown.filter_map(|&key| tables.game_by_key(key).transpose());
        let games = games.collect::<store::Result<_>>()?;
        Ok(Page { total: keys.len() as u32, page: page as u32, pages: pages as u32, games })
    }
}
