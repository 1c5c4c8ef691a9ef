//! Reading and writing one game.

use record::Record;
use rusqlite::types::{ToSql, ToSqlOutput};
use rusqlite::{Row, named_params};

use super::{Tables, from_json, text, to_json};
use crate::game::{opening, round};
use crate::{
    Filing, GameId, GameKey, Note, Place, Result, Step, StoredGame, Summary, fingerprint, key_from,
    step,
};

/// Ids stay within what any program's signed integer holds.
const LARGEST_ID: u64 = i32::MAX as u64;

impl Tables<'_> {
    /// For a game that is not yet stored. Its id follows from its key, so it is the same in every
    /// database that has the game, unless two games happen to want one id.
    pub fn new_filing(&self, key: GameKey) -> Result<Filing> {
        let mut id = key % LARGEST_ID + 1;
        let taken = "SELECT 1 FROM games WHERE id = ? AND key <> ?";
        while self.first(taken, [id as i64, key.cast_signed()], |_| Ok(()))?.is_some() {
            id = id % LARGEST_ID + 1;
        }
        let mut filing = Filing {
            key,
            id: id as GameId,
            origin: key,
            place: Place::Blank,
            played_at: 0,
            sequence: 0,
            match_key: None,
            source: None,
            revision: 0,
        };
        self.date_now(&mut filing).map(|()| filing)
    }

    /// Dates a game now, and makes it the library's latest.
    pub fn date_now(&self, filing: &mut Filing) -> Result<()> {
        let sql = "SELECT sequence FROM games WHERE place = 'kept' ORDER BY sequence DESC LIMIT 1";
        let latest: i64 = self.first(sql, [], |row| row.get(0))?.unwrap_or(0);
        (filing.played_at, filing.sequence) = (self.now, self.now.max(latest.saturating_add(1)));
        Ok(())
    }

    pub fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let sql = "SELECT * FROM games WHERE id = ? AND place <> 'erased'";
        self.first(sql, [id], stored_game)
    }

    /// An erased game is found too.
    pub fn game_by_key(&self, key: GameKey) -> Result<Option<StoredGame>> {
        self.first("SELECT * FROM games WHERE key = ?", [key.cast_signed()], stored_game)
    }

    pub fn revision_of(&self, key: GameKey) -> Result<Option<i64>> {
        self.first("SELECT changed FROM games WHERE key = ?", [key.cast_signed()], |row| row.get(0))
    }

    pub(crate) fn revisions(&self) -> Result<Vec<(GameKey, i64)>> {
        let read = |row: &Row| Ok((row.get::<_, i64>(0)?.cast_unsigned(), row.get(1)?));
        self.all("SELECT key, changed FROM games", [], read)
    }

    /// Stores a version of a game beside the one that has its key. Doing so again adds no other.
    pub fn put_copy(&self, original: &Filing, record: &Record) -> Result<Filing> {
        let key = key_from(fingerprint(format!("{}{}", original.key, record.to_json()).as_bytes()));
        let (id, match_key) = (self.new_filing(key)?.id, original.match_key.and(Some(key)));
        let mut copy = Filing { key, id, match_key, ..original.clone() };
        self.put_game(&mut copy, record).map(|()| copy)
    }

    /// Writes a whole game, and raises its revision.
    pub fn put_game(&self, filing: &mut Filing, record: &Record) -> Result<()> {
        let stored = self.revision_of(filing.key)?.map_or(0, |it| it.saturating_add(1));
        filing.revision = self.stamp.max(stored);
        let finished = record.game().position().turn().is_none();
        let players = record.game().setup().players();
        let match_goes_on = record.series_now().is_some_and(|it| it.winners(players).is_empty());
        let summary = Summary::of(record);
        let profiles: Vec<_> = summary.players.iter().filter_map(|player| player.profile).collect();
        self.execute(
            "INSERT OR REPLACE INTO games VALUES (:key, :id, :origin, :place, :played_at, :sequence,
                :match_key, :source, :changed, :round, :finished, :waiting, :opening,
                :next_opening, :profiles, :summary, json(:save), '')",
            named_params! {
                ":key": filing.key.cast_signed(),
                ":id": filing.id,
                ":origin": filing.origin.cast_signed(),
                ":place": filing.place,
                ":played_at": filing.played_at,
                ":sequence": filing.sequence,
                ":match_key": filing.match_key.map(u64::cast_signed),
                ":source": filing.source.as_ref().and_then(to_json),
                ":changed": filing.revision,
                ":round": round(record) as i64,
                ":finished": finished,
                ":waiting": !finished || match_goes_on,
                ":opening": opening(record),
                ":next_opening": (finished && match_goes_on).then(|| opening(&record.rematch())),
                ":profiles": to_json(&profiles),
                ":summary": to_json(&summary),
                ":save": record.to_json(),
            },
        )
        .map(drop)
    }

    /// The quick way to store steps that leave a game unfinished. It declines if the stored game
    /// is finished, or is not the revision that they follow.
    pub fn append_steps(&self, filing: &mut Filing, steps: &[Step]) -> Result<bool> {
        let Filing { key, place, played_at, sequence, revision, .. } = *filing;
        let next = self.stamp.max(revision.saturating_add(1));
        let steps: String = steps.iter().map(|step| format!("{step}\n")).collect();
        let rows = self.execute(
            "UPDATE games SET steps = steps || ?, place = ?, played_at = ?, sequence = ?, changed = ?
             WHERE key = ? AND changed = ? AND NOT finished",
            (steps, place, played_at, sequence, next, key.cast_signed(), revision),
        )?;
        if rows > 0 {
            filing.revision = next;
        }
        Ok(rows > 0)
    }

    pub fn move_game(&self, key: GameKey, place: Place) -> Result<()> {
        let sql = "UPDATE games SET place = ?, changed = max(?, changed + 1) WHERE key = ?";
        self.execute(sql, (place, self.stamp, key.cast_signed())).map(drop)
    }

    pub fn remove_if_blank(&self, key: GameKey) -> Result<()> {
        let sql = "DELETE FROM games WHERE key = ? AND place = 'blank'";
        self.execute(sql, [key.cast_signed()]).map(drop)
    }

    pub fn erase_deleted(&self) -> Result<()> {
        let sql = "SELECT * FROM games WHERE place = 'deleted'";
        for game in self.all(sql, [], filing)? {
            self.remove_note(Note::Chances(game.key))?;
        }
        self.execute(
            "UPDATE games SET place = 'erased', changed = max(?, changed + 1), match_key = NULL,
                source = NULL, opening = 0, next_opening = NULL, profiles = '[]', summary = '',
                save = '', steps = ''
             WHERE place = 'deleted'",
            [self.stamp],
        )
        .map(drop)
    }

    /// Every game of the library, from the oldest, with the text of its save if it can be read.
    pub(crate) fn saves(&self) -> Result<Vec<(Filing, Option<String>)>> {
        let sql = "SELECT * FROM games WHERE place IN ('kept', 'deleted') ORDER BY sequence, rowid";
        self.all(sql, [], |row| {
            if text(row, "steps")?.is_empty() {
                return Ok((filing(row)?, Some(text(row, "save")?)));
            }
            let StoredGame { filing, record } = stored_game(row)?;
            let as_one_line = |record: Record| record.to_json().lines().map(str::trim).collect();
            Ok((filing, record.ok().map(as_one_line)))
        })
    }
}

impl ToSql for Place {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::from(match self {
            Place::Blank => "blank",
            Place::Kept => "kept",
            Place::Deleted => "deleted",
            Place::Erased => "erased",
        }))
    }
}

fn filing(row: &Row) -> Result<Filing> {
    Ok(Filing {
        key: row.get::<_, i64>("key")?.cast_unsigned(),
        id: row.get::<_, i64>("id")? as GameId,
        origin: row.get::<_, i64>("origin")?.cast_unsigned(),
        place: match text(row, "place")?.as_str() {
            "blank" => Place::Blank,
            "deleted" => Place::Deleted,
            "erased" => Place::Erased,
            _ => Place::Kept,
        },
        played_at: row.get("played_at")?,
        sequence: row.get("sequence")?,
        match_key: row.get::<_, Option<i64>>("match_key")?.map(i64::cast_unsigned),
        source: from_json(row, "source")?,
        revision: row.get("changed")?,
    })
}

pub(super) fn stored_game(row: &Row) -> Result<StoredGame> {
    let steps = text(row, "steps")?;
    let record = Record::from_bytes(text(row, "save")?.as_bytes()).and_then(|mut record| {
        let damage = record::LoadError::Field { field: "moves".into() };
        if step::replay(&mut record, &steps) { Ok(record) } else { Err(damage) }
    });
    Ok(StoredGame { filing: filing(row)?, record })
}
