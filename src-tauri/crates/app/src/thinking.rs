//! What the host is asked to think about, and how hard.

use std::thread;
use std::time::Duration;

use engine::{Cancel, Limits};
use record::Character;
use rules::Position;

const MOST_THREADS: usize = 4;

pub struct Question {
    pub ticket: u64,
    pub position: Position,
    /// For each seat; none for a person.
    pub characters: Vec<Option<Character>>,
    /// The answer comes no sooner than this, so that people can follow the game.
    pub pause: Duration,
    /// The answer is no longer wanted.
    pub cancel: Cancel,
    /// The answer need not wait.
    pub hurry: Cancel,
}

/// Limits that leave one core to the window.
pub fn limits(cancel: Cancel) -> Limits {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Limits { threads: (cores - 1).clamp(1, MOST_THREADS), cancel, ..Limits::default() }
}
