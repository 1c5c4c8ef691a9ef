//! What the network sees of a graph. Nothing here depends on the board, so it serves every size.

use super::links::{KINDS, Neighbours};
use crate::graph::{Graph, MAX_JOINTS};
use crate::hash::scramble;

pub const SHAPES: usize = 2048;
pub const TOTALS: usize = 256;

/// A random number for each kind of link. Their sum names a joint's links in any order.
const SALTS: [u16; KINDS] = {
    let mut salts = [0; KINDS];
    let mut kind = 0;
    while kind < KINDS {
        salts[kind] = scramble(kind as u64 + 1000) as u16;
        kind += 1;
    }
    salts
};

#[derive(Clone, Copy)]
pub struct Features {
    joints: [Joint; MAX_JOINTS],
    joint_count: usize,
    /// Rows for the independent runs and the size of the graph.
    pub totals: [u8; 5],
    /// Who gets control if the joints turn into an even number of long chains.
    pub tempo: usize,
    /// Of the boxes, and so of the value.
    pub parity: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Joint {
    pub number: u8,
    /// A hash of the kinds of its links.
    pub shape: u16,
    pub links: [LinkEnd; 4],
}

/// A link as seen from one joint.
#[derive(Clone, Copy, Default)]
pub struct LinkEnd {
    pub far: u8,
    /// Its length, what it leads to, and whether it could be part of a loop of four.
    pub kind: u8,
}

impl Features {
    #[inline(always)]
    pub fn of(graph: &Graph) -> Features {
        let moves = graph.link_count() + graph.joint_count() + graph.independent.short.count_ones();
        let mut features = Features {
            joints: [Joint::default(); _],
            joint_count: 0,
            totals: totals(graph),
            tempo: moves as usize % 2,
            parity: graph.boxes() as usize % 2,
        };
        let neighbours = Neighbours::of(graph);
        for joint in graph.joints() {
            let (mut links, mut shape) = ([LinkEnd::default(); 4], 0u16);
            for (end, &link) in links.iter_mut().zip(graph.links(joint)) {
                *end = LinkEnd { far: link.end() as u8, kind: neighbours.kind(joint, link) };
                shape = shape.wrapping_add(SALTS[usize::from(end.kind) % KINDS]);
            }
            let shape = shape % SHAPES as u16;
            features.joints[features.joint_count] = Joint { number: joint as u8, shape, links };
            features.joint_count += 1;
        }
        features
    }

    #[inline(always)]
    pub fn joints(&self) -> &[Joint] {
        &self.joints[..self.joint_count]
    }
}

#[inline(always)]
fn totals(graph: &Graph) -> [u8; 5] {
    let runs = graph.independent;
    let loops = runs.four_loops.min(3) + 4 * runs.six_loops.min(2);
    [
        (runs.short + 4 * runs.three_chains.min(7)) as u8,
        32 + runs.big_chain.min(31) as u8,
        64 + (loops + 12 * (runs.big_loop / 2).saturating_sub(3).min(4)) as u8,
        128 + graph.link_count().min(63) as u8,
        192 + (graph.boxes() - runs.boxes()).min(63) as u8,
    ]
}
