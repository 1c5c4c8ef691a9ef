//! The search itself: does the player to move reach a goal?
//!
//! An answer is a **bound** on the value: a lower bound if it is at least the goal, and otherwise
//! an upper bound. One beyond the goal saves asking again with the next goal.

use super::key::key;
use super::order::Order;
use super::parallel::Claims;
use super::probcut::ProbCut;
use super::probe::{Best, Pending, Prober};
use super::table::{Question, Table};
use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, Move};

/// Nodes between looks at the clock and the cancel flag.
const BATCH: u64 = 64;

/// Keeps the stack small. Only hundreds of small loops or chains make a search this deep.
const MAX_DEPTH: usize = 300;

/// Added to the rank of a move that another thread is in.
const PUT_OFF: i32 = 1 << 28;

/// One thread's search.
pub struct Search<'a> {
    table: &'a Table,
    budget: &'a Budget,
    order: &'a mut Order,
    /// What other threads are doing, if there are any.
    claims: Option<&'a Claims>,
    probcut: Option<ProbCut>,
    depth: usize,
    nodes: u64,
    /// Nodes drawn from the budget and not yet used.
    allowance: u64,
    prober: Prober<'a>,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a Table,
        budget: &'a Budget,
        order: &'a mut Order,
        claims: Option<&'a Claims>,
        probcut: Option<ProbCut>,
    ) -> Search<'a> {
        let prober = Prober::new(table);
        Search { probcut, table, budget, order, claims, depth: 0, nodes: 0, allowance: 0, prober }
    }

    /// A move whose value is at least `goal`, if there is one, and a bound on that value.
    pub fn run(mut self, graph: &Graph, goal: i32) -> Result<Option<(Move, i32)>, Stopped> {
        let goal = graph.attainable(goal);
        let found = self.best(graph, key(graph), goal);
        self.budget.refund(self.allowance);
        self.table.count_written(self.nodes);
        found.map(|best| best.by.zip(Some(best.bound)))
    }

    /// Every goal from here on has the parity of the graph's boxes.
    fn bound(&mut self, graph: &Graph, key: u64, goal: i32) -> Result<i32, Stopped> {
        let boxes = graph.boxes();
        if goal <= -boxes || goal > boxes {
            return Ok(if goal > boxes { boxes } else { -boxes });
        }
        let question = Question::new(key, goal);
        if let Some(bound) = graph.known_value().or_else(|| self.table.bound(question)) {
            return Ok(bound);
        }
        let nodes_before = self.nodes;
        self.count_node()?;
        if let Some(bound) = self.probcut.and_then(|probcut| probcut.bound(graph, goal)) {
            self.table.record(question, bound, 1);
            return Ok(bound);
        }
        let _claim = self.claims.and_then(|claims| claims.claim(graph, question));
        let bound = self.best(graph, key, goal)?.bound;
        self.table.record(question, bound, self.nodes - nodes_before);
        Ok(bound)
    }

    #[inline(always)]
    fn best(&mut self, graph: &Graph, key: u64, goal: i32) -> Result<Best, Stopped> {
        let first = self.prober.pending.len();
        let mut best = self.prober.probe(graph, key, goal);
        if best.by.is_none() && self.prober.pending.len() > first {
            best = self.by_search(graph, goal, best.bound, first)?;
        }
        self.prober.pending.truncate(first);
        Ok(best)
    }

    fn by_search(
        &mut self,
        graph: &Graph,
        goal: i32,
        mut bound: i32,
        first: usize,
    ) -> Result<Best, Stopped> {
        if self.depth == 0 {
            // A search with no nodes to spend must not pay for ranking.
            self.refill()?;
        }
        self.order.rank(self.depth, graph, goal, &mut self.prober, first, self.budget)?;
        let mut is_eldest = true;
        while let Some(index) =
            (first..self.prober.pending.len()).min_by_key(|&at| self.prober.pending[at].rank)
        {
            let pending = self.prober.pending[index];
            let busy = |claims: &Claims| claims.is_claimed(pending.refutation(goal));
            if !is_eldest && pending.rank < PUT_OFF / 2 && self.claims.is_some_and(busy) {
                self.prober.pending[index].rank += PUT_OFF;
                continue;
            }
            self.prober.pending.swap_remove(index);
            is_eldest = false;
            self.depth += 1;
            bound = bound.max(self.move_bound(graph, pending, goal)?);
            self.depth -= 1;
            self.order.note(self.depth, pending.candidate, bound >= goal);
            if bound >= goal {
                return Ok(Best { bound, by: Some(pending.candidate) });
            }
        }
        Ok(Best { bound, by: None })
    }

    /// A move reaches the goal if it does so both when the opponent declines and when they take all.
    /// Declining is the likelier to refute it.
    #[inline(always)]
    fn move_bound(&mut self, graph: &Graph, pending: Pending, goal: i32) -> Result<i32, Stopped> {
        let (mut rest, offered) = (graph.clone(), i32::from(pending.offered));
        pending.candidate.play(&mut rest);
        let if_declined = match pending.candidate.handout().map(|handout| offered - 2 * handout) {
            Some(kept) => self.bound(&rest, pending.key, goal + kept)? - kept,
            None => i32::MAX,
        };
        if if_declined < goal {
            return Ok(if_declined);
        }
        Ok(if_declined.min(-offered - self.bound(&rest, pending.key, pending.reply_goal(goal))?))
    }

    fn refill(&mut self) -> Result<(), Stopped> {
        if self.allowance == 0 {
            if self.claims.is_some_and(Claims::is_finished) {
                return Err(Stopped);
            }
            self.allowance = self.budget.draw(BATCH)?;
        }
        Ok(())
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.depth > MAX_DEPTH {
            return Err(Stopped);
        }
        self.refill()?;
        self.allowance -= 1;
        self.nodes += 1;
        Ok(())
    }
}
