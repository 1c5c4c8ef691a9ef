//! The chances that a game gave its players to show each skill, and whether they took them.

use engine::{Engine, Limits};
use rules::{Game, Line, Player, Position, Setup, Variant};

use crate::insight::has_reasons;
use crate::scene::{Scene, after, is_duel, is_safe, takes};
use crate::search::Search;
use crate::{Exercise, Goal, control, explain, heuristic};

/// For each search. It makes the answers repeatable, and a usual game a matter of milliseconds.
const NODES: u64 = 5_000;
/// With more safe lines than this, nobody can be expected to count the chains, and no proof is tried.
const MOST_SAFE_LINES: usize = 10;
/// Avoiding a third side is a skill only once at least one free line in so many is one.
const RISKY_SHARE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Skill {
    /// A turn began with boxes on offer. It is missed if the turn left any, but for a double-deal.
    TakingBoxes,
    /// Some lines were safe, and many were not. It is missed by a gift that is not proved best.
    ThirdSides,
    /// No line was safe, and some gave more than others. It is missed by giving more than the
    /// fewest, unless that is proved best.
    GivingSmallest,
    /// A double-deal was proved better than taking the last boxes.
    DoubleDealing,
    /// Some safe lines won the fight for control, but at most half, and that was proved to pay.
    ChainCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chance {
    /// The index of the move that took or missed it.
    pub index: u32,
    pub player: Player,
    pub skill: Skill,
    /// The boxes that missing it cost, or gave at once; 0 if it was taken.
    pub cost: u32,
}

impl Skill {
    /// From the first to learn.
    pub const ALL: [Skill; 5] = [
        Skill::TakingBoxes,
        Skill::ThirdSides,
        Skill::GivingSmallest,
        Skill::DoubleDealing,
        Skill::ChainCount,
    ];

    /// The id of the first lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Skill::TakingBoxes => "chains",
            Skill::ThirdSides => "thirdSide",
            Skill::GivingSmallest => "smallest",
            Skill::DoubleDealing => "doubleDeal",
            Skill::ChainCount => "seeChains",
        }
    }
}

/// In the order played. There are none under must-take or misère, and with more than two players
/// only those of the first three skills.
pub fn chances(game: &Game, engine: &mut Engine) -> Vec<Chance> {
    let mut position = Position::new(game.setup());
    let mut search = Search::within(engine, Limits { nodes: Some(NODES), ..Limits::default() });
    let mut chances = Vec::new();
    if !has_reasons(&position) {
        return chances;
    }
    let mut has_taken = false;
    for (index, played) in (0..).zip(game.moves()) {
        let (scene, line) = (Scene::of(&position), played.line());
        let is_last = index as usize + 1 == game.moves().len();
        let gift_skill =
            if scene.safe_line().is_some() { Skill::ThirdSides } else { Skill::GivingSmallest };
        let found = [
            (Skill::TakingBoxes, taking(&scene, line, has_taken, is_last)),
            (Skill::DoubleDealing, double_dealing(&mut search, &scene, line)),
            (Skill::ChainCount, counting(&mut search, &scene, line)),
            (gift_skill, giving(&mut search, &scene, line)),
        ];
        let chance = |(skill, cost): (Skill, Option<u32>)| {
            Some(Chance { index, player: played.player(), skill, cost: cost? })
        };
        chances.extend(found.into_iter().filter_map(chance));
        has_taken = takes(&position, line);
        position = after(&position, line);
    }
    chances
}

/// Judged at the line that ends the turn.
fn taking(scene: &Scene, line: Line, has_taken: bool, is_last: bool) -> Option<u32> {
    if takes(scene.position, line) {
        return is_last.then_some(0);
    }
    if scene.has_offer() && scene.double_deal() != Some(line) {
        return Some(scene.structure.on_offer());
    }
    has_taken.then_some(0)
}

fn giving(search: &mut Search, scene: &Scene, line: Line) -> Option<u32> {
    if scene.has_offer() {
        return None;
    }
    let (position, safe) = (scene.position, scene.structure.safe_lines().len());
    let openings = scene.openings();
    let is_a_test = match safe {
        0 => openings.first()?.0 < openings.last()?.0,
        _ => RISKY_SHARE * (position.free_count() - safe) >= position.free_count(),
    };
    let Some(fault) = heuristic::plain_fault(scene, line) else { return is_a_test.then_some(0) };
    (loss(search, scene, line) != Some(0)).then_some(fault.cost)
}

/// Judged at the line that takes from the boxes to leave, or ends the turn.
fn double_dealing(search: &mut Search, scene: &Scene, line: Line) -> Option<u32> {
    let (position, kept) = (scene.position, &scene.structure.handout()?.boxes);
    let takes_another =
        takes(position, line) && kept.iter().all(|it| after(position, line).owner(*it).is_none());
    if takes_another {
        return None;
    }
    let cost = loss(search, scene, line)?;
    explain::pays_to_leave(search, scene)?.then_some(cost)
}

fn counting(search: &mut Search, scene: &Scene, line: Line) -> Option<u32> {
    let safe = scene.structure.safe_lines();
    if safe.len() > MOST_SAFE_LINES || !control::is_at_stake(scene) || scene.has_offer() {
        return None;
    }
    let winning = search.nimstring(scene.position)?.winning;
    let (right, wrong): (Vec<Line>, Vec<Line>) = safe.iter().partition(|it| winning.contains(it));
    if right.is_empty() || right.len() > wrong.len() || !is_safe(scene.position, line) {
        return None;
    }
    let mut is_best = |line| Some(loss(search, scene, line)? == 0);
    let pays = right.iter().any(|&it| is_best(it) == Some(true))
        && wrong.iter().all(|&it| is_best(it) == Some(false));
    let cost = loss(search, scene, line).filter(|_| pays)?;
    // A line that wins the fight but costs boxes neither takes the chance nor misses it.
    (cost == 0 || wrong.contains(&line)).then_some(cost)
}

/// The boxes that a line is proved to cost.
fn loss(search: &mut Search, scene: &Scene, line: Line) -> Option<u32> {
    let position = scene.position;
    if !is_duel(position) || scene.structure.safe_lines().len() > MOST_SAFE_LINES {
        return None;
    }
    Some((search.prove(position)?.value - search.prove_line(position, line)?) as u32 / 2)
}

impl Chance {
    /// The position before it as a puzzle, with its player as the learner. `game` is the one that
    /// it was found in. `None` for more than two players.
    pub fn exercise(&self, game: &Game) -> Option<Exercise> {
        let mut start = Game::new(seen_by(game.setup(), self.player)?);
        for played in game.moves().get(..self.index as usize)? {
            start.play(played.line()).ok()?;
        }
        let goal = match self.skill {
            Skill::TakingBoxes => {
                Goal::TakeBoxes { count: Scene::of(start.position()).structure.on_offer() }
            }
            Skill::ThirdSides => Goal::PlaySafe,
            Skill::GivingSmallest => Goal::GiveFewest,
            Skill::DoubleDealing | Skill::ChainCount => Goal::WinMost,
        };
        Some(Exercise::new(start, goal, 1))
    }
}

/// The same game of two, with this player in the first seat.
fn seen_by(setup: &Setup, player: Player) -> Option<Setup> {
    if setup.players() != 2 {
        return None;
    }
    let mut handicap = setup.variant().handicap.clone();
    if player == 1 {
        handicap.reverse();
    }
    let turned = Setup::new(setup.grid(), 2, setup.starter() ^ player).ok()?;
    let variant = Variant { handicap, ..setup.variant().clone() };
    turned.with_shape(setup.shape().clone()).with_variant(variant).ok()
}
