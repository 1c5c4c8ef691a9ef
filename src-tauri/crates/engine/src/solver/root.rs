//! The first move of a search, which needs a line of the real board to its name.

use super::key::key;
use crate::board::{Board, Edge};
use crate::graph::{Graph, Move};
use crate::run::Run;

/// The line that makes a move of the board's graph.
pub fn edge(board: &Board, graph: &Graph, chosen: Move) -> Option<Edge> {
    match chosen {
        Move::Cut(joint, link) => {
            let slot = graph.links(joint.into()).iter().position(|&other| other == link)?;
            let edge = board.edges_from(board.joints().nth(usize::from(joint) - 1)?).nth(slot)?;
            Some(if board.is_safe(edge) { edge } else { Run::through(board, edge).opening(board) })
        }
        Move::Open(opening) => {
            let (_, boxes) = graph.independent.open(opening)?;
            // A long run may stand for several merged ones; a short one is just itself.
            let fits = |run: &Run| {
                run.is_independent(board)
                    && run.handout() == chosen.handout()
                    && (run.handout().is_some() || run.boxes == usize::from(boxes))
            };
            smallest(board, fits)
        }
    }
}

/// The move of the board's graph that draws a line of a short link, or its like.
pub fn move_of(board: &Board, graph: &Graph, line: Edge) -> Option<Move> {
    let leaves = |edge: Edge| {
        let mut rest = board.clone();
        (rest.give(edge), Graph::new(&rest).map(|rest| key(&rest)))
    };
    let wanted = leaves(line);
    Move::all(graph).into_iter().find(|&it| edge(board, graph, it).map(leaves) == Some(wanted))
}

/// A best line where every move loses every box, or where only pairs of short chains are left.
pub fn last_resort(board: &Board) -> Option<Edge> {
    smallest(board, |_| true).or_else(|| board.edges().next())
}

fn smallest(board: &Board, fits: impl Fn(&Run) -> bool) -> Option<Edge> {
    let run = Run::all(board).into_iter().filter(fits).min_by_key(|run| run.boxes)?;
    Some(run.opening(board))
}
