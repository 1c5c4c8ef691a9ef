//! Runs of wins or losses against one computer, worked out for each player from their games.

use std::ops::ControlFlow;

use record::{Character, Level, ProfileId};
use serde::{Deserialize, Serialize};
use store::{Game, GameKey, Millis, Note, Summary, Tables};

use super::Roster;
use super::results::{Duel, Outcome};

const RUN_BEFORE_OFFER: usize = 3;

#[derive(Clone, Copy)]
pub struct Suggestion {
    pub character: Character,
    /// The next of the five levels that way.
    pub level: Option<Level>,
    pub is_harder: bool,
}

/// The one run that the first release kept. Its games may have been deleted since.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CarriedRun {
    level: Level,
    profile: Option<ProfileId>,
    /// Wins in a row, or losses if it is negative.
    run: i32,
    /// The last of them.
    game: GameKey,
    #[serde(default)]
    pub imported_at: Millis,
}

/// The opponent to try next, if this game has just made a run.
pub fn suggestion(
    tables: &Tables,
    roster: &Roster,
    game: &Game,
) -> store::Result<Option<Suggestion>> {
    let record = &game.record;
    if record.game().position().turn().is_some() || record.is_practice() {
        return Ok(None);
    }
    let Some(duel) = Duel::chosen(&roster.resolve(Summary::of(&game.record))) else {
        return Ok(None);
    };
    let latest = latest_duels(tables, roster, duel.profile)?;
    let is_run = latest.len() == RUN_BEFORE_OFFER && latest.iter().all(|&(_, it)| it == duel);
    if !is_run || latest[0].0 != game.filing.key {
        return Ok(None);
    }
    let mut ladder = Character::ALL.to_vec();
    match duel.outcome {
        Outcome::Won => {}
        Outcome::Lost => ladder.reverse(),
        Outcome::Tied => return Ok(None),
    }
    let mut beyond = ladder.into_iter().skip_while(|&it| it != duel.character).skip(1);
    let level = beyond.clone().find(|it| !it.is_between_levels()).map(Character::level);
    let is_harder = duel.outcome == Outcome::Won;
    Ok(beyond.next().map(|character| Suggestion { character, level, is_harder }))
}

/// As many as make a run, from the latest.
fn latest_duels(
    tables: &Tables,
    roster: &Roster,
    profile: Option<ProfileId>,
) -> store::Result<Vec<(GameKey, Duel)>> {
    let mut carried: Option<CarriedRun> = tables.note(Note::Streak)?;
    carried.take_if(|run| roster.id(run.profile) != profile);
    let since = carried.as_ref().map_or(Millis::MIN, |run| run.imported_at);
    let mut duels = Vec::new();
    tables.visit_results(profile.map(|id| roster.ids_of(id)).as_deref(), |result| {
        if result.sequence <= since || duels.len() == RUN_BEFORE_OFFER {
            return ControlFlow::Break(());
        }
        let duel = Duel::chosen(&roster.resolve(result.summary)).filter(|it| it.profile == profile);
        duels.extend(duel.map(|duel| (result.key, duel)));
        ControlFlow::Continue(())
    })?;
    if let Some(CarriedRun { level, run, game, .. }) = carried {
        let duel = Duel { character: level.into(), profile, outcome: Outcome::of(run, 0) };
        let length = (run.unsigned_abs() as usize).min(RUN_BEFORE_OFFER - duels.len());
        duels.extend(std::iter::repeat_n((game, duel), length));
    }
    Ok(duels)
}
