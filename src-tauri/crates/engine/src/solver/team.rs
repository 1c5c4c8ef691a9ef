//! Several threads on one question. All search the same tree and share the table; each puts off
//! the moves that another is busy with, and the first to finish answers for all.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::graph::Graph;
use super::search::Search;
use super::table::{Question, Table};
use crate::budget::{Budget, Stopped};

/// A graph with fewer links is solved sooner than a thread starts.
const LINKS_WORTH_THREADS: u32 = 20;

/// A graph with fewer links is solved too quickly for threads to meet in it.
const LINKS_WORTH_CLAIMING: u32 = 14;

const CLAIMS: usize = 1024;

pub struct Team {
    /// Questions being searched. One that is lost costs only some repeated work.
    claims: [AtomicU64; CLAIMS],
    finished: AtomicBool,
}

/// Marks a question as being searched, until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

/// Whether the graph's value is at least `goal`, on as many threads as the budget allows.
pub fn reaches(table: &Table, budget: &Budget, graph: &Graph, goal: i32) -> Result<bool, Stopped> {
    if budget.threads() == 1 || graph.link_count() < LINKS_WORTH_THREADS {
        return Search::new(table, budget, None).run(graph, goal);
    }
    let team =
        Team { claims: [const { AtomicU64::new(0) }; CLAIMS], finished: AtomicBool::new(false) };
    let work = || {
        let answer = Search::new(table, budget, Some(&team)).run(graph, goal);
        team.finished.store(true, Relaxed);
        answer
    };
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..budget.threads())
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(own, Result::or)
    })
}

impl Team {
    pub fn has_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    fn slot(&self, question: Question) -> &AtomicU64 {
        &self.claims[question.id() as usize % CLAIMS]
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
