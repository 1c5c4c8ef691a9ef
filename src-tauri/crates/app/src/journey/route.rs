//! The stops, read from `data/journey.txt`, which describes its own format.

use std::sync::LazyLock;

use coach::Exercise;
use record::{Character, Record, notation};
use rules::{Grid, Shape};

use crate::study::ExerciseId;

pub struct Stop {
    /// Stable: stars are kept by it.
    pub id: &'static str,
    pub sticker: &'static str,
    /// The character whose land it is in.
    pub host: Character,
    /// It is the last of its land: the game against the host.
    pub is_gate: bool,
    /// A hand shows each line.
    pub is_guided: bool,
    pub task: Task,
}

pub enum Task {
    /// A lesson's step, a puzzle, or an ending that a lesson leads to.
    Exercise(ExerciseId),
    /// To be won against a perfect defence.
    Ending(Box<Exercise>),
    Game {
        character: Character,
        shape: Shape,
        head_start: u32,
    },
}

/// In the order that they are walked.
pub fn stops() -> &'static [Stop] {
    static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        let lands = include_str!("../../data/journey.txt").split("\nland ").skip(1);
        lands.flat_map(|text| land(text).expect("the tests read every stop")).collect()
    });
    &STOPS
}

pub fn find(id: &str) -> Option<&'static Stop> {
    stops().iter().find(|stop| stop.id == id)
}

/// The stop that a game is played at.
pub fn of_game(record: &Record) -> Option<&'static Stop> {
    find(record.stop()?).filter(|stop| matches!(stop.task, Task::Game { .. }))
}

fn land(text: &'static str) -> Option<Vec<Stop>> {
    let mut rows = text.trim_end().lines();
    let host = Character::named(rows.next()?)?;
    let mut stops: Vec<Stop> = rows.map(|row| stop(row, host)).collect::<Option<_>>()?;
    stops.last_mut()?.is_gate = true;
    Some(stops)
}

fn stop(row: &'static str, host: Character) -> Option<Stop> {
    let words: Vec<&str> = row.split_whitespace().collect();
    let (&[id, sticker], rest) = words.split_first_chunk()?;
    let after_hand = rest.strip_prefix(&["hand"]);
    let task = task(after_hand.unwrap_or(rest))?;
    Some(Stop { id, sticker, host, is_gate: false, is_guided: after_hand.is_some(), task })
}

fn task(words: &[&str]) -> Option<Task> {
    Some(match *words {
        ["lesson", id, step] => {
            Task::Exercise(ExerciseId::Lesson { id: id.into(), step: step.parse().ok()? })
        }
        ["puzzle", id] => Task::Exercise(ExerciseId::Puzzle { id: id.into() }),
        ["ending", id] => Task::Exercise(ExerciseId::Ending { id: id.into() }),
        ["ending", ref text @ ..] => {
            let record = notation::parse_pasted(&text.join(" "), Grid::new(1, 1).ok()?).ok()?;
            Task::Ending(Box::new(Exercise::ending(record.game().clone())))
        }
        ["game", character, shape, head_start] => Task::Game {
            character: Character::named(character)?,
            shape: Shape::named(shape)?,
            head_start: head_start.parse().ok()?,
        },
        _ => return None,
    })
}
