//! A best-first search: how likely is each move to reach a goal?
//!
//! It grows a tree best first and judges its leaves with the network. A soft maximum carries their
//! odds to the root, so that one wrong guess does little harm. A position that keeps being visited
//! is handed to the solver once a proof would cost no more than those visits did.

use super::tree::{Branch, Node, PROVED, Tree};
use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, Move};
use crate::network::odds::rough_log2;
use crate::solver::Solver;

/// Keeps the tree under about 50 MiB.
const MAX_NODES: usize = 800_000;

/// The log-odds by which a move becomes less urgent each time that its visits double.
const CURIOSITY: f32 = 0.4;
const ROOT_CURIOSITY: f32 = 0.6;

/// The log-odds by which it is trusted more, in the final ranking.
const TRUST: f32 = 0.1;

/// A graph of this many links goes to the solver at its first visit, with this many nodes a visit.
const SMALL_LINKS: u32 = 14;
const NODES_PER_VISIT: u64 = 100;

pub struct BestFirst<'a> {
    tree: Tree,
    root: u32,
    graph: &'a Graph,
    goal: i32,
}

impl<'a> BestFirst<'a> {
    /// It chooses among `moves`.
    pub fn new(graph: &'a Graph, goal: i32, moves: &[Move]) -> BestFirst<'a> {
        let (mut tree, goal) = (Tree::new(), graph.attainable(goal));
        let root = tree.nodes.len() as u32;
        tree.nodes.push(Node::leaf(0.0));
        tree.expand(root, graph, goal, moves);
        tree.back_up(root);
        BestFirst { tree, root, graph, goal }
    }

    /// Searches until the budget ends or the answer is proved.
    pub fn run(&mut self, solver: &mut Solver, budget: &Budget) {
        if solver.prepare(self.graph, budget).is_err() {
            return;
        }
        while !self.is_proved() && self.tree.nodes.len() < MAX_NODES {
            if self.visit(self.root, self.graph.clone(), self.goal, solver, budget).is_err() {
                return;
            }
        }
    }

    /// The log-odds of reaching the goal.
    pub fn odds(&self) -> f32 {
        self.tree.node(self.root).odds
    }

    pub fn is_proved(&self) -> bool {
        self.tree.node(self.root).is_proved()
    }

    /// The moves that may reach the goal, the best first. A well-searched move is trusted more.
    pub fn ranking(&self) -> Vec<(Move, f32)> {
        let merit = |branch: &Branch| {
            let (odds, node) = self.tree.outlook(branch);
            (branch.candidate, odds + TRUST * self.doublings(node))
        };
        let mut moves: Vec<_> = self.tree.branches_of(self.root).iter().map(merit).collect();
        moves.retain(|&(_, merit)| merit > -PROVED / 2.0);
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves
    }

    /// Follows the most urgent moves to a leaf, and expands or proves it.
    fn visit(
        &mut self,
        at: u32,
        mut graph: Graph,
        goal: i32,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        self.tree.nodes[at as usize].visits += 1;
        if at != self.root
            && let Some(odds) = self.proof(at, &graph, goal, solver, budget)
        {
            self.tree.nodes[at as usize].odds = odds;
            return budget.spend(1);
        }
        match self.most_urgent(at) {
            None => {
                let moves = Move::all(&graph);
                budget.spend(moves.len() as u64)?;
                self.tree.expand(at, &graph, goal, &moves);
            }
            Some(branch) => {
                let (_, next) = self.tree.outlook(&branch);
                let offered = branch.candidate.play(&mut graph);
                let goal = match branch.candidate.handout() {
                    Some(handout) if next != branch.taken => goal + offered - 2 * handout,
                    _ => 2 - goal - offered,
                };
                if !self.tree.node(next).is_proved() {
                    self.visit(next, graph, goal, solver, budget)?;
                }
            }
        }
        self.tree.back_up(at);
        Ok(())
    }

    /// It tries at each doubling of the visits, once they are enough for the size of the graph.
    fn proof(
        &self,
        at: u32,
        graph: &Graph,
        goal: i32,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Option<f32> {
        let visits = self.tree.node(at).visits;
        if !visits.is_power_of_two() || graph.link_count() > SMALL_LINKS + visits.ilog2() * 3 / 2 {
            return None;
        }
        let nodes = u64::from(visits) * NODES_PER_VISIT;
        let reaches =
            budget.lend(nodes, |budget| solver.graph_reaches(graph, goal, budget)).ok()?;
        Some(if reaches { PROVED } else { -PROVED })
    }

    fn most_urgent(&self, at: u32) -> Option<Branch> {
        let curiosity = if at == self.root { ROOT_CURIOSITY } else { CURIOSITY };
        let (mut chosen, mut highest) = (None, f32::NEG_INFINITY);
        for branch in self.tree.branches_of(at) {
            let (odds, node) = self.tree.outlook(branch);
            let urgency = odds - curiosity * self.doublings(node);
            if urgency > highest {
                (chosen, highest) = (Some(*branch), urgency);
            }
        }
        chosen
    }

    fn doublings(&self, at: u32) -> f32 {
        rough_log2((self.tree.node(at).visits + 1) as f32)
    }
}
