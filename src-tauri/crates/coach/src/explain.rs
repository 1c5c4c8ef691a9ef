//! Naming what a line did, once its value and the position's are proved.

use rules::Line;

use crate::insight::has_reasons;
use crate::scene::{Scene, after, is_safe, outcome, takes};
use crate::search::{Proof, Search};
use crate::{Endgame, Fact};

/// The best line to show against `line`, whose `value` falls short, and what went wrong.
pub fn mistake(
    search: &mut Search,
    scene: &Scene,
    proof: Proof,
    line: Line,
    value: i32,
) -> (Line, Fact) {
    if !has_reasons(scene.position) {
        return (proof.best, Fact::Unexplained);
    }
    if scene.has_offer() {
        let fact = with_offer(scene, proof.best, line);
        let too_soon =
            matches!(fact, Fact::MissedBoxes { .. }) && pays_to_leave(search, scene) == Some(true);
        let Some(kept) = scene.structure.handout().filter(|_| too_soon) else {
            return (proof.best, fact);
        };
        let take = scene.structure.on_offer() - kept.boxes.len() as u32;
        return (proof.best, Fact::LeftTooSoon { take, boxes: kept.boxes.clone() });
    }
    let position = scene.position;
    if let Some(middle) = scene.middle_of_pair(line)
        && (middle == proof.best || search.prove_line(position, middle) == Some(proof.value))
    {
        return (middle, Fact::HalfHearted { boxes: scene.given(line) });
    }
    let best = search.part(0.5).plainest(scene, proof);
    if is_safe(position, line) {
        let fact = chain_fight(search, scene, best, line).unwrap_or_else(|| {
            if is_safe(position, best) {
                Fact::WeakerSafeLine
            } else {
                Fact::MissedSacrifice { boxes: scene.given(best) }
            }
        });
        return (best, fact);
    }
    let gift = needless_gift(search, scene, Proof { best, ..proof }, line, value);
    (best, gift.unwrap_or_else(|| wrong_opening(scene, best, line)))
}

/// "Play safe" explains a gift only if most safe lines would have helped: that is, saved the result
/// if the gift changed it, and otherwise ended better.
fn needless_gift(
    search: &mut Search,
    scene: &Scene,
    proof: Proof,
    line: Line,
    value: i32,
) -> Option<Fact> {
    let (position, safe_lines) = (scene.position, scene.structure.safe_lines());
    let result = outcome(position, value);
    let is_blunder = outcome(position, proof.value) > result;
    let helps = |other| if is_blunder { outcome(position, other) > result } else { other > value };
    let (mut helpful, mut useless) = (Vec::new(), 0);
    for &safe in safe_lines {
        if 2 * helpful.len().max(useless) > safe_lines.len() {
            break;
        }
        match search.prove_line(position, safe) {
            Some(other) if helps(other) => helpful.push(safe),
            Some(_) => useless += 1,
            None => {}
        }
    }
    let safe = if is_safe(position, proof.best) { proof.best } else { *helpful.first()? };
    let boxes = scene.given(line);
    Some(if useless > helpful.len() {
        Fact::WrongGift { boxes }
    } else {
        Fact::GaveAway { boxes, safe }
    })
}

/// Whether a double-deal beats taking everything. `None` if there is none, or no proof.
pub fn pays_to_leave(search: &mut Search, scene: &Scene) -> Option<bool> {
    let left = scene.structure.handout()?.boxes.len() as i32;
    Some(search.prove(&scene.harvest().0)?.value < -left)
}

/// What was wrong with `line`, given a better one, when boxes are on offer.
pub fn with_offer(scene: &Scene, best: Line, line: Line) -> Fact {
    let position = scene.position;
    let kept = || scene.structure.handout().map_or_else(Vec::new, |handout| handout.boxes.clone());
    if takes(position, line) {
        match Scene::of(&after(position, line)).structure.handout() {
            Some(_) => Fact::WrongOrder { boxes: kept() },
            None => Fact::LostControl { boxes: kept() },
        }
    } else if scene.double_deal() == Some(line) {
        Fact::DeclinedWrongly { boxes: kept() }
    } else if takes(position, best) {
        Fact::MissedBoxes { boxes: scene.harvest().1 }
    } else {
        Fact::MissedDoubleDeal { boxes: kept() }
    }
}

/// What was wrong with `line`, given a better one, when both give boxes away.
pub fn wrong_opening(scene: &Scene, best: Line, line: Line) -> Fact {
    let (boxes, instead) = (scene.given(line), scene.given(best));
    if instead.len() < boxes.len() {
        Fact::OpenedLonger { boxes, instead }
    } else {
        let ring = scene.chain_of(best).is_some_and(|chain| chain.is_loop);
        Fact::OpenedWrong { boxes, instead, ring }
    }
}

fn chain_fight(search: &mut Search, scene: &Scene, best: Line, line: Line) -> Option<Fact> {
    let lost = Endgame::after(search, scene.position, line)?;
    if Some(lost.opener) != scene.position.turn() {
        return None;
    }
    let wanted = lost.by_the_count(scene).and(Endgame::count_won_by(search, scene, best))?;
    Some(Fact::LostChainFight { wanted, chains: lost.long_chains() })
}

/// Praise for a best line, of this `value`, that gives boxes away when it need not.
pub fn praise(search: &mut Search, scene: &Scene, line: Line, value: i32) -> Option<Fact> {
    let position = scene.position;
    let mut gain_over = |others: &[Line]| {
        let gains = others.iter().map(|&other| {
            let gain = (value - search.prove_line(position, other)?) / 2;
            (gain > 0).then_some(gain as u32)
        });
        gains.collect::<Option<Vec<u32>>>()?.into_iter().min()
    };
    if !has_reasons(position) {
        None
    } else if scene.double_deal() == Some(line) {
        Some(Fact::GoodDoubleDeal {
            gain: gain_over(&[scene.capture()?])?,
            boxes: scene.given(line),
        })
    } else if scene.has_offer() || is_safe(position, line) {
        None
    } else {
        Some(Fact::GoodSacrifice {
            gain: gain_over(scene.structure.safe_lines())?,
            boxes: scene.given(line),
        })
    }
}
