//! The **stake** is the margin of whoever gets control. Among short chains and loops it is small,
//! and a game goes either way. Long chains let control decide, which suits the better judge of it.

use rand::seq::SliceRandom;

use super::Turn;
use super::control::cheapest_first;
use crate::board::{Board, Edge};
use crate::nimstring::{Move, Region, is_paired};
use crate::run::Run;
use crate::{Random, playout};

/// The playouts for a stake cover about this many cells in all.
const CELLS_PLAYED_OUT: usize = 4000;

/// How many lines are compared, for a chain to lengthen and for a box to give.
const LINES_COMPARED: usize = 64;
const GAMBITS_COMPARED: usize = 24;

/// With fewer safe lines left, an opponent has little room to go wrong.
const ROOM_FOR_MISTAKES: usize = 10;

/// While more of the boxes than this are joints, in percent, twins may be a matter of chance.
const OPENING_JOINTS: usize = 80;

/// Playouts flatter control, since their loser does nothing to spoil the chains. A gambit counts on
/// only a third of their stake.
const FLATTERY: i32 = 3;

pub fn stake(board: &Board, random: &mut Random) -> i32 {
    let boxes = board.boxes().count() as i32;
    let count = (CELLS_PLAYED_OUT / board.cell_count()).clamp(1, 32) as i32;
    let margin = |_| (2 * playout::playout(board.clone(), 2, random).own() - boxes).abs();
    (0..count).map(margin).sum::<i32>() / count
}

/// The safe line that makes the longest chains, of some taken at random.
pub fn raise(board: &Board, random: &mut Random) -> Option<Edge> {
    let mut safe = board.safe_edges();
    let (sample, _) = safe.partial_shuffle(random, LINES_COMPARED);
    sample.iter().copied().max_by_key(|&edge| chains_made(board, edge))
}

/// The boxes of the runs that a line adds to. One that is finished counts less the price of
/// keeping control in it: four boxes for a chain, and eight for a loop.
fn chains_made(board: &Board, edge: Edge) -> i32 {
    let after = board.without(edge);
    let worth = |run: Run| {
        let [a, b] = run.ends();
        if run.is_loop || (a == b && after.degree(a) > 0) {
            return run.boxes as i32 - 8;
        }
        run.boxes as i32 - if run.is_independent(&after) { 4 } else { 0 }
    };
    let joined = edge.ends().into_iter().filter(|&cell| after.degree(cell) == 2);
    let inside = joined.filter_map(|cell| after.edges_from(cell).next());
    inside.map(|edge| worth(Run::through(&after, edge))).sum()
}

/// A box to give away once control is lost, if the game hangs on control and not on that box.
///
/// Every move loses to best play. But safe lines can be answered by a routine, such as counting or
/// pairing them, and a sacrifice asks a new question.
pub fn gambit(turn: &mut Turn, moves: &[Move]) -> Option<Edge> {
    let safe_lines = moves.iter().filter(|it| it.boxes == 0).count();
    if safe_lines < ROOM_FOR_MISTAKES || turn.lead < 0 {
        return None;
    }
    if stake(turn.board, &mut turn.random) / FLATTERY <= turn.lead + 1 {
        return None;
    }
    widest_sacrifice(turn, moves)
}

/// A box to give away on a board whose every part has a twin. Control is lost there however large
/// the regions are, and no safe line changes that against a player who answers it with its twin.
pub fn unpair(turn: &mut Turn) -> Option<Edge> {
    let board = turn.board;
    if turn.players != 2
        || turn.lead < 0
        || 100 * board.joints().count() > OPENING_JOINTS * board.boxes().count()
    {
        return None;
    }
    if !is_paired(board) || board.safe_edges().len() < ROOM_FOR_MISTAKES {
        return None;
    }
    let moves = cheapest_first(&Region::all(board), &mut turn.random);
    widest_sacrifice(turn, &moves)
}

/// Of the moves that give one box, the one that leaves the largest regions.
fn widest_sacrifice(turn: &Turn, moves: &[Move]) -> Option<Edge> {
    let tangle_left = |edge: &Edge| {
        let mut board = turn.board.clone();
        board.give(*edge);
        Region::all(&board).iter().map(|region| region.moves.len().pow(2)).sum::<usize>()
    };
    let sacrifices = moves.iter().filter(|it| it.boxes == 1).take(GAMBITS_COMPARED);
    sacrifices.map(|it| it.edge).take_while(|_| turn.budget.check().is_ok()).max_by_key(tangle_left)
}
