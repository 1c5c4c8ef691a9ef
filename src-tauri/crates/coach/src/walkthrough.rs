//! Why one line is better than another, as two lines of play to show on the board.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Line, MoveError, Position, Square};

use crate::insight::has_reasons;
use crate::scene::{Scene, after_all, is_duel, is_safe, outcome, takes};
use crate::search::{PROOF_HORIZON, Search};
use crate::{Chain, Difference, Endgame, Parity, heuristic};

const USUAL_TIME: Duration = Duration::from_secs(8);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Walkthrough {
    pub reason: Reason,
    /// Where the boxes are gained, if the reason is [`Reason::Boxes`] and both lines show their chains.
    pub difference: Option<Difference>,
    /// The parts of the board where chains can still form or grow, if the chains are the reason.
    pub regions: Vec<Vec<Square>>,
    pub better: Continuation,
    /// `None` if none was given, and none was found that ends worse.
    pub worse: Option<Continuation>,
}

/// What tells the two continuations apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Reason {
    /// The player wants a `wanted` number of long chains. The better one makes such a number, and
    /// the opponent opens first. The worse one does not, and the player does.
    Count { wanted: Parity },
    /// The opponent opens the next long chain or loop in the better one, and the player in the worse.
    Control,
    /// Neither: they differ in who gets which boxes.
    Boxes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Continuation {
    /// The line that makes the difference. Only boxes that both take come before it.
    pub key: Line,
    pub lines: Vec<Line>,
    /// After the key, the lines are proved best and end the game. If not, they are one plain reply.
    pub proved: bool,
    /// Each player's score after the lines.
    pub scores: Vec<u32>,
    /// After how many of the lines the board shows the point best: where the endgame starts if it
    /// is given, and otherwise after the opponent's reply.
    pub shown: u32,
    pub endgame: Option<Endgame>,
    /// The double-deal that ends the player's turn, if there is one.
    pub hand_back: Option<Line>,
    /// The double-deal that ends the opponent's reply, if there is one.
    pub handed_back: Option<Line>,
    /// The length of the long chain or loop of its endgame that the other line's key, a safe line,
    /// lies across.
    pub crossed: Option<u32>,
}

/// Sets `better` against `worse`, or against the most natural line that is proved to end worse.
/// Fails if either is not legal.
///
/// The time limit is for the whole call, and is 8 s if there is no limit.
pub fn walkthrough(
    position: &Position,
    better: Line,
    worse: Option<Line>,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<Walkthrough, MoveError> {
    for line in worse.into_iter().chain([better]) {
        position.clone().play(line)?;
    }
    let mut search = Search::new(engine, limits, USUAL_TIME);
    let scene = Scene::of(position);
    let in_reach = is_duel(position) && scene.structure.safe_lines().len() <= PROOF_HORIZON;
    let proved = in_reach.then(|| proved_pair(&mut search, position, better, worse)).flatten();
    let (mut better, mut worse) = proved.unwrap_or_else(|| {
        (Continuation::plain(position, better), worse.map(|it| Continuation::plain(position, it)))
    });
    let reason = reason(&scene, &better, worse.as_ref());
    // A gift speaks for itself in the reply. What a safe line does shows only in the chains.
    let is_quiet = |it: &Continuation| !scene.has_offer() && is_safe(position, it.key);
    let is_far = reason != Reason::Boxes || is_quiet(worse.as_ref().unwrap_or(&better));
    better.show(is_far || is_quiet(&better));
    let mut difference = None;
    if let Some(worse) = &mut worse {
        worse.show(is_far);
        worse.crossed = worse.chain_across(better.key).filter(|_| is_quiet(&better));
        better.crossed = better.chain_across(worse.key).filter(|_| is_quiet(worse));
        if is_far && reason == Reason::Boxes && better.proved && has_reasons(position) {
            difference = position.turn().and_then(|mover| Difference::of(mover, &better, worse));
        }
    }
    let is_about_chains = !scene.has_offer() && better.endgame.is_some();
    let regions = if is_about_chains { scene.open_regions() } else { Vec::new() };
    Ok(Walkthrough { reason, difference, regions, better, worse })
}

fn proved_pair(
    search: &mut Search,
    start: &Position,
    better: Line,
    worse: Option<Line>,
) -> Option<(Continuation, Option<Continuation>)> {
    let lines = search.part(0.5).play_out(start, &[better])?;
    let fork =
        worse.map(|line| (0, line)).or_else(|| find_fork(&mut search.part(0.5), start, &lines));
    let Some((at, wrong)) = fork else {
        return Some((Continuation::new(start, better, lines, true), None));
    };
    let other = search.play_out(start, &[&lines[..at], &[wrong]].concat())?;
    let right = Continuation::new(start, lines[at], lines, true);
    Some((right, Some(Continuation::new(start, wrong, other, true))))
}

/// The first place in the mover's turn where a natural line ends worse, and that line.
fn find_fork(search: &mut Search, start: &Position, lines: &[Line]) -> Option<(usize, Line)> {
    let mut position = start.clone();
    for (at, &line) in lines.iter().enumerate() {
        if position.turn() != start.turn() {
            break;
        }
        if let Some(rival) = rival(search, &Scene::of(&position), line) {
            return Some((at, rival));
        }
        position.play(line).ok()?;
    }
    None
}

/// Of the lines that a player might well draw instead, one that changes the result if any does.
fn rival(search: &mut Search, scene: &Scene, line: Line) -> Option<Line> {
    let position = scene.position;
    let natural: Vec<Line> = if scene.has_offer() {
        let deal = scene.double_deal().filter(|_| !position.must_take())?;
        vec![deal, scene.capture()?]
    } else {
        let same_chain = scene.chain_of(line).into_iter().flat_map(|chain| chain.lines.clone());
        let openings = scene.openings().into_iter().map(|(_, line)| line);
        scene.structure.safe_lines().iter().copied().chain(same_chain).chain(openings).collect()
    };
    let (best, mut weaker) = (search.prove_line(position, line)?, None);
    for other in natural {
        // A needless gift teaches nothing while a safe line shows the point.
        if weaker.is_some() && is_safe(position, line) && !is_safe(position, other) {
            break;
        }
        match search.prove_line(position, other) {
            Some(value) if outcome(position, value) < outcome(position, best) => {
                return Some(other);
            }
            Some(value) if value < best => weaker = weaker.or(Some(other)),
            _ => {}
        }
    }
    weaker
}

fn reason(scene: &Scene, better: &Continuation, worse: Option<&Continuation>) -> Reason {
    let (Some(won), Some(lost)) = (&better.endgame, worse.and_then(|it| it.endgame.as_ref()))
    else {
        return Reason::Boxes;
    };
    let mover = scene.position.turn();
    if Some(won.opener) == mover || Some(lost.opener) != mover || lost.at == 0 && !lost.is_forced {
        return Reason::Boxes;
    }
    match won.by_the_count(scene).and(lost.by_the_count(scene)) {
        Some(wanted) if !scene.has_offer() && scene.safe_line().is_some() => {
            Reason::Count { wanted }
        }
        _ => Reason::Control,
    }
}

impl Continuation {
    fn new(start: &Position, key: Line, lines: Vec<Line>, proved: bool) -> Continuation {
        let has_endgame = proved && has_reasons(start);
        let (turn, reply) = lines.split_at(turns_length(start, &lines, 1));
        Continuation {
            key,
            proved,
            scores: after_all(start, &lines).scores().to_vec(),
            shown: turns_length(start, &lines, 2) as u32,
            endgame: has_endgame.then(|| Endgame::of(start, &lines)).flatten(),
            hand_back: hand_back(start, turn),
            handed_back: hand_back(&after_all(start, turn), reply),
            crossed: None,
            lines,
        }
    }

    /// The rest of the turn and the reply, by rules of thumb.
    fn plain(start: &Position, key: Line) -> Continuation {
        let (mut position, mut lines) = (start.clone(), Vec::new());
        let (mut next, mut turns) = (Some(key), 0);
        while let Some(line) = next {
            turns += u32::from(!takes(&position, line));
            position = after_all(&position, &[line]);
            lines.push(line);
            next = (turns < 2).then(|| heuristic::plain_line(&Scene::of(&position))).flatten();
        }
        Continuation::new(start, key, lines, false)
    }

    /// Shows it as far as its chains, or only to the reply.
    fn show(&mut self, is_far: bool) {
        match &self.endgame {
            Some(endgame) if is_far => self.shown = endgame.at,
            _ if is_far && self.proved => self.shown = self.lines.len() as u32,
            _ => self.endgame = None,
        }
    }

    fn chain_across(&self, line: Line) -> Option<u32> {
        let chains = &self.endgame.as_ref()?.chains;
        let is_inside = |chain: &&Chain| {
            chain.boxes.iter().filter(|square| square.sides().contains(&line)).count() == 2
        };
        let chain = chains.iter().filter(|chain| chain.lines.contains(&line)).find(is_inside)?;
        Some(chain.boxes.len() as u32)
    }
}

fn hand_back(start: &Position, lines: &[Line]) -> Option<Line> {
    let mut position = start.clone();
    for &line in lines {
        if !takes(&position, line) {
            return Scene::of(&position).double_deal().filter(|&deal| deal == line);
        }
        position.play(line).ok()?;
    }
    None
}

/// How many of the lines make up the first so many turns.
fn turns_length(start: &Position, lines: &[Line], turns: usize) -> usize {
    let mut position = start.clone();
    let mut ends_a_turn = |line| position.play(line).is_ok_and(|it| it.claimed().count() == 0);
    let mut turn_ends = lines.iter().enumerate().filter(|&(_, &line)| ends_a_turn(line));
    turn_ends.nth(turns - 1).map_or(lines.len(), |(index, _)| index + 1)
}
