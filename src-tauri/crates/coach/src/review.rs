//! Going through a game from the end backwards: by proof while that is in reach, then by estimate.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Game, Line, Move, Position};

use crate::insight::has_reasons;
use crate::scene::{Scene, for_first, is_duel, is_safe, lead, takes};
use crate::search::Search;
use crate::{
    Advice, ControlChange, Fact, Grade, Insight, Margin, MoveReview, advice, explain, heuristic,
    moments,
};

const USUAL_TIME: Duration = Duration::from_secs(9);

/// Up to this many lines, estimating the whole game takes no time worth keeping for it.
const SMALL_BOARD_LINES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Review {
    /// One for each move, in the order played.
    pub moves: Vec<MoveReview>,
    /// The indices of at most five moves worth a look, in the order played. Each has a fact.
    pub key_moments: Vec<u32>,
    /// Between two players, the move that is proved to have lost the game for good. With more
    /// players, the losers' worst fault. It is always a key moment.
    pub decisive: Option<u32>,
    /// If one of two players lost, but no proved move lost it: after how many moves it is proved to
    /// have been lost already. At 0 it was lost from the start. Otherwise the move that lost it is
    /// among those, and beyond the proofs.
    pub lost_by: Option<u32>,
    /// What to practise, for each player who would gain by it.
    pub advice: Vec<Advice>,
    /// Unless it is full, every move that is not proved is unjudged.
    pub insight: Insight,
}

/// Reviews a game, finished or not. `on_result` gets each move once, from the last to the first.
/// `None` if it is cancelled.
///
/// The time limit is for the whole game, and is 9 s if there is no limit. A node limit is for each
/// search.
pub fn review(
    game: &Game,
    engine: &mut Engine,
    limits: &Limits,
    mut on_result: impl FnMut(&MoveReview),
) -> Option<Review> {
    let mut search = Search::new(engine, limits, USUAL_TIME);
    let mut walk = Walk::new(game);
    let small = game.position().shape().line_count() <= SMALL_BOARD_LINES;
    if is_duel(game.position()) && !game.moves().is_empty() {
        walk.prove(&mut search.part(if small { 0.95 } else { 0.4 }), &mut on_result);
    }
    if has_reasons(game.position()) {
        walk.estimate(&mut search.part(0.9), small, &mut on_result);
    } else {
        walk.leave_unjudged(&search, &mut on_result);
    }
    if search.is_cancelled() {
        return None;
    }
    let mut moves = walk.reviewed;
    moves.reverse();
    let end = game.position();
    let (decisive, lost_by) = (moments::decisive(&moves, end), moments::lost_by(&moves, end));
    let advice = advice::for_all(&moves, end, decisive);
    let key_moments = moments::pick(&moves, end, decisive, &advice);
    Some(Review { moves, key_moments, decisive, lost_by, advice, insight: Insight::of(end) })
}

struct Walk {
    /// Stands after the next move to review.
    game: Game,
    /// Of that position.
    margin: Option<Margin>,
    /// For each move, whether any box was on offer before it.
    offers: Vec<bool>,
    first_long_opening: Option<(usize, Fact)>,
    reviewed: Vec<MoveReview>,
}

impl Walk {
    fn new(game: &Game) -> Walk {
        let position = game.position();
        let margin = is_duel(position)
            .then(|| {
                let boxes = possible_margin(position, lead(position), || for_first(position, 1));
                Margin { boxes, proved: position.turn().is_none() }
            })
            .filter(|margin| margin.proved || has_reasons(position));
        Walk {
            game: game.clone(),
            margin,
            offers: offers(game),
            first_long_opening: moments::first_long_opening(game),
            reviewed: Vec::new(),
        }
    }

    fn prove(&mut self, search: &mut Search, on_result: &mut impl FnMut(&MoveReview)) {
        if self.game.position().turn().is_some() {
            let Some(proof) = search.part(0.6).prove(self.game.position()) else { return };
            self.margin = Some(margin(self.game.position(), proof.value, true));
        }
        while let Some(mut verdict) = self.step_back() {
            let position = self.game.position();
            let (Some(proof), Some(after)) = (search.part(0.7).prove(position), self.margin) else {
                self.game.redo();
                return;
            };
            let value = for_first(position, after.boxes - lead(position));
            verdict.proved = true;
            verdict.before = Some(margin(position, proof.value, true));
            let (scene, line) = (Scene::of(position), verdict.line);
            let search = &mut search.part(0.4);
            if value < proof.value {
                let (best, fact) = explain::mistake(search, &scene, proof, line, value);
                verdict.control = ControlChange::of(search, position, line, best, &fact);
                verdict.blame(best, (proof.value - value) as u32 / 2, fact);
            } else if let Some(praise) = explain::praise(search, &scene, line, value) {
                verdict.grade = Grade::Great;
                verdict.note(praise);
            } else {
                verdict.grade = Grade::Best;
            }
            self.deliver(verdict, on_result);
        }
    }

    fn estimate(
        &mut self,
        search: &mut Search,
        small: bool,
        on_result: &mut impl FnMut(&MoveReview),
    ) {
        let total = self.game.moves().len() as f64;
        let handicap = lead(&Position::new(self.game.setup()));
        while !search.is_cancelled()
            && let Some(mut verdict) = self.step_back()
        {
            let (position, index) = (self.game.position(), verdict.index as usize);
            // Looking at a move costs a pass over the board, so a huge game is sampled evenly.
            let on_time = small || search.spent() < 1.0 - 0.9 * index as f64 / total;
            let looks = on_time && (small || self.may_be_at_fault(index, verdict.line));
            let scene = looks.then(|| Scene::of(position));
            if let Some(scene) = &scene
                && let Some(fault) = heuristic::fault(search, scene, verdict.line)
            {
                verdict.blame(fault.better, fault.cost, fault.fact);
            }
            verdict.before = self.margin.map(|after| match scene {
                // While safe lines are left, the boxes in hand say more than a forecast does.
                Some(scene) if scene.safe_line().is_some() => {
                    let in_hand = margin(position, scene.structure.on_offer() as i32, false).boxes;
                    let leaning = || {
                        let value = small.then(|| search.estimate_line(position, verdict.best));
                        let forecast = value.flatten().map(|it| margin(position, it, false));
                        forecast.unwrap_or(after).boxes - in_hand
                    };
                    Margin { boxes: possible_margin(position, in_hand, leaning), proved: false }
                }
                _ => {
                    let boxes = after.boxes + for_first(position, verdict.loss as i32);
                    let most = position.shape().square_count() as i32;
                    Margin { boxes: boxes.clamp(handicap - most, handicap + most), proved: false }
                }
            });
            self.deliver(verdict, on_result);
        }
    }

    fn leave_unjudged(&mut self, search: &Search, on_result: &mut impl FnMut(&MoveReview)) {
        while !search.is_cancelled()
            && let Some(verdict) = self.step_back()
        {
            self.deliver(verdict, on_result);
        }
    }

    /// False for a safe line with nothing on offer, and for a capture that more captures follow.
    fn may_be_at_fault(&self, index: usize, line: Line) -> bool {
        let position = self.game.position();
        if takes(position, line) {
            is_duel(position) && self.offers.iter().skip(index).take(4).any(|&offer| !offer)
        } else {
            self.offers[index] || !is_safe(position, line)
        }
    }

    fn step_back(&mut self) -> Option<MoveReview> {
        let played = self.game.undo()?;
        Some(MoveReview {
            after: self.margin,
            ..MoveReview::unjudged(self.game.moves().len(), played)
        })
    }

    fn deliver(&mut self, mut verdict: MoveReview, on_result: &mut impl FnMut(&MoveReview)) {
        let here = |(index, _): &mut (usize, Fact)| *index == verdict.index as usize;
        if let Some((_, fact)) = self.first_long_opening.take_if(here)
            && verdict.fact.is_none()
            && verdict.before.is_some_and(|it| for_first(self.game.position(), it.boxes) < 0)
        {
            verdict.note(fact);
        }
        self.margin = verdict.before;
        on_result(&verdict);
        self.reviewed.push(verdict);
    }
}

fn margin(position: &Position, value: i32, proved: bool) -> Margin {
    Margin { boxes: lead(position) + for_first(position, value), proved }
}

/// Every box left goes to one player or the other, so only every second margin can come about.
/// One that can't is moved by a box, the way that `leaning` points.
fn possible_margin(position: &Position, boxes: i32, leaning: impl FnOnce() -> i32) -> i32 {
    let is_possible = (boxes + lead(position) + position.boxes_left() as i32) % 2 == 0;
    match is_possible {
        true => boxes,
        false if leaning() < 0 => boxes - 1,
        false => boxes + 1,
    }
}

fn offers(game: &Game) -> Vec<bool> {
    let mut position = Position::new(game.setup());
    let mut three_sided =
        position.grid().squares().filter(|&it| position.sides_drawn(it) == 3).count();
    let offer_before = |played: &Move| {
        let offer = three_sided > 0;
        let beside = position.grid().squares_beside(played.line()).into_iter().flatten();
        three_sided += beside.filter(|&square| position.sides_drawn(square) == 2).count();
        three_sided -= position.play(played.line()).map_or(0, |played| played.claimed().count());
        offer
    };
    game.moves().iter().map(offer_before).collect()
}
