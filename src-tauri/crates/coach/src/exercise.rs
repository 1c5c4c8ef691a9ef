//! A lesson's step or a puzzle: a small position with a goal, played against a best defence.

use std::cmp::Reverse;

use engine::{Engine, Limits};
use rules::{Game, Line, MoveError, Player, Position, Square};

use crate::scene::{Scene, lead, takes};
use crate::search::Search;
use crate::{Endgame, Fact, Hint, explain, heuristic, hint};

const LEARNER: Player = 0;

/// Exercises are small enough to solve afresh each time, so they never wait for a shared engine.
const TABLE_BYTES: usize = 1 << 20;
const MOST_LINES_SOLVED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// A game of two, in which the learner is player 0 and is to move.
    pub start: Game,
    pub goal: Goal,
    /// It is solved after this many turns without a mistake, or when the game ends. A turn ends
    /// with a line that takes no box.
    pub turns: u32,
    /// Lines to highlight at the start.
    pub lines: Vec<Line>,
    /// Boxes to highlight at the start.
    pub boxes: Vec<Square>,
    /// What the highlight on those boxes says.
    pub mark: Mark,
    /// The last move of `start` means something. If not, the order of its moves is made up.
    pub has_last_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Goal {
    /// Draw any line.
    DrawLine,
    /// Take `count` boxes in a row. That solves it, without the line that would end the turn.
    TakeBoxes { count: u32 },
    /// Take what is on offer, then draw a line that gives nothing away.
    PlaySafe,
    /// Take what is on offer, then give away as few boxes as possible.
    GiveFewest,
    /// Play lines that still win against best play, by any margin.
    Win,
    /// Win by as much as possible: only the best lines count.
    WinMost,
    /// Draw nothing, but say how many long chains there will be: see [`Exercise::coming_chains`].
    CountChains,
}

/// What a highlighted box means. Each mark has this one meaning wherever it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Mark {
    /// Look here.
    Look,
    /// The player can take it.
    Take,
    /// It is right to let the opponent have it.
    Give,
    /// It is wrong to let the opponent have it.
    Avoid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Assessment {
    /// The defence's whole turn, to play now; empty if it is the learner's move. It is given for
    /// a solved or failed exercise too, to show what follows.
    pub replies: Vec<Line>,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Status {
    Open,
    Solved,
    /// The first mistake is `line`, at `index` in the lines played. `best` meets the goal there.
    Failed {
        index: u32,
        line: Line,
        best: Line,
        fact: Fact,
    },
}

impl Exercise {
    pub(crate) fn new(start: Game, goal: Goal, turns: u32) -> Exercise {
        let (lines, boxes) = Default::default();
        Exercise { start, goal, turns, lines, boxes, mark: Mark::Look, has_last_move: true }
    }

    /// A game of two that player 0, who is to move, must play to its end and win.
    pub fn ending(start: Game) -> Exercise {
        Exercise::new(start, Goal::Win, u32::MAX)
    }

    /// The long chains and loops that best play from the start makes.
    pub fn coming_chains(&self) -> Option<Endgame> {
        let (engine, start) = (&mut Engine::new(TABLE_BYTES), self.start.position());
        Endgame::of(start, &Search::unlimited(engine).play_out(start, &[])?)
    }

    /// Best play for both sides, from after these lines to the end of the game. `None` unless the
    /// goal is about the final score.
    pub fn play_out(&self, played: &[Line]) -> Option<Vec<Line>> {
        if !self.is_about_the_score() {
            return None;
        }
        let engine = &mut Engine::new(TABLE_BYTES);
        Search::unlimited(engine).play_out(&self.after(played)?, &[])
    }

    /// Judges the lines that both sides have played since the start. Fails if one is not free.
    pub fn assess(&self, played: &[Line]) -> Result<Assessment, MoveError> {
        let engine = &mut Engine::new(TABLE_BYTES);
        let mut position = self.start.position().clone();
        let (mut status, mut turns) = (Status::Open, 0);
        for (index, &line) in (0..).zip(played) {
            let before = position.clone();
            let taken = position.play(line)?.claimed().count();
            if status != Status::Open || before.turn() != Some(LEARNER) {
                continue;
            }
            turns += u32::from(taken == 0 && self.goal != Goal::CountChains);
            if let Some((best, fact)) = self.mistake(engine, &Scene::of(&before), line) {
                status = Status::Failed { index, line, best, fact };
            } else if turns == self.turns || self.has_taken_enough(&position) {
                status = Status::Solved;
            }
        }
        let mut replies = Vec::new();
        while position.turn().is_some_and(|player| player != LEARNER)
            && let Some(line) = self.defend(engine, &position)
        {
            position.play(line)?;
            replies.push(line);
        }
        if status == Status::Open && position.turn().is_none() && self.goal != Goal::CountChains {
            status = Status::Solved;
        }
        Ok(Assessment { replies, status })
    }

    /// A hint that meets the goal after these lines. `None` unless the learner is then to move.
    pub fn hint(&self, played: &[Line]) -> Option<Hint> {
        let position = self.after(played)?;
        position.turn().filter(|&player| player == LEARNER)?;
        let scene = Scene::of(&position);
        if !self.is_about_the_score() {
            return hint::plain(&scene);
        }
        let engine = &mut Engine::new(TABLE_BYTES);
        let mut search = Search::unlimited(engine);
        let proof = search.prove(&position)?;
        Some(hint::proved(&mut search, &scene, proof))
    }

    fn mistake(&self, engine: &mut Engine, scene: &Scene, line: Line) -> Option<(Line, Fact)> {
        match self.goal {
            Goal::DrawLine | Goal::CountChains => None,
            Goal::TakeBoxes { .. } | Goal::PlaySafe | Goal::GiveFewest => {
                heuristic::plain_fault(scene, line).map(|fault| (fault.better, fault.fact))
            }
            Goal::Win | Goal::WinMost => {
                let mut search = Search::unlimited(engine);
                let value = search.prove_line(scene.position, line)?;
                let proof = search.prove(scene.position)?;
                let is_enough = self.goal == Goal::Win && lead(scene.position) + value > 0;
                (!is_enough && value < proof.value)
                    .then(|| explain::mistake(&mut search, scene, proof, line, value))
            }
        }
    }

    fn is_about_the_score(&self) -> bool {
        matches!(self.goal, Goal::Win | Goal::WinMost)
    }

    fn after(&self, played: &[Line]) -> Option<Position> {
        let mut position = self.start.position().clone();
        played.iter().try_for_each(|&line| position.play(line).map(drop)).ok()?;
        Some(position)
    }

    /// A mistake from a real game can come from a board that is far beyond proof.
    fn defend(&self, engine: &mut Engine, position: &Position) -> Option<Line> {
        if self.is_about_the_score() || position.free_count() <= MOST_LINES_SOLVED {
            return best_defence(engine, position);
        }
        heuristic::plain_line(&Scene::of(position))
    }

    fn has_taken_enough(&self, position: &Position) -> bool {
        let boxes = |position: &Position| position.scores()[usize::from(LEARNER)];
        let taken = boxes(position) - boxes(self.start.position());
        matches!(self.goal, Goal::TakeBoxes { count } if taken >= count)
    }
}

/// Of the best lines, the most natural: it takes a box, or gives the fewest, hard-heartedly.
fn best_defence(engine: &mut Engine, position: &Position) -> Option<Line> {
    let scene = Scene::of(position);
    let lines = engine.analyse(position, &Limits::default()).ok()?.lines;
    let best = lines.iter().min_by_key(|it| {
        let half_hearted = scene.middle_of_pair(it.line).is_some_and(|middle| middle != it.line);
        let given = scene.structure.gives_away(it.line);
        (Reverse(it.value), !takes(position, it.line), given, half_hearted)
    });
    best.map(|best| best.line)
}
