//! The thread on which the computer chooses its moves, and ponders.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use engine::Engine;
use rules::Line;

use crate::queue::Queue;
use app::chance;
use app::thinking::Question;

const MEMORY: usize = 128 << 20;
/// An event for each hurried line would come faster than the window can draw.
const BATCH: Duration = Duration::from_millis(200);
const PAUSE_STEP: Duration = Duration::from_millis(4);

pub enum Task {
    Think(Question),
    /// Frees the engine's tables.
    Forget,
}

/// Returns the way to ask. Answers join the queue, like anyone else's moves.
pub fn spawn(queue: Queue) -> Sender<Task> {
    let (ask, tasks) = mpsc::channel();
    thread::spawn(move || {
        let mut engine = Engine::new(MEMORY);
        for task in tasks {
            match task {
                Task::Forget => engine = Engine::new(MEMORY),
                Task::Think(question) if question.mover().is_none() => {
                    guarded(&mut engine, |engine| question.ponder(engine));
                }
                Task::Think(question) => {
                    let ticket = question.ticket;
                    let any_line = question.position.legal_lines().next();
                    let lines = guarded(&mut engine, |engine| answer(engine, question))
                        .unwrap_or_else(|| Vec::from_iter(any_line));
                    queue.push(move |app| app.computer_moved(ticket, &lines));
                }
            }
        }
    });
    ask
}

/// A bug in the search costs one poor move, not every later game.
fn guarded<T>(engine: &mut Engine, work: impl FnOnce(&mut Engine) -> T) -> Option<T> {
    let result = catch_unwind(AssertUnwindSafe(|| work(engine)));
    if result.is_err() {
        *engine = Engine::new(MEMORY);
    }
    result.ok()
}

/// One line after its pause, or in a hurry, as many as the computers draw in one batch.
fn answer(engine: &mut Engine, mut question: Question) -> Vec<Line> {
    let (pause, cancel, hurry) = (question.pause, question.cancel.clone(), question.hurry.clone());
    let (seed, started) = (chance::number(), Instant::now());
    let mut lines = Vec::new();
    while let Some(line) = question.choose(engine, seed)
        && question.position.play(line).is_ok()
    {
        lines.push(line);
        if !hurry.is_cancelled() || cancel.is_cancelled() || started.elapsed() > BATCH {
            break;
        }
    }
    while started.elapsed() < pause && !cancel.is_cancelled() && !hurry.is_cancelled() {
        thread::sleep(PAUSE_STEP);
    }
    lines
}
