//! The first move of a search, which is made on the real board so that it has a line to its name.

use rand::seq::SliceRandom;

use super::graph::{Child, Graph};
use super::table::Table;
use super::{Verdict, order, team};
use crate::Random;
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::run::Run;

pub fn best_move(
    table: &Table,
    budget: &Budget,
    board: &Board,
    first_goal: i32,
    random: &mut Random,
) -> Verdict {
    let mut moves = moves(board, random);
    let mut verdict = Verdict::unknown(board.boxes().count() as i32);
    let mut found = false;
    let finished = verdict.narrow(first_goal, |goal| {
        for index in 0..moves.len() {
            let child = &moves[index].1;
            if child.reaches(goal, |goal| team::reaches(table, budget, &child.graph, goal))? {
                moves[..=index].rotate_right(1);
                found = true;
                return Ok(true);
            }
        }
        Ok(false)
    });
    let best = moves.first().filter(|_| found || finished.is_ok());
    Verdict { best: best.map(|&(edge, _)| edge), ..verdict }
}

/// One line for each move worth trying, the most promising first.
fn moves(board: &Board, random: &mut Random) -> Vec<(Edge, Child)> {
    let mut runs = Run::all(board);
    runs.shuffle(random);
    runs.sort_by_key(|run| run.boxes);
    // Of the independent runs of each kind, only the smallest is worth opening.
    let mut kinds = Vec::new();
    runs.retain(|run| {
        let kind = run.is_independent(board).then(|| run.handout());
        let is_first = kind.is_none() || !kinds.contains(&kind);
        kinds.extend(is_first.then_some(kind));
        is_first
    });
    let openings = runs.iter().map(|run| (run.opening(board), run.handout()));
    let safe = board.safe_edges().into_iter().map(|edge| (edge, None));
    let mut moves: Vec<_> = (safe.chain(openings))
        .filter_map(|(edge, handout)| {
            let mut rest = board.clone();
            let offered = rest.give(edge);
            Some((edge, Child { graph: Graph::new(&rest)?, offered, handout }))
        })
        .collect();
    moves.shuffle(random);
    moves.sort_by_key(|(_, child)| order::rank(child));
    moves
}
