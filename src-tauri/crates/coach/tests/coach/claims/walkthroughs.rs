use coach::{Continuation, Parity, Reason, Walkthrough};
use rules::{Line, Position};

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

fn check_continuation(oracle: &mut Oracle, start: &Position, play: &Continuation) -> Check {
    let key = play.lines.iter().position(|&line| line == play.key).ok_or("no key")?;
    let (mut position, mut opened) = (start.clone(), Vec::new());
    for (index, &line) in play.lines.iter().enumerate() {
        ensure!(index >= key || takes(&position, line));
        ensure!(index <= key || !play.proved || oracle.is_best(&position, line));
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
    let claimed = endgame.chains.iter().map(|it| (set(&it.boxes), it.is_loop, it.is_long));
    ensure!(claimed.eq(opened.into_iter().map(|(.., run, is_ring)| (run, is_ring, !is_ring))));
    Ok(())
}
