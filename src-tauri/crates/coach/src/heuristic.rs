//! Rules of thumb, for positions beyond proof and for more than two players.

use rules::Line;

use crate::scene::{Scene, is_duel, is_safe, takes};
use crate::search::Search;
use crate::{Fact, explain};

/// With more safe lines than this left, nobody has control yet, and a double-deal is a gift.
const CONTROL_HORIZON: usize = 6;

pub struct Fault {
    pub better: Line,
    /// In boxes, at least 1.
    pub cost: u32,
    pub fact: Fact,
}

/// Take a box, or else play safe, or else give the fewest. `None` once the game is over.
pub fn plain_line(scene: &Scene) -> Option<Line> {
    scene.capture().or(scene.safe_line()).or_else(|| Some(scene.openings().first()?.1))
}

/// What is wrong with a free line, as far as can be told without a proof.
pub fn fault(search: &mut Search, scene: &Scene, line: Line) -> Option<Fault> {
    let position = scene.position;
    let Some(deal) = scene.double_deal().filter(|&deal| deal == line || takes(position, line))
    else {
        let plain = plain_fault(scene, line)?;
        if !is_duel(position) || !matches!(plain.fact, Fact::OpenedLonger { .. }) {
            return Some(plain);
        }
        // Between two players the longer one can be right: a loop before a chain, say.
        return Some(Fault { cost: forecast_cost(search, scene, plain.better, line)?, ..plain });
    };
    if !is_duel(position) {
        return None;
    }
    let better = if line == deal { scene.capture()? } else { deal };
    let cost = match scene.structure.safe_lines().len() {
        0 => forecast_cost(search, scene, better, line)?,
        safe if safe > CONTROL_HORIZON && line == deal => scene.structure.on_offer(),
        _ => return None,
    };
    Some(Fault { better, cost, fact: explain::with_offer(scene, better, line) })
}

/// How a free line falls short of [`plain_line`].
pub fn plain_fault(scene: &Scene, line: Line) -> Option<Fault> {
    if takes(scene.position, line) || (is_safe(scene.position, line) && !scene.has_offer()) {
        return None;
    }
    let better = plain_line(scene)?;
    let given = scene.structure.gives_away(line);
    let cost = given.checked_sub(scene.structure.gives_away(better)).filter(|&cost| cost > 0)?;
    let fact = if scene.has_offer() {
        Fact::MissedBoxes { boxes: scene.harvest().1 }
    } else if scene.safe_line().is_some() {
        Fact::GaveAway { boxes: scene.given(line), safe: better }
    } else {
        explain::wrong_opening(scene, better, line)
    };
    Some(Fault { better, cost, fact })
}

fn forecast_cost(search: &mut Search, scene: &Scene, better: Line, line: Line) -> Option<u32> {
    let position = scene.position;
    let loss = search.estimate_line(position, better)? - search.estimate_line(position, line)?;
    (loss >= 2).then_some(loss as u32 / 2)
}
