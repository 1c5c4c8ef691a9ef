use std::collections::BTreeSet;

use coach::{Insight, Overview, Parity};
use rules::{Line, Player, Position, Setup, Square};

use super::naive::*;
use super::{Check, ensure};

pub fn check_overview(position: &Position, view: &Overview) -> Check {
    let (safe, offer) = (safe_lines(position), on_offer(position).len());
    let (is_standard, is_duel) = (is_standard(position), position.scores().len() == 2);
    let is_legal = |&line: &Line| position.clone().play(line).is_ok();
    let safe: Vec<Line> = safe.into_iter().filter(is_legal).collect();
    let gifts = view.gifts.iter().map(|gift| gift.line);
    let mut lines: Vec<Line> =
        gifts.chain(view.safe.clone()).chain(view.captures.clone()).collect();
    lines.sort_by_key(|&line| position.grid().line_index(line));
    ensure!(lines.into_iter().eq(position.free_lines().filter(is_legal)));
    ensure!(view.safe == safe, view.on_offer as usize == offer);
    ensure!(view.captures.iter().all(|&line| takes(position, line)));
    for gift in &view.gifts {
        let boxes = given(position, gift.line).len();
        ensure!(
            gift.boxes as usize == boxes,
            gift.needless == (is_standard && boxes > offer && !safe.is_empty())
        );
    }
    for chain in view.chains.iter().filter(|chain| !chain.is_open) {
        ensure!(run_through(position, chain.lines[0]) == (set(&chain.boxes), chain.is_loop));
        ensure!(chain.is_long == (is_standard && chain.boxes.len() > 2 && !chain.is_loop));
    }
    ensure!(view.count.is_some() == (is_standard && is_duel && position.turn().is_some()));
    ensure!((view.insight == Insight::Full) == is_standard);
    ensure!((view.insight == Insight::ProofsOnly) == (is_duel && !is_standard));
    Ok(())
}

/// With every box in a chain or loop, each short chain passes the turn once before a long one opens.
fn control_by_sight(position: &Position) -> Option<Player> {
    let runs: BTreeSet<Boxes> =
        position.free_lines().map(|it| run_through(position, it).0).collect();
    let is_settled =
        position.shape().squares().all(|it| [2, 4].contains(&position.sides_drawn(it)));
    let short = runs.iter().filter(|run| run.len() < 3).count();
    (is_settled && short < runs.len())
        .then_some(((usize::from(position.turn()?) + short + 1) % 2) as Player)
}

/// The rule as books give it, after `crosses` lines that took two boxes: whoever started wants the
/// dots, those double-crosses and the long chains to add up to an even number. Each line drawn at
/// the start is a turn that nobody had, and so counts too, as does each hole of one box.
pub fn check_count(position: &Position, view: &Overview, setup: &Setup, crosses: usize) -> Check {
    ensure!(view.count.is_none_or(|count| count.control == control_by_sight(position)));
    let Some(count) = view.count.filter(|_| view.on_offer == 0) else { return Ok(()) };
    let shape = position.shape();
    let dots: BTreeSet<_> = shape.lines().flat_map(|line| [line.start(), line.end()]).collect();
    let is_hole =
        |it: &Square| !shape.contains(*it) && it.sides().iter().all(|&side| shape.has_line(side));
    let holes = shape.grid().squares().filter(is_hole).count();
    let starter_wants_odd = (dots.len() + holes + crosses + setup.variant().drawn.len()) % 2 == 1;
    ensure!((count.wants[usize::from(setup.starter())] == Parity::Odd) == starter_wants_odd);
    ensure!(count.wants[0] != count.wants[1]);
    if count.settled && only_long_left(position) {
        ensure!(count.favours.is_some(), count.favours != position.turn());
    }
    Ok(())
}
