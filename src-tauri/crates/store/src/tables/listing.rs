//! Questions about many games.

use std::ops::ControlFlow;

use record::ProfileId;
use rusqlite::named_params;

use super::games::stored_game;
use super::{Tables, from_json, to_json};
use crate::{GameKey, Millis, Place, Result, StoredGame, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Kept,
    Unfinished,
    Finished,
    Deleted,
}

#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub section: Section,
    /// Only the games of these profiles.
    pub profiles: Option<&'a [ProfileId]>,
    /// A match is listed once, as its latest game, and is unfinished until it is decided.
    pub whole_matches: bool,
    /// This game comes first, whatever its date.
    pub first: Option<GameKey>,
}

/// A finished game that is not practice.
pub struct Counted {
    pub key: GameKey,
    pub sequence: Millis,
    pub summary: Summary,
}

const HAS_PROFILE: &str = "(:profiles IS NULL OR EXISTS (
    SELECT 1 FROM json_each(iif(json_valid(game.profiles), game.profiles, '[]'))
    WHERE value IN (SELECT value FROM json_each(:profiles))))";

const IS_LISTED: &str = "place = :place
    AND (:open IS NULL OR :open = iif(:whole_matches, waiting, NOT finished))
    AND (NOT :whole_matches OR match_key IS NULL OR NOT EXISTS (
        SELECT 1 FROM games AS later INDEXED BY games_by_match
        WHERE later.match_key = game.match_key AND later.place = game.place
            AND (later.round, later.sequence) > (game.round, game.sequence)))";

impl Tables<'_> {
    /// The keys of the games listed, from the latest.
    pub fn list(&self, listing: Listing) -> Result<Vec<GameKey>> {
        let (place, open) = match listing.section {
            Section::Kept => (Place::Kept, None),
            Section::Unfinished => (Place::Kept, Some(true)),
            Section::Finished => (Place::Kept, Some(false)),
            Section::Deleted => (Place::Deleted, None),
        };
        let mut keys = self.all(
            &format!(
                "SELECT key FROM games AS game WHERE {IS_LISTED} AND {HAS_PROFILE}
                 ORDER BY sequence DESC, rowid DESC"
            ),
            named_params! {
                ":place": place,
                ":open": open,
                ":whole_matches": listing.whole_matches,
                ":profiles": listing.profiles.and_then(|ids| to_json(&ids)),
            },
            |row| row.get(0).map(i64::cast_unsigned),
        )?;
        if let Some(index) = keys.iter().position(|&key| Some(key) == listing.first) {
            keys[..=index].rotate_right(1);
        }
        Ok(keys)
    }

    /// The last few games that these profiles played, from the latest.
    pub fn latest_games(&self, profiles: &[ProfileId], count: u32) -> Result<Vec<StoredGame>> {
        self.all(
            &format!(
                "SELECT * FROM games AS game WHERE place = 'kept' AND {HAS_PROFILE}
                 ORDER BY sequence DESC LIMIT :count"
            ),
            named_params! { ":profiles": to_json(&profiles), ":count": count },
            stored_game,
        )
    }

    /// Visits the results of these profiles, or of everyone, from the latest.
    pub fn visit_results(
        &self,
        profiles: Option<&[ProfileId]>,
        mut visit: impl FnMut(Counted) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT key, sequence, summary FROM games AS game
             WHERE place = 'kept' AND finished AND {HAS_PROFILE} ORDER BY sequence DESC, rowid DESC"
        ))?;
        let mut rows =
            query.query(named_params! { ":profiles": profiles.and_then(|ids| to_json(&ids)) })?;
        while let Some(row) = rows.next()? {
            let Some(summary @ Summary { practice: false, .. }) = from_json(row, "summary")? else {
                continue;
            };
            let key = row.get::<_, i64>("key")?.cast_unsigned();
            if visit(Counted { key, sequence: row.get("sequence")?, summary }).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Deleted ones too.
    pub fn has_finished_game(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE place IN ('kept', 'deleted') AND finished";
        Ok(self.first(sql, [], |_| Ok(()))?.is_some())
    }

    /// Deleted ones too.
    pub fn game_count(&self) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE place IN ('kept', 'deleted')";
        Ok(self.first(sql, [], |row| row.get(0))?.unwrap_or(0))
    }
}
