//! A lesson's step or a puzzle: a small position with a goal, played against a best defence.

use std::cmp::Reverse;

use engine::{Engine, Limits};
use rules::{Game, Line, MoveError, Player, Position, Square};

use crate::scene::{Scene, lead, takes};
use crate::search::Search;
use crate::{Fact, Hint, explain, hint, thumb};

const LEARNER: Player = 0;

/// Exercises are small enough to solve afresh each time, so they never wait for a shared engine.
const TABLE_BYTES: usize = 1 << 20;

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
    /// A game of two that player 0, who is to move, must play to its end and win.
    pub fn ending(start: Game) -> Exercise {
        let (lines, boxes) = Default::default();
        Exercise { start, goal: Goal::Win, turns: u32::MAX, lines, boxes, has_last_move: true }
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
            turns += u32::from(taken == 0);
            if let Some((best, fact)) = self.mistake(engine, &Scene::of(&before), line) {
                status = Status::Failed { index, line, best, fact };
            } else if turns == self.turns || self.has_taken_enough(&position) {
                status = Status::Solved;
            }
        }
        let mut replies = Vec::new();
        while position.turn().is_some_and(|player| player != LEARNER)
            && let Some(line) = defend(engine, &position)
        {
            position.play(line)?;
            replies.push(line);
        }
        if status == Status::Open && position.turn().is_none() {
            status = Status::Solved;
        }
        Ok(Assessment { replies, status })
    }

    /// A hint that meets the goal after these lines. `None` unless the learner is then to move.
    pub fn hint(&self, played: &[Line]) -> Option<Hint> {
        let mut position = self.start.position().clone();
        played.iter().try_for_each(|&line| position.play(line).map(drop)).ok()?;
        position.turn().filter(|&player| player == LEARNER)?;
        let scene = Scene::of(&position);
        if !matches!(self.goal, Goal::Win | Goal::WinMost) {
            return hint::plain(&scene);
        }
        let engine = &mut Engine::new(TABLE_BYTES);
        let mut search = Search::unlimited(engine);
        let proof = search.prove(&position)?;
        Some(hint::proved(&mut search, &scene, proof))
    }

    fn mistake(&self, engine: &mut Engine, scene: &Scene, line: Line) -> Option<(Line, Fact)> {
        match self.goal {
            Goal::DrawLine => None,
            Goal::TakeBoxes { .. } | Goal::PlaySafe | Goal::GiveFewest => {
                thumb::plain_fault(scene, line).map(|fault| (fault.better, fault.fact))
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

    fn has_taken_enough(&self, position: &Position) -> bool {
        let boxes = |position: &Position| position.scores()[usize::from(LEARNER)];
        let taken = boxes(position) - boxes(self.start.position());
        matches!(self.goal, Goal::TakeBoxes { count } if taken >= count)
    }
}

/// Of the best lines, the most natural: it takes a box, or gives the fewest, hard-heartedly.
fn defend(engine: &mut Engine, position: &Position) -> Option<Line> {
    let scene = Scene::of(position);
    let lines = engine.analyse(position, &Limits::default()).ok()?.lines;
    let best = lines.iter().min_by_key(|it| {
        let half_hearted = scene.middle_of_pair(it.line).is_some_and(|middle| middle != it.line);
        let given = scene.structure.gives_away(it.line);
        (Reverse(it.value), !takes(position, it.line), given, half_hearted)
    });
    best.map(|best| best.line)
}
