//! Adds a game that may already be here, at the same move or another.

use record::{LoadError, Record};
use store::{
    Arrival, Filing, GameKey, Place, StoredGame, Tables, continues, fingerprint, key_from,
};

use super::intake::Intake;
use super::{board, matches};

/// Of two versions under one key, one that only stops sooner gives way. If they part, both stay.
/// Returns whether the library has gained a game, or more of one.
pub fn take_game(tables: &Tables, arrival: &Arrival, intake: Intake) -> store::Result<bool> {
    let Ok(record) = Record::from_bytes(arrival.save.as_bytes()) else { return Ok(false) };
    let is_kept = arrival.place == Place::Kept;
    let mut key = arrival.key;
    while let Some(StoredGame { filing: own, record: own_record }) = tables.game_by_key(key)? {
        let stays_deleted = own.place == Place::Deleted && (intake == Intake::Import || !is_kept);
        match own_record {
            _ if own.place == Place::Erased && intake == Intake::Import => return Ok(false),
            _ if matches!(own.place, Place::Erased | Place::Blank) => break,
            Err(cause) if !matches!(cause, LoadError::Newer { .. }) => break,
            Ok(own_record) if has_all_of(&own_record, &record) => {
                let comes_back = own.place == Place::Deleted && !stays_deleted;
                if comes_back {
                    tables.move_game(key, Place::Kept)?;
                }
                return Ok(comes_back);
            }
            Ok(own_record) if continues(&record, &own_record) && (is_kept || stays_deleted) => {
                let place = if stays_deleted { Place::Deleted } else { Place::Kept };
                put(tables, dated(tables, Filing { place, ..own }, arrival), record)?;
                return Ok(!stays_deleted);
            }
            _ => key = next_key(key),
        }
    }
    let mut filing = dated(tables, tables.new_filing(key)?, arrival);
    filing.place = arrival.place;
    filing.origin = arrival.origin.unwrap_or(arrival.key);
    filing.source = arrival.source.clone();
    match arrival.match_key {
        Some(match_key) if key == arrival.key => filing.match_key = Some(match_key),
        _ => matches::enrol(tables, &mut filing, &record)?,
    }
    put(tables, filing, record).map(|()| is_kept)
}

fn put(tables: &Tables, mut filing: Filing, record: Record) -> store::Result<()> {
    let record = board::counting_once(tables, &mut filing, record)?;
    tables.put_game(&mut filing, &record)
}

/// A game that became practice here has left its match.
fn has_all_of(own: &Record, other: &Record) -> bool {
    continues(own, other) || own.is_practice() && continues(own, &other.clone().for_practice())
}

/// A date in the future is kept, but puts the game after none that is played from now on.
fn dated(tables: &Tables, filing: Filing, &Arrival { played_at, .. }: &Arrival) -> Filing {
    Filing { played_at, sequence: played_at.min(tables.now()), ..filing }
}

/// Where another version of a game goes. It follows from the key, so a second import finds it.
fn next_key(key: GameKey) -> GameKey {
    key_from(fingerprint(&key.to_le_bytes()))
}
