//! The chances in a player's latest games. Each game is searched once, and only when asked about.

use std::ops::ControlFlow;

use coach::Chance;
use engine::Engine;
use record::ProfileId;
use rules::{Game, Player};
use serde::{Deserialize, Serialize};
use store::{Counted, GameKey, Millis, Note, Summary, Tables};

use crate::family::Roster;

const GAMES: usize = 60;
/// A larger board would take long to go through, and drown the other games in chances.
const MOST_BOXES: usize = 100;
const TABLE_BYTES: usize = 4 << 20;

/// One player's chances in one game.
pub struct PlayedGame {
    pub key: GameKey,
    pub chances: Vec<Chance>,
}

/// A game that the coach has yet to go through.
pub struct Unexamined(GameKey, Millis, Game);

pub struct Examined(GameKey, Found);

#[derive(Serialize, Deserialize)]
struct Found {
    /// Of the game as it was searched. It changes if the game is taken back and played on.
    sequence: Millis,
    chances: Vec<Chance>,
}

impl Unexamined {
    pub(crate) fn first(
        tables: &Tables,
        profile: Option<ProfileId>,
    ) -> store::Result<Option<Unexamined>> {
        for (counted, _) in latest(tables, profile)? {
            if found_in(tables, counted.key, counted.sequence)?.is_none()
                && let Some(Ok(record)) = tables.game_by_key(counted.key)?.map(|it| it.record)
            {
                return Ok(Some(Unexamined(counted.key, counted.sequence, record.game().clone())));
            }
        }
        Ok(None)
    }

    /// The slow part, for any thread.
    pub fn examine(self) -> Examined {
        let Unexamined(key, sequence, game) = self;
        // An engine of its own, so that what is found does not depend on other games.
        let chances = coach::chances(&game, &mut Engine::new(TABLE_BYTES));
        Examined(key, Found { sequence, chances })
    }
}

impl Examined {
    pub(crate) fn keep(&self, tables: &Tables) -> store::Result<()> {
        tables.set_note(Note::Chances(self.0), &self.1)
    }
}

/// From the latest.
pub fn read(tables: &Tables, profile: Option<ProfileId>) -> store::Result<Vec<PlayedGame>> {
    let mut games = Vec::new();
    for (Counted { key, sequence, .. }, seat) in latest(tables, profile)? {
        if let Some(mut chances) = found_in(tables, key, sequence)? {
            chances.retain(|chance| chance.player == seat);
            games.push(PlayedGame { key, chances });
        }
    }
    Ok(games)
}

/// Those of every player, if the game has been searched as it now stands.
pub fn found_in(
    tables: &Tables,
    key: GameKey,
    sequence: Millis,
) -> store::Result<Option<Vec<Chance>>> {
    let found = tables.note::<Found>(Note::Chances(key))?;
    Ok(found.filter(|it| it.sequence == sequence).map(|it| it.chances))
}

fn latest(tables: &Tables, profile: Option<ProfileId>) -> store::Result<Vec<(Counted, Player)>> {
    let (roster, mut games) = (Roster::read(tables)?, Vec::new());
    let profile = roster.id(profile);
    let ids = profile.map(|id| roster.ids_of(id));
    tables.visit_results(ids.as_deref(), |counted| {
        if counted.summary.standard
            && counted.summary.boxes <= MOST_BOXES
            && let Some(seat) = seat_in(&counted.summary, &roster, profile)
        {
            games.push((counted, seat));
        }
        if games.len() < GAMES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(games)
}

/// A guest's games are those that one person with no profile played against computers.
fn seat_in(game: &Summary, roster: &Roster, profile: Option<ProfileId>) -> Option<Player> {
    let mut people = (0..).zip(&game.players).filter(|(_, player)| player.character.is_none());
    if profile.is_some() {
        return people
            .find(|(_, person)| roster.id(person.profile) == profile)
            .map(|(seat, _)| seat);
    }
    let (seat, person) = people.next()?;
    (person.profile.is_none() && people.next().is_none()).then_some(seat)
}
