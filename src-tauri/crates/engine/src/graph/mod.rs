//! A position as the search sees it. Joints are the boxes with three or four free sides. A link
//! runs from a joint to a joint or the ground, through any number of boxes with two. All the lines
//! of a link are one move, and the geometry of the board is gone.

mod closed_form;
mod independent;
mod moves;

pub use independent::{Independent, Opening};
pub use moves::Move;

use crate::board::Board;
use crate::run::Run;

/// Joints are numbered from 1: after the ground, and before the end of [`Link::NONE`].
pub const GROUND: usize = 0;
pub const MAX_JOINTS: usize = 30;

/// A link as seen from one of its joints: its boxes in the upper half, its far end in the lower.
/// A link of two boxes to joint 5 is `0x0002_0005`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(u32);

#[derive(Clone, Debug)]
pub struct Graph {
    /// Each joint's links, then [`Link::NONE`]. Each is listed at both of its ends.
    links: [[Link; 4]; 32],
    /// A bit for each joint: `0b1110` is joints 1, 2 and 3.
    joints: u32,
    /// The boxes in joints and links.
    tangled: i32,
    link_count: u32,
    pub independent: Independent,
}

impl Link {
    pub const NONE: Link = Link::new(31, 0xffff);

    pub const fn new(end: usize, boxes: u32) -> Link {
        Link(boxes << 16 | end as u32)
    }

    /// One number for this link and a joint: `0x0002_0005` seen from joint 7 is `0x0002_0705`.
    pub fn pack(self, joint: usize) -> u32 {
        self.0 | (joint as u32) << 8
    }

    pub fn unpack(packed: u32) -> (usize, Link) {
        ((packed >> 8 & 31) as usize, Link(packed & !0xff00))
    }

    pub fn end(self) -> usize {
        (self.0 & 31) as usize
    }

    pub fn boxes(self) -> u32 {
        self.0 >> 16
    }

    /// Its end and its boxes, as they lie in memory.
    pub fn halves(self) -> (i16, i16) {
        (self.0 as i16, (self.0 >> 16) as i16)
    }
}

impl Graph {
    /// `None` if the board, which must have nothing on offer, has too many joints. Joints and their
    /// links are in the board's order.
    pub fn new(board: &Board) -> Option<Graph> {
        let cells: Vec<_> = board.joints().take(MAX_JOINTS + 1).collect();
        if cells.len() > MAX_JOINTS {
            return None;
        }
        let mut graph = Graph {
            links: [[Link::NONE; 4]; 32],
            joints: ((1 << cells.len()) - 1) << 1,
            tangled: cells.len() as i32,
            link_count: 0,
            independent: Independent::default(),
        };
        let mut link_ends = 0;
        for (joint, &cell) in (1..).zip(&cells) {
            for (slot, edge) in board.edges_from(cell).enumerate() {
                let (last, boxes) = board.trail_end(edge);
                let end = cells.binary_search(&last.to()).map_or(GROUND, |index| index + 1);
                graph.links[joint][slot] = Link::new(end, boxes as u32);
                link_ends += if end == GROUND { 2 } else { 1 };
            }
        }
        graph.link_count = link_ends / 2;
        for run in Run::all(board) {
            match (run.is_independent(board), run.is_loop) {
                (false, _) => graph.tangled += run.boxes as i32,
                (true, false) => graph.independent.add_chain(run.boxes as u16),
                (true, true) => graph.independent.add_loop(run.boxes as u16),
            }
        }
        Some(graph)
    }

    /// No value is further from 0 than this, and every value has its parity.
    pub fn boxes(&self) -> i32 {
        self.tangled + self.independent.boxes()
    }

    /// The lowest value at or above `goal` that has the right parity, or one that is as easy to reach.
    pub fn attainable(&self, goal: i32) -> i32 {
        let goal = goal.clamp(-self.boxes(), self.boxes() + 2);
        // The lowest bit of the XOR is set if the parities differ: with 25 boxes, 2 becomes 3.
        goal + ((goal ^ self.boxes()) & 1)
    }

    pub fn link_count(&self) -> u32 {
        self.link_count
    }

    pub fn joint_count(&self) -> u32 {
        self.joints.count_ones()
    }

    /// The order of magnitude of a proof, on the generous side.
    pub fn likely_nodes(&self) -> u64 {
        if self.joints == 0 {
            return 0;
        }
        let runs = self.independent.three_chains
            + self.independent.four_loops
            + self.independent.six_loops;
        let doublings = (self.link_count / 3 + 4).max((3 * self.link_count / 4).saturating_sub(3));
        (1 + u64::from(runs) / 2) << doublings.min(45)
    }

    pub fn known_value(&self) -> Option<i32> {
        (self.joints == 0).then(|| self.independent.value())
    }

    pub fn joints(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.joints;
        std::iter::from_fn(move || {
            let joint = (left != 0).then(|| left.trailing_zeros() as usize & 31)?;
            // Clears the lowest bit: 0b0110 & 0b0101 is 0b0100.
            left &= left - 1;
            Some(joint)
        })
    }

    pub fn links(&self, joint: usize) -> &[Link; 4] {
        &self.links[joint]
    }

    /// Removes a link, and counts the boxes that this offers.
    pub fn cut(&mut self, joint: usize, link: Link) -> i32 {
        let joint = joint & 31;
        let mut offered = self.unlink(joint, link);
        let mut far = link.end();
        if far == joint && self.links[joint][1] == Link::NONE {
            // The link was a ring on a stalk, and the stalk falls too.
            let stalk = self.links[joint][0];
            offered += 1 + self.unlink(joint, stalk);
            self.joints ^= 1 << joint;
            far = stalk.end();
        } else if far != joint {
            self.dissolve_if_spent(joint);
        }
        if far != GROUND {
            self.dissolve_if_spent(far);
        }
        self.tangled -= offered;
        offered
    }

    fn unlink(&mut self, joint: usize, link: Link) -> i32 {
        self.detach(joint, link);
        if link.end() != GROUND {
            self.detach(link.end(), Link::new(joint, link.boxes()));
        }
        self.link_count -= 1;
        link.boxes() as i32
    }

    fn detach(&mut self, joint: usize, link: Link) {
        let [a, b, c, d] = self.links[joint];
        let (in_one, in_two) = (a == link, a == link || b == link);
        let in_three = in_two || c == link;
        // Closes the gap without a branch: [a, b, c, d] less b is [a, c, d, NONE].
        let shift = |moved, next, same| if moved { next } else { same };
        self.links[joint] =
            [shift(in_one, b, a), shift(in_two, c, b), shift(in_three, d, c), Link::NONE];
    }

    /// A joint with two links left is just a box in a longer link.
    fn dissolve_if_spent(&mut self, joint: usize) {
        let [a, b, third, _] = self.links[joint];
        if third != Link::NONE {
            return;
        }
        self.joints ^= 1 << joint;
        self.link_count -= 1;
        let boxes = a.boxes() + 1 + b.boxes();
        if a.end() == joint {
            self.tangled -= a.boxes() as i32 + 1;
            self.independent.add_loop(a.boxes() as u16 + 1);
        } else if a.end() == GROUND && b.end() == GROUND {
            self.link_count -= 1;
            self.tangled -= boxes as i32;
            self.independent.add_chain(boxes as u16);
        } else {
            self.redirect(a.end(), Link::new(joint, a.boxes()), Link::new(b.end(), boxes));
            self.redirect(b.end(), Link::new(joint, b.boxes()), Link::new(a.end(), boxes));
        }
    }

    /// Does nothing at the ground, which lists no links.
    fn redirect(&mut self, joint: usize, old: Link, new: Link) {
        if let Some(link) = self.links[joint].iter_mut().find(|link| **link == old) {
            *link = new;
        }
    }
}
