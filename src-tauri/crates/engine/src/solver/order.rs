//! Which move to try first: one that leaves little to search, gives little away, and has been
//! working elsewhere in the tree.

use super::graph::{GROUND, Graph};
use super::moves::Move;

const PER_LINK_LEFT: i32 = 400;
const PER_BOX_OFFERED: i32 = 340;
const TO_THE_GROUND: i32 = 100;
const GIVES_UP_CONTROL: i32 = 3400;

/// A move's record runs from minus this, if it always fails, to plus this.
const ALWAYS_WORKS: i16 = 1024;

/// The record follows about this many of the latest tries.
const MEMORY: i16 = 64;

/// How each move has fared. Joints keep their numbers throughout a search, so moves do too.
pub struct History {
    /// For the moves at even and at odd depths, which mostly belong to different players.
    records: Box<[[i16; 32 * 32 * 4]; 2]>,
}

impl History {
    pub fn new() -> History {
        History { records: Box::new([[0; _]; _]) }
    }

    /// Lower comes first. `rest` is the graph after the move.
    pub fn rank(&self, depth: usize, candidate: Move, offered: i32, rest: &Graph) -> i32 {
        let grounded = matches!(candidate, Move::Cut(_, link) if link.end() == GROUND);
        PER_LINK_LEFT * rest.link_count() as i32
            + PER_BOX_OFFERED * offered
            + TO_THE_GROUND * i32::from(grounded)
            + GIVES_UP_CONTROL * i32::from(candidate.handout().is_some())
            - i32::from(self.records[depth % 2][index(candidate)])
    }

    pub fn note(&mut self, depth: usize, tried: Move, worked: bool) {
        let record = &mut self.records[depth % 2][index(tried)];
        *record += (if worked { ALWAYS_WORKS } else { -ALWAYS_WORKS } - *record) / MEMORY;
    }
}

fn index(of: Move) -> usize {
    match of {
        Move::Cut(joint, link) => {
            usize::from(joint & 31) << 7 | link.end() << 2 | link.boxes().min(3) as usize
        }
        Move::Open(opening) => opening as usize,
    }
}
