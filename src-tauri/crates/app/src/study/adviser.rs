//! The coach's searches. They share one engine, so each new request cancels the one before.

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use coach::{Attempt, BestPlay, Hint, MoveReview, Review};
use engine::{Cancel, Engine, Limits};
use rules::{Game, Line, Position};
use serde::Serialize;
use specta::Type;

use crate::error::{AppError, Result};
use crate::thinking;

const MEMORY: usize = 64 << 20;
const REPORT_EVERY: Duration = Duration::from_millis(60);

pub struct Adviser {
    desk: Arc<Mutex<Desk>>,
    latest: Mutex<Cancel>,
}

struct Desk {
    engine: Engine,
    /// The last game reviewed, with what was found of each move, for "Try again".
    reviewed: Option<(Game, HashMap<u32, MoveReview>)>,
}

/// One use of the adviser. Its methods block, and fail with `Stale` once it is cancelled.
pub struct Request {
    desk: Arc<Mutex<Desk>>,
    limits: Limits,
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct LineValue {
    line: Line,
    /// The boxes that the mover will still take, less the opponent's, after this line.
    value: i32,
    proved: bool,
}

impl Default for Adviser {
    fn default() -> Adviser {
        let desk = Desk { engine: Engine::new(MEMORY), reviewed: None };
        Adviser { desk: Arc::new(Mutex::new(desk)), latest: Mutex::default() }
    }
}

impl Adviser {
    pub fn request(&self) -> Request {
        let cancel = Cancel::default();
        mem::replace(&mut *lock(&self.latest), cancel.clone()).cancel();
        Request { desk: self.desk.clone(), limits: thinking::limits(cancel) }
    }

    pub fn cancel(&self) {
        lock(&self.latest).cancel();
    }
}

impl Request {
    pub fn hint(self, position: &Position) -> Result<Option<Hint>> {
        self.run(|desk, limits| Ok(coach::hint(position, &mut desk.engine, limits)))
    }

    pub fn best_play(self, position: &Position, first: Option<Line>) -> Result<BestPlay> {
        self.run(|desk, limits| Ok(coach::best_play(position, first, &mut desk.engine, limits)?))
    }

    pub fn analyse(mut self, position: &Position, time: Duration) -> Result<Vec<LineValue>> {
        self.limits.time = Some(time);
        self.run(|desk, limits| {
            let analysis =
                desk.engine.analyse(position, limits).map_err(|_| AppError::NotTwoPlayers)?;
            let wire = |it: engine::LineValue| LineValue {
                line: it.line,
                value: it.value,
                proved: it.proved,
            };
            Ok(analysis.lines.into_iter().map(wire).collect())
        })
    }

    /// `report` gets the results so far in batches, from the end of the game backwards.
    pub fn review(self, game: Game, mut report: impl FnMut(Vec<MoveReview>)) -> Result<Review> {
        self.run(|desk, limits| {
            let (mut found, mut batch) = (HashMap::new(), Vec::new());
            let mut reported = Instant::now();
            let review = coach::review(&game, &mut desk.engine, limits, |result| {
                found.insert(result.index, result.clone());
                batch.push(result.clone());
                // A proof can be followed by a long wait, so it is never held back for long.
                if reported.elapsed() > REPORT_EVERY || (result.proved && game.moves().len() < 500)
                {
                    report(mem::take(&mut batch));
                    reported = Instant::now();
                }
            });
            report(batch);
            desk.reviewed = Some((game, found));
            review.ok_or(AppError::Stale)
        })
    }

    pub fn try_again(self, index: u32, line: Line) -> Result<Attempt> {
        self.run(|desk, limits| {
            let (game, found) = desk.reviewed.as_ref().ok_or(AppError::Stale)?;
            let moment = found.get(&index).ok_or(AppError::Stale)?;
            let mut before = game.clone();
            while before.moves().len() > index as usize {
                before.undo();
            }
            Ok(coach::try_again(before.position(), moment, line, &mut desk.engine, limits)?)
        })
    }

    fn run<T>(self, work: impl FnOnce(&mut Desk, &Limits) -> Result<T>) -> Result<T> {
        let result = work(&mut lock(&self.desk), &self.limits);
        if self.limits.cancel.is_cancelled() { Err(AppError::Stale) } else { result }
    }
}

/// A panic in one search must not end the coach for good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use record::notation::parse_game;
    use rules::Grid;

    use super::*;

    fn game(moves: &str) -> Game {
        parse_game(Grid::new(2, 1).unwrap(), moves).unwrap()
    }

    #[test]
    fn a_new_request_makes_the_last_one_stale() {
        let adviser = Adviser::default();
        let (first, second) = (adviser.request(), adviser.request());
        assert_eq!(first.hint(game("").position()), Err(AppError::Stale));
        assert!(second.hint(game("").position()).unwrap().is_some());
    }

    #[test]
    fn a_review_reports_every_move_from_the_end_and_can_be_retried() {
        let adviser = Adviser::default();
        let mut indices = Vec::new();
        // The fourth move leaves a box that was there to take.
        let played = game("a1-b1 a2-b2 a1-a2 b1-c1 b1-b2 b2-c2 c1-c2");
        let report =
            |batch: Vec<MoveReview>| indices.extend(batch.iter().map(|result| result.index));
        adviser.request().review(played, report).unwrap();
        assert_eq!(indices, [6, 5, 4, 3, 2, 1, 0]);
        let accepted =
            |name: &str| adviser.request().try_again(3, name.parse().unwrap()).unwrap().accepted;
        assert!(accepted("b1-b2") && !accepted("b1-c1"));
    }
}
