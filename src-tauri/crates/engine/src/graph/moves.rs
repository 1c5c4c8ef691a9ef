//! The moves of a graph.

use super::{Graph, Link, Opening};
use crate::captures::better_plan;
use crate::run::LONG;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Draws a line of a link at a joint. In a link of two boxes, that is the middle line.
    Cut(u8, Link),
    /// Opens the smallest independent run of a kind.
    Open(Opening),
}

impl Move {
    pub fn all(graph: &Graph) -> Vec<Move> {
        let open = |opening| graph.independent.open(opening).map(|_| Move::Open(opening));
        let mut moves = Vec::from_iter(open(Opening::Short));
        for joint in graph.joints() {
            let links = graph.links(joint);
            for (slot, &link) in links.iter().enumerate() {
                if link.end() <= joint && !links[..slot].contains(&link) {
                    moves.push(Move::Cut(joint as u8, link));
                }
            }
        }
        moves.extend([Opening::Chain, Opening::Loop].into_iter().filter_map(open));
        moves
    }

    /// Its value, given the boxes that it offers and the value of the graph that it leaves.
    pub fn value(self, offered: i32, rest: i32) -> i32 {
        -better_plan(offered, self.handout(), rest)
    }

    /// How many of the boxes that it offers the opponent may hand back, to keep control.
    pub fn handout(self) -> Option<i32> {
        match self {
            Move::Cut(_, link) => (link.boxes() >= LONG as u32).then_some(2),
            Move::Open(Opening::Short) => None,
            Move::Open(Opening::Chain) => Some(2),
            Move::Open(Opening::Loop) => Some(4),
        }
    }

    /// Makes the move, removes the boxes that it offers, and counts them.
    pub fn play(self, graph: &mut Graph) -> i32 {
        match self {
            Move::Cut(joint, link) => graph.cut(joint.into(), link),
            Move::Open(opening) => graph.independent.open(opening).map_or(0, |(rest, boxes)| {
                graph.independent = rest;
                boxes.into()
            }),
        }
    }
}
