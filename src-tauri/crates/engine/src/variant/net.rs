//! A position cut down to what can still matter: boxes as nodes, and links between them.

use std::cmp::Reverse;

use super::{Rules, misere, must_take};
use crate::board::{Board, Cell, Edge};
use crate::hash::scramble;

/// A box by its cell, or one of the two below, which no box can be.
pub type Node = u16;
pub const GROUND: Node = 0;
/// Stands for any box on offer.
pub const OFFER: Node = 1;

/// A larger net is not searched.
const MAX_SIZE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    /// The lower first.
    pub ends: [Node; 2],
    /// The boxes between the ends.
    pub boxes: u16,
}

#[derive(Clone)]
pub struct Net {
    pub rules: Rules,
    /// The most that the value can be, either way.
    pub boxes: i32,
    links: Vec<Link>,
    /// The sum of the links' hashes.
    sum: u64,
}

/// A move, and what it leaves.
pub struct Step {
    pub link: Link,
    /// What it adds to the mover's value.
    pub gain: i32,
    pub keeps_turn: bool,
    pub rest: Net,
}

/// The links of a board, each with a line that plays it. Under must-take nothing may be on offer.
pub fn links(board: &Board, rules: Rules) -> Vec<(Link, Edge)> {
    if rules.must_take { must_take::links(board) } else { misere::links(board) }
}

/// Rules out most of a large game without listing its links.
pub fn may_fit(board: &Board, rules: Rules) -> bool {
    match rules.must_take {
        true => board.joints().nth(MAX_SIZE).is_none(),
        false => board.edges().filter(|&edge| board.closes(edge) == 0).nth(MAX_SIZE).is_none(),
    }
}

/// A measure of how long a search takes.
pub fn size(links: &[(Link, Edge)]) -> usize {
    links.iter().filter(|(link, _)| link.ends[1] != GROUND && link.ends[0] != OFFER).count()
}

/// The node at the end of a free line.
pub fn node(board: &Board, cell: Cell) -> Node {
    match board.degree(cell) {
        0 => GROUND,
        1 => OFFER,
        _ => cell as Node,
    }
}

impl Link {
    pub fn new([a, b]: [Node; 2], boxes: u16) -> Link {
        Link { ends: [a.min(b), a.max(b)], boxes }
    }

    /// An independent chain or loop.
    pub fn is_loose(self) -> bool {
        self.ends == [GROUND; 2]
    }

    pub fn beyond(self, end: Node) -> Node {
        self.ends[0] ^ self.ends[1] ^ end
    }

    fn hash(self) -> u64 {
        let [a, b] = self.ends.map(u64::from);
        scramble(scramble(1 << 48 | a << 32 | b << 16 | u64::from(self.boxes)))
    }
}

impl Net {
    /// `None` if it is too large to search.
    pub fn new(board: &Board, rules: Rules, links: &[(Link, Edge)]) -> Option<Net> {
        (size(links) <= MAX_SIZE).then(|| {
            let boxes = board.boxes().count() as i32;
            let mut net = Net { rules, boxes, links: Vec::new(), sum: 0 };
            links.iter().for_each(|&(link, _)| net.add(link));
            net
        })
    }

    pub fn key(&self) -> u64 {
        let rules = u64::from(self.rules.must_take) << 1 | u64::from(self.rules.misere);
        self.sum.wrapping_add(scramble(scramble((self.boxes as u64) << 2 | rules)))
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn links_at(&self, node: Node) -> impl Iterator<Item = Link> {
        self.links.iter().copied().filter(move |link| link.ends.contains(&node))
    }

    /// Two equal independent links cancel: either player can answer one with the other.
    pub fn add(&mut self, link: Link) {
        if link.is_loose() && self.links.contains(&link) {
            self.remove(link);
            self.boxes -= 2 * i32::from(link.boxes);
        } else {
            self.links.insert(self.links.partition_point(|&other| other < link), link);
            self.sum = self.sum.wrapping_add(link.hash());
        }
    }

    pub fn remove(&mut self, link: Link) {
        if let Ok(index) = self.links.binary_search(&link) {
            self.links.remove(index);
            self.sum = self.sum.wrapping_sub(link.hash());
        }
    }

    /// The value, if it needs no search.
    pub fn known_value(&self) -> Option<i32> {
        if self.rules.must_take { must_take::known_value(self) } else { misere::known_value(self) }
    }

    /// Moves of which one is best, the likeliest first.
    pub fn steps(&self) -> Vec<Step> {
        let step = if self.rules.must_take { must_take::step } else { misere::step };
        let independent = self.links.iter().filter(|link| link.is_loose());
        let best_loose = independent.min_by_key(|link| self.rules.worth(link.boxes.into()));
        let distinct = self.links.chunk_by(Link::eq).map(|equal| &equal[0]);
        let links = distinct.filter(|link| !link.is_loose()).chain(best_loose);
        let mut steps: Vec<Step> = links.map(|&link| step(self.clone(), link)).collect();
        steps.sort_by_key(|step| (Reverse(step.gain), step.rest.links.len()));
        steps
    }
}
