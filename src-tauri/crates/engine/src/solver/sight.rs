//! What the table knows of a graph's moves. Different orders of play meet so often that this
//! settles most nodes, so every move is looked up before any is searched.

use std::hint::select_unpredictable as select;

use super::closed_form;
use super::graph::Graph;
use super::moves::Move;
use super::preview::{Preview, Previewer};
use super::table::{Question, Table};

pub struct Sight<'a> {
    table: &'a Table,
    previewer: Box<Previewer>,
    /// The moves still in doubt, of each graph on the way here.
    pub pending: Vec<Pending>,
}

#[derive(Clone, Copy)]
pub struct Pending {
    pub candidate: Move,
    /// Lower is searched sooner.
    pub rank: i32,
    pub offered: i16,
    /// Of the graph that the move leaves.
    pub links: u16,
    pub key: u64,
}

/// A bound on a graph's value, and the move that reaches the goal if one does.
#[derive(Clone, Copy)]
pub struct Best {
    pub bound: i32,
    pub by: Option<Move>,
}

impl Pending {
    /// If the opponent reaches this after taking what is offered, the move fails.
    pub fn reply_goal(self, goal: i32) -> i32 {
        2 - goal - i32::from(self.offered)
    }

    pub fn refutation(self, goal: i32) -> Question {
        Question::new(self.key, self.reply_goal(goal))
    }

    /// The graph that the move leaves.
    pub fn rest(self, graph: &Graph) -> Graph {
        let mut rest = graph.clone();
        self.candidate.play(&mut rest);
        rest
    }
}

impl Sight<'_> {
    pub fn new(table: &Table) -> Sight<'_> {
        Sight { table, previewer: Box::new(Previewer::new()), pending: Vec::new() }
    }

    /// A move that is known to reach the goal. Failing that, it gives the bound of those known to
    /// miss, and adds the rest to [`pending`](Sight::pending).
    #[inline(never)]
    pub fn look(&mut self, graph: &Graph, key: u64, goal: i32) -> Best {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has just said that it has these instructions.
            return unsafe { self.look_with_avx2(graph, key, goal) };
        }
        self.look_with_any(graph, key, goal)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn look_with_avx2(&mut self, graph: &Graph, key: u64, goal: i32) -> Best {
        self.look_with_any(graph, key, goal)
    }

    #[inline(always)]
    fn look_with_any(&mut self, graph: &Graph, key: u64, goal: i32) -> Best {
        let first = self.pending.len();
        let mut best = Best { bound: -graph.boxes(), by: None };
        let unseen = self.previewer.show(
            graph,
            key,
            goal,
            #[inline(always)]
            |Preview { candidate, key, offered, links }| {
                if links == 0 {
                    let value = candidate.value(offered, last_value(graph, candidate));
                    if value >= best.bound {
                        best = Best { bound: value, by: (value >= goal).then_some(candidate) };
                    }
                } else {
                    let (offered, links) = (offered as i16, links as u16);
                    let pending = Pending { candidate, rank: 0, offered, links, key };
                    self.table.prefetch(pending.refutation(goal));
                    self.pending.push(pending);
                }
            },
        );
        if best.by.is_some() {
            return best;
        }
        let bound = best.bound.max(unseen);
        self.look_up(first, goal, bound - ((bound ^ goal) & 1))
    }

    /// By now the first entries have arrived from memory.
    #[inline(always)]
    fn look_up(&mut self, first: usize, goal: i32, mut bound: i32) -> Best {
        let mut kept = first;
        for index in first..self.pending.len() {
            let pending = self.pending[index];
            let (at_least, at_most) = self.table.bounds(pending.refutation(goal));
            let offered = i32::from(pending.offered);
            let (floor, ceiling) = (-offered - at_most, -offered - at_least);
            if floor >= goal && pending.candidate.handout().is_none() {
                return Best { bound: floor, by: Some(pending.candidate) };
            }
            let fails = ceiling < goal;
            bound = bound.max(select(fails, ceiling, bound));
            self.pending[kept] = pending;
            kept += usize::from(!fails);
        }
        self.pending.truncate(kept);
        Best { bound, by: None }
    }
}

/// The value of what is left by a move that does away with the last joint.
#[inline(never)]
fn last_value(graph: &Graph, candidate: Move) -> i32 {
    let mut rest = graph.clone();
    candidate.play(&mut rest);
    closed_form::value(rest.loose)
}
