//! The games of a match share a key, and the latest of them stands for the match.

use record::Record;
use store::{Filing, Game, Tables};

use crate::view::Standing;

/// Whether a game has lines left, or its match has games left.
pub fn is_waiting(record: &Record) -> bool {
    record.game().position().turn().is_some()
        || Standing::of(record).is_some_and(|standing| standing.winners.is_empty())
}

/// The game itself, unless its match has gone on.
pub fn latest_game(tables: &Tables, game: &Game) -> store::Result<Game> {
    if game.filing.match_key.is_none() || game.record.game().position().turn().is_some() {
        return Ok(game.clone());
    }
    let latest = tables.games_of_entry(&game.filing)?.pop();
    let later = latest.filter(|latest| latest.filing.key != game.filing.key);
    Ok(later.and_then(|later| later.readable().ok()).unwrap_or_else(|| game.clone()))
}

/// Files a game under the match that waits for it, or else under a new one.
pub fn enrol(tables: &Tables, filing: &mut Filing, record: &Record) -> store::Result<()> {
    filing.match_key = match record.series() {
        None => None,
        Some(series) if series.results.is_empty() => Some(filing.key),
        Some(_) => Some(tables.match_awaiting(record, filing.played_at)?.unwrap_or(filing.key)),
    };
    Ok(())
}
