//! Keeps the game on the board in the database.

use record::Record;
use store::{Claim, Filing, Game, Note, Place, Step, Tables, continues, key_from};

use super::matches;
use crate::chance;
use crate::error::{AppError, Result};
use crate::family::{Roster, habits};
use crate::seat::Seat;
use crate::settings::PROFILE;
use crate::storage::Storage;
use crate::table::{Plan, seating};

pub enum Stored {
    AsItIs(Filing),
    /// Someone else had changed the stored game, and this one takes its place on the board: theirs
    /// if it only goes further, or else ours under a new key, so that both are kept.
    As(Box<Game>),
}

/// A game that is not yet stored.
pub fn new_game(tables: &Tables, record: &Record) -> store::Result<Game> {
    let mut filing = tables.new_filing(key_from(chance::number()))?;
    matches::enrol(tables, &mut filing, record)?;
    Ok(Game { filing, record: record.clone() })
}

/// The game that was on the board, unless another instance has it there; or else a first board.
pub fn at_launch(storage: &mut Storage) -> (Game, Claim, Option<AppError>) {
    let last = storage.read(|tables| match tables.note(Note::Board)? {
        Some(key) => tables.game_by_key(key),
        None => Ok(None),
    });
    let mut problem = None;
    if let Ok(Some(last)) = last
        && matches!(last.filing.place, Place::Blank | Place::Kept)
    {
        match (storage.claim(last.filing.key), last.readable()) {
            (Ok(claim), Ok(game)) => return (game, claim, None),
            (_, Err(cause)) => problem = Some(AppError::Resume { cause: cause.into() }),
            (Err(_), _) => {}
        }
    }
    let game = storage.write(first_board).expect("a database in memory takes a first game");
    let claim = storage.claim(game.filing.key).unwrap_or(Claim::NONE);
    (game, claim, problem)
}

fn first_board(tables: &Tables) -> store::Result<Game> {
    let roster = Roster::read(tables)?;
    let mut plan = Plan::first();
    if let Some(profile) = roster.find(tables.setting(PROFILE)?) {
        plan = plan.for_newcomer(None, Some(profile), habits::of(tables, Some(profile.id))?);
    }
    let record = plan.into_record().or_else(|_| Plan::first().into_record());
    let mut game = new_game(tables, &record.expect("the first board is a valid one"))?;
    // If this database stands in for one that can't be read, that one's board comes first.
    tables.quietly().set_note(Note::Board, &game.filing.key)?;
    tables.put_game(&mut game.filing, &game.record).map(|()| game)
}

/// `steps` are those since the game was last stored.
pub fn store(storage: &mut Storage, game: &Game, steps: &[Step]) -> Result<Stored> {
    let (stored, was_behind) = storage.write(|tables| {
        let was_behind = tables.revision_of(game.filing.key)? < Some(game.filing.revision);
        let stored = store_steps(tables, game, steps)?;
        // Of two instances, the one last played in has the game that the next launch resumes.
        let key = stored.filing().key;
        let has_just_begun = game.filing.place != stored.filing().place;
        let is_in_play = was_behind || !steps.is_empty();
        if has_just_begun || is_in_play && tables.note(Note::Board)? != Some(key) {
            tables.set_note(Note::Board, &key)?;
        }
        Ok((stored, was_behind))
    })?;
    // The file was put back to an earlier state, so it may lack other games too.
    if was_behind {
        storage.catch_up();
    }
    Ok(stored)
}

fn store_steps(tables: &Tables, game: &Game, steps: &[Step]) -> store::Result<Stored> {
    let mut filing = game.filing.clone();
    if !steps.is_empty() {
        tables.date_now(&mut filing)?;
        if filing.place != Place::Kept {
            filing.place = Place::of(&game.record);
        }
        let is_over = game.record.game().position().turn().is_none();
        if !is_over && tables.append_steps(&mut filing, steps)? {
            return Ok(Stored::AsItIs(filing));
        }
    }
    store_whole(tables, filing, &game.record)
}

fn store_whole(tables: &Tables, mut filing: Filing, record: &Record) -> store::Result<Stored> {
    if tables.revision_of(filing.key)? <= Some(filing.revision) {
        return tables.put_game(&mut filing, record).map(|()| Stored::AsItIs(filing));
    }
    let theirs = tables.game_by_key(filing.key)?.and_then(|game| game.readable().ok());
    if let Some(theirs) = theirs
        && matches!(theirs.filing.place, Place::Blank | Place::Kept)
        && continues(&theirs.record, record)
    {
        return Ok(Stored::As(Box::new(theirs)));
    }
    let filing = tables.put_copy(&filing, record)?;
    Ok(Stored::As(Box::new(Game { filing, record: record.clone() })))
}

/// Puts one game away, and stores another as the one on the board.
pub fn exchange(
    tables: &Tables,
    leaving: &Game,
    coming: &Game,
    roster: &Roster,
) -> store::Result<Game> {
    if leaving.filing.place == Place::Blank {
        tables.remove_if_blank(leaving.filing.key)?;
    } else {
        store_whole(tables, leaving.filing.clone(), &leaving.record)?;
    }
    let Game { mut filing, mut record } = coming.clone();
    let seats = roster.shown(&Seat::all_of(&record));
    let first_profile = seating::people(&seats).find_map(|seat| seat.profile);
    let is_new = tables.revision_of(filing.key)?.is_none();
    if is_new || record.game().position().turn().is_some() {
        record = counting_once(tables, &mut filing, record)?;
    }
    filing.place = if filing.place == Place::Blank { Place::of(&record) } else { Place::Kept };
    tables.put_game(&mut filing, &record)?;
    tables.set_note(Note::Board, &filing.key)?;
    let last_seated = roster.id(tables.setting(PROFILE)?);
    if first_profile.is_some()
        && !(last_seated.is_some() && seating::is_seated(&seats, last_seated))
    {
        tables.set_setting(PROFILE, &first_profile)?;
    }
    Ok(Game { filing, record })
}

/// A game counts once, however many copies of it are played to the end. The others are practice.
pub fn counting_once(
    tables: &Tables,
    filing: &mut Filing,
    record: Record,
) -> store::Result<Record> {
    let has_profile = record.seats().iter().any(|seat| seat.profile.is_some());
    if !has_profile || !tables.has_counted_elsewhere(filing)? {
        return Ok(record);
    }
    filing.match_key = None;
    Ok(record.for_practice())
}

impl Stored {
    fn filing(&self) -> &Filing {
        match self {
            Stored::AsItIs(filing) => filing,
            Stored::As(game) => &game.filing,
        }
    }
}
