use coach::{Chance, Skill};
use rules::{Line, Position};

use super::facts::can_double_deal;
use super::naive::*;
use super::oracle::Oracle;
use super::{Check, ensure};

pub fn check_chance(
    oracle: &mut Oracle,
    position: &Position,
    line: Line,
    chance: &Chance,
) -> Check {
    let (offer, gift, safe) =
        (on_offer(position), given(position, line).len(), safe_lines(position));
    let is_taken = chance.cost == 0;
    ensure!(Some(chance.player) == position.turn(), is_standard(position));
    match chance.skill {
        Skill::TakingBoxes => {
            let leaves = !offer.is_empty() && !takes(position, line);
            let hands_over = offer.iter().any(|square| square.sides().contains(&line));
            ensure!(is_taken == (!leaves || hands_over && is_double_deal(position, line)));
        }
        Skill::ThirdSides => {
            ensure!(offer.is_empty(), !safe.is_empty(), chance.cost as usize == gift)
        }
        Skill::GivingSmallest => {
            let fewest = position.free_lines().map(|it| given(position, it).len()).min().unwrap();
            ensure!(offer.is_empty(), safe.is_empty(), chance.cost as usize == gift - fewest);
        }
        Skill::DoubleDealing => {
            ensure!(is_taken == oracle.is_best(position, line));
            let taking = offer.len() as i32 + oracle.value(&take_all(position).0);
            ensure!(can_double_deal(position), taking < oracle.value(position));
        }
        Skill::ChainCount => {
            ensure!(safe.contains(&line), is_taken == oracle.is_best(position, line));
            let best = safe.iter().filter(|&&it| oracle.is_best(position, it)).count();
            ensure!((1..=safe.len() / 2).contains(&best));
        }
        _ => return Err("a skill without a check".into()),
    }
    Ok(())
}
