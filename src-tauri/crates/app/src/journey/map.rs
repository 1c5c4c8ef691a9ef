//! The journey as one player's map shows it.

use coach::Theme;
use record::{Character, Record};
use rules::{Game, Setup};
use serde::Serialize;
use specta::Type;
use store::Progress;

use super::{Reward, Stop, Task, of_game, stops};
use crate::error::Result;
use crate::study::{ExerciseId, Replay};

#[derive(Debug, Serialize, Type)]
pub struct Journey {
    pub lands: Vec<Land>,
    /// The id of the stop to go to; null once every one is done.
    pub next: Option<String>,
    /// What marks this player's boxes.
    pub symbol: String,
}

#[derive(Debug, Serialize, Type)]
pub struct Land {
    pub host: Character,
    pub stops: Vec<MapStop>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct MapStop {
    pub id: String,
    pub sticker: String,
    /// 0 until it is done.
    pub stars: u8,
    pub is_open: bool,
    /// A hand shows each line.
    pub is_guided: bool,
    pub task: StopTask,
    /// The board that it starts from.
    pub picture: Replay,
}

#[derive(Debug, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StopTask {
    Lesson { id: String, step: u32 },
    Puzzle { theme: Theme },
    Ending,
    Game { character: Character },
}

/// The stop that the game on the board is played at.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct StopStatus {
    pub id: String,
    /// The character whose land it is in.
    pub host: Character,
    /// Null unless it has been won.
    pub reward: Option<Reward>,
}

impl StopStatus {
    pub(crate) fn of(record: &Record) -> Option<StopStatus> {
        let stop = of_game(record)?;
        Some(StopStatus {
            id: stop.id.into(),
            host: stop.host,
            reward: Reward::for_game(stop, record),
        })
    }
}

impl Journey {
    pub(crate) fn new(progress: &Progress, symbol: String) -> Result<Journey> {
        let land = |stops: &[Stop]| {
            let shown = stops.iter().map(|stop| MapStop::new(stop, progress));
            Ok(Land { host: stops[0].host, stops: shown.collect::<Result<_>>()? })
        };
        let lands = stops().chunk_by(|a, b| a.host == b.host).map(land).collect::<Result<_>>()?;
        let mut undone = stops().iter().filter(|stop| stars_of(stop, progress) == 0);
        let next = stops().get(frontier(progress)).or(undone.next());
        Ok(Journey { lands, next: next.map(|stop| stop.id.into()), symbol })
    }
}

impl MapStop {
    fn new(stop: &Stop, progress: &Progress) -> Result<MapStop> {
        let (task, picture) = match &stop.task {
            Task::Exercise(id) => (StopTask::of(id), Replay::of(&id.find()?.0.start)),
            Task::Ending(exercise) => (StopTask::Ending, Replay::of(&exercise.start)),
            Task::Game { character, shape, .. } => {
                let empty = Game::new(Setup::two_players(shape.grid()).with_shape(shape.clone()));
                (StopTask::Game { character: *character }, Replay::of(&empty))
            }
        };
        let stars = stars_of(stop, progress);
        Ok(MapStop {
            id: stop.id.into(),
            sticker: stop.sticker.into(),
            stars,
            // Beating a land's character is the way to skip ahead.
            is_open: stars > 0 || stop.is_gate || is_reached(stop, progress),
            is_guided: stop.is_guided,
            task,
            picture,
        })
    }
}

impl StopTask {
    fn of(exercise: &ExerciseId) -> StopTask {
        match exercise {
            ExerciseId::Lesson { id, step } => StopTask::Lesson { id: id.clone(), step: *step },
            _ => exercise.theme().map_or(StopTask::Ending, |theme| StopTask::Puzzle { theme }),
        }
    }
}

/// Whether the player has come as far as this stop.
pub fn is_reached(stop: &Stop, progress: &Progress) -> bool {
    stops().iter().take(frontier(progress) + 1).any(|other| other.id == stop.id)
}

/// The index of the first stop not done, past the furthest character that has been beaten.
fn frontier(progress: &Progress) -> usize {
    let is_done = |stop: &Stop| stars_of(stop, progress) > 0;
    let from = stops().iter().rposition(|stop| stop.is_gate && is_done(stop)).unwrap_or(0);
    from + stops()[from..].iter().take_while(|stop| is_done(stop)).count()
}

/// A lesson's step or a puzzle that was solved off the map has one.
fn stars_of(stop: &Stop, progress: &Progress) -> u8 {
    let is_solved = matches!(&stop.task, Task::Exercise(id) if id.is_in(progress));
    progress.stars.get(stop.id).map_or(is_solved.into(), |&stars| stars.min(3))
}
