//! A nimber says who gets control, but not what it is worth. Rollouts do: games to the end in which
//! both players follow the nimbers, and otherwise give away as little as they can, at random.

use super::control::cheapest_first;
use crate::board::{Board, Edge};
use crate::budget::{Budget, Stopped};
use crate::nimstring::{Region, Search, Sum, Table};
use crate::{Random, playout};

/// The worse half of the lines drop out after this many rollouts each, and at every doubling.
const FIRST_HEAT: u32 = 8;

/// The most nodes for one question inside a rollout. A move that needs more is passed over.
const GLANCE: u64 = 200;

/// Finding the regions of this many cells takes as long as a node.
const CELLS_PER_NODE: usize = 8;

/// On a board of more cells, the rollouts that fit in a second say nothing, and any control wins.
const MOST_CELLS: usize = 500;

/// The line with the best mean margin, by successive halving. The first wins a tie.
pub fn best_edge(
    board: &Board,
    edges: Vec<Edge>,
    table: &mut Table,
    budget: &Budget,
    random: &mut Random,
) -> Option<Edge> {
    let mut totals: Vec<(Edge, i32)> = edges.into_iter().map(|edge| (edge, 0)).collect();
    let mut rounds = 0u32;
    while totals.len() > 1 && board.cell_count() <= MOST_CELLS {
        let add = |&(edge, total): &(Edge, i32)| {
            Ok((edge, total + margin(board.clone(), edge, table, budget, random)?))
        };
        let Ok::<_, Stopped>(next) = totals.iter().map(add).collect() else { break };
        (totals, rounds) = (next, rounds + 1);
        totals.sort_by_key(|&(_, total)| -total);
        if rounds >= FIRST_HEAT && rounds.is_power_of_two() {
            totals.truncate(totals.len().div_ceil(2));
        }
    }
    totals.first().map(|&(edge, _)| edge)
}

/// One rollout's margin for the player who draws `first`.
fn margin(
    mut board: Board,
    first: Edge,
    table: &mut Table,
    budget: &Budget,
    random: &mut Random,
) -> Result<i32, Stopped> {
    let (mut next, mut margin, mut sign) = (Some(first), 0, 1);
    while let Some(edge) = next {
        margin -= sign * board.give(edge);
        sign = -sign;
        budget.spend((board.cell_count() / CELLS_PER_NODE) as u64)?;
        next = reply(&board, table, budget, random)?;
    }
    let boxes = board.boxes().count() as i32;
    Ok(margin + sign * (2 * playout::endgame(board, 2).own() - boxes))
}

/// `None` if every move is loony.
fn reply(
    board: &Board,
    table: &mut Table,
    budget: &Budget,
    random: &mut Random,
) -> Result<Option<Edge>, Stopped> {
    let regions = Region::all(board);
    let moves = cheapest_first(&regions, random);
    let sum = Sum::new(&regions, &mut Search { table, budget })?;
    if budget.lend(GLANCE, |budget| sum.is_zero(&mut Search { table, budget })) == Ok(true) {
        return Ok(moves.first().map(|it| it.edge));
    }
    let winning = moves.iter().find(|&&it| {
        budget.lend(GLANCE, |budget| sum.is_won_by(it, &mut Search { table, budget })) == Ok(true)
    });
    Ok(winning.or(moves.first()).map(|it| it.edge))
}
