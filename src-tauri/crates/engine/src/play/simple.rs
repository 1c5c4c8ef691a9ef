//! The levels that look no further than the next turn.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Random;
use crate::board::{Board, Edge};
use crate::run::Run;

/// How often the beginner sees a box that it could take.
const NOTICES_BOX: f64 = 0.6;

/// How often the beginner thinks of looking out for third sides.
const NOTICES_THIRD_SIDES: f64 = 0.5;

pub fn beginner(board: &Board, random: &mut Random) -> Option<Edge> {
    let (captures, others): (Vec<Edge>, Vec<Edge>) =
        board.edges().partition(|&edge| board.closes(edge) > 0);
    if captures.iter().any(|_| random.random_bool(NOTICES_BOX)) {
        return pick(&captures, random);
    }
    let safe = if random.random_bool(NOTICES_THIRD_SIDES) { board.safe_edges() } else { vec![] };
    [safe, others, captures].iter().find_map(|edges| pick(edges, random))
}

pub fn casual(board: &Board, random: &mut Random) -> Option<Edge> {
    capture_or_safe(board, random).or_else(|| pick(&board.edges().collect::<Vec<_>>(), random))
}

pub fn careful(board: &Board, random: &mut Random) -> Option<Edge> {
    capture_or_safe(board, random).or_else(|| {
        let mut runs = Run::all(board);
        runs.shuffle(random);
        let smallest = runs.into_iter().min_by_key(|&run| boxes_given(board, run))?;
        pick(&smallest.edges(board).collect::<Vec<_>>(), random)
    })
}

fn capture_or_safe(board: &Board, random: &mut Random) -> Option<Edge> {
    let on_offer = board.boxes().find(|&cell| board.degree(cell) == 1);
    let capture = on_offer.and_then(|cell| board.edges_from(cell).next());
    capture.or_else(|| pick(&board.safe_edges(), random))
}

/// A chain with both ends at one joint can bring down the joint, and what hangs from it.
fn boxes_given(board: &Board, run: Run) -> usize {
    match run.ends() {
        [a, b] if a == b && !run.is_loop => board.clone().give(run.opening(board)) as usize,
        _ => run.boxes,
    }
}

fn pick(edges: &[Edge], random: &mut Random) -> Option<Edge> {
    edges.choose(random).copied()
}
