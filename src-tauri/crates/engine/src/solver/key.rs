//! A hash that is the same for nearly all graphs of the same shape, however they lie on the board.
//!
//! Joints are ranked by a class that comes from their own links, and by their numbers where that
//! ties. The key sums, over the links, a random number for the pair of ranks times another for the
//! length. That describes the whole graph, so different shapes share a key only by chance.

use super::graph::{GROUND, Graph, Link};
use super::loose::Loose;
use super::symmetry;

/// The rank of a joint that is gone. Its links add nothing to a key. The ground's rank is 0.
pub const GONE: i16 = 31;

/// By [`pair`].
static PAIRS: [u64; 1024] = {
    let mut pairs = [0; 1024];
    let mut index = 1;
    while index < (GONE * (GONE + 1) / 2) as usize {
        pairs[index] = scramble(index as u64 + (1 << 32));
        index += 1;
    }
    pairs
};

static FACTORS: [u64; 128] = {
    let mut factors = [0; 128];
    let mut boxes = 0;
    while boxes < factors.len() {
        factors[boxes] = any_factor(boxes as i16);
        boxes += 1;
    }
    factors
};

pub fn key(graph: &Graph) -> u64 {
    let ranks = if graph.link_count() >= symmetry::FEWEST_LINKS {
        let colours = symmetry::colours(graph);
        ranks(graph, |joint| (colours[joint], joint))
    } else {
        ranks(graph, |joint| class(joint, graph.links(joint)))
    };
    key_by_rank(graph, &ranks)
}

/// A key that also tells apart the ways to number the joints, on which moves depend.
pub fn numbered_key(graph: &Graph) -> u64 {
    key_by_rank(graph, &std::array::from_fn(|joint| joint as i16))
}

fn ranks<T: Ord + Copy + Default>(graph: &Graph, class: impl Fn(usize) -> T) -> [i16; 32] {
    let (mut classes, mut ranks) = ([T::default(); 32], [0; 32]);
    for joint in graph.joints() {
        classes[joint] = class(joint);
    }
    for joint in graph.joints() {
        ranks[joint] = graph.joints().map(|it| i16::from(classes[it] <= classes[joint])).sum();
    }
    ranks
}

fn key_by_rank(graph: &Graph, ranks: &[i16; 32]) -> u64 {
    let mut key = loose_key(graph.loose);
    for joint in graph.joints() {
        // A ring is listed twice at its joint, and so counts twice.
        for link in graph.links(joint).iter().filter(|link| link.end() <= joint) {
            let ends = pair(ranks[joint], ranks[link.end()]);
            key = key.wrapping_add(term(ends, factor(link.boxes() as i16)));
        }
    }
    key
}

/// The sum of the tags of a joint's links, above its number.
#[inline(always)]
pub fn class(joint: usize, links: &[Link; 4]) -> i16 {
    let mut class = joint as i16;
    for &link in links {
        let tag = tag(link.boxes() as i16, link.end() == GROUND);
        class = class.wrapping_add(if link == Link::NONE { 0 } else { tag });
    }
    class
}

#[inline(always)]
pub fn tag(boxes: i16, grounded: bool) -> i16 {
    let stirred = (boxes << 1 | i16::from(grounded)).wrapping_add(1).wrapping_mul(0x6d2b);
    (stirred ^ stirred >> 7).wrapping_mul(0x2c65) & !31
}

/// A number for two ranks in either order.
#[inline(always)]
pub fn pair(a: i16, b: i16) -> i16 {
    let (low, high) = (a.min(b), a.max(b));
    (high.wrapping_mul(high.wrapping_add(1)) >> 1).wrapping_add(low)
}

#[inline(always)]
pub fn factor(boxes: i16) -> u64 {
    FACTORS.get(boxes as usize).copied().unwrap_or_else(|| any_factor(boxes))
}

#[cold]
const fn any_factor(boxes: i16) -> u64 {
    scramble(boxes as u64 + 1) | 1
}

#[inline(always)]
pub fn term(pair: i16, factor: u64) -> u64 {
    PAIRS[pair as usize % PAIRS.len()].wrapping_mul(factor)
}

#[inline(always)]
pub fn loose_key(loose: Loose) -> u64 {
    let Loose { short, three_chains, big_chain, four_loops, six_loops, big_loop } = loose;
    let counts = [short, three_chains, big_chain, four_loops, six_loops, big_loop];
    let terms = (1..).zip(counts).map(|(at, count)| scramble(at << 40).wrapping_mul(count.into()));
    terms.fold(0, u64::wrapping_add)
}

/// The finaliser of SplitMix64.
#[inline(always)]
pub const fn scramble(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
