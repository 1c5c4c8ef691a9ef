//! The answer to "who gets control, and by which lines?".

use rules::Line;

use super::regions::{Move, Region};
use super::search::Search;
use super::sum::Sum;
use crate::board::{Board, Edge};
use crate::budget::Stopped;
use crate::captures::Captures;
use crate::run::Run;

/// A position's proved value in Nimstring, the game that the first player to run out of moves
/// loses. Its winner gets control if a long chain or a loop results, but may still lose on boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nimstring {
    /// The player to move loses at 0, and otherwise wins. `None` if the position is loony: a
    /// double-deal is on offer, so that player wins whatever the regions are worth.
    pub nimber: Option<u32>,
    /// The regions that are left once any boxes on offer are taken. Their nimbers add up by XOR.
    pub regions: Vec<NimRegion>,
    /// Every line that wins Nimstring, in the grid's order.
    pub winning: Vec<Line>,
    pub nodes: u64,
}

/// A part of the board in which no move changes the nimber of another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NimRegion {
    /// Its safe lines and the lines of its short chains, in the grid's order. The lines of long
    /// chains and loops are in no region.
    pub lines: Vec<Line>,
    pub nimber: u32,
}

/// `order` gives a line's place in the grid.
pub fn report(
    board: &Board,
    order: impl Fn(Line) -> Option<usize>,
    search: &mut Search,
) -> Result<Nimstring, Stopped> {
    let lines = |edges: Vec<Edge>| {
        let mut lines: Vec<Line> = edges.into_iter().map(|edge| board.line(edge)).collect();
        lines.sort_by_key(|&line| order(line));
        lines
    };
    let Captures { rest, boxes, decline, .. } = Captures::new(board);
    let regions = Region::all(&rest);
    let sum = Sum::new(&regions, search)?;
    let mut described = Vec::new();
    for region in &regions {
        let edges = region.moves.iter().flat_map(|&link| edges_of(&rest, link)).collect();
        let nimber = search.nimber(region.net()?)?.into();
        described.push(NimRegion { lines: lines(edges), nimber });
    }
    let winning = match boxes {
        0 => winning_moves(board, &regions, &sum, search)?,
        _ => winning_with_boxes_on_offer(board, search)?,
    };
    let total = described.iter().fold(0, |total, region| total ^ region.nimber);
    Ok(Nimstring {
        nimber: decline.is_none().then_some(total),
        regions: described,
        winning: lines(winning),
        nodes: search.budget.spent(),
    })
}

fn edges_of(board: &Board, link: Move) -> Vec<Edge> {
    match link.boxes {
        0 => vec![link.edge],
        _ => Run::through(board, link.edge).edges(board).collect(),
    }
}

fn winning_moves(
    board: &Board,
    regions: &[Region],
    sum: &Sum,
    search: &mut Search,
) -> Result<Vec<Edge>, Stopped> {
    let mut winning = Vec::new();
    for &link in regions.iter().flat_map(|region| &region.moves) {
        if sum.is_won_by(link, search)? {
            // Either end of a chain of two is loony.
            winning.extend(if link.boxes == 2 { vec![link.edge] } else { edges_of(board, link) });
        }
    }
    Ok(winning)
}

/// A line can add to what is on offer, or spoil a double-deal, so each is tried on the board.
fn winning_with_boxes_on_offer(board: &Board, search: &mut Search) -> Result<Vec<Edge>, Stopped> {
    let mut winning = Vec::new();
    for edge in board.edges() {
        search.budget.check()?;
        let after = Captures::new(&board.without(edge));
        let next_loses = after.decline.is_none() && search.is_zero(&after.rest)?;
        let moves_again = board.closes(edge) > 0;
        if next_loses != moves_again {
            winning.push(edge);
        }
    }
    Ok(winning)
}
