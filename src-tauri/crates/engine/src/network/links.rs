//! The kinds of link that the network tells apart.

use crate::graph::{GROUND, Graph, Link};

pub const KINDS: usize = 64;

/// The kind of the fourth link of a joint that has three.
const MISSING: u8 = KINDS as u8 - 1;

/// For each joint, sets of other joints, a bit each: `0b10100` is joints 2 and 4.
#[derive(Default)]
pub struct Neighbours {
    /// Those that a link of no boxes leads to.
    beside: [u32; 32],
    /// Those that a link of one box leads to.
    one_apart: [u32; 32],
    /// Those that two links lead to.
    twice: [u32; 32],
    /// Those beside a joint that is beside it, and those that are so in two ways.
    two_steps: [u32; 32],
    opposite: [u32; 32],
}

impl Neighbours {
    #[inline(always)]
    pub fn of(graph: &Graph) -> Neighbours {
        let mut sets = Neighbours::default();
        for joint in graph.joints() {
            let mut seen = 0;
            for link in graph.links(joint) {
                let far = 1 << link.end() & !(1 << GROUND);
                sets.beside[joint] |= far * u32::from(link.boxes() == 0);
                sets.one_apart[joint] |= far * u32::from(link.boxes() == 1);
                sets.twice[joint] |= far & seen;
                seen |= far;
            }
        }
        for joint in graph.joints() {
            for link in graph.links(joint) {
                let beyond =
                    (sets.beside[link.end()] & !(1 << joint)) * u32::from(link.boxes() == 0);
                sets.opposite[joint] |= beyond & sets.two_steps[joint];
                sets.two_steps[joint] |= beyond;
            }
        }
        sets
    }

    /// Messages between neighbours can't tell a ring of joints from a row, so the network is told
    /// of the rings that matter most: those of four boxes.
    #[inline(always)]
    pub fn kind(&self, near: usize, link: Link) -> u8 {
        let far = link.end();
        let by_no_box = self.opposite[near] & self.beside[far]
            | self.beside[near] & self.one_apart[far]
            | self.one_apart[near] & self.beside[far];
        let by_one_box = self.beside[near] & self.beside[far];
        let in_quad =
            (link.boxes() == 0) & (by_no_box != 0) | (link.boxes() == 1) & (by_one_box != 0);
        // Three bits for the boxes, two for what it leads to (the ground, a joint, a joint that
        // another link leads to, or its own) and one for a ring: two boxes to a joint is `0_01_010`.
        let is_twin = self.twice[near] >> far & 1;
        let leads_to = u32::from(far != GROUND) + is_twin + u32::from(far == near);
        let kind = link.boxes().min(7) + 8 * leads_to + 32 * u32::from(in_quad);
        if link == Link::NONE { MISSING } else { kind as u8 }
    }
}
