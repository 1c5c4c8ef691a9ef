//! Mistakes from a player's own games, which come back as puzzles until they are solved unaided.

use std::cmp::Reverse;

use coach::{Chance, Exercise, Skill};
use serde::{Deserialize, Serialize};
use store::{GameKey, Millis, Place, StoredGame, Tables};

use super::Suggested;
use super::history::{self, PlayedGame};
use crate::study::{ExerciseId, Replay};

const KIND: &str = "mistake";
const MOST_A_GAME: usize = 2;
/// A longer list would be a chore. The others come up as these are dealt with.
const MOST_DUE: usize = 6;

const HOUR: Millis = 3_600_000;
/// After each try that needed help. The last repeats.
const DAYS_AWAY: [Millis; 5] = [1, 3, 7, 14, 30];
/// So that one tried this evening is back tomorrow afternoon.
const EARLY: Millis = 6 * HOUR;

/// There is none for a mistake that has never been tried, which is due at once.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Schedule {
    slips: usize,
    due_at: Millis,
    is_solved: bool,
}

pub fn due(tables: &Tables, games: &[PlayedGame]) -> store::Result<Vec<Suggested>> {
    let mut due = Vec::new();
    for (game, chance) in games.iter().flat_map(|game| dearest(game).map(|it| (game.key, it))) {
        let id = id_of(game, &chance);
        if schedule_if_due(tables, &id)?.is_some()
            && let Some(exercise) = exercise(tables, &id)?
        {
            let (skill, picture) = (Some(chance.skill), Replay::of(&exercise.start));
            due.push(Suggested { exercise: ExerciseId::Mistake { id }, skill, picture });
        }
        if due.len() == MOST_DUE {
            break;
        }
    }
    Ok(due)
}

/// None unless the id names a mistake in a game of two that is still in the library.
pub fn exercise(tables: &Tables, id: &str) -> store::Result<Option<Exercise>> {
    let Some(Ok(key)) = id.split('/').next().map(str::parse) else { return Ok(None) };
    let Some(StoredGame { filing, record: Ok(record) }) = tables.game_by_key(key)? else {
        return Ok(None);
    };
    let chances = history::found_in(tables, key, filing.sequence)?.unwrap_or_default();
    let mistake = chances.iter().find(|it| it.cost > 0 && id_of(key, it) == id);
    Ok(if filing.place == Place::Kept {
        mistake.and_then(|it| it.exercise(record.game()))
    } else {
        None
    })
}

/// A wrong line or a hint sends it away for longer than the last time.
pub fn note_slip(tables: &Tables, id: &str) -> store::Result<()> {
    let Some(Schedule { slips, .. }) = schedule_if_due(tables, id)? else { return Ok(()) };
    let days = DAYS_AWAY[slips.min(DAYS_AWAY.len() - 1)];
    let due_at = tables.now().saturating_add(days * 24 * HOUR - EARLY);
    tables.put_document(
        KIND,
        id,
        &Schedule { slips: slips.saturating_add(1), due_at, is_solved: false },
    )
}

/// After a slip it is no longer due, so solving it then does not count.
pub fn note_solved(tables: &Tables, id: &str) -> store::Result<()> {
    let Some(schedule) = schedule_if_due(tables, id)? else { return Ok(()) };
    tables.put_document(KIND, id, &Schedule { is_solved: true, ..schedule })
}

fn schedule_if_due(tables: &Tables, id: &str) -> store::Result<Option<Schedule>> {
    let schedule: Schedule =
        tables.document(KIND, id)?.and_then(|it| it.read()).unwrap_or_default();
    Ok((!schedule.is_solved && schedule.due_at <= tables.now()).then_some(schedule))
}

/// The dearest of each skill, and of those the skills that are learned first.
fn dearest(game: &PlayedGame) -> impl Iterator<Item = Chance> {
    let of_skill = |skill| {
        let missed = game.chances.iter().filter(|it| it.skill == skill && it.cost > 0);
        missed.min_by_key(|it| Reverse(it.cost)).copied()
    };
    Skill::ALL.into_iter().filter_map(of_skill).take(MOST_A_GAME)
}

fn id_of(game: GameKey, chance: &Chance) -> String {
    format!("{game}/{}/{}", chance.index, chance.skill.lesson())
}
