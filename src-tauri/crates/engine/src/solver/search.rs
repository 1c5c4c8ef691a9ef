//! The search itself: does the player to move reach a goal?

use super::graph::Graph;
use super::key::key;
use super::moves::Move;
use super::order::History;
use super::table::{Question, Table};
use super::team::Claims;
use crate::budget::{Budget, Stopped};

/// Nodes between looks at the clock and the cancel flag.
const BATCH: u64 = 64;

/// How many table entries are on their way from memory at once.
const LAG: usize = 4;

/// Keeps the stack small. Only hundreds of small loops or chains make a search this deep.
const MAX_DEPTH: usize = 300;

/// One thread's search.
pub struct Search<'a> {
    table: &'a Table,
    budget: &'a Budget,
    history: &'a mut History,
    /// What other threads are doing, if there are any.
    claims: Option<&'a Claims>,
    depth: usize,
    nodes: u64,
    /// Nodes drawn from the budget and not yet used.
    allowance: u64,
    /// The moves of the node being expanded.
    listed: Vec<Move>,
    /// The moves still in doubt, of each node on the way here.
    pending: Vec<Pending>,
}

#[derive(Clone, Copy)]
struct Pending {
    candidate: Move,
    rank: i32,
    /// Of the graph that the move leaves.
    key: u64,
    /// If the opponent reaches this after taking what is offered, the move fails.
    refutation: Question,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a Table,
        budget: &'a Budget,
        history: &'a mut History,
        claims: Option<&'a Claims>,
    ) -> Search<'a> {
        let (listed, pending) = (Vec::new(), Vec::new());
        Search { table, budget, history, claims, depth: 0, nodes: 0, allowance: 0, listed, pending }
    }

    /// One of `moves` whose value is at least `goal`, if there is one.
    pub fn run(
        mut self,
        graph: &Graph,
        moves: &[Move],
        goal: i32,
    ) -> Result<Option<Move>, Stopped> {
        self.listed.extend(moves);
        let found = self.winning_move(graph, attainable(graph, goal));
        self.budget.refund(self.allowance);
        self.table.count_written(self.nodes);
        found
    }

    fn reaches(&mut self, graph: &Graph, key: u64, goal: i32) -> Result<bool, Stopped> {
        let goal = attainable(graph, goal);
        let question = Question::new(key, goal);
        if let Some(answer) = evident(graph, goal).or_else(|| self.table.answer(question)) {
            return Ok(answer);
        }
        let nodes_before = self.nodes;
        self.count_node()?;
        let _claim = self.claims.and_then(|claims| claims.claim(graph, question));
        self.listed.clear();
        Move::list(graph, goal, |candidate| self.listed.push(candidate));
        let answer = self.winning_move(graph, goal)?.is_some();
        self.table.record(question, answer, self.nodes - nodes_before);
        Ok(answer)
    }

    fn winning_move(&mut self, graph: &Graph, goal: i32) -> Result<Option<Move>, Stopped> {
        let first = self.pending.len();
        let found = match self.wins_at_sight(graph, goal) {
            None => self.wins_by_search(graph, goal, first)?,
            found => found,
        };
        self.pending.truncate(first);
        Ok(found)
    }

    /// A listed move that is already known to reach the goal. Those in doubt become pending.
    fn wins_at_sight(&mut self, graph: &Graph, goal: i32) -> Option<Move> {
        // Each move is looked up a few steps late, to give its entry time to arrive from memory.
        let mut fetching = [None; LAG];
        let mut oldest = 0;
        let mut rest = graph.clone();
        for index in 0..self.listed.len() {
            let candidate = self.listed[index];
            rest.clone_from(graph);
            let offered = candidate.play(&mut rest);
            let reply_goal = attainable(&rest, 1 - goal - offered);
            match evident(&rest, reply_goal) {
                Some(true) => continue,
                Some(false) if candidate.handout().is_none() => return Some(candidate),
                _ => {}
            }
            let (key, rank) =
                (key(&rest), self.history.rank(self.depth, candidate, offered, &rest));
            let refutation = Question::new(key, reply_goal);
            self.table.prefetch(refutation);
            let fetched = fetching[oldest].replace(Pending { candidate, rank, key, refutation });
            oldest = (oldest + 1) % LAG;
            if let Some(winner) = fetched.and_then(|fetched| self.look_up(fetched)) {
                return Some(winner);
            }
        }
        (0..LAG).filter_map(|step| fetching[(oldest + step) % LAG]).find_map(|it| self.look_up(it))
    }

    fn look_up(&mut self, pending: Pending) -> Option<Move> {
        match self.table.answer(pending.refutation) {
            Some(true) => {}
            Some(false) if pending.candidate.handout().is_none() => return Some(pending.candidate),
            _ => self.pending.push(pending),
        }
        None
    }

    fn wins_by_search(
        &mut self,
        graph: &Graph,
        goal: i32,
        first: usize,
    ) -> Result<Option<Move>, Stopped> {
        self.pending[first..].sort_by_key(|pending| pending.rank);
        let may_wait = first + 1..self.pending.len();
        let mut next = first;
        while let Some(&pending) = self.pending.get(next) {
            let busy = |claims: &Claims| claims.is_claimed(pending.refutation);
            if may_wait.contains(&next) && self.claims.is_some_and(busy) {
                self.pending.push(pending);
            } else {
                self.depth += 1;
                let works = self.works(graph, pending, goal)?;
                self.depth -= 1;
                self.history.note(self.depth, pending.candidate, works);
                if works {
                    return Ok(Some(pending.candidate));
                }
            }
            next += 1;
        }
        Ok(None)
    }

    /// Whether a move reaches the goal, both if the opponent takes all and if they decline.
    fn works(&mut self, graph: &Graph, pending: Pending, goal: i32) -> Result<bool, Stopped> {
        let mut rest = graph.clone();
        let offered = pending.candidate.play(&mut rest);
        if self.reaches(&rest, pending.key, 1 - goal - offered)? {
            return Ok(false);
        }
        match pending.candidate.handout() {
            Some(handout) => self.reaches(&rest, pending.key, goal + offered - 2 * handout),
            None => Ok(true),
        }
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.depth > MAX_DEPTH {
            return Err(Stopped);
        }
        if self.allowance == 0 {
            if self.claims.is_some_and(Claims::is_finished) {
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
