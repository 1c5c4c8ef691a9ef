//! The moves of a graph.

use super::graph::{Graph, Link};
use super::loose::Opening;
use crate::run::LONG;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// Draws a line of a link at a joint. In a link of two boxes, that is the middle line.
    Cut(u8, Link),
    /// Opens the smallest independent run of a kind.
    Open(Opening),
}

impl Move {
    /// Lists the moves, except those that offer too much for their value to reach `goal`.
    pub fn list(graph: &Graph, goal: i32, mut add: impl FnMut(Move)) {
        // Whichever plan suits the opponent, a move is worth at most the mean of the two.
        let mut consider = |candidate: Move, boxes: u32| {
            if candidate.handout().is_none_or(|handout| handout - boxes as i32 >= goal) {
                add(candidate);
            }
        };
        if let Some((_, boxes)) = graph.loose.open(Opening::Short) {
            consider(Move::Open(Opening::Short), boxes.into());
        }
        for joint in graph.joints() {
            let &[a, b, c, d] = graph.links(joint);
            let is_new = [true, b != a, (c != a) & (c != b), (d != a) & (d != b) & (d != c)];
            for (link, is_new) in [a, b, c, d].into_iter().zip(is_new) {
                if is_new & (link.end() <= joint) {
                    consider(Move::Cut(joint as u8, link), link.boxes());
                }
            }
        }
        for opening in [Opening::Chain, Opening::Loop] {
            if let Some((_, boxes)) = graph.loose.open(opening) {
                consider(Move::Open(opening), boxes.into());
            }
        }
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
            Move::Open(opening) => graph.loose.open(opening).map_or(0, |(rest, boxes)| {
                graph.loose = rest;
                boxes.into()
            }),
        }
    }
}
