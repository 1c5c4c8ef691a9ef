//! The positions that a best-first search has seen. Orders of play that meet share a node.

use std::collections::HashMap;
use std::ops::Range;

use crate::graph::{Graph, Move};
use crate::network::Evaluation;
use crate::network::odds::{of_any, weight};
use crate::solver::numbered_key;

/// The log-odds of what is proved. No guess comes near it.
pub const PROVED: f32 = 1000.0;

/// Two nodes that stand for every goal that is surely reached, or surely missed.
const REACHED: u32 = 0;
const MISSED: u32 = 1;

pub struct Tree {
    pub nodes: Vec<Node>,
    pub branches: Vec<Branch>,
    /// By key and goal.
    places: HashMap<u64, u32>,
}

/// A question: does the player to move reach a goal?
#[derive(Clone)]
pub struct Node {
    pub odds: f32,
    pub visits: u32,
    /// Empty until it is expanded.
    pub branches: Range<u32>,
}

/// A move works if it does so both when the opponent takes all that it offers and when they decline.
#[derive(Clone, Copy)]
pub struct Branch {
    pub candidate: Move,
    /// The opponent's question, once they have taken all.
    pub taken: u32,
    /// The mover's own, once the opponent has declined.
    pub declined: u32,
}

impl Node {
    pub fn leaf(odds: f32) -> Node {
        Node { odds, visits: 0, branches: 0..0 }
    }

    pub fn is_proved(&self) -> bool {
        self.odds.abs() == PROVED
    }
}

impl Tree {
    pub fn new() -> Tree {
        let nodes = vec![Node::leaf(PROVED), Node::leaf(-PROVED)];
        Tree { nodes, branches: Vec::new(), places: HashMap::new() }
    }

    pub fn node(&self, at: u32) -> &Node {
        &self.nodes[at as usize]
    }

    pub fn branches_of(&self, at: u32) -> &[Branch] {
        let Range { start, end } = self.node(at).branches;
        &self.branches[start as usize..end as usize]
    }

    /// The log-odds that a move works, and the node on which that hangs.
    pub fn outlook(&self, branch: &Branch) -> (f32, u32) {
        let (if_taken, if_declined) =
            (-self.node(branch.taken).odds, self.node(branch.declined).odds);
        if if_taken <= if_declined {
            (if_taken, branch.taken)
        } else {
            (if_declined, branch.declined)
        }
    }

    pub fn expand(&mut self, at: u32, graph: &Graph, goal: i32, moves: &[Move]) {
        let first = self.branches.len() as u32;
        for &candidate in moves {
            let mut rest = graph.clone();
            let offered = candidate.play(&mut rest);
            let declined = match candidate.handout() {
                None => REACHED,
                Some(handout) if handout - offered < goal => continue,
                Some(handout) => self.find(&rest, goal + offered - 2 * handout),
            };
            let taken = self.find(&rest, 2 - goal - offered);
            self.branches.push(Branch { candidate, taken, declined });
        }
        self.nodes[at as usize].branches = first..self.branches.len() as u32;
    }

    /// Works out a node's odds again, from those of its moves.
    pub fn back_up(&mut self, at: u32) {
        let (mut best, mut weights) = (-PROVED, 0.0);
        for branch in self.branches_of(at) {
            let (odds, _) = self.outlook(branch);
            (best, weights) = (best.max(odds), weights + weight(odds));
        }
        self.nodes[at as usize].odds = if best.abs() == PROVED { best } else { of_any(weights) };
    }

    fn find(&mut self, graph: &Graph, goal: i32) -> u32 {
        let (least, most) =
            graph.known_value().map_or((-graph.boxes(), graph.boxes()), |it| (it, it));
        if goal <= least || goal > most {
            return if goal <= least { REACHED } else { MISSED };
        }
        *self.places.entry(numbered_key(graph) ^ goal as u64).or_insert_with(|| {
            self.nodes.push(Node::leaf(Evaluation::of(graph).odds(goal)));
            self.nodes.len() as u32 - 1
        })
    }
}
