//! A graph's moves in batches of sixteen: every link, then the independent runs that may be opened.

use fearless_simd::Simd;

use super::key::code;
use super::lanes::{LANES, Lanes, Row};
use crate::graph::{GROUND, Graph, Link, Move, Opening};
use crate::run::LONG;

/// Four for each joint, and the openings.
const MOST: usize = 128;
const BATCHES: usize = MOST / LANES;

/// An opening is listed as a link from the ground, to its place here.
const OPENINGS: [Opening; 3] = [Opening::Short, Opening::Chain, Opening::Loop];
const LOOP: i16 = 2;

pub struct MoveList {
    /// Each link, with the joint that it is seen from.
    packed: [u32; MOST],
    length_codes: [Row; BATCHES],
    links: usize,
    moves: usize,
}

pub struct Batch<S: Simd> {
    /// Each lane's place in the list.
    pub places: Lanes<S>,
    pub near: Lanes<S>,
    pub far: Lanes<S>,
    pub boxes: Lanes<S>,
    pub filled: Lanes<S>,
    pub has_links: bool,
}

impl MoveList {
    pub fn new() -> MoveList {
        MoveList { packed: [0; _], length_codes: Default::default(), links: 0, moves: 0 }
    }

    /// Gives the number of batches.
    #[inline(always)]
    pub fn fill(&mut self, simd: impl Simd, graph: &Graph) -> usize {
        let mut count = 0;
        for joint in graph.joints() {
            for link in graph.links(joint) {
                // Writing each, and keeping some, spares the processor a guess.
                self.packed[count % MOST] = link.pack(joint);
                count += usize::from(link.end() <= joint);
            }
        }
        self.links = count.min(MOST);
        for (place, opening) in OPENINGS.into_iter().enumerate() {
            let boxes = graph.independent.smallest(opening);
            self.packed[count % MOST] = Link::new(place, boxes.into()).pack(GROUND);
            count += usize::from(boxes > 0);
        }
        self.moves = count.min(MOST);
        let batches = self.moves.div_ceil(LANES);
        for batch in 0..batches {
            self.length_codes[batch] = code(self.batch(simd, batch).boxes).row();
        }
        batches
    }

    #[inline(always)]
    pub fn candidate(&self, batch: usize, lane: usize) -> Move {
        match Link::unpack(self.packed[(batch * LANES + lane) % MOST]) {
            (GROUND, link) => Move::Open(OPENINGS[link.end().min(LOOP as usize)]),
            (joint, link) => Move::Cut(joint as u8, link),
        }
    }

    /// The two ends of each link, and the code of its length.
    #[inline(always)]
    pub fn links(&self) -> impl Iterator<Item = (usize, usize, i16)> {
        (0..self.links).map(|at| {
            let (joint, link) = Link::unpack(self.packed[at % MOST]);
            (joint, link.end(), self.length_codes[at % MOST / LANES].0[at % LANES])
        })
    }

    #[inline(always)]
    pub fn batch<S: Simd>(&self, simd: S, batch: usize) -> Batch<S> {
        let places = Lanes::numbers(simd) + (batch * LANES) as i16;
        let (ends, boxes) = Lanes::halves(simd, &self.packed.as_chunks().0[batch % BATCHES]);
        Batch {
            places,
            near: ends.shifted_down(8),
            far: ends & 0xff,
            boxes,
            filled: places.below(self.moves as i16),
            has_links: batch * LANES < self.links,
        }
    }
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    pub fn openings(&self) -> Lanes<S> {
        self.near.is(GROUND as i16)
    }

    /// As [`Move::handout`], with 0 for none.
    #[inline(always)]
    pub fn handouts(&self) -> Lanes<S> {
        (self.openings() & self.far.is(LOOP)).pick(4, self.boxes.above(LONG as i16 - 1) & 2)
    }
}
