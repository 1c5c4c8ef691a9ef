//! The coach's searches. They share one engine, so each new request cancels the one before.

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::seat::Seat;
use coach::{Attempt, BestPlay, Hint, MoveReview, Review};
use engine::{Cancel, Engine, Limits};
use rules::{Game, Line, Position};

use super::Explanation;
use super::evaluation::{self, Evaluation, LineValue};
use super::findings::{DearestFaults, Findings, FindingsSoFar};
use super::retry::{Moment, RetryVerdict, position_before};
use crate::error::{AppError, Result};
use crate::thinking;

const MEMORY: usize = 64 << 20;
const REPORT_EVERY: Duration = Duration::from_millis(60);

pub struct Adviser {
    state: Arc<Mutex<SearchState>>,
    latest: Mutex<Cancel>,
}

struct SearchState {
    engine: Engine,
    /// The last game reviewed, with what was found of each move, for `try_again`.
    last_review: Option<(Game, HashMap<u32, MoveReview>)>,
}

/// One use of the adviser. Its methods block, and fail with `Stale` once it is cancelled.
pub struct Request {
    state: Arc<Mutex<SearchState>>,
    limits: Limits,
}

impl Default for Adviser {
    fn default() -> Adviser {
        let state = SearchState { engine: Engine::new(MEMORY), last_review: None };
        Adviser { state: Arc::new(Mutex::new(state)), latest: Mutex::default() }
    }
}

impl Adviser {
    pub fn request(&self) -> Request {
        let cancel = Cancel::default();
        mem::replace(&mut *lock(&self.latest), cancel.clone()).cancel();
        Request { state: self.state.clone(), limits: thinking::limits(cancel) }
    }

    pub fn cancel(&self) {
        lock(&self.latest).cancel();
    }

    /// Frees the engine's tables. It waits for a search that is under way.
    pub fn forget_searches(&self) {
        lock(&self.state).engine = Engine::new(MEMORY);
    }
}

impl Request {
    pub fn hint(self, position: &Position) -> Result<Option<Hint>> {
        self.run(|state, limits| Ok(coach::hint(position, &mut state.engine, limits)))
    }

    pub fn best_play(self, position: &Position, first: Option<Line>) -> Result<BestPlay> {
        self.run(|state, limits| Ok(coach::best_play(position, first, &mut state.engine, limits)?))
    }

    pub fn analyse(mut self, position: &Position, time: Duration) -> Result<Vec<LineValue>> {
        self.limits.time = Some(time);
        self.run(|state, limits| {
            let analysis =
                state.engine.analyse(position, limits).map_err(|_| AppError::NotTwoPlayers)?;
            Ok(analysis.lines.into_iter().map(LineValue::from).collect())
        })
    }

    /// `report` gets what is known so far, each time that it has grown.
    pub fn evaluate(
        mut self,
        position: &Position,
        time: Duration,
        report: impl FnMut(Evaluation),
    ) -> Result<Evaluation> {
        self.limits.time = Some(time);
        self.run(|state, limits| evaluation::deepen(position, &mut state.engine, limits, report))
    }

    pub fn explain(
        self,
        position: &Position,
        better: Line,
        worse: Option<Line>,
    ) -> Result<Explanation> {
        self.run(|state, limits| {
            let found = coach::walkthrough(position, better, worse, &mut state.engine, limits)?;
            Explanation::new(position, found)
        })
    }

    pub fn study(
        self,
        game: Game,
        seats: &[Seat],
        mut report: impl FnMut(FindingsSoFar),
    ) -> Result<Findings> {
        let (mut faults, end) = (DearestFaults::default(), game.position().clone());
        Ok(Findings::new(self.review(game, |batch| report(faults.add(batch)))?, &end, seats))
    }

    /// `report` gets the results so far in batches, from the end of the game backwards.
    pub fn review(self, game: Game, mut report: impl FnMut(Vec<MoveReview>)) -> Result<Review> {
        self.run(|state, limits| {
            let (mut found, mut batch) = (HashMap::new(), Vec::new());
            let mut reported = Instant::now();
            let review = coach::review(&game, &mut state.engine, limits, |result| {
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
            state.last_review = Some((game, found));
            review.ok_or(AppError::Stale)
        })
    }

    pub fn judge_retry(self, game: Game, moment: &Moment, line: Line) -> Result<RetryVerdict> {
        self.run(|state, limits| moment.judge(game, line, &mut state.engine, limits))
    }

    pub fn retry_hint(self, game: Game, moment: &Moment) -> Result<Hint> {
        self.run(|state, limits| moment.hint(game, &mut state.engine, limits))
    }

    /// Judges by the last game reviewed, whichever that was.
    pub fn try_again(self, index: u32, line: Line) -> Result<Attempt> {
        self.run(|state, limits| {
            let (game, found) = state.last_review.as_ref().ok_or(AppError::Stale)?;
            let moment = found.get(&index).ok_or(AppError::Stale)?;
            let before = position_before(game.clone(), index);
            Ok(coach::try_again(&before, moment, line, &mut state.engine, limits)?)
        })
    }

    fn run<T>(self, work: impl FnOnce(&mut SearchState, &Limits) -> Result<T>) -> Result<T> {
        let result = work(&mut lock(&self.state), &self.limits);
        if self.limits.cancel.is_cancelled() { Err(AppError::Stale) } else { result }
    }
}

/// A panic in one search must not end the coach for good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
