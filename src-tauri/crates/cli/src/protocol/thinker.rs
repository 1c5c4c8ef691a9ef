//! The searches behind `go`, and their `info` lines.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use engine::{Engine, Limits, Solution};
use record::{Character, Level};
use rules::{Line, Position};

use super::say;

/// What the expert takes when it is given no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The value is sought after the move is chosen, with one part in this many of the limits.
const VALUE_SHARE: u32 = 10;
/// Each round of `go infinite` is twice as long as the one before.
const FIRST_ROUND: Duration = Duration::from_millis(50);

pub struct Thinker {
    pub engine: Engine,
    pub level: Character,
    pub seed: u64,
}

impl Thinker {
    pub fn choose_within(&mut self, position: &Position, limits: &Limits) -> Result<Line> {
        let (start, watch) = (Instant::now(), self.engine.watch());
        let line = self.choose(position, limits)?;
        let time = limits.time.or(limits.nodes.is_none().then_some(USUAL_TIME));
        let rest = Limits {
            // Half of what is left, so that the move is in time.
            time: time
                .map(|time| (time / VALUE_SHARE).min(time.saturating_sub(start.elapsed()) / 2)),
            nodes: limits.nodes.map(|nodes| nodes / u64::from(VALUE_SHARE)),
            ..limits.clone()
        };
        if let Some(solution) = self.solve(position, &rest) {
            report(&solution, watch.nodes(), start, None)?;
        }
        Ok(line)
    }

    /// Goes on until it is cancelled or has a proof, or until more time would not help.
    pub fn deepen(&mut self, position: &Position, limits: &Limits) -> Result<Line> {
        let (start, watch, mut time) = (Instant::now(), self.engine.watch(), FIRST_ROUND);
        let round = |time| Limits { time: Some(time), ..limits.clone() };
        let mut best = self.choose(position, &round(time))?;
        loop {
            let round_start = Instant::now();
            let Some(solution) = self.solve(position, &round(time)) else { return Ok(best) };
            if solution.proved {
                best = solution.best.unwrap_or(best);
            } else if time > FIRST_ROUND {
                let line = self.choose(position, &round(time))?;
                // A round that was cut short knows less than the one before.
                if limits.cancel.is_cancelled() {
                    return Ok(best);
                }
                best = line;
            }
            report(&solution, watch.nodes(), start, Some(best))?;
            let is_idle = time > USUAL_TIME && round_start.elapsed() < time / 4;
            if solution.proved || is_idle || limits.cancel.is_cancelled() {
                return Ok(best);
            }
            time *= 2;
        }
    }

    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Line> {
        opponents::choose(&mut self.engine, position, self.level, limits, self.seed)
            .context("the game is over")
    }

    /// None for the levels that play by rule, and for more than two players.
    fn solve(&mut self, position: &Position, limits: &Limits) -> Option<Solution> {
        if self.level != Level::Expert.into() {
            return None;
        }
        self.engine.solve(position, limits).ok()
    }
}

fn report(solution: &Solution, nodes: u64, start: Instant, line: Option<Line>) -> io::Result<()> {
    let (Solution { value, proved, .. }, time) = (solution, start.elapsed().as_millis());
    let line = line.map(|line| format!(" pv {line}")).unwrap_or_default();
    say(&format!("info value {value} proved {proved} nodes {nodes} time {time}{line}"))
}
