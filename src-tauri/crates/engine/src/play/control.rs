//! The fight for control, by nimbers.

use rand::seq::SliceRandom;

use super::{Turn, rollout, stakes};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::graph::{self, Graph};
use crate::nimstring::{self, Move, Region, Search, Sum, Table};
use crate::{Random, solver};

/// The share of the time for finding out who wins, in percent. The rest is for finding how.
const VERDICT_TIME: u32 = 88;

/// Every move is tried with each of these limits in turn, so that a hard one holds up no other.
const EFFORTS: [u64; 3] = [200, 10_000, 100_000];

/// Enough moves to choose among.
const ENOUGH: usize = 24;

/// What Nimstring says of a position with nothing on offer. Moves come cheapest first.
pub enum Verdict {
    /// Some of the moves that keep control.
    Won(Vec<Move>),
    /// Every move that is not loony.
    Lost(Vec<Move>),
}

/// The board's regions, if the budget gives a fair chance of a verdict. The work doubles for about
/// every two short links in a region, and some searches are lucky.
pub fn regions_in_reach(board: &Board, budget: &Budget) -> Option<Vec<Region>> {
    let reach = 8 + 2 * budget.expected_nodes().clamp(1, 1 << 20).ilog2() as usize;
    let regions = Region::all(board);
    (nimstring::difficulty(&regions).ok()? <= reach).then_some(regions)
}

pub fn verdict(
    regions: &[Region],
    table: &mut Table,
    budget: &Budget,
    random: &mut Random,
) -> Option<Verdict> {
    let search = &mut Search { table, budget: &budget.until(VERDICT_TIME) };
    let sum = Sum::new(regions, search).ok()?;
    let mut untried = cheapest_first(regions, random);
    if sum.is_zero(search).ok()? {
        return Some(Verdict::Lost(untried));
    }
    let budget = budget.until(100).with_at_most(budget.expected_nodes() / 4);
    let mut winning = Vec::new();
    for nodes in EFFORTS {
        untried.retain(|&candidate| {
            if winning.len() == ENOUGH {
                return false;
            }
            let wins = budget
                .lend(nodes, |budget| sum.is_won_by(candidate, &mut Search { table, budget }));
            winning.extend((wins == Ok(true)).then_some(candidate));
            wins.is_err()
        });
    }
    winning.sort_by_key(|it| it.boxes);
    Some(Verdict::Won(winning))
}

/// Of the verdict's cheapest moves, the one with the best margin. `None` if it has no move.
pub fn best_move(
    turn: &mut Turn,
    verdict: &Verdict,
    table: &mut Table,
    budget: &Budget,
) -> Option<Edge> {
    if let Verdict::Lost(moves) = verdict
        && let Some(sacrifice) = stakes::gambit(turn, moves)
    {
        return Some(sacrifice);
    }
    let (Verdict::Won(moves) | Verdict::Lost(moves)) = verdict;
    let least = moves.first()?.boxes;
    let cheapest = moves.iter().take_while(|it| it.boxes == least).take(ENOUGH).map(|it| it.edge);
    let budget = budget.until(100).with_at_most(budget.expected_nodes() / 4);
    rollout::best_edge(turn.board, cheapest.collect(), table, &budget, &mut turn.random)
}

/// The graph's moves that are known to keep control, or all its moves if none is.
pub fn keeping_moves(board: &Board, graph: &Graph, verdict: Option<&Verdict>) -> Vec<graph::Move> {
    match verdict {
        Some(Verdict::Won(moves)) if !moves.is_empty() => {
            moves.iter().filter_map(|it| solver::move_of(board, graph, it.edge)).collect()
        }
        _ => graph::Move::all(graph),
    }
}

/// The likely value of a board with nothing on offer, if it is known who gets control.
pub fn likely_value(
    board: &Board,
    table: &mut Table,
    budget: &Budget,
    random: &mut Random,
) -> Option<i32> {
    let (regions, search) = (regions_in_reach(board, budget)?, &mut Search { table, budget });
    let loses = Sum::new(&regions, search).ok()?.is_zero(search).ok()?;
    let stake = stakes::stake(board, random);
    Some(if loses { -stake } else { stake })
}

/// Those that give equally many boxes are in random order.
pub fn cheapest_first(regions: &[Region], random: &mut Random) -> Vec<Move> {
    let mut moves: Vec<Move> = regions.iter().flat_map(|region| &region.moves).copied().collect();
    moves.shuffle(random);
    moves.sort_by_key(|it| it.boxes);
    moves
}
