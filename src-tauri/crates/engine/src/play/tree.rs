//! The search for when no proof is in reach. It grows a tree best first, judges its leaves with the
//! network, and averages what it finds, so that one wrong guess does little harm. Orders of play
//! that meet share a node.

use std::collections::HashMap;

use super::win_rate;
use crate::budget::{Budget, Stopped};
use crate::graph::{Graph, Move};
use crate::solver::numbered_key;

/// Keeps the tree under about 20 MiB.
const MAX_NODES: usize = 50_000;
const MAX_VISITS: usize = 4 * MAX_NODES;

/// Below the root, only this many of the most promising moves are kept.
const WIDTH: usize = 12;

/// How much a move that has had few visits is favoured.
const CURIOSITY: f32 = 0.12;

/// Win rates this close count as equal, so that games vary.
const AS_GOOD: f32 = 0.01;

struct Tree<'a> {
    nodes: Vec<Node>,
    /// By key and lead.
    places: HashMap<(u64, i32), u32>,
    budget: &'a Budget,
}

struct Node {
    /// For the player to move.
    win_rate: f32,
    branches: Vec<Branch>,
}

struct Branch {
    candidate: Move,
    /// For the player who makes the move.
    win_rate: f32,
    visits: u32,
    /// The root, which no move leads to, until the move has been made.
    node: u32,
}

/// The most promising of `moves` for a player who is `lead` boxes ahead.
pub fn best_moves(graph: &Graph, lead: i32, moves: Vec<Move>, budget: &Budget) -> Vec<Move> {
    if moves.len() < 2 {
        return moves;
    }
    let root = Node::new(graph, lead, moves, usize::MAX);
    let mut tree = Tree { nodes: vec![root], places: HashMap::new(), budget };
    for _ in 0..MAX_VISITS {
        if tree.nodes.len() == MAX_NODES || tree.visit(0, graph.clone(), lead).is_err() {
            break;
        }
    }
    let branches = &tree.nodes[0].branches;
    let best = branches
        .iter()
        .fold(&branches[0], |best, it| if it.visits > best.visits { it } else { best });
    let is_close =
        |it: &&Branch| 2 * it.visits >= best.visits && it.win_rate >= best.win_rate - AS_GOOD;
    branches.iter().filter(is_close).map(|it| it.candidate).collect()
}

impl Tree<'_> {
    /// Follows the most urgent moves to a leaf, and adds it to the tree.
    fn visit(&mut self, at: usize, mut graph: Graph, lead: i32) -> Result<(), Stopped> {
        let index = self.nodes[at].most_urgent();
        let Branch { candidate, mut win_rate, mut node, .. } = self.nodes[at].branches[index];
        let lead = candidate.play(&mut graph) - lead;
        // Once a long chain is opened, the fight for control is over.
        if candidate.handout().is_some() || graph.joint_count() == 0 {
            self.budget.draw(1)?;
        } else {
            if node == 0 {
                node = self.node_for(&graph, lead)?;
            } else {
                self.visit(node as usize, graph, lead)?;
            }
            win_rate = 1.0 - self.nodes[node as usize].win_rate;
        }
        let branch = &mut self.nodes[at].branches[index];
        *branch = Branch { candidate, win_rate, node, visits: branch.visits + 1 };
        self.nodes[at].take_stock();
        Ok(())
    }

    fn node_for(&mut self, graph: &Graph, lead: i32) -> Result<u32, Stopped> {
        let place = (numbered_key(graph), lead);
        if let Some(&node) = self.places.get(&place) {
            return Ok(node);
        }
        let (moves, node) = (Move::all(graph), self.nodes.len() as u32);
        self.budget.draw(moves.len() as u64)?;
        self.nodes.push(Node::new(graph, lead, moves, WIDTH));
        self.places.insert(place, node);
        Ok(node)
    }
}

impl Node {
    fn new(graph: &Graph, lead: i32, moves: Vec<Move>, width: usize) -> Node {
        let branch = |candidate| {
            let win_rate = win_rate::of_move(graph, lead, candidate);
            Branch { candidate, win_rate, visits: 0, node: 0 }
        };
        let mut branches: Vec<Branch> = moves.into_iter().map(branch).collect();
        branches.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
        branches.truncate(width);
        branches.shrink_to_fit();
        Node { win_rate: branches.first().map_or(0.0, |best| best.win_rate), branches }
    }

    fn most_urgent(&self) -> usize {
        let visits: u32 = self.branches.iter().map(|it| it.visits).sum();
        let reach = (visits as f32).sqrt();
        let urgency =
            |it: &Branch| it.win_rate + CURIOSITY * (reach / (it.visits + 1) as f32).sqrt();
        let urgencies = self.branches.iter().map(urgency).enumerate().rev();
        urgencies.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// Between the best move's win_rate and the mean of the most visited.
    fn take_stock(&mut self) {
        let (mut best, mut sum, mut weights) = (0.0f32, 0.0, 0.0);
        for branch in &self.branches {
            let weight = branch.visits as f32 * branch.visits as f32;
            (best, sum, weights) =
                (best.max(branch.win_rate), sum + weight * branch.win_rate, weights + weight);
        }
        self.win_rate = (best + sum / weights) / 2.0;
    }
}
