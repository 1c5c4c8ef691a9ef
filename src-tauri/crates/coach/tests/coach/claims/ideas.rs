use coach::{Hint, Idea, Parity};
use rules::Position;

use super::facts::{can_double_deal, value_of_leaving};
use super::naive::*;
use super::oracle::Oracle;
use super::{Check, ensure};

pub fn check_hint(oracle: &mut Oracle, position: &Position, hint: &Hint) -> Check {
    let Hint { line, idea, proved, .. } = *hint;
    let (boxes, offer, gift) = (set(&hint.boxes), on_offer(position), given(position, line));
    let safe = safe_lines(position);
    let is_quiet = offer.is_empty() && safe.contains(&line) && boxes.is_empty();
    let gives = |count: u32| offer.is_empty() && boxes == gift && gift.len() == count as usize;
    let some_give_fewer = || position.free_lines().any(|it| given(position, it).len() < gift.len());
    let wins_count = |oracle: &mut Oracle, parity| {
        let fits = |chains: u32| (chains % 2 == 1) == (parity == Parity::Odd);
        oracle.can_end(&after(position, line), 1 - position.turn().unwrap(), fits)
    };
    // Forced captures are all as good, even where nothing else is within reach of a proof.
    let is_checkable = !matches!(idea, Idea::MustTake { .. }) || position.free_count() <= 16;
    ensure!(!proved || !is_checkable || oracle.is_best(position, line));
    match idea {
        Idea::TakeBoxes { count } => {
            ensure!(takes(position, line), boxes == offer, offer.len() == count as usize);
        }
        Idea::TakeAll { count } => {
            ensure!(proved, takes(position, line), boxes == offer, can_double_deal(position));
            ensure!(oracle.value(position) == count as i32 + oracle.value(&take_all(position).0));
        }
        Idea::TakeThenLeave { take, leave } => {
            ensure!(proved, takes(position, line), boxes.len() == leave as usize);
            ensure!(take > 0, offer.len() == (take + leave) as usize);
            let next = after(position, line);
            ensure!(value_of_leaving(oracle, &next, &boxes) == Some(oracle.value(&next)));
        }
        Idea::Leave { leave, opens } => {
            ensure!(is_double_deal(position, line), boxes == gift, gift.len() == leave as usize);
            ensure!(opens == only_long_left(&take_all(&after(position, line)).0));
        }
        Idea::SafeLine => ensure!(is_quiet),
        Idea::BestSafeLine => {
            ensure!(proved, is_quiet, safe.iter().any(|&it| !oracle.is_best(position, it)));
        }
        Idea::MakeCount { parity } => {
            ensure!(proved, is_quiet, safe.iter().any(|&it| !oracle.is_best(position, it)));
            ensure!(wins_count(oracle, parity));
        }
        Idea::SacrificeForCount { count, parity } => {
            ensure!(proved, gives(count), !safe.is_empty(), wins_count(oracle, parity));
            ensure!(safe.iter().all(|&it| !oracle.is_best(position, it)));
        }
        Idea::Sacrifice { count } => ensure!(gives(count), count > 0, !safe.is_empty()),
        Idea::GiveSmallest { count } => ensure!(gives(count), safe.is_empty(), !some_give_fewer()),
        Idea::OpenInMiddle => ensure!(gives(2), safe.is_empty(), is_middle_of_pair(position, line)),
        Idea::OpenLoop { count } => {
            ensure!(gives(count), safe.is_empty(), run_through(position, line).1);
            ensure!(position.free_lines().any(|it| !run_through(position, it).1));
        }
        Idea::OpenChain { count } => ensure!(gives(count), safe.is_empty(), some_give_fewer()),
        Idea::MustTake { count } => {
            ensure!(position.must_take(), boxes == offer, offer.len() == count as usize, count > 0);
        }
        Idea::Unexplained => ensure!(boxes.is_empty()),
        _ => return Err("an idea without a check".into()),
    }
    ensure!(hint.near.iter().all(|square| square.sides().contains(&line)));
    let is_plain =
        matches!(idea, Idea::TakeBoxes { .. } | Idea::SafeLine | Idea::GiveSmallest { .. });
    let is_for_variants = matches!(idea, Idea::MustTake { .. } | Idea::Unexplained);
    ensure!(is_for_variants != is_standard(position));
    ensure!(position.scores().len() == 2 || ((is_plain || is_for_variants) && !proved));
    Ok(())
}
