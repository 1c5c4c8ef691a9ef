//! Values of two-player positions and lines: proved where the budget allows, or else estimated.

use std::collections::HashMap;

use rand::SeedableRng;
use rules::Line;

use super::net::{self, Net};
use super::search::Search;
use super::{Study, playout};
use crate::board::{Board, Edge};
use crate::budget::Budget;
use crate::captures::Captures;
use crate::run::Run;
use crate::{Analysis, Level, LineValue, Random, Solution};

/// The share of the time spent on proofs, in percent. The rest is kept for estimates.
const PROVING_TIME: u32 = 90;

/// An estimate plays out about this many cells in all.
const ESTIMATE_CELLS: usize = 1000;

/// With more lines than this to judge, a pass over the board for each would take seconds.
const MAX_LINES_JUDGED: usize = 500;

struct Verdict {
    value: i32,
    proved: bool,
    /// On the board that is left once forced captures are made.
    best: Option<Edge>,
}

impl Study<'_> {
    pub fn solve(&mut self) -> Solution {
        let proving = self.budget.until(PROVING_TIME);
        let Verdict { value, proved, best } = self.judge(self.board.clone(), &proving);
        let plain = || self.plain(Level::Strong, &mut Random::seed_from_u64(0));
        let best = self.forced_capture().or(best).or_else(plain).map(|edge| self.board.line(edge));
        Solution { value, best, proved, nodes: proving.spent() }
    }

    pub fn value_of(&mut self, line: Line) -> LineValue {
        let proving = self.budget.until(PROVING_TIME);
        let (value, proved) = self.judge_line(self.board.edge(line), &proving);
        LineValue { line, value, proved }
    }

    pub fn analyse(&mut self) -> Analysis {
        let proving = self.budget.until(PROVING_TIME);
        let classes = self.classes();
        let lines: Vec<(Line, Edge, i32)> = (self.position.legal_lines())
            .map(|line| {
                let edge = self.board.edge(line);
                let known = classes.get(&edge).or(classes.get(&edge.reversed()));
                let (leader, gain) = known.copied().unwrap_or((edge, -self.board.closes(edge)));
                (line, leader, gain)
            })
            .collect();
        let mut leaders: Vec<Edge> = lines.iter().map(|&(_, leader, _)| leader).collect();
        leaders.sort_unstable();
        leaders.dedup();
        let mut judged = HashMap::new();
        if leaders.len() <= MAX_LINES_JUDGED {
            let budget = self.budget;
            for edge in leaders.into_iter().take_while(|_| budget.check().is_ok()) {
                judged.insert(edge, self.judge_line(edge, &proving));
            }
        }
        let boxes = self.position.boxes_left() as i32;
        let line_value = |(line, leader, gain)| {
            let guess = (producible(gain, boxes), false);
            let (value, proved) = judged.get(&leader).copied().unwrap_or(guess);
            LineValue { line, value, proved }
        };
        Analysis { lines: lines.into_iter().map(line_value).collect(), nodes: proving.spent() }
    }

    /// Under must-take, for each legal line that is not safe: a line that stands for all those of
    /// the same value, and what it gains at once.
    fn classes(&self) -> HashMap<Edge, (Edge, i32)> {
        let board = &self.board;
        if !self.rules.must_take {
            return HashMap::new();
        }
        if let Some(capture) = self.forced_capture() {
            let gain = self.rules.worth(Captures::new(board).boxes);
            return board.edges().map(|edge| (edge, (capture, gain))).collect();
        }
        let (mut classes, mut independent) = (HashMap::new(), HashMap::new());
        for run in Run::all(board) {
            let leader = match run.is_independent(board) {
                true => *independent.entry(run.boxes).or_insert(run.opening(board)),
                false => run.opening(board),
            };
            let gain = -self.rules.worth(run.boxes as i32);
            classes.extend(run.edges(board).map(|edge| (edge, (leader, gain))));
        }
        classes
    }

    fn judge_line(&mut self, edge: Edge, proving: &Budget) -> (i32, bool) {
        let after = self.judge(self.board.without(edge), proving);
        match self.board.closes(edge) {
            0 => (-after.value, after.proved),
            taken => (self.rules.worth(taken) + after.value, after.proved),
        }
    }

    fn judge(&mut self, mut board: Board, proving: &Budget) -> Verdict {
        let mut forced = 0;
        if self.rules.must_take {
            let captures = Captures::new(&board);
            (board, forced) = (captures.rest, self.rules.worth(captures.boxes));
        }
        let links = net::links(&board, self.rules);
        let Some(net) = Net::new(&board, self.rules, &links) else {
            let value = forced + producible(0, board.boxes().count() as i32);
            return Verdict { value, proved: false, best: None };
        };
        let proof = Search { table: self.table, budget: proving }.prove(&net, 0);
        let estimate = || self.estimate(&board).clamp(proof.at_least, proof.at_most);
        Verdict {
            value: forced + proof.value().unwrap_or_else(estimate),
            proved: proof.value().is_some(),
            best: links.iter().find(|it| Some(it.0) == proof.by).map(|&(_, edge)| edge),
        }
    }

    fn estimate(&self, board: &Board) -> i32 {
        let random = &mut Random::seed_from_u64(0);
        let count = (ESTIMATE_CELLS / board.cell_count()).clamp(1, 32) as i32;
        let own = |_| playout::shares(board.clone(), self.rules, 2, random)[0];
        let own = ((0..count).map(own).sum::<i32>() + count / 2) / count;
        self.rules.worth(2 * own - board.boxes().count() as i32)
    }
}

/// Every box goes to someone, so a value has the parity of the boxes left.
fn producible(guess: i32, boxes: i32) -> i32 {
    guess + ((guess ^ boxes) & 1)
}
