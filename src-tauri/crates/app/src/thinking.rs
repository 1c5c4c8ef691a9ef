//! What the host is asked to think about, and how hard.

use std::thread;
use std::time::{Duration, Instant};

use engine::{Cancel, Engine, Limits};
use record::Character;
use rules::{Line, Position};

const MOST_THREADS: usize = 4;

/// The only character that more time makes stronger.
pub(crate) const SEARCHER: Character = Character::Raven;

/// Its time for a line on which the game hangs, and then on a person's turn. Together they leave
/// the app idle within ten seconds of the person's last move.
const CRITICAL_TIME: Duration = Duration::from_secs(3);
const PONDERING_TIME: Duration = Duration::from_secs(6);

/// If a person is to move, it has no answer, and is only a chance to ponder.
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

impl Question {
    /// `None` if a person is to move, or nobody.
    pub fn mover(&self) -> Option<Character> {
        self.characters[usize::from(self.position.turn()?)]
    }

    /// The mover's line.
    pub fn choose(&self, engine: &mut Engine, seed: u64) -> Option<Line> {
        let (character, started) = (self.mover()?, Instant::now());
        let mut limits = limits(self.cancel.clone());
        if character == SEARCHER && !self.hurry.is_cancelled() {
            let longest = Limits { time: Some(CRITICAL_TIME), ..limits.clone() };
            if engine.is_critical(&self.position, &longest) {
                limits.time = Some(CRITICAL_TIME.saturating_sub(started.elapsed()));
            }
        }
        opponents::choose(engine, &self.position, character, &limits, seed)
    }

    /// It takes one thread, since the person may be asking the coach.
    pub fn ponder(&self, engine: &mut Engine) {
        let (time, cancel) = (Some(PONDERING_TIME), self.cancel.clone());
        engine.ponder(&self.position, &Limits { time, cancel, ..Limits::default() });
    }
}

/// Limits that leave one core to the window.
pub fn limits(cancel: Cancel) -> Limits {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Limits { threads: (cores - 1).clamp(1, MOST_THREADS), cancel, ..Limits::default() }
}
