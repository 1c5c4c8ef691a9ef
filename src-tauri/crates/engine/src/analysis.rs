//! Values of positions and lines: proved where the budget allows, and otherwise estimated.

use std::collections::HashMap;

use rand::SeedableRng;
use rules::{Line, MoveError};

use crate::board::{Board, Edge};
use crate::budget::{Budget, Stopped};
use crate::captures::Captures;
use crate::estimate::estimate;
use crate::play::{Turn, strong};
use crate::run::Run;
use crate::solver::{self, Bounds, Solver};
use crate::{Random, book};

/// The share of the time spent on proofs, in percent. The rest is kept for estimates.
const PROVING_TIME: u32 = 90;

/// The nodes of an estimate, which no node limit counts: for a position, for one line, and for each
/// of all the lines.
const POSITION_NODES: u64 = 30_000;
const LINE_NODES: u64 = 5_000;
const EVERY_LINE_NODES: u64 = 1_000;

/// With more free lines than this, playing out each one would take seconds.
const MAX_LINES_PLAYED_OUT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    pub value: i32,
    /// `None` once the game is over.
    pub best: Option<Line>,
    /// Whether the value is exact and `best` reaches it. If not, both are estimates.
    pub proved: bool,
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineValue {
    pub line: Line,
    pub value: i32,
    /// Whether the value is exact. If not, it is an estimate.
    pub proved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Every legal line, in the grid's order.
    pub lines: Vec<LineValue>,
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    #[error("only a game of two players has a value, and this one has {0}")]
    Players(usize),
    #[error("{0} can't be played: {1}")]
    Line(Line, MoveError),
    #[error("Nimstring needs the standard rules, without must-take or misère")]
    Variant,
    #[error("the nimber is out of reach")]
    OutOfReach,
}

pub fn solve(solver: &mut Solver, board: &Board, budget: &Budget) -> Solution {
    let proving = budget.until(PROVING_TIME);
    let captures = Captures::new(board);
    let random = Random::seed_from_u64(0);
    let report = |bounds: Bounds| {
        if let Some(watch) = budget.watch() {
            watch.report(bounds.map(|rest| captures.value(rest)));
        }
    };
    let (bounds, best) = match best_by_book(&captures.rest, budget) {
        Some((value, best)) => (Bounds::exactly(value), Some(best)),
        None => solver.best_edge(&captures.rest, None, &proving, report),
    };
    report(bounds);
    let proved = bounds.value().is_some();
    let rest = bounds
        .value()
        .unwrap_or_else(|| bounds.clamp(estimate(&captures.rest, POSITION_NODES, budget)));
    let best = captures
        .next_edge(|decline| decline.pays(rest))
        .or(best)
        .or_else(|| strong::choose(&mut Turn { board, players: 2, lead: 0, budget, random }));
    let best = best.map(|edge| board.line(edge));
    Solution { value: captures.value(rest), best, proved, nodes: proving.spent() }
}

pub fn value_of(solver: &mut Solver, board: &Board, line: Line, budget: &Budget) -> LineValue {
    let edge = board.edge(line);
    let proof = prove_line(solver, board, edge, &budget.until(PROVING_TIME));
    let value = proof.unwrap_or_else(|Stopped| estimate_line(board, edge, LINE_NODES, budget));
    LineValue { line, value, proved: proof.is_ok() }
}

pub fn analyse(solver: &mut Solver, board: &Board, lines: Vec<Line>, budget: &Budget) -> Analysis {
    let classes = Classes::new(board);
    let overall = estimate(board, 0, budget);
    let boxes = board.boxes().count() as i32;
    let proving = budget.until(PROVING_TIME);
    let mut values = HashMap::new();
    if solver::may_fit_after_a_move(&Captures::new(board).rest) {
        // Sacrifices leave less to search, so they come first.
        let mut edges: Vec<Edge> = lines.iter().map(|&line| classes.leader(line)).collect();
        edges.sort_unstable_by_key(|&edge| (board.is_safe(edge), edge));
        edges.dedup();
        edges.retain(|&edge| {
            let known = line_by_book(board, edge, budget);
            values.extend(known.map(|value| (edge, (value, true))));
            known.is_none()
        });
        for edge in edges.into_iter().take_while(|_| proving.check().is_ok()) {
            let proof = prove_line(solver, board, edge, &proving);
            values.extend(proof.map(|value| (edge, (value, true))));
        }
    }
    let plays_out = lines.len() <= MAX_LINES_PLAYED_OUT;
    let line_value = |line| {
        let edge = classes.leader(line);
        let (value, proved) = *values.entry(edge).or_insert_with(|| {
            if plays_out && budget.check().is_ok() {
                (estimate_line(board, edge, EVERY_LINE_NODES, budget), false)
            } else {
                ((overall - 2 * classes.boxes_lost(line)).max(-boxes), false)
            }
        });
        LineValue { line, value, proved }
    };
    Analysis { lines: lines.into_iter().map(line_value).collect(), nodes: proving.spent() }
}

fn prove_line(
    solver: &mut Solver,
    board: &Board,
    edge: Edge,
    budget: &Budget,
) -> Result<i32, Stopped> {
    if let Some(value) = line_by_book(board, edge, budget) {
        return Ok(value);
    }
    let captures = Captures::new(&board.without(edge));
    let rest = match best_by_book(&captures.rest, budget) {
        Some((value, _)) => value,
        None => solver.value(&captures.rest, budget)?,
    };
    Ok(before_line(board, edge, captures.value(rest)))
}

/// The book holds the expert's turns. Its opponent's follow from them, one line ahead.
fn best_by_book(board: &Board, budget: &Budget) -> Option<(i32, Edge)> {
    if let Some(advice) = book::advice(board, budget) {
        return Some((advice.value, *advice.best.first()?));
    }
    let valued = |edge| Some((line_by_book(board, edge, budget)?, edge));
    board.edges().map(valued).collect::<Option<Vec<_>>>()?.into_iter().max()
}

fn line_by_book(board: &Board, edge: Edge, budget: &Budget) -> Option<i32> {
    // On a large board, making the move would cost far more than the look-up.
    book::Lines::of(board)?;
    let is_it = |&best: &Edge| board.line(best) == board.line(edge);
    if let Some(advice) = book::advice(board, budget).filter(|it| it.best.iter().any(is_it)) {
        return Some(advice.value);
    }
    let captures = Captures::new(&board.without(edge));
    Some(before_line(board, edge, captures.value(book::advice(&captures.rest, budget)?.value)))
}

fn estimate_line(board: &Board, edge: Edge, nodes: u64, budget: &Budget) -> i32 {
    before_line(board, edge, estimate(&board.without(edge), nodes, budget))
}

/// A line's value, given that of the position after it.
fn before_line(board: &Board, edge: Edge, after: i32) -> i32 {
    match board.closes(edge) {
        0 => -after,
        taken => taken + after,
    }
}

/// Lines of equal value: those of one long chain or loop that is not yet open.
struct Classes<'a> {
    board: &'a Board,
    /// For each box, its run.
    runs: Vec<Option<Run>>,
}

impl Classes<'_> {
    fn new(board: &Board) -> Classes<'_> {
        let mut runs = vec![None; board.cell_count()];
        for run in Run::all(board) {
            run.cells(board).for_each(|cell| runs[cell] = Some(run));
        }
        Classes { board, runs }
    }

    fn run(&self, edge: Edge) -> Option<Run> {
        self.runs[edge.from()].or(self.runs[edge.to()])
    }

    /// The one line that stands for all of this line's class.
    fn leader(&self, line: Line) -> Edge {
        let edge = self.board.edge(line);
        let closed = |run: &Run| run.ends().into_iter().all(|end| self.board.degree(end) != 1);
        let long = self.run(edge).filter(|run| run.handout().is_some() && closed(run));
        long.map_or(edge, |run| run.opening(self.board))
    }

    fn boxes_lost(&self, line: Line) -> i32 {
        let edge = self.board.edge(line);
        if self.board.closes(edge) > 0 {
            return 0;
        }
        self.run(edge).map_or(0, |run| run.boxes as i32)
    }
}
