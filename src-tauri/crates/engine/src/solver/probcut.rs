//! ProbCut: where the network is sure enough of an answer, a selective search takes its word.

use crate::graph::Graph;
use crate::network::Evaluation;

/// A smaller graph is solved about as soon as it is evaluated.
const FEWEST_LINKS: u32 = 10;

#[derive(Clone, Copy)]
pub struct ProbCut {
    /// The log-odds that are sure enough.
    pub threshold: f32,
}

impl ProbCut {
    /// A likely bound on the value that answers the question, as far beyond the goal as is sure.
    pub fn bound(self, graph: &Graph, goal: i32) -> Option<i32> {
        if graph.link_count() < FEWEST_LINKS {
            return None;
        }
        let (evaluation, boxes) = (Evaluation::of(graph), graph.boxes());
        let is_reached = |&goal: &i32| evaluation.odds(goal) > self.threshold;
        let is_missed = |&goal: &i32| evaluation.odds(goal) < -self.threshold;
        if let Some(highest) = (goal..=boxes).step_by(2).take_while(is_reached).last() {
            return Some(highest);
        }
        let lowest = (2 - boxes..=goal).rev().step_by(2).take_while(is_missed).last()?;
        Some(lowest - 2)
    }
}
