use std::collections::HashMap;

use coach::{ControlChange, Fact, Grade, MoveReview, Parity};
use rules::{Line, Position};

use super::naive::*;
use super::oracle::Oracle;
use super::{Check, ensure};

/// The most free lines on which Nimstring is searched by its definition.
const NIMSTRING_LINES: usize = 13;

pub fn check_verdict(oracle: &mut Oracle, position: &Position, verdict: &MoveReview) -> Check {
    let MoveReview { line, best, loss, grade, proved, .. } = *verdict;
    ensure!(Some(verdict.player) == position.turn(), loss == 2 * verdict.cost);
    ensure!((loss == 0) == (best == line), loss == 0 || verdict.fact.is_some());
    if proved {
        let (value, played) = (oracle.value(position), oracle.value_of(position, line));
        ensure!(loss as i32 == value - played, oracle.is_best(position, best));
        let (before, now) = (lead(position) + value, lead(position) + played);
        let sign = if verdict.player == 0 { 1 } else { -1 };
        let margins = [verdict.before, verdict.after].map(|it| it.map(|it| (it.boxes, it.proved)));
        ensure!(margins == [Some((sign * before, true)), Some((sign * now, true))]);
        ensure!((grade == Grade::Blunder) == (before.signum() != now.signum()));
        ensure!(matches!(grade, Grade::Best | Grade::Great) == (loss == 0));
    } else {
        ensure!(matches!(grade, Grade::Unjudged | Grade::Inaccuracy | Grade::Mistake));
        ensure!(!verdict.before.is_some_and(|margin| margin.proved));
    }
    check_margins(position, verdict)?;
    check_control(oracle, position, verdict)?;
    if !is_standard(position) {
        ensure!(verdict.lesson.is_none(), grade != Grade::Great);
        ensure!(verdict.fact == (loss > 0).then_some(Fact::Unexplained));
        ensure!(proved || (grade == Grade::Unjudged && loss == 0 && verdict.before.is_none()));
        return Ok(());
    }
    let Some(fact) = &verdict.fact else { return Ok(()) };
    check_on_board(position, line, best, fact)?;
    if matches!(fact, Fact::HadToOpen { .. }) {
        ensure!(
            verdict
                .before
                .is_some_and(|it| it.boxes != 0 && (it.boxes < 0) == (verdict.player == 0))
        );
    }
    if proved {
        return check_values(oracle, position, line, best, fact);
    }
    let is_plain = matches!(
        fact,
        Fact::MissedBoxes { .. } | Fact::GaveAway { .. } | Fact::OpenedLonger { .. }
    );
    let is_for_two = matches!(
        fact,
        Fact::LostControl { .. } | Fact::DeclinedWrongly { .. } | Fact::HadToOpen { .. }
    );
    ensure!(is_plain || (is_for_two && position.scores().len() == 2));
    Ok(())
}

/// Even a guess must be a margin that some way of sharing out the boxes gives.
fn check_margins(position: &Position, verdict: &MoveReview) -> Check {
    let total = position.scores().iter().sum::<u32>() + position.boxes_left();
    for margin in [verdict.before, verdict.after].into_iter().flatten() {
        ensure!(margin.boxes.unsigned_abs() <= total, (margin.boxes + total as i32) % 2 == 0);
    }
    Ok(())
}

fn check_control(oracle: &mut Oracle, position: &Position, verdict: &MoveReview) -> Check {
    let Some(change) = verdict.control else { return Ok(()) };
    let (kept, mover) = (change == ControlChange::KeptTooDearly, verdict.player);
    ensure!(verdict.proved, verdict.cost > 0, is_standard(position));
    if position.free_count() <= NIMSTRING_LINES {
        let known = &mut HashMap::new();
        ensure!(wins_nimstring_by(position, verdict.line, known) == kept);
        ensure!(kept || wins_nimstring_by(position, verdict.best, known));
        let in_control = if kept { verdict.line } else { verdict.best };
        ensure!(oracle.can_end(&after(position, in_control), 1 - mover, |_| true));
    }
    Ok(())
}

/// What a fact says that needs no search.
pub fn check_on_board(position: &Position, line: Line, best: Line, fact: &Fact) -> Check {
    let (offer, gift, safe_lines) =
        (on_offer(position), given(position, line), safe_lines(position));
    let is_quiet = |line| offer.is_empty() && safe_lines.contains(&line);
    let taken: Boxes = position.clone().play(line).unwrap().claimed().collect();
    match fact {
        Fact::MissedBoxes { boxes } => {
            ensure!(set(boxes) == offer, taken.is_empty(), takes(position, best));
        }
        Fact::LeftTooSoon { take, boxes } => {
            ensure!(*take > 0, offer.len() == *take as usize + boxes.len());
            ensure!(taken.is_empty(), takes(position, best));
        }
        Fact::GaveAway { boxes, safe } => {
            ensure!(set(boxes) == gift, !gift.is_empty(), is_quiet(*safe));
        }
        Fact::WrongGift { boxes } => {
            ensure!(set(boxes) == gift, !gift.is_empty(), offer.is_empty())
        }
        Fact::OpenedLonger { boxes, instead } => {
            ensure!(set(boxes) == gift, set(instead) == given(position, best));
            ensure!(offer.is_empty(), (1..boxes.len()).contains(&instead.len()));
        }
        Fact::OpenedWrong { boxes, instead, ring } => {
            ensure!(set(boxes) == gift, set(instead) == given(position, best), !gift.is_empty());
            ensure!(instead.len() >= boxes.len(), *ring == run_through(position, best).1);
            ensure!(run_through(position, line).0 != run_through(position, best).0);
        }
        Fact::HalfHearted { boxes } => {
            ensure!(set(boxes) == gift, gift == given(position, best), gift.len() == 2);
            ensure!(is_middle_of_pair(position, best), !is_middle_of_pair(position, line));
        }
        Fact::LostControl { boxes } | Fact::WrongOrder { boxes } => {
            ensure!(!taken.is_disjoint(&set(boxes)), leaving(position, &set(boxes)).is_some());
            let can_still_deal = can_double_deal(&after(position, line));
            ensure!(can_still_deal == matches!(fact, Fact::WrongOrder { .. }));
        }
        Fact::MissedDoubleDeal { boxes } => {
            ensure!(set(boxes) == offer, taken.is_empty());
            ensure!(is_double_deal(position, best), !is_double_deal(position, line));
        }
        Fact::DeclinedWrongly { boxes } => {
            ensure!(set(boxes) == gift, is_double_deal(position, line), takes(position, best));
        }
        Fact::LostChainFight { .. } => ensure!(is_quiet(line)),
        Fact::MissedSacrifice { boxes } => {
            ensure!(is_quiet(line), set(boxes) == given(position, best), !boxes.is_empty());
        }
        Fact::WeakerSafeLine => ensure!(is_quiet(line), is_quiet(best)),
        Fact::GoodDoubleDeal { boxes, .. } => {
            ensure!(set(boxes) == gift, is_double_deal(position, line));
        }
        Fact::GoodSacrifice { boxes, .. } => {
            ensure!(set(boxes) == gift, !gift.is_empty(), offer.is_empty());
        }
        Fact::HadToOpen { boxes, chains, loops } => {
            let mut runs: Vec<_> =
                position.free_lines().map(|it| run_through(position, it)).collect();
            runs.sort();
            runs.dedup();
            let rings = runs.iter().filter(|(_, is_ring)| *is_ring).count() as u32;
            ensure!(set(boxes) == gift, only_long_left(position), runs.len() > 1);
            ensure!((*chains, *loops) == (runs.len() as u32 - rings, rings));
        }
        _ => return Err("a fact without a check".into()),
    }
    Ok(())
}

/// What a proved fact says of better and worse.
pub fn check_values(
    oracle: &mut Oracle,
    position: &Position,
    line: Line,
    best: Line,
    fact: &Fact,
) -> Check {
    let played = oracle.value_of(position, line);
    let mover = position.turn().unwrap();
    match fact {
        Fact::GaveAway { safe, .. } => ensure!(oracle.value_of(position, *safe) > played),
        Fact::WrongGift { .. } => {
            let result = |value: i32| (lead(position) + value).signum();
            let safe: Vec<i32> =
                safe_lines(position).into_iter().map(|it| oracle.value_of(position, it)).collect();
            ensure!(
                safe.iter().any(|&it| it > played),
                safe.iter().any(|&it| result(it) <= result(played))
            );
        }
        Fact::LostControl { boxes }
        | Fact::WrongOrder { boxes }
        | Fact::LeftTooSoon { boxes, .. } => {
            ensure!(
                value_of_leaving(oracle, position, &set(boxes)) == Some(oracle.value(position))
            );
        }
        Fact::LostChainFight { wanted, chains } => {
            let is_wanted = |chains: u32| (chains % 2 == 1) == (*wanted == Parity::Odd);
            ensure!(!is_wanted(*chains));
            ensure!(oracle.can_end(&after(position, line), mover, |count| count == *chains));
            ensure!(oracle.can_end(&after(position, best), 1 - mover, is_wanted));
        }
        Fact::GoodDoubleDeal { boxes, gain } => {
            let taking = boxes.len() as i32 + oracle.value(&take_all(position).0);
            ensure!(*gain > 0, played - taking == 2 * *gain as i32);
        }
        Fact::GoodSacrifice { gain, .. } => {
            let safe =
                safe_lines(position).into_iter().map(|it| oracle.value_of(position, it)).max();
            ensure!(*gain > 0, safe == Some(played - 2 * *gain as i32));
        }
        _ => {}
    }
    Ok(())
}

/// Where taking everything but `kept` ends, and the double-deal that then leaves those.
fn leaving(position: &Position, kept: &Boxes) -> Option<(Position, Line)> {
    let mut position = position.clone();
    let takes_others = |position: &Position, line| {
        let taken: Boxes = position.clone().play(line).unwrap().claimed().collect();
        !taken.is_empty() && taken.is_disjoint(kept)
    };
    while let Some(line) = position.clone().free_lines().find(|&it| takes_others(&position, it)) {
        position.play(line).unwrap();
    }
    let deal = position.free_lines().find(|&line| is_double_deal(&position, line))?;
    (on_offer(&position) == *kept).then_some((position, deal))
}

pub fn value_of_leaving(oracle: &mut Oracle, position: &Position, kept: &Boxes) -> Option<i32> {
    let (ready, deal) = leaving(position, kept)?;
    Some(lead(&ready) - lead(position) + oracle.value_of(&ready, deal))
}

/// Whether some order of captures leads to a double-deal.
pub fn can_double_deal(start: &Position) -> bool {
    let (mut pending, mut seen) = (vec![start.clone()], std::collections::HashSet::new());
    while let Some(position) = pending.pop() {
        if on_offer(&position).len() < 2 || !seen.insert(position.free_lines().collect::<Vec<_>>())
        {
            continue;
        }
        if position.free_lines().any(|line| is_double_deal(&position, line)) {
            return true;
        }
        let captures = position.free_lines().filter(|&line| takes(&position, line));
        pending.extend(captures.map(|line| after(&position, line)));
    }
    false
}
