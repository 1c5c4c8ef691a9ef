//! Looking ahead under must-take and misère together, where boxes change hands all through the
//! game: a few moves of search, and then the players trade their largest gifts until none is left.

use super::must_take;
use super::net::{Link, Net, Step};
use crate::budget::{Budget, Stopped};

/// The best of `steps` at the greatest depth that the budget allows. Earlier ones win ties.
pub fn best_link(mut steps: Vec<Step>, most_moves: u32, budget: &Budget) -> Option<Link> {
    let mut best = None;
    for depth in 0..most_moves {
        let Ok((_, index)) = best_step(&steps, depth, [-i32::MAX, i32::MAX], budget) else { break };
        steps.get_mut(..=index)?.rotate_right(1);
        best = Some(steps[0].link);
    }
    best
}

fn best_step(
    steps: &[Step],
    depth: u32,
    [mut least, most]: [i32; 2],
    budget: &Budget,
) -> Result<(i32, usize), Stopped> {
    let mut best = 0;
    for (index, step) in steps.iter().enumerate() {
        let window = [most, least].map(|bound| step.gain.saturating_sub(bound));
        let value = step.gain - value(&step.rest, depth, window, budget)?;
        if value > least {
            (least, best) = (value, index);
        }
        if least >= most {
            break;
        }
    }
    Ok((least, best))
}

fn value(net: &Net, depth: u32, window: [i32; 2], budget: &Budget) -> Result<i32, Stopped> {
    budget.draw(1)?;
    Ok(match net.known_value() {
        Some(value) => value,
        None if depth == 0 => after_gifts(net.clone()),
        None => best_step(&net.steps(), depth - 1, window, budget)?.0,
    })
}

fn after_gifts(net: Net) -> i32 {
    let gifts = net.links().iter().copied().filter(|link| link.boxes > 0);
    gifts.max_by_key(|link| link.boxes).map_or(0, |largest| {
        let step = must_take::step(net, largest);
        step.gain - after_gifts(step.rest)
    })
}
