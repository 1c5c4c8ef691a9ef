//! Games that belong together: those of a match, and copies of one game.

use record::Record;

use super::games::stored_game;
use super::{Tables, to_json};
use crate::game::opening;
use crate::{Filing, Game, GameKey, Millis, Result, Source, StoredGame, continues};

impl Tables<'_> {
    /// The games of its match that are in the same place, from the first; or else the game alone.
    pub fn games_of_entry(&self, filing: &Filing) -> Result<Vec<StoredGame>> {
        self.all(
            "SELECT * FROM games WHERE key = ? OR (match_key = ? AND place = ?)
             ORDER BY round, sequence",
            (filing.key.cast_signed(), filing.match_key.map(u64::cast_signed), filing.place),
            stored_game,
        )
    }

    /// The match that waits for this game. Saves name no match, so it is known by its players,
    /// rules and results; of several alike, it is the one last played before the game.
    pub fn match_awaiting(&self, record: &Record, played_at: Millis) -> Result<Option<GameKey>> {
        let latest_until = |time: Millis| {
            self.first(
                "SELECT match_key FROM games AS game
             WHERE next_opening = ? AND played_at <= ? AND match_key IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM games WHERE match_key = game.match_key AND round > game.round)
             ORDER BY played_at DESC LIMIT 1",
                (opening(record), time),
                |row| row.get(0).map(i64::cast_unsigned),
            )
        };
        match latest_until(played_at)? {
            None => latest_until(Millis::MAX),
            found => Ok(found),
        }
    }

    /// The games that are this one at another move or the same, or that share its file.
    pub fn versions_of(&self, record: &Record, source: Option<&Source>) -> Result<Vec<Game>> {
        let moves: Vec<String> =
            record.game().moves().iter().map(|it| it.line().to_string()).collect();
        // Comparing the lists as text, less their closing brackets, spares replaying every game.
        let candidates = self.all(
            "WITH alike AS (
                SELECT rowid, steps, source, iif(json_valid(save), save -> 'moves', '[]') AS moves
                FROM games WHERE opening = ?1)
             SELECT games.* FROM alike JOIN games ON games.rowid = alike.rowid
             WHERE alike.steps <> '' OR alike.source = ?3 OR moves = ?2
                OR min(length(moves), length(?2)) > 2
                AND substr(moves, 1, min(length(moves), length(?2)) - 1)
                    = substr(?2, 1, min(length(moves), length(?2)) - 1)
             ORDER BY sequence DESC",
            (opening(record), to_json(&moves), source.and_then(to_json)),
            stored_game,
        )?;
        let is_version = |other: &Game| {
            if moves.is_empty() || other.record.game().moves().is_empty() {
                return other.record == *record;
            }
            continues(&other.record, record)
                || continues(record, &other.record)
                || source.is_some() && other.filing.source.as_ref() == source
        };
        let readable = candidates.into_iter().filter_map(|game| game.readable().ok());
        Ok(readable.filter(is_version).collect())
    }

    /// Whether another copy of this game has been played to its end, and not as practice.
    pub fn has_counted_elsewhere(&self, filing: &Filing) -> Result<bool> {
        let found = self.first(
            "SELECT 1 FROM games WHERE origin = ? AND key <> ? AND finished
                AND iif(json_valid(summary), NOT summary ->> 'practice', 0)",
            (filing.origin.cast_signed(), filing.key.cast_signed()),
            |_| Ok(()),
        );
        Ok(found?.is_some())
    }
}
