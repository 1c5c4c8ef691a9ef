//! The engine, with a time limit that many questions share.

use std::time::{Duration, Instant};

use engine::{Engine, Level, Limits, Nimstring};
use rules::{Line, Position};

use crate::scene::{Scene, after_all, is_safe};

/// Up to this many free lines, proving each of them takes only milliseconds.
const QUICK_LINES: usize = 36;

/// With more safe lines than this, trying for a proof would only keep the player waiting.
pub const PROOF_HORIZON: usize = 48;

pub struct Search<'a> {
    engine: &'a mut Engine,
    limits: Limits,
    start: Instant,
}

/// The exact value of a position, and a line that reaches it.
#[derive(Clone, Copy)]
pub struct Proof {
    pub value: i32,
    pub best: Line,
}

impl<'a> Search<'a> {
    /// `usual` is the time allowed if `limits` has neither a time nor a node limit.
    pub fn new(engine: &'a mut Engine, limits: &Limits, usual: Duration) -> Search<'a> {
        let time = limits.time.or(limits.nodes.is_none().then_some(usual));
        Search::within(engine, Limits { time, ..limits.clone() })
    }

    pub fn unlimited(engine: &'a mut Engine) -> Search<'a> {
        Search::within(engine, Limits::default())
    }

    pub fn within(engine: &'a mut Engine, limits: Limits) -> Search<'a> {
        Search { engine, limits, start: Instant::now() }
    }

    /// A search that may use this share of the time left.
    pub fn part(&mut self, share: f64) -> Search<'_> {
        let time = self.time_left().map(|time| time.mul_f64(share.min(0.999)));
        let limits = Limits { time, ..self.limits.clone() };
        Search { engine: self.engine, limits, start: Instant::now() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.limits.cancel.is_cancelled()
    }

    pub fn is_over(&self) -> bool {
        self.is_cancelled() || self.time_left() == Some(Duration::ZERO)
    }

    /// The share of the time that has passed; 0 without a time limit.
    pub fn spent(&self) -> f64 {
        self.limits.time.map_or(0.0, |time| self.start.elapsed().div_duration_f64(time).min(1.0))
    }

    /// `None` also once the game is over, and for more than two players.
    pub fn prove(&mut self, position: &Position) -> Option<Proof> {
        let solution = self.engine.solve(position, &self.left()?).ok()?;
        Some(Proof { value: solution.value, best: solution.best.filter(|_| solution.proved)? })
    }

    pub fn prove_line(&mut self, position: &Position, line: Line) -> Option<i32> {
        let found = self.engine.value_of(position, line, &self.left()?).ok()?;
        found.proved.then_some(found.value)
    }

    pub fn nimstring(&mut self, position: &Position) -> Option<Nimstring> {
        self.engine.nimstring(position, &self.left()?).ok()
    }

    /// The engine's forecast of a line's value, without search.
    pub fn estimate_line(&mut self, position: &Position, line: Line) -> Option<i32> {
        let limits = Limits { nodes: Some(0), ..self.left()? };
        Some(self.engine.value_of(position, line, &limits).ok()?.value)
    }

    /// The expert's choice, which needs no proof.
    pub fn suggest(&mut self, position: &Position) -> Option<Line> {
        let limits = Limits { time: self.time_left(), ..self.limits.clone() };
        self.engine.choose(position, Level::Expert, &limits, 0)
    }

    /// Of the best lines, one that needs the least explaining: safe, or else giving the fewest.
    pub fn plainest(&mut self, scene: &Scene, proof: Proof) -> Line {
        if scene.has_offer() || is_safe(scene.position, proof.best) {
            return proof.best;
        }
        let given = scene.structure.gives_away(proof.best);
        let cheaper = scene.openings().into_iter().take_while(|&(boxes, _)| boxes < given);
        let safe = scene.structure.safe_lines().iter().copied();
        safe.chain(cheaper.map(|(_, line)| line))
            .find(|&line| self.prove_line(scene.position, line) == Some(proof.value))
            .unwrap_or(proof.best)
    }

    /// A proved best line. Which one the engine finds depends on its table, so where that is quick
    /// this takes the first in a fixed order: a fact and the play shown for it then agree.
    pub fn steady_best(&mut self, position: &Position) -> Option<Line> {
        let proof = self.prove(position)?;
        let scene = (position.free_count() <= QUICK_LINES).then(|| Scene::of(position));
        let Some(scene) = scene.filter(|scene| !scene.has_offer()) else { return Some(proof.best) };
        let openings = scene.openings().into_iter().map(|(_, line)| line);
        let mut lines = scene.structure.safe_lines().iter().copied().chain(openings);
        lines
            .find(|&line| self.prove_line(position, line) == Some(proof.value))
            .or(Some(proof.best))
    }

    /// The legal lines `first`, and then proved best lines to the end of the game.
    pub fn play_out(&mut self, start: &Position, first: &[Line]) -> Option<Vec<Line>> {
        let (mut position, mut lines) = (after_all(start, first), first.to_vec());
        while position.turn().is_some() {
            let line = self.steady_best(&position)?;
            position.play(line).ok()?;
            lines.push(line);
        }
        Some(lines)
    }

    fn time_left(&self) -> Option<Duration> {
        self.limits.time.map(|time| time.saturating_sub(self.start.elapsed()))
    }

    fn left(&self) -> Option<Limits> {
        (!self.is_over()).then(|| Limits { time: self.time_left(), ..self.limits.clone() })
    }
}
