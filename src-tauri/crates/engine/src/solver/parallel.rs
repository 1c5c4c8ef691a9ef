//! Several threads on one question, as in ABDADA. All search the same tree and share the table; each
//! puts off the moves that another is busy with, and the first to finish answers for all.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::order::Order;
use super::probcut::ProbCut;
use super::search::Search;
use super::table::{Question, Table};
use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, Move};

/// A graph with fewer links is solved sooner than a thread starts.
const LINKS_WORTH_THREADS: u32 = 20;

/// A graph with fewer links is solved too quickly for threads to meet in it.
const LINKS_WORTH_CLAIMING: u32 = 12;

const SLOTS: usize = 1024;

/// The threads that work on one graph.
pub struct Team<'a> {
    table: &'a Table,
    budget: &'a Budget,
    graph: &'a Graph,
    probcut: Option<ProbCut>,
    leader: Order,
    helpers: Vec<Order>,
}

/// The questions being searched. One that is lost costs only some repeated work.
pub struct Claims {
    slots: [AtomicU64; SLOTS],
    finished: AtomicBool,
}

/// Marks a question as being searched, until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl<'a> Team<'a> {
    pub fn new(
        table: &'a Table,
        budget: &'a Budget,
        graph: &'a Graph,
        probcut: Option<ProbCut>,
    ) -> Team<'a> {
        let threads = if graph.link_count() < LINKS_WORTH_THREADS { 1 } else { budget.threads() };
        let helpers = (1..threads).map(|_| Order::new(graph, probcut.is_some())).collect();
        Team {
            table,
            budget,
            graph,
            probcut,
            leader: Order::new(graph, probcut.is_some()),
            helpers,
        }
    }

    /// A move whose value is at least `goal`, if there is one, and a lower bound on that value.
    pub fn winning_move(&mut self, goal: i32) -> Result<Option<(Move, i32)>, Stopped> {
        let Team { table, budget, graph, probcut, .. } = *self;
        if self.helpers.is_empty() {
            return Search::new(table, budget, &mut self.leader, None, probcut).run(graph, goal);
        }
        let claims = Claims { slots: [const { AtomicU64::new(0) }; _], finished: false.into() };
        let work = &|order: &mut Order| {
            let found = Search::new(table, budget, order, Some(&claims), probcut).run(graph, goal);
            claims.finished.store(true, Relaxed);
            found
        };
        thread::scope(|scope| {
            let start = |order| thread::Builder::new().spawn_scoped(scope, || work(order)).ok();
            let helpers: Vec<_> = self.helpers.iter_mut().map_while(start).collect();
            let own = work(&mut self.leader);
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(own, Result::or)
        })
    }
}

impl Claims {
    pub fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    fn slot(&self, question: Question) -> &AtomicU64 {
        &self.slots[question.id() as usize % SLOTS]
    }

    pub fn is_claimed(&self, question: Question) -> bool {
        self.slot(question).load(Relaxed) == question.id()
    }

    pub fn claim(&self, graph: &Graph, question: Question) -> Option<Claim<'_>> {
        let slot = self.slot(question);
        let claimed = graph.link_count() >= LINKS_WORTH_CLAIMING
            && slot.compare_exchange(0, question.id(), Relaxed, Relaxed).is_ok();
        claimed.then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
