//! Which move to try first: one that leaves little to search, gives little away, and has been
//! working elsewhere in the tree.

use super::network_order;
use super::probe::{Pending, Prober};
use crate::budget::{Budget, Stopped};
use crate::graph::{GROUND, Graph, Move};

const PER_LINK_LEFT: i32 = 400;
const PER_BOX_OFFERED: i32 = 340;
const TO_THE_GROUND: i32 = 100;
const GIVES_UP_CONTROL: i32 = 3400;

/// A move's record runs from minus this, if it always fails, to plus this.
const ALWAYS_WORKS: i16 = 1024;

/// The record follows about this many of the latest tries.
const MEMORY: i16 = 64;

pub struct Order {
    /// How each move has fared, at even and at odd depths, which mostly belong to different
    /// players. Joints keep their numbers throughout a search, so moves do too.
    records: Box<[[i16; 32 * 32 * 4]; 2]>,
    network_from: u32,
}

impl Order {
    /// A selective search is too small to repay ranking by the network.
    pub fn new(root: &Graph, is_selective: bool) -> Order {
        let network_from = if is_selective { u32::MAX } else { network_order::threshold(root) };
        Order { records: Box::new([[0; _]; _]), network_from }
    }

    /// Ranks the moves that are pending from `first` on. Looking ahead can take milliseconds, so
    /// it stops with the budget.
    pub fn rank(
        &self,
        depth: usize,
        graph: &Graph,
        goal: i32,
        prober: &mut Prober,
        first: usize,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let looks_ahead =
            graph.link_count() >= self.network_from && prober.pending.len() > first + 1;
        for at in first..prober.pending.len() {
            let pending = prober.pending[at];
            let record = i32::from(self.records[depth % 2][index(pending.candidate)]);
            prober.pending[at].rank = if looks_ahead {
                budget.check()?;
                network_order::rank(prober, graph, goal, pending) - record * 3 / 2
            } else {
                plain_rank(pending) - record
            };
        }
        Ok(())
    }

    pub fn note(&mut self, depth: usize, tried: Move, worked: bool) {
        let record = &mut self.records[depth % 2][index(tried)];
        *record += (if worked { ALWAYS_WORKS } else { -ALWAYS_WORKS } - *record) / MEMORY;
    }
}

fn plain_rank(Pending { candidate, links, offered, .. }: Pending) -> i32 {
    let grounded = matches!(candidate, Move::Cut(_, link) if link.end() == GROUND);
    PER_LINK_LEFT * i32::from(links)
        + PER_BOX_OFFERED * i32::from(offered)
        + TO_THE_GROUND * i32::from(grounded)
        + GIVES_UP_CONTROL * i32::from(candidate.handout().is_some())
}

/// Five bits for each end, and two for the boxes: one box from joint 3 to 2 is `00011_00010_01`.
fn index(of: Move) -> usize {
    match of {
        Move::Cut(joint, link) => {
            usize::from(joint & 31) << 7 | link.end() << 2 | link.boxes().min(3) as usize
        }
        Move::Open(opening) => opening as usize,
    }
}
