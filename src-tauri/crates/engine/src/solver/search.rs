//! The search itself: does the player to move reach a goal?

use super::graph::{Child, Graph};
use super::key::key;
use super::order;
use super::table::{Question, Table};
use super::team::Team;
use crate::budget::{Budget, Stopped};

/// Nodes between looks at the clock and the cancel flag.
const BATCH: u64 = 64;

/// One thread's search.
pub struct Search<'a> {
    table: &'a Table,
    budget: &'a Budget,
    team: Option<&'a Team>,
    nodes: u64,
    /// Nodes drawn from the budget and not yet used.
    allowance: u64,
    /// Lists for reuse, so that a node allocates nothing.
    spare: Vec<Moves>,
}

#[derive(Default)]
struct Moves {
    children: Vec<Child>,
    pending: Vec<Pending>,
}

/// A move that has yet to be searched.
#[derive(Clone, Copy)]
struct Pending {
    rank: u32,
    index: usize,
    key: u64,
    /// If the opponent reaches this, the move fails.
    refutation: Question,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, budget: &'a Budget, team: Option<&'a Team>) -> Search<'a> {
        Search { table, budget, team, nodes: 0, allowance: 0, spare: Vec::new() }
    }

    pub fn run(mut self, graph: &Graph, goal: i32) -> Result<bool, Stopped> {
        let answer = self.reaches(graph, key(graph), goal);
        self.budget.refund(self.allowance);
        self.table.count_written(self.nodes);
        answer
    }

    fn reaches(&mut self, graph: &Graph, key: u64, goal: i32) -> Result<bool, Stopped> {
        let goal = attainable(graph, goal);
        let question = Question::new(key, goal);
        if let Some(answer) = evident(graph, goal).or_else(|| self.table.answer(question)) {
            return Ok(answer);
        }
        let nodes_before = self.nodes;
        self.count_node()?;
        let _claim = self.team.and_then(|team| team.claim(graph, question));
        let mut moves = self.spare.pop().unwrap_or_default();
        moves.children.clear();
        moves.pending.clear();
        graph.add_children(goal, &mut moves.children);
        let answer = self.wins_at_sight(&mut moves, goal)
            || self.wins_by_search(&mut moves, question, goal)?;
        self.spare.push(moves);
        self.table.record(question, answer, self.nodes - nodes_before);
        Ok(answer)
    }

    /// Whether some move is already known to reach the goal. Lists those that are still in doubt.
    fn wins_at_sight(&self, moves: &mut Moves, goal: i32) -> bool {
        for (index, child) in moves.children.iter().enumerate() {
            let reply_goal = attainable(&child.graph, 1 - goal - child.offered);
            match evident(&child.graph, reply_goal) {
                Some(true) => continue,
                Some(false) if child.handout.is_none() => return true,
                _ => {}
            }
            let key = key(&child.graph);
            let refutation = Question::new(key, reply_goal);
            self.table.prefetch(refutation);
            moves.pending.push(Pending { rank: order::rank(child), index, key, refutation });
        }
        let mut wins = false;
        moves.pending.retain(|pending| {
            let refuted = self.table.answer(pending.refutation);
            wins |= refuted == Some(false) && moves.children[pending.index].handout.is_none();
            refuted != Some(true)
        });
        wins
    }

    fn wins_by_search(
        &mut self,
        moves: &mut Moves,
        question: Question,
        goal: i32,
    ) -> Result<bool, Stopped> {
        moves.pending.sort_by_key(|pending| pending.rank);
        let first_pass = moves.pending.len();
        let mut next = 0;
        while let Some(&pending) = moves.pending.get(next) {
            next += 1;
            if let Some(team) = self.team.filter(|_| next > 1) {
                if let Some(answer) = self.table.answer(question) {
                    return Ok(answer);
                }
                if next <= first_pass && team.is_claimed(pending.refutation) {
                    moves.pending.push(pending);
                    continue;
                }
            }
            let child = &moves.children[pending.index];
            if child.reaches(goal, |goal| self.reaches(&child.graph, pending.key, goal))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.allowance == 0 {
            if self.team.is_some_and(Team::has_finished) {
                return Err(Stopped);
            }
            self.allowance = self.budget.draw(BATCH)?;
        }
        self.allowance -= 1;
        self.nodes += 1;
        Ok(())
    }
}

/// The lowest value at or above `goal` that has the right parity.
fn attainable(graph: &Graph, goal: i32) -> i32 {
    goal + ((goal ^ graph.boxes()) & 1)
}

/// The answer, if it needs no search.
fn evident(graph: &Graph, goal: i32) -> Option<bool> {
    let boxes = graph.boxes();
    if goal <= -boxes || goal > boxes {
        return Some(goal <= -boxes);
    }
    graph.known_value().map(|value| value >= goal)
}
