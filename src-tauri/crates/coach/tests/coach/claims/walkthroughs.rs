use coach::{Continuation, Difference, Gain, Parity, Reason, Walkthrough};
use rules::{Line, Player, Position};

use super::naive::*;
use super::oracle::Oracle;
use super::{Check, ensure};

/// `worse` is the line that was asked about, if any was.
pub fn check_walkthrough(
    oracle: &mut Oracle,
    start: &Position,
    walk: &Walkthrough,
    worse: Option<Line>,
) -> Check {
    for continuation in walk.worse.iter().chain([&walk.better]) {
        check_continuation(oracle, start, continuation)?;
    }
    for region in &walk.regions {
        ensure!(region.iter().any(|&it| start.sides_drawn(it) < 2));
        let free = region.iter().flat_map(|it| it.sides()).filter(|&it| !start.is_drawn(it));
        let mut beside = free.flat_map(|line| start.shape().squares_beside(line)).flatten();
        ensure!(beside.all(|square| region.contains(&square)));
    }
    let Some(other) = &walk.worse else {
        ensure!(worse.is_none(), walk.reason == Reason::Boxes);
        return Ok(());
    };
    let mover = start.turn().unwrap();
    let merit = |it: &Continuation| box_worth(start) * it.scores[usize::from(mover)] as i32;
    ensure!(worse.map_or(merit(other) < merit(&walk.better), |line| line == other.key));
    for (play, wall) in [(&walk.better, other.key), (other, walk.better.key)] {
        let Some(length) = play.crossed else { continue };
        let beside: Boxes = start.shape().squares_beside(wall).into_iter().flatten().collect();
        let mut chains = play.endgame.iter().flat_map(|it| &it.chains).map(|it| set(&it.boxes));
        ensure!(beside.len() == 2, safe_lines(start).contains(&wall));
        ensure!(chains.any(|chain| chain.len() == length as usize && chain.is_superset(&beside)));
    }
    if let Some(difference) = walk.difference {
        check_difference(start, difference, [&walk.better, other])?;
    }
    if walk.reason == Reason::Boxes {
        return Ok(());
    }
    let [won, lost] = [&walk.better, other].map(|it| it.endgame.as_ref().unwrap());
    ensure!(won.opener != mover, lost.opener == mover);
    if let Reason::Count { wanted } = walk.reason {
        let is_odd = |chains: u32| chains % 2 == 1;
        ensure!(is_odd(won.long_chains()) == (wanted == Parity::Odd));
        ensure!(is_odd(lost.long_chains()) != (wanted == Parity::Odd));
    }
    Ok(())
}

fn check_difference(start: &Position, claim: Difference, plays: [&Continuation; 2]) -> Check {
    let mover = start.turn().unwrap();
    let [own, theirs] = [mover, 1 - mover].map(|who| plays.map(|it| chained(start, it, who)));
    let all = [own[0] + theirs[0], own[1] + theirs[1]];
    let opens = |who| plays.iter().flat_map(|it| &it.endgame).all(|it| it.opener == who);
    let elsewhere = [0, 1].map(|it| plays[it].scores[usize::from(mover)] - own[it]);
    let (figures, holds) = match claim.kind {
        Gain::ShorterChains => (all, opens(mover) && all[0] < all[1] && theirs[0] < theirs[1]),
        Gain::DearerControl => (own, opens(mover) && own[0] > own[1]),
        Gain::LongerChains => (all, opens(1 - mover) && all[0] > all[1] && own[0] > own[1]),
        Gain::CheaperControl => (theirs, opens(1 - mover) && theirs[0] < theirs[1]),
        Gain::SmallChains => (elsewhere, elsewhere[0] > elsewhere[1]),
        _ => ([0, 0], false),
    };
    ensure!(holds, figures == [claim.boxes, claim.instead], plays.iter().all(|it| it.proved));
    Ok(())
}

/// The boxes that a player ends with, of those that were opened in runs of three or more.
fn chained(start: &Position, play: &Continuation, player: Player) -> u32 {
    let (mut position, mut boxes) = (start.clone(), Boxes::new());
    for &line in &play.lines {
        let run = run_through(&position, line).0;
        if run.len() > 2 && run.is_disjoint(&on_offer(&position)) {
            boxes.extend(run);
        }
        position = after(&position, line);
    }
    boxes.into_iter().filter(|&it| position.owner(it) == Some(player)).count() as u32
}

fn check_continuation(oracle: &mut Oracle, start: &Position, play: &Continuation) -> Check {
    let key = play.lines.iter().position(|&line| line == play.key).ok_or("no key")?;
    let (mut position, mut opened) = (start.clone(), Vec::new());
    for (index, &line) in play.lines.iter().enumerate() {
        ensure!(index >= key || takes(&position, line));
        ensure!(index <= key || !play.proved || oracle.is_best(&position, line));
        if play.hand_back == Some(line) {
            ensure!(position.turn() == start.turn(), is_double_deal(&position, line));
        }
        if play.handed_back == Some(line) {
            ensure!(position.turn() != start.turn(), is_double_deal(&position, line));
        }
        let (run, is_ring) = run_through(&position, line);
        if run.len() > 2 && run.is_disjoint(&on_offer(&position)) {
            opened.push((index, position.clone(), run, is_ring));
        }
        position = after(&position, line);
    }
    ensure!(play.scores == position.scores(), !play.proved || position.turn().is_none());
    ensure!(play.shown as usize <= play.lines.len());
    let Some(endgame) = &play.endgame else { return Ok(()) };
    let (at, before, ..) = opened.first().ok_or("an endgame with no long chain")?;
    ensure!(play.proved, endgame.at as usize == *at, play.shown == endgame.at);
    ensure!(Some(endgame.opener) == before.turn(), endgame.is_forced == only_long_left(before));
    ensure!(endgame.shares == [0, 1].map(|player| chained(start, play, player)));
    let claimed = endgame.chains.iter().map(|it| (set(&it.boxes), it.is_loop, it.is_long));
    ensure!(claimed.eq(opened.into_iter().map(|(.., run, is_ring)| (run, is_ring, !is_ring))));
    Ok(())
}
