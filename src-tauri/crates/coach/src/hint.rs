//! A good line, and the idea behind it.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Line, Position, Square};

use crate::insight::has_reasons;
use crate::scene::{Scene, after, boxes_beside, is_duel, is_safe, takes};
use crate::search::{PROOF_HORIZON, Proof, Search};
use crate::{Endgame, Parity, explain, heuristic};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Hint {
    pub idea: Idea,
    pub line: Line,
    /// The boxes that the idea speaks of; none for a safe line.
    pub boxes: Vec<Square>,
    /// Where to look, if one safe line is better than another: the boxes beside it.
    pub near: Vec<Square>,
    /// No line is better. If false, the line is a suggestion.
    pub proved: bool,
}

/// Why to play a line. With three or four players it is `TakeBoxes`, `SafeLine` or `GiveSmallest`.
/// Under must-take and misère it is `MustTake` or `Unexplained`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Idea {
    /// The line takes a box. `count` can be taken in a row: the hint's boxes.
    TakeBoxes { count: u32 },
    /// Always proved. Take all `count` of the hint's boxes: a double-deal is possible and there
    /// is more to play for, but it would do no better.
    TakeAll { count: u32 },
    /// Always proved. Take `take` boxes, starting with this line, then leave the last `leave`
    /// (two or four): the hint's boxes.
    TakeThenLeave { take: u32, leave: u32 },
    /// The line leaves the last `leave` (two or four): the hint's boxes. Whoever takes them must
    /// move again, and if `opens`, can then only open a long chain or a loop.
    Leave { leave: u32, opens: bool },
    /// The line gives nothing away.
    SafeLine,
    /// Always proved. The line gives nothing away, and some other safe line ends worse.
    BestSafeLine,
    /// Always proved. The line is safe, and some other safe line ends worse. Best play after it
    /// makes a `parity` number of long chains, and the opponent opens the first long chain or loop.
    MakeCount { parity: Parity },
    /// Always proved. The line gives the hint's `count` boxes, and beats every safe line. Best play
    /// after it makes a `parity` number of long chains, and the opponent opens the first long chain
    /// or loop.
    SacrificeForCount { count: u32, parity: Parity },
    /// The line gives the hint's `count` boxes, though a safe line exists.
    Sacrifice { count: u32 },
    /// No line is safe. This one gives the hint's `count` boxes, and none gives fewer.
    GiveSmallest { count: u32 },
    /// No line is safe. This one is the middle of a chain of two, so they can't be handed back.
    OpenInMiddle,
    /// No line is safe. This one opens a loop of `count`, though a chain could be opened.
    OpenLoop { count: u32 },
    /// No line is safe. This one gives the hint's `count` boxes, though another gives fewer.
    OpenChain { count: u32 },
    /// The rules leave no choice but to take the hint's `count` boxes, in any order.
    MustTake { count: u32 },
    /// Under these rules the coach can't say why. The hint has no boxes.
    Unexplained,
}

/// A hint for the player to move; `None` once the game is over.
///
/// The time limit is for the whole call, and is 1 s if there is no limit.
pub fn hint(position: &Position, engine: &mut Engine, limits: &Limits) -> Option<Hint> {
    let mut search = Search::new(engine, limits, USUAL_TIME);
    let scene = Scene::of(position);
    if !has_reasons(position) {
        return without_reason(&mut search, &scene);
    }
    if !is_duel(position) {
        return plain(&scene);
    }
    if let Some(proof) = quick_proof(&mut search, &scene) {
        return Some(proved(&mut search.part(0.9), &scene, proof));
    }
    Some(describe(&scene, search.part(0.8).suggest(position)?))
}

fn quick_proof(search: &mut Search, scene: &Scene) -> Option<Proof> {
    let in_reach = scene.structure.safe_lines().len() <= PROOF_HORIZON;
    in_reach.then(|| search.part(0.65).prove(scene.position))?
}

fn without_reason(search: &mut Search, scene: &Scene) -> Option<Hint> {
    let position = scene.position;
    if let Some(line) = scene.capture().filter(|_| position.must_take()) {
        let boxes = scene.harvest().1;
        let idea = Idea::MustTake { count: boxes.len() as u32 };
        return Some(Hint { idea, line, boxes, near: Vec::new(), proved: is_duel(position) });
    }
    let best = quick_proof(search, scene).map(|proof| proof.best);
    let line = best.or_else(|| search.part(0.8).suggest(position))?;
    Some(unexplained(line, best.is_some()))
}

pub fn unexplained(line: Line, proved: bool) -> Hint {
    Hint { idea: Idea::Unexplained, line, boxes: Vec::new(), near: Vec::new(), proved }
}

/// The hint of a player who only takes boxes, plays safe and gives the fewest.
pub fn plain(scene: &Scene) -> Option<Hint> {
    Some(describe_plainly(scene, heuristic::plain_line(scene)?))
}

pub fn describe_plainly(scene: &Scene, line: Line) -> Hint {
    let hint = describe(scene, line);
    let idea = match hint.idea {
        Idea::OpenInMiddle | Idea::OpenLoop { .. } => {
            Idea::GiveSmallest { count: hint.boxes.len() as u32 }
        }
        idea => idea,
    };
    Hint { idea, ..hint }
}

pub fn proved(search: &mut Search, scene: &Scene, proof: Proof) -> Hint {
    let line = search.part(0.5).plainest(scene, proof);
    let hint = Hint { proved: true, ..describe(scene, line) };
    let mut safe_values = (scene.structure.safe_lines().iter())
        .map(|&safe| search.prove_line(scene.position, safe).map(|value| value < proof.value));
    let winning_count = |search: &mut Search| Endgame::count_won_by(search, scene, line);
    let idea = match hint.idea {
        Idea::TakeBoxes { .. } => return plan(search, scene, &hint).unwrap_or(hint),
        Idea::SafeLine if safe_values.any(|worse| worse == Some(true)) => {
            winning_count(search).map_or(Idea::BestSafeLine, |parity| Idea::MakeCount { parity })
        }
        Idea::Sacrifice { count } if safe_values.all(|worse| worse == Some(true)) => {
            winning_count(search)
                .map_or(hint.idea, |parity| Idea::SacrificeForCount { count, parity })
        }
        idea => idea,
    };
    let is_a_choice = matches!(idea, Idea::BestSafeLine | Idea::MakeCount { .. });
    let near = if is_a_choice { boxes_beside(scene.position, &[line]) } else { Vec::new() };
    Hint { idea, near, ..hint }
}

/// Whether to take everything or leave some, if that is a real question.
fn plan(search: &mut Search, scene: &Scene, taking: &Hint) -> Option<Hint> {
    let kept = &scene.structure.handout()?.boxes;
    let (count, leave) = (scene.structure.on_offer(), kept.len() as u32);
    Some(if explain::pays_to_leave(search, scene)? {
        let idea = Idea::TakeThenLeave { take: count - leave, leave };
        Hint { idea, boxes: kept.clone(), ..taking.clone() }
    } else {
        Hint { idea: Idea::TakeAll { count }, ..taking.clone() }
    })
}

/// The idea that can be read off the board, for a line that takes what is on offer or leaves it
/// by a double-deal.
pub fn describe(scene: &Scene, line: Line) -> Hint {
    let position = scene.position;
    let boxes = if takes(position, line) { scene.harvest().1 } else { scene.given(line) };
    let count = boxes.len() as u32;
    let is_loop = |line| scene.chain_of(line).is_some_and(|chain| chain.is_loop);
    let idea = if takes(position, line) {
        Idea::TakeBoxes { count }
    } else if scene.has_offer() {
        let rest = Scene::of(&after(position, line)).harvest().0;
        Idea::Leave { leave: count, opens: Scene::of(&rest).only_long_left() }
    } else if is_safe(position, line) {
        Idea::SafeLine
    } else if scene.safe_line().is_some() {
        Idea::Sacrifice { count }
    } else if scene.middle_of_pair(line) == Some(line) && position.free_count() > 3 {
        Idea::OpenInMiddle
    } else if scene.openings().first().is_some_and(|&(fewest, _)| fewest == count) {
        Idea::GiveSmallest { count }
    } else if is_loop(line) && scene.structure.chains().iter().any(|chain| !chain.is_loop) {
        Idea::OpenLoop { count }
    } else {
        Idea::OpenChain { count }
    };
    Hint { idea, line, boxes, near: Vec::new(), proved: false }
}
